//! One machine's numbers as data, in seconds and bytes, for the `export` command and each page's CSV file.

mod csv;
mod data;
mod page;
mod row;

pub(crate) use data::ExportedData;
pub(crate) use page::DisplayedNumber;
