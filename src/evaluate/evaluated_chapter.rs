//! The results of evaluating one chapter.

use super::chart::Chart;
use super::estimates::EvaluatedEstimate;
use super::formatted_value::FormattedValue;
use super::measured_block::{EvaluatedTiming, MeasuredBlock};
use super::plot::Plot;
use super::table::Table;
use crate::book::{Chapter, Directive, Estimate};
use crate::diagnostic::Diagnostics;
use crate::expression::{Claim, Value};
use indexmap::IndexMap;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

/// The values, claims and charts of one chapter on one machine.
#[derive(Default)]
pub(crate) struct EvaluatedChapter {
    /// The result of each `{{ }}` value, by placeholder index.
    pub formatted_values: HashMap<usize, FormattedValue>,
    /// The values that the chapter's models define, by name and in source order.
    pub model_values: IndexMap<String, Value>,
    /// The chapter's own blocks, in source order. A block whose sweep is invalid is absent.
    pub(super) blocks: Vec<Arc<MeasuredBlock>>,
    /// The claims, in source order.
    pub claims: Vec<Arc<Claim>>,
    /// The charts by name, in page order. A chart that has an error is absent.
    pub charts: IndexMap<String, Chart>,
    /// The `table` directives by name. A table that has an error is absent.
    pub tables: IndexMap<String, Table>,
    /// The plots by name. A plot whose data has an error is absent.
    pub plots: IndexMap<String, Plot>,
    /// The rows of each `estimates` table, by table name.
    pub estimates: HashMap<String, Vec<EvaluatedEstimate>>,
    /// The chapter index and name of each block that this chapter contains or depends on.
    pub source_blocks: BTreeSet<(usize, String)>,
    pub diagnostics: Diagnostics,
    /// The names that other chapters import with `uses`.
    pub(super) exported_values: HashMap<String, Value>,
    /// Whether a formula calls `across`, or a directive has `machines: all`.
    pub(super) uses_other_machines: bool,
    /// The formula text of each model value, by name.
    pub formula_texts: HashMap<String, String>,
}

impl EvaluatedChapter {
    /// Each timing of the chapter's own blocks, in source order.
    pub(crate) fn iter_timings(&self) -> impl Iterator<Item = &EvaluatedTiming> {
        self.blocks.iter().flat_map(|block| block.get_timings())
    }

    /// Each value in the `estimates` tables of `chapter`, as the table's name, the row, the column's name
    /// (`predicted` or `measured`) and the value.
    pub(crate) fn iter_estimate_values<'c>(
        &self,
        chapter: &'c Chapter,
    ) -> impl Iterator<Item = (&'c str, &'c Estimate, &'static str, &Value)> {
        let tables = chapter.iter_directives().filter_map(|directive| match directive {
            Directive::Estimates(table) => Some(table),
            Directive::Setup(_)
            | Directive::Block(_)
            | Directive::Model { .. }
            | Directive::Chart(_)
            | Directive::CaptionedRun(_)
            | Directive::Plot(_)
            | Directive::Table(_) => None,
        });
        tables.flat_map(|table| {
            let results = self.estimates.get(&table.name).into_iter().flatten();
            table.rows.iter().zip(results).flat_map(move |(row, result)| {
                result.iter_columns().map(move |(column, value)| (table.name.as_str(), row, column, value))
            })
        })
    }
}
