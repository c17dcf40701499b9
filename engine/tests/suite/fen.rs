use crosier::internal::chess::perft;
use crosier::{Position, Variant};
use fastrand::Rng;

use crate::support::{START, case_json, mutated, position, random_game};

fn canonical(text: &str) -> Result<String, String> {
    let read = Position::from_fen(text, Variant::Standard);
    read.map(|position| position.to_string()).map_err(|cause| cause.to_string())
}

#[test]
fn pasted_text_becomes_the_canonical_fen_or_is_refused() {
    for case in case_json("fen.json").as_array().unwrap() {
        let read = canonical(case["input"].as_str().unwrap());
        assert_eq!(read.as_deref().ok(), case["expect"].as_str(), "{}: {read:?}", case["id"]);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let refusals = [
        ("", "the FEN is empty"),
        ("8/8/8/8/8/8/8/K7 w", "Black has no king"),
        ("k7/8/8/8/8/8/8/K6K w", "White has more than one king"),
        ("k7/8/8/8/8/8/8/K8 w", "rank 1 should have 8 squares, but has 9"),
        ("k7/8/8/8/8/8/8/K6X w", "\"X\" is not a piece"),
        ("k7/8/8/8/8/8/8/RK6 w", "Black is in check, but is not the side to move"),
        ("8/8/8/3kK3/8/8/8/8 w", "the kings stand next to each other"),
        ("8/8/8/3k4/4K3/8/8/8 b", "the kings stand next to each other"),
        ("k7/2N5/1N6/8/8/8/8/K7 b", "Black is in a check that no single move can give"),
        (&format!("{START}\n{START}"), "the text holds more than one position"),
        (&"8".repeat(5000), "the FEN is longer than 4096 bytes"),
    ];
    for (text, cause) in refusals {
        assert_eq!(canonical(text), Err(cause.to_owned()));
    }
}

#[test]
fn a_damaged_fen_is_refused_or_gives_a_sound_position() {
    let mut random = Rng::with_seed(1);
    for plies in 0..200 {
        let fen = random_game(&mut random, plies).position().to_string();
        for _ in 0..100 {
            if let Ok(read) = Position::from_fen(&mutated(&mut random, &fen), Variant::Chess960) {
                assert_eq!(position(&read.to_string()), read);
                perft(&read, 2);
            }
        }
    }
}
