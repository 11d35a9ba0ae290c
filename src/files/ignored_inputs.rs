//! Gives a checkout the inputs that git ignores, which exist in no revision: data and installed environments.
//!
//! Build products are left out. They come from the working tree's code, so an old revision must build its own.

use super::git::run_git;
use super::paths::get_relative_path;
use super::root_directory::RootDirectory;
use crate::diagnostic::{Result, wrap_error};
use crate::layout::{BYTECODE_CACHE, CHAPTERS_DIRECTORY, LOCAL_DIRECTORY};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use walkdir::WalkDir;

/// A larger file is linked. A smaller one is copied, so that code which overwrites it changes only the copy.
const MAX_COPIED_BYTES: u64 = 16 << 20;
/// A directory that has one of these entries is a Python environment.
const ENVIRONMENT_MARKERS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
/// A directory that has one of these entries is a cache, a build directory, a site or another repository.
const PRODUCT_MARKERS: [&str; 4] = ["CACHEDIR.TAG", "CMakeCache.txt", ".benchbook-files", ".git"];
const PRODUCT_DIRECTORIES: [&str; 4] = [BYTECODE_CACHE, "build", "dist", "target"];
const PRODUCT_EXTENSIONS: [&str; 7] = ["egg-info", "pyc", "exe", "dll", "pyd", "obj", "lib"];
/// The first bytes of ELF, 64-bit Mach-O, universal Mach-O and WebAssembly files, and of static libraries.
const COMPILED_FILE_SIGNATURES: [&[u8]; 5] =
    [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"\0asm", b"!<arch>"];

/// Copies or links into `target` the ignored inputs of `working_tree` that `target` does not have.
pub(super) fn provide_ignored_inputs(working_tree: &Path, target: &RootDirectory) -> Result<()> {
    let arguments = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
    let listing = run_git(working_tree, &arguments)?;
    let mut previous_path: Option<&Path> = None;
    for listed_path in listing.split_terminator('\0').map(|path| Path::new(path.trim_end_matches('/'))) {
        // git lists both a directory and its contents if each of its files is ignored.
        if previous_path.is_some_and(|directory| listed_path.starts_with(directory)) {
            continue;
        }
        previous_path = Some(listed_path);
        provide_path(working_tree, listed_path, target)
            .map_err(wrap_error(format!("copy {} to the checkout", listed_path.display())))?;
    }
    Ok(())
}

fn provide_path(working_tree: &Path, listed_path: &Path, target: &RootDirectory) -> io::Result<()> {
    let mut entries = WalkDir::new(working_tree.join(listed_path)).follow_root_links(false).into_iter();
    while let Some(result) = entries.next() {
        // The book's code could not use an unreadable entry either.
        let Ok(entry) = result else { continue };
        let (source, file_type) = (entry.path(), entry.file_type());
        let is_linked = file_type.is_symlink() || is_environment(source);
        let is_excluded = !is_linked && is_build_product(source) || is_installed_by_benchbook(source);
        if file_type.is_dir() {
            if !is_linked && !is_excluded {
                continue;
            }
            entries.skip_current_dir();
        }
        let Ok(destination) = target.resolve_path(&get_relative_path(working_tree, source)) else { continue };
        if is_excluded || destination.exists() || !(is_linked || file_type.is_file()) {
            continue;
        }
        fs::create_dir_all(destination.parent().unwrap_or(&target.root))?;
        // Windows may refuse to create a link. A file is then copied, and a directory is left out.
        let should_link = is_linked || entry.metadata()?.len() > MAX_COPIED_BYTES;
        let has_link = should_link && create_link(source, &destination).is_ok();
        if !has_link && source.is_file() {
            copy_file(source, &destination)?;
        }
    }
    Ok(())
}

fn is_environment(path: &Path) -> bool {
    path.ends_with("node_modules") || ENVIRONMENT_MARKERS.iter().any(|marker| path.join(marker).exists())
}

/// Whether each side installs its own copy of `path`.
fn is_installed_by_benchbook(path: &Path) -> bool {
    path.ends_with(LOCAL_DIRECTORY) || path.ends_with(format!("{CHAPTERS_DIRECTORY}/node_modules"))
}

fn is_build_product(path: &Path) -> bool {
    if path.extension().is_some_and(|extension| PRODUCT_EXTENSIONS.iter().any(|known| extension == *known)) {
        return true;
    }
    if path.is_dir() {
        return PRODUCT_DIRECTORIES.iter().any(|name| path.ends_with(name))
            || PRODUCT_MARKERS.iter().any(|marker| path.join(marker).exists());
    }
    let mut header = Vec::new();
    path.is_file()
        && (File::open(path).and_then(|file| file.take(8).read_to_end(&mut header)).is_err()
            || COMPILED_FILE_SIGNATURES.iter().any(|signature| header.starts_with(signature)))
}

/// Keeps the modification time, so that `make` finds a generated file older than the checkout's sources.
fn copy_file(source: &Path, destination: &Path) -> io::Result<()> {
    let mut input = File::open(source)?;
    let metadata = input.metadata()?;
    let mut output = File::create_new(destination)?;
    io::copy(&mut input, &mut output)?;
    output.set_modified(metadata.modified()?)?;
    output.set_permissions(metadata.permissions())
}

#[cfg(unix)]
fn create_link(source: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(source, link)
}

#[cfg(windows)]
fn create_link(source: &Path, link: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if source.is_dir() { symlink_dir(source, link) } else { symlink_file(source, link) }
}
