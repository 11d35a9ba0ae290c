//! A preliminary Markdown pass that finds where values and maths are recognised.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use std::ops::Range;

/// The structure of a Markdown text, as sorted lists of byte offsets.
#[derive(Default)]
pub(crate) struct MarkdownRegions {
    /// Code spans and code blocks, in which neither values nor maths are recognised.
    code: Vec<Range<usize>>,
    /// Raw HTML and link destinations, in which values are recognised but maths is not.
    markup: Vec<Range<usize>>,
    /// The starts of paragraphs, list items and headings.
    block_starts: Vec<usize>,
    blank_lines: Vec<usize>,
}

impl MarkdownRegions {
    pub(crate) fn scan(text: &str) -> MarkdownRegions {
        let mut regions = MarkdownRegions::default();
        // At the end of a link, this is the end of its text, after which its destination starts.
        let mut previous_end = 0;
        let mut open_link_types = Vec::new();
        // Tables are disabled, because they would split a value at the `|` of a filter.
        for (event, range) in Parser::new_ext(text, Options::ENABLE_FOOTNOTES).into_offset_iter() {
            match event {
                Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => regions.code.push(range.clone()),
                Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock) => regions.markup.push(range.clone()),
                Event::Start(Tag::Paragraph | Tag::Item | Tag::Heading { .. }) => {
                    regions.block_starts.push(range.start)
                }
                Event::Start(Tag::Link { link_type, .. } | Tag::Image { link_type, .. }) => {
                    open_link_types.push(link_type);
                    previous_end = range.start;
                    continue;
                }
                Event::End(TagEnd::Link | TagEnd::Image)
                    if open_link_types.pop() == Some(LinkType::Inline) =>
                {
                    regions.markup.push(previous_end..range.end);
                }
                _ => {}
            }
            previous_end = range.end;
        }
        let is_blank = |line: &&str| line.trim_matches([' ', '\t', '>', '\n']).is_empty();
        let blank_lines = text.split_inclusive('\n').filter(is_blank);
        regions.blank_lines = blank_lines.filter_map(|line| Some(text.substr_range(line)?.start)).collect();
        regions
    }

    /// The code span or code block that contains `offset`.
    pub(crate) fn find_code(&self, offset: usize) -> Option<&Range<usize>> {
        find_containing_range(&self.code, offset)
    }

    pub(crate) fn is_markup(&self, offset: usize) -> bool {
        find_containing_range(&self.markup, offset).is_some()
    }

    pub(crate) fn has_blank_line_between(&self, start: usize, end: usize) -> bool {
        has_offset_between(&self.blank_lines, start, end)
    }

    pub(crate) fn has_block_start_between(&self, start: usize, end: usize) -> bool {
        has_offset_between(&self.block_starts, start, end)
    }
}

fn find_containing_range(ranges: &[Range<usize>], offset: usize) -> Option<&Range<usize>> {
    ranges.get(ranges.partition_point(|range| range.end <= offset)).filter(|range| range.start <= offset)
}

/// Whether one of the sorted `offsets` is greater than `start` and at most `end`.
fn has_offset_between(offsets: &[usize], start: usize, end: usize) -> bool {
    offsets.get(offsets.partition_point(|&offset| offset <= start)).is_some_and(|&offset| offset <= end)
}
