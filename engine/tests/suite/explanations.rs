//! The lines are given, so that no sentence depends on the search.

use crosier::Game;
use crosier::internal::review::explanation::{Finding, ReviewedError};
use crosier::internal::search::UciScore::{self, Centipawns, Mate};
use crosier::review::{Explanation, Kind, Param, Point, Reason};

use crate::support::{START, game};

const LOST: [UciScore; 2] = [Centipawns(0), Centipawns(-500)];
const LET_GO: [UciScore; 2] = [Centipawns(500), Centipawns(0)];
const WORSE: [UciScore; 2] = [Centipawns(0), Centipawns(-110)];

/// A line of `moves` from a FEN, without its first `skipped` plies.
fn finding(fen: &str, moves: &str, skipped: usize, score: UciScore) -> Finding {
    Finding { score, moves: game(fen, moves).moves().iter().skip(skipped).copied().collect() }
}

/// `played` is the error and its answer. The scores are the mover's, in `best` and in `played`. Each
/// line has the only good defence.
fn error(before: &Game, played: &str, best: &str, [had, has]: [UciScore; 2]) -> ReviewedError {
    let fen = &before.position().to_string();
    let first = game(fen, played).moves()[0];
    let (better, reply) = (finding(fen, best, 0, had), finding(fen, played, 1, -has));
    let mut error = ReviewedError::new(before, first, &better, &reply);
    let defences = [finding(fen, played, 2, has), finding(fen, best, 1, -had)];
    error.evidence.defences = defences.map(|defence| Some(vec![defence]));
    error
}

fn explained(before: &Game, played: &str, best: &str, scores: [UciScore; 2]) -> Explanation {
    error(before, played, best, scores).explain()
}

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
    assert_eq!(trade.point, Point::Score);
    let doomed = game("r3k3/8/8/8/8/P7/8/4K3 w", "");
    assert_eq!(explained(&doomed, "Kf1 Rxa3 Ke2", "Ke2 Rxa3 Kd2", LOST).point, Point::Score);
}

#[test]
fn stalemate_and_a_draw_that_was_not_claimed_are_said() {
    let stalemate =
        explained(&game("8/8/8/8/8/1k6/7q/K7 b", ""), "Qc2", "Qb2#", [Mate(1), LOST[0]]);
    assert_eq!(stalemate.text, "Qc2 gives stalemate; Qb2# was better, with mate in 1.");
    let unclaimed = explained(&game("r3k3/8/8/8/8/8/8/4K3 w - - 100 90", ""), "Ke2 Ke7", "", LOST);
    assert_eq!(unclaimed.text, "Ke2 plays on, where a draw could be claimed.");
}

#[test]
fn material_is_claimed_only_if_every_good_defence_loses_it() {
    let fen = "3k4/8/8/8/1b6/8/P6P/5RK1 b";
    let mut error = error(&game(fen, ""), "Kd7 Rd1+ Bd2 Rxd2+ Ke7", "Ke7 h3", LOST);
    assert_eq!(error.explain().point, Point::Material(3));
    for (score, point) in [(-520, Point::Score), (-900, Point::Material(3))] {
        let escape = finding(fen, "Kd7 Rd1+ Kc7 h3 Bd6 h4 Be7", 2, Centipawns(score));
        error.evidence.defences[0].as_mut().unwrap().splice(1.., [escape]);
        assert_eq!(error.explain().point, point, "{score}");
    }
}

#[test]
fn a_gambit_is_no_loss() {
    let scores = [Centipawns(-35), Centipawns(-120)];
    let found = explained(&game(START, "d4 d5 c4"), "h5 Nc3 e6", "dxc4 Nf3 Nf6 Nc3 a6", scores);
    assert_eq!(found.point, Point::Score);
}

#[test]
fn a_threat_is_named_if_a_free_move_would_carry_it_out() {
    let mut error =
        error(&game("6k1/8/8/8/1n6/8/7P/R3K3 w", ""), "h3 Nc2+ Kd2 Nxa1 Kd3", "Kd2", LOST);
    assert_eq!(error.explain().reason, Reason::Material);
    let free = finding("6k1/8/8/8/1n6/8/7P/R3K3 b", "Nc2+ Kd2 Nxa1 Kd3", 0, Centipawns(500));
    error.evidence.threats = vec![free];
    let found = error.explain();
    assert_eq!((found.reason, found.point), (Reason::Threat, Point::Material(5)));
    assert!(found.text.starts_with("Black threatened Nc2+, which forks"), "{}", found.text);
}

#[test]
fn a_repetition_and_a_perpetual_check_are_named() {
    let shuffled = game("6k1/8/8/8/8/8/R7/6K1 b", "Kh8 Ra3 Kg8 Ra2 Kh8 Ra3 Kg8");
    let found = explained(&shuffled, "Ra2 Kh8", "Ra7", LET_GO);
    assert!(found.text.starts_with("Ra2 repeats the position a third time"), "{}", found.text);
    let shuffled = game("6k1/8/8/8/8/8/R7/6K1 w", "Ra3 Kh8 Ra2 Kg8 Ra3 Kh8");
    let found = explained(&shuffled, "Ra2 Kg8", "Ra7", LET_GO);
    assert_eq!(found.text, "Ra2 allows a draw by repetition, with Kg8.");
    let open = game("4q1k1/R4ppp/8/8/8/8/Q5PP/7K w", "");
    let found = explained(&open, "g3 Qe4+ Kg1 Qe1+ Kg2 Qe4+", "Ra8", LET_GO);
    assert_eq!(found.text, "g3 allows a draw by perpetual check, starting with Qe4+.");
}

#[test]
fn each_positional_reason_states_a_fact_of_one_line() {
    use Reason::*;
    let (rooks, ending) =
        ("r3qrk1/ppp2ppp/8/8/8/8/PPP2PPP/R1Q2RK1 w", "6k1/5ppp/8/8/8/8/5PPP/6K1 w");
    let (knight, runner) = ("r5k1/pp3ppp/3p4/4p3/4P3/2N5/PPP2PPP/R5K1 w", "8/8/6k1/P7/8/8/8/4K3 w");
    let trade = "4k3/3r4/8/8/8/8/3R1P2/4K3 w";
    for (fen, moves, played, best, reason, fact) in [
        (START, "e4 e5 d4", "f6 Qh5+ g6", "exd4 Qxd4", KingSafety, "which invites Qh5+"),
        (START, "e4 e5", "Ke2 Nc6", "Nc3 Nc6", Castling, "Ke2 gives up the right to castle"),
        (START, "Nf3 d5", "Rg1 Nf6", "d4 Nf6", Castling, "gives up castling on the kingside"),
        (START, "Nc3 e6", "Ne4 d5 Nc3", "d4 d5", PassivePiece, "drives the knight back from e4"),
        (START, "d4 d5 Nf3 Nf6", "e3 Bf5", "Bf4 e6", PassivePiece, "shuts in the bishop on c1"),
        (START, "e4 e5", "a3 Nc6", "Nc3 Nc6", Development, "the knight on b1 is still at home"),
        (START, "e4 e6 d4 d5 e5", "a6 Nf3", "c5 c3", PawnBreak, "c5, which strikes at d4"),
        (runner, "", "Ke2 Kf6", "a6 Kf6 a7 Ke7", PassedPawn, "on a5 runs to a7"),
        (START, "Nf3 d5 d4 Bg4", "a3 Bxf3 gxf3 e6", "Nbd2 e6", Structure, "pawns on the f-file"),
        (trade, "", "Rxd7 Kxd7", "Re2+ Kf7", BadTrade, "the pawn ending is difficult"),
        (rooks, "", "h3 a6", "Rd1 a6", OpenFile, "takes the open d-file"),
        (knight, "", "h3 h6", "Nd5 Rb8", Outpost, "settles on d5"),
        (ending, "", "h3 h6", "Kf1 h6 Ke2 h5 Ke3 g6", KingActivity, "the king heads for d4"),
    ] {
        let found = explained(&game(fen, moves), played, best, WORSE);
        assert!(found.reason == reason && found.text.contains(fact), "{}", found.text);
    }
}

#[test]
fn a_capture_is_named_without_a_claim_where_the_pawn_can_be_won_back() {
    let scores = [Centipawns(30), Centipawns(-80)];
    let before = game(START, "e4 d5");
    let found = explained(&before, "Nf3 dxe4 Ng5 e5 Nxe4 f5", "exd5 Qxd5 Nc3", scores);
    assert_eq!(found.text, "Nf3 lets Black take the pawn on e4 with dxe4; exd5 was better.");
    assert_eq!(found.point, Point::Score);
}

#[test]
fn a_piece_that_falls_is_named_though_a_defence_limits_the_loss() {
    let fen = "6k1/5ppp/8/8/1n6/8/5PPP/R2K4 w";
    let mut error = error(&game(fen, ""), "Ke1 Nc2+ Kd2 Nxa1 Kc1 Nb3+ Kc2 Nd4+", "Kd2 h6", LOST);
    let escape = finding(fen, "Ke1 Nc2+ Kd1 Nxa1 Kc1 h6 Kb1 h5 Kxa1 g6", 2, Centipawns(-500));
    error.evidence.defences[0].as_mut().unwrap().push(escape);
    let found = error.explain();
    let text =
        "Ke1 allows Nc2+, which forks the king and the rook, with Nxa1 to come; Kd2 was better.";
    assert_eq!((found.point, &found.text[..]), (Point::Score, text));
}

#[test]
fn a_piece_that_the_error_takes_too_is_not_passed_up() {
    let before = game("1r1qR1k1/5p2/5n2/8/5Q2/8/5PPP/6K1 b", "");
    let mut error = error(&before, "Qxe8 Qg5+ Kh7 Qxf6 Qg8 h3", "Nxe8 h3 Ra8", LOST);
    error.evidence.defences[0] = Some(vec![Finding { score: LOST[1], moves: Vec::new() }]);
    let found = error.explain();
    assert!(found.text.starts_with("Qxe8 allows Qg5+"), "{}", found.text);
}

#[test]
fn a_move_in_between_is_named_for_either_side() {
    let before = game("r3k3/1p3ppp/2n5/1B6/8/8/5PPP/3R2K1 w", "");
    let found = explained(&before, "Bxc6+ bxc6 Re1+ Kd7", "Re1+ Kd7 Bxc6+ bxc6", WORSE);
    assert_eq!(found.text, "Bxc6+ comes too soon: Re1+ should be played first.");
    let before = game("3qk3/1p3ppp/2n5/8/3N4/8/1P3PPP/3QK3 w", "");
    let found = explained(&before, "Nxc6 Qe7+ Kf1 bxc6 h3", "Nf3 h6", WORSE);
    assert!(found.text.starts_with("Nxc6 allows the in-between move Qe7+"), "{}", found.text);
}

#[test]
fn a_square_that_is_no_longer_guarded_is_named() {
    let before = game("3r2k1/5ppp/8/8/8/5N2/5PPP/R5K1 w", "");
    let found = explained(&before, "Nh4 Rd2 h3 h6", "h3 h6", WORSE);
    let text = "Nh4 stops guarding d2, and the rook gets there with Rd2; h3 was better.";
    assert_eq!(found.text, text);
}

#[test]
fn a_small_fact_is_not_given_for_a_large_loss() {
    let found = explained(&game(START, "e4 e5"), "a3 Nc6 Nc3 Nf6", "Nc3 Nc6", LOST);
    let text = "a3 turns a level position into a lost one: Black goes on with Nc6 and Nf6; Nc3 was better.";
    assert_eq!((found.reason, &found.text[..]), (Reason::None, text));
}

#[test]
fn the_params_hold_what_the_sentence_says_and_no_more() {
    let found = explained(&game("3r2k1/8/8/8/8/8/8/R5K1 w", ""), "Rd1 Rxd1+ Kf2", "Kf2", LOST);
    let expected = [
        ("wording", "hangs"),
        ("move", "Rd1"),
        ("piece", "rook"),
        ("square", "d1"),
        ("line", "Rxd1+"),
    ];
    assert_eq!(found.params, expected.map(|(name, value)| (name, Param::Text(value.into()))));
}

#[test]
fn a_capture_elsewhere_doubles_no_pawns_that_matter() {
    let before = game("6k1/2p5/8/1n6/3p4/2N5/8/5BK1 w", "");
    let found = explained(&before, "Ne2 c5", "Bxb5 dxc3 Kf2", WORSE);
    assert_ne!(found.reason, Reason::Structure, "{}", found.text);
}

#[test]
fn the_sentence_names_the_point_and_no_lesser_fact() {
    for (fen, played, best, [had, has], text) in [
        (
            "r1bqk1nr/p1pp1pbp/2p3p1/8/4P3/3B4/PPP2PPP/RNBQ1RK1 b kq",
            "d5 exd5 cxd5 Bb5+ Kf8",
            "d6 Nc3 Nf6 Bg5 h6",
            [-23, -103],
            "d5 allows exd5 cxd5 Bb5+, after which Black loses the right to castle; d6 was better.",
        ),
        (
            "r3k1nr/1p3p2/p4bqp/2pQn3/4N1p1/8/PPP2PPP/R1B2RK1 w kq",
            "Qxb7 Rd8 Be3 Kf8",
            "Nxf6+ Qxf6 Re1 Ne7",
            [154, -100],
            "Qxb7 misses Nxf6+ Qxf6 Re1, which pins the knight on e5 to the king.",
        ),
        (
            "rnbqkbnr/pp2ppp1/3P3p/2pP4/8/2N2N2/PPP2PPP/R1BQKB1R b",
            "Qxd6 Nb5 Qb6 Bf4 Na6",
            "exd6 Bb5+ Nd7 Be2 Ngf6",
            [-104, -307],
            "Qxd6 allows Nb5, which attacks the queen on d6; exd6 was better.",
        ),
        (
            "r7/P1k5/1pPp4/1K1P2pp/3p1b2/3B1P2/5P1p/R7 w",
            "Bf5 d3 Ka6 d2 Bg6 Be5",
            "Ka6 h4 Rb1 h3",
            [97, -194],
            "Bf5 allows d3, after which the passed pawn on d4 runs to d2; Ka6 was better.",
        ),
        (
            "6k1/2pq1p1p/3p2p1/1Q1Pr3/2Pp1bP1/1P1B1P1P/P1K2P2/3R4 b",
            "Qe8 Qxe8+ Rxe8 a4 Bg5",
            "Qe7 b4 c5 Qb8+ Kg7",
            [24, -382],
            "Qe8 leads to a trade of queens, which suits White; Qe7 was better.",
        ),
    ] {
        let scores = [had, has].map(Centipawns);
        assert_eq!(explained(&game(fen, ""), played, best, scores).text, text);
    }
}

#[test]
fn the_best_move_gets_no_credit_for_a_threat_that_the_error_makes_too() {
    let before = game("2k1rr2/p7/2p1B2Q/8/1q1P1P2/2p3PP/P7/2KRB1R1 b", "");
    let scores = [-366, -495].map(Centipawns);
    let text = explained(&before, "Kc7 Kc2 Qa4+ Bb3", "Kb8 Bb3 Qa3+ Kc2", scores).text;
    assert!(!text.contains("Qb2#"), "{text}");
}

#[test]
fn a_piece_that_falls_to_the_best_move_too_is_not_blamed_on_the_error() {
    let before = game("8/1pN2p1p/1P2r1pP/pk1pPp2/2p2P2/2P3P1/2P2K2/4R3 b", "");
    let scores = [-431, -592].map(Centipawns);
    let text = explained(&before, "Kc6 Nxe6 fxe6 Rb1 a4", "Kxb6 Nxe6 fxe6 g4 Ka6", scores).text;
    assert!(!text.contains("rook"), "{text}");
}
