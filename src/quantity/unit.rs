//! The dimension of a quantity.

/// A product of integer powers of seconds and bytes. A throughput has `seconds: -1, bytes: 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unit {
    pub seconds: i8,
    pub bytes: i8,
}

impl Unit {
    pub(crate) const NONE: Unit = Unit { seconds: 0, bytes: 0 };
    pub(crate) const TIME: Unit = Unit { seconds: 1, bytes: 0 };
    pub(crate) const SIZE: Unit = Unit { seconds: 0, bytes: 1 };
    pub(crate) const RATE: Unit = Unit { seconds: -1, bytes: 0 };
    pub(crate) const THROUGHPUT: Unit = Unit { seconds: -1, bytes: 1 };
    pub(crate) const TIME_PER_BYTE: Unit = Unit { seconds: 1, bytes: -1 };

    pub(crate) fn multiply(self, factor: Unit) -> Unit {
        Unit {
            seconds: self.seconds.saturating_add(factor.seconds),
            bytes: self.bytes.saturating_add(factor.bytes),
        }
    }

    pub(crate) fn divide(self, divisor: Unit) -> Unit {
        self.multiply(Unit {
            seconds: divisor.seconds.saturating_neg(),
            bytes: divisor.bytes.saturating_neg(),
        })
    }

    /// This unit raised to `exponent`, or `None` if a resulting power is not an integer.
    pub(crate) fn checked_pow(self, exponent: f64) -> Option<Unit> {
        let raise = |power: i8| {
            let product = f64::from(power) * exponent;
            (product.fract() == 0.0).then_some(product as i8)
        };
        Some(Unit { seconds: raise(self.seconds)?, bytes: raise(self.bytes)? })
    }

    /// A noun phrase for error messages, such as "a time".
    pub(crate) fn describe(self) -> String {
        match self {
            Unit::NONE => "a plain number".into(),
            Unit::TIME => "a time".into(),
            Unit::SIZE => "a size".into(),
            _ => format!("a value in {}", self.format_symbol()),
        }
    }

    /// The symbol in base units, such as `s`, `B/s` or `s^2`. It is empty for `Unit::NONE`.
    pub(crate) fn format_symbol(self) -> String {
        let bytes = i32::from(self.bytes);
        let seconds = i32::from(self.seconds);
        let numerator = format_positive_powers(bytes, seconds);
        let denominator = format_positive_powers(-bytes, -seconds);
        if denominator.is_empty() { numerator } else { format!("{numerator}/{denominator}") }
    }
}

/// Formats a product such as `B·s^2`, omitting factors whose power is not positive.
fn format_positive_powers(bytes: i32, seconds: i32) -> String {
    let format_factor = |symbol: &str, power: i32| match power {
        ..=0 => None,
        1 => Some(symbol.to_owned()),
        _ => Some(format!("{symbol}^{power}")),
    };
    let factors: Vec<String> =
        format_factor("B", bytes).into_iter().chain(format_factor("s", seconds)).collect();
    factors.join("·")
}
