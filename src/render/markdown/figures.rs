//! Renders charts, images and captions.

use super::code::render_code;
use super::renderer::MarkdownRenderer;
use super::syntax::{escape_line_start, escape_text, format_destination, format_small_print, join_blocks};
use crate::book::{CaptionedRun, ChartSpec, Node, PlotSpec, extract_plain_text};
use crate::evaluate::Chart;
use crate::languages::PLOT_LANGUAGE;
use crate::references::{find_anchor_label, read_asset};
use crate::render::chart;

const EMPTY_FIGURE: &str = "There is nothing to draw on this machine.";

impl<'a> MarkdownRenderer<'a> {
    /// Puts the caption of the element `id` above `content` if it `is_table`, and otherwise below.
    pub(super) fn render_captioned(
        &mut self,
        id: &str,
        caption: &'a [Node],
        is_table: bool,
        content: String,
    ) -> String {
        let caption = self.render_caption(id, caption);
        let anchor = self.render_anchor(id);
        join_blocks(if is_table { [anchor, caption, content] } else { [anchor, content, caption] })
    }

    fn render_caption(&mut self, id: &str, caption: &'a [Node]) -> String {
        let book = self.context.book;
        // Numbers refer to the book, so they mean nothing in another document.
        let label = find_anchor_label(book, self.chapter_index, id).filter(|_| !self.destination.is_embedded);
        let label = label
            .map_or_default(|label| format!("**{}.** ", label.to_text(book, self.context.evaluated_book)));
        escape_line_start(format!("{label}{}", self.render_line(caption)).trim_end())
    }

    pub(super) fn render_chart(&mut self, spec: &'a ChartSpec) -> String {
        // A chart whose formulas have errors has no data.
        let chart = self.evaluated.charts.get(&spec.name);
        let alt_text = self.substitute_placeholders(&extract_plain_text(&spec.alt));
        let image = chart.and_then(|chart| self.add_chart(&spec.name, chart, &alt_text));
        let image = image.unwrap_or_else(|| EMPTY_FIGURE.into());
        let notices = format_notices(chart.map_or_default(|chart| chart.notices.as_slice()));
        join_blocks([self.render_captioned(&spec.name, &spec.caption, false, image), notices])
    }

    /// An embedded plot is shown without its code.
    pub(super) fn render_plot(&mut self, spec: &'a PlotSpec) -> String {
        // A plot whose data has an error is absent.
        let plot = self.evaluated.plots.get(&spec.name);
        for row in plot.into_iter().flat_map(|plot| &plot.numbers.rows) {
            row.cells.iter().for_each(|cell| self.record_value(&cell.formatted));
        }
        let image = plot.and_then(|plot| plot.figure.as_ref()).and_then(|figure| {
            let path = figure.get_animation_path().unwrap_or_else(|| figure.get_image_path());
            let bytes = self.diagnostics.collect_error(read_asset(self.context.tree, &path))?;
            let file_name = format!("{}.{}", spec.name, path.rsplit('.').next()?);
            Some(self.add_image(&file_name, bytes, &self.get_alt_text(&spec.alt, &spec.caption)))
        });
        let is_pending = plot.is_some_and(|plot| plot.input.is_some());
        let placeholder = if is_pending { "This plot has not been drawn yet." } else { EMPTY_FIGURE };
        let figure =
            self.render_captioned(&spec.name, &spec.caption, false, image.unwrap_or(placeholder.into()));
        let notices = format_notices(plot.map_or_default(|plot| plot.notices.as_slice()));
        let code = (!self.destination.is_embedded).then(|| {
            render_code("The code", PLOT_LANGUAGE.get_name(), &spec.displayed_code, spec.options.show)
        });
        join_blocks([figure, notices, code.unwrap_or_default()])
    }

    pub(super) fn render_captioned_run(&mut self, run: &'a CaptionedRun) -> String {
        let block = &self.chapter.blocks[run.block_index];
        let code = self.render_code_block(block);
        let images = self.add_recorded_figures(block, &self.get_alt_text(&run.alt, &run.caption));
        join_blocks([code, images, self.render_caption(&block.name, &run.caption)])
    }

    /// The caption stands in for an empty `alt`.
    fn get_alt_text(&self, alt: &[Node], caption: &[Node]) -> String {
        self.substitute_placeholders(&extract_plain_text(if alt.is_empty() { caption } else { alt }))
    }

    /// Adds an SVG file for the chart `id`, and returns its image, or `None` if it has no points.
    pub(super) fn add_chart(&mut self, id: &str, chart: &Chart, alt_text: &str) -> Option<String> {
        let description = chart::describe_chart(chart, alt_text);
        let svg = chart::render_standalone_svg(chart, &description)?;
        let quantities =
            chart.iter_points().map(|point| &point.y).chain(chart.marks.iter().map(|mark| &mark.position));
        self.origins.extend(quantities.flat_map(|quantity| quantity.origins.iter().cloned()));
        Some(self.add_image(&format!("{id}.svg"), svg.into(), &description))
    }

    /// Adds the image file `file_name` for this chapter, and returns the Markdown that displays it.
    pub(super) fn add_image(&mut self, file_name: &str, bytes: Vec<u8>, alt_text: &str) -> String {
        // An id may contain a colon, which a file name on Windows may not.
        let path = format!("{}/{}", self.chapter.get_path_stem(), file_name.replace(':', "."));
        let url = self.destination.get_url(&self.destination.image_directory, &path);
        self.images.insert(path, bytes);
        format!("![{}]{}", escape_text(alt_text), format_destination(&url, ""))
    }
}

/// The sentences about a figure's or a table's omitted data and caveats, as a paragraph.
pub(super) fn format_notices(notices: &[String]) -> String {
    if notices.is_empty() { String::new() } else { format_small_print(&notices.join(" ")) }
}
