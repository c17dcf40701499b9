//! A PGN comment, with the parts that reviews write set apart.

use std::ops::Range;

use super::Judgement;
use crate::search::UciScore;

/// This prefix tells a review's sentence from a person's comment.
const SIGNATURE: &str = "Crosier:";
const MAX_SENTENCE_BYTES: usize = 400;

pub struct Notes {
    /// The `[%eval]` exactly as it is written, so that one from another program is kept whole.
    pub eval: Option<String>,
    /// A review's sentence, with its signature and class.
    pub reason: Option<String>,
    rest: String,
}

impl Notes {
    pub fn read(comment: Option<&str>) -> Self {
        let mut rest = comment.unwrap_or_default().to_owned();
        let eval = find_eval(&rest)
            .map(|range| rest.drain(range).collect::<String>().trim_end().to_owned());
        let reason = find_reason(&rest).map(|range| rest.drain(range).collect());
        Self { eval, reason, rest }
    }

    /// The comment, or `None` if it would be empty.
    pub fn write(&self) -> Option<String> {
        let rest = Some(self.rest.trim()).filter(|rest| !rest.is_empty());
        let parts = [self.eval.as_deref(), rest, self.reason.as_deref()].into_iter().flatten();
        parts.map(str::to_owned).reduce(|text, part| text + " " + &part)
    }
}

/// The `[%eval]` for a score from White's side. A position that is already mate has none.
pub fn eval_command(score: UciScore) -> Option<String> {
    match score {
        UciScore::Mate(0) => None,
        UciScore::Mate(moves) => Some(format!("[%eval #{moves}]")),
        UciScore::Centipawns(centipawns) => {
            let (sign, size) = (if centipawns < 0 { "-" } else { "" }, centipawns.unsigned_abs());
            Some(format!("[%eval {sign}{}.{:02}]", size / 100, size % 100))
        }
    }
}

pub fn reason(judgement: Judgement, sentence: &str) -> String {
    format!("{SIGNATURE} {}. {sentence}", judgement.name())
}

/// The first `[%eval]`, with the spaces after it.
fn find_eval(text: &str) -> Option<Range<usize>> {
    text.match_indices("[%eval").find_map(|(start, name)| {
        let value = text[start + name.len()..].strip_prefix(char::is_whitespace)?;
        let after = value[value.find(['[', ']'])?..].strip_prefix(']')?;
        Some(start..text.len() - after.trim_start().len())
    })
}

/// Finds what a review wrote: the signature, a class and one sentence.
fn find_reason(text: &str) -> Option<Range<usize>> {
    text.match_indices(SIGNATURE).find_map(|(start, _)| {
        let rest = text[start + SIGNATURE.len()..].strip_prefix(char::is_whitespace)?;
        let rest = Judgement::ERRORS.iter().find_map(|class| rest.strip_prefix(class.name()))?;
        let sentence = rest.strip_prefix('.')?.strip_prefix(char::is_whitespace)?;
        let length = sentence.bytes().take(MAX_SENTENCE_BYTES + 1).position(|byte| byte == b'.')?;
        Some(start..text.len() - sentence.len() + length + 1)
    })
}
