//! Seeded property tests of formatting and parsing.

use super::format::NumberFormat;
use super::{Quantity, Unit};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn formatted_quantities_parse_to_within_their_precision(
        exponent in -12.0..14.0f64,
        digit_count in 1..10usize,
        unit in prop::sample::select(vec![Unit::NONE, Unit::TIME, Unit::SIZE, Unit::SIZE.divide(Unit::TIME)]),
    ) {
        let quantity = Quantity::exact(10f64.powf(exponent), unit);
        let format = NumberFormat { digits: Some(digit_count), ..NumberFormat::default() };
        let text = quantity.format_with(&format).format_value().replace(',', "");
        let parsed = Quantity::parse(&text).unwrap();
        prop_assert_eq!(parsed.unit, unit);
        let max_relative_error = 5.0001 * 10f64.powi(-(digit_count as i32));
        prop_assert!((parsed.value / quantity.value - 1.0).abs() <= max_relative_error, "{}", text);
    }
}
