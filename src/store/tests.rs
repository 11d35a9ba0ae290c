//! Seeded property tests of the record format.

use super::serialization::{deserialize, serialize};
use super::{Record, Timing};
use crate::analysis::{Sample, Workload};
use crate::caveat::Caveat;
use crate::source::{MappedText, Source};
use crate::units::{Hertz, Seconds};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A sample whose time is 10^`exponent` seconds. Its frequency also varies with `exponent`.
fn create_sample(exponent: f64) -> Sample {
    Sample { time: Seconds(10f64.powf(exponent)), frequency: Hertz(3e9 + 1e8 * exponent) }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn records_round_trip(
        exponents in prop::collection::vec(-11.0..4.0f64, 1..20),
        margin in 0.0..3.0f64,
        name in "\\PC{0,20}",
        output in "(\\PC|\n|\t|\r){0,60}",
    ) {
        let samples: Vec<Sample> = exponents.into_iter().map(create_sample).collect();
        let mut timing = Timing::new(&samples, margin, Workload::Waiting);
        timing.caveats = vec![Caveat::Busy, Caveat::Lazy];
        let record = Record {
            format: 1,
            times: [(name.clone(), timing)].into(),
            values: [(name, output.clone().into())].into(),
            output,
            ..Record::default()
        };
        let source = Source { path: "record.yaml".into(), text: serialize(&record).unwrap() };
        prop_assert_eq!(deserialize::<Record>(&MappedText::from_source(source)).unwrap(), record);
    }
}
