//! Openings: random ones, and those of a file of games in PGN or of one FEN or EPD a line.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;

use encoding_rs::UTF_8;
use fastrand::Rng;

use super::file;
use super::position_lines::PositionLines;
use crate::chess::{Game, Position, Variant};
use crate::pgn::{self, GameText};

const MAX_MEBIBYTES: u64 = 1024;

/// At least one opening. Faulty ones are left out, with a warning on standard error.
pub fn read(path: &Path, variant: Variant) -> Result<Vec<Game>, Box<dyn Error>> {
    let bytes = file::read(path, MAX_MEBIBYTES)?;
    let (mut openings, mut first_fault, mut faults) = (Vec::new(), None, 0);
    let take = |opening| match opening {
        Ok(game) => openings.push(game),
        Err(cause) => (first_fault, faults) = (first_fault.take().or(Some(cause)), faults + 1),
    };
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn")) {
        let (text, ..) = UTF_8.decode(&bytes);
        pgn::games(&text).map(|game| read_game(&game, variant)).for_each(take);
    } else {
        PositionLines::new(&bytes[..]).map(|line| read_position(line, variant)).for_each(take);
    }
    if openings.is_empty() {
        return Err(first_fault.unwrap_or_else(|| "it has no openings".to_owned()).into());
    }
    if let Some(cause) = first_fault {
        let all = openings.len() + faults;
        _ = writeln!(
            io::stderr(),
            "warning: left out {faults} of {all} openings; the first, {cause}"
        );
    }
    Ok(openings)
}

/// The game after so many random plies, unless it is over by then.
pub fn play_at_random(mut game: Game, plies: u8, random: &mut Rng) -> Option<Game> {
    for _ in 0..plies {
        game.play(random.choice(game.position().legal_moves())?);
    }
    game.outcome().is_none().then_some(game)
}

fn read_game(game: &GameText, variant: Variant) -> Result<Game, String> {
    if game.tags.variant() == Ok(Variant::Chess960) && variant == Variant::Standard {
        return Err(format!("line {}: the game is Chess960, which needs --chess960", game.line));
    }
    let record = game.read().map_err(|error| error.to_string())?;
    let opening = record.to_game();
    let is_whole = opening.moves().len() == record.moves.len();
    is_whole.then_some(opening).ok_or_else(|| format!("line {}: the game has a pass", game.line))
}

fn read_position(line: io::Result<(u64, String)>, variant: Variant) -> Result<Game, String> {
    let (number, text) = line.map_err(|cause| cause.to_string())?;
    let position = Position::from_fen(&text, variant);
    position.map(Game::from).map_err(|cause| format!("line {number}: {cause}"))
}
