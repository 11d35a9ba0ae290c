//! The names of the directories in a book, and which of them each kind of search skips.

/// The directory that holds the chapters, relative to the book's root.
pub(crate) const CHAPTERS_DIRECTORY: &str = "chapters";
/// The directory of records, relative to the book's root.
pub(crate) const MEASUREMENTS_DIRECTORY: &str = "chapters/_measurements";
/// The directory of the images that `plot` blocks have drawn, relative to `chapters/`.
pub(crate) const FIGURES_DIRECTORY: &str = "_figures";
/// The directory whose files replace those of the built-in theme.
pub(crate) const TEMPLATES_DIRECTORY: &str = "templates";
/// The directory of caches and temporary files, which is safe to delete.
pub(crate) const LOCAL_DIRECTORY: &str = ".benchbook";
/// The directory in which the digests of large files are cached.
pub(crate) const DIGEST_CACHE_DIRECTORY: &str = ".benchbook/digests";
/// The name of the directories in which interpreters cache bytecode.
pub(crate) const BYTECODE_CACHE: &str = "__pycache__";

const MEASUREMENTS: &str = "_measurements";
const SITE_PACKAGES: &str = "site-packages";
const GIT_DIRECTORY: &str = ".git";

/// Directories whose files a build writes, and which are therefore never inputs or assets.
pub(crate) const GENERATED_DIRECTORIES: [&str; 3] = [MEASUREMENTS, FIGURES_DIRECTORY, BYTECODE_CACHE];
/// Directories whose Markdown files are not chapters.
pub(crate) const NON_CHAPTER_DIRECTORIES: [&str; 3] = [MEASUREMENTS, SITE_PACKAGES, "node_modules"];
/// Directories of a book in which the site may not be written.
pub(crate) const RESERVED_DIRECTORIES: [&str; 5] =
    [CHAPTERS_DIRECTORY, TEMPLATES_DIRECTORY, LOCAL_DIRECTORY, GIT_DIRECTORY, "src"];
