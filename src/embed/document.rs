//! A user's file, which is rewritten with every byte outside the replaced ranges unchanged.

use crate::diagnostic::{Result, error};
use crate::files::RootDirectory;
use crate::limits;
use crate::source::{MappedText, Source};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::ops::Range;
use std::path::Path;

/// A text file, with what is needed to write it back in its own encoding and with its own line endings.
pub(crate) struct Document {
    /// The directory that contains the file, after symbolic links are resolved.
    pub directory: RootDirectory,
    file_name: String,
    /// The path as the user gave it.
    pub display_path: String,
    /// The text for parsing and diagnostics. Its offsets are those of `original_text`.
    pub text: MappedText,
    original_text: String,
    byte_order_mark: Vec<u8>,
    encoding: &'static Encoding,
}

impl Document {
    /// Reads a file in UTF-8, or in UTF-16 with a byte order mark.
    pub(crate) fn read(path: &Path) -> Result<Document> {
        let display_path = path.display().to_string();
        let full_path = RootDirectory::new(path)?.root;
        let directory = RootDirectory { root: full_path.parent().unwrap_or(&full_path).to_owned() };
        let file_name = full_path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let bytes = directory.read(&file_name, limits::MAX_TEXT_FILE_BYTES)?;

        let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
        let (byte_order_mark, content) = bytes.split_at(mark_length);
        let (original_text, has_errors) = encoding.decode_without_bom_handling(content);
        let lines: Vec<String> = original_text.split("\r\n").map(|line| line.replace('\r', "\n")).collect();
        let text = MappedText::from_source(Source { path: display_path.clone(), text: lines.join("\r\n") });
        if let Some(offset) =
            text.text.find(|character| character == '\0' || (has_errors && character == '\u{fffd}'))
        {
            return Err(error(format!("{display_path} is not valid UTF-8 text"))
                .with_span(&text.get_range_span(offset..offset + 1))
                .with_hint("save the file as UTF-8"));
        }
        let original_text = original_text.into_owned();
        let byte_order_mark = byte_order_mark.to_vec();
        Ok(Document { directory, file_name, display_path, text, original_text, byte_order_mark, encoding })
    }

    /// Whether `range` already contains `text`, whose line endings are `\n`.
    pub(crate) fn has_text(&self, range: Range<usize>, text: &str) -> bool {
        self.text.text[range].replace("\r\n", "\n") == text
    }

    /// Atomically replaces each of the ascending ranges with its text, whose line endings are `\n`.
    pub(crate) fn write_replacements<'a>(
        &self,
        replacements: impl Iterator<Item = (Range<usize>, &'a str)>,
    ) -> Result<()> {
        let mut text = String::with_capacity(self.original_text.len());
        let mut copied_end = 0;
        for (range, replacement) in replacements {
            text += &self.original_text[copied_end..range.start];
            for (index, line) in replacement.split('\n').enumerate() {
                if index > 0 {
                    text += self.find_line_ending(range.start);
                }
                text += line;
            }
            copied_end = range.end;
        }
        text += &self.original_text[copied_end..];
        self.directory.rewrite(&self.file_name, &self.encode_text(text))
    }

    /// The ending of the line that contains `offset`, or of the previous line if that one has none.
    fn find_line_ending(&self, offset: usize) -> &str {
        let text = &self.original_text;
        let following = text[offset..].find(['\r', '\n']).map(|distance| offset + distance);
        let Some(index) = following.or_else(|| text.rfind(['\r', '\n'])) else { return "\n" };
        if text[index..].starts_with("\r\n") || text[..=index].ends_with("\r\n") {
            "\r\n"
        } else {
            &text[index..=index]
        }
    }

    fn encode_text(&self, text: String) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.clone();
        // encoding_rs has no encoder for UTF-16.
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend(text.into_bytes());
        }
        bytes
    }
}
