//! What a word of movetext says, in any of the ways that people and programs write it.

use std::borrow::Cow;

use super::glyph::{self, Glyph};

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

/// Whether a word is a null move.
pub fn is_pass(word: &str) -> bool {
    matches!(word, "--" | "Z0" | "0000" | "@@@@")
}

/// What a plain word holds besides a move number. Any part may be empty.
#[derive(Default)]
pub struct Parts<'a> {
    /// The glyphs before the move. If the word has no move, they go to the next one.
    pub leading: Vec<Glyph>,
    pub written_move: &'a str,
    /// The glyphs after the move. If the word has no move, they go to the last one.
    pub trailing: Vec<Glyph>,
}

pub fn parts(word: &str) -> Parts<'_> {
    let mut signs_alone = word;
    let trailing = glyph::take_trailing(&mut signs_alone);
    if signs_alone.is_empty() {
        return Parts { trailing, ..Parts::default() };
    }
    let mut text = word;
    let mut leading = glyph::take_leading(&mut text);
    text = without_number(text);
    leading.extend(glyph::take_leading(&mut text));
    let trailing = glyph::take_trailing(&mut text);
    let unchecked = text.trim_end_matches(['+', '#']);
    let without_en_passant =
        ["e.p.", "e.p", "ep"].iter().find_map(|mark| unchecked.strip_suffix(mark));
    let written_move = without_en_passant.unwrap_or(if unchecked.is_empty() { "" } else { text });
    Parts { leading, written_move, trailing }
}

fn without_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|character: char| character.is_ascii_digit());
    let has_number = after_digits.starts_with('.') || !word.starts_with('0');
    if has_number { after_digits.trim_start_matches('.') } else { word }
}
