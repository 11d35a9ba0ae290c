//! A plotters backend that writes SVG without colours, in groups that have CSS classes and tooltips.

use super::geometry::{LINE_HEIGHT, Position, SUBPIXELS};
use super::text::estimate_width;
use crate::render::escape::escape_markup;
use plotters::coord::Shift;
use plotters::prelude::{DrawingArea, IntoDrawingArea};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;

/// The distance from the vertical centre of a line of text to its baseline.
const BASELINE_OFFSET: i32 = 4;

/// Drawing on a `Canvas` cannot fail, so callers discard the results of plotters' methods.
type DrawResult<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

/// A buffer of SVG elements, which is shared with the drawing areas that are created from it.
#[derive(Clone, Default)]
pub(crate) struct Canvas {
    svg: Rc<RefCell<String>>,
    /// The size of the drawing area, in subpixels.
    width: u32,
    height: u32,
}

/// Which part of a text is at its x coordinate.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

impl Canvas {
    /// An area of `width` by `height` pixels at the top left corner, on which plotters can draw.
    pub(crate) fn create_drawing_area(&self, width: i32, height: i32) -> DrawingArea<Canvas, Shift> {
        let backend = Canvas {
            svg: self.svg.clone(),
            width: (width * SUBPIXELS) as u32,
            height: (height * SUBPIXELS) as u32,
        };
        backend.into_drawing_area()
    }

    pub(crate) fn into_svg(self) -> String {
        self.svg.take()
    }

    /// Wraps what `draw_content` draws in a `<g>` element. `class` and `tooltip` are omitted if empty.
    pub(crate) fn add_group(&self, class: &str, tooltip: &str, draw_content: impl FnOnce()) {
        if class.is_empty() {
            self.add_markup("<g>");
        } else {
            self.add_markup(&format!("<g class=\"{class}\">"));
        }
        if !tooltip.is_empty() {
            self.add_markup(&format!("<title>{}</title>", escape_markup(tooltip)));
        }
        draw_content();
        self.add_markup("</g>");
    }

    /// Adds one line of text that is centred vertically on `position`.
    pub(crate) fn add_text(&self, text: &str, position: Position, align: Align) {
        let anchor = match align {
            Align::Start => "",
            Align::Middle => " text-anchor=\"middle\"",
            Align::End => " text-anchor=\"end\"",
        };
        let baseline = position.y + BASELINE_OFFSET;
        self.add_markup(&format!(
            "<text x=\"{}\" y=\"{baseline}\"{anchor}>{}</text>",
            position.x,
            escape_markup(text)
        ));
    }

    /// Adds `lines` of text, with the top edge of the first at `position`.
    pub(crate) fn add_text_lines(&self, lines: &[String], position: Position, align: Align) {
        for (row, line) in (0..).zip(lines) {
            let center = position.y + row * LINE_HEIGHT + LINE_HEIGHT / 2;
            self.add_text(line, Position::new(position.x, center), align);
        }
    }

    pub(crate) fn add_segment(&self, start: Position, end: Position) {
        self.add_markup(&format!("<path d=\"M{} {} {} {}\"/>", start.x, start.y, end.x, end.y));
    }

    fn add_markup(&self, markup: &str) {
        self.svg.borrow_mut().push_str(markup);
    }
}

fn to_pixels(subpixels: i32) -> f64 {
    f64::from(subpixels) / f64::from(SUBPIXELS)
}

impl DrawingBackend for Canvas {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    fn ensure_prepared(&mut self) -> DrawResult {
        Ok(())
    }

    fn present(&mut self) -> DrawResult {
        Ok(())
    }

    fn draw_pixel(&mut self, _: BackendCoord, _: BackendColor) -> DrawResult {
        Ok(())
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        start: BackendCoord,
        end: BackendCoord,
        style: &S,
    ) -> DrawResult {
        self.draw_path([start, end], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        points: I,
        style: &S,
    ) -> DrawResult {
        if style.color().alpha == 0.0 {
            return Ok(());
        }
        let vertices: Vec<String> =
            points.into_iter().map(|(x, y)| format!("{} {}", to_pixels(x), to_pixels(y))).collect();
        self.add_markup(&format!("<path d=\"M{}\"/>", vertices.join(" ")));
        Ok(())
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        (left, top): BackendCoord,
        (right, bottom): BackendCoord,
        style: &S,
        _: bool,
    ) -> DrawResult {
        let x = to_pixels(left.min(right));
        let y = to_pixels(top.min(bottom));
        // A minimum of one pixel keeps the shortest bar visible.
        let width = to_pixels((right - left).abs().max(SUBPIXELS));
        let height = to_pixels((bottom - top).abs());
        let alpha = style.color().alpha;
        let opacity = if alpha < 1.0 { format!(" fill-opacity=\"{alpha:.2}\"") } else { String::new() };
        self.add_markup(&format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{opacity}/>"
        ));
        Ok(())
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        _: &S,
        _: bool,
    ) -> DrawResult {
        let radius = to_pixels(radius as i32);
        self.add_markup(&format!("<circle cx=\"{}\" cy=\"{}\" r=\"{radius}\"/>", to_pixels(x), to_pixels(y)));
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, (x, y): BackendCoord) -> DrawResult {
        let align = match style.anchor().h_pos {
            HPos::Left => Align::Start,
            HPos::Center => Align::Middle,
            HPos::Right => Align::End,
        };
        let center_offset = if matches!(style.anchor().v_pos, VPos::Top) { LINE_HEIGHT / 2 - 2 } else { 0 };
        self.add_text(text, Position::new(x / SUBPIXELS, y / SUBPIXELS + center_offset), align);
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(&self, text: &str, _: &S) -> DrawResult<(u32, u32)> {
        Ok(((estimate_width(text) * SUBPIXELS) as u32, (LINE_HEIGHT * SUBPIXELS) as u32))
    }
}
