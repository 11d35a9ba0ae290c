//! The `crates` of book.yaml, and the manifest of the Cargo project that depends on them.

use crate::diagnostic::Result;
use crate::source::Span;
use crate::yaml::{Entry, Node};
use std::path::Path;
use toml::{Table, Value};

/// The keys of a dependency in Cargo.toml that book.yaml accepts.
const DEPENDENCY_KEYS: [&str; 10] =
    ["version", "path", "git", "branch", "tag", "rev", "registry", "package", "features", "default-features"];
/// The start of the manifest. `[workspace]` keeps the project out of a workspace that contains the book.
const MANIFEST_HEADER: &str = "[package]\nname = \"benchbook-chapters\"\nedition = \"2024\"\n\n\
    [lib]\npath = \"lib.rs\"\n\n[workspace]\n\n[profile.release]\ncodegen-units = 1\n\n";

/// One entry of `crates`.
#[derive(Clone)]
pub(crate) struct CrateDeclaration {
    pub(super) name: String,
    pub(super) span: Span,
    /// As in Cargo.toml, except that `path` is relative to the chapters' directory.
    fields: Table,
}

impl CrateDeclaration {
    /// Parses the value of `crates`.
    pub(crate) fn parse_all(node: &Node) -> Result<Vec<CrateDeclaration>> {
        node.get_entries()?.iter().map(CrateDeclaration::parse).collect()
    }

    fn parse(entry: &Entry) -> Result<CrateDeclaration> {
        let mut fields = Table::new();
        if entry.value.is_map() {
            for (key, node) in DEPENDENCY_KEYS.into_iter().zip(entry.value.get_fields(DEPENDENCY_KEYS)?) {
                let Some(node) = node else { continue };
                let value = match key {
                    "features" => Value::from(node.parse_strings()?),
                    "default-features" => Value::from(node.parse_boolean()?),
                    _ => Value::from(node.as_scalar()?),
                };
                fields.insert(key.into(), value);
            }
        } else {
            fields.insert("version".into(), entry.value.as_scalar()?.into());
        }
        if !["version", "path", "git"].iter().any(|&key| fields.contains_key(key)) {
            return Err(entry
                .key
                .create_error(format!("the crate `{}` needs `version`, `path` or `git`", entry.name)));
        }
        Ok(CrateDeclaration { name: entry.name.to_owned(), span: entry.key.get_span(), fields })
    }

    /// The name of its package, which Cargo's messages use.
    pub(super) fn get_package_name(&self) -> &str {
        self.fields.get("package").and_then(Value::as_str).unwrap_or(&self.name)
    }
}

/// The text of Cargo.toml, with one line for each dependency.
pub(super) fn generate_manifest(declarations: &[CrateDeclaration], chapters_path: &Path) -> String {
    let mut manifest = format!("{MANIFEST_HEADER}[dependencies]\n");
    for declaration in declarations {
        let mut fields = declaration.fields.clone();
        if let Some(Value::String(path)) = fields.get_mut("path") {
            *path = chapters_path.join(&path).to_string_lossy().into_owned();
        }
        manifest += &format!("{} = {}\n", Value::from(declaration.name.as_str()), Value::Table(fields));
    }
    manifest
}
