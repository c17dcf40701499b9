//! The `[%clk 0:09:58.4]` command within a comment.

use std::cell::OnceCell;
use std::time::Duration;

use super::Tags;

/// Reads one game's clocks. `1:30` may be hours or minutes, and so its first such clock decides,
/// by being near the time that the players started with.
pub struct Clocks {
    base_seconds: Option<u64>,
    /// What the last number of a short form counts, in seconds, unless that is in doubt.
    short_unit: OnceCell<Option<u64>>,
}

impl Clocks {
    pub fn new(tags: &Tags) -> Self {
        let base = |control: &str| {
            let first_period = control.split([':', '+']).next()?;
            first_period.rsplit('/').next()?.trim().parse::<u32>().ok().map(u64::from)
        };
        Self { base_seconds: tags.get("TimeControl").and_then(base), short_unit: OnceCell::new() }
    }

    /// The time in a comment, if it has one that is beyond doubt, and the rest of its text.
    pub fn take(&self, comment: &str) -> Option<(Duration, String)> {
        let (before, rest) = comment.split_once("[%clk")?;
        let (time, after) = rest.split_once(']')?;
        Some((self.read(time.trim())?, format!("{} {}", before.trim_end(), after.trim_start())))
    }

    fn read(&self, time: &str) -> Option<Duration> {
        let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
        let mut parts = whole.split(':').map(|part| part.parse::<u32>().ok());
        let count =
            parts.try_fold(0_u32, |total, part| total.checked_mul(60)?.checked_add(part?))?;
        let milliseconds: u16 = format!("{fraction}000").get(..3)?.parse().ok()?;
        let is_short = fraction.is_empty() && whole.matches(':').count() < 2;
        let unit = if is_short { self.short_unit(count.into())? } else { 1 };
        Some(Duration::from_millis(1000 * unit * u64::from(count) + u64::from(milliseconds)))
    }

    fn short_unit(&self, count: u64) -> Option<u64> {
        *self.short_unit.get_or_init(|| {
            let base = self.base_seconds?;
            [1, 60].into_iter().find(|unit| (base / 2..=base * 2).contains(&(unit * count)))
        })
    }
}

pub fn command(time: Duration) -> String {
    let (seconds, fraction) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
