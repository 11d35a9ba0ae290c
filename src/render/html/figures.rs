//! Renders the numbered figures that matplotlib draws: those of `plot` blocks, and of `run` blocks with a caption.

use super::highlight::render_listing;
use super::paths::get_relative_url;
use super::renderer::HtmlRenderer;
use super::theme::mark_safe;
use crate::book::{CaptionedRun, Node, PlotSpec, Visibility, extract_plain_text};
use crate::languages::PLOT_LANGUAGE;
use minijinja::context;

/// The table below a plot lists at most this many numbers.
const MAX_DATA_ROWS: usize = 300;

impl<'a> HtmlRenderer<'a> {
    pub(crate) fn render_plot(&mut self, spec: &'a PlotSpec) -> String {
        let Some(label) = self.get_caption_label(&spec.name) else { return String::new() };
        // A plot whose data has an error is absent.
        let plot = self.evaluated.plots.get(&spec.name);
        let figure = plot.and_then(|plot| plot.figure.as_ref());
        let to_url = |path: String| mark_safe(get_relative_url(&self.page, &path));
        let language = PLOT_LANGUAGE.get_name();
        let shows_code = spec.options.show != Visibility::None;
        let context = context! {
            id => spec.name.as_str(),
            images => Vec::from_iter(figure.map(|figure| to_url(figure.get_image_path()))),
            animation => figure.and_then(|figure| figure.get_animation_path()).map(to_url),
            is_pending => plot.is_some_and(|plot| plot.input.is_some()),
            notices => plot.map_or_default(|plot| plot.notices.clone()),
            numbers => plot.and_then(|plot| self.render_table_element(&plot.numbers, MAX_DATA_ROWS)),
            more => plot.map_or(0, |plot| plot.numbers.rows.len().saturating_sub(MAX_DATA_ROWS)),
            code => shows_code.then(|| mark_safe(render_listing(language, spec.displayed_code.trim_matches('\n')))),
            is_open => spec.options.show == Visibility::Open,
        };
        self.render_image_figure(&label, &spec.caption, &spec.alt, context)
    }

    /// Renders the block, followed by its figures.
    pub(crate) fn render_captioned_run(&mut self, run: &'a CaptionedRun) -> String {
        let block = &self.chapter.blocks[run.block_index];
        let block_html = self.render_block(block);
        let Some(label) = self.get_caption_label(&block.name) else { return block_html };
        let status = self.view.evaluated_book.find_block_status(self.chapter_index, &block.name);
        let documents = status
            .and_then(|status| status.get_fresh_record())
            .into_iter()
            .flat_map(|record| &record.figures);
        let images: Vec<_> = documents.map(|svg| self.add_figure(svg)).collect();
        block_html + &self.render_image_figure(&label, &run.caption, &run.alt, context! { images })
    }

    /// `content` has `images`, and any other variables of plot.html. The caption stands in for an empty `alt`.
    fn render_image_figure(
        &mut self,
        label: &str,
        caption: &'a [Node],
        alt: &[Node],
        content: minijinja::Value,
    ) -> String {
        let alt_text =
            self.substitute_placeholders(&extract_plain_text(if alt.is_empty() { caption } else { alt }));
        let context = context! {
            name => label,
            alt => if alt_text.is_empty() { label } else { &alt_text },
            caption => mark_safe(self.render_nodes(caption)),
            ..content
        };
        self.render_template("plot.html", context)
    }
}
