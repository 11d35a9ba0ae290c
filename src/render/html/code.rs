//! Renders the directives that contain code: `setup`, `bench`, `run` and `xray`.

use super::highlight::render_listing;
use super::paths::{GENERATED_DIRECTORY, get_relative_url};
use super::renderer::HtmlRenderer;
use super::theme::mark_safe;
use super::xray::build_xray_context;
use crate::book::{Block, BlockKind, Visibility};
use crate::files;
use minijinja::context;

/// Words that start a statement whose first line resembles a definition.
const STATEMENT_KEYWORDS: [&str; 7] = ["use", "using", "template", "for", "if", "with", "from"];

impl HtmlRenderer<'_> {
    pub(crate) fn render_setup(&mut self, setup_index: usize) -> String {
        let setup = &self.chapter.setups[setup_index];
        if setup.options.show == Visibility::None {
            return String::new();
        }
        let language = setup.language.get_name();
        let context = context! {
            id => format_setup_id(setup_index),
            setups => "",
            kind => "Setup",
            summary => summarize_setup(&setup.code.text),
            language,
            is_open => setup.options.show == Visibility::Open,
            code => mark_safe(render_listing(language, setup.displayed_code.trim_matches('\n'))),
            missing => (),
            is_skipped => false,
            output => "",
            figures => Vec::<String>::new(),
            xrays => Vec::<String>::new(),
            is_linked => false,
        };
        self.render_template("code.html", context)
    }

    pub(crate) fn render_block(&mut self, block: &Block) -> String {
        let status = self.view.evaluated_book.find_block_status(self.chapter_index, &block.name);
        let record = status.and_then(|status| status.get_fresh_record());
        let kind = match block.kind {
            BlockKind::Bench => "Timed",
            BlockKind::Run => "Run",
            BlockKind::Xray(_) => "X-ray",
        };
        let shows_code = !block.is_hidden() && !matches!(block.kind, BlockKind::Xray(_));
        let language = block.cases.first().map_or("", |case| case.language.get_name());
        let case_labels: Vec<&str> = block.cases.iter().map(|case| case.label.as_str()).collect();
        let unnumbered_figures =
            record.iter().flat_map(|record| &record.figures).filter(|_| !block.options.figure.is_numbered());
        let figure_urls: Vec<_> = unnumbered_figures.map(|svg| self.add_figure(svg)).collect();
        let xrays: Vec<_> = record
            .filter(|_| !block.is_hidden())
            .into_iter()
            .flat_map(|record| &record.xray)
            .map(|(name, xray)| build_xray_context(name, xray))
            .collect();
        let context = context! {
            id => block.name.as_str(),
            setups => self.list_setup_ids(block).join(" "),
            kind,
            summary => case_labels.join(" · "),
            language,
            is_open => block.options.show == Visibility::Open,
            code => shows_code.then(|| mark_safe(render_listing(language, block.displayed_code.trim_matches('\n')))),
            missing => status.and_then(|status| status.describe_staleness()),
            is_skipped => record.is_some_and(|record| block.is_skipped_in(&record.skipped)),
            output => record.map_or("", |record| record.output.trim_end()),
            figures => figure_urls,
            xrays,
            is_linked => matches!(&block.kind, BlockKind::Xray(spec) if spec.is_linked),
        };
        self.render_template("code.html", context)
    }

    /// The element ids of the displayed setups that run before `block`.
    fn list_setup_ids(&self, block: &Block) -> Vec<String> {
        let languages = block.list_languages();
        (self.chapter.setups[..block.setup_count].iter().enumerate())
            .filter(|(_, setup)| {
                setup.options.show != Visibility::None && languages.contains(&setup.language)
            })
            .map(|(index, _)| format_setup_id(index))
            .collect()
    }

    /// Adds `svg` to the site as a file, and returns its URL. Scripts in an SVG cannot run inside `<img>`.
    pub(super) fn add_figure(&mut self, svg: &str) -> minijinja::Value {
        let path = format!("{GENERATED_DIRECTORY}/figures/{}.svg", files::compute_digest(svg));
        let url = get_relative_url(&self.page, &path);
        self.figures.insert(path, svg.to_owned());
        mark_safe(url)
    }
}

fn format_setup_id(setup_index: usize) -> String {
    format!("bb.setup.{}", setup_index + 1)
}

/// The heading of a collapsed setup: the names that `code` defines, or else its first line.
fn summarize_setup(code: &str) -> String {
    let names: Vec<&str> = code.lines().filter_map(find_defined_name).collect();
    if names.is_empty() {
        return code.lines().find(|line| !line.trim().is_empty()).unwrap_or("").to_owned();
    }
    names.join(", ")
}

/// The name in a top-level definition, such as `def name(`, `class Name:` or `char *name(`.
/// This is a heuristic that applies to every language.
fn find_defined_name(line: &str) -> Option<&str> {
    if line.starts_with([' ', '\t']) {
        return None;
    }
    let mut end = line.find(['(', ':', '<'])?;
    // After a qualified type, such as `std::vector<int>`, the name precedes the parenthesis.
    if line[end..].starts_with("::") {
        end = line.find('(')?;
    }
    let declaration = &line[..end];
    if declaration.contains(['=', '@', '#', '/', '.'])
        || declaration.matches('<').count() != declaration.matches('>').count()
    {
        return None;
    }
    let mut words = declaration.split([' ', '*', '&']).filter(|word| !word.is_empty());
    let name = words.next_back()?;
    let first_word = words.next()?;
    (!STATEMENT_KEYWORDS.contains(&first_word)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::find_defined_name;

    #[test]
    fn qualified_type_is_not_the_defined_name() {
        for (line, expected) in [
            ("const std::vector<int> &get_items(int n) {", Some("get_items")),
            ("std::string format_row(int n) {", Some("format_row")),
            ("const std::string NAME = make_name();", None),
            ("const std::function<int(int)> CALLBACK;", None),
            ("impl std::fmt::Display for Row {", None),
            ("fn sum<T: std::ops::Add>(items: &[T]) {", Some("sum")),
            ("class Row:", Some("Row")),
        ] {
            assert_eq!(find_defined_name(line), expected, "{line}");
        }
    }
}
