//! Test helpers: a temporary book, the benchbook executable run on it, and assertions on text.

use crate::simulation::Simulation;
use benchbook::units::Seconds;
use benchbook::{BuildOptions, Event, RemeasurePolicy, build_book};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const MEASUREMENTS_DIRECTORY: &str = "chapters/_measurements";
const POLL_INTERVAL: Duration = Duration::from_millis(10);
const POLL_TIMEOUT: Duration = Duration::from_secs(60);

/// The interpreter that benchbook uses when a book names none.
pub const DEFAULT_PYTHON_COMMAND: &str = if cfg!(windows) { "python" } else { "python3" };

/// A book in a temporary directory, which is removed on drop.
pub struct TestBook {
    /// The parent of the book's directory.
    temporary_directory: TempDir,
    /// Environment variables for each benchbook process.
    pub env: Vec<(String, String)>,
}

/// The exit code and output of a finished command.
pub struct CommandOutcome {
    /// -1 if a signal ended the process.
    pub exit_code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl TestBook {
    /// An empty directory, without `chapters/`.
    pub fn empty() -> TestBook {
        let book = TestBook { temporary_directory: TempDir::new().unwrap(), env: Vec::new() };
        std::fs::create_dir(book.get_path("")).unwrap();
        book
    }

    /// A book whose only file is `chapters/a.md`.
    pub fn from_chapter(chapter: impl AsRef<[u8]>) -> TestBook {
        TestBook::empty().with_file("chapters/a.md", chapter)
    }

    pub fn with_file(self, path: &str, bytes: impl AsRef<[u8]>) -> TestBook {
        self.write_file(path, bytes);
        self
    }

    pub fn with_env(mut self, name: &str, value: impl AsRef<Path>) -> TestBook {
        self.env.push((name.into(), value.as_ref().to_string_lossy().into()));
        self
    }

    /// The absolute form of `path`. `../x` is outside the book, but inside the temporary directory.
    pub fn get_path(&self, path: &str) -> PathBuf {
        self.temporary_directory.path().join("book").join(path)
    }

    /// Writes a file, and creates its parent directories.
    pub fn write_file(&self, path: &str, bytes: impl AsRef<[u8]>) -> &TestBook {
        std::fs::create_dir_all(self.get_path(path).parent().unwrap()).unwrap();
        std::fs::write(self.get_path(path), bytes).unwrap();
        self
    }

    #[track_caller]
    pub fn read_file(&self, path: &str) -> String {
        std::fs::read_to_string(self.get_path(path)).unwrap()
    }

    /// Replaces the first occurrence of `old_text`, which must exist.
    #[track_caller]
    pub fn replace_in_file(&self, path: &str, old_text: &str, new_text: &str) -> &TestBook {
        let text = self.read_file(path);
        assert!(text.contains(old_text), "{path} does not contain {old_text:?}");
        self.write_file(path, text.replacen(old_text, new_text, 1))
    }

    pub fn rename_file(&self, old_path: &str, new_path: &str) -> &TestBook {
        std::fs::rename(self.get_path(old_path), self.get_path(new_path)).unwrap();
        self
    }

    /// The contents of every file below `directory`, keyed by relative path with `/` as the separator.
    pub fn read_directory(&self, directory: &str) -> BTreeMap<String, Vec<u8>> {
        let root = self.get_path(directory);
        let mut files = BTreeMap::new();
        for entry in walkdir::WalkDir::new(&root).into_iter().flatten() {
            if entry.file_type().is_file() {
                let relative_path = entry.path().strip_prefix(&root).unwrap().to_string_lossy();
                let key = relative_path.replace(std::path::MAIN_SEPARATOR, "/");
                files.insert(key, std::fs::read(entry.path()).unwrap());
            }
        }
        files
    }

    /// The text of every record and machine.yaml, keyed by path relative to the book.
    pub fn read_records(&self) -> BTreeMap<String, String> {
        self.read_directory(MEASUREMENTS_DIRECTORY)
            .into_iter()
            .map(|(path, bytes)| {
                (format!("{MEASUREMENTS_DIRECTORY}/{path}"), String::from_utf8_lossy_owned(bytes))
            })
            .collect()
    }

    /// The path of the first record of a block named `block_name`.
    #[track_caller]
    pub fn find_record_path(&self, block_name: &str) -> String {
        let suffix = format!("/{block_name}.yaml");
        self.read_records().into_keys().find(|path| path.ends_with(&suffix)).expect("the block has a record")
    }

    /// The first record of a block named `block_name`.
    #[track_caller]
    pub fn read_record(&self, block_name: &str) -> Value {
        serde_yaml::from_str(&self.read_file(&self.find_record_path(block_name))).unwrap()
    }

    /// The recorded output of the `run` block named `block_name`.
    #[track_caller]
    pub fn read_output(&self, block_name: &str) -> String {
        self.read_record(block_name)["output"].as_str().unwrap_or_default().into()
    }

    /// A benchbook command in the book's directory. `arguments` is split at whitespace.
    pub fn create_command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_benchbook"));
        command.args(arguments.split_whitespace()).current_dir(self.get_path(""));
        // Tests run in parallel, so waiting for a quiet machine would only time out.
        command.env("BENCHBOOK_PATIENCE", "0").env("BENCHBOOK_CACHE", self.get_path("../cache"));
        command.env_remove("BENCHBOOK_LABEL").env_remove("BENCHBOOK_PYTHON").env_remove("CLICOLOR_FORCE");
        command.envs(self.env.clone());
        command
    }

    /// Runs benchbook, without checking its exit code.
    pub fn run_benchbook(&self, arguments: &str) -> CommandOutcome {
        CommandOutcome::capture(&mut self.create_command(arguments))
    }

    /// Runs benchbook, and asserts that its exit code is 0.
    #[track_caller]
    pub fn run_successfully(&self, arguments: &str) -> CommandOutcome {
        self.run_benchbook(arguments).assert_exit_code(0)
    }

    /// Runs benchbook, and asserts that its exit code is 1.
    #[track_caller]
    pub fn run_failing(&self, arguments: &str) -> CommandOutcome {
        self.run_benchbook(arguments).assert_exit_code(1)
    }

    /// Runs benchbook successfully, and parses its standard output as JSON.
    #[track_caller]
    pub fn read_json_output(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run_successfully(arguments).stdout).unwrap()
    }

    /// The first timing of `case` in the output of `export`.
    #[track_caller]
    pub fn export_timing(&self, case: &str) -> Value {
        let export = self.read_json_output("export");
        let timings = export["timings"].as_array().unwrap();
        timings.iter().find(|timing| timing["case"] == case).expect("the case has a timing").clone()
    }

    /// The caveats of the first timing of `case`, except those that depend on the machine's load.
    #[track_caller]
    pub fn export_caveats(&self, case: &str) -> Vec<String> {
        let mut caveats: Vec<String> =
            serde_json::from_value(self.export_timing(case)["caveats"].take()).unwrap();
        caveats.retain(|caveat| caveat != "busy" && caveat != "unsteady");
        caveats
    }

    /// Runs git successfully in the book's directory, and returns its standard output.
    #[track_caller]
    pub fn run_git(&self, arguments: &str) -> String {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]);
        CommandOutcome::capture(git.args(arguments.split(' ')).current_dir(self.get_path("")))
            .assert_exit_code(0)
            .stdout
    }

    /// Commits every file except the site, and creates the repository if there is none.
    pub fn commit_all(&self) -> &TestBook {
        if !self.get_path(".git").exists() {
            self.write_file(".gitignore", "site*\n").run_git("init -q -b main");
        }
        self.run_git("add -A");
        self.run_git("commit -qm step");
        self
    }

    /// The HTML inside the `<article>` element of `site/{page}.html`.
    #[track_caller]
    pub fn read_article(&self, page: &str) -> String {
        find_between(&self.read_file(&format!("site/{page}.html")), "<article>", "</article>").to_owned()
    }

    /// Runs `build` in this process, with `machine` in place of real workers and clocks.
    /// The outcome's standard output has a line for each block that was measured, with the reason.
    pub fn build_simulated(
        &self,
        machine: &Simulation,
        remeasure: RemeasurePolicy,
        label: &str,
    ) -> CommandOutcome {
        let options = BuildOptions { remeasure, ..create_simulation_options(label) };
        let measured_blocks = Mutex::new(String::new());
        let observer = |event: Event| {
            if let Event::BlockStarted { title, reason, .. } = event {
                measured_blocks.lock().unwrap().push_str(&format!("{title} ({reason})\n"));
            }
        };
        let (Ok(diagnostics) | Err(diagnostics)) =
            build_book(&self.get_path(""), None, &options, machine, &observer);
        CommandOutcome {
            exit_code: diagnostics.has_errors().into(),
            stdout: measured_blocks.into_inner().unwrap(),
            stderr: diagnostics.0.iter().map(|diagnostic| diagnostic.render(false) + "\n").collect(),
        }
    }

    /// Runs `build` on a quiet simulated machine, and asserts that it succeeds.
    #[track_caller]
    pub fn build_on_quiet_simulation(&self) -> CommandOutcome {
        self.build_simulated(&Simulation::quiet(1), RemeasurePolicy::Never, "").assert_exit_code(0)
    }
}

impl CommandOutcome {
    /// Runs `command` until it exits.
    pub fn capture(command: &mut Command) -> CommandOutcome {
        let output = command.output().unwrap();
        CommandOutcome {
            exit_code: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8_lossy_owned(output.stdout),
            stderr: String::from_utf8_lossy_owned(output.stderr),
        }
    }

    /// Also asserts that benchbook did not panic, since a panic exits with 1 as an error does.
    #[track_caller]
    pub fn assert_exit_code(self, expected: i32) -> CommandOutcome {
        let output = self.get_combined_output();
        assert!(
            self.exit_code == expected,
            "expected exit code {expected}, found {}:\n{output}",
            self.exit_code
        );
        assert_not_contains(&self.stderr, "panicked at src");
        self
    }

    /// Asserts that standard output or standard error contains `text`.
    #[track_caller]
    pub fn assert_prints(self, text: &str) -> CommandOutcome {
        assert_contains(&self.get_combined_output(), text);
        self
    }

    /// Asserts that neither standard output nor standard error contains `text`.
    #[track_caller]
    pub fn assert_never_prints(self, text: &str) -> CommandOutcome {
        assert_not_contains(&self.get_combined_output(), text);
        self
    }

    fn get_combined_output(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }
}

/// The options for a simulated machine, on which waiting takes no real time.
pub fn create_simulation_options(label: &str) -> BuildOptions {
    BuildOptions { label: Some(label.into()), max_wait: Seconds(30.0), ..BuildOptions::default() }
}

#[track_caller]
pub fn assert_contains(text: &str, substring: &str) {
    assert!(text.contains(substring), "expected {substring:?} in:\n{text}");
}

#[track_caller]
pub fn assert_not_contains(text: &str, substring: &str) {
    assert!(!text.contains(substring), "unexpected {substring:?} in:\n{text}");
}

/// The text after the first `start`, which must exist, up to the next `end` or the end of `text`.
#[track_caller]
pub fn find_between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    assert_contains(text, start);
    let (_, rest) = text.split_once(start).unwrap();
    rest.split(end).next().unwrap()
}

/// Removes the tags from `html`, and decodes its entities.
pub fn extract_text(html: &str) -> String {
    let texts = html.split('<').map(|fragment| fragment.split_once('>').map_or(fragment, |(_, text)| text));
    html_escape::decode_html_entities(&texts.collect::<String>()).into()
}

/// Polls until `condition` is true. Panics with `description` after the timeout.
#[track_caller]
pub fn wait_until(description: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + POLL_TIMEOUT;
    while !condition() {
        assert!(Instant::now() < deadline, "timed out after {POLL_TIMEOUT:?} waiting for: {description}");
        std::thread::sleep(POLL_INTERVAL);
    }
}

/// A chapter with two blocks, a model and a claim. In a simulation, `cost A B` takes A + B·n seconds.
pub const SIMULATED_CHAPTER: &str = "# Race

```sh bench race
#| sweep: {n: 1..1000}
#| case: slow
cost 0 20e-9
#| case: fast
cost 1e-6 1e-9
```

```yaml model
per_item: race.slow(n=1000) / 1000
```

Each takes {{ per_item }}, {{ claim(\"five times more\", race.slow(n=1000) / race.fast(n=1000) > 5) }}.

```sh bench other
cost 5e-6 0
```
";
