//! Which environment variables are inputs, and what may be published about them.
//!
//! In the patterns here, a final `*` stands for any rest of the name.

use crate::files;
use std::collections::BTreeSet;

/// These describe the login session, or say where things are installed. They differ between two terminals
/// of one machine, and any effect on a result shows in the files that are used.
const SESSION_PATTERNS: &str = "_ PATH HOME USER USERNAME USERPROFILE LOGNAME PWD OLDPWD SHELL SHLVL HOSTNAME TMP TMPDIR TEMP \
    TERM TERM_PROGRAM* TERMINFO* COLORTERM COLORFGBG \
    CLICOLOR* NO_COLOR FORCE_COLOR LS_COLORS GCC_COLORS COLUMNS LINES DISPLAY WAYLAND_* XDG_* DBUS_* SSH_* TMUX* EDITOR \
    PAGER CI GITHUB_* RUNNER_* CARGO CARGO_HOME CARGO_MANIFEST_* CARGO_PKG_* CARGO_MAKEFLAGS CARGO_TERM_* OUT_DIR \
    RUSTUP_* RUST_RECURSION_COUNT RUST_BACKTRACE PYENV_* CONDA_* VIRTUAL_ENV* NVM_* NPM_CONFIG_* PIP_* UV_* SSL_* \
    NODE_EXTRA_CA_CERTS HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY BENCHBOOK_*";
/// The same for Windows. Its names ignore letter case, so that the word `os` in `os.environ` names `OS`.
const WINDOWS_SESSION_PATTERNS: &str = "OS APPDATA LOCALAPPDATA HOMEDRIVE HOMEPATH COMPUTERNAME COMSPEC PATHEXT \
    PROGRAMDATA PROGRAMFILES* PROMPT PUBLIC SESSIONNAME SYSTEMDRIVE SYSTEMROOT WINDIR";
/// These are lists of directories. A change matters if it leads to other files, which only a run can show.
const SEARCH_PATH_PATTERNS: &str = "LD_LIBRARY_PATH DYLD_* LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH \
    PKG_CONFIG_PATH PYTHONPATH PYTHONHOME NODE_PATH";
/// The C library reads these without `getenv`, in every process.
const LOADER_PATTERNS: &str = "LD_PRELOAD GLIBC_TUNABLES MALLOC_* TZ";
/// The C library reads these without `getenv`. They matter to commands such as `sort`.
const LOCALE_PATTERNS: &str = "LANG LANGUAGE LC_ALL LC_COLLATE LC_CTYPE LC_MESSAGES LC_NUMERIC LC_TIME";
/// These configure a runtime or a compiler. Where lookups cannot be observed, all of them count.
const RUNTIME_PATTERNS: &str = "PYTHON* NUMBA_* NPY_* OMP_* OPENBLAS_* MKL_* RAYON_* NODE_OPTIONS RUSTFLAGS CFLAGS \
    CXXFLAGS LDFLAGS";

const MAX_SETTING_BYTES: usize = 3;

/// The names and patterns to watch. `is_complete` means that `looked_up_names` were observed.
pub(super) fn select_names(
    looked_up_names: &BTreeSet<String>,
    mut names_in_code: BTreeSet<String>,
    is_complete: bool,
    runs_commands: bool,
) -> BTreeSet<String> {
    let is_relevant = |name: &&String| !is_session_variable(name) && !is_locale(name);
    // A copy of the whole environment, such as `{...process.env}`, looks up every variable, and uses few.
    let inherited_names: Vec<String> =
        std::env::vars_os().map(|(name, _)| name.to_string_lossy().into_owned()).collect();
    let is_copied = inherited_names.iter().all(|name| looked_up_names.contains(name));
    let is_complete = is_complete && !is_copied;
    names_in_code.extend(looked_up_names.iter().filter(|_| !is_copied).filter(is_relevant).cloned());
    let pattern_lists = [
        Some(SEARCH_PATH_PATTERNS),
        Some(LOADER_PATTERNS),
        runs_commands.then_some(LOCALE_PATTERNS),
        (!is_complete).then_some(RUNTIME_PATTERNS),
    ];
    names_in_code
        .extend(pattern_lists.into_iter().flatten().flat_map(str::split_whitespace).map(str::to_owned));
    names_in_code
}

/// The words of `code` that may name a variable: any on a line that has `$` or `env`, and those in capitals if
/// any line has `env`. One that ends in `_` is taken for a prefix.
pub(super) fn find_names(code: &str) -> Vec<String> {
    let mentions_environment = code.contains("env");
    let mut names = Vec::new();
    for line in code.lines() {
        let is_lookup = line.contains('$') || line.contains("env");
        let words = line.split(|character: char| !character.is_ascii_alphanumeric() && character != '_');
        for word in words.filter(|word| word.starts_with(|character: char| character.is_ascii_alphabetic())) {
            let is_in_capitals = !word.contains(|character: char| character.is_ascii_lowercase());
            if is_in_capitals && mentions_environment && word.ends_with('_') {
                names.push(format!("{word}*"));
            } else if is_lookup || is_in_capitals && mentions_environment {
                names.push(word.to_owned());
            }
        }
    }
    names
}

/// A digest of the value of the variable `name`, or of all that match it if it is a pattern. `None` if unset.
pub(super) fn compute_digest(name: &str) -> Option<String> {
    if !name.ends_with('*') {
        return std::env::var_os(name).map(|value| files::compute_digest(value.as_encoded_bytes()));
    }
    let assignments: BTreeSet<String> = std::env::vars_os()
        .map(|(other_name, value)| (other_name.to_string_lossy().into_owned(), value))
        .filter(|(other_name, _)| {
            matches_any(name, other_name) && is_location(other_name) == is_location(name)
        })
        .map(|(other_name, value)| format!("{other_name}={}\0", value.display()))
        .collect();
    (!assignments.is_empty()).then(|| files::compute_digest(String::from_iter(assignments)))
}

/// Whether the variable only says where things are, so that its value is no part of a record.
pub(super) fn is_location(name: &str) -> bool {
    is_session_variable(name) || matches_any(SEARCH_PATH_PATTERNS, name)
}

fn is_session_variable(name: &str) -> bool {
    matches_any(SESSION_PATTERNS, name) || cfg!(windows) && matches_any(WINDOWS_SESSION_PATTERNS, name)
}

pub(super) fn is_locale(name: &str) -> bool {
    matches_any(LOCALE_PATTERNS, name)
}

/// Whether the variable may hold a secret, which could be recovered from a plain digest by guessing.
pub(super) fn may_be_secret(name: &str) -> bool {
    // A runtime's setting that is worth publishing is a switch or a count.
    let is_short = std::env::var_os(name).is_some_and(|value| value.len() <= MAX_SETTING_BYTES);
    !matches_any(LOADER_PATTERNS, name)
        && !is_locale(name)
        && !(matches_any(RUNTIME_PATTERNS, name) && is_short)
}

fn matches_any(patterns: &str, name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    patterns.split_whitespace().any(|pattern| match pattern.strip_suffix('*') {
        Some(prefix) => name.starts_with(prefix),
        None => name == pattern,
    })
}
