//! The expression language of `{{ }}` values, models, charts and `when` options.
//!
//! [`Formula`] parses text to a syntax tree, and [`Interpreter`] evaluates that to a [`Value`]. This module
//! does not depend on chapters or records: the caller supplies names through [`Environment`], and measured
//! blocks through [`BlockValue`].

pub(crate) mod broadcast;
mod builtins;
mod call;
mod condition;
mod environment;
mod extremes;
mod filter;
mod formula;
mod function;
mod interpreter;
mod metric;
mod operators;
mod parameter;
mod parse;
mod selection;
mod separators;
mod series;
mod syntax;
mod template;
mod value;
mod when;

pub(crate) use condition::{Claim, ClaimStatus, Condition};
pub(crate) use environment::{Environment, MachineEvaluator, PredefinedName};
pub(crate) use filter::{FilterOptions, parse_filters};
pub(crate) use formula::Formula;
pub(crate) use interpreter::{Interpreter, Variable};
pub(crate) use metric::Metric;
pub(crate) use parameter::{ParameterValue, SweepPoint, UNNAMED_ENTRY_KEY, find_parameter, format_entry_key};
pub(crate) use parse::BRACE_ESCAPE_HINT;
pub(crate) use series::Row;
pub(crate) use syntax::{Expr, ExprKind, is_identifier};
pub(crate) use template::{Template, TemplateSegment};
pub(crate) use value::{BlockValue, JSON_DIGITS, Series, TimedCase, Value};
pub(crate) use when::evaluate_condition;
