use crosier::internal::review::accuracy::{Lead, Swing};
use crosier::pgn::{self, Record};
use crosier::review::{
    Accuracy, Judgement, Merit, Param, Progress, Ratings, Review, Theme, motifs,
};
use crosier::{Color, Engine, Limits};

use crate::support::{START, game};

/// The centipawns at which Lichess's published curve has this Win%.
fn lead_with(win_percent: f64) -> Lead {
    Lead(-(100.0 / win_percent - 1.0).ln() / 0.003_682_08)
}

fn swing(before: Lead, after: Lead) -> Swing {
    Swing { before, after, is_best: false }
}

#[test]
fn classes_begin_at_5_10_and_15_points() {
    use Judgement::{Blunder, Good, Inaccuracy, Mistake};
    let losses = [
        (4.99, Good),
        (5.01, Inaccuracy),
        (9.99, Inaccuracy),
        (10.01, Mistake),
        (14.99, Mistake),
        (15.01, Blunder),
    ];
    for start in [20.0, 50.0, 95.0] {
        for (loss, class) in losses {
            assert_eq!(
                swing(lead_with(start), lead_with(start - loss)).judgement(),
                class,
                "{start} {loss}"
            );
        }
    }
}

#[test]
fn a_missed_or_allowed_mate_is_milder_past_7_pawns_and_past_10() {
    use Judgement::{Blunder, Inaccuracy, Mistake};
    for (lead, class) in
        [(700.0, Blunder), (701.0, Mistake), (999.0, Mistake), (1000.0, Inaccuracy)]
    {
        assert_eq!(swing(Lead::MATE, Lead(lead)).judgement(), class);
        assert_eq!(swing(Lead(-lead), -Lead::MATE).judgement(), class);
    }
}

#[test]
fn the_scores_of_a_game_at_lichess_give_its_classes_and_accuracy_there() {
    let text = include_str!("../../../tests/fixtures/lichess-analysis.json");
    let case: serde_json::Value = serde_json::from_str(text).unwrap();
    // Lichess gives the start 15 centipawns.
    let scores = case["centipawns"].as_array().unwrap().iter().map(|score| score.as_f64().unwrap());
    let whites: Vec<_> = [15.0].into_iter().chain(scores).collect();
    let movers = whites.windows(2).zip([1.0, -1.0].into_iter().cycle());
    let swings: Vec<_> =
        movers.map(|(pair, sign)| swing(Lead(sign * pair[0]), Lead(sign * pair[1]))).collect();
    for (ply, swing) in swings.iter().enumerate() {
        let theirs = case["errors"][ply.to_string()].as_str().unwrap_or("Good");
        assert_eq!(format!("{:?}", swing.judgement()), theirs, "ply {ply}");
    }
    let Accuracy { white, black } = Accuracy::of(&swings, Color::White);
    let theirs = ["white", "black"].map(|side| case["accuracy"][side].as_f64());
    assert_eq!([white, black].map(|ours| ours.map(f64::round)), theirs);
}

fn review(record: &Record) -> Review {
    Engine::new().review(&record.to_game(), &Limits::new(), |_| {}).unwrap()
}

#[test]
fn a_review_is_written_into_its_game_once() {
    let mut record = pgn::games("1. f3 e5 2. g4 { Oh } Qh4# 0-1").next().unwrap().read().unwrap();
    let review = review(&record);
    review.annotate(&mut record, false);
    let once = record.to_string();
    assert!(once.replace('\n', " ").contains("g4 $4 { [%eval #-1] Oh Crosier: blunder."), "{once}");
    review.annotate(&mut record, false);
    assert_eq!(record.to_string(), once);
}

#[test]
fn each_move_is_told_before_the_review_ends() {
    let mut told = [false; 4];
    let note = |progress: Progress| {
        if let Progress::Move(index, _) = progress {
            told[index] = true;
        }
    };
    Engine::new().review(&game(START, "f3 e5 g4 Qh4#"), &Limits::new().depth(2), note).unwrap();
    assert_eq!(told, [true; 4]);
}

#[test]
fn motifs_need_no_engine() {
    let game = game("r3k3/7p/8/3N4/8/8/7P/4K3 w", "");
    let mut played = game.clone();
    let line = ["Nc7+", "Kd7", "Nxa8"].map(|san| played.play_text(san).unwrap());
    assert_eq!(motifs(&game, &line)[0].theme, Theme::Fork);
}

fn review_of(fen: &str, moves: &str) -> Review {
    Engine::new().review(&game(fen, moves), &Limits::new(), |_| {}).unwrap()
}

#[test]
fn theory_is_book_unless_it_really_loses() {
    let gambit = review_of(START, "e4 e5 f4 exf4 Bc4");
    let is_book = |merit, judgement: Judgement| merit == Some(Merit::Book) && !judgement.is_error();
    assert!(gambit.moves.iter().all(|judged| is_book(judged.merit, judged.judgement)));
    let fool = &review_of(START, "f3 e5 g4").moves[2];
    assert_eq!((fool.judgement, fool.merit), (Judgement::Blunder, None));
}

#[test]
fn a_slower_mate_is_good_though_a_short_search_misses_it() {
    let slower = &review_of("1k6/ppp5/8/8/8/8/PPP3Q1/1K5R w", "Qg7").moves[0];
    assert_eq!(slower.judgement, Judgement::Good);
}

#[test]
fn a_sacrifice_that_few_find_is_brilliant_and_a_key_moment() {
    // Réti against Tartakower, Vienna 1910.
    let moves = "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4 Qd8+ Kxd8 Bg5+ Kc7 Bd8#";
    let limits = Limits::new().ratings(Ratings::new(800, 800));
    let review = Engine::new().review(&game(START, moves), &limits, |_| {}).unwrap();
    assert_eq!(review.moves[16].merit, Some(Merit::Brilliant));
    assert!((3..=5).contains(&review.key_moments.len()) && review.key_moments.is_sorted());
    assert!(review.key_moments.contains(&15) && review.key_moments.contains(&16));
    assert!(review.summary.ends_with("White mated on move 11."), "{}", review.summary);
    let (wording, side) = (Param::Text("endedInMate".into()), Param::Text("white".into()));
    let ending = vec![("wording", wording), ("side", side), ("number", Param::Number(11))];
    assert_eq!(review.summary_params.last(), Some(&ending));
}

#[test]
fn a_player_with_no_rating_gets_the_opponents() {
    let ratings = |text| Ratings::from_tags(&pgn::games(text).next().unwrap().read().unwrap().tags);
    assert_eq!(ratings("[WhiteElo \"?\"] [BlackElo \"1234\"] *"), Ratings::new(1234, 1234));
    assert_eq!(ratings("[WhiteElo \"9000\"] [BlackElo \"100\"] *"), Ratings::new(3000, 400));
    assert_eq!(ratings("1. e4 *"), Ratings::new(1500, 1500));
}
