//! Renders the directives that contain code: `setup`, `bench`, `run` and `xray`.

use super::renderer::MarkdownRenderer;
use super::syntax::{escape_text, format_code_block, format_code_span, format_details, join_blocks};
use crate::book::{Block, BlockKind, Setup, Visibility};
use crate::languages::find_language;
use crate::store::{Record, Xray};

impl MarkdownRenderer<'_> {
    pub(super) fn render_setup(&self, setup: &Setup) -> String {
        render_code("Setup", setup.language.get_name(), &setup.displayed_code, setup.options.show)
    }

    pub(super) fn render_code_block(&mut self, block: &Block) -> String {
        let name = format_code_span(&block.name);
        let language = block.cases.first().map_or("", |case| case.language.get_name());
        let render_source = |kind: &str| {
            let summary = format!("{kind}: <code>{}</code>", block.name);
            render_code(&summary, language, &block.displayed_code, block.options.show)
        };
        let source = match block.kind {
            BlockKind::Bench => render_source("Timed"),
            BlockKind::Run => render_source("Run"),
            BlockKind::Xray(_) => String::new(),
        };
        let status = self.context.get_block_status(self.chapter_index, &block.name);
        let result = match status.get_fresh_record() {
            Some(record) if block.is_skipped_in(&record.skipped) => {
                format!("{name} does not apply to this machine.")
            }
            Some(record) => self.render_record(block, record),
            None => {
                let reason = escape_text(&status.describe_staleness().unwrap_or_default());
                format!("{name} is not measured on this machine: {reason}.")
            }
        };
        join_blocks([self.render_anchor(&block.name), source, result])
    }

    /// Adds the figures in the record of `block`, and returns their images.
    pub(super) fn add_recorded_figures(&mut self, block: &Block, alt_text: &str) -> String {
        let record = self.context.get_block_status(self.chapter_index, &block.name).get_fresh_record();
        let figures = (1..).zip(record.into_iter().flat_map(|record| &record.figures));
        join_blocks(figures.map(|(number, svg)| {
            self.add_image(&format!("{}@{number}.svg", block.name), svg.clone().into(), alt_text)
        }))
    }

    fn render_record(&mut self, block: &Block, record: &Record) -> String {
        let output = record.output.trim_end();
        let mut parts = Vec::from_iter((!output.is_empty()).then(|| format_code_block("text", output)));
        if !block.options.figure.is_numbered() {
            parts.push(self.add_recorded_figures(block, &format!("A figure drawn by {}", block.name)));
        }
        if !block.is_hidden() {
            parts.extend(record.xray.iter().map(|(name, xray)| render_xray(name, xray)));
        }
        join_blocks(parts)
    }
}

/// `summary` is the HTML that stands for the code while it is folded.
pub(super) fn render_code(summary: &str, language: &str, code: &str, visibility: Visibility) -> String {
    let listing = format_code_block(language, code.trim_matches('\n'));
    match visibility {
        Visibility::Open => listing,
        Visibility::Folded => format_details(summary, listing),
        Visibility::None => String::new(),
    }
}

/// `name` is the key of `xray` in its record, of the form `LANGUAGE.FUNCTION`.
fn render_xray(name: &str, xray: &Xray) -> String {
    let language_name = name.split('.').next().unwrap_or_default();
    let language = find_language(language_name);
    let mut parts =
        vec![format_code_block(language.map_or("", |language| language.get_name()), &xray.source)];
    for (listing_name, listing) in &xray.listings {
        let title = language.map_or(listing_name.clone(), |language| language.describe_listing(listing_name));
        let loop_note =
            listing.get_loop_body().map_or_default(|body| format!(", {} per pass (marked)", body.len()));
        parts.push(format!("**{}**{loop_note}:", escape_text(&title)));
        let mut text = String::new();
        for (index, instruction) in listing.instructions.iter().enumerate() {
            let is_in_loop = listing.loop_bounds.is_some_and(|(first, last)| (first..=last).contains(&index));
            text += &format!("{} {}\n", if is_in_loop { '│' } else { ' ' }, instruction.text);
        }
        parts.push(format_code_block("text", &text));
    }
    join_blocks(parts)
}
