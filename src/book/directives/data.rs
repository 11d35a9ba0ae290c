//! The fields with which `chart`, `table` and `plot` directives select their data.

use crate::diagnostic::Result;
use crate::expression::{Formula, Template};
use crate::source::MappedText;
use crate::yaml::{Entry, Node};

/// A formula, and its key if it was written in a map.
#[derive(Debug)]
pub(crate) struct LabelledFormula {
    pub label: Option<Template>,
    pub formula: Formula,
}

/// The value of the `machines` field.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum MachineSelection {
    /// The machine whose page this is.
    #[default]
    Current,
    All,
}

/// The fields `of`, `at` and `machines`.
#[derive(Debug, Default)]
pub(crate) struct DataSpec {
    pub of: Vec<LabelledFormula>,
    /// Fixed parameter values, each labelled with its parameter's name.
    pub at: Vec<LabelledFormula>,
    pub machines: MachineSelection,
}

impl LabelledFormula {
    /// The label as written, or else the formula's text.
    pub(crate) fn get_name(&self) -> &str {
        self.label.as_ref().map_or(self.formula.as_str(), Template::as_str)
    }
}

impl DataSpec {
    pub(super) fn parse(of: Option<&Node>, at: Option<&Node>, machines: Option<&Node>) -> Result<DataSpec> {
        // Unlike the other lists of formulas, `at` must be a map.
        at.map(Node::get_entries).transpose()?;
        Ok(DataSpec {
            of: parse_labelled_formulas(of, Formula::parse)?,
            at: parse_labelled_formulas(at, Formula::parse)?,
            machines: machines.map(Node::parse_keyword).transpose()?.unwrap_or_default(),
        })
    }
}

pub(super) fn parse_template(node: &Node) -> Result<Template> {
    Template::parse(node.as_text()?)
}

/// Parses one formula, a map of labels to formulas, or a list of either.
pub(super) fn parse_labelled_formulas(
    field: Option<&Node>,
    parse_formula: fn(&MappedText) -> Result<Formula>,
) -> Result<Vec<LabelledFormula>> {
    let mut formulas = Vec::new();
    for item in field.map_or_default(Node::get_items) {
        if item.is_map() {
            for Entry { key, value, .. } in item.get_entries()? {
                let label = Some(Template::parse(&key.text)?);
                formulas.push(LabelledFormula { label, formula: parse_formula(value.as_text()?)? });
            }
        } else {
            let formula = item.as_text().and_then(parse_formula).map_err(|diagnostic| {
                diagnostic.with_hint("inside `[ ]`, quote an expression that contains a comma")
            })?;
            formulas.push(LabelledFormula { label: None, formula });
        }
    }
    Ok(formulas)
}
