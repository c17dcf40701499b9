//! Wording an explanation as one sentence.

use std::cmp::Ordering;

use super::{A_PIECE, KeyLine, Kind, Point, ReviewedError};
use crate::chess::{Outcome, Piece, Position, Role, Square};
use crate::review::motifs::{Motif, Step, Theme, is_defended, piece_value};
use crate::search::UciScore;

/// A longer line is named by its first move.
const SPELT_OUT_PLIES: usize = 5;
const STANDINGS: [&str; 5] = ["a lost", "a difficult", "a level", "a favourable", "a winning"];
/// The centipawns that divide the `STANDINGS`.
const STANDING_LIMITS: [i32; 4] = [-250, -60, 60, 250];

pub fn sentence(error: &ReviewedError, key_line: &KeyLine, motifs: &[Motif]) -> String {
    let played = &error.played[0];
    let claim = match key_line.point {
        Point::Mate(moves) => mate(key_line, moves, motifs),
        Point::Material(won) => material(key_line, motifs.first(), error) + &aftermath(error, won),
        Point::Score => decline(error),
    };
    let preamble = match (error.outcome, played.victim(), key_line.kind, key_line.point) {
        (Some(Outcome::Stalemate), ..) => "gives stalemate and ".into(),
        (Some(Outcome::Repetition), ..) => "repeats the position a third time and ".into(),
        (_, Some(role), Kind::Allowed, Point::Material(_)) => {
            format!("takes a {} but ", name(role))
        }
        _ => String::new(),
    };
    format!("{} {preamble}{claim}.", to_san(&error.played[..1]))
}

fn verb(key_line: &KeyLine) -> &'static str {
    if key_line.kind == Kind::Allowed { "allows" } else { "misses" }
}

fn mate(key_line: &KeyLine, moves: usize, motifs: &[Motif]) -> String {
    let pattern = motifs.iter().find_map(|motif| match motif.theme {
        Theme::BackRankMate => Some("a back-rank "),
        Theme::SmotheredMate => Some("a smothered "),
        _ => None,
    });
    let start = if moves == 1 { ":" } else { ", starting with" };
    let (verb, first) = (verb(key_line), to_san(&key_line.line[..1]));
    format!("{verb} {}mate in {moves}{start} {first}", pattern.unwrap_or(""))
}

fn material(key_line: &KeyLine, motif: Option<&Motif>, error: &ReviewedError) -> String {
    let (verb, line) = (verb(key_line), key_line.line);
    if let Some(words) = plain_capture(key_line, error) {
        return words;
    }
    let (won, given) = traded_pieces(line);
    let cost = if given.is_empty() { String::new() } else { format!(" for {}", pieces(given)) };
    match motif.filter(|motif| motif.ply < SPELT_OUT_PLIES) {
        Some(motif) => {
            let step = &line[motif.ply];
            let is_named = matches!(motif.theme, Theme::TrappedPiece)
                && matches!(won[..], [role] if name(role) == role_on(&step.after, motif.squares[0]));
            let prize = if is_named { "it".into() } else { pieces(won) };
            let (moves, motif_phrase) = (to_san(&line[..=motif.ply]), motif_phrase(motif, step));
            format!("{verb} {moves}, which {motif_phrase}, winning {prize}{cost}")
        }
        None if line.len() <= SPELT_OUT_PLIES => {
            format!("{verb} {}, which wins {}{cost}", to_san(line), pieces(won))
        }
        None => {
            let (first, moves) = (to_san(&line[..1]), line.len().div_ceil(2));
            format!("{verb} {first}, which wins {}{cost} in {moves} moves", pieces(won))
        }
    }
}

/// A line that is one capture needs no motif, if it takes back or takes what is undefended.
fn plain_capture(key_line: &KeyLine, error: &ReviewedError) -> Option<String> {
    let [capture] = key_line.line else { return None };
    let role = name(capture.victim().filter(|_| capture.mv.promotion().is_none())?);
    let (san, square) = (to_san(key_line.line), capture.mv.victim_square());
    let is_recapture =
        error.lead_in.as_ref().is_some_and(|last| last.to() == square && last.gain() > 0);
    Some(match key_line.kind {
        Kind::Missed if is_recapture => {
            format!("misses {san}, which takes back the {role} on {square}")
        }
        _ if is_defended(&capture.before, square) => return None,
        Kind::Missed => format!("misses {san}, which wins the undefended {role} on {square}"),
        Kind::Allowed if error.played[0].to() == square => {
            format!("hangs the {role} on {square}: {san} wins it")
        }
        Kind::Allowed => format!("leaves the {role} on {square} undefended: {san} wins it"),
    })
}

/// What the move that begins a motif does.
fn motif_phrase(motif: &Motif, step: &Step) -> String {
    let taken = |square| role_on(&step.before, square);
    let on = |index: usize| role_on(&step.after, motif.squares[index]);
    match motif.theme {
        Theme::HangingPiece => format!("takes the undefended {}", taken(step.to())),
        Theme::DoubleCheck => "gives double check".into(),
        Theme::Fork => {
            let targets = motif.squares[1..].iter().filter_map(|&at| step.after.piece_on(at));
            let named = |same: &[Role]| match same {
                [role] => format!("the {}", name(*role)),
                _ => counted(same),
            };
            format!("forks {}", listed(targets.map(Piece::role).collect(), named))
        }
        Theme::Skewer => format!("skewers the {} and the {}", on(1), on(2)),
        Theme::DiscoveredAttack if on(2) == name(Role::King) => "gives a discovered check".into(),
        Theme::DiscoveredAttack => format!("uncovers an attack on the {}", on(2)),
        Theme::TrappedPiece => format!("leaves the {} trapped", on(0)),
        Theme::CapturingDefender => format!("removes the defender of {}", motif.squares[1]),
        Theme::Deflection => format!("draws the {} away from {}", on(0), motif.squares[1]),
        Theme::Pin => format!("exploits the pinned {} on {}", on(1), motif.squares[1]),
        Theme::Promotion => "promotes".into(),
        Theme::BackRankMate | Theme::SmotheredMate => "mates".into(),
    }
}

/// The pieces that are won, and those given for them. Even trades are left out, and a promotion
/// trades a pawn for a piece.
fn traded_pieces(line: &[Step]) -> (Vec<Role>, Vec<Role>) {
    let mut hauls: [Vec<Role>; 2] = Default::default();
    for (ply, step) in line.iter().enumerate() {
        hauls[ply % 2].extend(step.victim().into_iter().chain(step.mv.promotion()));
        hauls[1 - ply % 2].extend(step.mv.promotion().map(|_| Role::Pawn));
    }
    let [mut won, mut given] = hauls;
    let even_trades: [fn(Role, Role) -> bool; 2] =
        [|a, b| a == b, |a, b| piece_value(a) == piece_value(b)];
    for is_even in even_trades {
        given.retain(|&lost| {
            let traded = won.iter().position(|&taken| is_even(taken, lost));
            traded.map(|index| won.remove(index)).is_none()
        });
    }
    (won, given)
}

fn pieces(roles: Vec<Role>) -> String {
    listed(roles, counted)
}

/// Counts pieces of one role, as in "two rooks".
fn counted(same: &[Role]) -> String {
    match (same.len(), name(same[0])) {
        (1, name) => format!("a {name}"),
        (2, name) => format!("two {name}s"),
        (3, name) => format!("three {name}s"),
        (count, name) => format!("{count} {name}s"),
    }
}

/// Lists pieces with the most valuable first, and those of one role worded together.
fn listed(mut roles: Vec<Role>, word: impl Fn(&[Role]) -> String) -> String {
    let mut items = Vec::new();
    for role in Role::ALL.into_iter().rev() {
        let same: Vec<_> = roles.extract_if(.., |other| *other == role).collect();
        items.extend((!same.is_empty()).then(|| word(&same)));
    }
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A loss of a pawn or two does not explain a large drop in the score, so the drop is named too.
fn aftermath(error: &ReviewedError, won: i32) -> String {
    let (before, after) = (standing(error.best_score), standing(error.played_score));
    match won < A_PIECE && before > after + 1 {
        true => format!("; {} position becomes {} one", STANDINGS[before], STANDINGS[after]),
        false => String::new(),
    }
}

/// Describes the drop in the score, where no tactic explains it.
fn decline(error: &ReviewedError) -> String {
    let Some(best) = error.best.get(..1) else {
        return "plays on, where a draw could be claimed".into();
    };
    let (before, after) = (standing(error.best_score), standing(error.played_score));
    let change = match before.cmp(&(STANDINGS.len() / 2)) {
        _ if before > after => {
            format!("turns {} position into {} one", STANDINGS[before], STANDINGS[after])
        }
        Ordering::Greater => "gives up part of the advantage".into(),
        Ordering::Equal => "gives some ground".into(),
        Ordering::Less => format!("makes {} position worse", STANDINGS[before]),
    };
    format!("{change}; {} was better", to_san(best))
}

fn standing(score: UciScore) -> usize {
    let centipawns = match score {
        UciScore::Centipawns(centipawns) => centipawns,
        UciScore::Mate(moves) => moves.signum() * i32::MAX,
    };
    STANDING_LIMITS.partition_point(|&limit| limit < centipawns)
}

fn to_san(line: &[Step]) -> String {
    line.iter().map(|step| step.before.to_san(step.mv)).collect::<Vec<_>>().join(" ")
}

fn role_on(position: &Position, square: Square) -> &'static str {
    position.piece_on(square).map_or("piece", |piece| name(piece.role()))
}

fn name(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role.index()]
}
