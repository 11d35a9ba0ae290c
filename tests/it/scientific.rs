//! NumPy, Numba and matplotlib. These run with `--ignored`, with the interpreter in SCIENTIFIC_PYTHON.

use crate::support::{TestBook, assert_contains, extract_text};

fn build_chapter(chapter: &str) -> TestBook {
    let book = TestBook::from_chapter(chapter)
        .with_env("BENCHBOOK_PYTHON", std::env::var("SCIENTIFIC_PYTHON").expect("SCIENTIFIC_PYTHON is set"));
    book.run_successfully("build");
    book
}

#[test]
#[ignore = "needs NumPy"]
fn numpy_arrays_support_agree_memory_and_mutation_detection() {
    let book = build_chapter(
        "```python bench b\n#| agree: 1e-12\n#| memory\nimport numpy as np\nx = np.random.default_rng(0).random(100_000)\n\
         #| case: list\nsorted(x[:5000].tolist())\n#| case: copy\nnp.sort(x)[:0]; np.sort(x[:5000])\n```\n\
         ```python bench c\nimport numpy as np\nx = np.random.default_rng(0).random(50_000)\n#| timed\nx.sort(kind='stable')\n```\n@{{ memory(b.copy) | digits(1) }}",
    );
    assert_contains(&extract_text(&book.read_article("a")), "@800 kB");
    assert_contains(&book.read_file("site/a.html"), "numpy 2.");
    assert_eq!(book.export_caveats("c"), ["fresh"]);
}

#[test]
#[ignore = "needs NumPy"]
fn write_only_array_does_not_need_fresh_input() {
    let book = build_chapter(
        "```python bench b\nimport numpy as np\nx, y = np.random.rand(10**5), np.zeros(10**5)\n\
         #| case: out\nnp.multiply(x, 2, out=y)\n#| case: slice\ny[1:] = x[1:] - x[:-1]\n```\n",
    );
    assert!(book.export_caveats("out").is_empty() && book.export_caveats("slice").is_empty());
}

#[test]
#[ignore = "needs Numba"]
fn numba_compilation_is_untimed_and_its_cache_follows_once() {
    let book = build_chapter(
        "```python setup\nimport numba, os\ncores = numba.config.NUMBA_NUM_THREADS\n@numba.njit(cache=True)\ndef f(x): return x + 1\n```\n\
         ```python bench b\n#| case: steady\nf(1)\n#| case: cold\n#| once: true\nf(1); assert not f.stats.cache_hits\n\
         #| case: primed\n#| once: primed\nf(1); assert f.stats.cache_hits or os.environ['PYTHONHASHSEED'] == '1'\n```\n",
    );
    assert!(book.export_caveats("steady").is_empty());
    assert_contains(&book.read_file(&book.find_record_path("b")), "first:\n  steady:");
}

#[test]
#[ignore = "needs Numba"]
fn fresh_input_does_not_recompile_numba_functions() {
    let book = build_chapter(
        "```python bench b\n#| fresh: true\nimport numba, sys\n@numba.njit\ndef f(x): return x + 1\n#| timed\n\
         assert f.signatures or not hasattr(sys, 'has_called')\nf(1); sys.has_called = True\n```\n",
    );
    assert_eq!(book.export_caveats("b"), ["fresh"]);
}

#[test]
#[ignore = "needs matplotlib"]
fn open_figures_become_images() {
    let book = build_chapter(
        "```python run r\nimport matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()\n```\n",
    );
    assert_contains(&book.read_article("a"), "<img class=\"drawn\" src=\"_book/figures/");
    assert_eq!(book.read_directory("site/_book/figures").len(), 1);
    book.run_successfully("build --refresh").assert_prints("confirmed");
}
