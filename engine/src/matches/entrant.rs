//! A player as the command line gives it, and the name that it plays under.

use std::path::Path;
use std::str::FromStr;

use super::options::OptionValue;
use crate::bot::Program;
use crate::human::Level;

#[derive(Clone)]
pub enum Kind {
    Engine(Program),
    Bot(Program),
    Level(i32),
}

#[derive(Clone)]
pub struct Entrant {
    pub kind: Kind,
    /// What stood before `=`.
    pub given_name: Option<String>,
    /// The name to show. It is final once `tell_apart` has seen it.
    pub name: String,
    /// The UCI options that only this player gets.
    pub settings: Vec<OptionValue>,
    command: String,
}

impl Entrant {
    pub fn level(elo: i32) -> Self {
        Self::new(Kind::Level(elo), None, &format!("Level {elo}"))
    }

    pub fn elo(&self) -> Option<i32> {
        if let Kind::Level(elo) = self.kind { Some(elo) } else { None }
    }

    /// Takes the name that the program has, unless the user gave one.
    pub fn call(&mut self, name: &str) {
        self.name = self.given_name.as_deref().unwrap_or(name).replace(char::is_control, " ");
    }

    fn new(kind: Kind, given_name: Option<&str>, command: &str) -> Self {
        let name = match &kind {
            Kind::Engine(program) | Kind::Bot(program) => program.name(),
            Kind::Level(_) => command.to_owned(),
        };
        let mut entrant = Self {
            kind,
            given_name: given_name.map(str::to_owned),
            name: String::new(),
            settings: Vec::new(),
            command: command.to_owned(),
        };
        entrant.call(&name);
        entrant
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, player) =
            split_name(text).map_or((None, text), |(name, rest)| (Some(name), rest));
        if let Some(rating) = player.strip_prefix("level:") {
            let (lowest, highest) = Level::ELO.into_inner();
            let elo = rating.trim().parse().ok().filter(|elo| Level::ELO.contains(elo));
            let elo = elo.ok_or(format!("a level is a rating from {lowest} to {highest}"))?;
            return Ok(Self::new(Kind::Level(elo), name, &Self::level(elo).command));
        }
        if player.parse::<u16>().is_ok() && !Path::new(player).is_file() {
            return Err(format!("for a level, write level:{player}"));
        }
        Ok(match player.strip_prefix("bot:") {
            Some(command) => Self::new(Kind::Bot(command.parse()?), name, command),
            None => Self::new(Kind::Engine(player.parse()?), name, player),
        })
    }
}

/// A command may have an `=` too, as in `engine --hash=16`. So a name is no path, and has spaces
/// only before a bot or a level.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let (name, player) = text.split_once('=').filter(|_| !Path::new(text).is_file())?;
    let is_marked = player.starts_with("bot:") || player.starts_with("level:");
    let is_name = !name.trim().is_empty()
        && !name.contains(['/', '\\', ':'])
        && (is_marked || !name.contains(char::is_whitespace));
    is_name.then_some((name.trim(), player))
}

/// Players with the same name are called by their commands if those differ, and else numbered.
pub fn tell_apart(entrants: &mut [Entrant]) {
    let names: Vec<_> =
        entrants.iter().map(|one| (one.name.clone(), one.command.clone())).collect();
    for entrant in entrants.iter_mut() {
        if names.iter().any(|(name, command)| *name == entrant.name && *command != entrant.command)
        {
            entrant.call(&entrant.command.clone());
        }
    }
    let names: Vec<_> = entrants.iter().map(|one| one.name.clone()).collect();
    for (number, entrant) in (1..).zip(entrants) {
        if names.iter().filter(|&name| *name == entrant.name).count() > 1 {
            entrant.name = format!("{} ({number})", entrant.name);
        }
    }
}
