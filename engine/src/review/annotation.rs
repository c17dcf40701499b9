//! Writing a review into a game, and taking it out again. The game's own annotations are kept.

use super::cursor::Cursor;
use super::notes::{self, Notes};
use super::{Judgement, Kind, Review, ReviewedMove};
use crate::chess::{Color, Move};
use crate::pgn::{Ply, Record};
use crate::search::UciScore;

/// NAGs up to this one say how good a move is, and a move has only one of them.
const LAST_MERIT_NAG: u8 = 6;
const BETTER_LINE_PLIES: usize = 8;

/// What a review has to say of one move.
pub struct Annotation {
    pub played: Move,
    /// The score after the move, from White's side.
    pub score: UciScore,
    pub judgement: Judgement,
    pub sentence: Option<String>,
    /// The line to show in place of an error.
    pub better: Vec<Move>,
}

/// The annotations that a move had of its own, before a review was written into it.
#[derive(Clone, Copy, Default)]
pub struct Own {
    pub has_score: bool,
    pub has_mark: bool,
    pub has_reason: bool,
    /// How many plies of the better line the game already had.
    pub plies: usize,
}

/// How much of the best line is shown, given how many plies it takes to show what was missed.
pub fn better_line(best: &[Move], missed_plies: usize) -> Vec<Move> {
    best.iter().copied().take(missed_plies.max(BETTER_LINE_PLIES)).collect()
}

impl Review {
    /// Writes the review into the game that it was made from: each move's `[%eval]`, and for each
    /// error its NAG, its explanation and the better line. A move that has a score keeps it, unless
    /// `replace_scores` is set.
    pub fn annotate(&self, record: &mut Record, replace_scores: bool) {
        let first = record.start.turn();
        let movers = [first, !first].into_iter().cycle();
        let annotations: Vec<_> = self
            .moves
            .iter()
            .zip(movers)
            .map(|(judged, mover)| Annotation::of(judged, mover))
            .collect();
        write(record, &annotations, 0, replace_scores);
    }
}

/// Whether a review has been written into the main line.
pub fn is_annotated(record: &Record) -> bool {
    let game = record.to_game();
    let read = |ply: &Ply| Notes::read(ply.comment.as_deref());
    let notes: Vec<_> = record.moves[..game.moves().len()].iter().map(read).collect();
    let scored = notes.len() - usize::from(game.position().is_checkmate()).min(notes.len());
    notes[..scored].iter().all(|notes| notes.eval.is_some())
        && notes.iter().any(|notes| notes.reason.is_some())
}

/// Writes the annotations from index `first` on, as far as the game has their moves, which may lie
/// in variations. Returns what each move had before.
pub fn write(
    record: &mut Record,
    annotations: &[Annotation],
    first: usize,
    replace_scores: bool,
) -> Vec<Own> {
    let mut owns = Vec::new();
    for_each_move(record, annotations, first, |cursor, annotation, _| {
        owns.push(annotation.write(cursor, replace_scores));
    });
    owns
}

/// Takes out what `write` wrote from index `first` on. A line stays if it has since been promoted,
/// extended or annotated.
pub fn erase(record: &mut Record, annotations: &[Annotation], owns: &[Own], first: usize) {
    for_each_move(record, annotations, first, |cursor, annotation, index| {
        annotation.erase(cursor, owns[index]);
    });
}

fn for_each_move(
    record: &mut Record,
    annotations: &[Annotation],
    first: usize,
    mut visit: impl FnMut(Cursor, &Annotation, usize),
) {
    let mut cursor = Cursor { line: &mut record.moves, index: 0 };
    for (index, annotation) in annotations.iter().enumerate() {
        if index >= first && cursor.reborrow().after(annotation.played).is_some() {
            visit(cursor.reborrow(), annotation, index);
        }
        let Some(next) = cursor.after(annotation.played) else { return };
        cursor = next;
    }
}

impl Annotation {
    fn of(judged: &ReviewedMove, mover: Color) -> Self {
        let ReviewedMove { played, best, reply, judgement, explanation, .. } = judged;
        let missed = explanation.as_ref().filter(|explanation| explanation.kind == Kind::Missed);
        Self {
            played: *played,
            score: if mover == Color::White { -reply.score } else { reply.score },
            judgement: *judgement,
            sentence: explanation.as_ref().map(|explanation| explanation.text.clone()),
            better: better_line(&best.moves, missed.map_or(0, |missed| missed.line.len())),
        }
    }

    fn nag(&self) -> Option<u8> {
        match self.judgement {
            Judgement::Best | Judgement::Good => None,
            Judgement::Inaccuracy => Some(6),
            Judgement::Mistake => Some(2),
            Judgement::Blunder => Some(4),
        }
    }

    fn reason(&self) -> Option<String> {
        self.sentence.as_ref().map(|sentence| notes::reason(self.judgement, sentence))
    }

    /// Keeps an annotator's own NAG, and all that an earlier review wrote.
    fn write(&self, mut cursor: Cursor, replace_scores: bool) -> Own {
        let ply = cursor.reborrow().ply(self.played);
        let mut notes = Notes::read(ply.comment.as_deref());
        let has_reason = notes.reason.is_some();
        let has_mark = has_reason || ply.nags.iter().any(|&nag| nag <= LAST_MERIT_NAG);
        let mut own =
            Own { has_score: notes.eval.is_some(), has_mark, has_reason, plies: self.better.len() };
        if replace_scores || !own.has_score {
            notes.eval = notes::eval_command(self.score).or(notes.eval);
        }
        let nag = self.nag().filter(|_| !has_reason);
        if let Some(nag) = nag {
            notes.reason = self.reason();
            ply.nags.splice(..0, Some(nag).filter(|_| !has_mark));
        }
        ply.comment = notes.write();
        if nag.is_some() && !cursor.goes_on_with(&self.better) {
            own.plies = cursor.graft(&self.better);
        }
        own
    }

    fn erase(&self, mut cursor: Cursor, own: Own) {
        let ply = cursor.reborrow().ply(self.played);
        let mut notes = Notes::read(ply.comment.as_deref());
        notes.eval.take_if(|_| !own.has_score);
        notes.reason.take_if(|reason| !own.has_reason && Some(&*reason) == self.reason().as_ref());
        ply.comment = notes.write();
        let Some(nag) = self.nag() else { return };
        if !own.has_mark && ply.nags.first() == Some(&nag) {
            ply.nags.remove(0);
        }
        if !cursor.goes_on_with(&self.better) {
            cursor.prune(&self.better, own.plies);
        }
    }
}
