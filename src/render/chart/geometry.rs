//! Positions and extents in a chart, and the sizes of its text.

/// plotters uses integer coordinates, so it is given this many units per pixel to keep curves smooth.
pub(crate) const SUBPIXELS: i32 = 4;
pub(crate) const LINE_HEIGHT: i32 = 16;

/// A point, in pixels from the top left corner of the chart.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub x: i32,
    pub y: i32,
}

impl Position {
    pub(crate) fn new(x: i32, y: i32) -> Position {
        Position { x, y }
    }
}

/// The edges of a rectangle, such as the plotting area, which excludes tick labels and titles.
#[derive(Clone, Copy)]
pub(crate) struct Edges {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

impl Edges {
    pub(crate) fn overlaps(self, other: Edges) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub(crate) fn contains(self, other: Edges) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }
}

/// The direction of an axis or of a mark's line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Orientation {
    Horizontal,
    Vertical,
}

/// A label that is to be centred vertically on `center`, if there is room.
pub(crate) struct LabelExtent {
    pub center: i32,
    pub height: i32,
}

/// Moves `labels` apart so that they do not overlap, between `top` and `bottom`. Returns each top edge.
pub(crate) fn separate_vertically(labels: &[LabelExtent], top: i32, bottom: i32) -> Vec<i32> {
    let mut order: Vec<usize> = (0..labels.len()).collect();
    order.sort_by_key(|&index| labels[index].center);
    let mut top_edges = vec![0; labels.len()];

    // Push each label down below its predecessor.
    let mut min_top = top;
    for &index in &order {
        let label = &labels[index];
        top_edges[index] = (label.center - label.height / 2).max(min_top);
        min_top = top_edges[index] + label.height;
    }
    // Push back up the labels that now extend beyond `bottom`.
    let mut max_bottom = bottom;
    for &index in order.iter().rev() {
        top_edges[index] = top_edges[index].min(max_bottom - labels[index].height);
        max_bottom = top_edges[index];
    }
    top_edges
}
