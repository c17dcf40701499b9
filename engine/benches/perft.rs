//! Times perft against cozy-chess, and checks the counts in any EPD files that are named.
//!
//!     cargo bench --bench perft -- [FILE...]

use std::time::{Duration, Instant};
use std::{env, fs};

use cozy_chess::Board;
use crosier::internal::chess::perft;
use crosier::{Position, Variant};

const MAX_LEAVES: u64 = 200_000_000;
const TIMED: [(&str, u8); 3] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
];

fn main() {
    let files: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if files.is_empty() {
        compare_speed();
    }
    for file in files {
        check_counts(&file);
    }
}

fn compare_speed() {
    for (fen, depth) in TIMED {
        let position = Position::from_fen(fen, Variant::Standard).unwrap();
        let board: Board = fen.parse().unwrap();
        let (leaves, ours) = best_of_three(|| perft(&position, depth));
        let (their_leaves, theirs) = best_of_three(|| cozy_perft(&board, depth));
        assert_eq!(leaves, their_leaves);
        let (speed, ratio) =
            (leaves as f64 / ours.as_secs_f64() / 1e6, theirs.div_duration_f64(ours));
        println!("{speed:.0} million leaves a second, {ratio:.2} times cozy-chess: {fen}");
    }
}

fn best_of_three(count: impl Fn() -> u64) -> (u64, Duration) {
    let timed = |_| {
        let started = Instant::now();
        (count(), started.elapsed())
    };
    (0..3).map(timed).min().unwrap()
}

fn cozy_perft(board: &Board, depth: u8) -> u64 {
    let mut leaves = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            leaves += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            leaves += cozy_perft(&next, depth - 1);
        }
        false
    });
    leaves
}

/// Checks a file whose lines have the form `FEN ;D1 20 ;D2 400`.
fn check_counts(file: &str) {
    let mut checked = 0;
    for (number, line) in (1..).zip(fs::read_to_string(file).unwrap().lines()) {
        let read = Position::from_fen(line, Variant::Chess960);
        let Ok(position) = read.inspect_err(|cause| println!("line {number} is refused: {cause}"))
        else {
            continue;
        };
        for count in line.split(';').skip(1) {
            let (depth, leaves) = count.trim().trim_start_matches('D').split_once(' ').unwrap();
            let (depth, leaves): (u8, u64) = (depth.parse().unwrap(), leaves.parse().unwrap());
            if leaves <= MAX_LEAVES {
                assert_eq!(perft(&position, depth), leaves, "line {number}, depth {depth}");
                checked += 1;
            }
        }
    }
    println!("{file}: all {checked} counts agree");
}
