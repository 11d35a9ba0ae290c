//! The `plot` directive: the author's own matplotlib figure or animation of measured data.

use super::block::{Block, BlockKind, Case};
use super::context::DirectiveContext;
use super::data::{LabelledFormula, parse_labelled_formulas};
use super::fence::Fence;
use super::options::{BlockOptions, OptionScope};
use super::sections::Sections;
use crate::diagnostic::{Result, error};
use crate::expression::{Formula, is_identifier};
use crate::languages::{self, PLOT_LANGUAGE};
use crate::source::{MappedText, Span};
use std::path::Path;

/// A plot as written, with its formulas unevaluated. `P` is the type of parsed Markdown.
#[derive(Debug)]
pub(crate) struct PlotSpec<P> {
    pub name: String,
    /// The opening fence.
    pub span: Span,
    /// The code without option lines.
    pub code: MappedText,
    /// The code as the page displays it.
    pub displayed_code: String,
    pub options: BlockOptions,
    /// Each is named by an identifier, which is a variable in the code.
    pub data: Vec<LabelledFormula>,
    pub caption: P,
    /// The alternative text.
    pub alt: P,
}

impl<P> PlotSpec<P> {
    /// The `run` block that draws the plot. It reads its data from `directory`, and writes its images there.
    pub(crate) fn create_block(&self, directory: &Path) -> Block {
        let (prologue, epilogue) = languages::generate_plot_statements(directory);
        // A statement must have a line of the chapter to itself, so these take the lines of the two fences.
        let mut prepare = self.code.slice_empty();
        prepare.push_generated(&prologue, self.span.range.start);
        let mut body = self.code.clone();
        let last_line = body.slice_substring(body.text.lines().last().unwrap_or_default()).get_span();
        let line_rest = last_line.get_following_text().split_inclusive('\n').next().unwrap_or_default();
        body.push_generated(&epilogue, last_line.range.end + line_rest.len());
        let case = Case {
            name: String::new(),
            label: self.name.clone(),
            span: self.span.clone(),
            language: PLOT_LANGUAGE,
            prepare,
            cleanup: body.slice_empty(),
            body,
            options: self.options.clone(),
        };
        Block {
            name: self.name.clone(),
            span: self.span.clone(),
            kind: BlockKind::Run,
            displayed_code: String::new(),
            options: self.options.clone(),
            // A setup may depend on the host, and a plot must not.
            setup_count: 0,
            cases: vec![case],
        }
    }
}

pub(crate) fn parse_plot<P: Default>(
    fence: &Fence,
    code: &MappedText,
    context: &mut dyn DirectiveContext<P>,
) -> Result<PlotSpec<P>> {
    let sections = Sections::split(code, PLOT_LANGUAGE.get_option_prefix())?;
    let options = sections.parse_untimed_options(OptionScope::Plot)?;
    if sections.header.code.text.trim().is_empty() {
        return Err(error("this plot has no code"));
    }
    let data = parse_labelled_formulas(options.figure.data.as_ref(), Formula::parse)?;
    if let Some(item) = data.iter().find(|item| !is_identifier(item.get_name())) {
        return Err(error(format!("`{}` cannot be the name of a variable", item.get_name()))
            .with_span(&item.label.as_ref().map_or(item.formula.get_span(), |label| label.text.get_span()))
            .with_hint("write `data: {NAME: expression}`"));
    }
    Ok(PlotSpec {
        name: fence.name.to_owned(),
        span: fence.span.clone(),
        code: sections.header.code,
        displayed_code: sections.displayed_code,
        data,
        caption: context.parse_markdown_field(options.figure.caption.as_ref())?,
        alt: context.parse_markdown_field(options.figure.alt.as_ref())?,
        options,
    })
}
