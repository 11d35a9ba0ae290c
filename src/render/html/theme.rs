//! Loads and executes the theme: templates, stylesheets, scripts and fonts.

use crate::diagnostic::{Diagnostic, Result, error};
use crate::files::FileTree;
use crate::layout::TEMPLATES_DIRECTORY;
use crate::limits;
use crate::source::MappedText;
use include_dir::{Dir, File, include_dir};
use minijinja::{Environment, UndefinedBehavior, Value};
use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

const TEMPLATE_EXTENSION: &str = ".html";
/// The name under which the files of `SCRIPTS_DIRECTORY` are published as one script.
const SCRIPT_NAME: &str = "book.js";
const SCRIPTS_DIRECTORY: &str = "scripts";

static BUILT_IN_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static MATH_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/math.otf"));

/// The built-in theme, in which each file of the book's `templates/` replaces the one of the same name.
pub(crate) struct Theme {
    environment: Environment<'static>,
    /// The sources of the book's own templates by name, for the spans of diagnostics.
    override_sources: HashMap<String, MappedText>,
    /// The files that are not templates, by name. They are copied to the site.
    pub static_files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Theme {
    /// Fails if a file cannot be read or a template has a syntax error.
    pub(crate) fn load(tree: &FileTree) -> Result<Theme> {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        let static_files = BTreeMap::from([("math.otf".to_owned(), MATH_FONT.into())]);
        let mut theme = Theme { environment, override_sources: HashMap::new(), static_files };

        for file in BUILT_IN_FILES.files() {
            theme.add_text_file(file.path().to_string_lossy().into_owned(), read_built_in_file(file))?;
        }
        theme.add_text_file(SCRIPT_NAME.to_owned(), bundle_scripts())?;
        for path in tree.list_files(TEMPLATES_DIRECTORY, &[])? {
            let name = path[TEMPLATES_DIRECTORY.len() + 1..].to_owned();
            if name.ends_with(TEMPLATE_EXTENSION) || BUILT_IN_FILES.contains(&name) {
                let source = tree.read_text(&path)?;
                theme.override_sources.insert(name.clone(), source.clone());
                theme.add_text_file(name, source.text)?;
            } else {
                theme.static_files.insert(name, tree.read(&path, limits::MAX_ASSET_BYTES)?.into());
            }
        }
        Ok(theme)
    }

    pub(crate) fn render_template(&self, name: &str, context: Value) -> Result<String> {
        self.environment
            .get_template(name)
            .and_then(|template| template.render(context))
            .map_err(|cause| self.to_diagnostic(&cause))
    }

    fn add_text_file(&mut self, name: String, text: String) -> Result<()> {
        if name.ends_with(TEMPLATE_EXTENSION) {
            return self
                .environment
                .add_template_owned(name, text)
                .map_err(|cause| self.to_diagnostic(&cause));
        }
        self.static_files.insert(name, text.into_bytes().into());
        Ok(())
    }

    /// Reports the innermost cause, at its line if it is in one of the book's own templates.
    fn to_diagnostic(&self, mut cause: &minijinja::Error) -> Diagnostic {
        while let Some(inner) = std::error::Error::source(cause).and_then(|inner| inner.downcast_ref()) {
            cause = inner;
        }
        let diagnostic = error(format!("invalid template: {cause}"));
        if let Some(source) = cause.name().and_then(|name| self.override_sources.get(name))
            && let Some(line) = cause.line()
        {
            return diagnostic.with_span(&source.get_span().get_line_span(line));
        }
        diagnostic
    }
}

fn read_built_in_file(file: &File) -> String {
    // The output must not depend on the line endings of the checkout that was compiled.
    file.contents_utf8().unwrap_or_default().replace('\r', "")
}

/// Concatenates the built-in scripts in one function scope. Browsers load no modules from `file:` URLs.
fn bundle_scripts() -> String {
    let files = BUILT_IN_FILES.get_dir(SCRIPTS_DIRECTORY).into_iter().flat_map(Dir::files);
    format!("(() => {{\n{}}})();\n", files.map(read_built_in_file).collect::<Vec<_>>().join("\n"))
}

/// Wraps `html` so that a template inserts it without escaping it.
pub(crate) fn mark_safe(html: String) -> Value {
    Value::from_safe_string(html)
}
