//! Taking a command line apart. Any white space separates words.

/// The first word, and what follows the blanks after it.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The text before and after the first word that is `keyword`.
pub fn split_at_word<'a>(text: &'a str, keyword: &str) -> Option<(&'a str, &'a str)> {
    let mut rest = text;
    while !rest.is_empty() {
        let (word, after) = split_word(rest);
        if word == keyword {
            return Some((text[..text.len() - rest.len()].trim_end(), after));
        }
        rest = after;
    }
    None
}

/// What follows `words`, if the text starts with them.
pub fn after_words<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split(' ').try_fold(text, |rest, expected| {
        let (word, rest) = split_word(rest.strip_prefix(expected)?);
        word.is_empty().then_some(rest)
    })
}
