//! Names the points of the scatter plot below an `estimates` table.

use crate::book::{Chapter, Estimate, Estimates, extract_plain_text};
use crate::evaluate::{Chart, EvaluatedChapter};
use crate::references::substitute_placeholders;

pub(crate) const ESTIMATES_ALT_TEXT: &str = "Predicted against measured. Each point is a row of the table, \
                                             and a perfect prediction lies on the diagonal.";

/// Each point is labelled with its row's field, or else with its name, its task or its number.
pub(crate) fn create_estimates_chart(
    table: &Estimates,
    chapter: &Chapter,
    evaluated: &EvaluatedChapter,
) -> Chart {
    let to_text = |prose| substitute_placeholders(&extract_plain_text(prose), chapter, evaluated);
    let names = (1..).zip(&table.rows).map(|(row_number, Estimate { field, name, task, .. })| {
        let candidates = [to_text(field), name.clone().unwrap_or_default(), to_text(task)];
        candidates.into_iter().find(|text| !text.is_empty()).unwrap_or_else(|| format!("Row {row_number}"))
    });
    Chart::from_predictions(names.zip(evaluated.estimates.get(&table.name).into_iter().flatten()))
}
