//! The fenced blocks that benchbook interprets, with one file for each kind.
//!
//! To add a directive, add its keyword to `fence`, a file that parses it, and a variant of [`Directive`].
//! The compiler then reports every match that must handle it.
//!
//! Directives contain Markdown, such as captions, and Markdown contains directives. To keep that dependency
//! one-way, the types here have a parameter `P` for parsed Markdown, which [`DirectiveContext`] produces.

// The kinds of directive.
mod bench;
mod chart;
mod estimates;
mod model;
mod plot;
mod run;
mod setup;
mod table;
mod xray;

// Their shared types and syntax.
mod block;
mod context;
mod data;
mod fence;
mod misspelling;
mod options;
mod sections;

pub(crate) use block::{Block, BlockKind, Case, XraySpec};
pub(crate) use chart::{ChartKind, ChartSpec};
pub(crate) use context::DirectiveContext;
pub(crate) use data::{DataSpec, LabelledFormula, MachineSelection};
pub(crate) use estimates::{Estimate, Estimates};
pub(crate) use fence::Fence;
pub(crate) use model::Definition;
pub(crate) use options::{BlockOptions, OnceMode, Visibility};
pub(crate) use plot::PlotSpec;
pub(crate) use run::CaptionedRun;
pub(crate) use sections::is_known_option_line;
pub(crate) use setup::Setup;
pub(crate) use table::TableSpec;

use crate::diagnostic::Result;
use crate::source::MappedText;
use fence::{CodeKind, DirectiveKind, YamlKind};

/// A fenced block that benchbook interprets. `P` is the type of parsed Markdown.
#[derive(Debug)]
pub(crate) enum Directive<P> {
    /// A `setup`, as an index into the chapter's setups.
    Setup(usize),
    /// A `bench`, `run` or `xray`, as an index into the chapter's blocks.
    Block(usize),
    /// A `run` that has `caption` or `alt`.
    CaptionedRun(CaptionedRun<P>),
    Model {
        definitions: Vec<Definition<P>>,
        is_visible: bool,
    },
    Chart(Box<ChartSpec<P>>),
    Plot(Box<PlotSpec<P>>),
    Table(Box<TableSpec<P>>),
    Estimates(Estimates<P>),
}

impl<P: Default> Directive<P> {
    /// Parses `code`, the content of the fenced block that `fence` opens.
    pub(super) fn parse(
        fence: &Fence,
        code: &MappedText,
        context: &mut dyn DirectiveContext<P>,
    ) -> Result<Self> {
        let setup_count = context.count_setups();
        Ok(match fence.kind {
            DirectiveKind::Code(CodeKind::Setup, language) => {
                Directive::Setup(context.add_setup(setup::parse_setup(language, code)?))
            }
            DirectiveKind::Code(CodeKind::Bench, language) => {
                Directive::Block(context.add_block(bench::parse_bench(fence, language, code, setup_count)?))
            }
            DirectiveKind::Code(CodeKind::Run, language) => {
                let block = run::parse_run(fence, language, code, setup_count)?;
                if block.options.figure.is_numbered() {
                    Directive::CaptionedRun(CaptionedRun::new(block, context)?)
                } else {
                    Directive::Block(context.add_block(block))
                }
            }
            DirectiveKind::Code(CodeKind::Plot, _) => {
                Directive::Plot(plot::parse_plot(fence, code, context)?.into())
            }
            DirectiveKind::Yaml(YamlKind::Xray) => {
                Directive::Block(context.add_block(xray::parse_xray(fence, code, setup_count)?))
            }
            DirectiveKind::Yaml(YamlKind::Model) => Directive::Model {
                is_visible: model::parse_visibility(code)? != Visibility::None,
                definitions: model::parse_definitions(code, context)?,
            },
            DirectiveKind::Yaml(YamlKind::Chart) => {
                Directive::Chart(chart::parse_chart(fence, code, context)?.into())
            }
            DirectiveKind::Yaml(YamlKind::Table) => {
                Directive::Table(table::parse_table(fence, code, context)?.into())
            }
            DirectiveKind::Yaml(YamlKind::Estimates) => {
                Directive::Estimates(estimates::parse_estimates(fence, code, context)?)
            }
        })
    }

    /// The index into the chapter's blocks, if this directive has a record.
    pub(super) fn get_block_index(&self) -> Option<usize> {
        match self {
            Directive::Block(index) => Some(*index),
            Directive::CaptionedRun(run) => Some(run.block_index),
            Directive::Setup(_)
            | Directive::Model { .. }
            | Directive::Chart(_)
            | Directive::Plot(_)
            | Directive::Table(_)
            | Directive::Estimates(_) => None,
        }
    }

    /// The names whose data this directive displays. A `bench` block among them gets no default chart.
    pub(super) fn list_plotted_names(&self) -> Vec<&str> {
        let formulas = match self {
            Directive::Chart(chart) => chart.get_data_formulas(),
            Directive::Table(table) => &table.data.of,
            Directive::Plot(plot) => &plot.data,
            Directive::Setup(_)
            | Directive::Block(_)
            | Directive::CaptionedRun(_)
            | Directive::Model { .. }
            | Directive::Estimates(_) => &[],
        };
        formulas.iter().flat_map(|item| item.formula.root.list_names()).collect()
    }
}
