//! Whatever the timing of the commands, each `go` gets one legal move, in order.

use std::io::{self, BufReader, Write};
use std::thread;
use std::time::Duration;

use crosier::UciEngine;
use crosier::{Position, Variant};
use fastrand::Rng;

use crate::support::{field, lines, random_game};

const SEARCHES: [&str; 8] = [
    "",
    "infinite",
    "depth 3",
    "depth 40",
    "nodes 3000",
    "movetime 2",
    "wtime 40 btime 40",
    "ponder wtime 40",
];
const OTHERS: [&str; 10] = [
    "stop",
    "stop",
    "ponderhit",
    "ucinewgame",
    "nonsense",
    "setoption name Hash value 1",
    "setoption name Hash value -1",
    "setoption name MultiPV value 3",
    "setoption name Threads value 2",
    "setoption name Threads value 1",
];

/// Sends random commands, and returns the position at each `go` and the number of `isready`s.
fn speak(random: &mut Rng, mut engine: impl Write) -> (Vec<Option<Position>>, usize) {
    let (mut position, mut searched, mut pings) = (Some(Position::default()), Vec::new(), 0);
    writeln!(engine, "setoption name UCI_Chess960 value true").unwrap();
    for _ in 0..60 {
        let command = match random.u8(..20) {
            0..5 => {
                let plies = random.usize(..150);
                let game = random_game(random, plies);
                position = Some(game.position().clone());
                let moves: Vec<_> =
                    game.moves().iter().map(|mv| mv.to_uci(Variant::Chess960)).collect();
                format!("position fen {} moves {}", game.start(), moves.join(" "))
            }
            5 => {
                position = None;
                "position startpos moves e2e5".to_owned()
            }
            6..12 => {
                searched.push(position.clone());
                format!("go {}", random.choice(SEARCHES).unwrap())
            }
            12..14 => {
                pings += 1;
                "isready".to_owned()
            }
            _ => random.choice(OTHERS).unwrap().to_owned(),
        };
        writeln!(engine, "{command}").unwrap();
        if random.bool() {
            thread::sleep(Duration::from_micros(random.u64(..3000)));
        }
    }
    writeln!(engine, "stop").unwrap();
    (searched, pings)
}

#[test]
fn each_go_gets_one_legal_move_in_order() {
    for seed in 0..40 {
        let (reader, writer) = io::pipe().unwrap();
        let gui = thread::spawn(move || speak(&mut Rng::with_seed(seed), writer));
        let mut output = Vec::new();
        UciEngine::run(BufReader::new(reader), &mut output).unwrap();
        let ((searched, pings), answers) = (gui.join().unwrap(), lines(output));

        assert_eq!(answers.iter().filter(|line| *line == "readyok").count(), pings, "seed {seed}");
        let moves: Vec<_> = answers.iter().filter(|line| line.starts_with("bestmove")).collect();
        assert_eq!(moves.len(), searched.len(), "seed {seed}");
        for (line, position) in moves.into_iter().zip(searched) {
            match position.filter(|position| position.count_moves() > 0) {
                Some(position) => {
                    assert!(position.parse_uci(field(line, "bestmove")).is_ok(), "seed {seed}");
                }
                None => assert_eq!(line, "bestmove 0000", "seed {seed}"),
            }
        }
    }
}
