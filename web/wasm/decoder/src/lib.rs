//! Turns a file's bytes into text, as Firefox does.

#![cfg(target_family = "wasm")]

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use wasm_bindgen::prelude::*;

/// Gives UTF-8, or nothing if the label names no encoding.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], label: Option<String>) -> Option<Vec<u8>> {
    let encoding = if let Some(label) = label {
        Encoding::for_label_no_replacement(label.as_bytes())?
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, false);
        detector.guess(None, Utf8Detection::Allow)
    };
    Some(encoding.decode(bytes).0.into_owned().into())
}
