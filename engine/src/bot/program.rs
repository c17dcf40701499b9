//! A program as the command line names it.

use std::path::Path;
use std::process::Command;
use std::str::FromStr;

use super::process::command_for;

/// A program and its arguments.
#[derive(Clone, Debug)]
pub struct Program(Vec<String>);

impl Program {
    pub fn command(&self) -> Command {
        let mut command = command_for(self.0[0].as_ref());
        command.args(&self.0[1..]);
        command
    }

    /// The last file that the command names, which is the script if there is an interpreter.
    pub fn name(&self) -> String {
        let file = self.0.iter().rfind(|word| Path::new(word).is_file());
        let path = Path::new(file.unwrap_or(&self.0[self.0.len() - 1]));
        path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
    }
}

/// Reads the path of a file, or else words as a shell would split them.
impl FromStr for Program {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if Path::new(text).is_file() {
            return Ok(Self(vec![Path::new(".").join(text).to_string_lossy().into_owned()]));
        }
        let words = shlex::split(text).ok_or("a quote is not closed")?;
        if words.is_empty() { Err("it names no program") } else { Ok(Self(words)) }
    }
}
