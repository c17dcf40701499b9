//! The `[%clk 0:09:58.4]` command within a comment.

use std::time::Duration;

/// The time in a comment, if it has one that can be read, and the rest of its text.
pub fn take(comment: &str) -> Option<(Duration, String)> {
    let (before, rest) = comment.split_once("[%clk")?;
    let (time, after) = rest.split_once(']')?;
    let (whole, fraction) = time.trim().split_once('.').unwrap_or((time.trim(), "0"));
    let mut parts = whole.split(':').map(|part| part.parse::<u32>().ok());
    let seconds = parts.try_fold(0_u32, |total, part| total.checked_mul(60)?.checked_add(part?))?;
    let milliseconds: u16 = format!("{fraction}00").get(..3)?.parse().ok()?;
    let time = Duration::from_millis(1000 * u64::from(seconds) + u64::from(milliseconds));
    Some((time, format!("{} {}", before.trim_end(), after.trim_start())))
}

pub fn command(time: Duration) -> String {
    let (seconds, fraction) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
