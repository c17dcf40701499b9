//! The options: what `uci` lists and `setoption` sets.

use std::fmt;
use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::{CommandError, UciEngine};
use crate::chess::{MAX_MOVES, Variant};
use crate::human::Level;
use crate::search::{ProbeSettings, Table};

/// Times are capped at a year, since longer ones would overflow in time management.
pub const MAX_CLOCK: Duration = Duration::from_hours(365 * 24);
const DEFAULT_MOVE_OVERHEAD_MS: i64 = 10;
const DEFAULT_BOT_MOVE_TIME_MS: i64 = 500;
const DEFAULT_ELO: i32 = 1500;
/// This `Skill Level` is full strength. Those below it divide the range of ratings evenly.
const MAX_SKILL: i32 = 20;

/// The options that are only stored, and read when a search starts.
#[allow(clippy::struct_excessive_bools, reason = "each is an option of its own")]
pub struct Settings {
    pub threads: usize,
    pub lines: usize,
    pub move_overhead: Duration,
    pub bot_move_time: Duration,
    pub variant: Variant,
    pub shows_wdl: bool,
    pub is_debugging: bool,
    pub uses_book: bool,
    pub probing: ProbeSettings,
    pub seed: Option<u64>,
    limits_strength: bool,
    limited_elo: i32,
    skill: i32,
}

impl Settings {
    /// The rating to play at, unless that is full strength. `UCI_Elo` overrides `Skill Level`.
    pub fn elo(&self) -> Option<i32> {
        let (lowest, highest) = Level::ELO.into_inner();
        let of_skill = lowest + (highest - lowest) * self.skill / (MAX_SKILL - 1);
        self.limits_strength
            .then_some(self.limited_elo)
            .or((self.skill < MAX_SKILL).then_some(of_skill))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            threads: 1,
            lines: 1,
            move_overhead: milliseconds(DEFAULT_MOVE_OVERHEAD_MS),
            bot_move_time: milliseconds(DEFAULT_BOT_MOVE_TIME_MS),
            variant: Variant::Standard,
            shows_wdl: false,
            is_debugging: false,
            uses_book: false,
            probing: ProbeSettings::default(),
            seed: None,
            limits_strength: false,
            limited_elo: DEFAULT_ELO,
            skill: MAX_SKILL,
        }
    }
}

/// A duration, in which a negative count is zero.
pub fn milliseconds(count: i64) -> Duration {
    Duration::from_millis(count.max(0) as u64)
}

pub struct UciOption {
    pub name: &'static str,
    pub kind: OptionKind,
}

type Set<T> = fn(&mut UciEngine, T) -> Result<(), CommandError>;

pub enum OptionKind {
    Spin {
        default: i64,
        min: i64,
        max: i64,
        set: Set<i64>,
    },
    Check {
        default: bool,
        set: fn(&mut Settings, bool),
    },
    Button(fn(&mut UciEngine)),
    /// A string, which is empty by default.
    Text(fn(&mut UciEngine, &str) -> Result<(), CommandError>),
    #[cfg(feature = "tune")]
    Tunable(&'static crate::search::Tunable),
}

/// The options of every platform.
pub const OPTIONS: &[UciOption] = &[
    UciOption::spin(
        "Hash",
        Table::DEFAULT_MEGABYTES as i64,
        1,
        Table::MAX_MEGABYTES as i64,
        |engine, megabytes| replace_table(engine, megabytes as usize, engine.settings.threads),
    ),
    UciOption { name: "Clear Hash", kind: OptionKind::Button(UciEngine::forget_searches) },
    UciOption::spin("MultiPV", 1, 1, MAX_MOVES as i64, |engine, lines| {
        engine.settings.lines = lines as usize;
        Ok(())
    }),
    // This option only tells a GUI that `go ponder` is understood.
    UciOption::check("Ponder", |_, _| {}),
    UciOption::spin("Move Overhead", DEFAULT_MOVE_OVERHEAD_MS, 0, 5000, |engine, time| {
        engine.settings.move_overhead = milliseconds(time);
        Ok(())
    }),
    UciOption::CHESS960,
    UciOption::check("UCI_ShowWDL", |settings, on| settings.shows_wdl = on),
    UciOption::check("UCI_LimitStrength", |settings, on| settings.limits_strength = on),
    UciOption::spin(
        "UCI_Elo",
        DEFAULT_ELO as i64,
        *Level::ELO.start() as i64,
        *Level::ELO.end() as i64,
        |engine, elo| {
            engine.settings.limited_elo = elo as i32;
            Ok(())
        },
    ),
    UciOption::spin("Skill Level", MAX_SKILL as i64, 0, MAX_SKILL as i64, |engine, skill| {
        engine.settings.skill = skill as i32;
        Ok(())
    }),
    UciOption::spin("Seed", 0, 0, i32::MAX as i64, |engine, seed| {
        engine.settings.seed = (seed > 0).then_some(seed as u64);
        Ok(())
    }),
    UciOption::spin("BotMoveTime", DEFAULT_BOT_MOVE_TIME_MS, 1, 3_600_000, |engine, time| {
        engine.settings.bot_move_time = milliseconds(time);
        Ok(())
    }),
];

fn replace_table(
    engine: &mut UciEngine,
    megabytes: usize,
    threads: usize,
) -> Result<(), CommandError> {
    if (megabytes, threads > 1) != (engine.table.megabytes(), engine.settings.threads > 1) {
        let table = engine.session.worker.new_table(megabytes, threads);
        engine.table = table.ok_or(CommandError::OutOfMemory(megabytes))?.into();
    }
    engine.settings.threads = threads;
    Ok(())
}

impl UciOption {
    pub const CHESS960: Self =
        Self::check("UCI_Chess960", |settings, on| settings.variant = Variant::chess960_if(on));

    pub const fn threads(max: i64) -> Self {
        Self::spin("Threads", 1, 1, max, |engine, threads| {
            let threads = threads as usize;
            engine
                .session
                .worker
                .provide_threads(threads)
                .ok_or(CommandError::NoThreads(threads))?;
            replace_table(engine, engine.table.megabytes(), threads)
        })
    }

    pub const fn spin(name: &'static str, default: i64, min: i64, max: i64, set: Set<i64>) -> Self {
        Self { name, kind: OptionKind::Spin { default, min, max, set } }
    }

    /// A checkbox that is off by default.
    pub const fn check(name: &'static str, set: fn(&mut Settings, bool)) -> Self {
        Self { name, kind: OptionKind::Check { default: false, set } }
    }

    pub(super) fn set(&self, engine: &mut UciEngine, value: &str) -> Result<(), CommandError> {
        let name = self.name;
        let within = |min, max| read_within(name, value, min..=max);
        match self.kind {
            OptionKind::Spin { min, max, set, .. } => set(engine, within(min, max)?)?,
            #[cfg(feature = "tune")]
            OptionKind::Tunable(tunable) => {
                let (min, max) = tunable.range();
                tunable.set(within(min.into(), max.into())? as i32);
            }
            OptionKind::Check { set, .. } => match value.to_ascii_lowercase().parse() {
                Ok(on) => set(&mut engine.settings, on),
                Err(_) => return Err(CommandError::NotABoolean { name, value: value.into() }),
            },
            OptionKind::Button(press) => press(engine),
            OptionKind::Text(set) => set(engine, if value == "<empty>" { "" } else { value })?,
        }
        Ok(())
    }
}

pub fn read_within(
    name: &'static str,
    text: &str,
    range: RangeInclusive<i64>,
) -> Result<i64, CommandError> {
    let (min, max) = (*range.start(), *range.end());
    match read_number(name, text)? {
        number if range.contains(&number) => Ok(number),
        _ => Err(CommandError::OutOfRange { name, min, max, value: text.into() }),
    }
}

/// Reads a whole number. One that is too large to hold becomes the largest that fits.
pub fn read_number(name: &'static str, text: &str) -> Result<i64, CommandError> {
    text.parse().or_else(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Ok(i64::MAX),
        IntErrorKind::NegOverflow => Ok(i64::MIN),
        _ => Err(CommandError::NotANumber { name, value: text.into() }),
    })
}

/// The option's line in the answer to `uci`.
impl fmt::Display for UciOption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "option name {} type ", self.name)?;
        match self.kind {
            OptionKind::Spin { default, min, max, .. } => {
                write!(f, "spin default {default} min {min} max {max}")
            }
            #[cfg(feature = "tune")]
            OptionKind::Tunable(tunable) => {
                let (default, (min, max)) = (tunable.default, tunable.range());
                write!(f, "spin default {default} min {min} max {max}")
            }
            OptionKind::Check { default, .. } => write!(f, "check default {default}"),
            OptionKind::Button(_) => f.write_str("button"),
            OptionKind::Text(_) => f.write_str("string default <empty>"),
        }
    }
}
