use std::fs;
use std::time::Duration;

use crosier::Position;
use crosier::pgn::{Fault, MAX_NESTING, PgnError, Ply, Record, games};
use fastrand::Rng;

use crate::support::{case_json, case_path, mutated, random_game};

fn read(text: &str) -> Result<Vec<Record>, PgnError> {
    games(text).map(|game| game.read()).collect()
}

fn case_text(name: &str) -> String {
    String::from_utf8_lossy(&fs::read(case_path("pgn").join(name)).unwrap()).into_owned()
}

fn final_fen(record: &Record) -> String {
    let mut position = record.start.clone();
    record.moves.iter().for_each(|ply| ply.play(&mut position));
    position.to_string()
}

#[test]
fn saved_and_pasted_games_reach_their_final_positions() {
    for (name, case) in case_json("pgn/expected.json").as_object().unwrap() {
        let records = read(&case_text(name));
        let Some(expected) = case["games"].as_array() else {
            assert_eq!(records.unwrap_err().ply, case["error"]["ply"], "{name}");
            continue;
        };
        let summarize = |record: &Record| serde_json::json!({ "final_fen": final_fen(record), "plies": record.moves.len() });
        assert_eq!(&records.unwrap().iter().map(summarize).collect::<Vec<_>>(), expected, "{name}");
    }
}

#[test]
fn a_faulty_game_says_where_and_spoils_no_other() {
    let file = "[Event \"a\"]\n\n1. e4 { unclosed\n\n[Event \"b\"]\n\n1. d4 d5\n2. Nf3 e6 3. Nd2 *\n\n1. c4 {ok} *";
    let results = games(file).map(|game| {
        game.read().map(|record| record.moves.len()).map_err(|error| error.to_string())
    });
    let expected =
        [Err("line 3: a comment has no closing }"), Err("line 8: 3. \"Nd2\" is ambiguous"), Ok(1)];
    assert_eq!(results.collect::<Vec<_>>(), expected.map(|result| result.map_err(str::to_owned)));
}

#[test]
fn escapes_left_by_markdown_are_skipped() {
    let plain = read("1. e4 $14 (1. d4 $1) { a \\ b } *").unwrap();
    assert_eq!(read(r"1. e4 \$14 (1. d4\$1) { a \ b } \*").unwrap(), plain);
}

#[test]
fn variations_nest_up_to_the_limit() {
    let nested = |levels| format!("1. e4 {}{} *", "(1. d4 ".repeat(levels), ")".repeat(levels));
    assert!(read(&nested(MAX_NESTING)).is_ok());
    assert_eq!(read(&nested(100_000)).unwrap_err().fault, Fault::TooDeep);
}

fn random_text(random: &mut Rng) -> String {
    let words =
        ["good", "\"", "\\", "]", "[Event \"x\"]", "}", "{", "(", "1-0", ";", "%", "”]", "é"];
    (0..random.u8(1..6)).map(|_| *random.choice(&words).unwrap()).collect::<Vec<_>>().join(" ")
}

fn random_line(random: &mut Rng, mut position: Position, nesting: u8) -> Vec<Ply> {
    let mut line: Vec<Ply> = Vec::new();
    while let Some(mv) =
        random.choice(position.legal_moves()).filter(|_| line.is_empty() || random.u8(..8) > 0)
    {
        let variations = if nesting < 3 && random.u8(..6) == 0 { random.u8(1..3) } else { 0 };
        let may_be_introduced = line.last().map_or(nesting > 0, |last| !last.variations.is_empty());
        line.push(Ply {
            played: Some(mv),
            comment_before: (may_be_introduced && random.bool()).then(|| random_text(random)),
            comment: random.bool().then(|| random_text(random)),
            nags: (0..random.u8(..3)).map(|_| random.u8(..)).collect(),
            clock: random.bool().then(|| Duration::from_millis(random.u64(..10_000_000))),
            variations: (0..variations)
                .map(|_| random_line(random, position.clone(), nesting + 1))
                .collect(),
        });
        position.play(mv);
    }
    line
}

#[test]
fn writing_and_reading_back_loses_nothing() {
    let mut random = Rng::with_seed(1);
    for plies in (0..30).cycle().take(600) {
        let start = random_game(&mut random, plies).position().clone();
        let moves = random_line(&mut random, start.clone(), 0);
        let mut record =
            Record { start, moves, comment: Some(random_text(&mut random)), ..Record::default() };
        record.tags.set("White", &random_text(&mut random));
        let text = record.to_string();
        let [back] = &read(&text).unwrap()[..] else { panic!("{text}") };
        assert_eq!(back.tags.get("White"), record.tags.get("White"), "{text}");
        assert_eq!(Record { tags: record.tags.clone(), ..back.clone() }, record, "{text}");
    }
}

#[test]
fn wrapping_keeps_lines_short_and_is_told_from_a_comments_own_breaks() {
    let words =
        ["a", "plan", "élan", "[%cal Ge2e4,Rd2d4]", "[Event \"x\"]", "%", "}", &"w".repeat(90)];
    let gaps = [" ", " ", " ", " ", " ", " ", " ", " ", " ", "  ", "\n", "\n\n", "\n "];
    let mut random = Rng::with_seed(3);
    let mut record = read("1. e4 (1. d4) *").unwrap().remove(0);
    for round in 0..3000 {
        // Half of the texts have only words that a line may start with, and that fit in one.
        let (words, gaps) =
            if round % 2 == 0 { (&words[..4], &gaps[..1]) } else { (&words[..], &gaps[..]) };
        let mut text = || {
            let parts = (0..random.u8(1..60))
                .flat_map(|_| [words, gaps].map(|of| *random.choice(of).unwrap()));
            Some(parts.collect::<String>().trim().to_owned())
        };
        record.moves[0].comment = text();
        record.moves[0].variations[0][0].comment_before = text();
        let written = record.to_string();
        assert_eq!(read(&written).unwrap()[0].moves, record.moves, "{written}");
        assert!(round % 2 == 1 || written.lines().all(|line| line.len() < 80), "{written}");
    }
}

#[test]
fn a_fen_tag_with_a_control_character_is_written_clean() {
    let written = read("[FEN \"4k3/8/8/8/8/8/8/R3\u{1a}K3 w - - 0 1\"] *").unwrap()[0].to_string();
    assert!(written.contains("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]"), "{written}");
}

#[test]
fn a_damaged_file_is_refused_or_gives_games_that_can_be_written() {
    let mut random = Rng::with_seed(2);
    for name in case_json("pgn/expected.json").as_object().unwrap().keys() {
        let text = case_text(name);
        for _ in 0..500 {
            let damaged = mutated(&mut random, &text);
            for record in games(&damaged).flat_map(|game| game.read()) {
                let back = read(&record.to_string()).unwrap();
                assert_eq!(
                    back.iter().map(final_fen).collect::<Vec<_>>(),
                    [final_fen(&record)],
                    "{damaged}"
                );
            }
        }
    }
}
