//! The results of evaluating a book for one machine.

use super::book_evaluator::BookEvaluator;
use super::evaluated_chapter::EvaluatedChapter;
use super::machines::{MachineIdentity, shorten_labels};
use super::plot::Plot;
use crate::book::Book;
use crate::diagnostic::{Diagnostic, Diagnostics, Severity, warning};
use crate::expression::{Claim, ClaimStatus};
use crate::machine::Machine;
use crate::plan::{BlockStatus, CacheStatus};
use rayon::prelude::*;
use std::sync::Arc;

/// The results of evaluating a book against the records of one machine.
pub(crate) struct EvaluatedBook<'a> {
    /// Name of the machine's directory in `_measurements`.
    pub machine_name: String,
    pub machine: Machine,
    pub cache_status: CacheStatus<'a>,
    /// The results for each chapter, in the order of `Book::chapters`.
    pub chapters: Vec<EvaluatedChapter>,
}

impl<'a> EvaluatedBook<'a> {
    /// Evaluates `book`. Values that depend on a stale or absent record are missing.
    pub(crate) fn new(
        book: &'a Book,
        machine_name: &str,
        machine: &Machine,
        cache_status: CacheStatus<'a>,
    ) -> Self {
        let identity = MachineIdentity::new(machine_name, machine, &cache_status);
        let chapters = BookEvaluator::new(book, &identity, &cache_status, Vec::new()).evaluate_chapters();
        EvaluatedBook {
            machine_name: machine_name.to_owned(),
            machine: machine.clone(),
            cache_status,
            chapters,
        }
    }

    /// Evaluates each of `evaluated_books` again with the results of the others, if `book` refers to them.
    /// Until then, `across` and `machines: all` see only one machine.
    pub(crate) fn combine_machines(book: &Book, evaluated_books: &mut [EvaluatedBook]) {
        let mut all_chapters = evaluated_books.iter().flat_map(|evaluated| &evaluated.chapters);
        if evaluated_books.len() < 2 || !all_chapters.any(|chapter| chapter.uses_other_machines) {
            return;
        }
        let mut identities: Vec<MachineIdentity> = evaluated_books
            .iter()
            .map(|evaluated| {
                MachineIdentity::new(&evaluated.machine_name, &evaluated.machine, &evaluated.cache_status)
            })
            .collect();
        shorten_labels(&mut identities);
        let evaluate_again = |(identity, evaluated): (&MachineIdentity, &EvaluatedBook)| {
            let machines = identities.iter().zip(evaluated_books.iter());
            let previous_results =
                machines.map(|(identity, other)| (identity, &other.chapters[..])).collect();
            BookEvaluator::new(book, identity, &evaluated.cache_status, previous_results).evaluate_chapters()
        };
        let results: Vec<_> = identities.par_iter().zip(&*evaluated_books).map(evaluate_again).collect();
        for (evaluated, chapters) in evaluated_books.iter_mut().zip(results) {
            evaluated.chapters = chapters;
        }
    }

    /// The errors and warnings from evaluating all chapters.
    pub(crate) fn collect_diagnostics(&self) -> Diagnostics {
        Diagnostics(self.chapters.iter().flat_map(|chapter| chapter.diagnostics.0.iter().cloned()).collect())
    }

    /// The plots of all chapters.
    pub(crate) fn iter_plots(&self) -> impl Iterator<Item = &Plot> {
        self.chapters.iter().flat_map(|chapter| chapter.plots.values())
    }

    pub(crate) fn find_block_status(
        &self,
        chapter_index: usize,
        block_name: &str,
    ) -> Option<&BlockStatus<'a>> {
        // The entries are sorted by chapter.
        let entries = &self.cache_status.blocks;
        let chapter_start = entries.partition_point(|entry| entry.chapter_index < chapter_index);
        entries[chapter_start..].iter().find(|entry| entry.block.name == block_name)
    }

    /// The claims of all chapters.
    pub(crate) fn iter_claims(&self) -> impl Iterator<Item = &Arc<Claim>> {
        self.chapters.iter().flat_map(|chapter| &chapter.claims)
    }

    /// A diagnostic with `false_severity` for each false claim, and a warning for each unsure one.
    pub(crate) fn check_claims(&self, false_severity: Severity) -> Diagnostics {
        self.diagnose_claims(self.iter_claims(), false_severity)
    }

    /// Like `check_claims`, for `claims` only.
    pub(crate) fn diagnose_claims<'c>(
        &self,
        claims: impl IntoIterator<Item = &'c Arc<Claim>>,
        false_severity: Severity,
    ) -> Diagnostics {
        let check_claim = |claim: &Arc<Claim>| {
            let severity = match claim.status {
                ClaimStatus::False => false_severity,
                ClaimStatus::Unsure => Severity::Warning,
                ClaimStatus::Holds | ClaimStatus::NotApplicable => return None,
            };
            let message = format!(
                "the claim \"{}\" is {} on {}",
                claim.text,
                claim.status.get_name(),
                self.machine_name
            );
            Some(Diagnostic {
                severity,
                ..warning(message).with_span(&claim.span).with_note(claim.operands.join("\n"))
            })
        };
        Diagnostics(claims.into_iter().filter_map(check_claim).collect())
    }
}
