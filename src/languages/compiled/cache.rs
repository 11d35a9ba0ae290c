//! Caches compiled workers between builds.
//!
//! Each executable or object file is named by a digest of its source and command line. A receipt beside it has the inputs
//! of the compiler, which are known only after compiling.

use super::compilation::Compilation;
use crate::diagnostic::{Result, wrap_error};
use crate::files;
use crate::inputs::{InputRecorder, Inputs};
use crate::languages::generated_source::GeneratedSource;
use crate::layout::LOCAL_DIRECTORY;
use serde_json::json;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

/// Cases are compiled in parallel, and two with the same source have one entry.
static CACHE_LOCK: Mutex<()> = Mutex::new(());

/// An output of the compiler in the cache.
#[derive(Clone)]
pub(super) struct Artifact {
    pub path: PathBuf,
    pub inputs: Inputs,
}

/// The cached outputs of one compiler.
pub(super) struct CompilerCache {
    pub compiler_version: String,
    /// The worker's object file for each cache key, so that each is compiled once, even under `--force`.
    worker_objects: Mutex<HashMap<String, Arc<OnceLock<Option<Artifact>>>>>,
}

impl CompilerCache {
    pub(super) fn new(compiler_version: String) -> CompilerCache {
        CompilerCache { compiler_version, worker_objects: Mutex::default() }
    }

    /// Returns the cached executable, after compiling it if it is missing or out of date.
    pub(super) fn build_executable(&self, compilation: &Compilation) -> Result<Artifact> {
        let Compilation { language, request, .. } = *compilation;
        let mut arguments = language.get_link_arguments(request);
        let key = compute_cache_key(compilation, &self.compiler_version, &arguments);
        build_artifact(compilation, &key, std::env::consts::EXE_SUFFIX, |output_path| {
            let unit_path = language.get_worker_unit().map(|name| request.worker_directory.join(name));
            let object = unit_path.as_ref().and_then(|path| self.build_worker_object(compilation, path));
            let worker_path = object.as_ref().map(|object| object.path.clone()).or(unit_path);
            arguments.splice(..0, worker_path.map(OsString::from));
            let mut inputs = compile_to_file(compilation, &arguments, output_path)?;
            if let Some(object) = object {
                inputs.add_build_inputs(&object.inputs);
            }
            Ok(inputs)
        })
    }

    /// Compiles the worker's `unit_path` with the flags of the case. Returns nothing if that fails, as it does
    /// if `flags` names another source file. The unit is then compiled with the case, which reports any error.
    fn build_worker_object(&self, case_compilation: &Compilation, unit_path: &Path) -> Option<Artifact> {
        let compilation = Compilation {
            source: &GeneratedSource::default(),
            recorder: &InputRecorder::default(),
            ..*case_compilation
        };
        // The compiler reads standard input, which is empty. `-w` silences warnings of unused linker flags.
        let arguments = ["-c".into(), "-w".into(), "-include".into(), unit_path.into()];
        let key = compute_cache_key(&compilation, &self.compiler_version, &arguments);
        let mut objects = self.worker_objects.lock().expect("no thread panics while it holds the lock");
        let object = objects.entry(key.clone()).or_default().clone();
        drop(objects);
        let compile = |output_path: &Path| compile_to_file(&compilation, &arguments, output_path);
        object.get_or_init(|| build_artifact(&compilation, &key, ".o", compile).ok()).clone()
    }
}

/// Returns the entry for `key`. If it is missing or out of date, `compile` first writes it to the given path.
fn build_artifact(
    compilation: &Compilation,
    key: &str,
    suffix: &str,
    compile: impl FnOnce(&Path) -> Result<Inputs>,
) -> Result<Artifact> {
    let request = compilation.request;
    let stem = format!("{LOCAL_DIRECTORY}/compiled/{key}");
    let path = request.cache_root.resolve_path(&format!("{stem}{suffix}"))?;
    let receipt_path = format!("{stem}.json");
    if request.trusts_caches
        && path.exists()
        && let Some(inputs) = Inputs::load(request.cache_root, &receipt_path)
        && inputs.are_current(request.book_root)
    {
        return Ok(Artifact { path, inputs });
    }

    let output_path = request.build_directory.join(format!("worker{suffix}"));
    let inputs = compile(&output_path)?;

    let _guard = CACHE_LOCK.lock();
    // The old receipt must not validate the new file if the build is interrupted here.
    request.cache_root.remove(&receipt_path)?;
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::rename(output_path, &path))
        .map_err(wrap_error(format!("move the compiled worker to {stem}")))?;
    inputs.save(request.cache_root, &receipt_path)?;
    Ok(Artifact { path, inputs })
}

fn compile_to_file(compilation: &Compilation, arguments: &[OsString], output_path: &Path) -> Result<Inputs> {
    compilation.run_compiler(&[&["-o".into(), output_path.into()], arguments].concat())?;
    compilation.collect_inputs()
}

fn compute_cache_key(compilation: &Compilation, compiler_version: &str, arguments: &[OsString]) -> String {
    let request = compilation.request;
    let command = compilation.create_command(arguments);
    let key = json!({
        "source": compilation.source.text,
        "machine": request.machine_name,
        "compiler": which::which(&compilation.compiler_command[0]).unwrap_or_default().to_string_lossy(),
        "compiler_version": compiler_version,
        "arguments": command.get_args().map(OsStr::to_string_lossy).collect::<Vec<_>>(),
        "environment": request.environment,
        "working_directory": request.get_working_directory().to_string_lossy(),
        "worker_directory": request.worker_directory.to_string_lossy(),
    });
    files::compute_digest(key.to_string())
}
