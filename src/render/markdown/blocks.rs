//! Renders paragraphs, headings, quotes, lists and footnotes.

use super::elements::{Element, split_elements};
use super::renderer::MarkdownRenderer;
use super::syntax::{
    escape_line_start, format_code_block, format_details, format_table, join_blocks, prefix_lines,
};
use crate::book::{Directive, Node, extract_plain_text};
use pulldown_cmark::{BlockQuoteKind, Event, HeadingLevel, Tag};

/// Python-Markdown recognises nested content only at this indentation.
const INDENTATION: &str = "    ";

impl<'a> MarkdownRenderer<'a> {
    pub(super) fn render_blocks(&mut self, nodes: &'a [Node]) -> String {
        let elements = split_elements(nodes);
        let mut output = String::new();
        let mut previous: Option<Element> = None;
        // An item of a tight list contains inline elements without a paragraph.
        for group in elements.chunk_by(|left, right| left.is_inline() && right.is_inline()) {
            let first = group[0];
            let block =
                if first.is_inline() { self.render_paragraph(group) } else { self.render_block(first) };
            if block.is_empty() {
                continue;
            }
            output += previous.replace(first).map_or("", |previous| get_separator(previous, first));
            output += &block;
        }
        output
    }

    fn render_block(&mut self, Element { node, content }: Element<'a>) -> String {
        match node {
            Node::Markdown(Event::Start(tag)) | Node::Spanned(Event::Start(tag), _) => {
                self.render_container(tag, content)
            }
            // The only other event that is a block is a thematic break.
            Node::Markdown(_) | Node::Spanned(..) => "***".into(),
            Node::Listing { language, code } => format_code_block(language, code),
            Node::Float { id, is_table, content, caption, .. } => {
                let content = self.render_blocks(content);
                self.render_captioned(id, caption, *is_table, content)
            }
            Node::Directive(directive) => self.render_directive(directive),
            Node::SolutionStart | Node::SolutionEnd => {
                format_details("Solution", self.render_blocks(content))
            }
        }
    }

    pub(super) fn render_directive(&mut self, directive: &'a Directive) -> String {
        match directive {
            Directive::Setup(index) => self.render_setup(&self.chapter.setups[*index]),
            Directive::Block(index) => self.render_code_block(&self.chapter.blocks[*index]),
            Directive::Model { definitions, is_visible: true } => self.render_model(definitions),
            Directive::Model { is_visible: false, .. } => String::new(),
            Directive::Chart(spec) => self.render_chart(spec),
            Directive::Table(spec) => self.render_table(spec),
            Directive::Plot(spec) => self.render_plot(spec),
            Directive::CaptionedRun(run) => self.render_captioned_run(run),
            Directive::Estimates(table) => self.render_estimates(table),
        }
    }

    fn render_container(&mut self, tag: &'a Tag, content: &'a [Node]) -> String {
        match tag {
            Tag::Heading { level, id, .. } => {
                self.render_heading(*level, id.as_deref().unwrap_or(""), content)
            }
            Tag::BlockQuote(kind) => {
                let marker = kind.map_or("", get_callout_marker);
                prefix_lines(&format!("{marker}{}", self.render_blocks(content)), "> ", "> ")
            }
            Tag::List(first_number) => self.render_list(*first_number, content),
            Tag::Table(alignments) => {
                let render_row = |row: Element<'a>| {
                    split_elements(row.content).iter().map(|cell| self.render_line(cell.content)).collect()
                };
                let rows: Vec<_> = split_elements(content).into_iter().map(render_row).collect();
                format_table(alignments, &rows)
            }
            Tag::HtmlBlock => self.render_inline(&split_elements(content), false).trim_end().to_owned(),
            _ => self.render_paragraph(&split_elements(content)),
        }
    }

    fn render_paragraph(&mut self, elements: &[Element<'a>]) -> String {
        let text = self.render_inline(elements, true);
        // Display maths is surrounded by blank lines, and its own lines are not escaped.
        let format_part = |part: &str| {
            let part = part.trim_matches([' ', '\n']);
            if part.starts_with("$$\n") {
                return part.to_owned();
            }
            part.lines().map(escape_line_start).collect::<Vec<_>>().join("\n")
        };
        join_blocks(text.split("\n\n").map(format_part))
    }

    fn render_heading(&mut self, level: HeadingLevel, id: &str, content: &'a [Node]) -> String {
        let needs_anchor = !has_portable_id(&extract_plain_text(content), id);
        let anchor = if needs_anchor { self.render_anchor(id) } else { String::new() };
        format!("{} {anchor}{}", "#".repeat(level as usize), self.render_line(content))
    }

    fn render_list(&mut self, first_number: Option<u64>, content: &'a [Node]) -> String {
        let mut items = Vec::new();
        let mut is_loose = false;
        for (index, item) in (0..).zip(split_elements(content)) {
            is_loose |=
                split_elements(item.content).iter().any(|child| child.get_tag() == Some(&Tag::Paragraph));
            let bullet = first_number.map_or("-".into(), |first| format!("{}.", first + index));
            let marker = format!("{bullet:<0$} ", INDENTATION.len() - 1);
            items.push(prefix_lines(&self.render_blocks(item.content), &marker, &" ".repeat(marker.len())));
        }
        items.join(if is_loose { "\n\n" } else { "\n" })
    }

    /// The definitions of the footnotes that have been cited.
    pub(super) fn render_footnotes(&mut self) -> String {
        let mut definitions = Vec::new();
        // A footnote can cite another, so `footnote_labels` grows during this loop.
        while let Some(label) = self.footnote_labels.get_index(definitions.len()) {
            let content = self.render_blocks(self.chapter.footnotes.get(label).map_or_default(Vec::as_slice));
            definitions.push(prefix_lines(&content, &format!("[^{}]: ", definitions.len() + 1), INDENTATION));
        }
        join_blocks(definitions)
    }
}

/// The text between two adjacent blocks.
fn get_separator(previous: Element, next: Element) -> &'static str {
    match (previous.get_tag(), next.get_tag()) {
        // The comment keeps two lists of one kind from merging.
        (Some(Tag::List(first)), Some(Tag::List(second))) if first.is_some() == second.is_some() => {
            "\n\n<!-- -->\n\n"
        }
        // A blank line would make the enclosing list loose.
        (_, Some(Tag::List(_))) if previous.is_inline() => "\n",
        _ => "\n\n",
    }
}

/// Whether every site generator derives `id` from `title`. They differ on digits and on most punctuation.
fn has_portable_id(title: &str, id: &str) -> bool {
    let title = title.to_ascii_lowercase().replace([',', '?', '!', ':'], "");
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    title.split(' ').all(is_word) && title.replace(' ', "-") == id
}

fn get_callout_marker(kind: BlockQuoteKind) -> &'static str {
    match kind {
        BlockQuoteKind::Note => "[!NOTE]\n",
        BlockQuoteKind::Tip => "[!TIP]\n",
        BlockQuoteKind::Important => "[!IMPORTANT]\n",
        BlockQuoteKind::Warning => "[!WARNING]\n",
        BlockQuoteKind::Caution => "[!CAUTION]\n",
    }
}
