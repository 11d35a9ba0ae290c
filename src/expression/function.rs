//! The names and signatures of the functions that expressions can call.

use super::metric::Metric;
use strum::VariantArray;

/// A function that expressions can call.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Function {
    Builtin(Builtin),
    /// Evaluates its argument with the cases in it standing for this metric.
    Metric(Metric),
}

/// The functions other than metric selectors.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Builtin {
    Min,
    Max,
    Abs,
    Round,
    Sqrt,
    Log,
    Len,
    Sum,
    Median,
    Fit,
    Crossover,
    Within,
    Argmin,
    Argmax,
    Claim,
    Between,
    Across,
    Choose,
    Exists,
}

impl Function {
    /// Every function, with its name.
    pub(crate) fn iter_named() -> impl Iterator<Item = (&'static str, Function)> {
        let builtins = Builtin::VARIANTS.iter().map(|&builtin| (builtin.into(), Function::Builtin(builtin)));
        let metrics = Metric::VARIANTS
            .iter()
            .filter_map(|&metric| Some((metric.get_function_name()?, Function::Metric(metric))));
        builtins.chain(metrics)
    }

    pub(crate) fn from_name(name: &str) -> Option<Function> {
        Function::iter_named().find_map(|(candidate, function)| (candidate == name).then_some(function))
    }

    /// The parameter list, as error messages show it.
    pub(crate) fn describe_parameters(self) -> &'static str {
        match self {
            Function::Builtin(Builtin::Min | Builtin::Max) => "a, b, …",
            Function::Builtin(Builtin::Abs | Builtin::Sqrt | Builtin::Across | Builtin::Exists) => "x",
            Function::Builtin(Builtin::Round) => "x, places",
            Function::Builtin(Builtin::Log) => "x, base",
            Function::Builtin(Builtin::Len | Builtin::Sum | Builtin::Median) => "list",
            Function::Builtin(Builtin::Fit) => "series, from=, to=",
            Function::Builtin(Builtin::Crossover) => "series, series",
            Function::Builtin(Builtin::Within) => "value, reference, tolerance",
            Function::Builtin(Builtin::Claim) => "\"text\", condition",
            Function::Builtin(Builtin::Choose) => "condition, a, b",
            Function::Builtin(Builtin::Between) => "low, high, x",
            Function::Builtin(Builtin::Argmin | Builtin::Argmax) => "series",
            Function::Metric(_) => "block.case",
        }
    }
}
