//! Renders the content of each marker of a document.

use super::request::{Request, RequestedContent};
use crate::book::Directive;
use crate::diagnostic::{Diagnostics, error};
use crate::embed::Document;
use crate::expression::Claim;
use crate::render::markdown::{Destination, MarkdownContext, MarkdownRenderer, prefix_lines};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// A document, and what its markers must contain.
pub(super) struct FilledDocument<'a> {
    pub document: &'a Document,
    pub destination: Destination,
    /// The markers whose content is out of date, in order, each with its new content.
    pub replacements: Vec<(&'a Request, String)>,
    /// The contents of the images, by path in the destination's image directory.
    pub images: BTreeMap<String, Vec<u8>>,
    pub claims: Vec<Arc<Claim>>,
}

/// Renders each of `requests`. One that names no directive is reported in `diagnostics`.
pub(super) fn fill_document<'a>(
    document: &'a Document,
    requests: &'a [Request],
    context: &MarkdownContext,
    destination: Destination,
    diagnostics: &mut Diagnostics,
) -> FilledDocument<'a> {
    let mut filled = FilledDocument {
        document,
        destination,
        replacements: Vec::new(),
        images: BTreeMap::new(),
        claims: Vec::new(),
    };
    let mut directives_by_chapter = HashMap::new();
    for request in requests {
        let chapter_index = request.chapter_index;
        let chapter = &context.book.chapters[chapter_index];
        let evaluated = &context.evaluated_book.chapters[chapter_index];
        let mut renderer = MarkdownRenderer::new(context, &filled.destination, chapter_index);
        let text = match &request.content {
            RequestedContent::Value(index) => renderer.render_value(&evaluated.formatted_values[index]),
            RequestedContent::Directive { name, line_prefix } => {
                let directives: &BTreeMap<_, _> =
                    directives_by_chapter.entry(chapter_index).or_insert_with(|| {
                        chapter
                            .iter_directives()
                            .filter_map(|directive| Some((get_name(directive)?, directive)))
                            .collect()
                    });
                let Some(directive) = directives.get(name.text.as_str()) else {
                    let message = format!(
                        "{} has no table, chart, plot or estimates named `{}`",
                        chapter.path, name.text
                    );
                    diagnostics.push(
                        error(message)
                            .with_span(&name.get_span())
                            .with_suggestion(&name.text, directives.keys()),
                    );
                    continue;
                };
                if evaluated
                    .plots
                    .get(&name.text)
                    .is_some_and(|plot| plot.input.is_some() && plot.figure.is_none())
                {
                    let diagnostic = error(
                        "this marker is stale: its plot has not been drawn from the present code and data",
                    );
                    diagnostics
                        .push(diagnostic.with_span(&request.span).with_hint("run `build`, and then `embed`"));
                }
                let markdown = renderer.render_stamped_directive(directive);
                prefix_lines(&format!("\n\n{markdown}\n"), "", line_prefix) + "\n" + line_prefix
            }
        };
        diagnostics.extend(renderer.diagnostics);
        filled.claims.extend(renderer.claims);
        filled.images.extend(renderer.images);
        if !document.has_text(request.range.clone(), &text) {
            filled.replacements.push((request, text));
        }
    }
    filled
}

/// The name of a directive that can be embedded.
fn get_name(directive: &Directive) -> Option<&str> {
    match directive {
        Directive::Chart(chart) => Some(&chart.name),
        Directive::Table(table) => Some(&table.name),
        Directive::Plot(plot) => Some(&plot.name),
        Directive::Estimates(table) => Some(&table.name),
        Directive::Setup(_) | Directive::Block(_) | Directive::CaptionedRun(_) | Directive::Model { .. } => {
            None
        }
    }
}
