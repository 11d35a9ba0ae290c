//! The names that one chapter's formulas can refer to, evaluated lazily.

use super::declaration::{Declaration, list_declarations};
use super::estimates::{EstimateContext, collect_named_rows, evaluate_rows};
use super::evaluated_chapter::EvaluatedChapter;
use super::machines::MachineIdentity;
use super::measured_block::MeasuredBlock;
use crate::book::Chapter;
use crate::diagnostic::{Diagnostic, Result, error, warning};
use crate::expression::{Claim, Environment, Formula, Interpreter, MachineEvaluator, Value};
use crate::machine::Machine;
use crate::plan::BlockStatus;
use crate::quantity::Provenance;
use crate::source::Span;
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// The most definitions whose locations a cycle error shows.
const MAX_CYCLE_SPANS: usize = 10;

/// A chapter in the `uses` list of the chapter that is being evaluated.
pub(crate) struct UsedChapter<'a> {
    pub index: usize,
    pub path: &'a str,
    pub evaluated: &'a EvaluatedChapter,
}

/// The environment of one chapter's formulas. It also accumulates claims, diagnostics and source blocks.
pub(crate) struct Scope<'a> {
    pub identity: &'a MachineIdentity,
    /// The scopes of the same chapter on the other machines, if it is known to need them.
    pub other_machines: Vec<Scope<'a>>,
    used_chapters: Vec<UsedChapter<'a>>,
    declarations: HashMap<&'a str, Declaration<'a>>,
    /// The chapter's blocks, and the declarations that have been evaluated.
    values: RefCell<HashMap<String, Value>>,
    /// The names whose evaluation is in progress, outermost first.
    evaluation_stack: RefCell<Vec<&'a str>>,
    depth: Cell<usize>,
    /// The source offset and the reason of each missing value that has caused a warning.
    reported_missing: RefCell<HashSet<(usize, String)>>,
    output: RefCell<EvaluatedChapter>,
}

impl<'a> Scope<'a> {
    /// `block_statuses` holds the status of each block of `chapter`.
    pub(crate) fn new(
        chapter: &'a Chapter,
        block_statuses: &[BlockStatus],
        identity: &'a MachineIdentity,
        used_chapters: Vec<UsedChapter<'a>>,
    ) -> Self {
        let mut scope = Scope::from_values(HashMap::new(), identity, used_chapters);
        for status in block_statuses {
            scope.add_block(status);
        }
        for declaration in list_declarations(chapter) {
            if let Declaration::Model(definition) = declaration {
                let formula_text = definition.formula.as_str().to_owned();
                scope.output.get_mut().formula_texts.insert(definition.name.clone(), formula_text);
            }
            scope.add_declaration(declaration, chapter);
        }
        scope
    }

    /// A scope whose names have `values`, and that has no declarations.
    pub(crate) fn from_values(
        values: HashMap<String, Value>,
        identity: &'a MachineIdentity,
        used_chapters: Vec<UsedChapter<'a>>,
    ) -> Self {
        Scope {
            identity,
            other_machines: Vec::new(),
            used_chapters,
            declarations: HashMap::new(),
            values: values.into(),
            evaluation_stack: RefCell::default(),
            depth: Cell::new(0),
            reported_missing: RefCell::default(),
            output: RefCell::default(),
        }
    }

    /// Returns `other_machines`, and records that the chapter needs them.
    pub(crate) fn list_other_machines(&self) -> &[Scope<'a>] {
        self.output.borrow_mut().uses_other_machines = true;
        &self.other_machines
    }

    fn add_block(&mut self, status: &BlockStatus) {
        let output = self.output.get_mut();
        let name = &status.block.name;
        output.source_blocks.insert((status.chapter_index, name.clone()));
        let value = match output.diagnostics.collect_error(MeasuredBlock::new(status, self.identity)) {
            Some(block) => {
                let block = Arc::new(block);
                output.blocks.push(block.clone());
                Value::Block(block)
            }
            None => Value::failed(),
        };
        self.values.get_mut().insert(name.clone(), value);
    }

    fn add_declaration(&mut self, declaration: Declaration<'a>, chapter: &'a Chapter) {
        let name = declaration.get_name();
        let block_span = chapter.blocks.iter().find(|block| block.name == name).map(|block| &block.span);
        let previous_span = self.declarations.insert(name, declaration).map(Declaration::get_span);
        if let Some(other_span) = previous_span.or(block_span) {
            let diagnostic = error(format!("the name `{name}` is used twice"));
            self.report(
                diagnostic
                    .with_labeled_span(declaration.get_span(), "here")
                    .with_labeled_span(other_span, "and here"),
            );
        }
    }

    pub(crate) fn evaluate_formula(&self, formula: &Formula) -> Result<Value> {
        Interpreter::new(self, formula, &[]).evaluate_formula()
    }

    /// The value of a `name` that this chapter declares. An error is reported, and gives a missing value.
    pub(crate) fn evaluate_name(&self, name: &str) -> Value {
        self.report_if_error(self.resolve_name(name)).flatten().unwrap_or_else(Value::failed)
    }

    /// Whether neither this chapter nor a used chapter defines `name`.
    pub(crate) fn is_undefined(&self, name: &str) -> bool {
        matches!(self.resolve_name(name), Ok(None))
    }

    /// Adds the error of `result`, if it has one, to the chapter's diagnostics.
    pub(crate) fn report_if_error<T>(&self, result: Result<T>) -> Option<T> {
        self.output.borrow_mut().diagnostics.collect_error(result)
    }

    /// Records that `value` is displayed at `span`, and returns it.
    ///
    /// A number's origins become source blocks of the chapter. An unexpectedly missing value causes a
    /// warning and is returned as expected, so that the values derived from it cause no further warnings.
    pub(crate) fn record_displayed(&self, value: Value, span: &Span) -> Value {
        match value {
            Value::Missing(missing) if !missing.is_expected => {
                if self.reported_missing.borrow_mut().insert((span.range.start, missing.reason.clone())) {
                    self.report(warning(format!("this is n/a: {}", missing.reason)).with_span(span));
                }
                Value::expected_missing(missing.reason)
            }
            Value::Number(ref quantity) => {
                self.record_origins(&quantity.origins);
                value
            }
            _ => value,
        }
    }

    /// Adds the blocks among `origins` to the chapter's source blocks.
    pub(crate) fn record_origins(&self, origins: &Provenance) {
        let blocks = origins.iter().map(|origin| (origin.chapter_index, origin.block.clone()));
        self.output.borrow_mut().source_blocks.extend(blocks);
    }

    /// The formula text of the model value `name`, in this chapter or a used one.
    pub(crate) fn find_formula_text(&self, name: &str) -> Option<&str> {
        if let Some(Declaration::Model(definition)) = self.declarations.get(name) {
            return Some(definition.formula.as_str());
        }
        if self.values.borrow().contains_key(name) {
            return None;
        }
        self.used_chapters.iter().find_map(|used| used.evaluated.formula_texts.get(name)).map(String::as_str)
    }

    /// Returns what the scope has accumulated, with claims and diagnostics in source order.
    pub(crate) fn finish(self) -> EvaluatedChapter {
        let mut output = self.output.into_inner();
        output.exported_values = self.values.into_inner();
        output.claims.sort_by_key(|claim| claim.span.range.start);
        output
            .diagnostics
            .0
            .sort_by_key(|diagnostic| diagnostic.labeled_spans.first().map(|(span, _)| span.range.start));
        output
    }

    /// Looks up `name` in the used chapters. It is an error if more than one defines it.
    fn resolve_imported_name(&self, name: &str) -> Result<Option<Value>> {
        let mut candidates = self
            .used_chapters
            .iter()
            .filter_map(|used| Some((used, used.evaluated.exported_values.get(name)?)));
        let Some((chapter, value)) = candidates.next() else { return Ok(None) };
        if let Some((other, _)) = candidates.find(|(other, _)| other.index != chapter.index) {
            let message = format!("both {} and {} define `{name}`", chapter.path, other.path);
            return Err(error(message).with_hint("rename one of them"));
        }
        if let Value::Block(block) = value {
            self.output.borrow_mut().source_blocks.insert((chapter.index, block.get_name().to_owned()));
        }
        Ok(Some(value.clone()))
    }

    /// Fails if `name` is already being evaluated.
    fn check_cycle(&self, name: &str) -> Result<()> {
        let stack = self.evaluation_stack.borrow();
        let Some(cycle_start) = stack.iter().position(|&outer| outer == name) else { return Ok(()) };
        let cycle = &stack[cycle_start..];
        let mut diagnostic = error(format!("`{name}` depends on itself: {} → {name}", cycle.join(" → ")));
        for member in cycle.iter().take(MAX_CYCLE_SPANS) {
            diagnostic = diagnostic.with_labeled_span(self.declarations[member].get_span(), "");
        }
        Err(diagnostic)
    }

    fn evaluate_declaration(&self, declaration: Declaration) -> Value {
        match declaration {
            Declaration::Model(definition) => {
                match self.report_if_error(self.evaluate_formula(&definition.formula)) {
                    Some(value) => self.record_displayed(value, &definition.span),
                    None => Value::failed(),
                }
            }
            Declaration::Estimates(table) => {
                let rows = evaluate_rows(self, table);
                let value = collect_named_rows(table, &rows);
                self.output.borrow_mut().estimates.insert(table.name.clone(), rows);
                value
            }
        }
    }
}

impl EstimateContext for Scope<'_> {
    fn evaluate_cell(&self, formula: &Formula) -> Result<Value> {
        Ok(self.record_displayed(self.evaluate_formula(formula)?, &formula.get_span()))
    }

    fn report(&self, diagnostic: Diagnostic) {
        self.output.borrow_mut().diagnostics.push(diagnostic);
    }
}

impl Environment for Scope<'_> {
    fn resolve_name(&self, name: &str) -> Result<Option<Value>> {
        if let Some(value) = self.values.borrow().get(name) {
            return Ok(Some(value.clone()));
        }
        let Some(&declaration) = self.declarations.get(name) else { return self.resolve_imported_name(name) };
        self.check_cycle(name)?;
        self.evaluation_stack.borrow_mut().push(declaration.get_name());
        let value = self.evaluate_declaration(declaration);
        self.evaluation_stack.borrow_mut().pop();
        self.values.borrow_mut().insert(name.to_owned(), value.clone());
        Ok(Some(value))
    }

    fn list_names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.values.borrow().keys().cloned().collect();
        names.extend(self.declarations.keys().map(|&name| name.to_owned()));
        names.extend(
            self.used_chapters.iter().flat_map(|used| used.evaluated.exported_values.keys().cloned()),
        );
        names.sort_unstable();
        names.dedup();
        names
    }

    fn get_machine(&self) -> &Machine {
        &self.identity.machine
    }

    fn get_depth_counter(&self) -> &Cell<usize> {
        &self.depth
    }

    fn record_claim(&self, claim: &Arc<Claim>) {
        self.record_origins(&claim.origins);
        self.output.borrow_mut().claims.push(claim.clone());
    }

    fn evaluate_on_machines(&self, evaluate: MachineEvaluator) -> Result<Vec<Value>> {
        // The errors of a formula are reported even if this machine's value is not used.
        let own_value = evaluate(self)?;
        let mut values = Vec::from_iter(self.identity.is_complete.then_some(own_value));
        for other in self.list_other_machines().iter().filter(|other| other.identity.is_complete) {
            let note = || format!("on {}", other.identity.name);
            values.push(evaluate(other).map_err(|diagnostic| diagnostic.with_note(note()))?);
        }
        Ok(values)
    }
}
