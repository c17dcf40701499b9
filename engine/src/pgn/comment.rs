//! Comments in braces: wrapped to the export format's line length, and read back unchanged.

use std::iter;

use super::token::is_line_break;

pub const LINE_LENGTH: usize = 79;
/// Braces cannot be escaped, so each is written as a sign that looks like it.
const BRACES: [(&str, &str); 2] = [("{", "❴"), ("}", "❵")];
/// The longest text that can come before a comment's first word at the start of a line.
const OPENING: &str = "({ ";

pub fn hide_braces(text: &str) -> String {
    BRACES.iter().fold(text.to_owned(), |text, (brace, sign)| text.replace(brace, sign))
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(is_line_break))
}

/// Cuts a line at the single spaces where it may be wrapped. Those are not within a command, nor
/// before text that would look like a tag or an escape at the start of a line.
pub fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    iter::from_fn(move || {
        let text = rest?;
        let mut is_in_command = false;
        let cut = text.match_indices(['[', ']', ' ']).find(|&(at, mark)| {
            is_in_command = text[at..].starts_with("[%") || is_in_command && mark != "]";
            mark == " " && !is_in_command && may_wrap(&text[..at], &text[at + 1..])
        });
        rest = cut.map(|(at, _)| &text[at + 1..]);
        Some(cut.map_or(text, |(at, _)| &text[..at]))
    })
}

fn may_wrap(before: &str, after: &str) -> bool {
    before.ends_with(|last: char| !last.is_whitespace())
        && (after.starts_with("[%")
            || after.starts_with(|first: char| !first.is_whitespace() && !"[%".contains(first)))
}

/// Whether the break after `line`, which ends at `column`, is there only because the line was full.
pub fn is_wrapped(line: &str, column: usize, next_line: &str) -> bool {
    let next = pieces(next_line.trim_end()).next().unwrap_or_default();
    let words = line.trim_start();
    let is_one_piece = || column <= words.len() + OPENING.len() && pieces(words).count() == 1;
    may_wrap(line, next)
        && column + 1 + next.len() > LINE_LENGTH
        && (column <= LINE_LENGTH || is_one_piece())
}

/// The commands in a text, such as `[%eval 0.3]`, and its words without them.
pub fn split_commands(text: &str) -> (String, String) {
    let (mut commands, mut words) = (Vec::new(), Vec::new());
    let mut rest = text;
    while let Some(start) = rest.find("[%")
        && let Some(last) = rest[start..].find(']')
    {
        words.push(rest[..start].trim());
        commands.push(&rest[start..=start + last]);
        rest = &rest[start + last + 1..];
    }
    words.push(rest.trim());
    words.retain(|part| !part.is_empty());
    (commands.join(" "), words.join(" "))
}

/// Adds more text to a comment, which stays absent while it is empty.
pub fn append(comment: &mut Option<String>, separator: char, text: &str) {
    match (comment, text.trim()) {
        (_, "") => {}
        (Some(earlier), text) => earlier.extend(iter::once(separator).chain(text.chars())),
        (comment, text) => *comment = Some(text.to_owned()),
    }
}

/// The comment in the text between two braces, with wrapped lines joined. `before` is the game's
/// text up to there.
pub fn read(before: &str, text: &str) -> String {
    let mut plain = String::new();
    let mut lines = lines(text).peekable();
    let mut before = Some(before);
    while let Some(line) = lines.next() {
        plain.push_str(line.trim_end());
        if let Some(next) = lines.peek() {
            let margin = before.take().and_then(|text| text.rsplit(is_line_break).next());
            let column = margin.map_or(0, str::len) + line.len();
            plain.push(if is_wrapped(line, column, next) { ' ' } else { '\n' });
        }
    }
    BRACES.iter().fold(plain, |text, (brace, sign)| text.replace(sign, brace))
}
