// Stores the last value that an inspected call keeps, for the `agree` option.
//
// `Debug` is the only trait that the types of results have in common, so a value is parsed from that text.
// Its numbers are sent whole, so that benchbook can apply a tolerance, and the rest as a digest.

use super::tokens::{self, Token};
use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

const MAX_SHOWN_LENGTH: usize = 60;
/// This many numbers fit in a pipe's buffer as text. Any others are sent in a file of floats.
const MAX_TEXT_NUMBERS: usize = 1024;
/// The words with which `Debug` implementations replace fields or items.
const OMISSION_MARKERS: [&str; 4] = ["..", "...", "…", "<locked>"];

static IS_INSPECTING: AtomicBool = AtomicBool::new(false);
static LAST_KEPT: Mutex<Option<KeptValue>> = Mutex::new(None);

struct KeptValue {
    debug_text: String,
    type_name: &'static str,
    /// The time to format this value and the call's earlier ones, which is not part of the call's time.
    formatting_seconds: f64,
}

/// Tells the optimiser that a value is used, and may have changed.
#[inline(always)]
pub(crate) fn keep<T: Debug>(value: T) -> T {
    if size_of::<T>() > 0 && IS_INSPECTING.load(Relaxed) {
        store_value(&value, std::any::type_name::<T>());
    }
    black_box(value)
}

#[cold]
fn store_value(value: &dyn Debug, type_name: &'static str) {
    let start = Instant::now();
    let debug_text = format!("{value:?}");
    let mut last_kept = LAST_KEPT.lock().unwrap();
    let earlier_seconds = last_kept.as_ref().map_or(0.0, |kept| kept.formatting_seconds);
    let formatting_seconds = earlier_seconds + start.elapsed().as_secs_f64();
    *last_kept = Some(KeptValue { debug_text, type_name, formatting_seconds });
}

pub(super) fn set_inspecting(is_inspecting: bool) {
    IS_INSPECTING.store(is_inspecting, Relaxed);
}

/// The response to an `inspect` request whose call took `seconds`.
pub(super) fn format_inspection(seconds: f64) -> String {
    let Some(kept) = LAST_KEPT.lock().unwrap().take() else { return format!(r#"ok {{"time":{seconds:e}}}"#) };
    let call_seconds = (seconds - kept.formatting_seconds).max(0.0);
    match format_result(&kept) {
        Ok(result) => format!(r#"ok {{"time":{call_seconds:e},"result":{result}}}"#),
        Err(message) => format!(r#"error {{"trace":"","message":{}}}"#, quote_string(&message)),
    }
}

fn format_result(kept: &KeptValue) -> Result<String, String> {
    let tokens = tokens::parse_tokens(&kept.debug_text);
    let is_omission = |token: &Token| matches!(token, Token::Text(text) if OMISSION_MARKERS.contains(text));
    // The text of an iterator adaptor omits its closure, with no marker.
    if kept.type_name.contains("{{closure}}") || tokens.iter().any(is_omission) {
        return Err(format!(
            "`agree` cannot compare a `{}`, whose `Debug` text is incomplete; end the case with its contents",
            kept.type_name
        ));
    }

    let mut numbers = Vec::new();
    let mut text_hasher = DefaultHasher::new();
    for token in tokens {
        match token {
            Token::Number(number) => numbers.push(number),
            Token::Text(text) => text_hasher.write(text.as_bytes()),
        }
        // This byte is not valid in UTF-8.
        text_hasher.write_u8(0xff);
    }
    let (numbers, further_numbers) = numbers.split_at(numbers.len().min(MAX_TEXT_NUMBERS));
    let exact_digest = write_floats_file(further_numbers)
        .map_err(|cause| format!("cannot write the file of the result for `agree`: {cause}"))?;
    let shown = match kept.debug_text.char_indices().nth(MAX_SHOWN_LENGTH) {
        Some((length, _)) => format!("{}...", &kept.debug_text[..length]),
        None => kept.debug_text.clone(),
    };
    Ok(format!(
        r#"{{"numbers":{numbers:?},"exact_digest":"{exact_digest:x}","rest":"{:x}","shown":{}}}"#,
        text_hasher.finish(),
        quote_string(&shown)
    ))
}

/// Writes `numbers`, if there are any, and returns a digest of the integers that it rounds.
fn write_floats_file(numbers: &[&str]) -> std::io::Result<u64> {
    let mut bytes = Vec::new();
    let mut hasher = DefaultHasher::new();
    for (index, text) in numbers.iter().enumerate() {
        let float: f64 = text.parse().expect("the token is a number");
        bytes.extend(float.to_ne_bytes());
        if let Ok(magnitude @ 1..) = text.trim_start_matches('-').parse::<u128>()
            && magnitude >> magnitude.trailing_zeros() >> f64::MANTISSA_DIGITS != 0
        {
            (index, magnitude).hash(&mut hasher);
        }
    }
    if !bytes.is_empty() {
        let scratch_directory = std::env::var_os("BENCHBOOK_TMP").ok_or(std::io::ErrorKind::NotFound)?;
        std::fs::write(Path::new(&scratch_directory).with_file_name("floats"), bytes)?;
    }
    Ok(hasher.finish())
}

/// Encodes `text` as a JSON string.
fn quote_string(text: &str) -> String {
    let escape_character = |character: char| match character {
        '"' | '\\' | '\0'..'\x20' => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape_character).collect::<String>())
}
