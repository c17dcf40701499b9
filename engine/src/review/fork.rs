//! A place in a game's tree of variations, and adding and removing lines there.

use crate::chess::Move;
use crate::pgn::Ply;

/// The position before `line[index]`. Its moves are that ply, and the first plies of its variations.
pub struct Fork<'a> {
    pub line: &'a mut Vec<Ply>,
    pub index: usize,
}

impl<'a> Fork<'a> {
    /// The same place, borrowed for a shorter time.
    pub fn again(&mut self) -> Fork<'_> {
        Fork { line: self.line, index: self.index }
    }

    /// The place after one of the moves here.
    pub fn after(self, mv: Move) -> Option<Self> {
        if self.goes_on_with(&[mv]) {
            return Some(Self { index: self.index + 1, ..self });
        }
        let begins_with_move =
            |line: &&mut Vec<Ply>| line.first().is_some_and(|ply| ply.played == Some(mv));
        let line = self.line.get_mut(self.index)?.variations.iter_mut().find(begins_with_move)?;
        Some(Self { line, index: 1 })
    }

    /// The ply of a move that is here.
    pub fn ply(self, mv: Move) -> &'a mut Ply {
        let Self { line, index } = self.after(mv).expect("the move is in the game");
        &mut line[index - 1]
    }

    /// Whether the first of these moves carries on the line, and so starts no variation.
    pub fn goes_on_with(&self, moves: &[Move]) -> bool {
        self.line
            .get(self.index)
            .is_some_and(|ply| ply.played.is_some() && ply.played == moves.first().copied())
    }

    /// Adds moves, by way of any that are there already. Returns how many of them were.
    pub fn graft(mut self, moves: &[Move]) -> usize {
        let Some((&first, rest)) = moves.split_first() else { return 0 };
        if let Some(next) = self.again().after(first) {
            return 1 + next.graft(rest);
        }
        let plies = moves.iter().map(|&mv| Ply { played: Some(mv), ..Ply::default() });
        match self.line.get_mut(self.index) {
            Some(rival) => rival.variations.push(plies.collect()),
            None => self.line.extend(plies),
        }
        0
    }

    /// Removes these moves from the last one backwards, as long as each is a bare move at the end of
    /// its line. The first `kept` stay.
    pub fn prune(mut self, moves: &[Move], kept: usize) {
        let Some((&first, rest)) = moves.split_first() else { return };
        let Some(mut next) = self.again().after(first) else { return };
        next.again().prune(rest, kept.saturating_sub(1));
        let is_last = next.index == next.line.len();
        let Some(ply) = next.line.pop_if(|ply| kept == 0 && is_last && is_bare(ply)) else {
            return;
        };
        // Its alternatives remain, and the first of them takes its place.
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
