//! Boolean values with uncertainty, and the claims that are based on them.

use crate::analysis::monte_carlo::{DRAW_COUNT, TAIL_COUNT};
use crate::quantity::{Provenance, Quantity, Unit};
use crate::source::Span;
use serde::Serialize;

/// A boolean that is evaluated once for each Monte Carlo draw of its operands.
#[derive(Clone)]
pub(crate) struct Condition {
    pub draws: Vec<bool>,
    pub origins: Provenance,
}

/// The result of checking a claim against one machine's measurements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(into = "&'static str")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ClaimStatus {
    Holds,
    False,
    /// The condition is true for some values within the operands' intervals, and false for others.
    Unsure,
    /// An operand is missing on this machine.
    #[strum(serialize = "n/a")]
    NotApplicable,
}

/// The result of `claim(text, condition)`.
pub(crate) struct Claim {
    pub text: String,
    /// Source text of the condition.
    pub condition: String,
    pub status: ClaimStatus,
    /// The operands of its comparisons, with their values: `a / b = 12.3 (11.9 to 12.8)`.
    pub operands: Vec<String>,
    pub origins: Provenance,
    pub span: Span,
}

impl ClaimStatus {
    /// The name of the status in pages, messages and exported data.
    pub(crate) fn get_name(self) -> &'static str {
        self.into()
    }
}

impl Condition {
    /// A condition without uncertainty.
    pub(crate) fn exact(is_true: bool) -> Condition {
        Condition { draws: vec![is_true; DRAW_COUNT], origins: Provenance::new() }
    }

    /// Applies `predicate` to each draw of `inputs`.
    pub(crate) fn derive(inputs: &[&Quantity], predicate: impl Fn(&[f64]) -> bool) -> Condition {
        let indicator = Quantity::derive(inputs, Unit::NONE, |numbers| f64::from(predicate(numbers)));
        let draws = (0..DRAW_COUNT).map(|index| indicator.get_draw(index) == 1.0).collect();
        Condition { draws, origins: indicator.origins }
    }

    /// Applies `operator` to each pair of corresponding draws.
    pub(crate) fn combine(mut self, other: Condition, operator: fn(bool, bool) -> bool) -> Condition {
        for (left, right) in self.draws.iter_mut().zip(other.draws) {
            *left = operator(*left, right);
        }
        self.origins.extend(other.origins);
        self
    }

    /// A condition holds or is false if at most `TAIL_COUNT` draws disagree, and is otherwise unsure.
    pub(crate) fn get_status(&self) -> ClaimStatus {
        let true_count = self.draws.iter().filter(|&&is_true| is_true).count();
        if true_count >= DRAW_COUNT - TAIL_COUNT {
            ClaimStatus::Holds
        } else if true_count <= TAIL_COUNT {
            ClaimStatus::False
        } else {
            ClaimStatus::Unsure
        }
    }
}
