//! Syntax highlighting with tree-sitter. Each grammar's query is compiled once, when it is first needed.

use crate::languages::{Grammar, LANGUAGES};
use crate::render::escape::escape_markup;
use html_escape::encode_text;
use std::cell::RefCell;
use std::sync::{LazyLock, OnceLock};
use tree_sitter_highlight::{HighlightConfiguration, HighlightEvent, Highlighter};

/// Longer listings are not highlighted, which bounds the time spent on parsing.
const MAX_HIGHLIGHTED_BYTES: usize = 100_000;

/// Assigns a CSS class of the theme to a capture name of the highlight queries.
struct CaptureStyle {
    capture: &'static str,
    class: Option<&'static str>,
}

const CAPTURE_STYLES: [CaptureStyle; 11] = [
    CaptureStyle { capture: "comment", class: Some("c") },
    CaptureStyle { capture: "keyword", class: Some("k") },
    CaptureStyle { capture: "string", class: Some("s") },
    CaptureStyle { capture: "escape", class: Some("s") },
    CaptureStyle { capture: "number", class: Some("n") },
    CaptureStyle { capture: "constant.builtin", class: Some("n") },
    CaptureStyle { capture: "boolean", class: Some("n") },
    CaptureStyle { capture: "function", class: Some("f") },
    CaptureStyle { capture: "type", class: Some("t") },
    CaptureStyle { capture: "attribute", class: Some("t") },
    // Code that is interpolated into a string does not take the string's colour.
    CaptureStyle { capture: "embedded", class: None },
];

/// The syntaxes of all registered languages, and of the data formats YAML and JSON.
static SYNTAXES: LazyLock<Vec<Syntax>> = LazyLock::new(|| {
    let yaml = Grammar {
        parser: tree_sitter_yaml::LANGUAGE.into(),
        highlight_query: tree_sitter_yaml::HIGHLIGHTS_QUERY,
        listing_aliases: &["yml"],
    };
    let json = Grammar {
        parser: tree_sitter_json::LANGUAGE.into(),
        highlight_query: tree_sitter_json::HIGHLIGHTS_QUERY,
        listing_aliases: &[],
    };
    LANGUAGES
        .iter()
        .map(|language| Syntax::new(language.get_name(), language.get_aliases(), language.get_grammar()))
        .chain([Syntax::new("yaml", &[], yaml), Syntax::new("json", &[], json)])
        .collect()
});

thread_local! {
    static HIGHLIGHTER: RefCell<Highlighter> = RefCell::new(Highlighter::new());
}

/// A grammar with the names that select it.
struct Syntax {
    name: &'static str,
    aliases: &'static [&'static str],
    grammar: Grammar,
    /// The compiled query, or `None` if it is invalid.
    configuration: OnceLock<Option<HighlightConfiguration>>,
}

impl Syntax {
    fn new(name: &'static str, aliases: &'static [&'static str], grammar: Grammar) -> Syntax {
        Syntax { name, aliases, grammar, configuration: OnceLock::new() }
    }

    fn has_name(&self, name: &str) -> bool {
        self.name == name || self.aliases.contains(&name) || self.grammar.listing_aliases.contains(&name)
    }

    fn compile_query(&self) -> Option<HighlightConfiguration> {
        let parser = self.grammar.parser.clone();
        let mut configuration =
            HighlightConfiguration::new(parser, self.name, self.grammar.highlight_query, "", "").ok()?;
        configuration.configure(&CAPTURE_STYLES.map(|style| style.capture));
        Some(configuration)
    }
}

fn find_configuration(language: &str) -> Option<&'static HighlightConfiguration> {
    let name = language.to_lowercase();
    let syntax = SYNTAXES.iter().find(|syntax| syntax.has_name(&name))?;
    syntax.configuration.get_or_init(|| syntax.compile_query()).as_ref()
}

/// Renders `code` as a highlighted `<pre>` element.
pub(crate) fn render_listing(language: &str, code: &str) -> String {
    let class_attribute = if language.is_empty() {
        String::new()
    } else {
        format!(" class=\"language-{}\"", escape_markup(language))
    };
    format!("<pre tabindex=\"0\"><code{class_attribute}>{}</code></pre>\n", highlight_code(language, code))
}

/// Escapes `code`, and highlights it if `language` is known.
/// No `<span>` contains a line break, so the result can be split into lines.
pub(crate) fn highlight_code(language: &str, code: &str) -> String {
    if code.len() <= MAX_HIGHLIGHTED_BYTES
        && let Some(configuration) = find_configuration(language)
        && let Some(html) =
            HIGHLIGHTER.with_borrow_mut(|highlighter| render_spans(highlighter, configuration, code))
    {
        return html;
    }
    encode_text(code).into_owned()
}

fn render_spans(
    highlighter: &mut Highlighter,
    configuration: &HighlightConfiguration,
    code: &str,
) -> Option<String> {
    let mut html = String::with_capacity(2 * code.len());
    let mut class_stack = Vec::new();
    for event in highlighter.highlight(configuration, code.as_bytes(), None, None, |_| None).ok()? {
        match event.ok()? {
            HighlightEvent::HighlightStart(highlight) => class_stack.push(CAPTURE_STYLES[highlight.0].class),
            HighlightEvent::HighlightEnd => {
                class_stack.pop();
            }
            HighlightEvent::Source { start, end } => {
                let text = code.get(start..end)?;
                match class_stack.last().copied().flatten() {
                    Some(class) => push_line_spans(text, class, &mut html),
                    None => html += &encode_text(text),
                }
            }
        }
    }
    Some(html)
}

/// Appends one `<span>` of `class` to `html` for each line of `text`.
fn push_line_spans(text: &str, class: &str, html: &mut String) {
    for line in text.split_inclusive('\n') {
        let (content, line_break) = line.split_at(line.trim_end_matches('\n').len());
        html.extend(["<span class=\"", class, "\">", &encode_text(content), "</span>", line_break]);
    }
}
