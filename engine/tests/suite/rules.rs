use std::collections::HashSet;

use crosier::internal::chess::perft;
use crosier::{Color, Move, MoveError, Outcome, Position, Variant};
use fastrand::Rng;

use crate::support::{START, game, position, random_game};

#[test]
fn perft_gives_the_published_counts() {
    let counts = [
        (START, 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
    ];
    for (fen, depth, leaves) in counts {
        assert_eq!(perft(&position(fen), depth), leaves, "{fen}");
    }
}

#[test]
fn random_games_agree_with_cozy_chess_move_for_move() {
    let mut random = Rng::with_seed(1);
    for _ in 0..1500 {
        let number = if random.bool() { 518 } else { random.u16(..960) };
        let mut ours = Position::chess960(number);
        let mut theirs = cozy_chess::Board::chess960_startpos(number.into());
        for _ in 0..200 {
            let mut expected = HashSet::new();
            theirs.generate_moves(|moves| {
                expected.extend(moves.into_iter().map(|mv| mv.to_string()));
                false
            });
            let moves = ours.legal_moves();
            let names = moves.iter().map(|mv| mv.to_uci(Variant::Chess960));
            assert_eq!(names.collect::<HashSet<_>>(), expected, "{ours}");
            assert_eq!([moves.len(), ours.count_moves() as usize], [expected.len(); 2], "{ours}");
            assert_eq!(ours.in_check(), !theirs.checkers().is_empty(), "{ours}");
            let Some(mv) = random.choice(moves) else { break };
            ours.play(mv);
            theirs.play(mv.to_uci(Variant::Chess960).parse().unwrap());
        }
        assert_eq!(position(&format!("{theirs:#}")).key(), ours.key(), "{ours}");
    }
}

#[test]
fn any_sixteen_bits_are_legal_exactly_if_they_are_a_generated_move() {
    let mut random = Rng::with_seed(2);
    for plies in 0..200 {
        let position = random_game(&mut random, plies).position().clone();
        let mut moves = position.legal_moves();
        moves.sort_by_key(|mv| mv.bits());
        let accepted =
            (0..=u16::MAX).filter_map(Move::from_bits).filter(|&any| position.is_legal(any));
        assert!(accepted.eq(moves), "{position}");
    }
}

#[test]
fn positions_and_moves_read_back_as_they_were_written() {
    let mut random = Rng::with_seed(3);
    for plies in (0..300).cycle().take(1500) {
        let played = random_game(&mut random, plies).position().clone();
        assert_eq!(position(&played.to_string()), played);
        for mv in played.legal_moves() {
            assert_eq!(played.parse_move(&played.to_san(mv)), Ok(mv), "{played}");
            assert_eq!(played.parse_move(&mv.to_uci(Variant::Chess960)), Ok(mv), "{played}");
        }
    }
}

#[test]
fn san_names_as_much_of_the_origin_as_it_must() {
    let queens = position("8/8/1k6/8/4Q2Q/8/8/K6Q w");
    let san = |uci| queens.to_san(queens.parse_uci(uci).unwrap());
    assert_eq!(["h4e1", "e4e1", "h1e1", "e4e6"].map(san), ["Qh4e1", "Qee1", "Q1e1", "Qe6+"]);
    assert!(matches!(queens.parse_san("Qe1"), Err(MoveError::Ambiguous(_))));
}

#[test]
fn each_ending_is_named() {
    let mate = Some(Outcome::Checkmate { winner: Color::White });
    let endings = [
        (START, "e4 f6 d4 g5 Qh5", mate),
        ("7k/8/5K2/6Q1/8/8/8/8 w", "Qg6", Some(Outcome::Stalemate)),
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", None),
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Some(Outcome::Repetition)),
        // The first time round, the kings could still castle.
        ("4k2r/8/8/8/8/8/8/4K2R w Kk", "Rh2 Rh7 Rh1 Rh8 Rh2 Rh7 Rh1 Rh8", None),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Rb1", Some(Outcome::FiftyMoves)),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra8", mate),
        ("7k/8/8/8/8/8/8/KN6 w", "", Some(Outcome::InsufficientMaterial)),
        ("b6k/8/8/8/8/8/8/K2B4 b", "", Some(Outcome::InsufficientMaterial)),
        ("1b5k/8/8/8/8/8/8/K2B4 b", "", None),
        ("7k/8/8/8/8/8/8/KNN5 w", "", None),
    ];
    for (fen, moves, outcome) in endings {
        assert_eq!(game(fen, moves).outcome(), outcome, "{fen} {moves}");
    }
}
