//! `cargo lab train`: knowledge distillation, which fits a network to the teacher's scores.
//!
//! A run is a series of rounds. Each draws fresh positions, learns from them a few times over, and
//! drops them, so neither disk nor memory limits its length.

mod activity;
pub mod adam;
mod block;
mod checkpoint;
#[cfg(any(target_arch = "x86_64", target_os = "macos"))]
pub mod endings;
mod head;
mod importance;
mod input;
mod loss;
mod round;
mod shape;
mod slice;
mod student;
mod vectors;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use crosier::Position;

use self::adam::Rate;
use self::input::Input;
use self::round::Round;
use self::student::{Layers, Student};
use crate::book::Book;
use crate::teacher::{Labeller, Teacher, points};
use crate::{datagen, files, progress};

const BATCH_SIZE: usize = 16_384;
/// A round of this many million positions takes 5 GB. Rounds must be large, since the student has
/// over a million weights and overfits a small one.
const MAX_ROUND_MILLIONS: u64 = 192;
const VALIDATION_POSITIONS: usize = 1_000_000;
/// No round has this seed.
const VALIDATION_SEED: u64 = u64::MAX;

#[derive(clap::Args)]
pub struct Options {
    /// The network of Stockfish 19, nn-1a298aa575a0.nnue
    #[arg(long)]
    teacher: PathBuf,
    /// The folder for the checkpoint and for `network.nnue`
    #[arg(long)]
    out: PathBuf,
    /// A network to go on from, instead of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Real games in PGN, from whose openings most of the lab's games start
    #[arg(long)]
    book: Option<PathBuf>,
    /// How many million different positions to learn from
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    millions: u64,
    /// How often each position is seen
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=100))]
    passes: u64,
    /// Decides the positions, so a run that goes on from another needs a new one
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The longest step of a weight, which falls to zero over the run
    #[arg(long, default_value_t = 0.25)]
    rate: f32,
    /// The share of itself that a weight loses for each unit of the rate
    #[arg(long, default_value_t = 0.0003)]
    decay: f32,
    /// How hard the first layer's weights are pulled to zero, where they compress best
    #[arg(long, default_value_t = 0.005)]
    size_penalty: f32,
    /// How hard the weights are pulled to whole numbers by the end of the run
    #[arg(long, default_value_t = 0.5)]
    damping: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let teacher = Teacher::load(&options.teacher)?;
    let book = options.book.as_deref().map_or(Ok(Book::default()), Book::read)?;
    let draw = |count, seed| {
        datagen::families(count, seed, &book, || {
            let mut labeller = Labeller::new(&teacher);
            move |position: &Position| points(labeller.score(position))
        })
    };
    let rounds = options.millions.div_ceil(MAX_ROUND_MILLIONS);
    let round_positions = options.millions * 1_000_000 / rounds;
    let round_steps = options.passes * round_positions / BATCH_SIZE as u64;
    let run = [options.seed.into(), options.millions, options.passes];

    fs::create_dir_all(&options.out)?;
    let checkpoint = options.out.join("checkpoint");
    let (rounds_done, mut student) = if checkpoint.exists() {
        checkpoint::load(&checkpoint, run)?
    } else if let Some(path) = &options.from {
        let network = files::read_network(path)?;
        ensure!(shape::fits(&network), "{} has another shape than the lab's", path.display());
        (0, Student::from_network(&network))
    } else {
        (0, Student::random(options.seed))
    };
    let validation = draw(VALIDATION_POSITIONS, VALIDATION_SEED);
    let validation: Vec<_> = validation.as_flattened().iter().map(Input::new).collect();
    eprintln!("at the start: {}", describe(&mut student, &validation));
    let Options { rate: step, decay, size_penalty, damping, .. } = *options;
    let rate = Rate { step, decay, size_penalty, damping };
    let bar = progress::bar("steps", rounds_done * round_steps, rounds * round_steps);
    for number in rounds_done..rounds {
        let seed = u64::from(options.seed) << 32 | number;
        let round = Round { families: draw(round_positions as usize, seed), seed };
        for step in 0..round_steps {
            let rate = rate.at(number * round_steps + step, rounds * round_steps);
            student.learn(&round.batch(step, BATCH_SIZE), rate, Layers::All);
            bar.inc(1);
        }
        files::write_whole(&options.out.join("network.nnue"), &student.to_network().to_file())?;
        checkpoint::save(&checkpoint, run, number + 1, &student)?;
        let quality = describe(&mut student, &validation);
        progress::log(&bar, &format!("round {} of {rounds}: {quality}", number + 1));
    }
    Ok(())
}

fn describe(student: &mut Student, validation: &[Input]) -> String {
    let total: f32 = validation.chunks(BATCH_SIZE).map(|batch| student.total_loss(batch)).sum();
    let millionths = 1e6 * total / validation.len() as f32;
    format!("validation loss {millionths:.1} millionths")
}

#[cfg(test)]
mod tests {
    use crosier::internal::eval::{Evaluator, Kernel, Network};
    use fastrand::Rng;

    use super::*;
    use crate::datagen::tests::material;
    use crate::sample::Sample;

    const RATE: Rate = Rate { step: 0.25, decay: 0.0, size_penalty: 0.0, damping: 0.0 };

    fn after_random_move(position: &Position, random: &mut Rng) -> Option<Position> {
        random.choice(position.legal_moves()).map(|mv| position.after(mv))
    }

    fn learn(student: &mut Student, data: &Round, steps: std::ops::Range<u64>) {
        steps.for_each(|step| student.learn(&data.batch(step, 512), RATE, Layers::All));
    }

    #[test]
    fn a_student_learns_to_count_material() {
        let (mut student, mut random) = (Student::random(1), Rng::with_seed(1));
        let mut games = vec![Position::default(); 256];
        let mut next_batch = || -> Vec<_> {
            for position in &mut games {
                *position = after_random_move(position, &mut random)
                    .filter(|_| random.u8(..100) > 0)
                    .unwrap_or_default();
            }
            games.iter().map(|game| Input::new(&Sample::new(game, material(game)))).collect()
        };
        let mut batches: Vec<_> = (0..800).map(|_| next_batch()).collect();
        let unseen = batches.split_off(600).pop().unwrap();
        let before = student.total_loss(&unseen);
        random.shuffle(&mut batches);
        for batch in &batches {
            student.learn(batch, RATE, Layers::All);
        }
        let after = student.total_loss(&unseen);
        assert!(after < before / 10.0, "{before} {after}");
    }

    #[test]
    fn the_trainer_scores_as_the_engine_does_and_keeps_every_weight() {
        let mut student = Student::from_network(&Network::embedded());
        assert!(student.to_network().to_file() == Network::embedded().to_file());
        let mut evaluator = Evaluator::new(Network::embedded(), Kernel::best(), 0);
        let (mut position, mut random) = (Position::default(), Rng::with_seed(1));
        for _ in 0..300 {
            evaluator.reset(&position);
            let score = student.scores(&[Input::new(&Sample::new(&position, 0))])[0];
            assert_eq!(score.floor() as i32, evaluator.network_score(&position), "{position}");
            position = after_random_move(&position, &mut random).unwrap_or_default();
        }
    }

    #[test]
    fn a_resumed_run_ends_as_an_unbroken_one() {
        let (mut unbroken, file) = (Student::random(1), tempfile::tempdir().unwrap());
        let data =
            Round { families: datagen::families(3000, 1, &Book::default(), || material), seed: 1 };
        let path = file.path().join("checkpoint");
        learn(&mut unbroken, &data, 0..3);
        checkpoint::save(&path, [1, 6, 9], 3, &unbroken).unwrap();
        learn(&mut unbroken, &data, 3..6);

        assert!(checkpoint::load(&path, [2, 6, 9]).is_err());
        let (done, mut resumed) = checkpoint::load(&path, [1, 6, 9]).unwrap();
        learn(&mut resumed, &data, done..6);
        assert!(resumed.to_bytes() == unbroken.to_bytes());
    }
}
