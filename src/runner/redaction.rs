//! Removes this machine's paths from output. Records are published, so they must not reveal where a book
//! was built or by whom.

use crate::files::{self, RootDirectory};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::collections::BTreeSet;
use std::path::Path;

/// The characters that Python's `Path.as_uri` encodes.
const URL_ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// Replaces absolute paths in text, by applying rules in order.
pub(super) struct PathRedactor {
    rules: Vec<Rule>,
}

struct Rule {
    path: String,
    replacement: String,
}

impl PathRedactor {
    /// A redactor for `build_directory`, `book_root`, the book's repository and the home directory.
    pub(crate) fn new(book_root: &RootDirectory, build_directory: &Path) -> PathRedactor {
        let mut redactor = PathRedactor { rules: Vec::new() };
        redactor.prepend_rule(&std::env::home_dir().unwrap_or_default(), "~");
        redactor.prepend_rule(files::find_repository_root(&book_root.root), "…");
        redactor.prepend_rule(&book_root.root, ".");
        redactor.prepend_rule(build_directory, "…");
        redactor
    }

    /// Adds a rule for each spelling of `path`. They apply before the existing ones, as they must if `path` is
    /// inside their directories.
    pub(crate) fn prepend_rule(&mut self, path: &Path, replacement: &str) {
        let is_root_or_empty = path.parent().is_none();
        if !is_root_or_empty {
            let rules =
                list_spellings(path).into_iter().map(|path| Rule { path, replacement: replacement.into() });
            self.rules.splice(0..0, rules);
        }
    }

    pub(crate) fn redact_paths(&self, text: &str) -> String {
        self.rules.iter().fold(text.to_owned(), |text, rule| rule.apply_to(&text))
    }
}

/// The ways in which code may print `path`, and a JSON response may then contain it, longest first.
fn list_spellings(path: &Path) -> Vec<String> {
    let paths = [Some(path.to_owned()), files::resolve_links(path).ok()];
    let mut spellings: BTreeSet<String> =
        paths.iter().flatten().map(|path| path.display().to_string()).collect();
    let mut add_variants = |encoders: &[fn(&str) -> String]| {
        let variants: Vec<String> =
            encoders.iter().flat_map(|encode| spellings.iter().map(|text| encode(text))).collect();
        spellings.extend(variants);
    };
    add_variants(&[|text| text.replace('\\', "/")]);
    if cfg!(windows) {
        add_variants(&[str::to_lowercase]);
    }
    add_variants(&[
        escape_json,
        escape_ascii_json,
        // A Python `repr` of a string and of bytes, a shell word, and a URL.
        |text| text.replace('\\', "\\\\"),
        |text| text.as_bytes().escape_ascii().to_string().replace("\\\"", "\"").replace("\\'", "'"),
        |text| text.replace('\\', "\\\\").replace(' ', "\\ "),
        |text| utf8_percent_encode(text, URL_ESCAPED).to_string(),
    ]);
    add_variants(&[escape_json, escape_ascii_json]);
    let mut spellings = Vec::from_iter(spellings);
    spellings.sort_by_key(|text| std::cmp::Reverse(text.len()));
    spellings
}

fn escape_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].into()
}

/// As Python's `json` does by default.
fn escape_ascii_json(text: &str) -> String {
    let escape_unit = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    escape_json(text).encode_utf16().map(escape_unit).collect()
}

impl Rule {
    /// Leaves a match that is only part of a longer name.
    fn apply_to(&self, text: &str) -> String {
        let is_name_character = |character: char| character.is_alphanumeric() || "_-".contains(character);
        let mut parts = text.split(&self.path);
        let mut output = parts.next().unwrap_or_default().to_owned();
        for following in parts {
            // In JSON, a path at the start of a line or column follows the letter of an escape sequence.
            let is_after_escape = ["\\n", "\\r", "\\t"].iter().any(|escape| output.ends_with(escape));
            let is_delimited = (is_after_escape || !output.ends_with(is_name_character))
                && !following.starts_with(is_name_character);
            output += if is_delimited { &self.replacement } else { &self.path };
            output += following;
        }
        output
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_path_is_replaced() {
        let mut redactor = PathRedactor { rules: Vec::new() };
        redactor.prepend_rule(Path::new(r"C:\Users\Zoë B"), "~");
        for spelling in [
            r"C:\Users\Zoë B",
            r"C:/Users/Zoë B",
            r"C:\\Users\\Zoë B",
            r"C:\\Users\\Zo\u00eb B",
            r"C:\\\\Users\\\\Zo\u00eb B",
            r"C:\\Users\\Zo\xc3\xab B",
            r"C:/Users/Zoë\ B",
            r"C:/Users/Zo%C3%AB%20B",
        ] {
            assert_eq!(redactor.redact_paths(&format!(r"'{spelling}/a' \t{spelling}")), r"'~/a' \t~");
            assert_eq!(redactor.redact_paths(&format!(r"\n{spelling}2")), format!(r"\n{spelling}2"));
        }
    }
}
