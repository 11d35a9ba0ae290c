//! Applies the fields `of`, `at` and `machines`.

use super::points::MachineData;
use super::sources::{DataSource, flatten_lists, list_sources};
use crate::book::{DataSpec, LabelledFormula, MachineSelection};
use crate::diagnostic::{Result, error};
use crate::evaluate::scope::Scope;
use crate::expression::{ParameterValue, SweepPoint, Value};
use indexmap::IndexSet;

/// The data of a chart or a table.
pub(crate) struct SelectedData<'a, 'book> {
    /// The page's machine, followed by each other selected one that has data.
    pub machines: Vec<MachineData<'a, 'book>>,
    /// Sentences about the data that is omitted.
    pub notices: IndexSet<String>,
}

impl<'a, 'book> SelectedData<'a, 'book> {
    /// Evaluates `formulas`, which take the place of `spec.of`.
    ///
    /// `has_curves` allows `at` to name a parameter that no series has. With `fixes_constants`, a parameter
    /// that has only one value is fixed as if `at` named it.
    pub(crate) fn new(
        scope: &'a Scope<'book>,
        spec: &DataSpec,
        formulas: &[LabelledFormula],
        has_curves: bool,
        fixes_constants: bool,
    ) -> Result<Self> {
        let select_on_machine = |scope: &'a Scope<'book>| -> Result<MachineData<'a, 'book>> {
            let sources = list_sources(scope, formulas)?;
            let mut data = MachineData { scope, sources, fixed_parameters: SweepPoint::new() };
            for item in &spec.at {
                apply_at_entry(&mut data, item, has_curves)
                    .map_err(|diagnostic| diagnostic.with_span(&item.formula.get_span()))?;
            }
            Ok(data)
        };
        let mut selection =
            SelectedData { machines: vec![select_on_machine(scope)?], notices: IndexSet::new() };
        let other_machines = match spec.machines {
            MachineSelection::Current => &[],
            MachineSelection::All => scope.list_other_machines(),
        };
        for other in other_machines {
            match select_on_machine(other) {
                Ok(data) if data.sources.iter().any(DataSource::has_data) => selection.machines.push(data),
                Ok(_) => {}
                Err(diagnostic) => {
                    selection
                        .notices
                        .insert(format!("{} is not shown: {}.", other.identity.label, diagnostic.message));
                }
            }
        }
        if fixes_constants {
            selection.fix_constant_parameters()?;
        }
        for source in selection.machines.iter_mut().flat_map(|data| &mut data.sources) {
            source.series = flatten_lists(&source.series);
        }
        Ok(selection)
    }

    /// The data of the page's machine.
    pub(crate) fn get_own_data(&self) -> &MachineData<'a, 'book> {
        &self.machines[0]
    }

    /// The sources of all machines.
    pub(crate) fn iter_sources(&self) -> impl Iterator<Item = &DataSource> {
        self.machines.iter().flat_map(|data| &data.sources)
    }

    /// The names of the parameters that vary, in order of first occurrence.
    pub(crate) fn list_parameters(&self) -> IndexSet<&str> {
        self.iter_sources().flat_map(|source| source.series.list_parameters()).collect()
    }

    /// The label of the machine of `data`, if there are several to tell apart.
    pub(crate) fn get_machine_label(&self, data: &MachineData<'a, 'book>) -> Option<&'a str> {
        (self.machines.len() > 1).then_some(&data.scope.identity.label)
    }

    /// Whether there is neither a value nor a parameter, as for `a - b` before `b` is measured. Formulas
    /// cannot be evaluated then, because the parameters that they may use are unknown.
    pub(crate) fn is_unavailable(&self) -> bool {
        !self.get_own_data().sources.is_empty()
            && !self.iter_sources().any(DataSource::has_data)
            && self.list_parameters().is_empty()
    }

    /// For each source that has values other than numbers, a sentence that says why.
    pub(crate) fn describe_omissions(&self) -> IndexSet<String> {
        let mut notices = IndexSet::new();
        for source in &self.get_own_data().sources {
            notices.extend(
                source.series.iter_values().filter_map(|value| describe_omission(&source.label, value)),
            );
        }
        notices
    }

    /// Fixes each parameter that has the same value in all rows of all sources.
    fn fix_constant_parameters(&mut self) -> Result<()> {
        for name in self.list_parameters().into_iter().map(str::to_owned).collect::<Vec<_>>() {
            let values: Vec<&ParameterValue> =
                self.iter_sources().flat_map(|source| source.series.list_parameter_values(&name)).collect();
            if values.iter().all(|&value| value == values[0]) {
                let value = values[0].clone();
                self.machines.iter_mut().try_for_each(|data| fix_parameter(data, &name, value.clone()))?;
            }
        }
        Ok(())
    }
}

/// The notice for the series `label` if it has `value`, unless that is a number.
pub(crate) fn describe_omission(label: &str, value: &Value) -> Option<String> {
    let reason = match value {
        Value::Number(_) => return None,
        Value::Missing(missing) => &missing.reason,
        _ => "it is not a number",
    };
    Some(format!("{label} is not shown in full: {reason}."))
}

/// Fixes the parameter that `item`, an entry of `at`, names.
fn apply_at_entry(data: &mut MachineData, item: &LabelledFormula, has_curves: bool) -> Result<()> {
    let name = item.get_name();
    // As in a sweep, a text value needs no quotes.
    let source_text = ParameterValue::Text(item.formula.as_str().to_owned());
    let mut values = data.sources.iter().flat_map(|source| source.series.list_parameter_values(name));
    let value = if values.any(|value| *value == source_text) {
        source_text
    } else {
        data.scope.evaluate_formula(&item.formula)?.to_parameter_value()?
    };
    // A curve or a source without data might use the parameter, although no series has it.
    let is_swept = data.sources.iter().any(|source| source.series.has_parameter(name));
    if !is_swept && !has_curves && data.sources.iter().all(DataSource::has_data) {
        return Err(error(format!("nothing in `of` has a parameter `{name}`")));
    }
    fix_parameter(data, name, value)
}

fn fix_parameter(data: &mut MachineData, name: &str, value: ParameterValue) -> Result<()> {
    for source in data.sources.iter_mut().filter(|source| source.series.has_parameter(name)) {
        source.series = source.series.select_rows(name, &value)?;
    }
    data.fixed_parameters.push((name.to_owned(), value));
    Ok(())
}
