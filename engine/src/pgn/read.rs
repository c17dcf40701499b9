//! Playing through a game's text.

use std::mem;

use super::clock::Clocks;
use super::glyph::Glyph;
use super::split::count_line_breaks;
use super::token::{Token, Tokens};
use super::word::{self, Parts};
use super::write::move_number;
use super::{
    Fault, GameText, MAX_GAME_BYTES, MAX_NESTING, MAX_TAGS, PgnError, Ply, Record, comment,
};
use crate::chess::Position;

impl GameText<'_> {
    /// Plays through the game, with all of its variations.
    pub fn read(&self) -> Result<Record, PgnError> {
        let error = |offset: usize, ply, fault, partial| PgnError {
            line: self.line + count_line_breaks(&self.text[..offset]),
            ply,
            fault,
            partial,
        };
        let start = self.start().map_err(|fault| error(0, 0, fault, None))?;
        let mut reader = Reader {
            line: Line::from(start.clone(), 0),
            outer: Vec::new(),
            clocks: Clocks::new(&self.tags),
            in_line_comment: false,
        };
        let outcome = reader.take_all(self.text, self.unusual_result());
        let ply = reader.line.next_ply();
        let Line { comment, moves, .. } = reader.into_main_line();
        let mut record = Record { tags: self.tags.clone(), start, comment, moves };
        record.tags.name_variant_of(&record.start);
        let Err((offset, fault)) = outcome else { return Ok(record) };
        let is_in_tags = matches!(fault, Fault::Tag(_)) && ply == 1;
        let partial = (!record.moves.is_empty() && !fault.is_past_limit()).then(|| record.into());
        Err(error(offset, if is_in_tags { 0 } else { ply }, fault, partial))
    }

    fn start(&self) -> Result<Position, Fault> {
        if self.text.len() > MAX_GAME_BYTES {
            Err(Fault::TooLong)
        } else if self.tags.0.len() > MAX_TAGS {
            Err(Fault::TooManyTags)
        } else {
            self.tags.start()
        }
    }

    /// The offset of a last word that repeats a result such as `0-0`, a double forfeit.
    fn unusual_result(&self) -> Option<usize> {
        let result = word::plain(self.tags.get("Result")?);
        if word::result(&result).is_some() {
            return None;
        }
        let words = Tokens::new(self.text).filter_map(|(offset, token)| match token {
            Token::Word(text) => Some((offset, text)),
            _ => None,
        });
        words.last().filter(|(_, text)| word::plain(text) == result).map(|(offset, _)| offset)
    }
}

/// The main line or a variation, as far as it has been read.
struct Line {
    comment: Option<String>,
    moves: Vec<Ply>,
    /// Those that wait for their move.
    glyphs: Vec<Glyph>,
    plies_before: usize,
    before_last_move: Position,
    position: Position,
}

impl Line {
    fn from(position: Position, plies_before: usize) -> Self {
        Self {
            comment: None,
            moves: Vec::new(),
            glyphs: Vec::new(),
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
        let played = match word::is_pass(text) {
            true if self.position.in_check() => return Err(Fault::PassInCheck),
            true => None,
            false => Some(self.position.parse_move(text).map_err(refusal)?),
        };
        let ply = Ply { played, ..Ply::default() };
        self.before_last_move.clone_from(&self.position);
        ply.play(&mut self.position);
        self.moves.push(ply);
        let waiting = mem::take(&mut self.glyphs);
        self.annotate(waiting);
        Ok(())
    }

    /// Gives these to the last move, or else to the first.
    fn annotate(&mut self, glyphs: Vec<Glyph>) {
        match self.moves.last_mut() {
            Some(last) => {
                let mover = self.before_last_move.turn();
                last.nags.extend(glyphs.iter().map(|glyph| glyph.nag(mover)));
            }
            None => self.glyphs.extend(glyphs),
        }
    }

    fn add_comment(&mut self, mut text: String, separator: char, clocks: &Clocks) {
        let mut comment = &mut self.comment;
        if let Some(last) = self.moves.last_mut() {
            if last.clock.is_none()
                && let Some((time, rest)) = clocks.take(&text)
            {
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
    clocks: Clocks,
    in_line_comment: bool,
}

impl Reader {
    /// A fault comes with its offset.
    fn take_all(&mut self, game: &str, skipped: Option<usize>) -> Result<(), (usize, Fault)> {
        for (offset, token) in Tokens::new(game).filter(|&(offset, _)| Some(offset) != skipped) {
            self.take(token, game, offset).map_err(|fault| (offset, fault))?;
        }
        match self.outer.is_empty() {
            true => Ok(()),
            false => Err((game.trim_end().len(), Fault::UnclosedVariation)),
        }
    }

    fn take(&mut self, token: Token, game: &str, offset: usize) -> Result<(), Fault> {
        let is_line_comment = matches!(token, Token::Comment { is_line: true, .. });
        let follows_line_comment = mem::replace(&mut self.in_line_comment, is_line_comment);
        match token {
            Token::Tag { .. } => {}
            Token::Comment { text, is_line: true } => {
                let separator = if follows_line_comment { '\n' } else { ' ' };
                self.line.add_comment(text.to_owned(), separator, &self.clocks);
            }
            Token::Comment { text, is_line: false } => {
                self.line.add_comment(comment::read(&game[..=offset], text), ' ', &self.clocks);
            }
            Token::StartVariation => self.start_variation()?,
            Token::EndVariation => self.end_variation()?,
            Token::Word(text) => self.take_word(&word::plain(text))?,
            Token::Broken(fault) => return Err(fault),
        }
        Ok(())
    }

    fn take_word(&mut self, text: &str) -> Result<(), Fault> {
        let Parts { leading, written_move, trailing } = match text.strip_prefix('$') {
            _ if word::result(text).is_some() => return Ok(()),
            Some(number) => {
                let nag = number.parse().map_err(|_| Fault::Nag(text.into()))?;
                Parts { trailing: vec![Glyph::of(nag)], ..Parts::default() }
            }
            None => word::parts(text),
        };
        self.line.glyphs.extend(leading);
        if !written_move.is_empty() {
            self.line.play(written_move)?;
        }
        self.line.annotate(trailing);
        Ok(())
    }

    /// With the variations that a fault has left open.
    fn into_main_line(mut self) -> Line {
        while self.end_variation().is_ok() {}
        self.line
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
            _ => self.line.add_comment(comment.unwrap_or_default(), ' ', &self.clocks),
        }
        Ok(())
    }
}
