//! What a trial sets, and what it varies.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

use crate::duel::Settings;

/// Tunables that change together.
#[derive(Clone)]
pub struct Factor {
    text: String,
    /// Each name with its old value and its new one, which are equal if it is only set.
    values: Vec<(String, [i32; 2])>,
}

impl Factor {
    fn is_switch(&self) -> bool {
        self.values.iter().any(|(_, [old, new])| old != new)
    }
}

impl FromStr for Factor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |setting: &str| {
            let (name, values) = setting.split_once('=')?;
            let (old, new) = values.split_once('/').unwrap_or((values, values));
            Some((name.to_owned(), [old.parse().ok()?, new.parse().ok()?]))
        };
        let values = text.split(',').map(read).collect::<Option<_>>();
        let values = values.context("expected NAME=VALUE or NAME=OLD/NEW, with whole numbers")?;
        Ok(Self { text: text.to_owned(), values })
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

pub struct Plan<'a> {
    pub factors: &'a [Factor],
    /// Whether the second side takes the factors too, with each switch reversed.
    pub is_self_play: bool,
}

impl Plan<'_> {
    pub fn switches(&self) -> impl Iterator<Item = &Factor> {
        self.factors.iter().filter(|factor| factor.is_switch())
    }

    /// The two sides' options, given which switches have their new values for the first side.
    pub fn settings(&self, switches: &[bool]) -> [Settings; 2] {
        let of_side = |is_reversed: bool| {
            let mut switches = switches.iter();
            let mut settings = Vec::new();
            for factor in self.factors {
                let is_new = factor.is_switch() && switches.next() != Some(&is_reversed);
                let values = factor.values.iter();
                settings
                    .extend(values.map(|(name, both)| (name.clone(), both[usize::from(is_new)])));
            }
            settings
        };
        [of_side(false), if self.is_self_play { of_side(true) } else { Vec::new() }]
    }
}

impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.is_self_play { "self-play" } else { "against" })?;
        self.factors.iter().try_for_each(|factor| write!(f, " {factor}"))
    }
}

#[test]
fn the_sides_get_opposite_switches_and_the_same_fixed_values() {
    let factors = ["a=1/2,b=-3/4", "c=5", "d=6/7"].map(|text| text.parse().unwrap());
    let plan = Plan { factors: &factors, is_self_play: true };
    let [first, second] = plan.settings(&[true, false]);
    let named =
        |values: [i32; 4]| "abcd".chars().map(String::from).zip(values).collect::<Settings>();
    assert_eq!(first, named([2, 4, 5, 6]));
    assert_eq!(second, named([1, -3, 5, 7]));
    assert_eq!(Plan { is_self_play: false, ..plan }.settings(&[true, false]), [first, Vec::new()]);
}
