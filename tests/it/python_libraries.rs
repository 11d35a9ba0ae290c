//! pandas, Polars, JAX, Numba, matplotlib and tqdm. These run as the tests in `scientific` do.

use crate::python_semantics::create_comparison;
use crate::support::{TestBook, find_between};

fn use_scientific_python(book: TestBook) -> TestBook {
    book.with_env("BENCHBOOK_PYTHON", std::env::var("SCIENTIFIC_PYTHON").expect("SCIENTIFIC_PYTHON is set"))
}

fn build_chapter(chapter: &str) -> TestBook {
    let book = use_scientific_python(TestBook::from_chapter(chapter));
    book.run_successfully("build");
    book
}

#[test]
#[ignore = "needs NumPy, pandas and Polars"]
fn agree_compares_whole_arrays_and_data_frames() {
    let prepare = "import datetime, numpy as np, pandas as pd, polars as pl
def create(changed_row=-1):
    days = [datetime.datetime(2020, 1, 2)] * 100
    return {'a': [i + (i == changed_row) for i in range(100)], 'b': ['text'] * 100, 'c': days}";
    let compare = |left, right| use_scientific_python(create_comparison(prepare, "true", left, right));
    for (left, right, message) in [
        ("pd.DataFrame(create())", "pd.DataFrame(create(50))", "number 51 of 100 differs: 50 and 51"),
        ("pl.DataFrame(create())", "pl.DataFrame(create(50))", "number 51 of 100 differs: 50 and 51"),
        ("pd.Series([1], ['a'])", "pd.Series([1], ['b'])", "different row labels"),
        ("np.zeros(10**6)", "np.arange(10**6) == 500_000", "number 500001 of 1000000 differs"),
        ("pl.LazyFrame(create())", "1", "cannot compare a lazy LazyFrame"),
    ] {
        compare(left, right).run_failing("build").assert_prints(message);
    }
    compare(
        "pd.DataFrame(create()), pd.Series([1], ['a']), np.eye(1)",
        "pl.DataFrame(create()), pl.Series([1]), [[1]]",
    )
    .run_successfully("build");
}

#[test]
#[ignore = "needs Polars and JAX"]
fn uncollected_query_and_pending_array_are_lazy() {
    let book = build_chapter(
        "```python bench frames\n#| once\nimport polars as pl\nquery = pl.LazyFrame({'a': range(1000)})\n\
         #| case: plan\nquery.sort('a')\n#| case: collected\nquery.sort('a').collect()\n```\n\
         ```python bench arrays\n#| once\nimport jax.numpy as jnp\nx = jnp.ones((1500, 1500))\n\
         #| case: pending\nx @ x\n#| case: awaited\n(x @ x).block_until_ready()\n```\n",
    );
    let caveats = ["plan", "collected", "pending", "awaited"].map(|case| book.export_caveats(case).join(" "));
    assert_eq!(caveats, ["lazy", "", "lazy", ""]);
}

#[test]
#[ignore = "needs Numba and JAX"]
fn call_that_always_compiles_has_a_caveat() {
    let book = build_chapter(
        "```python bench with_numba\nimport numba\ndef increment(x): return x + 1\n#| timed\nnumba.njit(increment)(1)\n```\n\
         ```python bench with_jax\nimport jax\n#| timed\nint(jax.jit(lambda x: x + 1)(1))\n```\n",
    );
    assert_eq!(["with_numba", "with_jax"].map(|case| book.export_caveats(case)), [["compiling"]; 2]);
}

#[test]
#[ignore = "needs matplotlib and tqdm"]
fn figures_and_progress_bars_appear_as_in_a_notebook() {
    let book = build_chapter(
        "```python run shown\nimport matplotlib.pyplot as plt\nfor i in range(3):\n    plt.plot([0, i])\n    plt.show()\n\
         plt.barh(['a long label ' * 5], [1])\n```\n\
         ```python run bare\nfrom matplotlib.figure import Figure\nFigure()\n```\n\
         ```python run bar\nfrom tqdm import trange\nfor _ in trange(3, mininterval=0):\n    \
         for _ in trange(2, mininterval=0, leave=False): pass\n```\n",
    );
    let figures = book.read_record("shown")["figures"].take();
    let get_width =
        |svg: &serde_json::Value| find_between(svg.as_str().unwrap(), "width=\"", "pt").parse().unwrap();
    let widths: Vec<f64> = figures.as_array().unwrap().iter().map(get_width).collect();
    // The default width is 460.8 pt.
    assert!(widths.len() == 4 && widths[3] > 600.0, "{widths:?}");
    assert_eq!([book.read_output("shown"), book.read_output("bare")], ["", ""]);
    assert_eq!(book.read_record("bare")["figures"].as_array().unwrap().len(), 1);
    let output = book.read_output("bar");
    assert!(output.starts_with("100%") && output.lines().count() == 1, "{output}");
}
