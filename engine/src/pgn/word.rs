//! What a word of movetext says, in any of the ways that people and programs write it.

use std::borrow::Cow;

/// Longer glyphs come before the shorter ones that they end in.
const GLYPHS: [(&str, u8); 22] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("□", 7),
    ("∞", 13),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("=", 10),
    ("N", 146),
];

/// Undoes what typesetting does to dashes, dots, halves and pieces.
pub fn plain(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        return word.into();
    }
    let mut plain = String::new();
    for character in word.chars() {
        match character {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => plain.push('-'),
            '…' => plain.push('.'),
            '×' => plain.push('x'),
            '½' => plain.push_str("1/2"),
            '†' | '‡' => plain.push('+'),
            '‼' => plain.push_str("!!"),
            '⁇' => plain.push_str("??"),
            '⁉' => plain.push_str("!?"),
            '⁈' => plain.push_str("?!"),
            '♙' | '♟' | '\u{fe0e}' | '\u{fe0f}' => {}
            '♔'..='♞' => plain.push(b"KQRBNP"[(character as usize - '♔' as usize) % 6].into()),
            other => plain.push(other),
        }
    }
    plain.into()
}

/// The standard form of a plain word that is a result.
pub fn result(word: &str) -> Option<&'static str> {
    match word {
        "1-0" | "1:0" => Some("1-0"),
        "0-1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "1/2:1/2" | "1/2" | "0.5-0.5" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}

pub fn is_pass(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@")
}

/// The move in a plain word, which may be empty, and the glyphs after it as NAGs.
pub fn move_and_nags(word: &str) -> (&str, Vec<u8>) {
    let after_digits = word.trim_start_matches(|character: char| character.is_ascii_digit());
    let has_number = after_digits.starts_with('.') || !word.starts_with('0');
    let mut text = if has_number { after_digits.trim_start_matches('.') } else { word };
    let mut nags = Vec::new();
    // An N at the end of a move is a promotion, and by itself a novelty.
    while let Some((rest, nag)) = GLYPHS.iter().find_map(|&(glyph, nag)| {
        Some((text.strip_suffix(glyph).filter(|rest| glyph != "N" || rest.is_empty())?, nag))
    }) {
        nags.push(nag);
        text = rest;
    }
    nags.reverse();
    let unchecked = text.trim_end_matches(['+', '#']);
    let without_en_passant =
        ["e.p.", "e.p", "ep"].iter().find_map(|mark| unchecked.strip_suffix(mark));
    (without_en_passant.unwrap_or(if unchecked.is_empty() { "" } else { text }), nags)
}
