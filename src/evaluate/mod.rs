//! Evaluates a book's formulas against one machine's records, to produce values, claims and chart data.

mod book_evaluator;
mod chart;
mod chart_data;
mod colors;
mod data;
mod declaration;
mod estimates;
mod evaluated_book;
mod evaluated_chapter;
mod flags;
mod formatted_value;
mod machines;
mod measured_block;
mod metrics;
mod placeholder;
mod plot;
mod prediction_chart;
mod record_reader;
mod scope;
mod table;

pub(crate) use chart::{Axis, Chart, DataPoint, Line, MAX_POINT_LABELS, Mark};
pub(crate) use estimates::EvaluatedEstimate;
pub(crate) use evaluated_book::EvaluatedBook;
pub(crate) use evaluated_chapter::EvaluatedChapter;
pub(crate) use flags::{collect_caveats, format_caveat_flag, format_flag, format_with_flag};
pub(crate) use formatted_value::FormattedValue;
pub(crate) use measured_block::EvaluatedTiming;
pub(crate) use plot::PlotInput;
pub(crate) use record_reader::RecordReader;
pub(crate) use table::{Table, TableRow};
