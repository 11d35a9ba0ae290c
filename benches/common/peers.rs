//! Runs benchbook beside another benchmarking tool.

use super::{Book, format_percent, format_time, get_median, get_setting};

/// One run of another tool on all the cases. Times are in seconds.
pub struct PeerRun {
    pub wall_time: f64,
    /// The median time of each case, in the order of the chapter.
    pub case_times: Vec<f64>,
}

/// Runs benchbook and the peer alternately, and returns a Markdown table of their medians.
pub fn compare_with_peer(peer_name: &str, book: &Book, run_peer: fn(&Book) -> PeerRun) -> String {
    let mut benchbook_runs = Vec::new();
    let mut peer_runs = Vec::new();
    for _ in 0..get_setting("RERUNS", 3) {
        // Without its cache, benchbook's wall time includes compilation, although criterion's does not.
        std::fs::remove_dir_all(book.directory.path().join(".benchbook")).ok();
        benchbook_runs.push(book.rerun());
        peer_runs.push(run_peer(book));
    }
    let benchbook_wall_time = get_median(benchbook_runs.iter().map(|run| run.wall_time));
    let peer_wall_time = get_median(peer_runs.iter().map(|run| run.wall_time));
    let mut table = format!("| | benchbook | {peer_name} | difference |\n|---|--:|--:|--:|\n");
    table += &format!(
        "| wall time | {benchbook_wall_time:.1} s | {peer_wall_time:.1} s | {:.1}× |\n",
        peer_wall_time / benchbook_wall_time
    );
    for (index, timing) in benchbook_runs[0].timings.iter().enumerate() {
        let benchbook_time = get_median(benchbook_runs.iter().map(|run| run.timings[index].value));
        let peer_time = get_median(peer_runs.iter().map(|run| run.case_times[index]));
        table += &format!(
            "| {} | {} | {} | {} |\n",
            timing.case,
            format_time(benchbook_time),
            format_time(peer_time),
            format_percent(benchbook_time / peer_time - 1.0)
        );
    }
    table
}
