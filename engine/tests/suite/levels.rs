use std::collections::HashSet;

use crate::support::{field, position, run};

const WEAK: [&str; 2] =
    ["setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 1600"];
const MIDDLEGAME: &str =
    "position fen r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 12";

/// The nodes, the score and the move of the last search.
fn last_search(commands: &[&[&str]]) -> [String; 3] {
    let answers = run(&commands.concat());
    let [.., info, best] = &answers[..] else { panic!("{answers:?}") };
    [field(info, "nodes"), field(info, "cp"), field(best, "bestmove")].map(str::to_owned)
}

#[test]
fn a_seeded_level_repeats_whatever_the_clock_the_threads_and_earlier_searches() {
    let seeded = ["setoption name Seed value 7", MIDDLEGAME];
    let first = last_search(&[&seeded, &WEAK, &["go movetime 600000"]]);
    let after_analysis = ["setoption name Threads value 2", "go depth 10"];
    assert_eq!(
        last_search(&[&seeded, &after_analysis, &WEAK, &["go wtime 9000000", "go wtime 900000"]]),
        first
    );
}

#[test]
fn a_level_leaves_no_trace_in_a_search_at_full_strength() {
    let full = ["setoption name UCI_LimitStrength value false", "go depth 9"];
    let undisturbed = last_search(&[&[MIDDLEGAME], &full]);
    assert_eq!(last_search(&[&[MIDDLEGAME], &WEAK, &["go depth 9"], &full]), undisturbed);
}

#[test]
fn with_no_seed_the_moves_differ() {
    let moves = (0..20).map(|_| last_search(&[&WEAK, &[MIDDLEGAME, "go depth 99"]])[2].clone());
    assert!(moves.collect::<HashSet<_>>().len() > 1);
}

#[test]
fn the_skill_levels_span_the_ratings_and_apply_to_a_bot() {
    for (skill, elo) in [(0, 400), (19, 3000)] {
        let start = ["setoption name Seed value 7", MIDDLEGAME];
        let by_skill = format!("setoption name Skill Level value {skill}");
        let by_elo = [WEAK[0], &format!("setoption name UCI_Elo value {elo}"), "go depth 99"];
        let search = last_search(&[&start, &[&by_skill, "go depth 99"]]);
        assert_eq!(search, last_search(&[&start, &by_elo]));
        let patient = "setoption name BotMoveTime value 600000";
        assert_eq!(run(&[start[0], start[1], &by_skill, patient, "get move"]), search[2..]);
    }
}

#[test]
fn a_level_gives_all_its_lines_and_the_same_move() {
    for seed in 1..=8 {
        let seeded = format!("setoption name Seed value {seed}");
        let start = [&seeded, "setoption name Skill Level value 0", MIDDLEGAME];
        let [.., chosen] = last_search(&[&start, &["go depth 99"]]);
        for (lines, expected) in [(3, 3), (256, position(&MIDDLEGAME[13..]).legal_moves().len())] {
            let wanted = format!("setoption name MultiPV value {lines}");
            let answers = run(&[&start[..], &[&wanted, "go depth 99"]].concat());
            let (best, infos) = answers.split_last().unwrap();
            let moves: HashSet<_> = infos.iter().map(|info| field(info, "pv")).collect();
            assert_eq!([infos.len(), moves.len()], [expected; 2]);
            assert_eq!([field(best, "bestmove"), field(&infos[0], "pv")], [&chosen; 2]);
            assert!(infos.iter().all(|info| field(info, "depth") == field(&infos[0], "depth")));
        }
    }
}

#[test]
fn a_level_keeps_to_the_moves_and_the_limits_that_it_is_given() {
    let [.., chosen] = last_search(&[&WEAK, &[MIDDLEGAME, "go depth 99 searchmoves g1h1 a1b1"]]);
    assert!(["g1h1", "a1b1"].contains(&chosen.as_str()));
    for limit in ["go nodes 1", "go movetime 0", "go wtime -5", "go depth 1"] {
        let [nodes, _, chosen] =
            last_search(&[&["setoption name Skill Level value 19", MIDDLEGAME, limit]]);
        assert!(nodes.parse::<u32>().unwrap() <= 4096 && chosen != "0000", "{limit}");
    }
}
