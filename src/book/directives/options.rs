//! The options that `#|` lines set, and the directives in which each is allowed.

use crate::book::sweep::Sweep;
use crate::diagnostic::{Diagnostic, Result};
use crate::expression::Formula;
use crate::quantity::{Quantity, Unit};
use crate::source::MappedText;
use crate::yaml::{self, Entry, Node};
use std::collections::BTreeMap;
use strum::{VariantArray, VariantNames};

/// The exclusive upper bound of `timeout`, which keeps deadlines from overflowing.
const MAX_TIMEOUT_SECONDS: f64 = 1e9;

/// The key of an option line.
#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum OptionName {
    When,
    Needs,
    Flags,
    Env,
    #[strum(serialize = "python")]
    Interpreter,
    Timeout,
    Sweep,
    Fresh,
    Once,
    Memory,
    Agree,
    Show,
    Chart,
    Data,
    Caption,
    Alt,
}

/// The key of a `#|` line that delimits or labels a section of code, instead of setting an option.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SectionMarker {
    Case,
    Label,
    Timed,
    Cleanup,
}

/// Where option lines occur, which determines the options that are allowed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OptionScope {
    Setup,
    Model,
    Run,
    Xray,
    Plot,
    /// A `bench` block, above its first case.
    Bench,
    /// A case of a `bench` block.
    Case,
}

/// The `show` option: how a directive appears on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Visibility {
    Open,
    #[default]
    Folded,
    None,
}

/// The `once` option: whether each process times a single call.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum OnceMode {
    /// Each process times many calls.
    #[default]
    No,
    /// `once: true`. Each process starts with an empty JIT cache on disk.
    Cold,
    /// `once: primed`. The processes share a JIT cache on disk.
    Primed,
}

/// The `agree` option, which requires all cases of a block to return the same result.
#[derive(Clone, Debug)]
pub(crate) struct AgreementCheck {
    /// The largest allowed relative difference between numbers.
    pub tolerance: f64,
}

/// The value of the `chart` option.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum ChartOption {
    None,
    Default,
}

/// The options of a directive or a case. A case inherits its block's options.
#[derive(Clone, Debug, Default)]
pub(crate) struct BlockOptions {
    pub sweep: Sweep,
    /// Whether each call gets newly prepared input, or `None` to detect whether that is necessary.
    pub fresh: Option<bool>,
    pub once: OnceMode,
    /// Whether peak memory is measured.
    pub memory: bool,
    /// Conditions that must all hold for the code to run.
    pub when: Vec<Formula>,
    /// Paths of additional files on which the result depends.
    pub needs: Vec<MappedText>,
    /// Compiler flags.
    pub flags: Vec<String>,
    /// Environment variables.
    pub env: BTreeMap<String, String>,
    /// The name of one of the interpreters in `book.yaml`.
    pub python: Option<MappedText>,
    /// The timeout in seconds.
    pub timeout: Option<f64>,
    pub agree: Option<AgreementCheck>,
    pub show: Visibility,
    /// Whether `chart: none` suppresses the default chart.
    pub hides_chart: bool,
    pub figure: FigureOptions,
}

/// The options that describe the figure of a `run` or `plot` block, as written.
#[derive(Clone, Debug, Default)]
pub(crate) struct FigureOptions {
    pub data: Option<Node>,
    pub caption: Option<Node>,
    pub alt: Option<Node>,
}

impl FigureOptions {
    /// Whether the figures of a `run` block are numbered, instead of being part of its output.
    pub(crate) fn is_numbered(&self) -> bool {
        self.caption.is_some() || self.alt.is_some()
    }
}

impl OptionName {
    fn is_allowed_in(self, scope: OptionScope) -> bool {
        use OptionScope::{Bench, Case, Model, Plot, Run, Setup, Xray};
        let scopes: &[OptionScope] = match self {
            OptionName::When => &[Setup, Run, Xray, Bench, Case],
            OptionName::Needs => &[Setup, Run, Xray, Plot, Bench, Case],
            OptionName::Flags | OptionName::Env | OptionName::Interpreter => &[Run, Xray, Bench, Case],
            OptionName::Timeout => &[Run, Xray, Plot, Bench, Case],
            OptionName::Sweep | OptionName::Fresh | OptionName::Once | OptionName::Memory => &[Bench, Case],
            OptionName::Agree | OptionName::Chart => &[Bench],
            OptionName::Show => &[Setup, Model, Run, Xray, Plot, Bench],
            OptionName::Data => &[Plot],
            OptionName::Caption | OptionName::Alt => &[Run, Plot],
        };
        scopes.contains(&scope)
    }
}

impl BlockOptions {
    /// Applies the options in the YAML map `text`, all of which must be allowed in `scope`.
    pub(super) fn extend_from(mut self, text: &MappedText, scope: OptionScope) -> Result<BlockOptions> {
        for Entry { name, key, value } in yaml::parse(text)?.get_entries()? {
            match name.parse::<OptionName>() {
                Ok(option) if option.is_allowed_in(scope) => self.set_option(option, value)?,
                Ok(option) if scope == OptionScope::Case && option.is_allowed_in(OptionScope::Bench) => {
                    let diagnostic =
                        key.create_error(format!("`{name}` applies to the whole block, not to a case"));
                    return Err(diagnostic.with_hint("move it above the first case"));
                }
                _ => return Err(create_unknown_option_error(name, key, scope)),
            }
        }
        Ok(self)
    }

    fn set_option(&mut self, option: OptionName, value: &Node) -> Result<()> {
        match option {
            OptionName::When => self.when.push(Formula::parse(value.as_text()?)?),
            OptionName::Needs => self.needs.extend(value.parse_texts()?),
            OptionName::Flags => self.flags.extend(parse_flags(value)?),
            OptionName::Env => {
                for entry in value.get_entries()? {
                    self.env.insert(entry.name.to_owned(), entry.value.parse_strings()?.concat());
                }
            }
            OptionName::Interpreter => self.python = Some(value.as_text()?.clone()),
            OptionName::Timeout => self.timeout = Some(parse_timeout(value)?),
            OptionName::Sweep => self.sweep.add_declarations(value)?,
            OptionName::Fresh => self.fresh = Some(value.parse_boolean()?),
            OptionName::Once => self.once = parse_once_mode(value)?,
            OptionName::Memory => self.memory = value.parse_boolean()?,
            OptionName::Agree => self.agree = parse_agreement(value)?,
            OptionName::Show => self.show = value.parse_keyword()?,
            OptionName::Data => self.figure.data = Some(value.clone()),
            OptionName::Caption => self.figure.caption = Some(value.clone()),
            OptionName::Alt => self.figure.alt = Some(value.clone()),
            OptionName::Chart => {
                self.hides_chart = value.parse_keyword::<ChartOption>()? == ChartOption::None
            }
        }
        Ok(())
    }
}

fn create_unknown_option_error(name: &str, key: &Node, scope: OptionScope) -> Diagnostic {
    let allowed_options = OptionName::VARIANTS.iter().filter(|option| option.is_allowed_in(scope));
    let mut candidates: Vec<&str> = allowed_options.map(<&str>::from).collect();
    if matches!(scope, OptionScope::Bench | OptionScope::Case) {
        candidates.extend(SectionMarker::VARIANTS);
    }
    key.create_error(format!("`{name}` is not an option here")).with_suggestion(name, candidates)
}

/// Parses a list of flags, or a string that is split as a shell would split it.
fn parse_flags(value: &Node) -> Result<Vec<String>> {
    if value.is_list() {
        return value.parse_strings();
    }
    shlex::split(value.as_scalar()?).ok_or_else(|| value.create_error("`flags` has an unclosed quote"))
}

fn parse_timeout(value: &Node) -> Result<f64> {
    let text = value.as_scalar()?;
    if let Some(Quantity { value: seconds, unit: Unit::NONE | Unit::TIME, .. }) = Quantity::parse(text)
        && seconds > 0.0
        && seconds < MAX_TIMEOUT_SECONDS
    {
        return Ok(seconds);
    }
    Err(value.create_error(format!("`timeout` takes a positive number of seconds, not `{text}`")))
}

fn parse_once_mode(value: &Node) -> Result<OnceMode> {
    if value.text.text == "primed" {
        return Ok(OnceMode::Primed);
    }
    let is_enabled = value.parse_boolean().map_err(|diagnostic| diagnostic.with_hint("or `primed`"))?;
    Ok(if is_enabled { OnceMode::Cold } else { OnceMode::No })
}

/// Parses a relative tolerance or a boolean. `true` is a tolerance of zero.
fn parse_agreement(value: &Node) -> Result<Option<AgreementCheck>> {
    if let Ok(tolerance) = value.text.text.parse()
        && (0.0..1.0).contains(&tolerance)
    {
        return Ok(Some(AgreementCheck { tolerance }));
    }
    let Ok(is_enabled) = value.parse_boolean() else {
        return Err(value.create_error("`agree` takes `true` or a relative tolerance such as 1e-9"));
    };
    Ok(is_enabled.then_some(AgreementCheck { tolerance: 0.0 }))
}
