//! Small programs give the same output and exit status as `run` blocks and as scripts.

use crate::support::{CommandOutcome, TestBook, assert_contains, assert_not_contains};
use std::process::{Command, Stdio};

const POSIX_PROGRAMS: &[&str] = &[
    "echo out; echo err >&2; echo more > /dev/stdout",
    "echo $# \"$*\"; set -- a 'b c'; shift; echo $# \"$1\"",
    "trap 'echo bye' EXIT\necho hello",
    "echo before; exit 0; echo unreachable | tr a-z A-Z",
    "echo before; exit 3",
    "false; echo unreachable | tr a-z A-Z",
    "test -f absent && echo found",
    "echo a | sh -c 'exit 4'\necho unreachable | tr a-z A-Z",
    "exec echo replaced",
    "read -r line || echo no input; cat",
    "exec 8> eight 9> nine; echo x >&9; cat nine",
    "yes | head -2; while :; do false || echo z; done | head -1",
    "set +e; false | true; echo $?; true | false; echo $? | cat",
    "if grep -q x /dev/null | false; then echo yes; else echo no; fi; ! true | false; echo $?",
    "total=0; printf '1\\n2\\n' | while read -r n; do total=$((total + n)); echo $total; done; echo $total",
    "cat <<END | tr a-z A-Z | sed s/B/-/\na | b $(echo c | tr c d)\nEND",
    "true && echo a 2>/dev/null | tr a b; false && echo c >&2 | cat; echo `echo d | tr d e`",
    "echo a |\n  tr a b | # comment\n  tr b c \\\n  | cat",
    "case b in a | b) echo $((5 | 2)) '|' ;; esac",
    "count() { printf '%s\\n' \"$@\" | wc -l | tr -d ' '; }; count a b c",
    "alias greet='echo hello'\ngreet 2>/dev/null || echo no alias",
    "(sleep 0.02; echo late) | cat & echo early; wait",
    "set -u; IFS=:; words=a:b; for word in $words; do echo \"$word\" | cat; done",
    "mkdir directory; cd directory; basename \"$PWD\"",
];

const BASH_PROGRAMS: &[&str] = &[
    "declare -A ages=([x]=1); show() { echo \"${ages[x]}\"; }; show",
    "shopt -s extglob\ncase aab in +(a)b) echo matched ;; esac",
    "set +e; false | (exit 3) | true; echo \"${PIPESTATUS[@]}\"",
    "set -o pipefail; false | true || echo failed; sh -c 'exit 5' | true; echo unreachable | tr a-z A-Z",
    "shopt -s lastpipe; echo value | read -r word; echo \"$word\"",
    "echo hidden &> /dev/null; { echo shown >&2; } |& tr a-z A-Z",
    "diff <(seq 3 | tail -1) <(echo 3) && mapfile -t lines < <(seq 2) && echo \"${lines[1]}\"",
    "shout() { echo \"$1\" | tr a-z A-Z; }; export -f shout; bash -c 'shout hi'",
    "[[ ab =~ ^(a|c)b$ ]] && echo \"${BASH_REMATCH[1]} ${FUNCNAME-top}\"",
    "sleep 5 & jobs -p | wc -l | tr -d ' '; kill $!",
];

const JAVASCRIPT_PROGRAMS: &[&str] = &[
    "console.log('out'); console.error('err'); process.stdout.write('more\\n')",
    "import { writeSync } from 'node:fs'\nwriteSync(1, 'descriptor\\n')",
    "import { execSync } from 'node:child_process'\nexecSync('echo child', { stdio: 'inherit' })",
    "import { readFileSync } from 'node:fs'\nconsole.log(readFileSync(0).length, process.argv.length)",
    "setTimeout(() => console.log('timer'), 20); queueMicrotask(() => console.log('task')); console.log('sync')",
    "console.log(await Promise.resolve(1), import.meta.main, this, hoisted())\nexport function hoisted() { return 2 }",
    "process.on('exit', () => console.log('bye')); console.log('hello'); process.exit(0); console.log('unreachable')",
    "console.log('before'); process.exitCode = 3",
    "process.on('unhandledRejection', (reason) => console.log('handled', reason)); Promise.reject(1)",
    "process.on('uncaughtException', (error) => console.log(error.message)); setTimeout(() => { throw new Error('x') })",
    "console.log(process.argv[1] === import.meta.filename)",
    "const keep = 'own'; console.log(keep, new Error().stack.includes('at '))",
    "import { Worker, isMainThread } from 'node:worker_threads'\n\
     if (isMainThread) new Worker(new URL(import.meta.url)); else console.log('thread')",
    "import { fork } from 'node:child_process'\nif (process.send) console.log('forked'); else fork(import.meta.filename)",
];

/// Builds all `programs` as the blocks of one chapter of `book`, and runs each with `command` in `../scripts`.
/// For each program that fails, returns the script's outcome and the block's error.
pub fn compare_with_scripts(
    book: &TestBook,
    language: &str,
    command: &str,
    programs: &[&str],
) -> Vec<(CommandOutcome, String)> {
    let format_block = |(index, program)| format!("```{language} run p{index}\n{program}\n```\n");
    book.write_file("chapters/a.md", programs.iter().enumerate().map(format_block).collect::<String>());
    let mut failures = Vec::new();
    let build = book.run_benchbook("build");
    for (index, program) in programs.iter().enumerate() {
        book.write_file("../scripts/script.mjs", format!("{program}\n"));
        let mut script = Command::new("sh");
        script.args(["-c", &format!("exec {command} script.mjs 2>&1")]).stdin(Stdio::null());
        let expected = CommandOutcome::capture(script.current_dir(book.get_path("../scripts")));
        let name = format!("p{index}");
        let has_record = book.read_records().keys().any(|path| path.ends_with(&format!("/{name}.yaml")));
        assert_eq!(has_record, expected.exit_code == 0, "{program}\n{}", build.stderr);
        if has_record {
            assert_eq!(book.read_output(&name), expected.stdout.replace("\r\n", "\n"), "{program}");
        } else {
            failures.push((expected, book.run_failing(&format!("build {name}")).stderr));
        }
    }
    failures
}

fn assert_same_as_scripts(language: &str, command: &str, programs: &[&str]) {
    for (expected, failure) in compare_with_scripts(&TestBook::empty(), language, command, programs) {
        assert_contains(&failure, &format!("(exit status: {})", expected.exit_code));
        expected.stdout.lines().for_each(|line| assert_contains(&failure, line));
        assert_not_contains(&failure, "UNREACHABLE");
    }
}

#[test]
#[cfg(unix)]
fn sh_blocks_behave_as_scripts() {
    assert_same_as_scripts("sh", "sh -e", POSIX_PROGRAMS);
}

#[test]
#[ignore = "needs bash"]
fn bash_blocks_behave_as_scripts() {
    assert_same_as_scripts("bash", "bash -e", &[POSIX_PROGRAMS, BASH_PROGRAMS].concat());
}

#[test]
#[ignore = "needs Node.js 26"]
fn js_blocks_behave_as_scripts() {
    assert_same_as_scripts("js", "node", JAVASCRIPT_PROGRAMS);
}
