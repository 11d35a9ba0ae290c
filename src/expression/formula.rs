//! A parsed expression together with its source text.

use super::parse::{ParsedFormula, parse_formula};
use super::syntax::Expr;
use crate::diagnostic::{Result, error};
use crate::limits;
use crate::source::{MappedText, Span};

/// A syntax tree and the text from which it was parsed.
#[derive(Clone, Debug)]
pub(crate) struct Formula {
    pub text: MappedText,
    pub root: Expr,
    /// The trailing filters, such as `digits(2)` in `x | digits(2)`.
    pub filters: Vec<Expr>,
}

impl Formula {
    /// Parses an expression that may be followed by filters.
    pub(crate) fn parse_with_filters(text: &MappedText) -> Result<Formula> {
        let text = text.slice_substring(text.text.trim());
        if text.text.len() > limits::MAX_EXPRESSION_BYTES
            || limits::get_bracket_depth(&text.text) > limits::MAX_NESTING_DEPTH
        {
            let message = format!(
                "this expression exceeds the limit of {} bytes or {} nested brackets",
                limits::MAX_EXPRESSION_BYTES,
                limits::MAX_NESTING_DEPTH
            );
            return Err(error(message)
                .with_span(&text.get_range_span(0..1))
                .with_hint("define its subexpressions in a model"));
        }
        let ParsedFormula { root, filters } = parse_formula(&text)?;
        Ok(Formula { text, root, filters })
    }

    /// Parses an expression. A filter is an error.
    pub(crate) fn parse(text: &MappedText) -> Result<Formula> {
        let formula = Formula::parse_with_filters(text)?;
        match formula.filters.first() {
            Some(filter) => {
                Err(error("filters are only allowed inside `{{ }}`")
                    .with_span(&formula.get_expr_span(filter)))
            }
            None => Ok(formula),
        }
    }

    /// The text of the entire formula.
    pub(crate) fn as_str(&self) -> &str {
        &self.text.text
    }

    /// The source span of the entire formula.
    pub(crate) fn get_span(&self) -> Span {
        self.text.get_span()
    }

    /// The source span of `expr`, which must be a node of this formula.
    pub(crate) fn get_expr_span(&self, expr: &Expr) -> Span {
        self.text.get_range_span(expr.range.clone())
    }

    /// The text of `expr`, which must be a node of this formula.
    pub(crate) fn get_expr_text(&self, expr: &Expr) -> &str {
        &self.text.text[expr.range.clone()]
    }
}
