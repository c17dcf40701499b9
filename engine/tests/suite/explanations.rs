//! The lines are given, so that no sentence depends on the search.

use crosier::Game;
use crosier::internal::review::explanation::{Explanation, Finding, Kind, Point, explain};
use crosier::internal::search::UciScore::{self, Centipawns, Mate};

use crate::support::game;

/// `played` is the error and its answer. The scores are those of `best` and of `played`.
fn explained(before: &Game, played: &str, best: &str, [had, has]: [UciScore; 2]) -> Explanation {
    let line = |moves| game(&before.position().to_string(), moves).moves().to_vec();
    let played = line(played);
    let answer = Finding { score: has, moves: played[1..].to_vec() };
    explain(before, played[0], &Finding { score: had, moves: line(best) }, &answer)
}

const LOST: [UciScore; 2] = [Centipawns(0), Centipawns(-500)];
const LET_GO: [UciScore; 2] = [Centipawns(500), Centipawns(0)];

#[test]
fn a_loss_of_material_is_named_with_its_motif() {
    for (fen, played, best, text) in [
        (
            "3r2k1/8/8/8/8/8/8/R5K1 w",
            "Rd1 Rxd1+ Kf2",
            "Kf2",
            "Rd1 hangs the rook on d1: Rxd1+ wins it.",
        ),
        (
            "6k1/8/8/8/1b6/2N5/3K4/8 w",
            "Ke2 Bxc3 Kd3",
            "Kc2",
            "Ke2 leaves the knight on c3 undefended: Bxc3 wins it.",
        ),
        (
            "6k1/8/8/8/1n6/8/8/R2K4 w",
            "Ke1 Nc2+ Kd2 Nxa1 Kd3 Nb3+",
            "Kd2",
            "Ke1 allows Nc2+, which forks the king and the rook, winning a rook.",
        ),
        (
            "6k1/8/2p5/3p4/8/8/8/3R2K1 w",
            "Rxd5 cxd5 Kf2",
            "Kf2",
            "Rxd5 takes a pawn but hangs the rook on d5: cxd5 wins it.",
        ),
    ] {
        let found = explained(&game(fen, ""), played, best, LOST);
        assert_eq!((found.kind, &found.text[..]), (Kind::Allowed, text));
    }
}

#[test]
fn a_fork_has_an_arrow_to_each_target_and_its_line_ends_with_the_prize() {
    let before = game("r3k3/8/8/1N6/8/8/8/4K3 w", "");
    let found = explained(&before, "Ke2 Kd7", "Nc7+ Kd7 Nxa8 Kd6 Nb6", LET_GO);
    assert_eq!((found.kind, found.point, found.line.len()), (Kind::Missed, Point::Material(5), 3));
    let arrows: Vec<_> = found.arrows.iter().map(|(from, to)| format!("{from}{to}")).collect();
    assert_eq!(arrows, ["b5c7", "c7a8", "c7e8"]);
}

#[test]
fn a_recapture_is_no_gift() {
    let before = game("4k3/8/5n2/3N4/8/8/8/3RK3 b", "Nxd5");
    let found = explained(&before, "Ke2 Nc3+", "Rxd5 Ke7", LET_GO);
    assert_eq!(found.text, "Ke2 misses Rxd5, which takes back the knight on d5.");
    assert_eq!(found.motifs, []);
}

#[test]
fn a_recapture_with_the_wrong_piece_is_explained_by_what_it_allows() {
    let before = game("6k1/8/2n5/8/3N2b1/4P3/4B3/3Q2K1 b", "Nxd4");
    let found = explained(&before, "Qxd4 Bxe2 Qd5+ Kg7", "exd4 Bxe2 Qxe2", LOST);
    assert_eq!(
        found.text,
        "Qxd4 takes a knight but leaves the bishop on e2 undefended: Bxe2 wins it."
    );
}

#[test]
fn a_mate_is_claimed_only_if_the_line_shows_it() {
    let before = game("2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "");
    let scores = [Mate(2), Centipawns(500)];
    let found = explained(&before, "h3 h6", "Re8+ Rxe8 Rxe8#", scores);
    assert_eq!(found.text, "h3 misses a back-rank mate in 2, starting with Re8+.");
    assert_eq!(explained(&before, "h3 h6", "Re8+", scores).point, Point::Score);
}

#[test]
fn an_even_trade_and_a_loss_in_both_lines_explain_nothing() {
    let trade = explained(&game("3rk3/8/8/8/8/8/8/R3K3 w", ""), "Rd1 Rxd1+ Kxd1", "Ke2", LOST);
    assert_eq!(trade.text, "Rd1 turns a level position into a lost one; Ke2 was better.");
    let doomed = game("r3k3/8/8/8/8/P7/8/4K3 w", "");
    assert_eq!(explained(&doomed, "Kf1 Rxa3 Ke2", "Ke2 Rxa3 Kd2", LOST).point, Point::Score);
}

#[test]
fn stalemate_and_a_draw_that_was_not_claimed_are_said() {
    let stalemate =
        explained(&game("8/8/8/8/8/1k6/7q/K7 b", ""), "Qc2", "Qb2#", [Mate(1), LOST[0]]);
    assert_eq!(stalemate.text, "Qc2 gives stalemate and misses mate in 1: Qb2#.");
    let unclaimed = explained(&game("r3k3/8/8/8/8/8/8/4K3 w - - 100 90", ""), "Ke2 Ke7", "", LOST);
    assert_eq!(unclaimed.text, "Ke2 plays on, where a draw could be claimed.");
}
