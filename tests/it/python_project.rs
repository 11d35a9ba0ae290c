//! The author's own Python package. An in-tree build backend makes these tests independent of the network.

use crate::support::{
    CommandOutcome, DEFAULT_PYTHON_COMMAND, TestBook, assert_contains, assert_not_contains, wait_until,
};

const PYPROJECT: &str = "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n";
/// Like setuptools, this reads the README, and packs whatever an earlier build left in build/lib.
const BACKEND: &str = r#"
import os, pathlib, shutil, time, zipfile

def write_wheel(directory, files):
    while os.path.exists("../pause"):
        open("../paused", "w").close()
        time.sleep(0.05)
    info = "mine-1.0.dist-info/"
    files[info + "METADATA"] = "Metadata-Version: 2.1\nName: mine\nVersion: 1.0\n\n" + open("README.md").read()
    files[info + "WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[info + "RECORD"] = "".join(f"{name},,\n" for name in [*files, info + "RECORD"])
    with zipfile.ZipFile(f"{directory}/mine-1.0-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return "mine-1.0-py3-none-any.whl"

def build_wheel(directory, config_settings=None, metadata_directory=None):
    shutil.copytree("src", "build/lib", dirs_exist_ok=True)
    paths = pathlib.Path("build/lib").rglob("*.py")
    return write_wheel(directory, {path.relative_to("build/lib").as_posix(): path.read_text() for path in paths})

def build_editable(directory, config_settings=None, metadata_directory=None):
    return write_wheel(directory, {"mine.pth": os.path.abspath("src")})
"#;
const CHAPTER: &str = "```python run user\nimport mine, pkgutil\n\
    print(mine.NAME, *[module.name for module in pkgutil.iter_modules(mine.__path__)], end='.')\n```\n\
    ```python run other\nprint(1)\n```\n";
const MODULE_PATH: &str = "src/mine/__init__.py";

fn create_project(requirements: &str) -> TestBook {
    let book = TestBook::from_chapter(CHAPTER)
        .with_file("chapters/requirements.txt", requirements)
        .with_file("pyproject.toml", PYPROJECT)
        .with_file("backend.py", BACKEND)
        .with_file("README.md", "# mine\n")
        .with_file(MODULE_PATH, "NAME = 'first'\n")
        .with_env("UV_OFFLINE", "1");
    let cache_path = book.get_path("../uv-cache");
    book.commit_all();
    book.with_env("UV_CACHE_DIR", cache_path)
}

/// Puts the uv of the environment in `SCIENTIFIC_PYTHON` last on PATH.
fn add_uv(book: TestBook) -> TestBook {
    let python_path = std::path::PathBuf::from(std::env::var_os("SCIENTIFIC_PYTHON").unwrap());
    let directory = python_path.parent().unwrap().to_owned();
    assert!(directory.join("uv").exists(), "{} has no uv", directory.display());
    let paths = Vec::from_iter(std::env::split_paths(&std::env::var_os("PATH").unwrap()).chain([directory]));
    book.with_env("PATH", std::env::join_paths(paths).unwrap())
}

#[track_caller]
fn assert_builds_output(book: &TestBook, arguments: &str, progress: &str, expected: &str) {
    book.run_successfully(arguments).assert_prints(progress);
    assert_contains(&book.read_article("a"), &format!("<samp>{expected}."));
}

fn check_source_changes(book: &TestBook) {
    assert_builds_output(book, "build", "Installing", "first");
    assert!(!book.get_path("build").exists());
    let record = book.read_file(&book.find_record_path("user"));
    for expected in ["../pyproject.toml:", "../src/mine/__init__.py:", "mine: '1.0'"] {
        assert_contains(&record, expected);
    }
    assert_not_contains(&book.read_file(&book.find_record_path("other")), "mine");
    book.write_file("README.md", "# mine takes 5 ns\n")
        .write_file("NOTES.md", "")
        .write_file("chapters/b.md", "# B");
    book.run_successfully("status").assert_prints("2 of 2 blocks fresh");
    book.run_successfully("build").assert_never_prints("nstalling");

    book.write_file("build/lib/mine/deleted.py", "").write_file("src/mine/added.py", "");
    book.run_failing("check").assert_prints("../src/mine/ changed");
    book.replace_in_file(MODULE_PATH, "first", "later");
    assert_builds_output(book, "build", "Reinstalling", "later added");
    assert_eq!(Vec::from_iter(book.read_directory("build").keys()), ["lib/mine/deleted.py"]);

    let installed_path =
        book.read_directory(".benchbook/venv").into_keys().find(|path| path.ends_with("mine/added.py"));
    book.write_file(&format!(".benchbook/venv/{}", installed_path.unwrap().replace("added", "patch")), "");
    assert_builds_output(book, "build --force", "Installing", "later added");
    assert_builds_output(book, "build --force", "Reinstalling", "later added");
}

#[test]
fn path_requirement_follows_its_source() {
    check_source_changes(&create_project("..\n"));
}

#[test]
#[ignore = "needs uv"]
fn path_requirement_follows_its_source_with_uv() {
    let book = add_uv(create_project("..\n"));
    check_source_changes(&book);
    assert_contains(&book.read_file(".benchbook/venv/pyvenv.cfg"), "uv = ");
}

#[test]
fn committable_files_are_the_source_without_a_tracer() {
    let book = create_project("..\n").with_env("BENCHBOOK_OBSERVE", "0");
    book.run_successfully("build");
    book.write_file("README.md", "# mine takes 5 ns\n").run_successfully("check");
    book.replace_in_file(MODULE_PATH, "first", "later")
        .run_failing("check")
        .assert_prints("__init__.py changed");
}

#[test]
fn editable_requirement_is_installed_for_each_revision() {
    let book = create_project("--requirement nested/own.txt\n")
        .with_file("chapters/nested/own.txt", "--editable=..\n");
    assert_builds_output(&book, "build", "Installing", "first");
    assert_contains(&book.read_file(&book.find_record_path("user")), "mine: '1.0'");
    book.commit_all().replace_in_file(MODULE_PATH, "first", "later").run_failing("check");
    book.run_successfully("diff --measure HEAD").assert_prints("first.").assert_prints("later.");
    book.run_successfully("build").assert_never_prints("nstalling");
    assert_contains(&book.read_article("a"), "<samp>later.");
}

#[test]
fn local_wheel_is_source_until_another_requirement_replaces_it() {
    let wheel_path = "../mine-1.0-py3-none-any.whl";
    let book = create_project(wheel_path);
    let build_wheel = || {
        let mut python = std::process::Command::new(DEFAULT_PYTHON_COMMAND);
        python.args(["-Bc", "import backend; backend.build_wheel('.')"]).current_dir(book.get_path(""));
        CommandOutcome::capture(&mut python).assert_exit_code(0);
    };
    build_wheel();
    assert_builds_output(&book, "build", "Installing", "first");
    book.replace_in_file(MODULE_PATH, "first", "later").run_successfully("check");
    build_wheel();
    book.run_failing("check").assert_prints(&format!("{wheel_path} changed"));
    assert_builds_output(&book, "build", "Reinstalling", "later");

    book.write_file("chapters/requirements.txt", "..").run_successfully("build");
    assert_contains(&book.read_file(&book.find_record_path("user")), "../src/mine/__init__.py:");
}

#[test]
fn git_pin_has_its_commit_in_the_version() {
    let book = create_project("");
    let pin_head = || {
        let commit = book.run_git("rev-parse HEAD");
        let url = format!("git+file://{}@{commit}", book.get_path(".git").display());
        book.write_file("chapters/pins.txt", url);
        format!("1.0@{commit:.10}")
    };
    book.write_file("chapters/requirements.txt", "-r pins.txt\n");
    let old_version = pin_head();
    assert_builds_output(&book, "build", "Installing", "first");
    assert_contains(&book.read_file("site/a.html"), &format!("mine {old_version}"));

    book.replace_in_file(MODULE_PATH, "first", "later").commit_all();
    let new_version = pin_head();
    book.run_successfully("status")
        .assert_prints("1 of 2 blocks fresh")
        .assert_prints("user (.benchbook/venv is out of date with chapters/requirements.txt)");
    assert_builds_output(&book, "build", &format!("mine {old_version} → {new_version}"), "later");

    std::fs::remove_dir_all(book.get_path(".benchbook/venv")).unwrap();
    book.run_successfully("status").assert_prints("the environment of 2 blocks is unverified");
}

#[test]
fn failed_or_killed_installation_keeps_the_previous_environment() {
    let book = create_project("--no-index\n..\n");
    book.run_successfully("build");
    let records = book.read_records();
    let assert_is_usable = || {
        book.write_file("chapters/requirements.txt", "--no-index\n..\n").write_file("backend.py", BACKEND);
        book.run_successfully("build").assert_never_prints("nstalling");
        assert_eq!(book.read_records(), records);
    };
    book.write_file("backend.py", "raise SystemExit('broken backend')");
    book.run_failing("build").assert_prints("broken backend").assert_prints("chapters/requirements.txt:2");
    assert_is_usable();

    book.write_file("chapters/requirements.txt", "--no-index\n..\n-r more.txt\n");
    book.run_failing("build").assert_prints("more.txt does not exist").assert_prints("requirements.txt:3");
    book.write_file("chapters/more.txt", "# A comment.\nabsent-package==1\n");
    book.run_failing("build").assert_prints("cannot install").assert_prints("chapters/more.txt:2");
    assert_is_usable();

    book.write_file("chapters/requirements.txt", "..\n").write_file("../pause", "");
    let mut child = book.create_command("build").stderr(std::process::Stdio::null()).spawn().unwrap();
    wait_until("the backend runs", || book.get_path("../paused").exists());
    child.kill().unwrap();
    child.wait().unwrap();
    assert_is_usable();
}
