//! A child's standard input and output, with a time limit on every read and write.
//!
//! `Link::spawn` starts the child, `read` gives no bytes at the end of its output, and `kill` ends it.
//! A time limit that runs out is an error of the kind `WouldBlock`.

cfg_select! {
    unix => {
        mod polled;
        pub use self::polled::Link;
    }
    _ => {
        mod threads;
        pub use self::threads::Link;
    }
}

#[cfg(all(test, unix))]
mod threads;
