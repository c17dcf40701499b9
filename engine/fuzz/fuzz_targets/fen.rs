//! Any text is refused, or is a position whose moves can be played and that reads back.

#![no_main]

use crosier::internal::chess::perft;
use crosier::{Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in [Variant::Standard, Variant::Chess960] {
        let Ok(position) = Position::from_fen(text, variant) else { continue };
        assert_eq!(
            Position::from_fen(&position.to_string(), Variant::Chess960).as_ref(),
            Ok(&position)
        );
        perft(&position, 2);
    }
});
