//! The names that an expression can refer to.

use super::condition::Claim;
use super::value::Value;
use crate::diagnostic::Result;
use crate::machine::Machine;
use std::cell::Cell;
use std::sync::Arc;

/// Evaluates an expression in the environment of one machine.
pub(crate) type MachineEvaluator<'a> = &'a dyn Fn(&dyn Environment) -> Result<Value>;

/// The context in which the interpreter evaluates formulas.
pub(crate) trait Environment {
    /// The value of `name`, or `None` if this environment does not define it.
    fn resolve_name(&self, name: &str) -> Result<Option<Value>>;
    /// The names that this environment defines, for suggestions.
    fn list_names(&self) -> Vec<String>;
    /// The machine that the name `machine` refers to.
    fn get_machine(&self) -> &Machine;
    /// The current recursion depth, shared by all formulas that are being evaluated.
    fn get_depth_counter(&self) -> &Cell<usize>;
    /// Called with the result of each `claim(…)` call.
    fn record_claim(&self, claim: &Arc<Claim>);
    /// Calls `evaluate` with the environment of each machine that has a fresh record of every block.
    fn evaluate_on_machines(&self, evaluate: MachineEvaluator) -> Result<Vec<Value>>;
}

/// The names, other than units, that exist unless the environment defines them.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
pub(crate) enum PredefinedName {
    #[strum(serialize = "machine")]
    Machine,
    #[strum(serialize = "true", serialize = "True")]
    True,
    #[strum(serialize = "false", serialize = "False")]
    False,
}

impl PredefinedName {
    pub(super) fn evaluate(self, environment: &dyn Environment) -> Value {
        match self {
            PredefinedName::Machine => convert_machine(environment.get_machine()),
            PredefinedName::True => Value::from(true),
            PredefinedName::False => Value::from(false),
        }
    }
}

/// The fields of `machine`, such as `machine.cpu` and `machine.cores`.
fn convert_machine(machine: &Machine) -> Value {
    let convert_text = |text: Option<&str>| {
        Value::Text(text.filter(|text| !text.is_empty()).unwrap_or("unknown").to_owned())
    };
    let text_fields = [
        ("cpu", convert_text(machine.get_cpu_brand().as_deref())),
        ("os", convert_text(Some(&machine.os))),
        ("arch", convert_text(Some(&machine.arch))),
        ("label", convert_text(machine.label.as_deref())),
    ];
    let numeric_fields = machine.get_numeric_properties().map(|(name, quantity)| match quantity {
        Some(quantity) => (name, Value::Number(quantity)),
        None => (name, Value::expected_missing(format!("this machine's {name} is unknown"))),
    });
    Value::from_fields(text_fields.into_iter().chain(numeric_fields))
}
