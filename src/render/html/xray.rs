//! Template data for an X-ray: the source of a function beside its bytecode or assembly listings.

use super::highlight::highlight_code;
use super::theme::mark_safe;
use crate::languages::find_language;
use crate::store::{Listing, Xray};
use minijinja::{Value, context};

/// `name` is the key of `xray` in its record, of the form `LANGUAGE.FUNCTION`.
pub(crate) fn build_xray_context(name: &str, xray: &Xray) -> Value {
    let language = name.split_once('.').map_or(name, |(language, _)| language);
    let source_lines: Vec<Value> =
        highlight_code(language, &xray.source).lines().map(|line| mark_safe(line.to_owned())).collect();
    let columns: Vec<Value> = xray
        .listings
        .iter()
        .map(|(listing_name, listing)| build_column(language, listing_name, listing))
        .collect();
    let steps: Vec<_> = xray.steps.iter().map(|step| (step.instruction, &step.variables)).collect();
    context! {
        name,
        language,
        source => source_lines,
        columns,
        steps => (!steps.is_empty()).then(|| serde_json::json!(steps).to_string()),
    }
}

fn build_column(language: &str, listing_name: &str, listing: &Listing) -> Value {
    let title = match find_language(language) {
        Some(language) => language.describe_listing(listing_name),
        None => listing_name.to_owned(),
    };
    let mut rows = Vec::new();
    for (index, instruction) in listing.instructions.iter().enumerate() {
        let (operation, operands) = instruction.text.split_once(' ').unwrap_or((&instruction.text, ""));
        rows.push(context! {
            line => instruction.line,
            operation,
            operands,
            repeats => listing.loop_bounds.is_some_and(|(first, last)| (first..=last).contains(&index)),
            is_label => instruction.is_label(),
        });
    }
    context! { title, per_pass => listing.get_loop_body().map(|loop_body| loop_body.len()), rows }
}
