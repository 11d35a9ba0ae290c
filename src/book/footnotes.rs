//! Collects a chapter's footnotes, and finds those that are undefined, defined twice or never cited.

use super::prose::Prose;
use crate::diagnostic::{Diagnostics, warning};
use crate::source::{MappedText, Span};
use indexmap::IndexMap;
use std::collections::HashSet;
use std::ops::Range;

/// The footnotes of one chapter during parsing. All labels are lowercase.
#[derive(Default)]
pub(super) struct FootnoteCollector {
    definitions: IndexMap<String, (Prose, Span)>,
    cited_labels: HashSet<String>,
    /// Each `[^label]` that the Markdown parser left as text.
    unresolved_references: Vec<(String, Span)>,
}

impl FootnoteCollector {
    /// Adds a definition. Of two with the same label the first is kept, as on GitHub.
    pub(super) fn add_definition(
        &mut self,
        label: &str,
        content: Prose,
        span: Span,
        warnings: &mut Diagnostics,
    ) {
        let Some((_, first_span)) = self.definitions.get(&label.to_lowercase()) else {
            self.definitions.insert(label.to_lowercase(), (content, span));
            return;
        };
        warnings.push(
            warning(format!("the footnote `[^{label}]` is defined twice"))
                .with_labeled_span(&span, "this is ignored")
                .with_labeled_span(first_span, "first here"),
        );
    }

    pub(super) fn add_reference(&mut self, label: &str) {
        self.cited_labels.insert(label.to_lowercase());
    }

    /// Records each unescaped `[^label]` in `range` of `source`, which was parsed as plain text.
    pub(super) fn scan_text(&mut self, source: &MappedText, range: Range<usize>) {
        for following in source.text[range].split("[^").skip(1) {
            let Some((label, _)) = following.split_once(']') else { continue };
            let start = source.locate_substring(following).unwrap_or_default() - "[^".len();
            if !label.is_empty()
                && !label.contains(char::is_whitespace)
                && !source.text[..start].ends_with('\\')
            {
                let span = source.get_range_span(start..start + label.len() + "[^]".len());
                self.unresolved_references.push((label.to_lowercase(), span));
            }
        }
    }

    /// Returns the definitions by label, in source order.
    pub(super) fn finish(mut self, warnings: &mut Diagnostics) -> IndexMap<String, Prose> {
        for (label, span) in self.unresolved_references {
            let diagnostic = if self.definitions.contains_key(&label) {
                warning(format!("the footnote `[^{label}]` cannot be cited inside a directive"))
                    .with_hint("cite it in a paragraph")
            } else {
                warning(format!("the footnote `[^{label}]` is not defined")).with_hint(format!(
                    "add a paragraph that starts with `[^{label}]:`, or write `\\[` for a bracket"
                ))
            };
            warnings.push(diagnostic.with_span(&span));
            self.cited_labels.insert(label);
        }
        for (label, (_, span)) in
            self.definitions.iter().filter(|(label, _)| !self.cited_labels.contains(*label))
        {
            warnings.push(
                warning(format!("the footnote `[^{label}]` is never cited, so it is not shown"))
                    .with_span(span),
            );
        }
        self.definitions.into_iter().map(|(label, (content, _))| (label, content)).collect()
    }
}
