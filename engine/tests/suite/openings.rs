use std::collections::HashSet;
use std::fs;

use tempfile::{NamedTempFile, TempDir};

use crate::support::{position, run};

/// Keys from the description of Polyglot's format.
const START_KEY: u64 = 0x463b_9618_1691_fc9c;
const EN_PASSANT_KEY: u64 = 0x22a4_8b5a_8e47_ff78;
/// This key was computed by python-chess.
const CASTLING: (&str, u64) = ("r3k3/1P6/8/8/8/8/8/4K2R w Kq - 0 1", 0x8368_000c_13c3_b57c);

fn file_of(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

fn book_bytes(entries: &[(u64, &str, u16)]) -> Vec<u8> {
    let entry = |&(key, text, weight): &(u64, &str, u16)| {
        let text = text.as_bytes();
        let square = |at: usize| u16::from(text[at] - b'a' + 8 * (text[at + 1] - b'1'));
        let promotion = text.get(4).and_then(|letter| b" nbrq".iter().position(|l| l == letter));
        let code = square(2) | square(0) << 6 | (promotion.unwrap_or(0) as u16) << 12;
        [&key.to_be_bytes()[..], &code.to_be_bytes(), &weight.to_be_bytes(), &[0; 4]].concat()
    };
    entries.iter().flat_map(entry).collect()
}

fn naming(book: &NamedTempFile) -> String {
    format!("setoption name BookFile value {}", book.path().display())
}

fn moves_with(book: &NamedTempFile, commands: &[&str]) -> Vec<String> {
    let answers = run(&[&["setoption name OwnBook value true", &naming(book)], commands].concat());
    let moves = answers.iter().filter_map(|line| line.strip_prefix("bestmove "));
    moves.map(|rest| rest.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn a_book_gives_its_legal_moves_by_weight_and_a_seed_repeats_them() {
    let entries = [("a2a3", 30), ("h2h4", 10), ("g2g4", 0), ("e2e5", 900)];
    let book = file_of(&book_bytes(&entries.map(|(text, weight)| (START_KEY, text, weight))));
    let draws: Vec<_> =
        (1..=200).map(|seed| format!("setoption name Seed value {seed}\ngo depth 1")).collect();
    let draws: Vec<_> = draws.iter().map(String::as_str).collect();
    let moves = moves_with(&book, &draws);
    let count = |text| moves.iter().filter(|&played| played == text).count();
    assert!((130..=170).contains(&count("a2a3")) && count("a2a3") + count("h2h4") == 200);
    assert_eq!(moves_with(&book, &draws), moves);
}

#[test]
fn a_book_knows_castling_promotion_and_en_passant() {
    let castling = format!("position fen {}", CASTLING.0);
    for (start, key, stored, played) in [
        (&*castling, CASTLING.1, "e1h1", "e1g1"),
        (&*castling, CASTLING.1, "b7b8n", "b7b8n"),
        ("position startpos moves e2e4 d7d5 e4e5 f7f5", EN_PASSANT_KEY, "e1e2", "e1e2"),
    ] {
        let book = file_of(&book_bytes(&[(key, stored, 1)]));
        assert_eq!(moves_with(&book, &[start, "go depth 20"]), [played]);
    }
}

#[test]
fn a_books_key_counts_an_en_passant_capture_that_would_expose_the_king() {
    // These keys were computed by python-chess, with and without the en passant square.
    let mut entries = [(0xf008_b0d4_b67d_65ee, "a5a4", 1), (0xf032_230c_04fd_0c8c, "a5a6", 1)];
    entries.sort_unstable();
    let book = file_of(&book_bytes(&entries));
    for (start, played) in [
        ("8/2p5/8/KP5r/8/8/8/7k b - - 0 1 moves c7c5", "a5a4"),
        ("8/8/8/KPp4r/8/8/8/7k w - c6 0 2", "a5a4"),
        ("8/8/2p5/KP5r/8/8/8/7k b - - 0 1 moves c6c5", "a5a6"),
    ] {
        assert_eq!(moves_with(&book, &[&format!("position fen {start}"), "go depth 5"]), [played]);
    }
}

#[test]
fn a_book_stays_shut_unless_it_is_wanted() {
    let book = file_of(&book_bytes(&[(START_KEY, "g2g4", 1)]));
    for before in ["setoption name OwnBook value false", "setoption name BookFile value <empty>"] {
        assert_ne!(moves_with(&book, &[before, "go depth 5"]), ["g2g4"]);
    }
    assert_eq!(moves_with(&book, &["go depth 5 searchmoves a2a3"]), ["a2a3"]);
}

#[test]
fn a_damaged_book_is_refused_and_the_last_one_stays() {
    let bytes = book_bytes(&[(START_KEY, "g2g4", 1), (1, "a2a3", 1)]);
    let book = file_of(&bytes[..16]);
    for (damaged, cause) in
        [(&bytes[..], "out of order"), (&bytes[..20], "cut short"), (&[], "cut short")]
    {
        let damaged = file_of(damaged);
        assert!(run(&[&naming(&damaged)])[0].contains(cause));
        assert_eq!(moves_with(&book, &[&naming(&damaged), "go depth 5"]), ["g2g4"]);
    }
}

fn generated(arguments: &str) -> Result<Vec<String>, String> {
    let answers = run(&["isready", &format!("genfens {arguments}")]);
    let fen = |line: &String| {
        line.strip_prefix("info string genfens ").map(str::to_owned).ok_or_else(|| line.clone())
    };
    answers[1..].iter().map(fen).collect()
}

#[test]
fn genfens_gives_different_open_games_that_its_seed_decides() {
    let fens = generated("20 seed 18446744073709551615 book None").unwrap();
    assert_eq!(fens.iter().collect::<HashSet<_>>().len(), 20);
    assert!(fens.iter().all(|fen| !position(fen).legal_moves().is_empty()));
    assert_eq!(generated("3 seed 18446744073709551615 book None").unwrap(), fens[..3]);
    assert_ne!(generated("3 seed 2 book None").unwrap(), fens[..3]);
}

#[test]
fn genfens_starts_from_a_book_and_names_what_is_wrong() {
    let from = |fen: &str| {
        let book = file_of(fen.as_bytes());
        generated(&format!("2 seed 1 book {}", book.path().display()))
    };
    let fens = from("4k3/pppp4/8/8/8/8/PPPP4/4K3 w - -").unwrap();
    assert!(fens.len() == 2 && fens.iter().all(|fen| position(fen).occupied().count() <= 10));
    assert!(from("4k3/8/8/8/8/8/8/4K3 w - -").unwrap_err().contains("no position"));
    assert!(from("nonsense").unwrap_err().contains("line 1"));
    assert!(generated("many seed 1 book None").unwrap_err().contains("expected"));
}

#[test]
fn genfens_tells_a_path_from_further_arguments_and_skips_bad_lines() {
    assert_eq!(
        generated("2 seed 1 book None depth 8").unwrap(),
        generated("2 seed 1 book None").unwrap()
    );
    let folder = TempDir::new().unwrap();
    let book = folder.path().join("my book.epd");
    fs::write(&book, "nonsense\n4k3/pppp4/8/8/8/8/PPPP4/4K3 w - -").unwrap();
    let fens = generated(&format!("2 seed 1 book {} plies 4", book.display())).unwrap();
    assert!(fens.len() == 2 && fens.iter().all(|fen| position(fen).occupied().count() <= 10));
}
