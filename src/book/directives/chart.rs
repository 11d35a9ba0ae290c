//! The `chart` directive.

use super::block::Block;
use super::context::DirectiveContext;
use super::data::{DataSpec, LabelledFormula, parse_labelled_formulas, parse_template};
use super::fence::Fence;
use crate::book::sweep_values::SweepValues;
use crate::diagnostic::{Result, error};
use crate::expression::{Formula, Template};
use crate::source::{MappedText, Span};
use crate::yaml::{self, Entry, Node};

/// The value of a chart's `kind` field.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ChartKind {
    Line,
    Bar,
    Scatter,
    Step,
    Heatmap,
}

/// The value of an axis's `scale` field.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum ScaleKind {
    Log,
    Linear,
}

/// The `x` or `y` field of a chart. `R` is the type of its `range`.
#[derive(Debug)]
pub(crate) struct AxisSpec<R> {
    /// The formulas for the coordinates on this axis.
    pub of: Vec<LabelledFormula>,
    pub range: Option<R>,
    /// `None` if the scale is selected automatically.
    pub is_logarithmic: Option<bool>,
    pub label: Option<Template>,
}

/// An entry of `labels`: the text for each bar or point of a series.
#[derive(Debug)]
pub(crate) struct PointLabelSpec {
    /// The series' label or case name, or `None` for every series.
    pub series_name: Option<MappedText>,
    pub template: Template,
}

/// A chart as written, with its formulas unevaluated. `P` is the type of parsed Markdown.
#[derive(Debug)]
pub(crate) struct ChartSpec<P> {
    pub name: String,
    /// The opening fence of the chart, or of the block for a default chart.
    pub span: Span,
    /// Whether the chart was generated for a `bench` block that no other directive displays.
    pub is_default: bool,
    /// `None` if the kind is inferred from the data.
    pub kind: Option<ChartKind>,
    pub data: DataSpec,
    /// Its range has the parameter values to display, which are also the domain of curves without data.
    pub x: AxisSpec<SweepValues>,
    /// Its range has the lowest and the highest value of the axis.
    pub y: AxisSpec<[Formula; 2]>,
    /// Each value is divided by this.
    pub per: Option<Formula>,
    /// This is divided by each value.
    pub rate: Option<Formula>,
    /// The baseline to which each value is normalised.
    pub relative_to: Option<Formula>,
    /// Functions of the x parameter, which are drawn over the data.
    pub curves: Vec<LabelledFormula>,
    /// Single values, which are drawn as reference lines.
    pub marks: Vec<LabelledFormula>,
    pub labels: Vec<PointLabelSpec>,
    pub caption: P,
    /// The alternative text.
    pub alt: P,
}

impl<R> Default for AxisSpec<R> {
    fn default() -> Self {
        AxisSpec { of: Vec::new(), range: None, is_logarithmic: None, label: None }
    }
}

impl<P: Default> ChartSpec<P> {
    /// The chart of all cases of `block`.
    pub(in crate::book) fn default_for_block(block: &Block, caption: P) -> Self {
        let mut formula_text = block.cases[0].body.slice_empty();
        formula_text.push_generated(&block.name, block.span.range.start);
        let formula = Formula::parse(&formula_text).ok();
        let of = formula.into_iter().map(|formula| LabelledFormula { label: None, formula }).collect();
        ChartSpec {
            name: format!("{}-chart", block.name),
            span: block.span.clone(),
            is_default: true,
            kind: None,
            data: DataSpec { of, ..DataSpec::default() },
            x: AxisSpec::default(),
            y: AxisSpec::default(),
            per: None,
            rate: None,
            relative_to: None,
            curves: Vec::new(),
            marks: Vec::new(),
            labels: Vec::new(),
            caption,
            alt: P::default(),
        }
    }

    /// The formulas to plot: `of`, or `y.of` if `of` is absent.
    pub(crate) fn get_data_formulas(&self) -> &[LabelledFormula] {
        if self.data.of.is_empty() { &self.y.of } else { &self.data.of }
    }
}

pub(crate) fn parse_chart<P: Default>(
    fence: &Fence,
    code: &MappedText,
    context: &mut dyn DirectiveContext<P>,
) -> Result<ChartSpec<P>> {
    let root = yaml::parse(code)?;
    let [kind, of, x, y, at, machines, per, rate, relative_to, curves, marks, labels, caption, alt] = root
        .get_fields([
            "kind",
            "of",
            "x",
            "y",
            "at",
            "machines",
            "per",
            "rate",
            "relative_to",
            "curves",
            "marks",
            "labels",
            "caption",
            "alt",
        ])?;
    if let (Some(_), Some(rate)) = (per, rate) {
        return Err(rate.create_error("a chart takes `per` or `rate`, not both"));
    }
    let chart = ChartSpec {
        name: fence.name.to_owned(),
        span: fence.span.clone(),
        is_default: false,
        kind: kind.map(Node::parse_keyword).transpose()?,
        data: DataSpec::parse(of, at, machines)?,
        x: parse_axis(x, SweepValues::parse)?,
        y: parse_axis(y, parse_bounds)?,
        per: per.map(parse_formula).transpose()?,
        rate: rate.map(parse_formula).transpose()?,
        relative_to: relative_to.map(parse_formula).transpose()?,
        curves: parse_labelled_formulas(curves, Formula::parse)?,
        marks: parse_labelled_formulas(marks, Formula::parse)?,
        labels: labels.map(parse_point_labels).transpose()?.unwrap_or_default(),
        caption: context.parse_markdown_field(caption)?,
        alt: context.parse_markdown_field(alt)?,
    };
    if chart.get_data_formulas().is_empty() && chart.curves.is_empty() {
        return Err(error("this chart has nothing to draw").with_hint("give it `of` or `curves`"));
    }
    Ok(chart)
}

fn parse_formula(node: &Node) -> Result<Formula> {
    Formula::parse(node.as_text()?)
}

/// Parses one template for every series, or a map from series to templates.
fn parse_point_labels(node: &Node) -> Result<Vec<PointLabelSpec>> {
    if !node.is_map() {
        return Ok(vec![PointLabelSpec { series_name: None, template: parse_template(node)? }]);
    }
    let parse_entry = |Entry { key, value, .. }| {
        Ok(PointLabelSpec { series_name: Some(key.text.clone()), template: parse_template(value)? })
    };
    node.get_entries()?.into_iter().map(parse_entry).collect()
}

/// Parses `low..high` or `[low, high]`.
fn parse_bounds(node: &Node) -> Result<[Formula; 2]> {
    if let [low, high] = node.get_items() {
        return Ok([parse_formula(low)?, parse_formula(high)?]);
    }
    let Some((low, high)) = node.text.text.split_once("..") else {
        return Err(node
            .create_error("`y.range` needs two bounds")
            .with_hint("as in `0..50 ns` or `[0, 50 ns]`"));
    };
    Ok([Formula::parse(&node.text.slice_substring(low))?, Formula::parse(&node.text.slice_substring(high))?])
}

/// Parses an axis. A value that is not a map is shorthand for `of`, and a range in `of` for `range`.
fn parse_axis<R>(field: Option<&Node>, parse_range: fn(&Node) -> Result<R>) -> Result<AxisSpec<R>> {
    let [mut of, mut range, scale, label] = match field {
        Some(node) if node.is_map() => node.get_fields(["of", "range", "scale", "label"])?,
        _ => [field, None, None, None],
    };
    if of.is_some_and(|node| node.text.text.contains("..")) {
        range = of.take();
    }
    Ok(AxisSpec {
        of: parse_axis_formulas(of)?,
        range: range.map(parse_range).transpose()?,
        is_logarithmic: scale
            .map(Node::parse_keyword::<ScaleKind>)
            .transpose()?
            .map(|scale| scale == ScaleKind::Log),
        label: label.map(parse_template).transpose()?,
    })
}

/// Parses an axis's `of`, in which a YAML list of numbers is one list expression instead of several formulas.
fn parse_axis_formulas(field: Option<&Node>) -> Result<Vec<LabelledFormula>> {
    if let Some(node) = field.filter(|node| node.is_list())
        && let Ok(items) = node.parse_strings()
        && items.iter().all(|item| item.parse::<f64>().is_ok())
    {
        let list_text = node.text.replace_text(&format!("[{}]", items.join(",")));
        return Ok(vec![LabelledFormula { label: None, formula: Formula::parse(&list_text)? }]);
    }
    parse_labelled_formulas(field, Formula::parse)
}
