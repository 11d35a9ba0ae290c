//! The description of a machine, and the stable name under which its records are stored.

use crate::diagnostic::{Result, error, format_count};
use crate::platform;
use crate::quantity::{Quantity, Unit};
use serde::{Deserialize, Serialize};
use std::env::consts;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// The properties of a machine that are constant between runs. One that the system does not report is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Machine {
    pub os: String,
    pub arch: String,
    pub vendor: Option<String>,
    pub cpu: Option<String>,
    pub family: Option<String>,
    pub model: Option<String>,
    pub cores: Option<u64>,
    /// Size of the level 1 data cache, in bytes.
    pub l1: Option<u64>,
    /// Size of the level 2 cache, in bytes.
    pub l2: Option<u64>,
    /// Size of the level 3 cache, in bytes.
    pub l3: Option<u64>,
    /// Implementation and minor version, if the book uses Python: `cpython 3.11`.
    pub python: Option<String>,
    /// The value of `--label`, which distinguishes machines that are otherwise identical.
    pub label: Option<String>,
}

impl Machine {
    /// Describes the host's hardware. `python` and `label` are left unset.
    pub(crate) fn detect_hardware() -> Machine {
        let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let trim_to_option = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let cpu = system.as_ref().ok().and_then(|system| system.cpus().first());
        let facts = platform::read_cpu_info();
        let [l1, l2, l3] = facts.cache_sizes.map(|size| size.filter(|&size| size > 0));
        let core_count =
            facts.core_count.or_else(|| std::thread::available_parallelism().ok().map(usize::from));
        Machine {
            os: consts::OS.into(),
            arch: consts::ARCH.into(),
            vendor: cpu.and_then(|cpu| trim_to_option(cpu.vendor_id())),
            cpu: cpu.and_then(|cpu| trim_to_option(cpu.brand())),
            family: facts.family,
            model: facts.model,
            cores: core_count.map(|count| count as u64),
            l1,
            l2,
            l3,
            ..Machine::default()
        }
    }

    /// The name of its directory of records, such as `linux-x86_64-amd-epyc-26-2-2core-cpython3.11`.
    pub(crate) fn get_name(&self) -> String {
        let mut parts = vec![self.get_hardware_name()];
        parts.extend(self.python.as_ref().map(|python| python.replace(' ', "")));
        parts.extend(self.label.clone());
        slugify(&parts.join("-"))
    }

    /// Whether `name` may be this machine's with any `python`.
    pub(crate) fn matches_apart_from_python(&self, name: &str) -> bool {
        name.starts_with(&self.get_hardware_name())
            && name.ends_with(&slugify(self.label.as_deref().unwrap_or("")))
    }

    /// Fails if `stored`, which has the same name, has other cache sizes, and so is another computer.
    pub(crate) fn check_same_computer(&self, stored: &Machine) -> Result<()> {
        let sizes = [("L1", self.l1, stored.l1), ("L2", self.l2, stored.l2), ("L3", self.l3, stored.l3)];
        for (level, size, stored_size) in sizes {
            if let (Some(size), Some(stored_size)) = (size, stored_size)
                && size != stored_size
            {
                let message = format!(
                    "the records of {} are from another computer: its {level} cache has {} KiB, and this one's has {} KiB",
                    self.get_name(),
                    stored_size >> 10,
                    size >> 10
                );
                return Err(
                    error(message).with_hint("pass `--label NAME` to give this computer records of its own")
                );
            }
        }
        Ok(())
    }

    /// The prefix of the machine's name that does not depend on `python` or `label`.
    pub(crate) fn get_hardware_name(&self) -> String {
        let brand = self.get_cpu_brand().unwrap_or_else(|| "unknown".into());
        let vendor = self.vendor.as_deref().unwrap_or("").replace("Authentic", "").replace("Genuine", "");
        let vendor = if brand.to_lowercase().contains(&vendor.to_lowercase()) { "" } else { &vendor };
        let family = self.family.as_deref().unwrap_or("");
        let model = self.model.as_deref().unwrap_or("");
        let cores = self.cores.map_or_default(|cores| format!("{cores}core"));
        slugify(&[&self.os, &self.arch, vendor, &brand, family, model, &cores].join("-"))
    }

    /// The processor's name without trademarks and clock speed.
    pub(crate) fn get_cpu_brand(&self) -> Option<String> {
        let brand = self.cpu.as_deref()?.split('@').next()?.replace("(R)", "").replace("(TM)", "");
        let words = brand.split_whitespace().filter(|word| !["CPU", "Processor"].contains(word));
        Some(words.collect::<Vec<_>>().join(" "))
    }

    /// The processor and core count, such as "AMD EPYC, 2 cores".
    pub(crate) fn describe_hardware(&self) -> String {
        let cores = self.cores.map(|cores| format_count(cores as usize, "core"));
        let brand = self.get_cpu_brand().unwrap_or_else(|| "unknown CPU".into());
        format!("{brand}, {}", cores.as_deref().unwrap_or("unknown core count"))
    }

    /// The hardware, Python version and label, which distinguish it from the book's other machines.
    pub(crate) fn get_title(&self) -> String {
        let mut parts = vec![self.describe_hardware()];
        if let Some(python) = &self.python {
            parts.push(python.replace("cpython", "CPython").replace("pypy", "PyPy"));
        }
        parts.extend(self.label.clone());
        parts.join(", ")
    }

    /// The name and value of each numeric property that an expression can read as `machine.NAME`.
    pub(crate) fn get_numeric_properties(&self) -> [(&'static str, Option<Quantity>); 4] {
        let to_quantity =
            |number: Option<u64>, unit| number.map(|number| Quantity::exact(number as f64, unit));
        [
            ("cores", to_quantity(self.cores, Unit::NONE)),
            ("l1", to_quantity(self.l1, Unit::SIZE)),
            ("l2", to_quantity(self.l2, Unit::SIZE)),
            ("l3", to_quantity(self.l3, Unit::SIZE)),
        ]
    }
}

/// Removes from each of the machines' `titles` the parts that all have. If none remains, the first is kept.
pub(crate) fn shorten_titles(titles: &[String]) -> Vec<String> {
    let is_shared = |part: &str| titles.iter().all(|title| title.split(", ").any(|other| other == part));
    let shorten_title = |title: &String| {
        let parts: Vec<&str> = title.split(", ").filter(|part| !is_shared(part)).collect();
        if parts.is_empty() { title.split(", ").take(1).collect() } else { parts.join(", ") }
    };
    titles.iter().map(shorten_title).collect()
}

/// Converts `text` to lowercase words joined by `-`, which are safe in a directory name.
fn slugify(text: &str) -> String {
    let is_separator = |character: char| !character.is_alphanumeric() && !matches!(character, '_' | '.');
    let words = text.split(is_separator).map(|word| word.trim_matches('.')).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn name_omits_trademarks_and_clock_speed() {
        let machine = Machine {
            os: "linux".into(),
            arch: "x86_64".into(),
            vendor: Some("GenuineIntel".into()),
            cpu: Some("Intel(R) Xeon(R) Gold 6230 CPU @ 2.10GHz".into()),
            family: Some("6".into()),
            model: Some("85".into()),
            cores: Some(8),
            python: Some("cpython 3.12".into()),
            label: Some("../Lab 2".into()),
            ..Machine::default()
        };
        assert_eq!(machine.get_name(), "linux-x86_64-intel-xeon-gold-6230-6-85-8core-cpython3.12-lab-2");
    }

    #[test]
    fn unreported_properties_are_shown_as_unknown() {
        let machine = Machine { os: "linux".into(), arch: "aarch64".into(), ..Machine::default() };
        assert_eq!(machine.get_name(), "linux-aarch64-unknown");
        assert_eq!(machine.describe_hardware(), "unknown CPU, unknown core count");
    }
}
