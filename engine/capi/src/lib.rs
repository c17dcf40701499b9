//! The functions of `include/bot_api.h`, which documents them.
//!
//! # Safety
//!
//! Each pointer is null, or valid as the header describes.

#![cfg(unix)]
#![allow(unsafe_code, reason = "C passes raw pointers")]
#![allow(clippy::missing_safety_doc, reason = "it is the same for all, and stands above")]

mod connection;

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::ptr;

use crosier::{BotConnector, BotError};

use self::connection::Handle;

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bot_connect(bot: *mut Handle, bot_path: *const c_char) -> c_int {
    if bot.is_null() {
        return -1;
    }
    // SAFETY: the caller passes null or a C string.
    let path = unsafe { c_string(bot_path) }.map(|path| OsStr::from_bytes(path.to_bytes()));
    let handle = path.and_then(Handle::connect);
    let result = status(handle.is_some());
    // SAFETY: `bot` is valid for writes. It may be uninitialised, so it is not read.
    unsafe { bot.write(handle.unwrap_or_default()) };
    result
}

#[unsafe(no_mangle)]
pub extern "C" fn is_bot_connected(bot: Option<&mut Handle>) -> c_int {
    bot.and_then(|bot| bot.with_connector(BotConnector::is_connected)).unwrap_or(false).into()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bot_set_fen(bot: Option<&mut Handle>, fen: *const c_char) -> c_int {
    // SAFETY: the caller passes null or a C string.
    tell(bot, unsafe { c_string(fen) }, BotConnector::set_fen)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bot_play_move(bot: Option<&mut Handle>, move_str: *const c_char) -> c_int {
    // SAFETY: the caller passes null or a C string.
    tell(bot, unsafe { c_string(move_str) }, BotConnector::play_move)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn bot_get_best_move(
    bot: Option<&mut Handle>,
    move_str: *mut c_char,
) -> c_int {
    if move_str.is_null() {
        return -1;
    }
    let answer = bot.and_then(|bot| bot.with_connector(BotConnector::best_move)?.ok());
    let result = status(answer.is_some());
    let text = answer.unwrap_or_default() + "\0";
    // SAFETY: the caller gives room for 6 bytes, and a move has at most 5 before its terminator.
    unsafe { ptr::copy_nonoverlapping(text.as_ptr().cast(), move_str, text.len()) };
    result
}

#[unsafe(no_mangle)]
pub extern "C" fn bot_disconnect(bot: Option<&mut Handle>) {
    if let Some(bot) = bot {
        bot.disconnect();
    }
}

fn tell(
    bot: Option<&mut Handle>,
    text: Option<&CStr>,
    send: fn(&mut BotConnector, &str) -> Result<(), BotError>,
) -> c_int {
    let told = bot
        .zip(text.and_then(|text| text.to_str().ok()))
        .and_then(|(bot, text)| bot.with_connector(|connector| send(connector, text).is_ok()));
    status(told == Some(true))
}

unsafe fn c_string<'a>(text: *const c_char) -> Option<&'a CStr> {
    // SAFETY: what is not null is a C string.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

fn status(has_succeeded: bool) -> c_int {
    if has_succeeded { 0 } else { -1 }
}
