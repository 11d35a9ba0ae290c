//! One timing, stored as one line of fields that semicolons separate:
//!
//! ```text
//! 16.72 µs ±2.1% (16.71 16.84 16.62) busy; frequency 3.240 GHz (3.241 3.238 3.240); cpu-bound; rejected 4/64 batches, 0/3 processes
//! ```
//!
//! Format 1 has only the first field. Every other metric is a field `NAME VALUE UNIT (SAMPLES)`.

use crate::analysis::monte_carlo::{self, Uncertainty};
use crate::analysis::{RejectionCounts, Sample, SamplingConfig, Workload, statistics};
use crate::caveat::Caveat;
use crate::quantity::{ClockFrequency, Scale, Unit, format};
use crate::units::{Cycles, Hertz, Seconds};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Write};

/// Significant digits stored for each sample: a resolution of 0.1 % or better.
const DIGITS: usize = 4;
/// The allowance for drift that the margins of format 1 include.
const FORMAT_1_DRIFT: f64 = 0.035;
const GIGAHERTZ: f64 = 1e9;

/// The samples of one case at one point, and their interval.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Timing {
    /// Time per call in each process.
    pub times: Vec<Seconds>,
    /// Clock frequency in each process. Empty in format 1.
    pub frequencies: Vec<Hertz>,
    /// Half-width of the 95 % interval, as a natural logarithm.
    pub margin: f64,
    pub caveats: Vec<Caveat>,
    pub workload: Workload,
    /// Absent in format 1, and for first calls, which are not filtered.
    pub rejections: Option<RejectionCounts>,
}

impl Timing {
    /// Rounds as storing does, so that a page is the same before and after the record is stored.
    pub(crate) fn new(samples: &[Sample], margin: f64, workload: Workload) -> Timing {
        Timing {
            times: samples.iter().map(|sample| Seconds(round_sample(sample.time.0))).collect(),
            frequencies: samples.iter().map(|sample| Hertz(round_sample(sample.frequency.0))).collect(),
            margin: round_margin(margin),
            caveats: Vec::new(),
            workload,
            rejections: None,
        }
    }

    /// The trimmed mean of the processes' times.
    pub(crate) fn get_time(&self) -> Seconds {
        Seconds(statistics::get_trimmed_mean(&self.times.iter().map(|time| time.0).collect::<Vec<_>>()))
    }

    /// The frequency at which `get_time` holds. A system that cannot classify the workload cannot put the probe
    /// on the worker's core either, so it has none.
    pub(crate) fn get_frequency(&self) -> Option<Hertz> {
        self.get_probe_frequency().filter(|_| self.workload != Workload::Unclassified)
    }

    /// The trimmed mean of the processes' cycles, over `get_time`.
    fn get_probe_frequency(&self) -> Option<Hertz> {
        let cycles: Vec<f64> = self.get_samples().map(|sample| (sample.time * sample.frequency).0).collect();
        (!cycles.is_empty()).then(|| Hertz(statistics::get_trimmed_mean(&cycles) / self.get_time().0))
    }

    pub(crate) fn get_clock(&self) -> ClockFrequency {
        match self.get_frequency() {
            Some(frequency) => ClockFrequency::Measured { megahertz: (frequency.0 / 1e6).round() as u32 },
            None if self.frequencies.is_empty() => ClockFrequency::Scaled,
            None => ClockFrequency::Unknown,
        }
    }

    /// The cycles per call, or the reason why that has no meaning.
    pub(crate) fn get_cycles(&self) -> Result<Cycles, &'static str> {
        let frequency =
            self.get_probe_frequency().ok_or("its record is in format 1, which has no frequency")?;
        match self.workload {
            Workload::CpuBound => Ok(self.get_time() * frequency),
            Workload::Waiting => Err("the code waits for a clock, input, a thread or a process"),
            Workload::Multithreaded => Err("the code uses other threads"),
            Workload::Unclassified => Err("this system does not report whether the code waits"),
        }
    }

    /// Each process's result in the unit that should repeat: cycles for CPU-bound code, otherwise seconds.
    pub(crate) fn get_comparable_values(&self) -> Vec<f64> {
        if self.frequencies.is_empty() {
            return self.times.iter().map(|time| time.0).collect();
        }
        self.get_samples().map(|sample| self.workload.get_comparable_value(sample)).collect()
    }

    /// Monte Carlo draws of `value`, which is this timing in any unit.
    pub(crate) fn generate_draws(&self, value: f64, block_seed: u64, timing_seed: u64) -> Vec<f64> {
        let drift = if self.frequencies.is_empty() { FORMAT_1_DRIFT } else { SamplingConfig::PUBLISH.drift };
        let uncertainty = Uncertainty { samples: &self.get_comparable_values(), margin: self.margin, drift };
        monte_carlo::generate_draws(value, &uncertainty, block_seed, timing_seed)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.caveats.contains(&Caveat::Busy)
    }

    fn get_samples(&self) -> impl Iterator<Item = Sample> {
        self.times.iter().zip(&self.frequencies).map(|(&time, &frequency)| Sample { time, frequency })
    }

    fn parse(line: &str) -> Option<Timing> {
        let mut fields = line.split(';').map(str::trim);
        let mut timing = Timing::parse_time_field(fields.next()?)?;
        for field in fields {
            match field.split_once(' ') {
                Some(("frequency", text)) => {
                    let (_, samples) = text.strip_suffix(')')?.split_once(" GHz (")?;
                    timing.frequencies = parse_samples(samples, GIGAHERTZ)?.into_iter().map(Hertz).collect();
                }
                Some(("rejected", text)) => timing.rejections = Some(parse_rejections(text)?),
                _ => timing.workload = field.parse().ok()?,
            }
        }
        [0, timing.times.len()].contains(&timing.frequencies.len()).then_some(timing)
    }

    fn parse_time_field(field: &str) -> Option<Timing> {
        let (summary, rest) = field.split_once('(')?;
        let (samples, caveats) = rest.split_once(')')?;
        let [_, unit, margin] = summary.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let scale = Scale::from_name(unit).filter(|scale| scale.unit == Unit::TIME)?;
        let percent = parse_number(margin.strip_circumfix('±', '%')?).filter(|&percent| percent <= 1e4)?;
        let mut caveats: Vec<Caveat> =
            caveats.split_whitespace().map(|name| name.parse().ok()).collect::<Option<_>>()?;
        caveats.sort_unstable();
        caveats.dedup();
        Some(Timing {
            times: parse_samples(samples, scale.factor)?.into_iter().map(Seconds).collect(),
            frequencies: Vec::new(),
            margin: round_margin(percent / 100.0),
            caveats,
            workload: Workload::Unclassified,
            rejections: None,
        })
    }
}

fn round_sample(value: f64) -> f64 {
    format::round_to_digits(value.max(1e-12), DIGITS)
}

/// Rounds up to 0.1 %.
fn round_margin(margin: f64) -> f64 {
    (margin * 1000.0 - 1e-6).ceil() / 1000.0
}

fn parse_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number| (0.0..1e15).contains(number))
}

fn parse_samples(text: &str, factor: f64) -> Option<Vec<f64>> {
    let samples = text.split_whitespace().map(|sample| Some(round_sample(parse_number(sample)? * factor)));
    samples.collect::<Option<Vec<f64>>>().filter(|samples| !samples.is_empty())
}

fn parse_rejections(text: &str) -> Option<RejectionCounts> {
    let (batches, processes) = text.strip_suffix(" processes")?.split_once(" batches, ")?;
    let (rejected_batches, total_batches) = batches.split_once('/')?;
    Some(RejectionCounts {
        rejected_batches: rejected_batches.parse().ok()?,
        total_batches: total_batches.parse().ok()?,
        rejected_processes: processes.split_once('/')?.0.parse().ok()?,
    })
}

fn format_samples(values: impl IntoIterator<Item = f64>, factor: f64) -> String {
    let texts =
        values.into_iter().map(|value| format::format_significant(value / factor, DIGITS).replace(',', ""));
    texts.collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Timing {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        let time = self.get_time().0;
        let scale = Scale::select_for_value(time, Unit::TIME);
        let value = format_samples([time], scale.factor);
        let samples = format_samples(self.times.iter().map(|time| time.0), scale.factor);
        write!(output, "{value} {} ±{:.1}% ({samples})", scale.name, self.margin * 100.0)?;
        for caveat in &self.caveats {
            output.write_char(' ')?;
            caveat.fmt(output)?;
        }
        if let Some(frequency) = self.get_probe_frequency() {
            let value = format_samples([frequency.0], GIGAHERTZ);
            let samples = format_samples(self.frequencies.iter().map(|frequency| frequency.0), GIGAHERTZ);
            write!(output, "; frequency {value} GHz ({samples}); {}", self.workload)?;
        }
        if let Some(RejectionCounts { rejected_batches, total_batches, rejected_processes }) = self.rejections
        {
            let total_processes = self.times.len().saturating_add(rejected_processes);
            write!(output, "; rejected {rejected_batches}/{total_batches} batches, ")?;
            write!(output, "{rejected_processes}/{total_processes} processes")?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Timing {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Timing, Self::Error> {
        Timing::parse(&line).ok_or(
            "expected a timing such as `16.8 µs ±2.9% (16.7 16.9); frequency 3.2 GHz (3.2 3.2); cpu-bound`",
        )
    }
}

impl From<Timing> for String {
    fn from(timing: Timing) -> String {
        timing.to_string()
    }
}
