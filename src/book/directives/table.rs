//! The `table` directive: a row for each sweep point or case, and a column for each formula.

use super::context::DirectiveContext;
use super::data::{DataSpec, LabelledFormula, parse_labelled_formulas};
use super::fence::Fence;
use crate::diagnostic::{Result, error};
use crate::expression::Formula;
use crate::source::{MappedText, Span};
use crate::yaml::{self, Node};

/// A table as written, with its formulas unevaluated. `P` is the type of parsed Markdown.
#[derive(Debug)]
pub(crate) struct TableSpec<P> {
    pub name: String,
    /// The opening fence.
    pub span: Span,
    pub data: DataSpec,
    /// Each may have filters. If there are none, the table has times and ratios to the fastest.
    pub columns: Vec<LabelledFormula>,
    /// The heading of the column by which the rows are sorted, after a `-` for descending order.
    pub sort: Option<MappedText>,
    pub caption: P,
}

pub(crate) fn parse_table<P: Default>(
    fence: &Fence,
    code: &MappedText,
    context: &mut dyn DirectiveContext<P>,
) -> Result<TableSpec<P>> {
    let root = yaml::parse(code)?;
    let [of, at, machines, columns, sort, caption] =
        root.get_fields(["of", "at", "machines", "columns", "sort", "caption"])?;
    let data = DataSpec::parse(of, at, machines)?;
    if data.of.is_empty() {
        return Err(
            error("a `table` needs `of`").with_hint("name the block or the series that gives its rows")
        );
    }
    Ok(TableSpec {
        name: fence.name.to_owned(),
        span: fence.span.clone(),
        data,
        columns: parse_labelled_formulas(columns, Formula::parse_with_filters)?,
        sort: sort.map(Node::as_text).transpose()?.cloned(),
        caption: context.parse_markdown_field(caption)?,
    })
}
