//! Errors that allow or miss a mate, or a forced gain of material.

use super::branch::Branch;
use super::cause::Cause;
use super::{A_PIECE, Kind, Point, ReviewedError, Wording, material, relevance, spoils};
use crate::review::motifs::Theme;
use crate::search::UciScore;

/// A mate in more moves than this is not shown if the line also loses a piece, which is easier to
/// understand.
const SHORT_MATE: usize = 5;

pub fn cause(error: &ReviewedError) -> Option<Cause<'_>> {
    let [allowed, missed] = [Kind::Allowed, Kind::Missed].map(|kind| error.branch(kind));
    let claims = [missed, allowed].map(|branch| Some((branch, material::forced(branch)?)));
    let largest = claims.into_iter().flatten().max_by_key(|(_, claim)| claim.size);
    let Some(mate) = mate(allowed).or_else(|| mate(missed)) else {
        return largest.map(|(branch, claim)| spoils::cause(branch, claim));
    };
    let is_long = mate.plies > 2 * SHORT_MATE;
    // To lose a piece and the advantage with it is worse than to miss a mate.
    let is_lesser = mate.branch.kind == Kind::Missed && error.standings().1 != "winning";
    let plainer = match (is_long, is_lesser) {
        (_, true) if claims[1].is_some() => claims[1],
        (true, _) => largest,
        _ => None,
    };
    let Some((branch, claim)) = plainer.filter(|(_, claim)| claim.size >= A_PIECE) else {
        return Some(mate);
    };
    let missed_mate = (is_lesser && branch.kind == Kind::Allowed).then(|| mate.plies.div_ceil(2));
    Some(spoils::cause(branch, claim).with_some("missedMate", missed_mate))
}

/// The mate, if the line goes all the way to it. A search that was cut short may know of a mate
/// without having the whole line.
pub fn mate(branch: Branch) -> Option<Cause> {
    let UciScore::Mate(moves @ 1..) = branch.score else { return None };
    let (moves, plies) = (moves as usize, branch.line.len());
    if plies + 1 != 2 * moves || !branch.line.last()?.after.is_checkmate() {
        return None;
    }
    let point = Point::Mate(moves);
    let motifs = relevance::motifs(branch, plies, point);
    let is_pattern = |theme: &Theme| matches!(theme, Theme::BackRankMate | Theme::SmotheredMate);
    let pattern = motifs.iter().map(|motif| motif.theme).find(is_pattern).map(Theme::name);
    let wording = if moves == 1 { Wording::MateAtOnce } else { Wording::Mate };
    let cause = branch.cause(wording).with("mateIn", moves).with_some("pattern", pattern);
    Some(Cause { point, motifs, ..cause.showing(plies) })
}
