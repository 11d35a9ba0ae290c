//! The evaluated content of a chart, in data units and independent of the output format.

use super::colors::CaseId;
use crate::book::ChartKind;
use crate::quantity::{Quantity, Unit};
use std::ops::RangeInclusive;

/// The points of a line or scatter chart beyond this many get no label, because there is no room for them.
pub(crate) const MAX_POINT_LABELS: usize = 80;

/// Everything that is needed to draw a chart.
pub(crate) struct Chart {
    pub kind: ChartKind,
    /// The parameter axis.
    pub x: Axis,
    /// The value axis. A bar chart draws it horizontally, and a heatmap draws it as colour.
    pub y: Axis,
    /// The title of a heatmap's rows, each of which is one of `lines`.
    pub rows_label: String,
    pub lines: Vec<Line>,
    pub marks: Vec<Mark>,
    /// The factor by which a shaded band extends to each side of the diagonal, on logarithmic axes.
    pub diagonal_band: Option<f64>,
    /// Sentences about omitted data and caveats, which are displayed with the chart.
    pub notices: Vec<String>,
}

/// The title, unit and scale of an axis.
#[derive(Clone, Default)]
pub(crate) struct Axis {
    pub label: String,
    pub unit: Unit,
    pub is_logarithmic: bool,
    /// `None` if the range follows from the data.
    pub range: Option<RangeInclusive<f64>>,
}

/// One labelled series of points.
#[derive(Default)]
pub(crate) struct Line {
    pub label: String,
    /// Whether the points are samples of a formula, as opposed to data.
    pub is_curve: bool,
    pub points: Vec<DataPoint>,
    /// The index of its colour in the theme.
    pub color_index: usize,
    /// The case that it shows, if it is the only line of a single case.
    pub(super) case: Option<CaseId>,
}

/// One point of a line.
pub(crate) struct DataPoint {
    pub x: f64,
    /// The x coordinate as it is displayed, or the category name if the parameter is not numeric.
    pub x_label: String,
    pub y: Quantity,
    /// The text at the point. For a bar or a cell it replaces the value.
    pub label: Option<String>,
}

/// A labelled reference line.
pub(crate) struct Mark {
    pub label: String,
    pub position: Quantity,
    /// Whether the position is on the x axis, as opposed to the y axis.
    pub is_on_x: bool,
}

impl Chart {
    /// A chart without content.
    pub(super) fn new(kind: ChartKind) -> Chart {
        Chart {
            kind,
            x: Axis::default(),
            y: Axis::default(),
            rows_label: String::new(),
            lines: Vec::new(),
            marks: Vec::new(),
            diagonal_band: None,
            notices: Vec::new(),
        }
    }

    /// The points of all lines, including curves.
    pub(crate) fn iter_points(&self) -> impl Iterator<Item = &DataPoint> {
        self.lines.iter().flat_map(|line| &line.points)
    }

    /// The lines that are not curves.
    pub(crate) fn iter_data_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| !line.is_curve)
    }

    /// Whether x is a continuous axis, as opposed to a list of categories.
    pub(super) fn has_continuous_x(&self) -> bool {
        match self.kind {
            ChartKind::Line | ChartKind::Scatter | ChartKind::Step => true,
            ChartKind::Bar | ChartKind::Heatmap => false,
        }
    }
}
