//! Any text is split into games, and each is refused, or can be written and read again.

#![no_main]

use crosier::pgn::games;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for record in games(text).flat_map(|game| game.read()) {
        let written = record.to_string();
        let back = games(&written).next().unwrap().read().unwrap();
        assert_eq!((back.start, back.moves.len()), (record.start, record.moves.len()));
    }
});
