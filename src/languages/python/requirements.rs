//! Reads a requirements file and those that it includes, as far as needed to tell when to install them again
//! and which line an installer's error is about. The installer itself reads the original files.

use crate::diagnostic::{Result, error};
use crate::files::{self, FileTree, RootDirectory};
use crate::languages::installer::find_last_mention;
use crate::source::{MappedText, Source, Span};
use std::path::{Path, PathBuf};

const ARCHIVE_SUFFIXES: [&str; 5] = [".whl", ".zip", ".tar.gz", ".tgz", ".tar.bz2"];

/// The contents of a requirements file, with each included file in place of the line that names it.
#[derive(Default)]
pub(super) struct Requirements {
    pub lines: Vec<Line>,
    /// The canonical path of each file that was read.
    pub file_paths: Vec<PathBuf>,
}

/// A logical line, without its comment and with its variables expanded.
pub(super) struct Line {
    pub text: String,
    pub span: Span,
    pub kind: LineKind,
}

#[derive(Debug, PartialEq)]
pub(super) enum LineKind {
    /// A package from an index or a URL, by the name or the URL that starts the line.
    Remote(String),
    /// A directory or an archive, by its canonical path if it exists.
    Local { path: PathBuf, is_editable: bool },
    /// `-r` or `-c`, with its argument.
    Include(String),
    /// `-f`, with its directory.
    FindLinks(PathBuf),
    /// Any other option, such as `--index-url`.
    Setting,
}

impl Requirements {
    /// `path` is relative to `book_root`. Its directory is the installer's working directory.
    pub(super) fn load(book_root: &RootDirectory, path: &str) -> Result<Requirements> {
        let mut requirements = Requirements::default();
        let text = FileTree::Disk(book_root.clone()).read_text(path)?;
        let working_directory = book_root.root.join(files::get_parent_directory(path));
        requirements.add_file(
            &text,
            &canonicalize(book_root.root.join(path)),
            &working_directory,
            book_root,
        )?;
        Ok(requirements)
    }

    fn add_file(
        &mut self,
        text: &MappedText,
        path: &Path,
        working_directory: &Path,
        book_root: &RootDirectory,
    ) -> Result<()> {
        self.file_paths.push(path.to_owned());
        for (text, span) in list_logical_lines(text) {
            let kind = parse_line(&text, working_directory, path.parent().unwrap_or(path));
            if let LineKind::Include(name) = &kind
                && !name.contains("://")
            {
                let included_path = canonicalize(path.with_file_name("").join(name));
                if !self.file_paths.contains(&included_path) {
                    let included = read_included_file(&included_path, book_root)
                        .map_err(|cause| cause.with_span(&span))?;
                    self.add_file(&included, &included_path, working_directory, book_root)?;
                }
            }
            self.lines.push(Line { text, span, kind });
        }
        Ok(())
    }

    /// The local directories that `--find-links` names.
    pub(super) fn list_link_directories(&self) -> impl Iterator<Item = &PathBuf> {
        self.lines
            .iter()
            .filter_map(|line| if let LineKind::FindLinks(path) = &line.kind { Some(path) } else { None })
    }

    /// The line that an installer's `output` mentions last, or else the only local requirement.
    pub(super) fn find_failed_line(&self, output: &str) -> Option<&Line> {
        let find_mention = |line: &Line| match &line.kind {
            LineKind::Remote(name) => find_last_mention(output, name),
            LineKind::Local { path, .. } if !path.exists() => Some(output.len()),
            LineKind::Local { path, .. } => {
                find_last_mention(&output.replace("file://", " "), &path.to_string_lossy())
            }
            LineKind::Include(_) | LineKind::FindLinks(_) => None,
            LineKind::Setting => find_last_mention(output, &line.text),
        };
        let mentions = self.lines.iter().filter_map(|line| Some((find_mention(line)?, line)));
        let local_lines = Vec::from_iter(self.lines.iter().filter(|line| line.get_local_path().is_some()));
        let only_local_line = local_lines.first().filter(|_| local_lines.len() == 1).copied();
        mentions.max_by_key(|&(offset, _)| offset).map(|(_, line)| line).or(only_local_line)
    }
}

impl Line {
    pub(super) fn get_local_path(&self) -> Option<&PathBuf> {
        if let LineKind::Local { path, .. } = &self.kind { Some(path) } else { None }
    }
}

/// The file may be outside the book, as in `-r ../../requirements.txt`.
fn read_included_file(path: &Path, book_root: &RootDirectory) -> Result<MappedText> {
    let relative_path = files::get_relative_path(&book_root.root, path);
    if !path.is_file() {
        return Err(error(format!("the included file {relative_path} does not exist")));
    }
    let directory = FileTree::Disk(RootDirectory { root: path.with_file_name("") });
    let text = directory.read_text(&path.file_name().unwrap_or_default().to_string_lossy())?.text;
    Ok(MappedText::from_source(Source { path: relative_path, text }))
}

/// Joins continued lines, and omits comments and blank lines. A span is that of the first physical line.
fn list_logical_lines(file: &MappedText) -> Vec<(String, Span)> {
    let mut lines: Vec<(String, Span)> = Vec::new();
    let mut is_continuation = false;
    for line in file.lines() {
        let is_comment_start =
            |&offset: &usize| offset == 0 || line.text[..offset].ends_with(char::is_whitespace);
        let comment_start = line.text.match_indices('#').map(|(offset, _)| offset).find(is_comment_start);
        let code = line.text[..comment_start.unwrap_or(line.text.len())].trim_end();
        let text = expand_variables(code.trim_suffix('\\'));
        match lines.last_mut() {
            Some((previous_text, _)) if is_continuation => *previous_text += &text,
            _ if code.is_empty() => {}
            _ => lines.push((text.trim_start().to_owned(), line.get_span())),
        }
        is_continuation = code.ends_with('\\');
    }
    lines
}

/// Replaces each `${NAME}` whose variable is set.
fn expand_variables(text: &str) -> String {
    let names = text.split("${").skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let values = names.filter_map(|name| Some((name, std::env::var(name).ok()?)));
    values.fold(text.to_owned(), |text, (name, value)| text.replace(&format!("${{{name}}}"), &value))
}

fn parse_line(text: &str, working_directory: &Path, file_directory: &Path) -> LineKind {
    let get_argument = |short: &str, long: &str| {
        let argument = text.strip_prefix(long).or_else(|| text.strip_prefix(short))?;
        Some(argument.trim_prefix('=').trim().trim_matches(['"', '\'']))
    };
    if let Some(name) = get_argument("-r", "--requirement").or_else(|| get_argument("-c", "--constraint")) {
        LineKind::Include(name.to_owned())
    } else if let Some(location) = get_argument("-f", "--find-links") {
        let path = parse_file_url(location).unwrap_or_else(|| location.into());
        let directory = [file_directory, working_directory]
            .into_iter()
            .map(|base| base.join(&path))
            .find(|path| path.is_dir());
        directory.map_or(LineKind::Setting, |directory| LineKind::FindLinks(canonicalize(directory)))
    } else if let Some(requirement) = get_argument("-e", "--editable") {
        parse_requirement(requirement, true, working_directory)
    } else if text.starts_with('-') {
        LineKind::Setting
    } else {
        parse_requirement(text, false, working_directory)
    }
}

fn parse_requirement(text: &str, is_editable: bool, working_directory: &Path) -> LineKind {
    let is_name_character = |character: char| character.is_alphanumeric() || "-_.".contains(character);
    // Options and an environment marker follow the specifier.
    let specifier = text.split(" --").next().unwrap_or(text).split(';').next().unwrap_or(text).trim();
    let name = specifier.split(|character| !is_name_character(character)).next().unwrap_or(specifier);
    let location = match specifier.split_once('@') {
        Some((prefix, location)) if !prefix.contains(['/', ':']) => location.trim(),
        _ => specifier,
    };
    let location = location.split(['[', '#']).next().unwrap_or(location).trim_matches(['"', '\'', ' ']);
    let is_url = location.contains("://");
    let is_path = is_editable
        || location.starts_with('.')
        || location.contains(['/', '\\'])
        || ARCHIVE_SUFFIXES.iter().any(|suffix| location.ends_with(suffix));
    match parse_file_url(location).or_else(|| (is_path && !is_url).then(|| location.into())) {
        Some(path) => LineKind::Local { path: canonicalize(working_directory.join(path)), is_editable },
        None if is_url && specifier.starts_with(location) => {
            let url = location.trim_prefix("git+");
            let without_revision = url.rsplit_once('@').filter(|(_, revision)| !revision.contains('/'));
            LineKind::Remote(without_revision.map_or(url, |(repository, _)| repository).to_owned())
        }
        None => LineKind::Remote(name.to_owned()),
    }
}

/// The path of a `file:` URL, which may be relative.
pub(super) fn parse_file_url(url: &str) -> Option<PathBuf> {
    let path = url.strip_prefix("file:")?.trim_prefix("//localhost").trim_prefix("//");
    let path = if cfg!(windows) { path.trim_prefix('/') } else { path };
    Some(percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned().into())
}

/// `path` as it is if it does not exist.
pub(super) fn canonicalize(path: PathBuf) -> PathBuf {
    files::resolve_links(&path).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::{LineKind, parse_line};
    use std::path::Path;

    #[test]
    fn lines_are_classified_in_each_spelling() {
        let directory = Path::new("/absent/chapters");
        let create_local =
            |path: &str, is_editable| LineKind::Local { path: directory.join(path), is_editable };
        for (text, expected) in [
            ("numpy[extra]>=2 ; python_version > '3' --hash=sha256:0", LineKind::Remote("numpy".into())),
            ("mine @ git+https://example.org/a.git@v1", LineKind::Remote("mine".into())),
            (
                "-e git+https://example.org/a.git@v1#egg=a",
                LineKind::Remote("https://example.org/a.git".into()),
            ),
            ("..[fast] ; os_name == 'posix'", create_local("..", false)),
            ("--editable=../my project", create_local("../my project", true)),
            ("-e.. --config-settings a=b", create_local("..", true)),
            ("mine[fast] @ file:../a%20b", create_local("../a b", false)),
            ("mine-1.0-py3-none-any.whl", create_local("mine-1.0-py3-none-any.whl", false)),
            ("--requirement base.txt", LineKind::Include("base.txt".into())),
            ("-cpins.txt", LineKind::Include("pins.txt".into())),
            ("--extra-index-url https://example.org", LineKind::Setting),
        ] {
            assert_eq!(parse_line(text, directory, directory), expected, "{text}");
        }
    }
}
