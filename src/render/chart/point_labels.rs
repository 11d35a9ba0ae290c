//! Labels next to the individual points of a line, step or scatter chart.

use super::canvas::Align;
use super::frame::{PlotArea, PlotPoint};
use super::geometry::{Edges, LINE_HEIGHT, Position};
use super::text::{estimate_width, shorten_middle};
use crate::evaluate::{Chart, MAX_POINT_LABELS};

/// How many of the nearest free candidates are searched for one whose leader line crosses nothing.
const MAX_COMPARED_CANDIDATES: usize = 24;
const MAX_LABEL_WIDTH: i32 = 180;
/// Half of the size of the square that a marker occupies.
const MARKER_EXTENT: i32 = 4;
/// The horizontal distances from a marker to the nearer end of its label.
const HORIZONTAL_GAPS: [i32; 4] = [8, 24, 44, 70];
/// A label is at most this many half lines above or below its marker.
const MAX_VERTICAL_STEPS: i32 = 14;
/// A leader line connects a marker to a label that is further away than this.
const MAX_UNCONNECTED_DISTANCE: i32 = 12;

/// A possible position of a label.
struct Candidate {
    bounds: Edges,
    /// The middle of the label's end that is nearer to the marker.
    anchor: Position,
    align: Align,
}

/// Draws each label at the nearest position where it overlaps no marker and no other label.
pub(crate) fn draw_point_labels(frame: &PlotArea, chart: &Chart) {
    let labelled_points = chart.iter_points().filter_map(|point| {
        Some((frame.to_position(PlotPoint::new(point.x, point.y.value)), point.label.as_ref()?))
    });
    let labelled_points: Vec<(Position, &String)> = labelled_points.take(MAX_POINT_LABELS).collect();
    let mut obstacles: Vec<Edges> =
        labelled_points.iter().map(|&(marker, _)| get_marker_bounds(marker)).collect();
    let area = frame.edges;
    for (marker, label) in labelled_points {
        let label = shorten_middle(label, MAX_LABEL_WIDTH.min((area.right - area.left) * 2 / 3));
        let candidates = list_candidates(marker, estimate_width(&label));
        let Some(best) = select_candidate(&candidates, marker, area, &obstacles) else { continue };
        frame.canvas.add_group("name", "", || {
            if get_distance(marker, best.anchor) > MAX_UNCONNECTED_DISTANCE {
                frame.canvas.add_segment(marker, best.anchor);
            }
            frame.canvas.add_text(&label, best.anchor, best.align);
        });
        obstacles.push(best.bounds);
        obstacles.extend(get_leader_points(marker, best.anchor).map(get_point_bounds));
    }
}

/// One of `candidates` inside `area` that overlaps none of `obstacles`, or else the nearest inside `area`.
fn select_candidate<'a>(
    candidates: &'a [Candidate],
    marker: Position,
    area: Edges,
    obstacles: &[Edges],
) -> Option<&'a Candidate> {
    let is_occupied = |bounds: &Edges| obstacles.iter().any(|other| other.overlaps(*bounds));
    let count_crossings = |candidate: &&Candidate| {
        get_leader_points(marker, candidate.anchor).map(get_point_bounds).filter(is_occupied).count()
    };
    let mut inner_candidates = candidates.iter().filter(|candidate| area.contains(candidate.bounds));
    let free_candidates = inner_candidates.clone().filter(|candidate| !is_occupied(&candidate.bounds));
    let best = free_candidates.take(MAX_COMPARED_CANDIDATES).min_by_key(count_crossings);
    best.or_else(|| inner_candidates.next()).or(candidates.first())
}

/// The positions to the left and right of `marker` for a label of `label_width`, nearest first.
fn list_candidates(marker: Position, label_width: i32) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for gap in HORIZONTAL_GAPS {
        for step in -MAX_VERTICAL_STEPS..=MAX_VERTICAL_STEPS {
            let y = marker.y + step * LINE_HEIGHT / 2;
            let create_bounds = |left| Edges {
                left,
                right: left + label_width,
                top: y - LINE_HEIGHT / 2,
                bottom: y + LINE_HEIGHT / 2,
            };
            let anchor = Position::new(marker.x + gap, y);
            candidates.push(Candidate { bounds: create_bounds(anchor.x), anchor, align: Align::Start });
            let anchor = Position::new(marker.x - gap, y);
            candidates.push(Candidate {
                bounds: create_bounds(anchor.x - label_width),
                anchor,
                align: Align::End,
            });
        }
    }
    candidates.sort_by_key(|candidate| get_distance(marker, candidate.anchor));
    candidates
}

/// Closely spaced points of the line from `marker` to `anchor`, other than those within the marker.
fn get_leader_points(marker: Position, anchor: Position) -> impl Iterator<Item = Position> {
    let length = get_distance(marker, anchor);
    let interpolate = move |start: i32, end: i32, offset: i32| start + (end - start) * offset / length;
    (2 * MARKER_EXTENT..length).step_by(MARKER_EXTENT as usize).map(move |offset| {
        Position::new(interpolate(marker.x, anchor.x, offset), interpolate(marker.y, anchor.y, offset))
    })
}

fn get_marker_bounds(Position { x, y }: Position) -> Edges {
    Edges {
        left: x - MARKER_EXTENT,
        right: x + MARKER_EXTENT,
        top: y - MARKER_EXTENT,
        bottom: y + MARKER_EXTENT,
    }
}

fn get_point_bounds(Position { x, y }: Position) -> Edges {
    Edges { left: x - 1, right: x + 1, top: y - 1, bottom: y + 1 }
}

fn get_distance(first: Position, second: Position) -> i32 {
    ((first.x - second.x).pow(2) + (first.y - second.y).pow(2)).isqrt()
}
