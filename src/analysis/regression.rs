//! Lines through the points of a sweep.

/// A straight line.
pub struct Line {
    /// The value at x = 0.
    pub intercept: f64,
    /// The increase per unit of x.
    pub slope: f64,
}

/// The line with the least squared relative error through the `(x, y)` points.
pub fn fit_line(points: &[(f64, f64)]) -> Line {
    let sum_weighted =
        |term: &dyn Fn(f64, f64) -> f64| points.iter().map(|&(x, y)| term(x, y) / (y * y)).sum::<f64>();
    let total_weight = sum_weighted(&|_, _| 1.0);
    let mean_x = sum_weighted(&|x, _| x) / total_weight;
    let mean_y = sum_weighted(&|_, y| y) / total_weight;
    let slope =
        sum_weighted(&|x, y| (x - mean_x) * (y - mean_y)) / sum_weighted(&|x, _| (x - mean_x).powi(2));
    Line { intercept: mean_y - slope * mean_x, slope }
}

/// The first x at which y changes sign, for points in ascending x. Interpolation is linear, which is
/// exact for costs that are linear in x.
pub fn find_zero_crossing(points: &[(f64, f64)]) -> Option<f64> {
    let mut segments = points.array_windows();
    let &[(x0, y0), (x1, y1)] = segments.find(|[(_, y0), (_, y1)]| y0 * y1 <= 0.0 && y0 != y1)?;
    Some(x0 + (x1 - x0) * y0 / (y0 - y1))
}
