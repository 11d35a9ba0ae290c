//! Upper bounds on the size of input. The manual lists the same figures.

/// Size of a chapter, book.yaml, a template or a record.
pub(crate) const MAX_TEXT_FILE_BYTES: u64 = 16 << 20;
/// Size of a file that is copied to the site.
pub(crate) const MAX_ASSET_BYTES: u64 = 1 << 30;
/// Size of the YAML of one directive, of front matter or of book.yaml.
pub(crate) const MAX_YAML_BYTES: usize = 1 << 20;
/// Nesting depth of quotes and lists in Markdown, brackets in YAML and expressions, and braces in maths.
pub(crate) const MAX_NESTING_DEPTH: usize = 64;
/// Number of inline expressions and formulas in one chapter.
pub(crate) const MAX_PLACEHOLDERS: usize = 50_000;
/// Length of the source text of one expression.
pub(crate) const MAX_EXPRESSION_BYTES: usize = 4000;
/// Recursion depth of one evaluation, counted in operators and named values.
pub(crate) const MAX_EVALUATION_DEPTH: usize = 4000;
/// Number of items in one list or series that an expression builds.
pub(crate) const MAX_VALUE_ITEMS: usize = 100_000;
/// Length of the LaTeX source of one formula.
pub(crate) const MAX_MATH_BYTES: usize = 20_000;
/// Number of timings in one block: cases times sweep points.
pub(crate) const MAX_TIMINGS_PER_BLOCK: usize = 2000;
/// Size of the stored output of a `run` block. The middle of longer output is dropped.
pub(crate) const MAX_OUTPUT_BYTES: usize = 64 << 10;
/// Size of the image or the animation that a `plot` draws.
pub(crate) const MAX_FIGURE_BYTES: u64 = 16 << 20;
/// Size of one reply from a worker: recorded values, figures or an X-ray.
pub(crate) const MAX_REPLY_BYTES: u64 = 8 << 20;
/// Count of the numbers in one result that `agree` compares.
pub(crate) const MAX_RESULT_NUMBERS: u64 = 100_000_000;

/// The maximum nesting depth of `()`, `[]` and `{}` in `text`, whether or not they are balanced.
pub(crate) fn get_bracket_depth(text: &str) -> usize {
    let mut depth = 0usize;
    let mut max_depth = 0;
    for byte in text.bytes() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        max_depth = max_depth.max(depth);
    }
    max_depth
}
