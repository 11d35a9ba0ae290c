//! Conversion of records and machine files to and from YAML.

use crate::diagnostic::{Result, error, wrap_error};
use crate::source::MappedText;
use crate::{limits, yaml};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The format version that is written. Every earlier version can be read.
pub(crate) const FORMAT_VERSION: u32 = 2;

/// Converts a record or machine file to YAML. Fails if the text would be too large to read back.
pub(crate) fn serialize(value: &impl Serialize) -> Result<String> {
    let text = serde_yaml::to_string(value).map_err(wrap_error("write a record"))?;
    if text.len() as u64 > limits::MAX_TEXT_FILE_BYTES {
        let message = format!(
            "this block's record has {} bytes, which exceeds the limit of {} MiB",
            text.len(),
            limits::MAX_TEXT_FILE_BYTES >> 20
        );
        return Err(error(message).with_hint("record fewer values or simpler figures"));
    }
    Ok(text)
}

/// Parses a record or machine file.
pub(crate) fn deserialize<T: DeserializeOwned>(text: &MappedText) -> Result<T> {
    check_merge_conflict(text)?;
    check_format_version(text)?;
    serde_yaml::from_str(&text.text).map_err(|cause| {
        let mut diagnostic = yaml::convert_error(text, &cause);
        diagnostic.message.insert_str(0, "cannot parse this record: ");
        diagnostic.hints = vec!["restore it from git, or delete it and build again".into()];
        diagnostic
    })
}

fn check_merge_conflict(text: &MappedText) -> Result<()> {
    let Some(marker) = find_line(text, "<<<<<<<").or_else(|| find_line(text, ">>>>>>>")) else {
        return Ok(());
    };
    Err(error("this record contains an unresolved merge conflict").with_span(&marker.get_span()).with_hint(
        "keep one side whole, with `git checkout --ours FILE` or `--theirs`; or delete it and build again",
    ))
}

/// Runs before parsing, because a newer format may have keys that the parser would reject as unknown.
fn check_format_version(text: &MappedText) -> Result<()> {
    const KEY: &str = "format:";
    if let Some(line) = find_line(text, KEY)
        && let Ok(version) = line.text[KEY.len()..].trim().parse::<u32>()
        && version > FORMAT_VERSION
    {
        let message =
            format!("this record has format {version}, but the newest supported format is {FORMAT_VERSION}");
        return Err(error(message).with_span(&line.get_span()).with_hint("upgrade benchbook to read it"));
    }
    Ok(())
}

fn find_line(text: &MappedText, prefix: &str) -> Option<MappedText> {
    text.text.lines().find(|line| line.starts_with(prefix)).map(|line| text.slice_substring(line))
}
