//! Cutting PGN text into tokens. It never fails, since a fault is a token too.

use super::Fault;

/// Keeps the search for a matching brace from going through the whole game for each comment.
const MAX_BRACES_IN_COMMENT: usize = 256;

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A tag, whose value still has its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    Comment {
        text: &'a str,
        is_line: bool,
    },
    StartVariation,
    EndVariation,
    /// A move, a move number, an annotation or a result.
    Word(&'a str),
    Broken(Fault),
}

/// Yields each token with the offset of its first byte.
pub struct Tokens<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = self.text[self.offset..].trim_start_matches(is_blank);
            let start = self.text.len() - rest.len();
            let (token, length) = match rest.chars().next()? {
                '%' if self.text[..start].chars().next_back().is_none_or(is_line_break) => {
                    self.offset = start + first_line(rest).len();
                    continue;
                }
                ';' => (
                    Token::Comment { text: &first_line(rest)[1..], is_line: true },
                    first_line(rest).len(),
                ),
                '{' => comment(rest),
                '[' => tag(rest).unwrap_or_else(|| {
                    (Token::Broken(Fault::Tag(first_line(rest).into())), first_line(rest).len())
                }),
                '(' => (Token::StartVariation, 1),
                ')' => (Token::EndVariation, 1),
                first => word(rest, first.len_utf8()),
            };
            self.offset = start + length;
            return Some((start, token));
        }
    }
}

/// More than white space is skipped. Joined files have byte order marks within, DOS ended a file
/// with Ctrl-Z, and text from Markdown or source code has a backslash before `$` and `*`.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}' | '\0' | '\\')
}

pub fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„')
}

fn first_line(text: &str) -> &str {
    text.split(is_line_break).next().unwrap_or(text)
}

fn word(text: &str, first_length: usize) -> (Token<'_>, usize) {
    let ends_word = |character| is_blank(character) || "(){[;$*".contains(character);
    let length = text[first_length..].find(ends_word).map_or(text.len(), |at| first_length + at);
    (Token::Word(&text[..length]), length)
}

/// Reads a comment, which may quote tags. If it has no end, or another comment starts after those
/// tags, they are taken to begin the next game, so that only this game is lost.
fn comment(text: &str) -> (Token<'_>, usize) {
    let mut next_game = None;
    for (at, mark) in text.match_indices(['}', '{', '[']) {
        match mark {
            "}" => {
                let end = matching_brace(text).unwrap_or(at);
                return (Token::Comment { text: &text[1..end], is_line: false }, end + 1);
            }
            "{" if next_game.is_some() => break,
            "[" if next_game.is_none() && starts_tag_line(text, at) => next_game = Some(at),
            _ => {}
        }
    }
    (Token::Broken(Fault::UnclosedComment), next_game.unwrap_or(text.len()))
}

/// By the standard a comment ends at its first `}`, but annotating programs nest them. So braces
/// count as pairs where they all match within the game.
fn matching_brace(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.match_indices(['}', '{', '['])
        .take_while(|&(at, mark)| mark != "[" || !starts_tag_line(text, at))
        .filter(|&(_, mark)| mark != "[")
        .take(MAX_BRACES_IN_COMMENT)
        .find_map(|(at, mark)| {
            depth += if mark == "{" { 1 } else { -1 };
            (depth == 0).then_some(at)
        })
}

fn starts_tag_line(text: &str, at: usize) -> bool {
    text[..at].ends_with(is_line_break) && tag(&text[at..]).is_some()
}

/// Many programs escape neither quotes nor backslashes, so a value ends at a quote before `]`.
fn tag(text: &str) -> Option<(Token<'_>, usize)> {
    let named = text[1..].trim_start();
    let name_length =
        named.find(|character| !is_in_tag_name(character)).filter(|&length| length > 0)?;
    let (name, rest) = named.split_at(name_length);
    let value = rest.trim_start().strip_prefix(is_quote)?;
    let mut found = None;
    let mut is_escaped = false;
    for (at, character) in
        value.char_indices().take_while(|&(_, character)| !is_line_break(character))
    {
        if is_quote(character)
            && let Some(after) = value[at + character.len_utf8()..].trim_start().strip_prefix(']')
        {
            found = Some((Token::Tag { name, value: &value[..at] }, text.len() - after.len()));
            if !is_escaped {
                break;
            }
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    found
}

pub fn is_in_tag_name(character: char) -> bool {
    character.is_alphanumeric() || "_+#=:-".contains(character)
}

/// Escapes the characters that could end a tag's value.
pub fn escape(value: &str) -> String {
    let has_bracket = value.contains(']');
    let mut escaped = String::new();
    for character in value.chars() {
        // Other programs do not unescape a curly quote, so it is escaped only where it must be.
        if needs_escape(character) && (character.is_ascii() || has_bracket) {
            escaped.push('\\');
        }
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}

pub fn unescape(value: &str) -> String {
    let mut characters = value.chars().peekable();
    let mut plain = String::new();
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|&next| character == '\\' && needs_escape(next));
        plain.push(escaped.unwrap_or(character));
    }
    plain
}

fn needs_escape(character: char) -> bool {
    character == '\\' || is_quote(character)
}
