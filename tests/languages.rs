//! Sources as people write and save them, on a problem whose one case has the answer 7.

use crate::support::{NO_HURRY, Reply, Scratch, run};

/// As a problem of the user's own, so that no time goes into looking for a mistake.
pub fn test(file: &str, source: impl AsRef<[u8]>) -> Reply {
    let scratch = with(file, source);
    scratch.write("cases/one.out", "7\n");
    scratch.judge_calmly(&["test", file, "--cases", "cases"])
}

/// The row of a table, for which the judge takes no closer look.
pub fn verdict_row(file: &str, source: impl AsRef<[u8]>) -> Reply {
    with(file, source).judge_calmly(&["test", "16562", ".", "--cases", "cases"])
}

pub fn with(file: &str, source: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("cases/one.in", "1 0 9\n7\n");
    scratch.write(file, source);
    scratch
}

/// Python that uses this much processor time, however busy the machine is.
fn burn(seconds: &str, answer: u32) -> String {
    format!("import sys, time\nwhile time.process_time() < {seconds}: pass\nprint({answer})")
}

/// The name on PATH may be a version manager's script.
#[cfg(unix)]
fn python_itself() -> String {
    let ask = ["-c", "import sys; print(sys.executable)"];
    run(&mut Scratch::new().command("python3", &ask), "").stdout.trim().to_string()
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    let c = "#include <math.h>\n#include <stdio.h>\nint main() { volatile double new = 49; printf(\"%g\", sqrt(new)); }";
    test("풀이 1.c", c).expect(0, &["AC"]);
    let deep = "#include <cstdio>\nint down(int n) { volatile char pad[99] = {}; return n ? down(n - 1) + pad[0] : 7; }
                int main() { printf(\"%d\", down(500000)); }";
    test("a.CPP", format!("\u{feff}{deep}")).expect(0, &["AC"]);
    test("a.cc", "int main() { nonsense; }").expect(1, &["CE", "nonsense"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let main = |body: &str| format!("public static void main(String... args) {{ {body} }}");
    let seven = main("System.out.println(7);");
    let decoy = format!(
        "\u{feff}/*\npublic class Decoy */ class Pair {{}} public class 친구비 {{ {seven} }}"
    );
    test("풀이 1.java", decoy).expect(0, &["AC"]);
    let source = format!(
        "\npackage a.b; class Draft {{ {} }} public final class Mine {{ {seven} }}",
        main("")
    );
    test("Other.java", [b"// CP949: \xc7\xd1\xb1\xdb", source.as_bytes()].concat())
        .expect(0, &["AC"]);
    test("a.java", "class A {}").expect(1, &["CE", "no class has"]);
}

#[test]
#[ignore = "needs Python 3"]
fn python() {
    test("queue.py", "\u{feff}# 풀이\r\nfrom queue import Queue\r\nprint(7)\r\n")
        .expect(0, &["AC"]);
    test("a.py", b"\n\n# CP949: \xc7\xd1\nprint(7)").expect(1, &["CE", "Save it as UTF-8"]);
    test("a.py", "print(7").expect(1, &["CE", "SyntaxError"]);
    test("a.py", "print(7)\n[][0]").ends_with(1, &["Crash on line 2: IndexError", "2 | [][0]"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_17_comes_first_then_20() {
    let into_pointer = "#include <iostream>\nchar word[9];\nint main() { std::cin >> (word + 1); std::cout << 7; }";
    test("a.cpp", into_pointer).expect(0, &[]).without(&["C++20"]);
    let concept =
        "#include <cstdio>\ntemplate <class> concept Any = true;\nint main() { puts(\"7\"); }";
    test("a.cpp", concept).ends_with(0, &["Choose C++20"]);
    test("a.cpp", "#include \"mine.h\"\nint main() {}")
        .ends_with(1, &["a.cpp:1", "takes one file"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn an_old_or_an_apple_compiler() {
    let gxx = which::which("g++").unwrap();
    let args = [&["test", "16562", "a.cpp", "--cases", "cases"][..], &NO_HURRY].concat();
    let scratch = with("a.cpp", "#include <cstdio>\nint main() { auto n = 7; printf(\"%d\", n); }");
    let refuse = r#"for flag; do case $flag in *++17|*++2?) echo "g++: error: unrecognized option '$flag'" >&2; exit 1; esac; done"#;
    scratch.write_script("bin/g++", &format!("{refuse}\nexec '{}' \"$@\"", gxx.display()));
    scratch.judge_with_own_tools(&args).expect(0, &["AC"]);
    scratch.write("a.cpp", "#include <optional>\nstd::optional<int> n;\nint main() {}");
    scratch.judge_with_own_tools(&args).ends_with(1, &["older than the judge's"]);
}

#[test]
#[ignore = "needs gcc and g++, with their sanitizers"]
fn warnings_and_sanitizers_name_the_line() {
    let no_return = "#include <cstdio>\nint seen;\nint mark() { seen = 1; }\nint main() { mark(); puts(\"8\"); }";
    test("a.cpp", no_return).ends_with(1, &["Compiler warning on line 3", "ends without `return`"]);
    // Optimised, this loop loses its end.
    let endless = "#include <cstdio>\nvolatile int sum;\nint add() { for (int i = 0; i < 9; i++) sum += i; }\nint main() { add(); puts(\"8\"); }";
    with("a.cpp", endless)
        .judge_line("test 16562 a.cpp --cases cases --time-limit 0.5")
        .ends_with(1, &["line 3 has a function that ends without `return`"])
        .without(&["never ends"]);
    let null = "int main(void) {\n    volatile int *volatile cell = 0;\n    return *cell;\n}";
    test("a.c", null).ends_with(1, &["line 3 uses a bad address"]);
    let past_the_end = |size| {
        format!(
            "#include <stdio.h>\nint fees[{size}], n, room[99];\nint main(void) {{\n    scanf(\"%d %*d %*d\", &n);\n    scanf(\"%d\", &fees[n]);\n    puts(\"7\");\n}}"
        )
    };
    test("a.c", past_the_end(1))
        .ends_with(0, &["Warning: one passed here", "line 5 goes outside an array"]);
    test("a.c", past_the_end(2)).expect(0, &[]).without(&["Warning"]);
}

#[test]
#[ignore = "needs gcc"]
fn with_no_source_the_language_chooses_our_solution() {
    let line = ["test", "10966", "--language", "c", "--cases", "example"];
    Scratch::new().judge_calmly(&line).expect(0, &["in C: ", "main.c"]);
}

#[test]
#[ignore = "needs gcc"]
fn swea_has_a_small_stack() {
    let test = |storage: &str| {
        let source = format!(
            "#include <stdio.h>\nint main(void) {{ {storage} volatile char map[2000000]; map[0] = 0; map[1999999] = 0; puts(\"#1 0\"); }}"
        );
        with("a.c", source).judge_calmly(&["test", "10966", "a.c", "--cases", "only-water"])
    };
    test("").ends_with(0, &["only 1 MB of stack"]);
    test("static").expect(0, &[]).without(&["stack"]);
}

#[test]
#[ignore = "needs a JDK of 16 or later"]
fn java_is_told_what_stops_its_submission() {
    let seven = "public static void main(String[] args) { System.out.println(7); }";
    test(
        "Week3.java",
        format!("package study;\npublic class Week3 {{ record Cell() {{}} {seven} }}"),
    )
    .ends_with(
        0,
        &["remove the `package` line", "the class `Main` or `Solution`, not `Week3`", "Java 11"],
    );
    let water =
        "class Main { public static void main(String[] args) { System.out.println(\"#1 0\"); } }";
    with("a.java", water)
        .judge_calmly(&["test", "10966", "a.java", "--cases", "only-water"])
        .ends_with(0, &["needs the class `Solution`"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_prints_hangul_whatever_the_users_options() {
    let source =
        "class Main { public static void main(String[] args) { System.out.println(\"시작\"); } }";
    let scratch = with("a.java", source);
    let mut command = scratch.judge_command(&["test", "a.java", "--cases", "cases"]);
    // The collector clashes with ours.
    command.env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Dfile.encoding=US-ASCII");
    run(command.args(NO_HURRY), "").expect(0, &["(a.java, Java ", "시작"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_crashes_and_memory() {
    let recursion = "import java.util.*;\nclass Main {\n  static int down(int n) {\n    if (n > 0) return down(n - 1) + 1;\n    return new ArrayList<Integer>().get(0);\n  }\n  public static void main(String[] args) { down(99); }\n}";
    test("a.java", recursion).ends_with(1, &["Crash on line 5: IndexOutOfBoundsException"]);

    // 2636 has 128 MB, so Java has 272.
    let holds = |megabytes: u32, file| {
        let body = format!(
            "int[][] kept = new int[{megabytes}][1 << 18]; for (int i = 0; i < 4000; i++) kept[0] = new int[1 << 18]; System.out.println(\"3 1\");"
        );
        with(
            "a.java",
            format!("class Main {{ public static void main(String[] args) {{ {body} }} }}"),
        )
        .judge_calmly(&["test", "2636", file, "--cases", "example"])
    };
    holds(150, "a.java").expect(0, &["272 MB"]);
    holds(280, ".").expect(1, &["MLE"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK"]
fn a_broken_java_is_not_the_programs_fault() {
    let seven = "class Main { public static void main(String[] args) { System.out.println(7); } }";
    let scratch = with("a.java", seven);
    let broken = |tool| {
        scratch.write_script(tool, "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
        scratch.judge_with_own_tools(&["test", "16562", "a.java", "--cases", "cases"])
    };
    // The `java` on PATH may be older than `javac`, so the JDK's own is used.
    broken("bin/java").expect(0, &[]).without(&["Before"]);
    broken("bin/javac").expect(2, &["Java tools on this machine do not work", "Unable to locate"]);
}

#[test]
#[ignore = "needs g++, a JDK and Python 3"]
fn a_local_file_is_named_in_each_language() {
    let cpp = "#include <cstdio>\nint main() {\n  GUARD\n  freopen(\"res/input.txt\", \"r\", stdin); freopen(\"output.txt\", \"w\", stdout);\n  #endif\n  int n = 0;\n  scanf(\"%*d %*d %*d %d\", &n);\n  printf(\"%d\", n);\n}";
    test("a.cpp", cpp.replace("GUARD", "#if 1")).ends_with(
        1,
        &[
            "Line 4 reads the file res/input.txt",
            "Line 4 writes to the file output.txt",
            "the logic passes 1 of 1",
        ],
    );
    test("a.cpp", cpp.replace("GUARD", "#ifndef ONLINE_JUDGE")).expect(0, &[]).without(&["Line 4"]);

    let java = "class Main { public static void main(String[] args) throws Exception {\n System.setIn(new java.io.FileInputStream(\"C:\\\\work\\\\in\"));\n System.out.println(7); } }";
    test("a.java", java).ends_with(1, &["Line 2 reads the file", "only standard input"]);

    let python = "import os, sys\n# sys.stdin = open('old.txt')\nif GUARD: sys.stdin = open('input.txt')\nprint(sys.stdin.read().split()[3])";
    test("a.py", python.replace("GUARD", "True"))
        .ends_with(1, &["Line 3 reads the file input.txt"]);
    test("a.py", python.replace("GUARD", "os.path.exists('input.txt')")).expect(0, &[]);
    test("a.py", "import os\nopen(os.path.dirname(__file__) + '/input.txt')")
        .ends_with(1, &["Line 2 reads"])
        .without(&["logic"]);
}

#[test]
#[ignore = "needs Node.js"]
fn node() {
    let reads = "const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';\nconsole.log(require('fs').readFileSync(path, 'utf8').trim().split('\\n')[1]);";
    test("a.js", reads.replace("[1]);", "[9].trim());").replace(";\nconsole", "; console"))
        .ends_with(1, &["Crash on line 1: TypeError"])
        .without(&["reads the file"]);
    test("풀이.js", reads).expect(0, &["Node.js", "512 MB"]);
    test("a.js", "console.log(").expect(1, &["CE", "SyntaxError"]);
    test("a.js", "const rows = [];\nrows[1][0] = 1;").ends_with(1, &["Crash on line 2: TypeError"]);
}

#[test]
#[ignore = "needs Python 3 and PyPy"]
fn slow_python_is_tried_under_pypy() {
    // 16235 gives Python 1.3 s, and its example's answer is 3.
    let scratch = with("a.py", burn("(0 if 'PyPy' in sys.version else 2.1)", 3));
    let args = ["test", "16235", "a.py", "--cases", "example"];
    scratch.judge(&args).ends_with(0, &["in PyPy3: 1.3 s", "choose PyPy3"]);
    scratch.judge_line("stress 16235 a.py --runs 1").ends_with(0, &["choose PyPy3"]);
    scratch
        .judge_line("test 16235 . --cases example --language python --time-limit 0.3")
        .expect(1, &["TLE"])
        .without(&["PyPy3"]);
    scratch
        .judge(&[&args[..], &["--language", "pypy"]].concat())
        .expect(0, &["1152 MB"])
        .without(&["submit"]);

    #[cfg(unix)]
    {
        scratch.write_script("bin/python3", &format!("exec '{}' \"$@\"", python_itself()));
        scratch.write("a.py", burn("1.35", 3));
        run(scratch.judge_command(&args).env("PATH", scratch.path("bin")), "")
            .ends_with(0, &["PyPy3 is the usual cure"]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python 3"]
fn a_little_over_the_limit_passes_with_a_note() {
    // 16235 gives an executable 0.3 s, and its example's answer is 3.
    let scratch = Scratch::new();
    let test = |seconds, more: &str| {
        scratch
            .write_script("a", &format!("exec '{}' -S -c '{}'", python_itself(), burn(seconds, 3)));
        scratch.judge_line(format!("test 16235 a --cases example {more}").trim())
    };
    test("0.32", "").ends_with(
        0,
        &[
            "example (over the time limit)",
            "1 of them over the time limit",
            "may be too slow",
            "the limit is 0.3 s",
        ],
    );
    test("0.32", "--time-limit 0.3").expect(1, &["TLE"]).without(&["may still pass"]);
    test("0.5", "")
        .expect(1, &["TLE"])
        .ends_with(1, &["That answer is right, but", "may still pass on BOJ"]);
    with("a.py", "print(12)")
        .judge_line("test 21611 a.py --cases example")
        .expect(0, &["in Python 3: 1 s"]);
}
