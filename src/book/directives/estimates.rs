//! The `estimates` directive: a table that compares predictions with measurements.

use super::context::DirectiveContext;
use super::fence::Fence;
use crate::diagnostic::{Result, error};
use crate::expression::Formula;
use crate::source::{MappedText, Span};
use crate::yaml::{self, Node};

/// A table of predictions. `P` is the type of parsed Markdown.
#[derive(Debug)]
pub(crate) struct Estimates<P> {
    pub name: String,
    /// The opening fence.
    pub span: Span,
    pub caption: P,
    pub rows: Vec<Estimate<P>>,
}

/// One prediction. `P` is the type of parsed Markdown.
#[derive(Debug)]
pub(crate) struct Estimate<P> {
    /// The name by which formulas refer to the row, as in `table.name.error`.
    pub name: Option<String>,
    /// The subject area of the task.
    pub field: P,
    pub task: P,
    pub predicted: Formula,
    pub measured: Option<Formula>,
    /// The fraction of the task that `measured` covers.
    pub fraction: Option<Formula>,
}

pub(crate) fn parse_estimates<P: Default>(
    fence: &Fence,
    code: &MappedText,
    context: &mut dyn DirectiveContext<P>,
) -> Result<Estimates<P>> {
    let root = yaml::parse(code)?;
    let [caption, row_nodes] = root.get_fields(["caption", "rows"])?;
    let row_nodes = row_nodes.ok_or_else(|| error("`estimates` needs `rows`"))?;
    let mut rows = Vec::new();
    for node in row_nodes.get_items() {
        rows.push(parse_row(node, &rows, context)?);
    }
    let caption = context.parse_markdown_field(caption)?;
    Ok(Estimates { name: fence.name.to_owned(), span: fence.span.clone(), caption, rows })
}

fn parse_row<P: Default>(
    node: &Node,
    previous_rows: &[Estimate<P>],
    context: &mut dyn DirectiveContext<P>,
) -> Result<Estimate<P>> {
    let [name, field, task, predicted, measured, fraction] =
        node.get_fields(["name", "field", "task", "predicted", "measured", "fraction"])?;
    if let Some(name) = name
        && previous_rows.iter().any(|row| row.name.as_ref() == Some(&name.text.text))
    {
        return Err(name.create_error(format!("the row name `{}` is used twice", name.text.text)));
    }
    let parse_formula = |node: &Node| Formula::parse(node.as_text()?);
    Ok(Estimate {
        name: name.map(Node::as_scalar).transpose()?.map(str::to_owned),
        field: context.parse_markdown_field(field)?,
        task: context.parse_markdown_field(task)?,
        predicted: parse_formula(predicted.ok_or_else(|| node.create_error("this row needs `predicted`"))?)?,
        measured: measured.map(parse_formula).transpose()?,
        fraction: fraction.map(parse_formula).transpose()?,
    })
}
