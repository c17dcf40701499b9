//! `cargo lab train`: fits a network to labelled positions.

mod adam;
mod block;
mod checkpoint;
mod dataset;
mod head;
mod input;
mod slice;
mod student;
mod vectors;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use self::adam::Rate;
use self::dataset::Dataset;
use self::input::Input;
use self::student::Student;
use crate::{files, progress};

const BATCH_SIZE: usize = 16_384;
const STEPS_PER_CHECKPOINT: u64 = 2000;
/// Until then Adam knows too little of the gradients for full steps.
const WARM_UP_STEPS: f32 = 100.0;

#[derive(clap::Args)]
pub struct Options {
    /// The folders of shards to learn from; all are held in memory
    #[arg(long, required = true, num_args = 1..)]
    data: Vec<PathBuf>,
    /// A folder of shards from other games, to measure the loss on
    #[arg(long)]
    validation: PathBuf,
    /// The folder for the checkpoint and for `network.nnue`
    #[arg(long)]
    out: PathBuf,
    /// A network to go on from, instead of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many million positions to train on, counting repeats
    #[arg(long)]
    millions: u64,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The longest step of a weight, which falls to zero over the run
    #[arg(long, default_value_t = 0.25)]
    rate: f32,
    /// The share of itself that a weight loses for each unit of the rate
    #[arg(long, default_value_t = 0.0003)]
    decay: f32,
    /// How hard the first layer's weights are pulled to zero, where they compress best
    #[arg(long, default_value_t = 0.006)]
    thrift: f32,
}

impl Options {
    fn rate_at(&self, step: u64, steps: u64) -> Rate {
        let warm_up = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
        let share = warm_up * adam::start_correction(step) * (1.0 - step as f32 / steps as f32);
        Rate { step: self.rate * share, decay: self.decay, thrift: self.thrift }
    }
}

pub fn run(options: &Options) -> Result<()> {
    let validation = Dataset::load(&[&options.validation])?;
    let validation: Vec<_> = validation.samples().iter().map(Input::new).collect();
    let data = Dataset::load(&options.data)?;
    let steps = options.millions * 1_000_000 / BATCH_SIZE as u64;
    let run = [options.seed.into(), steps, data.samples().len() as u64];

    fs::create_dir_all(&options.out)?;
    let checkpoint = options.out.join("checkpoint");
    let (steps_done, mut student) = if checkpoint.exists() {
        checkpoint::load(&checkpoint, run)?
    } else if let Some(path) = &options.from {
        (0, Student::from_network(&*files::read_network(path)?))
    } else {
        (0, Student::random(options.seed))
    };
    eprintln!("at the start: {}", describe(&mut student, &validation));
    let bar = progress::bar("positions", steps_done * BATCH_SIZE as u64, steps * BATCH_SIZE as u64);
    for step in steps_done..steps {
        student.learn(&data.batch(options.seed, step, BATCH_SIZE), options.rate_at(step, steps));
        bar.inc(BATCH_SIZE as u64);
        let done = step + 1;
        if done % STEPS_PER_CHECKPOINT == 0 || done == steps {
            files::write_whole(&options.out.join("network.nnue"), &student.to_network().to_file())?;
            checkpoint::save(&checkpoint, run, done, &student)?;
            let quality = describe(&mut student, &validation);
            progress::log(&bar, &format!("step {done} of {steps}: {quality}"));
        }
    }
    Ok(())
}

fn describe(student: &mut Student, validation: &[Input]) -> String {
    let total: f32 = validation.chunks(BATCH_SIZE).map(|batch| student.total_loss(batch)).sum();
    let millionths = 1e6 * total / validation.len() as f32;
    format!("validation loss {millionths:.0} millionths")
}

#[cfg(test)]
mod tests {
    use crosier::internal::chess::Position;
    use crosier::internal::eval::{Evaluator, Kernel, Network};
    use fastrand::Rng;

    use super::*;
    use crate::generate::tests::{material, write_small_shards};
    use crate::sample::Sample;

    const RATE: Rate = Rate { step: 0.25, decay: 0.0, thrift: 0.0 };

    fn dataset(seed: u32) -> Dataset {
        let folder = tempfile::tempdir().unwrap();
        write_small_shards(folder.path(), seed);
        Dataset::load(&[folder.path()]).unwrap()
    }

    fn after_random_move(position: &Position, random: &mut Rng) -> Option<Position> {
        random.choice(position.legal_moves()).map(|legal| position.after(legal))
    }

    fn learn(student: &mut Student, data: &Dataset, steps: std::ops::Range<u64>) {
        steps.for_each(|step| student.learn(&data.batch(1, step, 512), RATE));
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
            student.learn(batch, RATE);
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
        let (mut unbroken, data, file) =
            (Student::random(1), dataset(1), tempfile::tempdir().unwrap());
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
