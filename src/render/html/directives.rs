//! Dispatches directives to their templates, and renders models, charts and floats.

use super::renderer::HtmlRenderer;
use super::theme::mark_safe;
use crate::book::{ChartSpec, Definition, Directive, Node, extract_plain_text};
use crate::evaluate::{Chart, DataPoint, Line, format_caveat_flag};
use crate::quantity::format::NumberFormat;
use crate::render::chart;
use minijinja::context;

/// The table below a chart lists at most this many points.
const MAX_DATA_ROWS: usize = 300;

impl<'a> HtmlRenderer<'a> {
    pub(crate) fn render_directive(&mut self, directive: &'a Directive) -> String {
        match directive {
            Directive::Setup(index) => self.render_setup(*index),
            Directive::Block(index) => self.render_block(&self.chapter.blocks[*index]),
            Directive::Model { definitions, is_visible: true } => self.render_model(definitions),
            Directive::Model { is_visible: false, .. } => String::new(),
            Directive::Chart(spec) => self.render_chart(spec),
            Directive::Plot(spec) => self.render_plot(spec),
            Directive::CaptionedRun(run) => self.render_captioned_run(run),
            Directive::Table(spec) => self.render_table(spec),
            Directive::Estimates(table) => self.render_estimates(table),
        }
    }

    /// Renders a Markdown table or image that has a numbered caption.
    pub(crate) fn render_float(
        &mut self,
        id: &str,
        is_table: bool,
        content: &'a [Node],
        caption: &'a [Node],
    ) -> String {
        let Some(label) = self.get_caption_label(id) else { return String::new() };
        let content = mark_safe(self.render_nodes(content));
        let caption = mark_safe(self.render_nodes(caption));
        self.render_template("float.html", context! { id, name => label, is_table, content, caption })
    }

    fn render_model(&mut self, definitions: &'a [Definition]) -> String {
        let rows: Vec<_> =
            definitions.iter().filter_map(|definition| self.build_model_row(definition)).collect();
        let has_meanings = definitions.iter().any(|definition| !definition.description.is_empty());
        self.render_template("model.html", context! { rows, has_meanings })
    }

    /// Returns `None` if `definition` has no value, which is the case for a model in a footnote.
    fn build_model_row(&mut self, definition: &'a Definition) -> Option<minijinja::Value> {
        let value = self.evaluated.model_values.get(&definition.name)?;
        let formula = format!("{} = {}", definition.name, definition.formula.text.text);
        Some(context! {
            name => definition.name.as_str(),
            symbol => mark_safe(self.render_nodes(&definition.symbol)),
            value => self.render_table_cell(value, &NumberFormat::default(), &formula),
            interval => value.as_quantity().and_then(|number| number.format_default().format_interval()),
            means => mark_safe(self.render_nodes(&definition.description)),
        })
    }

    fn render_chart(&mut self, spec: &'a ChartSpec) -> String {
        let Some(label) = self.get_caption_label(&spec.name) else { return String::new() };
        // A chart whose formulas have errors has no data.
        let chart = self.evaluated.charts.get(&spec.name);
        let alt_text = self.substitute_placeholders(&extract_plain_text(&spec.alt));
        let svg = chart.and_then(|chart| chart::render_svg(chart, &alt_text));
        let data_points = || chart.into_iter().flat_map(iter_data_points);
        let rows: Vec<_> =
            data_points().take(MAX_DATA_ROWS).map(|(line, point)| build_data_row(line, point)).collect();
        let context = context! {
            id => spec.name.as_str(),
            name => label,
            drawing => svg.map(mark_safe),
            caption => mark_safe(self.render_nodes(&spec.caption)),
            notices => chart.map_or_default(|chart| chart.notices.clone()),
            x_label => chart.map_or("", |chart| chart.x.label.as_str()),
            y_label => chart.map_or("", |chart| chart.y.label.as_str()),
            rows,
            more => data_points().count().saturating_sub(MAX_DATA_ROWS),
        };
        self.render_template("figure.html", context)
    }
}

/// Each point of `chart` that is not part of a formula's curve, with its series.
fn iter_data_points(chart: &Chart) -> impl Iterator<Item = (&Line, &DataPoint)> {
    chart.iter_data_lines().flat_map(|line| line.points.iter().map(move |point| (line, point)))
}

fn build_data_row(line: &Line, point: &DataPoint) -> minijinja::Value {
    let formatted = point.y.format_default();
    context! {
        series => line.label.as_str(),
        x => point.x_label.as_str(),
        value => formatted.format_value(),
        interval => formatted.format_interval(),
        flag => format_caveat_flag(&point.y.origins),
    }
}
