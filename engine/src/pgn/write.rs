//! Writing a game in the export format. No text in a tag or a comment can break out of it.

use std::{fmt, mem};

use super::comment::{self, LINE_LENGTH};
use super::tags::ROSTER;
use super::token::{escape, is_in_tag_name};
use super::{Ply, Record, Tags, clock, word};
use crate::chess::{Color, Position};

/// The number of the move to come, such as `12.` or `12...`.
pub fn move_number(position: &Position) -> String {
    let dots = if position.turn() == Color::White { "." } else { "..." };
    format!("{}{dots}", position.fullmove_number())
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tags = in_export_order(self.tags_with_start());
        for (name, value) in &tags.0 {
            let name = name.replace(|character| !is_in_tag_name(character), "_");
            writeln!(f, "[{} \"{}\"]", if name.is_empty() { "_" } else { &name }, escape(value))?;
        }
        let mut movetext = Movetext::default();
        movetext.comment(self.comment.as_deref());
        movetext.line(self.start.clone(), &self.moves);
        movetext.word(tags.get("Result").and_then(word::result).unwrap_or("*"));
        writeln!(f, "\n{}\n", movetext.text)
    }
}

impl Record {
    /// The tags, with those added that a reader needs to find the same start.
    fn tags_with_start(&self) -> Tags {
        let mut tags = self.tags.clone();
        tags.name_variant_of(&self.start);
        // A control character is written as a space, which may change what a FEN says.
        if tags.start().as_ref() != Ok(&self.start)
            || tags.fen().is_some_and(|fen| fen.contains(char::is_control))
        {
            tags.set("FEN", &self.start.to_string());
        }
        if tags.fen().is_some() {
            tags.set("SetUp", "1");
        }
        tags
    }
}

/// Puts the Seven Tag Roster first, and then the other tags by name. `SetUp` goes before `FEN`, as
/// some readers need.
fn in_export_order(mut tags: Tags) -> Tags {
    if let Some(result) = tags.get("Result").and_then(|given| word::result(&word::plain(given))) {
        tags.set("Result", result);
    }
    let roster =
        ROSTER.map(|(name, unknown)| (name.into(), tags.get(name).unwrap_or(unknown).into()));
    tags.0.retain(|(name, _)| !ROSTER.iter().any(|(listed, _)| listed.eq_ignore_ascii_case(name)));
    let place = |name: &str| match name {
        "SetUp" => ("FEN".to_owned(), false),
        _ => (name.to_owned(), true),
    };
    // Of two names that differ only in case, a reader would take the last, and `get` the first.
    // Both sorts have keys of one type, so that the wasm file holds one copy of the algorithm.
    tags.0.sort_by_cached_key(|(name, _)| (name.to_ascii_lowercase(), true));
    tags.0.dedup_by(|(later, _), (first, _)| later.eq_ignore_ascii_case(first));
    tags.0.sort_by_cached_key(|(name, _)| place(name));
    tags.0.splice(..0, roster);
    tags
}

#[derive(Default)]
struct Movetext {
    text: String,
    column: usize,
    /// Brackets that go in front of the next word, so that no line ends with one.
    opening: String,
}

impl Movetext {
    fn line(&mut self, mut position: Position, moves: &[Ply]) {
        let mut needs_number = true;
        for ply in moves {
            self.comment(ply.comment_before.as_deref());
            match needs_number || ply.comment_before.is_some() || position.turn() == Color::White {
                true => self.word(&format!("{} {}", move_number(&position), ply.san(&position))),
                false => self.word(&ply.san(&position)),
            }
            ply.nags.iter().for_each(|nag| self.word(&format!("${nag}")));
            let notes = ply.clock.map(clock::command).into_iter().chain(ply.comment.clone());
            let notes = notes.reduce(|clock, comment| format!("{clock} {comment}"));
            self.comment(notes.as_deref());
            for variation in ply.variations.iter().filter(|variation| !variation.is_empty()) {
                self.opening.push('(');
                self.line(position.clone(), variation);
                self.append("", ")");
            }
            needs_number = notes.is_some() || !ply.variations.is_empty();
            ply.play(&mut position);
        }
    }

    fn comment(&mut self, text: Option<&str>) {
        let Some(text) = text.map(|text| comment::hide_braces(text.trim())) else { return };
        self.opening.push_str("{ ");
        let mut lines = comment::lines(&text).map(str::trim_end).peekable();
        while let Some(line) = lines.next() {
            comment::pieces(line).for_each(|piece| self.word(piece));
            if let Some(next) = lines.peek() {
                // A trailing space marks this line break as the author's, and not one made by
                // wrapping.
                let last = comment::pieces(line).last().unwrap_or_default();
                if comment::is_wrapped(last, self.column, next) {
                    self.text.push(' ');
                }
                self.break_line();
            }
        }
        self.word("}");
    }

    fn word(&mut self, word: &str) {
        let word = mem::take(&mut self.opening) + word;
        self.append(" ", &word);
    }

    /// Appends `gap` and `text`. If the line is full, a line break replaces the gap.
    fn append(&mut self, gap: &str, text: &str) {
        if self.column > 0 && self.column + gap.len() + text.len() > LINE_LENGTH {
            self.break_line();
        }
        let gap = if self.column > 0 { gap } else { "" };
        self.text.extend([gap, text]);
        self.column += gap.len() + text.len();
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }
}
