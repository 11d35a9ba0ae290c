//! Python workloads from 30 ns to 170 ms a call. Half are held out: no setting is chosen on them.

/// One block. Each case is one timing.
pub struct Suite {
    pub name: &'static str,
    pub is_held_out: bool,
    pub setup: &'static str,
    pub cases: &'static [&'static str],
}

pub const SUITES: [Suite; 6] = [
    Suite {
        name: "text",
        is_held_out: false,
        setup: "import json, re
rows = {f'key{i}': [i, i / 7] for i in range(2000)}
text = json.dumps(rows)
words = re.compile(r'[a-z]+\\d+')",
        cases: &["rows.get('key7')", "text[:40].split(',')", "words.findall(text)", "json.loads(text)"],
    },
    Suite {
        name: "sums",
        is_held_out: false,
        setup: "import numpy as np
def sum_squares(values):
    total = 0.0
    for value in values:
        total += value * value
    return total
small, large = np.linspace(0, 1, 10), np.linspace(0, 1, 100_000)
floats = large.tolist()",
        cases: &[
            "np.sum(small * small)",
            "np.sum(large * large)",
            "sum_squares(floats)",
            "sum_squares(large)",
        ],
    },
    Suite {
        name: "collatz",
        is_held_out: false,
        setup: "def count_steps(limit):
    steps = 0
    for k in range(1, limit):
        while k > 1:
            k = 3 * k + 1 if k & 1 else k >> 1
            steps += 1
    return steps",
        cases: &["count_steps(25_000)"],
    },
    Suite {
        name: "strings",
        is_held_out: true,
        setup: "import base64, difflib, textwrap
words = [format(i * 2654435761 % 99991, 'x') for i in range(3000)]
line = ' '.join(words)
data = line.encode()",
        cases: &[
            "len(line) > 7",
            "'{:>8} {:.3f}'.format(words[5], 2.5)",
            "base64.b64encode(data)",
            "textwrap.wrap(line, 60)",
        ],
    },
    Suite {
        name: "numbers",
        is_held_out: true,
        setup: "import decimal, statistics
import numpy as np
xs = [(i * 7919 % 4001) / 4001 for i in range(4000)]
x = np.array(xs)
price = decimal.Decimal('19.99')",
        cases: &["price * 3 + 1", "np.cumsum(x)", "np.fft.rfft(x)", "statistics.variance(xs)"],
    },
    Suite {
        name: "recursion",
        is_held_out: true,
        setup: "def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)",
        cases: &["fibonacci(26)", "fibonacci(30)"],
    },
];

impl Suite {
    pub fn write_chapter(&self) -> String {
        let cases = self.cases.iter().enumerate().map(|(index, case)| format!("#| case: c{index}\n{case}\n"));
        format!(
            "```python setup\n{}\n```\n```python bench {}\n{}```\n",
            self.setup,
            self.name,
            cases.collect::<String>()
        )
    }
}
