//! Generated chapters without measurements.

/// Generates about 2,000 words, five listings and five formulas. They are unique, so no tool can cache them.
pub fn generate_chapter(number: usize) -> String {
    let random = &mut fastrand::Rng::with_seed(number as u64);
    let mut text = format!("# Chapter {number}\n\n");
    for section in 0..5 {
        text += &format!("## Section {section}\n\n");
        for _ in 0..5 {
            // Few common words and many rare ones, as in real prose.
            let generate_word = |_| {
                let mut letters = fastrand::Rng::with_seed(20_000f64.powf(random.f64()) as u64);
                (0..letters.usize(2..10)).map(|_| letters.lowercase()).collect::<String>()
            };
            text += &format!(
                "{} with *stress* and `code`.\n\n",
                (0..76).map(generate_word).collect::<Vec<_>>().join(" ")
            );
        }
        let constant = random.u32(..);
        text += &format!(
            "$$ t_{{{section}}} = \\sum_{{i=1}}^{{{constant}}} \\frac{{x_i^2}}{{\\sqrt{{n}}}} $$\n\n"
        );
        text += &format!(
            "```python\ndef total_{constant}(values, scale={section}.5):\n    \"\"\"Adds up squares.\"\"\"\n    result = 0.0\n    for i, v in enumerate(values):\n        \
             if v > {constant} and i % 2 == 0:  # every other one\n            result += scale * v ** 2\n        else:\n            result -= abs(v)\n    return result\n```\n\n"
        );
    }
    text
}
