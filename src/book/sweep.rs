//! The `sweep` option: named parameters, and the grid of points that their values form.

use super::sweep_values::SweepValues;
use crate::diagnostic::{Result, error};
use crate::expression::{ParameterValue, SweepPoint, is_identifier};
use crate::limits;
use crate::machine::Machine;
use crate::source::Span;
use crate::yaml::{Entry, Node};

/// The parameters over which a case is measured.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sweep {
    parameters: Vec<Parameter>,
}

#[derive(Clone, Debug)]
struct Parameter {
    name: String,
    /// The first declaration, which is usually the block's.
    base: Declaration,
    /// Later declarations, which are a case's. Each selects a subset of the values.
    restrictions: Vec<Declaration>,
}

/// One `name: values` entry of a `sweep` option.
#[derive(Clone, Debug)]
struct Declaration {
    values: SweepValues,
    span: Span,
}

impl Sweep {
    /// Adds the entries of a `sweep` option. An entry for an existing parameter restricts its values.
    pub(super) fn add_declarations(&mut self, node: &Node) -> Result<()> {
        for Entry { name, key, value } in node.get_entries()? {
            if !is_identifier(name) {
                return Err(key.create_error(format!("`{name}` is not a valid parameter name")));
            }
            let declaration = Declaration { values: SweepValues::parse(value)?, span: key.get_span() };
            match self.parameters.iter_mut().find(|parameter| parameter.name == name) {
                Some(parameter) => parameter.restrictions.push(declaration),
                None => self.parameters.push(Parameter {
                    name: name.to_owned(),
                    base: declaration,
                    restrictions: Vec::new(),
                }),
            }
        }
        Ok(())
    }

    /// The Cartesian product of the parameters' values on `machine`. The last parameter varies fastest.
    pub(crate) fn list_points(&self, machine: &Machine) -> Result<Vec<SweepPoint>> {
        let mut points = vec![SweepPoint::new()];
        for parameter in &self.parameters {
            let values = parameter.resolve_values(machine)?;
            if points.len() * values.len() > limits::MAX_TIMINGS_PER_BLOCK {
                let message = format!("this sweep has more than {} points", limits::MAX_TIMINGS_PER_BLOCK);
                return Err(error(message).with_span(&parameter.base.span));
            }
            let mut extended_points = Vec::with_capacity(points.len() * values.len());
            for point in &points {
                for value in &values {
                    extended_points.push(
                        point.iter().cloned().chain([(parameter.name.clone(), value.clone())]).collect(),
                    );
                }
            }
            points = extended_points;
        }
        Ok(points)
    }

    /// A canonical text that is independent of the machine and of how numbers are spelled.
    ///
    /// It is hashed into stored cache keys, so changing its format makes existing records stale.
    pub(crate) fn format_cache_key(&self) -> String {
        let mut key = String::new();
        for Parameter { name, base, restrictions } in &self.parameters {
            for declaration in std::iter::once(base).chain(restrictions) {
                key.push_str(&format!("{name}={};", declaration.values.format_cache_key()));
            }
        }
        key
    }
}

impl Parameter {
    /// The base values that satisfy every restriction. A list selects its items, and a range selects the
    /// values between its bounds.
    fn resolve_values(&self, machine: &Machine) -> Result<Vec<ParameterValue>> {
        let mut values = self.base.values.resolve(machine);
        for restriction in &self.restrictions {
            let selected = restriction.values.resolve(machine);
            match restriction.values {
                SweepValues::List(_) => {
                    if let Some(unknown) = selected.iter().find(|value| !values.contains(value)) {
                        let message = format!("{} = {unknown} is not in the block's sweep", self.name);
                        return Err(error(message).with_span(&restriction.span));
                    }
                    values.retain(|value| selected.contains(value));
                }
                SweepValues::Range { .. } => {
                    let start = selected.first().and_then(ParameterValue::as_number);
                    let end = selected.last().and_then(ParameterValue::as_number);
                    values.retain(|value| (start..=end).contains(&value.as_number()));
                }
            }
        }
        Ok(values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{MappedText, Source};

    #[test]
    fn cache_key_format_is_stable() {
        let mut sweep = Sweep::default();
        for text in ["{a: 1..1e3, b: 4KiB..machine.l2 x2, c: 0..1 +0.5, d: [x, true, 2.5]}", "{a: [10]}"] {
            let text = MappedText::from_source(Source { path: "a.md".into(), text: text.into() });
            sweep.add_declarations(&crate::yaml::parse(&text).unwrap()).unwrap();
        }
        assert_eq!(sweep.format_cache_key(), r#"a=1..1000;a=10;b=4096..l2x2;c=0..1+0.5;d="x",true,2.5;"#);
    }
}
