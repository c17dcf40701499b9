//! Causes that concern an even trade.

use super::board::is_pawn_ending;
use super::king::{ATTACK, pressure};
use crate::chess::{Color, Role};
use crate::review::explanation::branch::Branch;
use crate::review::explanation::cause::Cause;
use crate::review::explanation::{Kind, Wording, material, threats};
use crate::review::motifs::{Step, piece_value};

/// A capture, and a recapture of the same value.
struct Trade<'a> {
    capture: &'a Step,
    recapture: &'a Step,
}

impl<'a> Trade<'a> {
    /// The trade that begins at this ply of a line.
    fn at(line: &'a [Step], ply: usize) -> Option<Self> {
        let [capture, recapture, ..] = line.get(ply..)? else { return None };
        let is_even = piece_value(capture.victim()?) == piece_value(recapture.victim()?);
        (is_even && capture.to() == recapture.to()).then_some(Self { capture, recapture })
    }

    /// The trade that begins at this ply of a branch, unless the other line soon has its like.
    fn only_in(branch: Branch<'a>, ply: usize) -> Option<Self> {
        let trade = Self::at(branch.whole, ply)?;
        let mut others = (0..3).filter_map(|ply| Self::at(branch.other, ply));
        let pieces = |it: &Trade| Color::ALL.map(|side| it.given_by(side));
        others.all(|other| pieces(&other) != pieces(&trade)).then_some(trade)
    }

    /// The trade that the error makes or offers.
    fn of_error(branch: Branch<'a>) -> Option<Self> {
        let played = branch.only(Kind::Allowed)?.played();
        let takes_anyway = branch.other[0].to() == played.to() && played.gain() > 0;
        let offered = || Self::only_in(branch, 1).filter(|trade| trade.capture.to() == played.to());
        Self::only_in(branch, 0).or_else(offered).filter(|_| !takes_anyway)
    }

    /// The piece that a side parts with.
    fn given_by(&self, side: Color) -> Role {
        let loss = if self.capture.before.turn() == side { self.recapture } else { self.capture };
        loss.victim().expect("a trade is two captures")
    }
}

/// The error lets the last pieces come off.
pub fn into_pawn_ending(branch: Branch) -> Option<Cause> {
    let branch = branch.only(Kind::Allowed).filter(|_| !is_pawn_ending(branch.start()))?;
    let trade = Trade::only_in(branch, 0).or_else(|| Trade::only_in(branch, 1))?;
    let cause = branch.cause(Wording::IntoPawnEnding).with("after", branch.error.standings().1);
    is_pawn_ending(&trade.recapture.after).then(|| cause.showing(2))
}

/// The error trades against a rule of thumb: while it attacks, while it is behind, or a bishop of a
/// pair for a knight.
pub fn with_a_fault(branch: Branch) -> Option<Cause> {
    let (trade, side) = (Trade::of_error(branch)?, branch.loser());
    let (given, taken) = (trade.given_by(side), trade.given_by(!side));
    let has_pair = branch.start().pieces(side, Role::Bishop).has_several();
    let is_behind = material::lead(&trade.recapture.after, side) < 0;
    let cause = match (given, taken) {
        (Role::Pawn, _) => return None,
        (Role::Queen, _) if pressure(side, branch.other) >= ATTACK => {
            branch.cause(Wording::EndsAttack)
        }
        _ if is_behind && given == taken => {
            branch.cause(Wording::TradesBehind).with("piece", given).up_to(30.0)
        }
        (Role::Bishop, Role::Knight) if has_pair => branch.cause(Wording::BishopPair).up_to(14.0),
        _ => return None,
    };
    Some(cause.showing(2))
}

/// The error makes a trade that the best line avoids.
pub fn needless(branch: Branch) -> Option<Cause> {
    let (trade, side) = (Trade::of_error(branch)?, branch.loser());
    let cause = match trade.given_by(side) {
        Role::Pawn if branch.played().gain() == 0 => return None,
        Role::Pawn => branch.cause(Wording::ReleasesTension),
        given if given == trade.given_by(!side) => {
            branch.cause(Wording::TradesAlike).with("piece", given)
        }
        given => {
            let cause = branch.cause(Wording::Trades).with("piece", given);
            cause.with("target", trade.given_by(!side))
        }
    };
    // A trade of queens changes the whole game.
    let reach = if trade.given_by(side) == Role::Queen { 40.0 } else { 18.0 };
    Some(cause.showing(2).up_to(reach))
}

/// The error and the best move take the same piece.
pub fn wrong_capture(branch: Branch) -> Option<Cause> {
    let (key, played) = (branch.only(Kind::Missed)?.key(), branch.played());
    let is_rival = key.victim().is_some() && key.to() == played.to() && key.from() != played.from();
    let params = threats::purpose(key).map(|purpose| purpose.params).unwrap_or_default();
    is_rival.then(|| branch.cause(Wording::WrongCapture).with_all(params))
}

/// The best move makes a trade that the error does not lead to.
pub fn missed_trade(branch: Branch) -> Option<Cause> {
    let Trade { capture, .. } = Trade::only_in(branch.only(Kind::Missed)?, 0)?;
    let wording = if capture.gain() == 1 { Wording::Exchanges } else { Wording::TradesOff };
    let cause = branch.cause(wording).about(&capture.before, capture.mv.victim_square());
    Some(cause.showing(2).up_to(25.0))
}
