//! Source text that interleaves a chapter's code with generated lines, and maps lines back to the chapter.

use crate::source::MappedText;

/// The source that a compiler or shell reads.
#[derive(Default)]
pub(crate) struct GeneratedSource {
    pub(super) text: String,
    /// For each line of `text`, its line number in the chapter, unless it was generated.
    chapter_lines: Vec<Option<usize>>,
    /// What precedes a line number of `text` in the tool's messages, such as `<stdin>:`.
    location_prefixes: &'static [&'static str],
}

/// A tool's output, with locations in the chapter in place of those in the generated source.
pub(crate) struct TranslatedOutput {
    pub text: String,
    /// The chapter's line number of the first message that is not a warning or a note.
    pub error_line: Option<usize>,
}

impl GeneratedSource {
    pub(super) fn new(location_prefixes: &'static [&'static str]) -> GeneratedSource {
        GeneratedSource { location_prefixes, ..GeneratedSource::default() }
    }

    /// Appends lines that are not in the chapter.
    pub(super) fn push_generated(&mut self, text: impl AsRef<str>) {
        for line in text.as_ref().lines() {
            self.push_line(None, line);
        }
    }

    /// Appends lines of the chapter.
    pub(super) fn push_code(&mut self, code: &MappedText) {
        self.push_edited_code(code, &code.text);
    }

    /// Appends `edited_text`, whose lines correspond to those of `code`.
    pub(super) fn push_edited_code(&mut self, code: &MappedText, edited_text: &str) {
        for ((line_number, _), line) in code.list_numbered_lines().into_iter().zip(edited_text.lines()) {
            self.push_line(Some(line_number), line);
        }
    }

    /// As `push_edited_code`, with blank lines so that each line has the number that it has in the chapter.
    pub(super) fn push_aligned_code(&mut self, code: &MappedText, edited_text: &str) {
        for ((line_number, _), line) in code.list_numbered_lines().into_iter().zip(edited_text.lines()) {
            while self.chapter_lines.len() + 1 < line_number {
                self.push_line(None, "");
            }
            self.push_line(Some(line_number), line);
        }
    }

    pub(super) fn get_chapter_lines(&self) -> &[Option<usize>] {
        &self.chapter_lines
    }

    fn push_line(&mut self, chapter_line: Option<usize>, line: &str) {
        self.text.extend([line, "\n"]);
        self.chapter_lines.push(chapter_line);
    }

    /// Rewrites the locations in a tool's `output` to lines of the chapter at `chapter_path`.
    pub(crate) fn translate_output(&self, output: &str, chapter_path: &str) -> TranslatedOutput {
        let mut lines = Vec::new();
        let mut error_line = None;
        for line in output.lines() {
            let location = self.location_prefixes.iter().find_map(|prefix| line.split_once(prefix));
            let Some((before, after)) = location else {
                lines.push(line.to_owned());
                continue;
            };
            let message = after.trim_start_matches(|character: char| character.is_ascii_digit());
            let digits = &after[..after.len() - message.len()];
            let chapter_line = self.find_chapter_line(digits.parse().unwrap_or(0));
            // For an error inside a template, clang gives the line that instantiates it only in a note.
            let is_remark = message.contains("warning:") || message.contains("note:");
            if !is_remark || message.ends_with("requested here") {
                error_line = error_line.or(chapter_line);
            }
            // Path redaction has left this in place of the source file's directory.
            let before = before.trim_end_matches("…/");
            let line_number = chapter_line.map_or_default(|number| number.to_string());
            lines.push(format!("{before}{chapter_path}:{line_number}{message}"));
        }
        TranslatedOutput { text: lines.join("\n"), error_line }
    }

    /// A generated line maps to the chapter's line before it, since that is where a `;` or `}` is missing.
    fn find_chapter_line(&self, line_number: usize) -> Option<usize> {
        self.chapter_lines.iter().take(line_number).rev().find_map(|&chapter_line| chapter_line)
    }
}
