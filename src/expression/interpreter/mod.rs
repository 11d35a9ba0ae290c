//! The tree-walking interpreter.

mod arguments;

use super::broadcast::{apply_binary, apply_unary};
use super::call::{ArgumentEvaluator, FunctionCall};
use super::environment::{Environment, PredefinedName};
use super::formula::Formula;
use super::function::Function;
use super::metric::Metric;
use super::operators::{Operand, apply_arithmetic, apply_comparison, apply_logical, apply_not};
use super::selection::{create_positional_argument_error, select_from_series};
use super::syntax::{Argument, Expr, ExprKind, Relation};
use super::value::{Value, propagate_missing};
use crate::diagnostic::{Diagnostic, Result, error};
use crate::limits;
use crate::quantity::{Quantity, Scale, format};
use std::cell::{Cell, RefCell};

/// A name that shadows the environment's, such as a chart's parameter.
pub(crate) struct Variable<'a> {
    pub name: &'a str,
    pub value: Value,
    /// Whether `value` differs between machines, as opposed to a parameter.
    pub is_measured: bool,
}

/// Evaluates one formula in an environment.
pub(crate) struct Interpreter<'a> {
    environment: &'a dyn Environment,
    formula: &'a Formula,
    variables: &'a [Variable<'a>],
    /// The metric that a case stands for. A call such as `cycles(…)` sets it for its argument.
    metric: Cell<Metric>,
    /// Whether a case or another field of a block has been read since `metric` was set.
    is_metric_used: Cell<bool>,
    /// The comparison operands evaluated so far, formatted for `Claim::operands`.
    operands: RefCell<Vec<String>>,
}

impl<'a> Interpreter<'a> {
    pub(crate) fn new(
        environment: &'a dyn Environment,
        formula: &'a Formula,
        variables: &'a [Variable<'a>],
    ) -> Self {
        Interpreter {
            environment,
            formula,
            variables,
            metric: Cell::new(Metric::Time),
            is_metric_used: Cell::new(false),
            operands: RefCell::default(),
        }
    }

    /// Evaluates the formula. A `bench` block without `case` markers evaluates to its timing.
    pub(crate) fn evaluate_formula(&self) -> Result<Value> {
        self.evaluate(&self.formula.root)
    }

    /// Evaluates `expr`. Unlike in `evaluate_formula`, every block evaluates to `Value::Block`.
    pub(crate) fn evaluate_keeping_block(&self, expr: &Expr) -> Result<Value> {
        let depth = self.environment.get_depth_counter();
        depth.update(|depth| depth + 1);
        let result = if depth.get() > limits::MAX_EVALUATION_DEPTH {
            Err(error(format!(
                "evaluation exceeds the depth limit of {} steps",
                limits::MAX_EVALUATION_DEPTH
            )))
        } else {
            self.evaluate_node(expr)
        };
        depth.update(|depth| depth - 1);
        result.map_err(|diagnostic| self.locate_error(diagnostic, expr))
    }

    fn locate_error(&self, diagnostic: Diagnostic, expr: &Expr) -> Diagnostic {
        diagnostic.with_span(&self.formula.get_expr_span(expr))
    }

    fn evaluate_node(&self, expr: &Expr) -> Result<Value> {
        match &expr.kind {
            ExprKind::Number(quantity) => Ok(Value::Number(quantity.clone())),
            ExprKind::Text(text) => Ok(Value::Text(text.clone())),
            ExprKind::Name(name) => self.resolve_name(name),
            ExprKind::List(items) => self.evaluate_list(items),
            ExprKind::Field(owner, name) => self.get_field(&self.evaluate_keeping_block(owner)?, name),
            ExprKind::Index(owner, index) => {
                self.get_item(&self.evaluate_keeping_block(owner)?, &self.evaluate(index)?)
            }
            ExprKind::Call(callee, arguments) => self.evaluate_call(callee, arguments, expr),
            ExprKind::Negate(operand) => {
                apply_unary(&self.evaluate(operand)?, |quantity| Ok(quantity.map(|number| -number)))
            }
            ExprKind::Arithmetic(left, operator, right) => {
                let operation = |left: &Quantity, right: &Quantity| apply_arithmetic(left, *operator, right);
                apply_binary(&self.evaluate(left)?, &self.evaluate(right)?, &operation)
            }
            ExprKind::Not(operand) => apply_not(&self.evaluate(operand)?),
            ExprKind::And(left, right) => {
                apply_logical(&self.evaluate(left)?, &self.evaluate(right)?, |left, right| left && right)
            }
            ExprKind::Or(left, right) => {
                apply_logical(&self.evaluate(left)?, &self.evaluate(right)?, |left, right| left || right)
            }
            ExprKind::Compare(first, rest) => self.evaluate_comparisons(first, rest),
        }
    }

    /// Searches the variables, the environment, the predefined names and the units, in that order.
    fn resolve_name(&self, name: &str) -> Result<Value> {
        if let Some(variable) = self.variables.iter().find(|variable| variable.name == name) {
            return Ok(variable.value.clone());
        }
        if let Some(value) = self.environment.resolve_name(name)? {
            return Ok(value);
        }
        if let Ok(predefined) = name.parse::<PredefinedName>() {
            return Ok(predefined.evaluate(self.environment));
        }
        if let Some(scale) = Scale::from_name(name) {
            return Ok(Value::Number(Quantity::exact(scale.factor, scale.unit)));
        }
        let mut candidates: Vec<String> =
            self.variables.iter().map(|variable| variable.name.to_owned()).collect();
        candidates.extend(self.environment.list_names());
        candidates.push(PredefinedName::Machine.to_string());
        Err(error(format!("unknown name `{name}`")).with_suggestion(name, candidates))
    }

    fn evaluate_list(&self, items: &[Expr]) -> Result<Value> {
        let list = Value::List(items.iter().map(|item| self.evaluate(item)).collect::<Result<_>>()?);
        if list.count_items() > limits::MAX_VALUE_ITEMS {
            let limit = format::format_exact(limits::MAX_VALUE_ITEMS as f64);
            return Err(error(format!("this list exceeds the limit of {limit} items")));
        }
        Ok(list)
    }

    fn get_field(&self, owner: &Value, name: &str) -> Result<Value> {
        propagate_missing!([owner]);
        match owner {
            Value::Block(block) => {
                self.is_metric_used.set(true);
                block.get_field(name, self.metric.get())
            }
            Value::Fields(fields) => {
                let create_error =
                    || error(format!("unknown field `{name}`")).with_suggestion(name, fields.keys());
                fields.get(name).cloned().ok_or_else(create_error)
            }
            Value::Range(range) => self.get_field(&range.to_fields(), name),
            _ => Err(owner.create_type_error(&format!("a value with the field `{name}`"))),
        }
    }

    /// Evaluates `owner[index]`. A negative index counts from the end, and a text index names a field.
    fn get_item(&self, owner: &Value, index: &Value) -> Result<Value> {
        propagate_missing!([owner, index]);
        if let Value::Text(name) = index {
            return self.get_field(owner, name);
        }
        let mut items = owner.to_items()?;
        let index = index.require_quantity()?.value;
        let length = items.len() as f64;
        let offset = if index < 0.0 { index + length } else { index };
        if offset.fract() != 0.0 || !(0.0..length).contains(&offset) {
            return Err(error(format!("index {index} is invalid for a list of length {length}")));
        }
        Ok(items.swap_remove(offset as usize))
    }

    fn evaluate_call(&self, callee: &Expr, arguments: &[Argument], expr: &Expr) -> Result<Value> {
        // A function's first argument is positional, so `sum(n=10)` selects from a block named `sum`.
        let starts_with_positional = arguments.first().is_some_and(|argument| argument.name.is_none());
        match &callee.kind {
            ExprKind::Name(name) if starts_with_positional => {
                let function = self.resolve_function(name)?;
                FunctionCall { name, function, arguments, expr }.evaluate(self)
            }
            _ => select_from_series(self, self.formula, callee, arguments),
        }
    }

    fn resolve_function(&self, name: &str) -> Result<Function> {
        if let Some(function) = Function::from_name(name) {
            return Ok(function);
        }
        if self.environment.resolve_name(name)?.is_some() {
            return Err(create_positional_argument_error(&format!("{name}(n=10)")));
        }
        let candidates = Function::iter_named().map(|(candidate, _)| candidate);
        Err(error(format!("unknown function `{name}`")).with_suggestion(name, candidates))
    }

    /// Evaluates a chain such as `a < b < c` as `a < b and b < c`.
    fn evaluate_comparisons(&self, first: &Expr, rest: &[(Relation, Expr)]) -> Result<Value> {
        let create_operand = |expr: &Expr| -> Result<Operand> {
            Ok(Operand { value: self.evaluate_operand(expr)?, source_text: self.formula.get_expr_text(expr) })
        };
        let mut left = create_operand(first)?;
        let mut conjunction = Value::from(true);
        for (relation, expr) in rest {
            let right = create_operand(expr)?;
            let comparison = apply_comparison(&left, *relation, &right)?;
            conjunction = apply_logical(&conjunction, &comparison, |left, right| left && right)?;
            left = right;
        }
        Ok(conjunction)
    }
}
