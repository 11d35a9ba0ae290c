//! How the interpreter evaluates the arguments of functions, including those that make claims.

use super::{Interpreter, Variable};
use crate::diagnostic::{Result, error};
use crate::expression::builtins::check_between;
use crate::expression::call::ArgumentEvaluator;
use crate::expression::value::propagate_missing;
use crate::expression::{Claim, ClaimStatus, Expr, Metric, Value, parse_filters};
use crate::quantity::{Provenance, format};
use std::sync::Arc;

impl ArgumentEvaluator for Interpreter<'_> {
    fn evaluate(&self, expr: &Expr) -> Result<Value> {
        let value = self.evaluate_keeping_block(expr)?;
        let Value::Block(block) = &value else { return Ok(value) };
        let Some(case) = block.get_unnamed_case(self.metric.get()).transpose() else { return Ok(value) };
        self.is_metric_used.set(true);
        case.map_err(|diagnostic| self.locate_error(diagnostic, expr))
    }

    fn evaluate_operand(&self, expr: &Expr) -> Result<Value> {
        let value = self.evaluate(expr)?;
        // A constant needs no explanation.
        if let Some(quantity) = value.as_quantity()
            && !expr.list_variables().is_empty()
        {
            let description = format!(
                "{} = {}",
                self.formula.get_expr_text(expr),
                quantity.format_default().format_with_interval()
            );
            self.operands.borrow_mut().push(description);
        }
        Ok(value)
    }

    fn evaluate_with_metric(&self, expr: &Expr, metric: Metric) -> Result<Option<Value>> {
        let outer_metric = self.metric.replace(metric);
        let is_outer_metric_used = self.is_metric_used.replace(false);
        let result = self.evaluate(expr);
        self.metric.set(outer_metric);
        let is_used = self.is_metric_used.replace(is_outer_metric_used);
        Ok(is_used.then_some(result?))
    }

    fn evaluate_claim(&self, text: &Expr, condition: &Expr, call: &Expr) -> Result<Value> {
        let text = match self.evaluate(text)? {
            Value::Text(text) => text,
            other => return Err(other.create_type_error("the claim's text, in quotes")),
        };
        self.check_claim(text, condition, call, || self.evaluate(condition))
    }

    fn evaluate_between(&self, bounds: [&Expr; 2], operand: &Expr, call: &Expr) -> Result<Value> {
        let bounds = [self.evaluate(bounds[0])?, self.evaluate(bounds[1])?];
        propagate_missing!(&bounds);
        let low = bounds[0].require_quantity()?;
        let high = bounds[1].require_quantity()?;
        let number_format = parse_filters(self.formula)?.number_format;
        number_format.check_unit(high.unit)?;
        let text = format::format_range(low, high, &number_format);
        self.check_claim(text, call, call, || check_between(low, high, &self.evaluate_operand(operand)?))
    }

    fn evaluate_on_machines(&self, expr: &Expr) -> Result<Vec<Value>> {
        let names = expr.list_names();
        let is_local = |variable: &&Variable| variable.is_measured && names.contains(&variable.name);
        if let Some(variable) = self.variables.iter().find(is_local) {
            return Err(error(format!(
                "`{}` is this machine's value, so `across` cannot use it",
                variable.name
            ))
            .with_hint("name the timing in full, as in `across(block.case)`"));
        }
        self.environment.evaluate_on_machines(&|environment| {
            let interpreter = Interpreter::new(environment, self.formula, self.variables);
            interpreter.metric.set(self.metric.get());
            let result = interpreter.evaluate(expr);
            self.is_metric_used.update(|is_used| is_used || interpreter.is_metric_used.get());
            result
        })
    }
}

impl Interpreter<'_> {
    /// Records and returns the claim that `call` makes. `evaluate` gives the value of `condition`.
    fn check_claim(
        &self,
        text: String,
        condition: &Expr,
        call: &Expr,
        evaluate: impl FnOnce() -> Result<Value>,
    ) -> Result<Value> {
        let outer_operands = self.operands.take();
        let value = evaluate()?;
        let (status, origins) = if value.is_missing() {
            (ClaimStatus::NotApplicable, Provenance::new())
        } else {
            let result =
                value.to_condition().map_err(|diagnostic| self.locate_error(diagnostic, condition))?;
            (result.get_status(), result.origins)
        };
        let claim = Arc::new(Claim {
            text,
            condition: self.formula.get_expr_text(condition).to_owned(),
            status,
            operands: self.operands.replace(outer_operands),
            origins,
            span: self.formula.get_expr_span(call),
        });
        self.environment.record_claim(&claim);
        Ok(Value::Claim(claim))
    }
}
