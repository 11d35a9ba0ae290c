//! Lists the commits that changed a directory, with the files that each changed.

use super::git::{REGULAR_FILE_MODE_PREFIX, run_git};
use crate::diagnostic::Result;
use std::path::Path;

/// A commit, and how it differs from its first parent.
pub(crate) struct LoggedCommit {
    pub id: String,
    /// The committer's date, as `YYYY-MM-DD`.
    pub date: String,
    pub subject: String,
    pub changes: Vec<FileChange>,
}

/// A file that a commit added, modified or removed.
pub(crate) struct FileChange {
    /// Relative to the book's directory.
    pub path: String,
    /// `None` if it is no longer a regular file.
    pub object_id: Option<String>,
}

/// The first-parent ancestors of `commit` that changed `directory`, oldest first.
pub(crate) fn list_commits(
    book_directory: &Path,
    commit: &str,
    directory: &str,
) -> Result<Vec<LoggedCommit>> {
    // The `--no-` options override settings of the user's that would change the output.
    let options = "log --first-parent --diff-merges=first-parent --reverse --root --raw -z --relative \
                   --no-abbrev --no-renames --no-follow --no-show-signature --no-color --encoding=UTF-8";
    let arguments: Vec<&str> =
        options.split(' ').chain(["--format=%H %cs %s", commit, "--", directory]).collect();
    let listing = run_git(book_directory, &arguments)?;

    let mut commits: Vec<LoggedCommit> = Vec::new();
    let mut fields = listing.split_terminator('\0').map(|field| field.trim_start_matches('\n'));
    while let Some(field) = fields.next() {
        // A change is the field `:OLD_MODE MODE OLD_OBJECT_ID OBJECT_ID STATUS`, and then its path.
        if let Some(metadata) = field.strip_prefix(':')
            && let [_, mode, _, object_id, _] = metadata.split(' ').collect::<Vec<_>>()[..]
            && let Some((commit, path)) = commits.last_mut().zip(fields.next())
        {
            let object_id = mode.starts_with(REGULAR_FILE_MODE_PREFIX).then(|| object_id.to_owned());
            commit.changes.push(FileChange { path: path.to_owned(), object_id });
        } else if let [id, date, subject] = field.splitn(3, ' ').collect::<Vec<_>>()[..] {
            commits.push(LoggedCommit {
                id: id.into(),
                date: date.into(),
                subject: subject.into(),
                changes: Vec::new(),
            });
        }
    }
    Ok(commits)
}
