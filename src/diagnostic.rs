//! Errors and warnings: a message with labelled source spans, notes and hints.

use crate::source::Span;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::fmt::Display;

/// A hint lists the valid options only if there are at most this many.
const MAX_LISTED_OPTIONS: usize = 20;
/// Beyond this many diagnostics, collection stops at the next error. A malformed file can cause millions.
const MAX_COLLECTED_DIAGNOSTICS: usize = 1000;

/// A result whose error is one diagnostic by default.
pub(crate) type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// Whether a diagnostic makes the command fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Warning,
    Error,
}

/// An error or warning for the user.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) message: String,
    /// Source spans, each with a label that may be empty. The first is the primary span.
    pub(crate) labeled_spans: Vec<(Span, String)>,
    /// Context, such as the output of a failed command.
    pub(crate) notes: Vec<String>,
    /// Suggested fixes.
    pub(crate) hints: Vec<String>,
}

/// Creates an error with no span.
pub(crate) fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic {
        severity: Severity::Error,
        message: message.into(),
        labeled_spans: Vec::new(),
        notes: Vec::new(),
        hints: Vec::new(),
    }
}

/// Creates a warning with no span.
pub(crate) fn warning(message: impl Into<String>) -> Diagnostic {
    Diagnostic { severity: Severity::Warning, ..error(message) }
}

/// Returns a function for `map_err` that converts a cause to the error "cannot `action`: cause".
pub(crate) fn wrap_error<E: Display>(action: impl Display) -> impl FnOnce(E) -> Diagnostic {
    move |cause| error(format!("cannot {action}: {cause}"))
}

/// The option with the smallest edit distance from `word`, if that is at most a third of the word's length.
pub(crate) fn find_closest_match<S: AsRef<str>>(
    word: &str,
    options: impl IntoIterator<Item = S>,
) -> Option<String> {
    let lowercase_word = word.to_lowercase();
    let get_distance = |option: &str| strsim::damerau_levenshtein(&lowercase_word, &option.to_lowercase());
    let candidates =
        options.into_iter().map(|option| (get_distance(option.as_ref()), option.as_ref().to_owned()));
    let (distance, closest) = candidates.min()?;
    (distance <= word.chars().count().div_ceil(3)).then_some(closest)
}

impl Diagnostic {
    /// Sets the primary span, unless the diagnostic already has one.
    pub(crate) fn with_span(self, span: &Span) -> Self {
        if self.labeled_spans.is_empty() { self.with_labeled_span(span, "") } else { self }
    }

    /// Appends a span, which is the primary one if it is the first.
    pub(crate) fn with_labeled_span(mut self, span: &Span, label: impl Into<String>) -> Self {
        self.labeled_spans.push((span.clone(), label.into()));
        self
    }

    /// Appends `note`, unless it is empty.
    pub(crate) fn with_note(mut self, note: impl Into<String>) -> Self {
        let note = note.into();
        if !note.is_empty() {
            self.notes.push(note);
        }
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// Appends a hint that names the option closest to `word`, or else lists the options if they are few.
    pub(crate) fn with_suggestion<S: AsRef<str>>(
        self,
        word: &str,
        options: impl IntoIterator<Item = S>,
    ) -> Self {
        let options: Vec<String> = options.into_iter().map(|option| option.as_ref().to_owned()).collect();
        if let Some(option) = find_closest_match(word, &options) {
            return self.with_hint(format!("did you mean `{option}`?"));
        }
        if options.is_empty() || options.len() > MAX_LISTED_OPTIONS {
            return self;
        }
        self.with_hint(format!("available: {}", options.join(", ")))
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Formats the diagnostic with source excerpts, using ANSI colours if `use_color` is set.
    pub fn render(&self, use_color: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let snippets = self.labeled_spans.iter().enumerate().map(|(index, (span, label))| {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let label = Some(label.as_str()).filter(|label| !label.is_empty());
            let annotation = kind.span(span.range.clone()).label(label);
            Snippet::source(&span.source.text).path(&span.source.path).annotation(annotation)
        });
        let group = Group::with_title(level.primary_title(&self.message))
            .elements(snippets)
            .elements(self.notes.iter().map(|note| Level::NOTE.message(replace_control_characters(note))))
            .elements(self.hints.iter().map(|hint| Level::HELP.message(replace_control_characters(hint))));
        let renderer = if use_color { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

/// Replaces control characters other than newline and tab, so that `text` cannot send terminal escapes.
pub(crate) fn replace_control_characters(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), "\u{fffd}")
}

/// A list of diagnostics, collected so that one run reports them all.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostics {
    /// Appends `diagnostic`, unless the list is full and already ends with an error.
    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        if self.0.len() < MAX_COLLECTED_DIAGNOSTICS || !self.0.last().is_some_and(Diagnostic::is_error) {
            self.0.push(diagnostic);
        }
    }

    pub(crate) fn extend(&mut self, other: Diagnostics) {
        self.0.extend(other.0);
    }

    /// Returns the value of `result`, or appends its error and returns `None`.
    pub(crate) fn collect_error<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|diagnostic| self.push(diagnostic)).ok()
    }

    /// Whether any is an error and not only a warning.
    pub fn has_errors(&self) -> bool {
        self.0.iter().any(Diagnostic::is_error)
    }

    /// `Ok(value)` if the list is empty, and otherwise the list as an error.
    pub(crate) fn into_result<T>(self, value: T) -> Result<T, Diagnostics> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Diagnostics(vec![diagnostic])
    }
}

/// Formats a number with its noun in the singular or plural: "1 block", "2 blocks".
pub(crate) fn format_count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
