//! Renders a `table` directive.

use super::renderer::HtmlRenderer;
use super::theme::mark_safe;
use crate::book::TableSpec;
use crate::evaluate::Table;
use crate::render::escape::escape_markup;
use minijinja::context;

impl<'a> HtmlRenderer<'a> {
    pub(crate) fn render_table(&mut self, spec: &'a TableSpec) -> String {
        let Some(label) = self.get_caption_label(&spec.name) else { return String::new() };
        // A table whose formulas have errors has no data.
        let table = self.evaluated.tables.get(&spec.name);
        let context = context! {
            id => spec.name.as_str(),
            name => label,
            caption => mark_safe(self.render_nodes(&spec.caption)),
            notices => table.map_or_default(|table| table.notices.clone()),
            table => table.and_then(|table| self.render_table_element(table, usize::MAX)),
        };
        self.render_template("table.html", context)
    }

    /// The `<table>` element with the first `max_rows` rows, or `None` if `table` has no rows.
    pub(crate) fn render_table_element(&self, table: &Table, max_rows: usize) -> Option<minijinja::Value> {
        table.rows.first()?;
        let classes: Vec<&str> = table
            .list_numeric_columns()
            .iter()
            .map(|&is_numeric| if is_numeric { " class=\"right\"" } else { "" })
            .collect();
        let (key_classes, value_classes) = classes.split_at(table.key_headings.len());
        let mut html = String::from("<table class=\"results\">\n<thead><tr>");
        for (heading, class) in table.key_headings.iter().chain(&table.value_headings).zip(&classes) {
            html += &format!("<th scope=\"col\"{class}>{}</th>", escape_markup(heading));
        }
        html += "</tr></thead>\n<tbody>\n";
        for row in table.rows.iter().take(max_rows) {
            html += "<tr>";
            for (key, class) in row.keys.iter().zip(key_classes) {
                html += &format!("<th scope=\"row\"{class}>{}</th>", escape_markup(&key.to_string()));
            }
            for (cell, class) in row.cells.iter().zip(value_classes) {
                html += &format!("<td{class}>{}</td>", self.render_value(&cell.formatted));
            }
            html += "</tr>\n";
        }
        Some(mark_safe(html + "</tbody>\n</table>"))
    }
}
