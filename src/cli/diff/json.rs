//! The output of `diff --format json`, which lists every item of every machine.

use crate::compare::ComparisonReport;
use serde::Serialize;
use serde_json::{Value, json};

pub(crate) fn format_reports(reports: &[ComparisonReport]) -> String {
    let document = json!({
        "timings": collect_rows(reports, |report| &report.timings),
        "values": collect_rows(reports, |report| &report.values),
        "estimates": collect_rows(reports, |report| &report.estimates),
        "claims": collect_rows(reports, |report| &report.claims),
        "outputs": collect_rows(reports, |report| &report.outputs),
        "awaiting": collect_rows(reports, |report| &report.awaiting),
    });
    format!("{document:#}\n")
}

/// Concatenates the rows that `get_rows` takes from each report, and adds the key `machine` where it is absent.
fn collect_rows<'a, Rows: IntoIterator<Item: Serialize>>(
    reports: &'a [ComparisonReport],
    get_rows: impl Fn(&'a ComparisonReport) -> Rows,
) -> Vec<Value> {
    let mut objects = Vec::new();
    for report in reports {
        for row in get_rows(report) {
            let mut object = json!(row);
            if object["machine"].is_null() {
                object["machine"] = json!(report.machine);
            }
            objects.push(object);
        }
    }
    objects
}
