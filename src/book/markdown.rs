//! Converts pulldown-cmark's events to the nodes of a chapter.

use super::callouts::parse_callout_marker;
use super::directives::{Block, BlockKind, DirectiveContext, Fence, Setup};
use super::floats::{convert_paragraph_to_float, take_element_content};
use super::footnotes::FootnoteCollector;
use super::ignored_directives::{check_html_block, check_listing};
use super::placeholders::{Placeholder, extract_placeholders, register_placeholder};
use super::prose::{ChartSpec, Directive, Node, Prose};
use crate::diagnostic::{Diagnostics, Result, error};
use crate::limits;
use crate::source::{MappedText, Span};
use pulldown_cmark::{CodeBlockKind, Event, OffsetIter, Options, Parser, Tag, TagEnd};
use std::collections::HashSet;
use std::iter::Peekable;
use std::mem::discriminant;
use std::ops::Range;

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM);
/// Each level of a nested list opens two elements, the list and the item.
const MAX_OPEN_ELEMENTS: usize = 2 * limits::MAX_NESTING_DEPTH;
/// An invisible prefix that keeps inline text such as `1. x` or `# x` from being parsed as a block.
const WORD_JOINER: &str = "\u{2060}";

type Events<'a> = Peekable<OffsetIter<'a>>;

/// Parses the body and the captions of one chapter, and accumulates the items that nodes refer to.
#[derive(Default)]
pub(super) struct MarkdownParser {
    pub placeholders: Vec<Placeholder>,
    pub setups: Vec<Setup>,
    pub blocks: Vec<Block>,
    pub footnotes: FootnoteCollector,
    /// The errors.
    pub diagnostics: Diagnostics,
    pub warnings: Diagnostics,
}

impl MarkdownParser {
    /// Parses a Markdown document. Errors are added to `self.diagnostics`.
    pub(super) fn parse(&mut self, text: &MappedText) -> Prose {
        let text = extract_placeholders(text, &mut self.placeholders, &mut self.diagnostics);
        let mut events = Parser::new_ext(&text.text, EXTENSIONS).into_offset_iter().peekable();
        let mut nodes = Prose::new();
        // For each open element, the index in `nodes` of its start event.
        let mut open_elements = Vec::new();
        let mut last_table = None;
        while let Some((event, range)) = events.next() {
            let get_span =
                || text.get_range_span(range.start..range.start + text.text[range.clone()].trim_end().len());
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let result = self.parse_code_block(&text, range, &kind, &mut events);
                    nodes.extend(self.diagnostics.collect_error(result));
                }
                Event::Start(_) if open_elements.len() > MAX_OPEN_ELEMENTS => {
                    let diagnostic =
                        error(format!("this is nested more than {} levels deep", limits::MAX_NESTING_DEPTH));
                    self.diagnostics
                        .push(diagnostic.with_span(&text.get_range_span(range.start..range.start)));
                    return Prose::new();
                }
                Event::Start(Tag::Heading { .. } | Tag::Link { .. } | Tag::Image { .. }) => {
                    open_elements.push(nodes.len());
                    nodes.push(Node::Spanned(event.into_static(), get_span()));
                }
                Event::Start(ref tag) => {
                    if *tag == Tag::HtmlBlock {
                        self.diagnostics.collect_error(check_html_block(&text.slice(range)));
                    }
                    open_elements.push(nodes.len());
                    nodes.push(Node::Markdown(event.into_static()));
                }
                Event::End(tag) => {
                    let start = open_elements.pop().unwrap_or_default();
                    let is_solution = matches!(nodes[start], Node::SolutionStart);
                    nodes.push(if is_solution { Node::SolutionEnd } else { Node::Markdown(Event::End(tag)) });
                    match tag {
                        TagEnd::Table => last_table = Some(start..nodes.len()),
                        TagEnd::Paragraph => {
                            self.warnings.0.extend(parse_callout_marker(&mut nodes, start, &get_span()));
                            if start < nodes.len() {
                                convert_paragraph_to_float(&mut nodes, start, last_table.as_ref(), get_span)
                            }
                        }
                        TagEnd::FootnoteDefinition => self.extract_footnote(&mut nodes, start, get_span()),
                        _ => {}
                    }
                }
                Event::InlineHtml(_) => nodes.push(Node::Spanned(event.into_static(), get_span())),
                Event::Html(ref html) => {
                    let (html, _) = merge_adjacent_events(html, &event, &mut events);
                    nodes.push(Node::Spanned(Event::Html(html.into()), get_span()));
                }
                Event::Text(ref content) => {
                    let (content, end) = merge_adjacent_events(content, &event, &mut events);
                    self.footnotes.scan_text(&text, range.start..end.unwrap_or(range.end));
                    nodes.push(Node::from_text(content));
                }
                Event::FootnoteReference(ref label) => {
                    self.footnotes.add_reference(label);
                    nodes.push(Node::Markdown(event.into_static()));
                }
                _ => nodes.push(Node::Markdown(event.into_static())),
            }
        }
        nodes
    }

    /// Parses the code block at `range` of `text`, and consumes `events` up to and including its end.
    fn parse_code_block(
        &mut self,
        text: &MappedText,
        range: Range<usize>,
        kind: &CodeBlockKind,
        events: &mut Events,
    ) -> Result<Node> {
        let mut code = text.slice(range.start..range.start);
        while let Some((Event::Text(line), line_range)) = events.next() {
            code.push_generated(&line, text.get_source_offset(line_range.start));
        }
        let info = match kind {
            CodeBlockKind::Fenced(info) => info.as_ref(),
            CodeBlockKind::Indented => "",
        };
        let first_line = text.text[range].lines().next().unwrap_or_default();
        let span = text.slice_substring(first_line).get_span();
        let Some(fence) = Fence::parse(info, &span).map_err(|diagnostic| diagnostic.with_span(&span))? else {
            let language = get_listing_language(info);
            self.warnings.0.extend(check_listing(kind.is_fenced().then_some(first_line), language, &code));
            return Ok(Node::Listing { language: language.to_owned(), code: code.text });
        };
        fence.check_option_lines(&code)?;
        Directive::parse(&fence, &code, self)
            .map(Node::Directive)
            .map_err(|diagnostic| diagnostic.with_span(&span))
    }

    /// Moves the footnote definition that starts at the index `start` from `nodes` to `self.footnotes`.
    fn extract_footnote(&mut self, nodes: &mut Prose, start: usize, span: Span) {
        if let Some(Event::Start(Tag::FootnoteDefinition(label))) = nodes[start].as_event() {
            let label = label.to_string();
            self.footnotes.add_definition(
                &label,
                take_element_content(nodes, start),
                span,
                &mut self.warnings,
            );
        }
    }
}

impl DirectiveContext<Prose> for MarkdownParser {
    fn parse_inline(&mut self, text: &MappedText) -> Prose {
        let mut line = text.replace_text(WORD_JOINER);
        line.push_generated(&text.text.replace('\n', " "), text.get_source_offset(0));
        let convert_node = |node: Node| match node.as_event() {
            Some(Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)) => None,
            Some(Event::Text(content)) => Some(Node::from_text(content.replace(WORD_JOINER, ""))),
            Some(Event::InlineHtml(html)) => Some(Node::from_text(html.to_string())),
            _ => Some(node),
        };
        self.parse(&line).into_iter().filter_map(convert_node).collect()
    }

    fn create_math(&mut self, tex: MappedText) -> Prose {
        let math = Placeholder::Math { tex, display: false, id: None };
        vec![Node::from_text(register_placeholder(math, &mut self.placeholders))]
    }

    fn count_setups(&self) -> usize {
        self.setups.len()
    }

    fn add_setup(&mut self, setup: Setup) -> usize {
        self.setups.push(setup);
        self.setups.len() - 1
    }

    fn add_block(&mut self, block: Block) -> usize {
        self.blocks.push(block);
        self.blocks.len() - 1
    }
}

/// Concatenates `content`, the text of `event`, with the following events of the same type.
///
/// This keeps a multi-line HTML tag or an `{#id}` attribute in one node. Also returns the end offset of
/// the last following event, if there is one.
fn merge_adjacent_events(content: &str, event: &Event, events: &mut Events) -> (String, Option<usize>) {
    let mut merged = content.to_owned();
    let mut end = None;
    let event_type = discriminant(event);
    while let Some((Event::Html(next) | Event::Text(next), range)) =
        events.next_if(|(next, _)| discriminant(next) == event_type)
    {
        merged.push_str(&next);
        end = Some(range.end);
    }
    (merged, end)
}

/// The language in an info string such as `rust,ignore`, `{python}` or `js{1,3} title=x`.
fn get_listing_language(info: &str) -> &str {
    let first_word = info.split_whitespace().next().unwrap_or("").trim_start_matches(['{', '.']);
    first_word.split([',', '{', '}']).next().unwrap_or("")
}

/// Inserts a chart after each `bench` block that no chart plots, unless the block has `chart: none`.
pub(crate) fn insert_default_charts(body: Prose, blocks: &[Block]) -> Prose {
    let directives = body.iter().filter_map(Node::as_directive);
    let plotted_names: HashSet<String> =
        directives.flat_map(Directive::list_plotted_names).map(str::to_owned).collect();
    let needs_chart = |block: &&Block| {
        block.kind == BlockKind::Bench && !block.options.hides_chart && !plotted_names.contains(&block.name)
    };
    let mut nodes = Prose::with_capacity(body.len() + blocks.len());
    for node in body {
        let block = node.as_directive().and_then(Directive::get_block_index).map(|index| &blocks[index]);
        nodes.push(node);
        if let Some(block) = block.filter(needs_chart) {
            let chart = ChartSpec::default_for_block(block, create_default_caption(block));
            nodes.push(Node::Directive(Directive::Chart(chart.into())));
        }
    }
    nodes
}

fn create_default_caption(block: &Block) -> Prose {
    vec![
        Node::Markdown(Event::Text("Time per call in ".into())),
        Node::Markdown(Event::Code(block.name.clone().into())),
        Node::Markdown(Event::Text(".".into())),
    ]
}
