//! An `Engine`'s endgame tables.

use std::ffi::OsStr;

use super::Engine;

/// Why endgame tables cannot be used. It displays the folder or the file, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TablesError(String);

impl Engine {
    /// Makes [`search`](Self::search) use the Syzygy tables in these folders, which are separated
    /// as in `PATH`. An empty path ends that.
    ///
    /// # Errors
    ///
    /// Fails if a folder has no tables or a damaged one, and then keeps the earlier tables. It also
    /// fails on systems other than x86-64 and macOS, and while another engine in the process has
    /// tables, which [`share_tables_of`](Self::share_tables_of) can give to this one.
    pub fn set_tables(&mut self, folders: impl AsRef<OsStr>) -> Result<(), TablesError> {
        let folders = folders.as_ref();
        let replaced = cfg_select! {
            any(target_arch = "x86_64", target_os = "macos") => {
                crate::native::syzygy::replace(&mut self.tablebase, folders)
            }
            _ => Err(format!("cannot use {}: this system has no prober", folders.display())),
        };
        replaced.map(|()| self.new_game()).map_err(|cause| TablesError(format!("{cause}")))
    }

    /// Uses the same tables as another engine, since a process can open only one set.
    pub fn share_tables_of(&mut self, other: &Self) {
        self.tablebase.clone_from(&other.tablebase);
        self.new_game();
    }
}
