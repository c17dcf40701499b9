//! Writing a game. No text in a tag or a comment can break out of it.

use std::fmt;

use super::token::{escape, is_in_tag_name, is_line_break};
use super::{Ply, Record, Tags, clock, word};
use crate::chess::{Color, Position, Variant};

const LINE_LENGTH: usize = 79;

/// Such as `12.` or `12...`.
pub fn move_number(position: &Position) -> String {
    let dots = if position.turn() == Color::White { "." } else { "..." };
    format!("{}{dots}", position.fullmove_number())
}

/// Ends with a blank line, so that games can be joined.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tags = self.tags_with_start();
        for (name, value) in &tags.0 {
            let name = name.replace(|character| !is_in_tag_name(character), "_");
            writeln!(f, "[{} \"{}\"]", if name.is_empty() { "_" } else { &name }, escape(value))?;
        }
        let mut movetext = Movetext::default();
        movetext.comment(self.comment.as_deref());
        movetext.line(self.start.clone(), &self.moves);
        movetext.word(tags.get("Result").and_then(word::result).unwrap_or("*"));
        writeln!(f, "{}{}\n", if tags.0.is_empty() { "" } else { "\n" }, movetext.text)
    }
}

impl Record {
    /// The tags, with those added that a reader needs to find the same start.
    fn tags_with_start(&self) -> Tags {
        let mut tags = self.tags.clone();
        let fen = self.start.to_string();
        // A control character is written as a space, which may change what a FEN says.
        let gives_start = |fen: &str, variant| {
            !fen.contains(char::is_control)
                && Position::from_fen(fen, variant).is_ok_and(|read| read == self.start)
        };
        if !gives_start(&fen, Variant::Standard) && tags.variant() != Ok(Variant::Chess960) {
            tags.set("Variant", "Chess960");
        }
        let variant = tags.variant().unwrap_or_default();
        if !self
            .tags
            .get("FEN")
            .map_or(self.start == Position::default(), |fen| gives_start(fen, variant))
        {
            tags.set("SetUp", "1");
            tags.set("FEN", &fen);
        }
        tags
    }
}

#[derive(Default)]
struct Movetext {
    text: String,
    column: usize,
    /// Whether the next word follows without a space.
    is_glued: bool,
}

impl Movetext {
    fn line(&mut self, mut position: Position, moves: &[Ply]) {
        let mut needs_number = true;
        for ply in moves {
            self.comment(ply.comment_before.as_deref());
            match needs_number || position.turn() == Color::White {
                true => self.word(&format!("{} {}", move_number(&position), ply.san(&position))),
                false => self.word(&ply.san(&position)),
            }
            ply.nags.iter().for_each(|nag| self.word(&format!("${nag}")));
            let notes = ply.clock.map(clock::command).into_iter().chain(ply.comment.clone());
            let notes = notes.reduce(|clock, comment| format!("{clock} {comment}"));
            self.comment(notes.as_deref());
            for variation in ply.variations.iter().filter(|variation| !variation.is_empty()) {
                self.word("(");
                self.is_glued = true;
                self.line(position.clone(), variation);
                self.is_glued = true;
                self.word(")");
            }
            needs_number = notes.is_some() || !ply.variations.is_empty();
            ply.play(&mut position);
        }
    }

    /// Braces cannot be escaped, so a text that has them goes into rest-of-line comments.
    fn comment(&mut self, text: Option<&str>) {
        match text {
            Some(text) if text.contains(['{', '}']) => {
                for line in text.split(is_line_break) {
                    self.word(&format!("; {line}"));
                    self.break_line();
                }
            }
            Some(text) => self.word(&format!("{{ {text} }}")),
            None => {}
        }
    }

    fn word(&mut self, word: &str) {
        let is_glued = std::mem::take(&mut self.is_glued);
        if self.column > 0 && self.column + 1 + word.len() > LINE_LENGTH {
            self.break_line();
        } else if self.column > 0 && !is_glued {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.push_str(word);
        self.column += word.len();
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }
}
