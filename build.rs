//! Prepares the files that the executable embeds.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const GETENV_SHIM_SOURCE: &str = "src/platform/tracer/getenv_shim.rs";

fn main() {
    let output_directory = PathBuf::from(read_variable("OUT_DIR"));
    extract_math_font(&output_directory.join("math.otf"));
    if read_variable("CARGO_CFG_TARGET_OS") == "linux" {
        compile_getenv_shim(&output_directory.join("getenv_shim.so"));
    }
    // `include_dir!` does not report the files that it embeds to cargo.
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=src/languages");
    println!("cargo::rerun-if-changed={GETENV_SHIM_SOURCE}");
}

fn read_variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"))
}

/// Extracts one font from typst-assets, so that the package's other fonts are not linked.
fn extract_math_font(output_path: &Path) {
    let font_name = b"NewCMMath-Book";
    let font = typst_assets::fonts()
        .find(|font| font.windows(font_name.len()).any(|bytes| bytes == font_name))
        .expect("typst-assets contains New Computer Modern Math");
    fs::write(output_path, font).expect("OUT_DIR is writable");
}

fn compile_getenv_shim(output_path: &Path) {
    let mut rustc = Command::new(read_variable("RUSTC"));
    rustc.args([
        GETENV_SHIM_SOURCE,
        "--edition=2024",
        "--crate-type=cdylib",
        "--target",
        &read_variable("TARGET"),
    ]);
    rustc.args(["-Copt-level=2", "-Cpanic=abort", "-Cstrip=symbols", "-Ctarget-feature=-crt-static"]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    let status = rustc.arg("-o").arg(output_path).status().expect("rustc starts");
    assert!(status.success(), "cannot compile {GETENV_SHIM_SOURCE}");
}
