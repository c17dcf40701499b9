//! The `[%clk 0:09:58.4]` command within a comment.

use std::cell::OnceCell;
use std::time::Duration;

use super::Tags;

/// People also write a time control in minutes, as `90+30`, with a base of up to this.
const MAX_BASE_IN_MINUTES: f64 = 120.0;
/// The extra time that a clock may show. Sites let a player give the opponent some time, and start
/// a game of `0+1` with a few seconds.
const SPARE_SECONDS: f64 = 60.0;

/// The first period of a `TimeControl` tag, in seconds.
#[derive(Clone, Copy)]
struct TimeControl {
    base: f64,
    increment: f64,
}

impl TimeControl {
    fn parse(tag: &str) -> Option<Self> {
        let times = tag.split(':').next()?.rsplit('/').next()?;
        let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
        let increment = decimal(increment.trim()).unwrap_or_default();
        let base = decimal(base.trim())?;
        (base + increment > 0.0).then_some(Self { base, increment })
    }

    fn is_near_start(self, seconds: f64) -> bool {
        (self.base / 2.0..=self.base * 2.0).contains(&seconds)
    }

    /// Whether a player can have this much time at that move. Later periods add at most the base
    /// again.
    fn allows(self, time: Duration, move_number: f64) -> bool {
        let base = if self.base <= MAX_BASE_IN_MINUTES { 60.0 * self.base } else { self.base };
        time.as_secs_f64() <= 2.0 * base + self.increment * move_number + SPARE_SECONDS
    }
}

/// Reads a number such as `0.5`. The standard parser's tables would add a tenth to the rules' download.
fn decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits: u32 = [whole, fraction].concat().parse().ok()?;
    Some(f64::from(digits) / f64::from(10_u32.checked_pow(fraction.len() as u32)?))
}

/// Reads one game's clocks. The short form `1:30` may be hours and minutes, or minutes and seconds.
/// The first such clock decides: it is read in the way that is near the starting time.
pub struct Clocks {
    control: Option<TimeControl>,
    /// The seconds that a short form's last number counts: 1 or 60, or `None` if that is unclear.
    short_unit: OnceCell<Option<u32>>,
}

impl Clocks {
    pub fn new(tags: &Tags) -> Self {
        let control = tags.get("TimeControl").and_then(TimeControl::parse);
        Self { control, short_unit: OnceCell::new() }
    }

    /// The time in a comment, if it has an unambiguous one, and the rest of its text.
    pub fn take(&self, comment: &str, move_number: f64) -> Option<(Duration, String)> {
        let (before, rest) = comment.split_once("[%clk")?;
        let (time, after) = rest.split_once(']')?;
        let time = self.read(time.trim())?;
        let fits = self.control.is_none_or(|control| control.allows(time, move_number));
        fits.then(|| (time, format!("{} {}", before.trim_end(), after.trim_start())))
    }

    fn read(&self, time: &str) -> Option<Duration> {
        let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
        let mut parts = whole.split(':').map(|part| part.parse::<u32>().ok());
        let count =
            parts.try_fold(0_u32, |total, part| total.checked_mul(60)?.checked_add(part?))?;
        let unit = match whole.matches(':').count() {
            0 | 1 => self.short_unit(count)?,
            2 => 1,
            _ => return None,
        };
        // After minutes, as in `1:29.58`, the digits past a dot may be seconds or hundredths.
        if !fraction.chars().all(|digit| digit.is_ascii_digit() && unit == 1) {
            return None;
        }
        let milliseconds = format!("{fraction}000")[..3].parse().ok()?;
        Some(
            Duration::from_secs(count.checked_mul(unit)?.into())
                + Duration::from_millis(milliseconds),
        )
    }

    fn short_unit(&self, count: u32) -> Option<u32> {
        *self.short_unit.get_or_init(|| {
            let control = self.control?;
            [1, 60]
                .into_iter()
                .find(|&unit| control.is_near_start(f64::from(unit) * f64::from(count)))
        })
    }
}

pub fn command(time: Duration) -> String {
    let (seconds, fraction) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
