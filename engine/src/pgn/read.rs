//! Playing through a game's text.

use std::mem;

use super::clock::Clocks;
use super::glyph::Glyph;
use super::limits::check_size;
use super::split::count_line_breaks;
use super::token::{Token, Tokens};
use super::word::{self, Parts};
use super::write::move_number;
use super::{Fault, GameText, MAX_NESTING, MAX_PLIES, PgnError, Ply, Record, comment};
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
        let start = check_size(self.text, &self.tags).and_then(|()| self.tags.start());
        let start = start.map_err(|fault| error(0, 0, fault, None))?;
        let mut reader = Reader {
            line: Line::from(start.clone(), 0),
            outer: Vec::new(),
            clocks: Clocks::new(&self.tags),
            in_line_comment: false,
            plies: 0,
        };
        let outcome = reader.take_all(self.text, self.unusual_result());
        let ply = reader.line.next_ply();
        let (mut moves, words) = reader.into_main_line().finish();
        let comment = moves.first_mut().map_or(words, |first| first.comment_before.take());
        let mut record = Record { tags: self.tags.clone(), start, comment, moves };
        record.tags.name_variant_of(&record.start);
        let Err((offset, fault)) = outcome else { return Ok(record) };
        let is_in_tags = matches!(fault, Fault::Tag(_)) && ply == 1;
        let partial = (!record.moves.is_empty() && !fault.is_past_limit()).then(|| record.into());
        Err(error(offset, if is_in_tags { 0 } else { ply }, fault, partial))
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
    moves: Vec<Ply>,
    /// A comment that will go before the next move.
    introduction: Option<String>,
    /// Glyphs that will go to the next move.
    glyphs: Vec<Glyph>,
    plies_before: usize,
    before_last_move: Position,
    position: Position,
}

impl Line {
    fn from(position: Position, plies_before: usize) -> Self {
        Self {
            moves: Vec::new(),
            introduction: None,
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
        let ply = Ply { played, comment_before: self.introduction.take(), ..Ply::default() };
        self.before_last_move.clone_from(&self.position);
        ply.play(&mut self.position);
        self.moves.push(ply);
        let waiting = mem::take(&mut self.glyphs);
        self.annotate(waiting);
        Ok(())
    }

    /// Adds glyphs to the last move. If there is none yet, they wait for the first.
    fn annotate(&mut self, glyphs: Vec<Glyph>) {
        match self.moves.last_mut() {
            Some(last) => {
                let mover = self.before_last_move.turn();
                last.nags.extend(glyphs.iter().map(|glyph| glyph.nag(mover)));
            }
            None => self.glyphs.extend(glyphs),
        }
    }

    /// Words that follow a variation introduce the next move. Commands such as `[%eval]` still
    /// belong to the last move, since they describe its position.
    fn add_comment(&mut self, mut text: String, separator: char, clocks: &Clocks) {
        let Some(last) = self.moves.last_mut() else {
            return comment::append(&mut self.introduction, separator, &text);
        };
        if last.clock.is_none()
            && let Some((time, rest)) = clocks.take(&text, self.position.fullmove_number().into())
        {
            (last.clock, text) = (Some(time), rest);
        }
        if last.variations.is_empty() {
            return comment::append(&mut last.comment, separator, &text);
        }
        let (commands, words) = comment::split_commands(&text);
        comment::append(&mut last.comment, ' ', &commands);
        comment::append(&mut self.introduction, separator, &words);
    }

    /// Gives the last move any comment that no move has followed. A line with no move returns it.
    fn finish(mut self) -> (Vec<Ply>, Option<String>) {
        if let Some(last) = self.moves.last_mut() {
            comment::append(&mut last.comment, ' ', &self.introduction.take().unwrap_or_default());
        }
        (self.moves, self.introduction)
    }
}

struct Reader {
    line: Line,
    /// The lines that the current one branches from.
    outer: Vec<Line>,
    clocks: Clocks,
    in_line_comment: bool,
    /// The plies read so far, in all lines.
    plies: usize,
}

impl Reader {
    /// Reads all the tokens. A fault is returned with its byte offset.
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
            self.plies += 1;
            if self.plies > MAX_PLIES {
                return Err(Fault::TooManyPlies);
            }
            self.line.play(written_move)?;
        }
        self.line.annotate(trailing);
        Ok(())
    }

    /// The main line, after closing any variations that a fault has left open.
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
        let mut variation =
            Line::from(self.line.before_last_move.clone(), self.line.next_ply() - 2);
        variation.introduction = self.line.introduction.take();
        self.outer.push(mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn end_variation(&mut self) -> Result<(), Fault> {
        let outer = self.outer.pop().ok_or(Fault::UnopenedVariation)?;
        let (moves, words) = mem::replace(&mut self.line, outer).finish();
        match self.line.moves.last_mut() {
            Some(replaced) if !moves.is_empty() => replaced.variations.push(moves),
            _ => self.line.add_comment(words.unwrap_or_default(), ' ', &self.clocks),
        }
        Ok(())
    }
}
