//! `cargo lab endings`: teaches a network the draws of three and four pieces that it takes for wins.
//!
//! Those endings have pools and a head of their own. Only these learn, so no other score changes.

use std::path::PathBuf;
use std::sync::Arc;
use std::{array, iter};

use anyhow::{Result, ensure};
use crosier::internal::chess::{Bitboard, Setup, attacks};
use crosier::internal::eval::{Evaluator, Kernel, Network, is_bare_king_hunt};
use crosier::internal::open_tables;
use crosier::internal::search::{Tablebase, Wdl};
use crosier::{Color, Piece, Position, Role, Square};
use fastrand::Rng;

use super::adam::Rate;
use super::input::Input;
use super::round::Round;
use super::student::{Layers, Student};
use super::{describe, shape};
use crate::sample::{FAMILY_SIZE, Family, Sample};
use crate::{files, progress};

const BATCH_SIZE: usize = 4096;
const ROUND_POSITIONS: usize = 1 << 18;
const ROUND_STEPS: u64 = 1024;
/// There is no weight decay, since it would change the other heads too.
const RATE: Rate = Rate { step: 0.8, decay: 0.0, size_penalty: 0.0, damping: 0.5 };
/// False wins are rare, so all are kept, but only one in this many of the other positions.
const THINNING: u32 = 32;
/// A drawn position with at least this score is a false win.
const FALSE_WIN: i32 = 100;

#[derive(clap::Args)]
pub struct Options {
    /// The file to change
    network: PathBuf,
    /// The folder of the Syzygy tables of three and four pieces
    #[arg(long)]
    tables: PathBuf,
    /// Each round draws a quarter of a million positions
    #[arg(long, default_value_t = 8)]
    rounds: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let network: Arc<Network> = files::read_network(&options.network)?.into();
    ensure!(shape::fits(&network), "the network has another shape than the lab's");
    let tables = open_tables(&options.tables)?;
    ensure!(tables.max_pieces() >= 4, "the tables of four pieces are missing");
    let mut student = Student::from_network(&network);
    let mut source = Source::new(network.clone(), &*tables, options.seed);
    let validation = source.families(ROUND_POSITIONS / 8);
    let validation: Vec<_> = validation.as_flattened().iter().map(Input::new).collect();
    eprintln!("at the start: {}", describe(&mut student, &validation));
    let steps = options.rounds * ROUND_STEPS;
    let bar = progress::bar("steps", 0, steps);
    for number in 0..options.rounds {
        let round = Round { families: source.families(ROUND_POSITIONS), seed: number };
        for step in 0..ROUND_STEPS {
            let rate = RATE.at(number * ROUND_STEPS + step, steps);
            student.learn(&round.batch(step, BATCH_SIZE), rate, Layers::AfterFirst);
            bar.inc(1);
        }
        progress::log(&bar, &describe(&mut student, &validation));
    }
    let mut taught = student.to_network();
    taught.scale = network.scale;
    files::write_whole(&options.network, &taught.to_file())
}

/// Labelled endings. A draw scores zero, and any other position what it scored before.
struct Source<'a> {
    evaluator: Evaluator,
    tables: &'a dyn Tablebase,
    random: Rng,
}

impl<'a> Source<'a> {
    fn new(network: Arc<Network>, tables: &'a dyn Tablebase, seed: u64) -> Self {
        let evaluator = Evaluator::new(network, Kernel::best(), 0);
        Self { evaluator, tables, random: Rng::with_seed(seed) }
    }

    fn families(&mut self, positions: usize) -> Vec<Family> {
        let mut samples = iter::repeat_with(|| self.try_sample()).flatten();
        let family = |_| array::from_fn(|_| samples.next().expect("they have no end"));
        (0..positions / FAMILY_SIZE).map(family).collect()
    }

    fn try_sample(&mut self) -> Option<Sample> {
        let position = random_ending(&mut self.random).filter(is_scored_by_network)?;
        self.evaluator.reset(&position);
        let score = self.evaluator.network_score(&position);
        let is_kept_anyway = self.random.u32(..THINNING) == 0;
        if !is_kept_anyway && score.abs() < FALSE_WIN {
            return None;
        }
        match self.tables.probe_wdl(&position)? {
            Wdl::Win | Wdl::Loss => is_kept_anyway.then(|| Sample::new(&position, score)),
            _ => Some(Sample::new(&position, 0)),
        }
    }
}

/// A position of the kings and one or two other pieces. Most fortresses have a far advanced pawn
/// with a king beside it, so such positions come more often than by chance.
fn random_ending(random: &mut Rng) -> Option<Position> {
    let mut setup = Setup { turn: random.choice(Color::ALL)?, ..Setup::default() };
    let mut near_last = Bitboard::FULL;
    for _ in 0..if random.u8(..10) == 0 { 1 } else { 2 } {
        let color = random.choice(Color::ALL)?;
        let (role, rank) = match random.bool() {
            true => (Role::Pawn, random.u8(1..9).min(6)),
            false => (Role::ALL[random.usize(1..5)], random.u8(..8)),
        };
        let square = Square::new(random.u8(..8), color.rank(rank));
        setup.board[square.index()] = Some(Piece::new(color, role));
        near_last = attacks::king(square) | attacks::knight(square);
    }
    for color in Color::ALL {
        let squares = if random.u8(..3) == 0 { near_last } else { Bitboard::FULL };
        let square = squares.into_iter().nth(random.usize(..squares.count() as usize))?;
        setup.board[square.index()] = Some(Piece::new(color, Role::King));
    }
    setup.validate().ok()
}

/// The search settles the other positions without the network, or plays their captures out.
fn is_scored_by_network(position: &Position) -> bool {
    !is_bare_king_hunt(position)
        && !position.has_insufficient_material()
        && !position.in_check()
        && position.legal_moves().iter().all(|&mv| position.is_quiet(mv))
}

#[cfg(test)]
mod tests {
    use crosier::Variant;
    use crosier::internal::search::ProbedMove;

    use super::*;

    struct AllDrawn;

    impl Tablebase for AllDrawn {
        fn max_pieces(&self) -> u32 {
            4
        }

        fn probe_wdl(&self, _: &Position) -> Option<Wdl> {
            Some(Wdl::Draw)
        }

        fn probe_root(&self, _: &Position) -> Option<Vec<ProbedMove>> {
            None
        }
    }

    #[test]
    fn draws_are_learned_and_positions_of_five_pieces_keep_their_scores() {
        let families = Source::new(Network::embedded(), &AllDrawn, 1).families(4096);
        let (round, mut student) =
            (Round { families, seed: 1 }, Student::from_network(&Network::embedded()));
        let inputs = ["8/8/4k3/8/8/8/3PP3/4K3 w", "8/7p/4k3/8/8/8/3PP3/4K3 w"].map(|fen| {
            Input::new(&Sample::new(&Position::from_fen(fen, Variant::Standard).unwrap(), 0))
        });
        let before = student.scores(&inputs);
        for step in 0..200 {
            student.learn(&round.batch(step, 256), RATE.at(step, 200), Layers::AfterFirst);
        }
        let after = student.scores(&inputs);
        assert!(after[0].abs() < before[0] / 2.0, "{before:?} {after:?}");
        assert_eq!(after[1].to_bits(), before[1].to_bits());
    }
}
