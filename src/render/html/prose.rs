//! Renders the Markdown nodes of a chapter, with their footnotes.

use super::highlight;
use super::links::push_autolinked_text;
use super::renderer::HtmlRenderer;
use crate::book::{Node, Placeholder, TextSegment, split_at_markers};
use crate::render::raw_html::render_raw_html;
use pulldown_cmark::{BlockQuoteKind, CowStr, Event, Tag, TagEnd, html};

const SOLUTION_START: &str = "<details class=\"solution\"><summary class=\"callout\">Solution</summary>\n";

impl<'a> HtmlRenderer<'a> {
    /// Renders the chapter. Each top-level block is grouped with the footnotes that it introduces.
    pub(crate) fn render_body(&mut self) -> String {
        let nodes = &self.chapter.body;
        let mut body = String::new();
        let mut depth = 0;
        let mut block_start = 0;
        for (index, node) in nodes.iter().enumerate() {
            depth += node.get_depth_change();
            if depth != 0 {
                continue;
            }
            let block = self.render_nodes(&nodes[block_start..=index]);
            let footnotes = self.render_pending_footnotes();
            if footnotes.is_empty() {
                body += &block;
            } else {
                body += &format!(
                    "<div class=\"noted\"><div>{block}</div><div class=\"notes\">{footnotes}</div></div>\n"
                );
            }
            block_start = index + 1;
        }
        body
    }

    pub(crate) fn render_nodes(&mut self, nodes: &'a [Node]) -> String {
        let mut events = Vec::with_capacity(nodes.len());
        let mut image_depth = 0;
        for (index, node) in nodes.iter().enumerate() {
            match node {
                Node::Spanned(Event::Start(tag @ Tag::Link { .. }), _) => {
                    self.link_depth += 1;
                    let is_empty =
                        matches!(nodes.get(index + 1), Some(Node::Markdown(Event::End(TagEnd::Link))));
                    self.push_link_start(tag, is_empty, &mut events);
                }
                Node::Markdown(Event::End(TagEnd::Link)) => {
                    self.link_depth -= 1;
                    events.push(Event::End(TagEnd::Link));
                }
                Node::Spanned(Event::Start(tag @ Tag::Image { .. }), _) => {
                    self.link_depth += 1;
                    image_depth += 1;
                    self.push_link_start(tag, false, &mut events);
                }
                Node::Markdown(Event::End(TagEnd::Image)) => {
                    self.link_depth -= 1;
                    image_depth -= 1;
                    events.push(Event::End(TagEnd::Image));
                }
                // The text of an image becomes its `alt` attribute, which cannot contain markup.
                Node::Markdown(Event::Text(text)) if image_depth > 0 => {
                    events.push(Event::Text(self.substitute_placeholders(text).into()));
                }
                Node::Spanned(Event::Html(html) | Event::InlineHtml(html), _) => {
                    let get_url = |target: &_| self.get_target_url(target);
                    let html = render_raw_html(html, self.chapter, self.evaluated, self.references, get_url);
                    events.push(to_inline_html(html));
                }
                Node::Spanned(event, _) => events.push(event.clone()),
                Node::Markdown(event) => self.push_event(event, &mut events),
                Node::Listing { language, code } => {
                    events.push(Event::Html(highlight::render_listing(language, code).into()));
                }
                Node::Float { id, is_table, content, caption, .. } => {
                    events.push(Event::Html(self.render_float(id, *is_table, content, caption).into()));
                }
                Node::Directive(directive) => {
                    events.push(Event::Html(self.render_directive(directive).into()))
                }
                Node::SolutionStart => events.push(self.render_fold_boundary(SOLUTION_START)),
                Node::SolutionEnd => events.push(self.render_fold_boundary("</details>\n")),
            }
        }
        let mut html = String::new();
        html::push_html(&mut html, events.into_iter());
        html
    }

    /// The pending footnotes and then `tag`, so that a footnote is hidden exactly when its reference is.
    fn render_fold_boundary(&mut self, tag: &str) -> Event<'a> {
        let footnotes = self.render_pending_footnotes();
        if footnotes.is_empty() {
            return Event::Html(tag.to_owned().into());
        }
        Event::Html(format!("<div class=\"notes\">{footnotes}</div>{tag}").into())
    }

    /// Appends `event` to `events`, with the markup that the theme adds to pulldown-cmark's.
    fn push_event(&mut self, event: &'a Event<'static>, events: &mut Vec<Event<'a>>) {
        match event {
            Event::Text(text) => self.push_text(text, events),
            Event::Code(code) => events.push(Event::Code(CowStr::Borrowed(code))),
            Event::FootnoteReference(label) => {
                events.push(to_inline_html(self.render_footnote_reference(label)))
            }
            Event::TaskListMarker(is_checked) => events.push(to_inline_html(render_checkbox(*is_checked))),
            Event::Start(Tag::BlockQuote(Some(kind))) => {
                events.push(event.clone());
                events.push(to_inline_html(format!("<p class=\"callout\">{}</p>", get_callout_title(*kind))));
            }
            Event::Start(Tag::Table(_)) => {
                events.push(to_inline_html("<div class=\"scroll\" tabindex=\"0\">"));
                events.push(event.clone());
            }
            Event::End(TagEnd::Table) => {
                events.push(event.clone());
                events.push(to_inline_html("</div>\n"));
            }
            _ => events.push(event.clone()),
        }
    }

    /// Appends `text` to `events`, with its placeholders rendered and its bare URLs turned into links.
    fn push_text(&mut self, text: &'a str, events: &mut Vec<Event<'a>>) {
        for piece in split_at_markers(text) {
            match piece {
                TextSegment::Text(text) if self.link_depth == 0 => push_autolinked_text(text, events),
                TextSegment::Text(text) => events.push(Event::Text(text.into())),
                TextSegment::Placeholder(index) => {
                    events.push(to_inline_html(self.render_placeholder(index)))
                }
            }
        }
    }

    fn render_placeholder(&mut self, index: usize) -> String {
        match self.chapter.placeholders.get(index) {
            Some(Placeholder::Math { tex, display, id }) => self.render_math(tex, *display, id.as_deref()),
            Some(Placeholder::Literal(character)) => character.to_string(),
            Some(Placeholder::Value(..)) | None => {
                self.evaluated.formatted_values.get(&index).map_or_default(|value| self.render_value(value))
            }
        }
    }

    fn render_footnote_reference(&mut self, label: &str) -> String {
        let (index, _) = self.footnote_labels.insert_full(label.to_lowercase());
        let number = index + 1;
        format!(
            "<sup class=\"note-mark\"><a href=\"#bb.note.{number}\" aria-label=\"Note {number}\">{number}</a></sup>"
        )
    }

    /// Renders the footnotes that have been referenced but not yet rendered.
    fn render_pending_footnotes(&mut self) -> String {
        let mut html = String::new();
        // A footnote can refer to another, so `footnote_labels` grows during this loop.
        while let Some(label) = self.footnote_labels.get_index(self.rendered_footnote_count) {
            let nodes = self.chapter.footnotes.get(label).map_or_default(Vec::as_slice);
            self.rendered_footnote_count += 1;
            let number = self.rendered_footnote_count;
            let content = self.render_nodes(nodes);
            html += &format!(
                "<div class=\"note\" role=\"note\" id=\"bb.note.{number}\"><b>{number}</b><div>{content}</div></div>"
            );
        }
        html
    }
}

fn to_inline_html<'a>(html: impl Into<CowStr<'a>>) -> Event<'a> {
    Event::InlineHtml(html.into())
}

fn render_checkbox(is_checked: bool) -> String {
    let attributes = if is_checked { "checked=\"\" aria-label=\"done\"" } else { "aria-label=\"to do\"" };
    format!("<input disabled=\"\" type=\"checkbox\" {attributes}/>\n")
}

fn get_callout_title(kind: BlockQuoteKind) -> &'static str {
    match kind {
        BlockQuoteKind::Note => "Note",
        BlockQuoteKind::Tip => "Tip",
        BlockQuoteKind::Important => "Important",
        BlockQuoteKind::Warning => "Warning",
        BlockQuoteKind::Caution => "Caution",
    }
}
