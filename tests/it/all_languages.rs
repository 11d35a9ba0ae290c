//! One computation in every language, in one chart.

use crate::support::{TestBook, assert_contains, assert_not_contains, extract_text, find_between};

/// A block that sums a thousand floats. Its name is the label of its bar.
struct SumBlock {
    name: &'static str,
    language: &'static str,
    preparation: &'static str,
    body: &'static str,
}

const SUM_BLOCKS: [SumBlock; 6] = [
    SumBlock {
        name: "in_python",
        language: "python",
        preparation: "xs = [i / 2 for i in range(1000)]",
        body: "sum(xs)",
    },
    SumBlock {
        name: "in_numpy",
        language: "python",
        preparation: "import numpy\nxs = numpy.arange(1000) / 2",
        body: "xs.sum()",
    },
    SumBlock {
        name: "in_c",
        language: "c",
        preparation: "static double xs[1000];\nfor (int i = 0; i < 1000; i++) xs[i] = i / 2.0;\nkeep(xs);",
        body: "double total = 0;\nfor (int i = 0; i < 1000; i++) total += xs[i];\nkeep(total);",
    },
    SumBlock {
        name: "in_cpp",
        language: "cpp",
        preparation: "#include <numeric>\n#include <vector>\nstd::vector<double> xs;\n\
            for (int i = 0; i < 1000; i++) xs.push_back(i / 2.0);",
        body: "keep(std::accumulate(xs.begin(), xs.end(), 0.0));",
    },
    SumBlock {
        name: "in_rust",
        language: "rust",
        preparation: "let xs: Vec<f64> = (0..1000).map(|i| f64::from(i) / 2.0).collect();",
        body: "xs.iter().sum::<f64>()",
    },
    SumBlock {
        name: "in_js",
        language: "js",
        preparation: "const xs = Float64Array.from({ length: 1000 }, (_, i) => i / 2);",
        body: "xs.reduce((total, x) => total + x)",
    },
];

#[test]
#[ignore = "needs NumPy, a C++ compiler and Node.js"]
fn one_chart_of_every_language_renders_without_their_tools() {
    let blocks = SUM_BLOCKS.map(|SumBlock { name, language, preparation, body }| {
        let option_prefix = if language == "python" { "#|" } else { "//|" };
        format!("```{language} bench {name}\n{preparation}\n{option_prefix} timed\n{body}\n```\n")
    });
    let names = SUM_BLOCKS.map(|block| block.name);
    let mut book = TestBook::from_chapter(format!(
        "{}```yaml chart sums\nof: [{}]\n```\n",
        blocks.concat(),
        names.join(", ")
    ))
    .with_env("BENCHBOOK_PYTHON", std::env::var("SCIENTIFIC_PYTHON").expect("SCIENTIFIC_PYTHON is set"));
    book.run_successfully("build");
    let read_chart = |book: &TestBook| find_between(&book.read_article("a"), "<svg", "</svg>").to_owned();
    let measured_chart = read_chart(&book);
    for name in names {
        assert!(extract_text(&measured_chart).contains(name), "{name} has no bar:\n{measured_chart}");
        assert!(book.export_caveats(name).is_empty(), "{name} has a caveat");
    }
    assert_not_contains(&book.read_article("a"), "n/a");

    for directory in ["site", ".benchbook"] {
        std::fs::remove_dir_all(book.get_path(directory)).unwrap();
    }
    book.env = ["PATH", "CC", "CXX", "RUSTC"].map(|name| (name.into(), String::new())).into();
    book.run_successfully("build --frozen");
    assert_eq!(read_chart(&book), measured_chart);
    for tool in ["numpy 2.", "++ ", "rustc 1."] {
        assert_contains(&book.read_file("site/a.html"), tool);
    }
}
