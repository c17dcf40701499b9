//! A cursor in a game's tree of variations, which adds and removes lines there.

use crate::chess::Move;
use crate::pgn::Ply;

/// The position before `line[index]`. The moves from it are that ply, and the first ply of each of
/// its variations.
pub struct Cursor<'a> {
    pub line: &'a mut Vec<Ply>,
    pub index: usize,
}

impl<'a> Cursor<'a> {
    /// The same cursor, borrowed for a shorter time.
    pub fn reborrow(&mut self) -> Cursor<'_> {
        Cursor { line: self.line, index: self.index }
    }

    /// The cursor after one of the moves from here.
    pub fn after(self, mv: Move) -> Option<Self> {
        if self.goes_on_with(&[mv]) {
            return Some(Self { index: self.index + 1, ..self });
        }
        let begins_with_move =
            |line: &&mut Vec<Ply>| line.first().is_some_and(|ply| ply.played == Some(mv));
        let line = self.line.get_mut(self.index)?.variations.iter_mut().find(begins_with_move)?;
        Some(Self { line, index: 1 })
    }

    /// The ply of a move that the game has from here.
    pub fn ply(self, mv: Move) -> &'a mut Ply {
        let Self { line, index } = self.after(mv).expect("the move is in the game");
        &mut line[index - 1]
    }

    /// Whether the first of these moves continues the line, and so starts no variation.
    pub fn goes_on_with(&self, moves: &[Move]) -> bool {
        self.line
            .get(self.index)
            .is_some_and(|ply| ply.played.is_some() && ply.played == moves.first().copied())
    }

    /// Adds a line, following any of its moves that are there already. Returns how many were.
    pub fn graft(mut self, moves: &[Move]) -> usize {
        let Some((&first, rest)) = moves.split_first() else { return 0 };
        if let Some(next) = self.reborrow().after(first) {
            return 1 + next.graft(rest);
        }
        let plies = moves.iter().map(|&mv| Ply { played: Some(mv), ..Ply::default() });
        match self.line.get_mut(self.index) {
            Some(rival) => rival.variations.push(plies.collect()),
            None => self.line.extend(plies),
        }
        0
    }

    /// Removes these moves from the last one backwards, as long as each has no annotation and ends
    /// its line. The first `kept` moves stay.
    pub fn prune(mut self, moves: &[Move], kept: usize) {
        let Some((&first, rest)) = moves.split_first() else { return };
        let Some(mut next) = self.reborrow().after(first) else { return };
        next.reborrow().prune(rest, kept.saturating_sub(1));
        let is_last = next.index == next.line.len();
        let Some(ply) = next.line.pop_if(|ply| kept == 0 && is_last && is_bare(ply)) else {
            return;
        };
        // The removed move's alternatives remain, and the first of them takes its place.
        let mut others = ply.variations.into_iter();
        next.line.extend(others.next().into_iter().flatten());
        if let Some(heir) = next.line.get_mut(next.index - 1) {
            heir.variations.extend(others);
        }
        if let Some(rival) = self.line.get_mut(self.index) {
            rival.variations.retain(|line| !line.is_empty());
        }
    }
}

fn is_bare(ply: &Ply) -> bool {
    ply.nags.is_empty() && ply.comment.is_none() && ply.comment_before.is_none()
}
