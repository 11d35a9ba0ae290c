//! Source files, spans in them, and text that maps back to them, so that diagnostics can cite a line.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A source file, with `\n` line endings.
#[derive(Debug)]
pub(crate) struct Source {
    /// Path relative to the book's root directory.
    pub path: String,
    pub text: String,
}

/// A byte range in a source file.
#[derive(Clone)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    /// The 1-based number of the line on which the span starts.
    pub(crate) fn get_line_number(&self) -> usize {
        let preceding = &self.source.text.as_bytes()[..self.range.start];
        preceding.iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    /// The span of the 1-based line `line_number` of the same file, without surrounding whitespace.
    pub(crate) fn get_line_span(&self, line_number: usize) -> Span {
        let text = &self.source.text;
        let preceding_lines = text.split_inclusive('\n').take(line_number.saturating_sub(1));
        let start: usize = preceding_lines.map(str::len).sum();
        let line = text[start..].lines().next().unwrap_or("").trim_end();
        let indentation = line.len() - line.trim_start().len();
        Span { source: self.source.clone(), range: start + indentation..start + line.len() }
    }

    /// The source text that the span covers.
    pub(crate) fn get_text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The source text from the end of the span to the end of the file.
    pub(crate) fn get_following_text(&self) -> &str {
        &self.source.text[self.range.end..]
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.source.path, self.get_line_number())
    }
}

/// Text concatenated from segments of one source file, with a map back to their offsets in that file.
///
/// An example is the content of a fenced block inside a block quote, without the `> ` prefixes.
#[derive(Clone, Debug)]
pub(crate) struct MappedText {
    pub text: String,
    source: Arc<Source>,
    /// Sorted by `text_offset`. The first has a `text_offset` of zero.
    segments: Vec<Segment>,
}

/// The start of a run of text that is contiguous in the source file.
#[derive(Clone, Copy, Debug)]
struct Segment {
    text_offset: usize,
    source_offset: usize,
}

impl MappedText {
    /// The entire text of `source`.
    pub(crate) fn from_source(source: Source) -> MappedText {
        let segments = vec![Segment { text_offset: 0, source_offset: 0 }];
        MappedText { text: source.text.clone(), source: Arc::new(source), segments }
    }

    /// An empty text that maps to the start of this one.
    pub(crate) fn slice_empty(&self) -> MappedText {
        self.slice(0..0)
    }

    /// The byte range `range` of this text.
    pub(crate) fn slice(&self, range: Range<usize>) -> MappedText {
        let mut segments =
            vec![Segment { text_offset: 0, source_offset: self.get_source_offset(range.start) }];
        let later_segments = self.segments[self.find_segment(range.start) + 1..]
            .iter()
            .take_while(|segment| segment.text_offset < range.end)
            .map(|segment| Segment { text_offset: segment.text_offset - range.start, ..*segment });
        segments.extend(later_segments);
        MappedText { text: self.text[range].to_owned(), source: self.source.clone(), segments }
    }

    /// The slice that `substring` covers. `substring` must be borrowed from `self.text`.
    pub(crate) fn slice_substring(&self, substring: &str) -> MappedText {
        let start = self.locate_substring(substring).unwrap_or(0);
        self.slice(start..start + substring.len())
    }

    /// The byte offset of `substring` in `self.text`, or `None` if it is not borrowed from there.
    pub(crate) fn locate_substring(&self, substring: &str) -> Option<usize> {
        self.text.substr_range(substring).map(|range| range.start)
    }

    /// Appends `other`, which must come from the same source file.
    pub(crate) fn push(&mut self, other: &MappedText) {
        let length = self.text.len();
        let shift = |segment: &Segment| Segment { text_offset: segment.text_offset + length, ..*segment };
        self.segments.extend(other.segments.iter().map(shift));
        self.text.push_str(&other.text);
    }

    /// Appends `text`, which need not occur in the source file, and maps it to `source_offset`.
    pub(crate) fn push_generated(&mut self, text: &str, source_offset: usize) {
        self.segments.push(Segment { text_offset: self.text.len(), source_offset });
        self.text.push_str(text);
    }

    /// `replacement`, mapped to the start of this text.
    pub(crate) fn replace_text(&self, replacement: &str) -> MappedText {
        let mut replaced = self.slice_empty();
        replaced.push_generated(replacement, self.get_source_offset(0));
        replaced
    }

    /// The lines of this text, including their line endings.
    pub(crate) fn lines(&self) -> impl Iterator<Item = MappedText> {
        self.text.split_inclusive('\n').map(|line| self.slice_substring(line))
    }

    /// Each line's 1-based number in the source file, and its text without the line ending.
    pub(crate) fn list_numbered_lines(&self) -> Vec<(usize, &str)> {
        let mut lines = Vec::new();
        let mut line_number = 1;
        let mut previous_offset = 0;
        for line in self.text.lines() {
            let offset =
                self.get_source_offset(self.locate_substring(line).unwrap_or(0)).max(previous_offset);
            line_number += self.source.text[previous_offset..offset].matches('\n').count();
            previous_offset = offset;
            lines.push((line_number, line));
        }
        lines
    }

    /// Maps a byte offset in `self.text` to a byte offset in the source file.
    pub(crate) fn get_source_offset(&self, text_offset: usize) -> usize {
        let segment = self.segments[self.find_segment(text_offset)];
        self.source.text.floor_char_boundary(segment.source_offset + text_offset - segment.text_offset)
    }

    /// The source span of this text, without trailing whitespace.
    pub(crate) fn get_span(&self) -> Span {
        self.get_range_span(0..self.text.trim_end().len())
    }

    /// The source span of the byte range `range` of this text.
    pub(crate) fn get_range_span(&self, range: Range<usize>) -> Span {
        let start = self.get_source_offset(range.start);
        let end = if range.is_empty() { start } else { self.get_source_offset(range.end - 1) + 1 };
        let end = self.source.text.ceil_char_boundary(end.max(start));
        Span { source: self.source.clone(), range: start..end }
    }

    /// The index of the segment that contains `text_offset`.
    fn find_segment(&self, text_offset: usize) -> usize {
        self.segments.partition_point(|segment| segment.text_offset <= text_offset) - 1
    }
}
