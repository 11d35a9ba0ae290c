//! After any edit of any input, an incremental build gives the output of a clean build.

#![cfg(target_os = "linux")]

use crate::support::{CommandOutcome, TestBook};
use std::process::Command;

const SEEDS: [u64; 3] = [1, 2, 3];

/// Where an input is, relative to the chapter.
const DIRECTORIES: [&str; 4] = ["inputs", "../shared", "../ignored", "../../outside"];

#[derive(Clone, Copy, Debug)]
enum InputKind {
    Data,
    Module,
    Header,
    Library,
    Script,
    Requirement,
    Variable,
}

#[derive(Clone, Copy, Debug)]
struct Input {
    kind: InputKind,
    directory: &'static str,
}

impl Input {
    /// A block that prints the input's value, and reaches it by a name that is not in its text.
    fn generate_block(self) -> String {
        let Input { kind, directory } = self;
        let (language, code) = match kind {
            InputKind::Data => ("sh", format!("n=1; cat {directory}/data-$n.txt")),
            InputKind::Module => (
                "python",
                format!("import sys\nsys.path.append('{directory}')\nprint(__import__('mod' + 'ule').VALUE)"),
            ),
            InputKind::Header => {
                ("c", format!("//| flags: -I{directory}\n#include \"outer.h\"\nprintf(\"%d\", VALUE);"))
            }
            InputKind::Library => (
                "c",
                format!(
                    "//| flags: -L{directory} -lvalue\nint get_value(void);\nprintf(\"%d\", get_value());"
                ),
            ),
            InputKind::Script => {
                ("python", format!("import os\nos.system('cd {directory} && sh outer' + '.sh')"))
            }
            InputKind::Requirement => ("python", "import required\nprint(required.VALUE)".into()),
            InputKind::Variable => ("python", "import os\nprint(os.environ['INPUT_' + 'VALUE'])".into()),
        };
        format!("```{language} run {}\n{code}\n```\n", format!("{kind:?}").to_lowercase())
    }

    /// Every value has three digits, so that no edit changes a file's size.
    fn write_value(self, book: &mut TestBook, value: u32) {
        let directory = format!("chapters/{}", self.directory);
        let write_file = |name: &str, text: String| _ = book.write_file(&format!("{directory}/{name}"), text);
        let run_shell = |script: &str| {
            let mut shell = Command::new("sh");
            CommandOutcome::capture(shell.args(["-ec", script]).current_dir(book.get_path(&directory)))
                .assert_exit_code(0);
        };
        match self.kind {
            InputKind::Data => write_file("data-1.txt", value.to_string()),
            InputKind::Module => write_file("module.py", format!("VALUE = {value}")),
            InputKind::Header => {
                write_file("outer.h", "#include \"inner.h\"".into());
                write_file("inner.h", format!("#define VALUE {value}"));
            }
            InputKind::Library => {
                write_file("value.c", format!("int get_value(void) {{ return {value}; }}"));
                run_shell("cc -c value.c; ar rcs libvalue.a value.o");
            }
            InputKind::Script => {
                write_file("outer.sh", ". ./inner.sh".into());
                write_file("inner.sh", format!("echo {value}"));
            }
            InputKind::Requirement => {
                let metadata = "wheel/required-1.dist-info";
                write_file("wheel/required.py", format!("VALUE = {value}"));
                write_file(
                    &format!("{metadata}/METADATA"),
                    "Metadata-Version: 2.1\nName: required\nVersion: 1\n".into(),
                );
                write_file(
                    &format!("{metadata}/WHEEL"),
                    "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n".into(),
                );
                write_file(&format!("{metadata}/RECORD"), String::new());
                run_shell(&format!(
                    "mkdir -p {value}; cd wheel; python3 -m zipfile -c ../{value}/required-1-py3-none-any.whl *"
                ));
                book.write_file("chapters/requirements.txt", "--no-index\n-r pins.txt\n");
                book.write_file(
                    "chapters/pins.txt",
                    format!("./{}/{value}/required-1-py3-none-any.whl\n", self.directory),
                );
            }
            InputKind::Variable => book.env.push(("INPUT_VALUE".into(), value.to_string())),
        }
    }
}

fn build_article(book: &TestBook) -> String {
    book.run_successfully("build");
    book.read_article("a")
}

#[test]
fn incremental_build_equals_clean_build_after_each_edit() {
    use InputKind::{Data, Header, Library, Module, Requirement, Script, Variable};

    for seed in SEEDS {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut kinds = vec![Data, Module, Header, Library, Script, Variable];
        // A virtual environment takes seconds to create, so only one book has requirements.
        kinds.extend((seed == SEEDS[0]).then_some(Requirement));
        random.shuffle(&mut kinds);
        let inputs: Vec<Input> = kinds
            .into_iter()
            .map(|kind| Input { kind, directory: random.choice(DIRECTORIES).unwrap() })
            .collect();

        let blocks: String = inputs.iter().map(|input| input.generate_block()).collect();
        let mut book = TestBook::from_chapter(format!("```c setup\n#include <stdio.h>\n```\n{blocks}"));
        book.commit_all().write_file(".gitignore", "site\nignored\n");
        for input in &inputs {
            input.write_value(&mut book, 100);
        }
        let mut article = build_article(&book);

        let mut edit_order = inputs.clone();
        random.shuffle(&mut edit_order);
        for input in edit_order {
            let value = random.u32(101..1000);
            input.write_value(&mut book, value);
            let previous_article = std::mem::replace(&mut article, build_article(&book));
            assert!(
                article != previous_article && article.contains(&value.to_string()),
                "seed {seed}: {input:?} is stale"
            );
        }
        for directory in [".benchbook", "chapters/_measurements", "site"] {
            std::fs::remove_dir_all(book.get_path(directory)).unwrap();
        }
        assert_eq!(article, build_article(&book), "seed {seed}");
    }
}
