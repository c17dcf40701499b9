//! Known theory: the positions on the way to each opening that Lichess names.
//!
//! The book is a walk through the tree of their moves. A byte below `BACK` plays the legal move with
//! that index, and `BACK + n` takes back `n` plies. `cargo lab theory` writes it.

use std::sync::LazyLock;

use super::Judgement;
use super::accuracy::{Lead, Swing};
use crate::chess::{Game, Position};
use crate::human::first_moves::move_index;

const BOOK: &[u8] = include_bytes!("../../nets/theory.book");
const BACK: u8 = 128;
/// A mistake by the scores really loses if it leaves its player further behind than this.
const PLAYABLE: Lead = Lead(-130.0);

/// Whether the position is in the book, by any order of moves.
pub fn knows(position: &Position) -> bool {
    static KEYS: LazyLock<Vec<u64>> = LazyLock::new(|| decode(BOOK));
    KEYS.binary_search(&position.key()).is_ok()
}

/// Whether a book move goes unmarked. Some named openings are traps, or jokes, and really lose.
pub fn excuses(swing: Swing) -> bool {
    match swing.judgement() {
        Judgement::Blunder => false,
        Judgement::Mistake => swing.after > PLAYABLE,
        _ => true,
    }
}

/// The book of these games, which all begin at the usual start.
pub fn encode(games: &[Game]) -> Vec<u8> {
    let indices = |game: &Game| -> Vec<u8> {
        game.positions().zip(game.moves()).map(|(at, &mv)| move_index(&at, mv) as u8).collect()
    };
    let mut lines: Vec<_> = games.iter().map(indices).collect();
    lines.sort_unstable();
    let (mut book, mut last) = (Vec::new(), &[][..]);
    for line in &lines {
        let shared = line.iter().zip(last).take_while(|(one, other)| one == other).count();
        book.extend((shared < last.len()).then(|| BACK + (last.len() - shared) as u8));
        book.extend(&line[shared..]);
        last = line;
    }
    book
}

/// The sorted keys of a book's positions.
fn decode(book: &[u8]) -> Vec<u64> {
    let (mut keys, mut path) = (Vec::new(), vec![Position::default()]);
    for &byte in book {
        if let Some(plies) = byte.checked_sub(BACK) {
            path.truncate(path.len() - usize::from(plies));
            continue;
        }
        let position = path.last().expect("the start is never taken back");
        let mut moves = position.legal_moves();
        moves.sort_unstable_by_key(|mv| mv.bits());
        let next = position.after(moves[usize::from(byte)]);
        keys.push(next.key());
        path.push(next);
    }
    keys.sort_unstable();
    keys
}

#[test]
fn a_book_holds_each_position_of_its_games() {
    let games = ["e4 e5 Nf3", "d4", "e4 c5", "e4"].map(|moves| {
        let mut game = Game::default();
        moves.split(' ').for_each(|san| _ = game.play_text(san).unwrap());
        game
    });
    let positions = games.iter().flat_map(|game| game.positions().skip(1));
    let keys: std::collections::BTreeSet<_> = positions.map(|position| position.key()).collect();
    assert_eq!(decode(&encode(&games)), Vec::from_iter(keys));
}
