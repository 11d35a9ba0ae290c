//! Template data for the page that compares the values and claims of all machines.

use super::machines::build_machine_rows;
use super::paths::{MACHINES_PAGE, encode_path};
use super::renderer::HtmlRenderer;
use super::search::extract_visible_text;
use super::theme::mark_safe;
use super::view::MachineView;
use crate::book::{Definition, Directive};
use crate::compare::ComparisonRule;
use crate::evaluate::format_caveat_flag;
use crate::expression::{Claim, ClaimStatus};
use crate::machine::shorten_titles;
use crate::quantity::Quantity;
use crate::quantity::format::format_significant;
use minijinja::{Value, context};

/// With more machines than this, each table is collapsed to its summary.
const MAX_EXPANDED_MACHINES: usize = 6;
/// The order in which a claim's outcomes are listed.
const STATUS_ORDER: [ClaimStatus; 4] =
    [ClaimStatus::False, ClaimStatus::Unsure, ClaimStatus::Holds, ClaimStatus::NotApplicable];

/// Builds the parts of the page. `reference` is the view of the machine to which ratios are relative.
struct Comparison<'a> {
    reference: &'a MachineView<'a>,
    /// The short title of each machine.
    titles: Vec<String>,
}

struct ComparedClaim {
    /// The distinct statuses on the machines that have the claim's operands.
    tested_statuses: Vec<ClaimStatus>,
    context: Value,
}

/// The data of the page. It is the same for every machine, whose suffix the template adds to links.
pub(super) fn build_comparison<'a>(reference: &'a MachineView<'a>) -> Value {
    let site = reference.site;
    let comparison = Comparison { reference, titles: shorten_titles(&site.machine_titles) };
    let chapters: Vec<Value> =
        (0..site.book.chapters.len()).filter_map(|index| comparison.build_chapter(index)).collect();
    context! {
        title => "Machines compared",
        reference => comparison.titles[reference.machine_index].as_str(),
        is_expanded => comparison.titles.len() <= MAX_EXPANDED_MACHINES,
        machines => build_machine_rows(site, &comparison.titles),
        chapters,
    }
}

impl<'a> Comparison<'a> {
    /// Returns `None` if the chapter has no measured values and no claims.
    fn build_chapter(&self, chapter_index: usize) -> Option<Value> {
        let mut renderer = HtmlRenderer::new(self.reference, chapter_index);
        let page = std::mem::replace(&mut renderer.page, MACHINES_PAGE.to_owned());
        let mut main_values = Vec::new();
        let mut other_values = Vec::new();
        for directive in renderer.chapter.iter_directives() {
            let Directive::Model { definitions, is_visible } = directive else { continue };
            for definition in definitions {
                let is_main = *is_visible || !definition.description.is_empty();
                let values = if is_main { &mut main_values } else { &mut other_values };
                values.extend(self.build_value(&mut renderer, definition));
            }
        }
        let claims = &renderer.evaluated.claims;
        if main_values.is_empty() && other_values.is_empty() && claims.is_empty() {
            return None;
        }
        let (disputed, agreed): (Vec<_>, Vec<_>) = (claims.iter())
            .map(|claim| self.compare_claim(chapter_index, claim))
            .partition(|claim| claim.tested_statuses.len() > 1);
        let has_failed_claims = agreed
            .iter()
            .flat_map(|claim| &claim.tested_statuses)
            .any(|&status| status != ClaimStatus::Holds);
        let list_contexts =
            |claims: Vec<ComparedClaim>| claims.into_iter().map(|claim| claim.context).collect::<Vec<_>>();
        Some(context! {
            title => self.reference.chapter_titles[chapter_index].as_str(),
            path => mark_safe(encode_path(&page)),
            main_values,
            other_values,
            disputed_claims => list_contexts(disputed),
            agreed_claims => list_contexts(agreed),
            has_failed_claims,
        })
    }

    /// Returns `None` unless `definition` is a measured number on some machine.
    fn build_value(&self, renderer: &mut HtmlRenderer<'a>, definition: &'a Definition) -> Option<Value> {
        let quantities: Vec<Option<&Quantity>> = (self.reference.site.evaluated_books.iter())
            .map(|book| {
                book.chapters[renderer.chapter_index].model_values.get(&definition.name)?.as_quantity()
            })
            .collect();
        if quantities.iter().flatten().all(|quantity| quantity.origins.is_empty()) {
            return None;
        }
        let reference_index = self.reference.machine_index;
        let mut measured: Vec<(usize, &Quantity)> = quantities
            .iter()
            .enumerate()
            .filter_map(|(index, quantity)| Some((index, (*quantity)?)))
            .collect();
        measured.sort_by(|(_, left), (_, right)| left.value.total_cmp(&right.value));
        let (lowest, highest) = (measured.first()?.1, measured.last()?.1);
        measured.sort_by_key(|&(index, _)| index != reference_index);

        let rule = ComparisonRule::BETWEEN_MACHINES.with_comparison_count(measured.len().max(2) - 1);
        let baseline = quantities[reference_index];
        let largest_magnitude = lowest.value.abs().max(highest.value.abs()).max(f64::MIN_POSITIVE);
        let build_row = |&(index, quantity): &(usize, &Quantity)| {
            let baseline = baseline.filter(|_| index != reference_index);
            let verdict = baseline.map(|baseline| rule.compare_values(baseline, quantity));
            let formatted = quantity.format_default();
            context! {
                machine => self.titles[index].as_str(),
                suffix => encode_path(&self.reference.site.get_file_suffix(index)),
                is_reference => index == reference_index,
                text => formatted.format_value(),
                interval => formatted.format_interval(),
                flag => format_caveat_flag(&quantity.origins),
                ratio => baseline.and_then(|baseline| format_ratio(quantity.value / baseline.value)),
                difference => verdict.filter(|verdict| verdict.is_significant()).map(|verdict| verdict.to_string()),
                percent => (100.0 * quantity.value.abs() / largest_magnitude).round() as u32,
            }
        };
        Some(context! {
            name => definition.name.as_str(),
            symbol => mark_safe(renderer.render_nodes(&definition.symbol)),
            // As plain text, because its links and footnotes are relative to its chapter.
            meaning => extract_visible_text(&renderer.render_nodes(&definition.description)),
            lowest => lowest.to_string(),
            highest => highest.to_string(),
            rows => measured.iter().map(build_row).collect::<Vec<_>>(),
            missing_count => quantities.len() - measured.len(),
        })
    }

    fn compare_claim(&self, chapter_index: usize, claim: &Claim) -> ComparedClaim {
        // A claim is identified across machines by its position in the source.
        let results: Vec<Option<&Claim>> = (self.reference.site.evaluated_books.iter())
            .map(|book| {
                book.chapters[chapter_index].claims.iter().find(|other| other.span.range == claim.span.range)
            })
            .map(|result| result.map(|result| &**result))
            .collect();
        let mut outcomes = Vec::new();
        let mut tested_statuses = Vec::new();
        for status in STATUS_ORDER {
            let rows: Vec<Value> = std::iter::zip(&self.titles, &results)
                .filter(|(_, result)| {
                    result.map_or(ClaimStatus::NotApplicable, |result| result.status) == status
                })
                .map(|(title, result)| {
                    let operands = result.map_or_default(|result| result.operands.clone());
                    context! { machine => title.as_str(), operands }
                })
                .collect();
            if rows.is_empty() {
                continue;
            }
            outcomes.push(context! { status => status.get_name(), rows });
            tested_statuses.extend(Some(status).filter(|&status| status != ClaimStatus::NotApplicable));
        }
        let context =
            context! { text => claim.text.as_str(), condition => claim.condition.as_str(), outcomes };
        ComparedClaim { tested_statuses, context }
    }
}

/// Returns `None` if the two values have different signs, or one of them is zero.
fn format_ratio(ratio: f64) -> Option<String> {
    (ratio.is_finite() && ratio > 0.0).then(|| format_significant(ratio, if ratio < 1.0 { 2 } else { 3 }))
}
