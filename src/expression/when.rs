//! Evaluates `when` options, which are conditions on the machine and its software.

use super::condition::{Claim, ClaimStatus};
use super::environment::{Environment, MachineEvaluator, PredefinedName};
use super::formula::Formula;
use super::interpreter::Interpreter;
use super::value::Value;
use crate::diagnostic::{Result, error};
use crate::machine::Machine;
use std::cell::Cell;
use std::sync::Arc;

/// Whether `condition` holds on `machine`. It is false if it depends on an unknown machine property.
///
/// Every name that is not predefined is a tool or a package. `find_version` returns its version, or `None`
/// if it is not installed.
pub(crate) fn evaluate_condition(
    condition: &Formula,
    machine: &Machine,
    find_version: &dyn Fn(&str) -> Option<String>,
) -> Result<bool> {
    let environment = SoftwareEnvironment { machine, find_version, depth: Cell::new(0) };
    let value = Interpreter::new(&environment, condition, &[]).evaluate_formula()?;
    if value.is_missing() {
        return Ok(false);
    }
    let result = value.to_condition().map_err(|diagnostic| diagnostic.with_span(&condition.get_span()))?;
    Ok(result.get_status() == ClaimStatus::Holds)
}

struct SoftwareEnvironment<'a> {
    machine: &'a Machine,
    find_version: &'a dyn Fn(&str) -> Option<String>,
    depth: Cell<usize>,
}

impl Environment for SoftwareEnvironment<'_> {
    fn resolve_name(&self, name: &str) -> Result<Option<Value>> {
        if name.parse::<PredefinedName>().is_ok() {
            return Ok(None);
        }
        Ok(Some(Value::Version((self.find_version)(name))))
    }

    fn list_names(&self) -> Vec<String> {
        Vec::new()
    }

    fn get_machine(&self) -> &Machine {
        self.machine
    }

    fn get_depth_counter(&self) -> &Cell<usize> {
        &self.depth
    }

    fn record_claim(&self, _claim: &Arc<Claim>) {}

    fn evaluate_on_machines(&self, _evaluate: MachineEvaluator) -> Result<Vec<Value>> {
        Err(error("`across` cannot be used in a `when` condition"))
    }
}
