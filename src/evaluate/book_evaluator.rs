//! Evaluates every chapter of a book, in parallel and in dependency order.

use super::chart_data::build_chart;
use super::colors::assign_colors;
use super::evaluated_chapter::EvaluatedChapter;
use super::formatted_value::FormattedValue;
use super::machines::MachineIdentity;
use super::placeholder::evaluate_placeholder;
use super::plot::build_plot;
use super::scope::{Scope, UsedChapter};
use super::table::build_table;
use crate::book::{Book, Directive, Placeholder};
use crate::plan::{BlockStatus, CacheStatus};
use indexmap::IndexMap;
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::OnceLock;

/// A machine, and its results for each chapter.
type MachineResults<'a> = (&'a MachineIdentity, &'a [EvaluatedChapter]);

/// Evaluates each chapter once, after the chapters that it uses.
pub(super) struct BookEvaluator<'a> {
    book: &'a Book,
    identity: &'a MachineIdentity,
    /// The status of every block, sorted by chapter index.
    block_statuses: &'a [BlockStatus<'a>],
    /// The results of evaluating each machine alone. It is empty during that first pass.
    previous_results: Vec<MachineResults<'a>>,
    results: Vec<OnceLock<EvaluatedChapter>>,
}

impl<'a> BookEvaluator<'a> {
    pub(super) fn new(
        book: &'a Book,
        identity: &'a MachineIdentity,
        cache_status: &'a CacheStatus,
        previous_results: Vec<MachineResults<'a>>,
    ) -> Self {
        let results = book.chapters.iter().map(|_| OnceLock::new()).collect();
        BookEvaluator { book, identity, block_statuses: &cache_status.blocks, previous_results, results }
    }

    /// The result for each chapter, in the order of `Book::chapters`.
    pub(super) fn evaluate_chapters(self) -> Vec<EvaluatedChapter> {
        (0..self.book.chapters.len()).into_par_iter().for_each(|index| {
            self.get_chapter(index);
        });
        let mut chapters: Vec<_> = self.results.into_iter().filter_map(OnceLock::into_inner).collect();
        assign_colors(chapters.iter_mut().flat_map(|chapter| chapter.charts.values_mut()).collect());
        chapters
    }

    /// The result for the chapter at `index`. This cannot deadlock, because `Book::load` rejects cycles.
    fn get_chapter(&self, index: usize) -> &EvaluatedChapter {
        self.results[index].get_or_init(|| self.evaluate_chapter(index))
    }

    /// The chapters that the one at `index` uses, with the results that `get_result` gives for their indices.
    fn list_used_chapters<'b>(
        &'b self,
        index: usize,
        get_result: impl Fn(usize) -> &'b EvaluatedChapter,
    ) -> Vec<UsedChapter<'b>> {
        let chapters = &self.book.chapters;
        let used_indices = self.book.list_used_chapters(&chapters[index]).into_iter();
        used_indices
            .map(|index| UsedChapter { index, path: &chapters[index].path, evaluated: get_result(index) })
            .collect()
    }

    /// The scopes of the chapter at `index` on the other machines, if it refers to them.
    fn create_other_scopes(&self, index: usize) -> Vec<Scope<'_>> {
        if !self.previous_results.iter().any(|(_, chapters)| chapters[index].uses_other_machines) {
            return Vec::new();
        }
        let others = self.previous_results.iter().filter(|(identity, _)| identity.name != self.identity.name);
        let scopes = others.map(|&(identity, chapters)| {
            let used_chapters = self.list_used_chapters(index, |index| &chapters[index]);
            Scope::from_values(chapters[index].exported_values.clone(), identity, used_chapters)
        });
        scopes.collect()
    }

    fn evaluate_chapter(&self, index: usize) -> EvaluatedChapter {
        let chapter = &self.book.chapters[index];
        let first_block = self.block_statuses.partition_point(|status| status.chapter_index < index);
        let block_statuses = &self.block_statuses[first_block..first_block + chapter.blocks.len()];
        let used_chapters = self.list_used_chapters(index, |index| self.get_chapter(index));
        let mut scope = Scope::new(chapter, block_statuses, self.identity, used_chapters);
        scope.other_machines = self.create_other_scopes(index);

        let mut model_values = IndexMap::new();
        let mut charts = IndexMap::new();
        let mut tables = IndexMap::new();
        let mut plots = IndexMap::new();
        for directive in chapter.iter_directives() {
            match directive {
                Directive::Model { definitions, .. } => {
                    for definition in definitions {
                        model_values.insert(definition.name.clone(), scope.evaluate_name(&definition.name));
                    }
                }
                Directive::Chart(spec) => {
                    let chart = scope.report_if_error(build_chart(&scope, spec));
                    charts.extend(chart.map(|chart| (spec.name.clone(), chart)));
                }
                Directive::Table(spec) => {
                    let table = scope.report_if_error(build_table(&scope, spec));
                    tables.extend(table.map(|table| (spec.name.clone(), table)));
                }
                Directive::Plot(spec) => {
                    let plot = scope.report_if_error(build_plot(&scope, spec));
                    plots.extend(plot.map(|plot| (spec.name.clone(), plot)));
                }
                Directive::Estimates(table) => {
                    // Evaluating the table's name stores its rows in the scope.
                    scope.evaluate_name(&table.name);
                }
                Directive::Setup(_) | Directive::Block(_) | Directive::CaptionedRun(_) => {}
            }
        }
        let mut formatted_values = HashMap::new();
        for (placeholder_index, placeholder) in chapter.placeholders.iter().enumerate() {
            let Placeholder::Value(formula, _) = placeholder else { continue };
            let value = scope.report_if_error(evaluate_placeholder(&scope, formula));
            let value = value.unwrap_or_else(|| FormattedValue::Missing("this value has an error".into()));
            formatted_values.insert(placeholder_index, value);
        }
        EvaluatedChapter { formatted_values, model_values, charts, tables, plots, ..scope.finish() }
    }
}
