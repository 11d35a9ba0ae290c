//! Starts processes under the tracer, and turns what they do into `Inputs`.

use super::access_log::AccessLog;
use super::set::{Access, Input, Inputs};
use super::{declared, origin, variables};
use crate::files::{self, FileKind, FileSignature, RootDirectory};
use crate::platform::{ProcessTree, TracerListener};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

/// Set to `0`, this variable turns tracing off.
const TRACING_VARIABLE: &str = "BENCHBOOK_OBSERVE";
/// A larger file is taken for data, and not searched for the names of variables.
const MAX_SCRIPT_BYTES: u64 = 256 << 10;

/// Collects the inputs of the commands that it starts.
pub(crate) struct InputRecorder {
    log: Arc<Mutex<AccessLog>>,
    start: SystemTime,
}

impl Default for InputRecorder {
    fn default() -> InputRecorder {
        InputRecorder { log: Arc::default(), start: SystemTime::now() }
    }
}

impl InputRecorder {
    /// As `ProcessTree::spawn`. The process is traced if the system allows it.
    pub(crate) fn spawn(&self, command: &mut Command, temporary_directory: &Path) -> io::Result<ProcessTree> {
        let names = command.get_envs().map(|(name, _)| name.to_string_lossy().into_owned());
        self.lock_log().overridden_variables.extend(names);
        let log = self.log.clone();
        let listener: TracerListener = Box::new(move |event| lock_log(&log).add_event(event));
        let is_enabled = std::env::var_os(TRACING_VARIABLE).is_none_or(|value| value != "0");
        ProcessTree::spawn(command, temporary_directory, is_enabled.then_some(listener))
    }

    /// Whether the tracer has seen everything so far. If not, the caller must add what it can find otherwise.
    pub(crate) fn is_complete(&self) -> bool {
        let log = self.lock_log();
        log.is_traced && !log.has_conflict
    }

    /// Whether a process did something that fails under a tracer.
    pub(crate) fn has_conflict(&self) -> bool {
        self.lock_log().has_conflict
    }

    /// How often the tracer has paused a process.
    pub(crate) fn get_event_count(&self) -> u64 {
        self.lock_log().event_count
    }

    /// Adds a use of the absolute `path` that was found by other means than the tracer.
    pub(crate) fn add_path(&self, path: &Path, access: Access) {
        self.lock_log().add_path(path, access);
    }

    /// Adds the variables that `code` may read from a copy of the environment, as a shell does.
    pub(crate) fn add_named_variables(&self, code: &str) {
        self.lock_log().named_variables.extend(variables::find_names(code));
    }

    /// The fallback where there is no tracer: adds each existing file that a word or a string of `code` names.
    /// A glob also adds the directories of its matches, in which a new match could appear.
    pub(crate) fn add_named_files(&self, code: &str, working_directory: &Path) {
        let words =
            code.split(|character: char| character.is_whitespace() || "\"'`;|&<>()=,".contains(character));
        let strings = code.lines().flat_map(|line| line.split(['"', '\'']));
        for name in words.chain(strings).filter(|name| is_relative_name(name)) {
            let matches = declared::list_matches(name, working_directory);
            let named_files = matches.iter().map(PathBuf::as_path).filter(|path| path.is_file());
            let directories =
                named_files.clone().filter_map(Path::parent).filter(|_| files::is_glob_pattern(name));
            for path in named_files.chain(directories) {
                let is_output = FileSignature::read(path)
                    .is_some_and(|signature| signature.has_changed_since(self.start));
                self.add_path(path, if is_output { Access::Write } else { Access::Read });
            }
        }
    }

    /// The inputs so far. One that has changed since it was used, other than by these processes, is never current.
    pub(crate) fn collect_inputs(&self, book_root: &RootDirectory) -> Inputs {
        let is_complete = self.is_complete();
        let log = self.lock_log();
        let files = log.list_inputs(book_root, (!is_complete).then_some(self.start));

        let mut named_variables = log.named_variables.clone();
        let repository = files::find_repository_root(&book_root.root);
        for input in files.iter().filter(|input| is_script(input, repository)) {
            named_variables
                .extend(variables::find_names(&std::fs::read_to_string(&input.path).unwrap_or_default()));
        }
        let runs_commands =
            files.iter().any(|input| input.access == Access::Execute && input.digest.is_some());
        let names = variables::select_names(&log.variables, named_variables, is_complete, runs_commands);
        let inherited_names = names.into_iter().filter(|name| !log.overridden_variables.contains(name));
        let variables = inherited_names.map(|name| (variables::compute_digest(&name), name));
        Inputs { files, variables: variables.map(|(digest, name)| (name, digest)).collect() }
    }

    fn lock_log(&self) -> MutexGuard<'_, AccessLog> {
        lock_log(&self.log)
    }
}

fn lock_log(log: &Mutex<AccessLog>) -> MutexGuard<'_, AccessLog> {
    log.lock().expect("no thread panics while it holds the lock")
}

/// On Windows, `n:` is a drive, and the regular expression `\\d+\\w` a network share. Neither is relative.
fn is_relative_name(name: &str) -> bool {
    !matches!(Path::new(name).components().next(), Some(Component::Prefix(_) | Component::RootDir))
}

fn is_script(input: &Input, repository: &Path) -> bool {
    let is_small_file = |signature: FileSignature| {
        signature.kind == FileKind::File && signature.byte_count <= MAX_SCRIPT_BYTES
    };
    matches!(input.access, Access::Read | Access::Execute)
        && input.signature.is_some_and(is_small_file)
        && input.path.starts_with(repository)
        && origin::find_package(&input.path).is_none()
}
