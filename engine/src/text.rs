//! Quoting a user's text in an error.

use std::fmt;

const MAX_CHARACTERS: usize = 40;

/// The start of some input, quoted and escaped, so that a message stays one short line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        let mut characters = text.chars();
        let mut excerpt = String::new();
        for character in characters.by_ref().take(MAX_CHARACTERS) {
            if character.is_control() || character.is_whitespace() && character != ' ' {
                excerpt.extend(character.escape_default());
            } else {
                excerpt.push(character);
            }
        }
        if characters.next().is_some() {
            excerpt.push_str("...");
        }
        Self(excerpt)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}
