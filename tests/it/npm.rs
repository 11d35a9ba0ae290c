//! npm packages: installation, versions in records, and `when`. Every package is a local directory.

use crate::support::{TestBook, assert_contains, assert_not_contains};

const CHAPTER: &str = "```js run used\n//| when: my_tools >= 1.2\nimport { name } from '@my/tools'\nconsole.log(name)\n```\n\
    ```js run absent\n//| when: left_pad\nimport 'left-pad'\n```\n";

fn write_package(book: &TestBook, directory: &str, name: &str, version: &str) {
    let manifest = format!(r#"{{"name": "{name}", "version": "{version}", "type": "module"}}"#);
    book.write_file(&format!("{directory}/package.json"), manifest);
    book.write_file(&format!("{directory}/index.js"), format!("export const name = 'tools {version}'"));
}

#[test]
#[ignore = "needs Node.js 26"]
fn imported_packages_are_in_the_stamp_and_in_conditions() {
    let book = TestBook::from_chapter(CHAPTER);
    write_package(&book, "node_modules/@my/tools", "@my/tools", "1.2.3");
    write_package(&book, "node_modules/unused", "unused", "4.5.6");
    book.run_successfully("build");
    let page = book.read_file("site/a.html");
    for expected in ["<samp>tools 1.2.3", "@my/tools 1.2.3", "Node.js "] {
        assert_contains(&html_escape::decode_html_entities(&page), expected);
    }
    assert_not_contains(&page, "4.5.6");
    assert_contains(&book.read_file(&book.find_record_path("absent")), "skipped");

    write_package(&book, "node_modules/@my/tools", "@my/tools", "1.3.0");
    book.run_successfully("build");
    assert_contains(&book.read_file(&book.find_record_path("used")), "npm:@my/tools: 1.3.0");
    assert_contains(&book.read_article("a"), "<samp>tools 1.3.0");
}

#[test]
#[ignore = "needs Node.js 26"]
fn manifest_is_installed_once_and_a_failure_keeps_the_previous_packages() {
    let book = TestBook::from_chapter(CHAPTER)
        .with_file("chapters/package.json", r#"{"dependencies": {"@my/tools": "file:../tools"}}"#)
        .with_env("npm_config_offline", "true");
    write_package(&book, "tools", "@my/tools", "1.2.3");
    book.run_successfully("status");
    assert!(!book.get_path("chapters/node_modules").exists());
    book.run_successfully("build").assert_prints("Installing chapters/package.json");
    assert_contains(&book.read_article("a"), "<samp>tools 1.2.3");
    assert_contains(&book.read_file("chapters/package-lock.json"), "../tools");
    book.run_successfully("build").assert_never_prints("Installing");
    book.write_file("chapters/node_modules/edited.js", "");
    book.run_successfully("build --force").assert_prints("Installing");
    assert!(!book.get_path("chapters/node_modules/edited.js").exists());

    let broken_dependency = r#", "broken": "file:absent.tgz"}}"#;
    book.replace_in_file("chapters/package.json", "}}", broken_dependency);
    book.run_failing("build --force")
        .assert_prints("cannot install chapters/package.json")
        .assert_prints("npm error code ENOENT");
    assert_contains(&book.read_file("chapters/node_modules/@my/tools/index.js"), "tools 1.2.3");
    book.replace_in_file("chapters/package.json", broken_dependency, "}}");
    book.replace_in_file("chapters/a.md", "log(name)", "log(name, 1)");
    book.run_successfully("build").assert_never_prints("Installing");
}
