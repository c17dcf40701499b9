//! Causes that concern where the pieces stand.

use super::board::{
    ahead, file_name, is_ending, mobility, neighbouring_files, officers, pawns, rank_for,
};
use crate::chess::{Bitboard, Color, Position, Role, attacks};
use crate::review::explanation::branch::{Branch, moves_of};
use crate::review::explanation::cause::Cause;
use crate::review::explanation::material::best_capture;
use crate::review::explanation::{Kind, Wording, threats};
use crate::review::motifs::{Step, is_en_prise, reach};

/// A piece with no more safe moves than this is out of play.
const FEW_MOVES: u32 = 2;
/// Development matters up to this move.
const OPENING_MOVES: u16 = 15;

/// The key move attacks a piece, which has to go back.
pub fn driven_back(branch: Branch) -> Option<Cause> {
    let [key, answer, ..] = branch.line else { return None };
    let (side, post) = (branch.loser(), answer.from());
    let is_driven = reach(&key.after, key.to()).contains(post) && is_en_prise(&key.after, post);
    let goes_back = answer.gain() == 0 && rank_for(side, answer.to()) < rank_for(side, post);
    let is_new = post == branch.played().to();
    let comes_anyway = !is_new && branch.other.iter().take(3).any(|step| step.mv == key.mv);
    let is_offer = answer.role() == key.role();
    (officers(&key.after, side).contains(post)
        && is_driven
        && goes_back
        && !comes_anyway
        && !is_offer)
        .then(|| branch.cause(Wording::DrivesBack).about(&key.after, post).showing(2).up_to(25.0))
}

/// The error puts a piece where a pawn drives it back at once.
pub fn kicked(branch: Branch) -> Option<Cause> {
    let by_pawn = branch.only(Kind::Allowed)?.key().role() == Role::Pawn;
    let is_the_mover = branch.line.get(1)?.from() == branch.played().to();
    driven_back(branch).filter(|_| by_pawn && is_the_mover && branch.played().gain() == 0)
}

/// The error stands in the way of one of the mover's bishops, and that stays so.
pub fn shut_in(branch: Branch) -> Option<Cause> {
    let (played, side) = (branch.only(Kind::Allowed)?.played(), branch.loser());
    let later = branch.outlooks().0;
    let all = played.before.pieces(side, Role::Bishop);
    // A queen in front of a bishop that is still at home costs time, even if it steps aside later.
    let is_blocked =
        played.role() == Role::Queen && (all & undeveloped(&played.before, side)).any();
    let later = if is_blocked { &played.after } else { later };
    let bishops = all & later.pieces(side, Role::Bishop);
    let bishop = bishops.into_iter().find(|&bishop| {
        let moves = |position| mobility(position, side, bishop);
        let left = moves(&played.after).max(moves(later));
        bishop != played.from() && left <= FEW_MOVES && moves(&played.before) >= left + 3
    })?;
    Some(branch.cause(Wording::ShutsIn).about(&played.after, bishop).up_to(20.0))
}

/// The error, if it is a quiet move of a piece with a quiet reply, and that piece's safe moves
/// before and after it.
fn regrouping(branch: Branch<'_>) -> Option<(&Step, u32, u32)> {
    let (played, side) = (branch.only(Kind::Allowed)?.played(), branch.loser());
    let is_quiet = officers(&played.before, side).contains(played.from()) && played.gain() == 0;
    let is_quiet = is_quiet && branch.key().gain() == 0 && !branch.key().gives_check();
    let had = mobility(&played.before, side, played.from());
    is_quiet.then(|| (played, had, mobility(&played.after, side, played.to())))
}

/// The error puts a piece where it has almost no moves.
pub fn sidelined(branch: Branch) -> Option<Cause> {
    let (played, had, has) = regrouping(branch)?;
    (has <= FEW_MOVES && had >= has + 2)
        .then(|| branch.cause(Wording::Sidelines).about(&played.after, played.to()).up_to(22.0))
}

/// The error takes a piece back to a worse square, though nothing attacked it.
pub fn retreat(branch: Branch) -> Option<Cause> {
    let (played, had, has) = regrouping(branch)?;
    let rank = |square| rank_for(branch.loser(), square);
    let goes_back = rank(played.to()) < rank(played.from()) && rank(played.from()) >= 2;
    let is_needless = branch.other[0].from() != played.from();
    (goes_back && has < had && is_needless)
        .then(|| branch.cause(Wording::Retreats).about(&played.before, played.from()).up_to(22.0))
}

/// The key move gives a piece far more scope, and the other line leaves that piece where it is.
pub fn activated(branch: Branch) -> Option<Cause> {
    let (key, side) = (branch.key(), branch.winner);
    let is_quiet = officers(&key.before, side).contains(key.from()) && key.gain() == 0;
    let gains = mobility(&key.after, side, key.to()) >= mobility(&key.before, side, key.from()) + 3;
    let stays = moves_of(side, branch.other).take(2).all(|step| step.from() != key.from());
    (is_quiet && gains && stays)
        .then(|| branch.cause(Wording::Activates).about(&key.before, key.from()).up_to(20.0))
}

/// A side's knights and bishops on its first rank.
fn undeveloped(position: &Position, side: Color) -> Bitboard {
    let minors = position.pieces(side, Role::Knight) | position.pieces(side, Role::Bishop);
    minors & Bitboard::rank(side.rank(0))
}

/// In the opening, the best move brings out a knight or a bishop, and the error does not.
pub fn development(branch: Branch) -> Option<Cause> {
    let (key, start) = (branch.only(Kind::Missed)?.key(), branch.start());
    let at_home = undeveloped(start, branch.winner);
    let played = branch.played();
    let scope = |position| reach(position, key.from()).count();
    let prepares = played.role() == Role::Pawn && scope(&played.after) > scope(start);
    let develops = at_home.contains(played.from()) || played.castles() || prepares;
    let is_early = start.fullmove_number() <= OPENING_MOVES && !is_ending(start);
    (is_early && at_home.contains(key.from()) && key.gain() == 0 && !develops)
        .then(|| branch.cause(Wording::StaysHome).about(start, key.from()).up_to(18.0))
}

/// The ply of one of the winner's first two moves that does something, if none of its moves in the
/// other line does.
fn only_here(branch: Branch, does: impl Fn(&Step) -> bool) -> Option<usize> {
    let ply = 2 * branch.line.iter().step_by(2).take(2).position(&does)?;
    (!moves_of(branch.winner, branch.other).any(does)).then_some(ply)
}

/// A knight reaches a square in the enemy's half that its own pawn guards and no enemy pawn can
/// attack, and stays there.
pub fn outpost(branch: Branch) -> Option<Cause> {
    let side = branch.winner;
    let ply = only_here(branch, |step| {
        let (square, position) = (step.to(), &step.after);
        let challengers = pawns(position, !side) & neighbouring_files(square) & ahead(side, square);
        let is_guarded = attacks::pawns(side, pawns(position, side)).contains(square);
        let is_forward = (3..=5).contains(&rank_for(side, square)) && square.file() % 7 != 0;
        step.role() == Role::Knight && is_forward && is_guarded && challengers.is_empty()
    })?;
    let square = branch.line[ply].to();
    (branch.outlooks().0.pieces(side, Role::Knight).contains(square))
        .then(|| branch.cause(Wording::Outpost).with("square", square).showing(ply + 1).up_to(20.0))
}

/// The error stops guarding a square in the mover's half, and an enemy piece goes there at once.
pub fn square_given_up(branch: Branch) -> Option<Cause> {
    let (played, key) = (branch.only(Kind::Allowed)?.played(), branch.key());
    let was_guarded = reach(&played.before, played.from()).contains(key.to());
    let is_guarded = reach(&played.after, played.to()).contains(key.to());
    let enters = officers(&key.before, branch.winner).contains(key.from())
        && key.gain() == 0
        && rank_for(branch.winner, key.to()) >= 4
        && !is_en_prise(&key.after, key.to());
    // The square was closed only if the piece would have been lost there.
    let was_closed = threats::passed(&played.before).is_some_and(|position| {
        position.is_legal(key.mv) && best_capture(&position.after(key.mv), Some(key.to())) > 0
    });
    (was_guarded && !is_guarded && enters && was_closed)
        .then(|| branch.cause(Wording::GivesUpSquare).about(&key.after, key.to()))
}

/// A rook reaches the rank on which the enemy pawns began.
pub fn seventh_rank(branch: Branch) -> Option<Cause> {
    let seventh = Bitboard::rank(branch.winner.rank(6));
    let ply = only_here(branch, |step| {
        let enters = seventh.contains(step.to()) && !seventh.contains(step.from());
        let has_prey = (pawns(&step.after, branch.loser()) & seventh).any();
        step.role() == Role::Rook && enters && has_prey && step.gain() == 0
    })?;
    let wording =
        if branch.kind == Kind::Allowed { Wording::SeventhRank } else { Wording::MissesSeventh };
    Some(branch.cause(wording).with("next", &branch.line[ply]).showing(ply + 1).up_to(25.0))
}

/// The key move puts a rook on a file with no pawns.
pub fn open_file(branch: Branch) -> Option<Cause> {
    let takes_file = |step: &Step| {
        let file = Bitboard::file(step.to().file());
        let is_open = (step.after.role(Role::Pawn) & file).is_empty();
        step.role() == Role::Rook && step.gain() == 0 && is_open && !file.contains(step.from())
    };
    only_here(branch, takes_file).filter(|&ply| ply == 0 && !is_ending(branch.start()))?;
    Some(branch.cause(Wording::TakesFile).with("file", file_name(branch.key().to())).up_to(16.0))
}
