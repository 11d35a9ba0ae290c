//! Converts the entries of one record to values with uncertainty and provenance.

use crate::expression::{Condition, Value};
use crate::quantity::{Origin, Provenance, Quantity, Scale};
use crate::store::{Listing, Record, SourceKey, Timing, Xray};
use std::sync::Arc;

/// A record, with the identity of its block.
#[derive(Clone, Copy)]
pub(crate) struct RecordReader<'a> {
    pub record: &'a Record,
    pub machine_name: &'a Arc<str>,
    pub chapter_index: usize,
    pub block_name: &'a str,
    /// The case whose metrics are read, if any.
    pub case_name: Option<&'a str>,
}

/// A set of timings of one record that were sampled together, and therefore have correlated draws.
///
/// The serialised names enter the random seeds, so changing one changes the digits of published intervals.
#[derive(Clone, Copy, strum::Display)]
pub(crate) enum DrawSeedKind {
    #[strum(serialize = "time")]
    RepeatedCalls,
    #[strum(serialize = "first")]
    FirstCalls,
}

impl RecordReader<'_> {
    /// The provenance of the entry `key`. `timing` is `None` if the entry is not a timing.
    pub(crate) fn create_provenance(self, key: &str, timing: Option<&Timing>) -> Provenance {
        Provenance::from([self.create_origin(key, timing).into()])
    }

    pub(super) fn create_origin(self, key: &str, timing: Option<&Timing>) -> Origin {
        Origin {
            machine_name: self.machine_name.clone(),
            chapter_index: self.chapter_index,
            block: self.block_name.to_owned(),
            case: self.case_name.map(str::to_owned),
            entry: key.to_owned(),
            caveats: timing.map_or_default(|timing| timing.caveats.clone()),
            clock: timing.map(Timing::get_clock),
            memory_kind: None,
        }
    }

    /// Gives `estimate` the relative uncertainty and the provenance of `timing`, which is the entry `key`.
    ///
    /// The seeds depend only on the record's content, so renaming a block does not change any digit.
    pub(crate) fn add_uncertainty(
        self,
        estimate: Quantity,
        timing: &Timing,
        key: &str,
        stream: DrawSeedKind,
    ) -> Value {
        let SourceKey { code, options, setup } = &self.record.source;
        let block_seed = hash_to_seed(&format!("{code} {options} {setup} {stream}"));
        let draws = timing.generate_draws(estimate.value, block_seed, hash_to_seed(key));
        Value::Number(Quantity {
            draws: Some(draws.into()),
            origins: self.create_provenance(key, Some(timing)),
            ..estimate
        })
    }

    /// The scale in which the block's code recorded the value `name`.
    pub(crate) fn get_recorded_scale(self, name: &str) -> Scale {
        self.record.units.get(name).and_then(|unit| Scale::from_name(unit)).unwrap_or(Scale::PLAIN)
    }

    /// The value that the block's code recorded as the entry `key`, converted from `scale` to base units.
    pub(crate) fn read_recorded_value(self, key: &str, scale: &Scale) -> Option<Value> {
        Some(convert_json(self.record.values.get(key)?, scale, &self.create_provenance(key, None)))
    }

    /// A value with a field for each X-rayed function in `language`, or `None` if there is no such function.
    pub(crate) fn read_xrays(self, language: &str) -> Option<Value> {
        let mut functions = Vec::new();
        for (qualified_name, xray) in &self.record.xray {
            if let Some(name) =
                qualified_name.strip_prefix(language).and_then(|suffix| suffix.strip_prefix('.'))
            {
                functions.push((name, convert_xray(xray, &self.create_provenance(language, None))));
            }
        }
        (!functions.is_empty()).then(|| Value::from_fields(functions))
    }
}

fn hash_to_seed(text: &str) -> u64 {
    let hash = blake3::hash(text.as_bytes());
    u64::from_le_bytes(*hash.as_bytes().first_chunk().expect("a hash has 32 bytes"))
}

fn convert_json(json: &serde_json::Value, scale: &Scale, origins: &Provenance) -> Value {
    match json {
        serde_json::Value::Array(items) => {
            Value::List(items.iter().map(|item| convert_json(item, scale, origins)).collect())
        }
        serde_json::Value::String(text) => Value::Text(text.clone()),
        serde_json::Value::Bool(is_true) => {
            Value::Condition(Condition { origins: origins.clone(), ..Condition::exact(*is_true) })
        }
        serde_json::Value::Number(_) | serde_json::Value::Null | serde_json::Value::Object(_) => {
            let number = json.as_f64().unwrap_or(f64::NAN) * scale.factor;
            Value::from_computed(Quantity { origins: origins.clone(), ..Quantity::exact(number, scale.unit) })
        }
    }
}

/// A value that has the fields of the function's first listing, and a field for each listing.
fn convert_xray(xray: &Xray, origins: &Provenance) -> Value {
    let default_fields =
        xray.listings.values().take(1).flat_map(|listing| list_listing_fields(listing, origins));
    let listings = xray
        .listings
        .iter()
        .map(|(name, listing)| (name.as_str(), Value::from_fields(list_listing_fields(listing, origins))));
    Value::from_fields(default_fields.chain(listings))
}

/// The instruction count of `listing`, and the count and text of the instructions in one loop iteration.
fn list_listing_fields<'a>(listing: &Listing, origins: &Provenance) -> [(&'a str, Value); 3] {
    let convert_count = |count: usize| {
        Value::Number(Quantity { origins: origins.clone(), ..Quantity::dimensionless(count as f64) })
    };
    let instruction_count = listing.instructions.iter().filter(|instruction| !instruction.is_label()).count();
    let (loop_length, loop_text) = match listing.get_loop_body() {
        Some(instructions) => {
            let texts = instructions.iter().map(|instruction| Value::Text(instruction.text.clone()));
            (convert_count(instructions.len()), Value::List(texts.collect()))
        }
        None => {
            let missing = Value::missing("the function has no loop");
            (missing.clone(), missing)
        }
    };
    [("instructions", convert_count(instruction_count)), ("per_pass", loop_length), ("pass", loop_text)]
}
