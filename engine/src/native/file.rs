//! Reading or adding to a file that a user has named.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::interface::CommandError;

pub fn read(path: &Path, max_mebibytes: u64) -> Result<Vec<u8>, Box<dyn Error>> {
    let metadata = fs::metadata(path)?;
    // Reading a pipe or a device might never end.
    if !metadata.is_file() {
        return Err("it is not a regular file".into());
    }
    if metadata.len() > max_mebibytes << 20 {
        return Err(format!("it is larger than {max_mebibytes} MiB").into());
    }
    Ok(fs::read(path)?)
}

/// The contents of the file that an option names, if it names one.
pub fn for_option<Contents>(
    path: &str,
    max_mebibytes: u64,
    parse: impl FnOnce(Vec<u8>) -> Result<Contents, Box<dyn Error>>,
) -> Result<Option<Contents>, CommandError> {
    let contents = (!path.is_empty()).then(|| read(path.as_ref(), max_mebibytes).and_then(parse));
    contents
        .transpose()
        .map_err(|cause| CommandError::File { path: path.into(), cause: cause.to_string() })
}

/// Opens or creates a file, and keeps what it holds.
pub fn append_to(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).open(path)
}

/// A file, or standard input for `-`.
#[cfg(feature = "cli")]
pub fn open_input(path: &Path) -> io::Result<Box<dyn io::Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// How messages refer to what `open_input` opens.
#[cfg(feature = "cli")]
pub fn input_name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}
