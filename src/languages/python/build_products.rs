//! Keeps setuptools' in-tree products from affecting an installation, and from outlasting it.
//!
//! setuptools packs whatever is in `build/lib`, including modules that have since been edited or deleted.

use crate::diagnostic::{Result, wrap_error};
use std::path::{Path, PathBuf};
use std::{fs, io};

const BUILD_DIRECTORY: &str = "build";
/// The directory in `BUILD_DIRECTORY` that holds the author's own products during an installation.
const BACKUP_DIRECTORY: &str = ".benchbook-backup";
/// The names of setuptools' entries in `BUILD_DIRECTORY`, up to the platform or version.
const PRODUCT_PREFIXES: [&str; 4] = ["lib.", "temp.", "bdist.", "scripts-"];

/// A project's directory during an installation. Dropping this restores its earlier products.
pub(super) struct BuildProductGuard {
    project_path: PathBuf,
    /// An editable installation may keep using a build directory that another backend creates.
    removes_build_directory: bool,
    earlier_metadata_paths: Vec<PathBuf>,
}

impl BuildProductGuard {
    pub(super) fn new(project_path: &Path, is_editable: bool) -> Result<BuildProductGuard> {
        let build_path = project_path.join(BUILD_DIRECTORY);
        let removes_build_directory = !is_editable && !build_path.exists();
        create_backup(&build_path)
            .map_err(wrap_error(format!("move the products in {}", build_path.display())))?;
        let earlier_metadata_paths = list_metadata_paths(project_path);
        Ok(BuildProductGuard {
            project_path: project_path.to_owned(),
            removes_build_directory,
            earlier_metadata_paths,
        })
    }
}

impl Drop for BuildProductGuard {
    fn drop(&mut self) {
        let build_path = self.project_path.join(BUILD_DIRECTORY);
        let mut created_paths = list_metadata_paths(&self.project_path);
        created_paths.retain(|path| !self.earlier_metadata_paths.contains(path));
        created_paths.extend(self.removes_build_directory.then(|| build_path.clone()));
        for path in created_paths {
            fs::remove_dir_all(path).ok();
        }
        restore_backup(&build_path).ok();
    }
}

fn create_backup(build_path: &Path) -> io::Result<()> {
    let backup_path = build_path.join(BACKUP_DIRECTORY);
    // An earlier installation was killed.
    if backup_path.exists() {
        restore_backup(build_path)?;
    }
    for path in list_products(build_path) {
        fs::create_dir_all(&backup_path)?;
        fs::rename(&path, backup_path.join(path.file_name().unwrap_or_default()))?;
    }
    Ok(())
}

fn restore_backup(build_path: &Path) -> io::Result<()> {
    let backup_path = build_path.join(BACKUP_DIRECTORY);
    list_products(build_path).iter().try_for_each(fs::remove_dir_all)?;
    for path in list_products(&backup_path) {
        fs::rename(&path, build_path.join(path.file_name().unwrap_or_default()))?;
    }
    fs::remove_dir(backup_path)
}

fn list_products(directory: &Path) -> Vec<PathBuf> {
    let is_product = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name == "lib" || PRODUCT_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    };
    list_directories(directory).filter(is_product).collect()
}

/// The `.egg-info` directories in `project_path` and in its subdirectories, such as `src`.
fn list_metadata_paths(project_path: &Path) -> Vec<PathBuf> {
    let parents = list_directories(project_path).chain([project_path.to_owned()]);
    let paths = parents.flat_map(|parent| list_directories(&parent));
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "egg-info")).collect()
}

fn list_directories(parent: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(parent)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_dir())
}
