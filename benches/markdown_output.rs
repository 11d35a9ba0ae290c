//! Times `build --format markdown` and `embed` against the HTML build of the same book, at two sizes.
//!
//! `CHAPTERS` is the number of chapters, and `KILOBYTES` the size of the file for `embed`. Both are also
//! multiplied by ten. `REPETITIONS` is the number of runs, of which the median is reported.

mod common;

use common::{Book, format_time, get_median, get_setting};

const SIZE_FACTOR: usize = 10;
const SECTION_COUNT: usize = 5;
const BLOCKS: &str = "```python bench total
#| sweep: {n: [10, 100, 1000]}
values = list(range(n))
sum(values)
```
";
const PARAGRAPH: &str = "A loop does the *same* work in every pass, so its time should grow in step with the \
    number of `elements`. A vectorised call has a fixed price for getting started, and then a much smaller \
    price for each element, which is why [neither](https://example.org/) wins at every size.\n\n";

/// A chapter with prose, values, maths, listings, a table and a chart, which cites the measured chapter.
fn generate_chapter(number: usize) -> String {
    let mut text = format!("---\nuses: data.md\n---\n# Chapter {number}\n\n");
    for section in 0..SECTION_COUNT {
        text += &format!("## Section {section}\n\n{}", PARAGRAPH.repeat(8));
        text += &format!(
            "It takes {{{{ total(n=100) * {number} }}}}, or $t_{section} = n^2$; see [](#growth).\n\n"
        );
        text += &format!("- One\n- Two\n\n| a | b |\n|---|--:|\n| x | {{{{ {section} }}}} |\n\n");
        text += &format!("```python\ndef scale(values):\n    return [{number} * v for v in values]\n```\n\n");
    }
    text + "```yaml chart growth\nof: total\ncaption: The cost of a sum.\n```\n"
}

/// A document with a value in each kilobyte, and a chart in every twentieth.
fn generate_document(kilobytes: usize, chapter_count: usize) -> String {
    let mut text = String::new();
    for index in (0..).take(kilobytes) {
        let chapter = format!("{}.md", index % chapter_count);
        text += &format!(
            "It takes <!-- benchbook: {chapter} {{{{ total(n=10) * {index} }}}} --><!-- /benchbook -->.\n\n"
        );
        if index % 20 == 0 {
            text += &format!("<!-- benchbook: {chapter}#growth -->\n<!-- /benchbook -->\n\n");
        }
        while text.len() < (index + 1) * 1000 {
            text += PARAGRAPH;
        }
    }
    text
}

/// The median wall time of benchbook with `arguments`, starting from `document` and no output.
fn measure_command(book: &Book, arguments: &str, document: &str) -> f64 {
    get_median((0..get_setting("REPETITIONS", 5)).map(|_| {
        for directory in ["site", "benchbook-assets"] {
            std::fs::remove_dir_all(book.directory.path().join(directory)).ok();
        }
        book.write_file("README.md", document);
        book.run_benchbook(arguments).wall_time
    }))
}

fn main() {
    let commands = ["build --frozen", "build --frozen --format markdown", "embed README.md"];
    let book = Book::empty();
    book.write_file("chapters/data.md", BLOCKS);
    book.run_benchbook("build --patience 0");

    println!("| chapters | file | HTML | Markdown | embed |\n|--:|--:|--:|--:|--:|");
    let [small, large] = [1, SIZE_FACTOR].map(|factor| {
        let chapter_count = factor * get_setting("CHAPTERS", 200);
        for number in 0..chapter_count {
            book.write_file(&format!("chapters/{number}.md"), &generate_chapter(number));
        }
        let kilobytes = factor * get_setting("KILOBYTES", 1000);
        let document = generate_document(kilobytes, chapter_count);
        let times = commands.map(|arguments| measure_command(&book, arguments, &document));
        book.run_benchbook("embed --check README.md");
        println!("| {chapter_count} | {kilobytes} kB | {} |", times.map(format_time).join(" | "));
        times
    });
    let ratios = [0, 1, 2].map(|index| format!("{:.1}", large[index] / small[index]));
    println!("| ratio | | {} |", ratios.join(" | "));
}
