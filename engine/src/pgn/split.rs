//! Finding the games in a file, without playing through them.

use std::iter::{self, Peekable};

use super::token::{Token, Tokens, unescape};
use super::{Fault, Tags, word};

/// One game's part of a file.
#[derive(Debug)]
pub struct GameText<'a> {
    /// The tags, which are known without playing through the game.
    pub tags: Tags,
    /// The game's text, as it stands in the file.
    pub text: &'a str,
    /// The line where the game starts in the file, counted from 1.
    pub line: usize,
}

#[doc(hidden)]
impl GameText<'_> {
    pub fn line_breaks(&self) -> usize {
        count_line_breaks(self.text)
    }
}

/// The games of a file. A faulty one is listed too, and fails only when it is read.
pub fn games(file: &str) -> impl Iterator<Item = GameText<'_>> {
    let mut tokens = Tokens::new(file).peekable();
    let (mut start, mut line) = (0, 1);
    iter::from_fn(move || {
        let tags = skip_game(&mut tokens)?;
        let end = tokens.peek().map_or(file.len(), |&(offset, _)| offset);
        let game = GameText { tags, text: &file[start..end], line };
        (start, line) = (end, line + game.line_breaks());
        Some(game)
    })
}

pub fn count_line_breaks(text: &str) -> usize {
    let ends_line = |&(at, mark): &(usize, &str)| mark == "\n" || !text[at + 1..].starts_with('\n');
    text.match_indices(['\n', '\r']).filter(ends_line).count()
}

/// Skips one game, and returns its tags. A game ends after its result, or where tags begin again.
fn skip_game(tokens: &mut Peekable<Tokens>) -> Option<Tags> {
    let mut tags = Tags::default();
    let (mut has_content, mut has_moves, mut has_ended) = (false, false, false);
    let mut depth = 0_usize;
    while let Some((_, token)) = tokens.peek() {
        match token {
            Token::Comment { .. } => {}
            _ if has_ended => break,
            Token::Tag { name, .. }
                if has_moves || tags.get(name).is_some() && *name == "Event" =>
            {
                break;
            }
            Token::Tag { name, value } if !tags.is_full() => {
                tags.set(name, &unescape(value));
            }
            Token::Tag { .. } | Token::Broken(Fault::Tag(_)) if !has_moves => {}
            Token::StartVariation => depth += 1,
            Token::EndVariation => depth = depth.saturating_sub(1),
            Token::Word(text) => {
                has_moves = true;
                if let Some(result) = word::result(&word::plain(text)).filter(|_| depth == 0) {
                    has_ended = true;
                    if result != "*" && tags.get("Result").is_none_or(|given| given == "*") {
                        tags.set("Result", result);
                    }
                }
            }
            Token::Tag { .. } | Token::Broken(_) => has_moves = true,
        }
        has_content |= !matches!(token, Token::Comment { .. });
        tokens.next();
    }
    has_content.then_some(tags)
}
