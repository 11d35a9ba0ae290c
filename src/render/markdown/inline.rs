//! Renders the content of a line: text, values, emphasis, links and raw HTML.

use super::elements::{Element, split_elements};
use super::renderer::MarkdownRenderer;
use super::syntax::{escape_text, format_character_reference, format_code_span, format_destination};
use crate::book::{Node, Placeholder, TextSegment, extract_plain_text, split_at_markers};
use crate::references::format_placeholder;
use crate::render::raw_html::render_raw_html;
use crate::render::urls::split_bare_urls;
use pulldown_cmark::{Event, LinkType, Tag};

impl<'a> MarkdownRenderer<'a> {
    /// Renders `nodes` without line breaks, as a heading, a caption or a cell needs.
    pub(super) fn render_line(&mut self, nodes: &'a [Node]) -> String {
        self.render_inline(&split_elements(nodes), false).replace('\n', " ")
    }

    /// `is_paragraph` tells whether display maths can interrupt the text.
    pub(super) fn render_inline(&mut self, elements: &[Element<'a>], is_paragraph: bool) -> String {
        let mut output = String::new();
        for (index, element) in elements.iter().enumerate() {
            let next = elements.get(index + 1);
            match element.node.as_event() {
                Some(Event::Start(tag)) => self.push_span(tag, element.content, next, &mut output),
                Some(Event::Text(text)) => self.push_text(text, is_paragraph, &mut output),
                Some(Event::Code(code)) => output += &format_code_span(code),
                Some(Event::Html(html) | Event::InlineHtml(html)) => {
                    let get_url = |target: &_| self.get_target_url(target);
                    output += &render_raw_html(html, self.chapter, self.evaluated, self.references, get_url)
                }
                Some(Event::FootnoteReference(label)) => {
                    let (index, _) = self.footnote_labels.insert_full(label.to_lowercase());
                    push_bracketed(&format!("[^{}]", index + 1), &mut output);
                }
                Some(Event::SoftBreak) => output += "\n",
                Some(Event::HardBreak) => output += "<br>",
                Some(Event::TaskListMarker(is_checked)) => {
                    output += if *is_checked { "[x] " } else { "[ ] " }
                }
                _ => {}
            }
        }
        output
    }

    fn push_span(&mut self, tag: &Tag, content: &'a [Node], next: Option<&Element>, output: &mut String) {
        let (delimiter, html_tag) = match tag {
            Tag::Link { link_type: LinkType::Email, dest_url, .. } => {
                return *output += &format!("<{dest_url}>");
            }
            Tag::Link { dest_url, title, .. } => {
                return push_bracketed(&self.render_link(dest_url, title, content), output);
            }
            Tag::Image { dest_url, title, .. } => {
                let alt_text = escape_text(&self.substitute_placeholders(&extract_plain_text(content)));
                return *output += &format!("![{alt_text}]{}", self.render_destination(dest_url, title));
            }
            Tag::Strong => ("**", "strong"),
            Tag::Strikethrough => ("~~", "del"),
            _ => ("*", "em"),
        };
        let text = self.render_inline(&split_elements(content), false);
        if can_use_delimiters(output, &text, next) {
            *output += &format!("{delimiter}{text}{delimiter}");
        } else {
            *output += &format!("<{html_tag}>{text}</{html_tag}>");
        }
    }

    /// An empty link gets the label of its target.
    fn render_link(&mut self, url: &str, title: &str, content: &'a [Node]) -> String {
        let link = self.references.get_link(&self.substitute_placeholders(url));
        let text = if let Some(link) = link.filter(|_| content.is_empty()) {
            escape_text(&link.label.to_text(self.context.book, self.context.evaluated_book))
        } else {
            self.is_in_link = true;
            let text = self.render_line(content);
            self.is_in_link = false;
            text
        };
        format!("[{text}]{}", self.render_destination(url, title))
    }

    /// A broken link keeps its original URL.
    fn render_destination(&self, url: &str, title: &str) -> String {
        let url = self.substitute_placeholders(url);
        let url = self.references.get_link(&url).map_or(url, |link| self.get_target_url(&link.target));
        format_destination(&url, &self.substitute_placeholders(title))
    }

    fn push_text(&mut self, text: &str, is_paragraph: bool, output: &mut String) {
        for segment in split_at_markers(text) {
            match segment {
                TextSegment::Text(text) if self.is_in_link => push_escaped(text, output),
                TextSegment::Text(text) => push_autolinked_text(text, output),
                TextSegment::Placeholder(index) => match self.chapter.placeholders.get(index) {
                    Some(Placeholder::Math { tex, display, id }) => {
                        *output += &self.render_math(&tex.text, *display && is_paragraph, id.as_deref())
                    }
                    Some(Placeholder::Value(..) | Placeholder::Literal(_)) | None => {
                        push_escaped(&self.format_placeholder(index), output)
                    }
                },
            }
        }
    }

    /// The plain text of the placeholder `index`, whose value is recorded as displayed.
    pub(super) fn format_placeholder(&mut self, index: usize) -> String {
        if let Some(value) = self.evaluated.formatted_values.get(&index) {
            self.record_value(value);
        }
        format_placeholder(index, self.chapter, self.evaluated)
    }
}

fn push_autolinked_text(text: &str, output: &mut String) {
    for (span, url) in split_bare_urls(text) {
        match url {
            Some(url) => {
                push_bracketed(&format!("[{}]{}", escape_text(span), format_destination(&url, "")), output)
            }
            None => push_escaped(span, output),
        }
    }
}

/// Appends `text`, without letting it turn a preceding footnote reference into a link or a definition.
fn push_escaped(mut text: &str, output: &mut String) {
    if output.ends_with(']') && text.starts_with(['(', ':']) {
        *output += &format_character_reference(text.as_bytes()[0].into());
        text = &text[1..];
    }
    *output += &escape_text(text);
}

/// Appends a link or a footnote reference, without letting it combine with a preceding `!` or `]`.
fn push_bracketed(markdown: &str, output: &mut String) {
    if output.ends_with('!') {
        output.pop();
        *output += &format_character_reference('!');
    } else if output.ends_with(']') {
        *output += "<!-- -->";
    }
    *output += markdown;
}

/// Whether every dialect reads `*` around `content` as emphasis, between `preceding` and `next`.
fn can_use_delimiters(preceding: &str, content: &str, next: Option<&Element>) -> bool {
    let is_boundary = |character: char| character.is_whitespace() || "()\"“”.,:;!?".contains(character);
    let ends_at_boundary = match next.and_then(|next| next.node.as_event()) {
        Some(Event::Text(text)) => text.starts_with(is_boundary),
        Some(Event::SoftBreak | Event::FootnoteReference(_)) | None => true,
        Some(_) => false,
    };
    let inner = content.trim_matches(|character: char| character.is_whitespace() || character == '*');
    preceding.chars().next_back().is_none_or(is_boundary)
        && ends_at_boundary
        && !inner.is_empty()
        && inner.len() == content.len()
}
