//! Opening books in Polyglot's format, and the options `OwnBook` and `BookFile`.

use std::error::Error;

use fastrand::Rng;
use polyglot_book_rs::polyglot_hash_from_fen;

use super::file;
use crate::chess::{Game, Move, Role, Square};
use crate::interface::{CommandError, OpeningBook, OptionKind, UciEngine, UciOption};

const MAX_MEBIBYTES: u64 = 1024;
const ENTRY_BYTES: usize = 16;

pub const OWN_BOOK: UciOption = UciOption::check("OwnBook", |settings, on| settings.uses_book = on);
pub const BOOK_FILE: UciOption = UciOption { name: "BookFile", kind: OptionKind::Text(set) };

fn set(engine: &mut UciEngine, path: &str) -> Result<(), CommandError> {
    engine.book = file::for_option(path, MAX_MEBIBYTES, Polyglot::read)?;
    Ok(())
}

/// A book's entries, in the order of their keys.
struct Polyglot(Vec<u8>);

struct Entry {
    key: u64,
    move_code: u16,
    weight: u16,
}

impl Entry {
    fn new(bytes: &[u8; ENTRY_BYTES]) -> Self {
        let bits = u128::from_be_bytes(*bytes);
        Self {
            key: (bits >> 64) as u64,
            move_code: (bits >> 48) as u16,
            weight: (bits >> 32) as u16,
        }
    }
}

impl Polyglot {
    fn read(bytes: Vec<u8>) -> Result<Box<dyn OpeningBook>, Box<dyn Error>> {
        let (entries, rest) = bytes.as_chunks();
        if entries.is_empty() || !rest.is_empty() {
            return Err("it is cut short, or is not a Polyglot book".into());
        }
        if !entries.iter().is_sorted_by_key(|entry| Entry::new(entry).key) {
            return Err("it is out of order, or is not a Polyglot book".into());
        }
        Ok(Box::new(Self(bytes)))
    }

    fn entries_for(&self, key: u64) -> impl Iterator<Item = Entry> {
        let (entries, _) = self.0.as_chunks();
        let first = entries.partition_point(|entry| Entry::new(entry).key < key);
        entries[first..].iter().map(Entry::new).take_while(move |entry| entry.key == key)
    }
}

impl OpeningBook for Polyglot {
    /// Draws one of the book's legal moves, by their weights.
    fn choose(&self, game: &Game, random: &mut Rng) -> Option<Move> {
        let key = keys_of(game).find(|&key| self.entries_for(key).next().is_some())?;
        let legal_moves = game.position().legal_moves();
        let (mut chosen, mut total) = (None, 0);
        for Entry { move_code, weight, .. } in
            self.entries_for(key).filter(|entry| entry.weight > 0)
        {
            if let Some(&mv) = legal_moves.iter().find(|&&mv| code_of(mv) == move_code) {
                total += u64::from(weight);
                chosen = if random.u64(..total) < weight.into() { Some(mv) } else { chosen };
            }
        }
        chosen
    }
}

/// The keys that a position may have. Polyglot's key counts en passant even where the capture would
/// expose the king, and a `Position` does not record that. The last move settles it. With no last
/// move, both keys are tried, since the legal moves are the same.
fn keys_of(game: &Game) -> impl Iterator<Item = u64> {
    let position = game.position();
    let them = !position.turn();
    let may_be_skipped = move |target: &Square| match game.moves().last() {
        Some(last) => {
            [last.from(), last.to()] == [-1, 1].map(|step| target.offset(step * them.forward()))
        }
        None => position.halfmove_clock() == 0 && position.en_passant().is_none(),
    };
    let barred = position.barred_en_passant_targets();
    let fen = position.to_string();
    barred.filter(may_be_skipped).map(Some).chain([None]).filter_map(move |target| {
        let mut fields: Vec<_> = fen.split(' ').map(str::to_owned).collect();
        if let Some(target) = target {
            fields[3] = target.to_string();
        }
        polyglot_hash_from_fen(&fields.join(" ")).ok()
    })
}

/// Polyglot, too, writes castling as king takes rook.
fn code_of(mv: Move) -> u16 {
    let promotion = mv.promotion().map_or(0, Role::index);
    (mv.to().index() | mv.from().index() << 6 | promotion << 12) as u16
}
