//! Traverses the part of a chapter that readers see.

use crate::book::{Chapter, Directive, Node};
use indexmap::IndexSet;
use pulldown_cmark::Event;

/// Calls `visit` on each node that is displayed, including those in captions and table cells.
///
/// Footnotes come after the body. Unreferenced footnotes and the contents of hidden models are
/// skipped, so a file that only they link to is not published.
pub(crate) fn visit_displayed_nodes<'a>(chapter: &'a Chapter, visit: impl FnMut(&'a Node)) {
    let mut traversal = Traversal { visit, footnote_labels: IndexSet::new() };
    traversal.visit_nodes(&chapter.body);

    // A footnote can refer to another, so the set grows during this loop.
    let mut footnote_index = 0;
    while let Some(label) = traversal.footnote_labels.get_index(footnote_index) {
        if let Some(footnote) = chapter.footnotes.get(label) {
            traversal.visit_nodes(footnote);
        }
        footnote_index += 1;
    }
}

struct Traversal<F> {
    visit: F,
    /// Lowercase labels of the referenced footnotes, in order of first reference.
    footnote_labels: IndexSet<String>,
}

impl<'a, F: FnMut(&'a Node)> Traversal<F> {
    fn visit_nodes(&mut self, nodes: &'a [Node]) {
        for node in nodes {
            (self.visit)(node);
            match node {
                Node::Markdown(Event::FootnoteReference(label)) => {
                    self.footnote_labels.insert(label.to_lowercase());
                }
                Node::Float { content, caption, .. } => {
                    self.visit_nodes(content);
                    self.visit_nodes(caption);
                }
                Node::Directive(directive) => self.visit_directive(directive),
                Node::Markdown(_)
                | Node::Spanned(..)
                | Node::Listing { .. }
                | Node::SolutionStart
                | Node::SolutionEnd => {}
            }
        }
    }

    fn visit_directive(&mut self, directive: &'a Directive) {
        match directive {
            Directive::Model { definitions, is_visible: true } => {
                for definition in definitions {
                    self.visit_nodes(&definition.symbol);
                    self.visit_nodes(&definition.description);
                }
            }
            Directive::Chart(spec) => self.visit_nodes(&spec.caption),
            Directive::Plot(plot) => self.visit_nodes(&plot.caption),
            Directive::CaptionedRun(run) => self.visit_nodes(&run.caption),
            Directive::Table(table) => self.visit_nodes(&table.caption),
            Directive::Estimates(table) => {
                for row in &table.rows {
                    self.visit_nodes(&row.field);
                    self.visit_nodes(&row.task);
                }
                self.visit_nodes(&table.caption);
            }
            Directive::Model { is_visible: false, .. } | Directive::Setup(_) | Directive::Block(_) => {}
        }
    }
}
