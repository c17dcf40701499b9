//! From a move's two lines to all that a review says of it.

use super::accuracy::{Lead, Swing};
use super::explanation::{ReviewedError, inquire};
use super::reviewer::{Lines, Reviewer};
use super::{Judgement, Merit, ReviewedMove, praise, theory};
use crate::chess::{Game, Move};
use crate::search::UciScore;

/// Where the game is decided anyway, only a mate in this many moves is worth a mark.
const SHORT_MATE: i32 = 3;
/// A side that is this far behind may be mated by force, though its search has not seen that.
const HOPELESS: Lead = Lead(-500.0);
const MATE_NODES: u64 = 60_000;

pub async fn judge(
    reviewer: &mut Reviewer<'_>,
    game: &Game,
    played: Move,
    mut lines: Lines,
) -> ReviewedMove {
    let is_book = theory::knows(&game.position().after(played));
    if class(played, &lines, is_book).is_error() {
        match_mates(reviewer, game, played, &mut lines).await;
    }
    let judgement = class(played, &lines, is_book);
    let Lines { best, reply } = lines;
    let (mut explanation, mut merit, mut chance) = (None, None, None);
    if judgement.is_error() {
        let mut error = ReviewedError::new(game, played, &(&best).into(), &(&reply).into());
        inquire(reviewer, &mut error).await;
        explanation = Some(error.explain());
    } else if is_book {
        merit = Some(Merit::Book);
    } else if judgement == Judgement::Best {
        (merit, chance) = praise::merit(reviewer, game, played, &reply).await.unzip();
    }
    ReviewedMove { played, best, reply, judgement, explanation, merit, chance }
}

/// The move's class by its scores, unless a player has no reason to care about the drop.
fn class(played: Move, lines: &Lines, is_book: bool) -> Judgement {
    let is_best = lines.best.moves.first() == Some(&played);
    let swing = Swing { is_best, ..Swing::between(&lines.best, &lines.reply) };
    let is_excused = is_book && theory::excuses(swing) || is_idle_mate(lines, swing);
    if is_excused { swing.judgement().min(Judgement::Good) } else { swing.judgement() }
}

/// Whether a long mate is all that changes, in a game that is decided with it and without it.
fn is_idle_mate(Lines { best, reply }: &Lines, swing: Swing) -> bool {
    let is_long = |score| matches!(score, UciScore::Mate(moves) if moves > SHORT_MATE);
    swing.judgement() == Judgement::Inaccuracy && (is_long(best.score) || is_long(reply.score))
}

/// If only one of the lines mates, looks for a mate in the other as well. A slower mate is no error,
/// and nor is a quicker loss.
async fn match_mates(reviewer: &mut Reviewer<'_>, game: &Game, played: Move, lines: &mut Lines) {
    let Swing { before, after, .. } = Swing::between(&lines.best, &lines.reply);
    if before == Lead::MATE && after > -HOPELESS {
        if let Some(line) = reviewer.find_mate(game, &[played], MATE_NODES).await {
            lines.reply = (&line.reply()).into();
        }
    } else if let Some(&best) = lines.best.moves.first()
        && after == -Lead::MATE
        && before < HOPELESS
    {
        let mut defended = game.clone();
        defended.play(best);
        // The hash table then knows of this mate, and the search turns to the other defences.
        if reviewer.find_mate(&defended, &[], MATE_NODES).await.is_some()
            && let Some(line) = reviewer.probe(game, 1, MATE_NODES).await.pop()
        {
            lines.best = line;
        }
    }
}
