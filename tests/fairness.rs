//! A right program is not blamed, advice works, and what would fail on the site gets its note.
//!
//! The one case has the answer 7, unless another is named.

use crate::languages::{test, verdict_row, with};
use crate::support::{NO_HURRY, Reply, run};

fn test_with(variable: (&str, &str), file: &str, source: &str) -> Reply {
    let scratch = with(file, source);
    let mut command = scratch.judge_command(&["test", "16562", file, "--cases", "cases"]);
    run(command.args(NO_HURRY).env(variable.0, variable.1), "")
}

fn on_swea(file: &str, source: &str) -> Reply {
    with(file, source).judge_calmly(&["test", "10966", file, "--cases", "only-water"])
}

fn java(body: &str) -> String {
    format!(
        "import java.util.*;\nclass Main {{ public static void main(String[] args) throws Exception {{\n{body}\n}} }}"
    )
}

#[test]
#[ignore = "needs Node.js"]
fn node_reads_standard_input_by_any_name_and_is_told_what_boj_lacks() {
    let reads = |path| format!("console.log(+fs.readFileSync('{path}', 'utf8').split('\\n')[1]);");
    for path in ["./dev/stdin", "dev/stdin", "/proc/self/fd/0"] {
        let source = format!("const fs = require('fs');\n{}", reads(path));
        test_with(("FORCE_COLOR", "1"), "a.js", &source).expect(0, &[]).without(&["Before"]);
    }
    for (file, source, status, words) in [
        (
            "a.js",
            "require('fs').createReadStream('/dev/stdin').on('data', (all) => console.log(`${all}`[6]));",
            0,
            "1 of 1",
        ),
        ("a.mjs", "import fs from 'fs';\nconsole.log(7);", 0, "has no `import`"),
        ("a.js", "if (false) structuredClone(7);\nconsole.log(7);", 0, "has no `structuredClone`"),
        (
            "a.js",
            "const down = (n) => n ? down(n - 1) + 0 : 7;\nconsole.log(down(50000));",
            0,
            "1 of 1",
        ),
        ("a.js", "require('./helper');", 1, "A judge takes one file"),
    ] {
        test(file, source).ends_with(status, &[words]);
    }
    on_swea("a.js", "console.log('#1 0');").ends_with(0, &["SWEA takes only C++14"]);
}

#[test]
#[ignore = "needs Python 3"]
fn python_is_told_what_each_site_refuses() {
    let falls_back =
        "import sys\ntry: sys.stdin = open('input.txt')\nexcept OSError: pass\ninput()\n";
    test("a.py", format!("{falls_back}print(input())")).expect(0, &[]);
    test("a.py", format!("{falls_back}print(input() + '0')")).expect(1, &[]).without(&["the file"]);
    test("a.py", "import sys\nsys.stdin = open('input.txt')\nprint(sys.stdin.read().split()[3])")
        .ends_with(1, &["Remove that line."]);
    verdict_row("a.py", "import threading\nthreading.Thread(target=lambda: [0] * 10**15).start()")
        .expect(1, &["MLE"]);

    // It passes only where numpy is installed.
    assert!(test("a.py", "import numpy\nprint(7)").stdout.contains("BOJ has no numpy"));
    on_swea("a.py", "import sys\nprint('#1 0')").ends_with(0, &["SWEA refuses `import sys`"]);
    with("a.py", "def down(): down()\ndown()")
        .judge_calmly(&["test", "10966", "a.py", "--cases", "scattered-water"])
        .ends_with(1, &["RecursionError"])
        .without(&["import sys"]);

    let scratch = with("a.py", "import helper");
    scratch.write("helper.py", "");
    scratch
        .judge_calmly(&["test", "16562", "a.py", "--cases", "cases"])
        .ends_with(1, &["one file"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_gets_the_true_cause() {
    verdict_row("a.java", java("new Thread(() -> { long[] all = new long[1 << 30]; }).start();"))
        .expect(1, &["MLE"]);
    let scanner = "Scanner in = new Scanner(new java.io.File(\"input.txt\"));\nin.nextLine(); System.out.println(in.next());";
    test("a.java", java(scanner)).ends_with(1, &["use: System.in"]).without(&["Remove"]);

    // Eclipse saves a Korean comment in CP949, which is not what stops this one.
    let scratch =
        with("a.java", [b"import util.Moves; // \xc7\xd1\n", java("").as_bytes()].concat());
    scratch.write("util/Moves.java", "");
    scratch
        .judge_calmly(&["test", "16562", "a.java", "--cases", "cases"])
        .expect(1, &["CE", "a.java:1: error: package util"])
        .ends_with(1, &["one file"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_build_as_on_the_site_and_get_the_true_cause() {
    // As GCC 14 does by itself.
    let strict = ("CC", "gcc -Werror=implicit-int -Werror=implicit-function-declaration");
    test_with(strict, "a.c", "main() { puts(\"7\"); }").expect(0, &["(a.c, gcc "]);
    test_with(("CXX", "no-such-compiler"), "a.cpp", "").expect(2, &["CXX: `no-such-compiler`"]);

    let streams = "#include <fstream>\nstd::ifstream fin(\"a.in\");\nstd::ofstream fout(\"a.out\");\nint main() { int n = 0; fin >> n >> n >> n >> n; fout << n; }";
    test("a.cpp", streams).ends_with(1, &["use: cin", "use: cout"]).without(&["Remove"]);
    let huge = "int a[30000][30000], b[30000][30000];\nint main(int n, char **) { return a[n][n] + b[n][n]; }";
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        test("a.cpp", huge).ends_with(1, &["arrays are too large"]);
    }
    let newer = "#include <cstdio>\n#include <optional>\nint main() { printf(\"#1 %d\", *std::optional<int>(0)); }";
    on_swea("a.cpp", newer).ends_with(0, &["SWEA has only C++14"]);
    on_swea("a.c", "#include <stdio.h>\nint main(void) { int new = 0; printf(\"#1 %d\", new); }")
        .ends_with(0, &["SWEA has no C"]);
}

#[test]
#[cfg(unix)]
fn a_doubtful_answer_file_is_named_on_a_pass_too() {
    for (answer, output, status, words) in [
        ("", "", 0, "is empty"),
        ("8", "8", 0, "own answer differs"),
        ("", "7", 1, "is empty"),
        ("8", "7", 1, "own answer differs"),
    ] {
        let scratch = with("cases/one.out", answer);
        scratch.write_script("a", &format!("echo {output}"));
        let reply = scratch.judge_calmly(&["test", "16562", "a", "--cases", "cases"]);
        let report = reply.expect(status, &[]).without(&["debug", "Likely", "trace"]).stdout;
        assert!(report.lines().last().unwrap().contains(words), "{report}");
    }
}
