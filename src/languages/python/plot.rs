//! The statements with which a `plot` block calls `worker/benchbook_plot.py`.

use std::path::Path;

/// The files that benchbook and the worker exchange in a plot's temporary directory.
pub(crate) const PLOT_DATA_FILE: &str = "data.json";
pub(crate) const PLOT_IMAGE_FILE: &str = "figure.svg";
pub(crate) const PLOT_ANIMATION_FILE: &str = "animation.gif";

/// The lines that go before and after the code of a plot whose temporary directory is `directory`.
pub(crate) fn generate_plot_statements(directory: &Path) -> (String, String) {
    // A JSON string is also a Python string literal.
    let quote_path = |name: &str| serde_json::Value::from(directory.join(name).to_string_lossy());
    let module = "__import__('benchbook_plot')";
    let prologue = format!("{module}.start_plot(globals(), {})\n", quote_path(PLOT_DATA_FILE));
    let epilogue =
        format!("{module}.save_plot({}, {})\n", quote_path(PLOT_IMAGE_FILE), quote_path(PLOT_ANIMATION_FILE));
    (prologue, epilogue)
}
