//! Playing through a game's text.

use std::mem;

use super::split::count_line_breaks;
use super::token::{Token, Tokens};
use super::write::move_number;
use super::{Fault, GameText, MAX_GAME_BYTES, MAX_NESTING, PgnError, Ply, Record, clock, word};
use crate::chess::{Position, Variant};

impl GameText<'_> {
    pub fn read(&self) -> Result<Record, PgnError> {
        let error = |offset: usize, ply, fault| PgnError {
            line: self.line + count_line_breaks(&self.text[..offset]),
            ply,
            fault,
        };
        if self.text.len() > MAX_GAME_BYTES {
            return Err(error(0, 0, Fault::TooLong));
        }
        let start = self.start().map_err(|fault| error(0, 0, fault))?;
        let mut reader = Reader {
            line: Line::from(start.clone(), 0),
            outer: Vec::new(),
            in_line_comment: false,
        };
        for (offset, token) in Tokens::new(self.text) {
            reader.take(token).map_err(|fault| {
                let is_in_tags = matches!(fault, Fault::Tag(_)) && reader.line.next_ply() == 1;
                error(offset, if is_in_tags { 0 } else { reader.line.next_ply() }, fault)
            })?;
        }
        if !reader.outer.is_empty() {
            return Err(error(
                self.text.trim_end().len(),
                reader.line.next_ply(),
                Fault::UnclosedVariation,
            ));
        }
        let Line { comment, moves, .. } = reader.line;
        Ok(Record { tags: self.tags.clone(), start, comment, moves })
    }

    fn start(&self) -> Result<Position, Fault> {
        let variant: Variant = self.tags.variant().map_err(|name| Fault::Variant(name.into()))?;
        let fen = self.tags.get("FEN").filter(|fen| !fen.trim().is_empty());
        fen.map_or_else(
            || Ok(Position::default()),
            |fen| Position::from_fen(fen, variant).map_err(Fault::Fen),
        )
    }
}

/// The main line or a variation, as far as it has been read.
struct Line {
    comment: Option<String>,
    moves: Vec<Ply>,
    plies_before: usize,
    before_last_move: Position,
    position: Position,
}

impl Line {
    fn from(position: Position, plies_before: usize) -> Self {
        Self {
            comment: None,
            moves: Vec::new(),
            plies_before,
            before_last_move: position.clone(),
            position,
        }
    }

    fn next_ply(&self) -> usize {
        self.plies_before + self.moves.len() + 1
    }

    fn play(&mut self, text: &str) -> Result<(), Fault> {
        let refusal = |cause| Fault::Move { number: move_number(&self.position), cause };
        let legal = match word::is_pass(text) {
            true if self.position.in_check() => return Err(Fault::PassInCheck),
            true => None,
            false => Some(self.position.parse_move(text).map_err(refusal)?),
        };
        let ply = Ply { legal, ..Ply::default() };
        self.before_last_move.clone_from(&self.position);
        ply.play(&mut self.position);
        self.moves.push(ply);
        Ok(())
    }

    fn add_comment(&mut self, text: &str, separator: char) {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut comment = &mut self.comment;
        if let Some(last) = self.moves.last_mut() {
            if let Some((time, rest)) = clock::take(&text).filter(|_| last.clock.is_none()) {
                (last.clock, text) = (Some(time), rest);
            }
            comment = &mut last.comment;
        }
        match comment {
            _ if text.trim().is_empty() => {}
            Some(earlier) => earlier.extend([separator].into_iter().chain(text.trim().chars())),
            None => *comment = Some(text.trim().to_owned()),
        }
    }
}

struct Reader {
    line: Line,
    /// The lines that the current one branches from.
    outer: Vec<Line>,
    in_line_comment: bool,
}

impl Reader {
    fn take(&mut self, token: Token) -> Result<(), Fault> {
        let is_line_comment = matches!(token, Token::Comment { is_line: true, .. });
        let continues_comment =
            mem::replace(&mut self.in_line_comment, is_line_comment) && is_line_comment;
        match token {
            Token::Tag { .. } => {}
            Token::Comment { text, .. } => {
                self.line.add_comment(text, if continues_comment { '\n' } else { ' ' });
            }
            Token::StartVariation => self.start_variation()?,
            Token::EndVariation => self.end_variation()?,
            Token::Word(text) => self.take_word(&word::plain(text))?,
            Token::Broken(fault) => return Err(fault),
        }
        Ok(())
    }

    fn take_word(&mut self, text: &str) -> Result<(), Fault> {
        let (written_move, nags) = match text.strip_prefix('$') {
            _ if word::result(text).is_some() => return Ok(()),
            Some(number) => ("", vec![number.parse().map_err(|_| Fault::Nag(text.into()))?]),
            None => word::move_and_nags(text),
        };
        if !written_move.is_empty() {
            self.line.play(written_move)?;
        }
        if let Some(last) = self.line.moves.last_mut() {
            last.nags.extend(nags);
        }
        Ok(())
    }

    fn start_variation(&mut self) -> Result<(), Fault> {
        if self.line.moves.is_empty() {
            return Err(Fault::EarlyVariation);
        }
        if self.outer.len() == MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        let variation = Line::from(self.line.before_last_move.clone(), self.line.next_ply() - 2);
        self.outer.push(mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn end_variation(&mut self) -> Result<(), Fault> {
        let outer = self.outer.pop().ok_or(Fault::UnopenedVariation)?;
        let Line { comment, mut moves, .. } = mem::replace(&mut self.line, outer);
        match (moves.first_mut(), self.line.moves.last_mut()) {
            (Some(first), Some(replaced)) => {
                first.comment_before = comment;
                replaced.variations.push(moves);
            }
            _ => self.line.add_comment(&comment.unwrap_or_default(), ' '),
        }
        Ok(())
    }
}
