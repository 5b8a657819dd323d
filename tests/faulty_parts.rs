//! A problem's own programs and flags may be odd or broken. No wrong program passes for that, and
//! no right one is blamed. The problem is to double a number.

use crate::support::{Scratch, run};

const RIGHT: &str = "print(2 * int(input()))";
const WRONG_FROM_30: &str = "print(2 * int(input()) % 60)";

fn holding(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("right.py", RIGHT);
    scratch.write("wrong.py", WRONG_FROM_30);
    files.iter().for_each(|(name, text)| scratch.write(name, text));
    scratch
}

/// As testcase-ac lays it out, with these parts in place of the sound ones.
fn folder(parts: &[(&str, &str)]) -> Scratch {
    let sound = [
        ("p/sample_1.in", "4\n"),
        ("p/sample_1.out", "8\n"),
        ("p/correct.py", RIGHT),
        ("p/generator.py", "import sys\nprint(int(sys.argv[1]) % 999)"),
    ];
    holding(&[&sound, parts].concat())
}

/// With the inputs 10, 20, and so on to 90.
fn package(parts: &[(&str, &str)]) -> Scratch {
    let scratch = holding(parts);
    for number in (10..100).step_by(10) {
        scratch.write(&format!("p/data/secret/{number}.in"), format!("{number}\n"));
        scratch.write(&format!("p/data/secret/{number}.ans"), format!("{}\n", 2 * number));
    }
    scratch
}

#[test]
#[ignore = "needs Python 3"]
fn a_stored_answer_needs_no_reference() {
    for reference in ["n = int(input())\nassert n < 30\nprint(2 * n)", "raw_input()", WRONG_FROM_30]
    {
        let scratch = package(&[("p/submissions/accepted/old.py", reference)]);
        scratch
            .judge_line("test right.py --problem p")
            .expect(0, &["old.py is not used", "9 of 9"]);
        scratch.judge_line("test wrong.py --problem p").expect(1, &["First failure: secret/30"]);
        scratch.judge_line("stress right.py --problem p").expect(2, &["needs a right solution"]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn what_is_left_out_is_counted_and_too_much_is_no_pass() {
    let fails_below =
        |least| format!("n = int(input())\nassert n == 4 or n >= {least}\nprint(2 * n)");
    let scratch = folder(&[("p/correct.py", &fails_below(10))]);
    scratch
        .judge_line("test right.py --problem p")
        .expect(0, &["43 of 43 cases passed; 8 inputs left out"]);
    scratch.judge_line("test wrong.py --problem p").expect(1, &["WA"]);
    let stress = "stress right.py --problem p --seed 1 --runs 20";
    scratch.judge_line(stress).expect(0, &["in 20 inputs (8 inputs left out)"]);
    scratch.write("p/correct.py", fails_below(1000));
    for line in ["test right.py --problem p", "test right.py right.py --problem p", stress] {
        scratch
            .judge_line(line)
            .expect(2, &["correct.py is at fault", "too many inputs were left out"]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_crashing_validator_or_checker_is_named() {
    folder(&[("p/validator.py", "[0][int(input()) // 20]")])
        .judge_line("test right.py --problem p")
        .expect(2, &["the validator p/validator.py is at fault"])
        .without(&["breaks the statement"]);
    for (name, checker, words) in [
        ("p/checker.py", "[][0]", "the checker p/checker.py is at fault"),
        ("p/checker.py", "exit(1)", "accepts neither the stored answer"),
        ("p/checker.py", "def", "no checker that runs here"),
        ("p/checker.go", "", "no checker that runs here"),
    ] {
        folder(&[(name, checker)])
            .judge_line("test right.py --problem p")
            .expect(2, &[words])
            .without(&["disagree", "WA"]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_checker_gets_trimmed_texts_and_may_give_points() {
    let opening =
        "import sys\noutput, answer = (open(it, newline='').read() for it in sys.argv[2:])\n";
    let strict = format!("{opening}exit(output != answer or answer != answer.strip())");
    let scratch =
        folder(&[("p/checker.py", &strict), ("blank.py", "print(2 * int(input()), '\\r\\n')")]);
    scratch.judge_line("test blank.py --problem p").expect(0, &["51 of 51"]);
    scratch.write(
        "p/checker.py",
        format!("{opening}print('points', 100 if output == answer else 40)\nexit(7)"),
    );
    scratch.judge_line("test right.py --problem p").expect(0, &["51 of 51"]);
    scratch.judge_line("test wrong.py --problem p").expect(1, &["only partial points (points 40)"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_case_keeps_its_flags_under_any_name() {
    let scratch = package(&[
        (
            "p/data/secret/testdata.yaml",
            "output_validator_flags: float_tolerance 1e-3\ninput_validator_flags: {name: most, flags: '99'}",
        ),
        (
            "p/input_validators/most.py",
            "import sys\nexit(42 if int(input()) <= int((sys.argv + [5])[1]) else 43)",
        ),
        ("p/submissions/accepted/a.py", RIGHT),
        ("near.py", "print(2.00001 * int(input()))"),
        ("mine.in", "77\n"),
    ]);
    for more in ["", " --cases p/data/secret", " --cases p/data/secret/20.in", " --cases mine.in"] {
        scratch.judge_line(&format!("test near.py --problem p{more}")).expect(0, &["AC"]);
    }
    scratch
        .judge_line("stress near.py --problem p --from p/data/secret/20.in")
        .expect(0, &["No failure in 9"]);
    scratch
        .judge_line("stress wrong.py --problem p --from p/data/secret/90.in")
        .expect(1, &["Input 1: wrong"]);
}

#[test]
#[ignore = "needs Python 3"]
fn every_output_validator_runs_and_a_script_is_refused() {
    let scratch = package(&[
        ("p/problem.yaml", "validation: custom"),
        (
            "p/output_validators/a.py",
            "import sys\nexit(42 + (input() != open(sys.argv[2]).read().strip()))",
        ),
        ("p/output_validators/b.py", "exit(42)"),
    ]);
    scratch.judge_line("test right.py --problem p").expect(0, &["9 of 9"]);
    scratch.judge_line("test wrong.py --problem p").expect(1, &["WA"]);
    scratch.write("p/output_validators/c/run", "#!/bin/sh");
    scratch
        .judge_line("test right.py --problem p")
        .expect(2, &["does not support a program with its own script"]);
}

#[test]
#[ignore = "needs Python 3"]
fn an_unstated_time_limit_comes_from_the_accepted_solutions() {
    // The limit rounds up to 50 s for any run of up to 10 s, and Python gets 3 times that plus 2.
    package(&[
        ("p/problem.yaml", "limits: {time_resolution: 50}"),
        ("p/submissions/accepted/a.py", RIGHT),
    ])
    .judge_line("test right.py --problem p")
    .expect(0, &["152 s"]);
}

#[test]
#[ignore = "needs Python 3"]
fn shrinking_keeps_to_the_crash_that_was_found() {
    let two_crashes = "n = int(input())\n1 // (n > 9)\n[0][n > 50]\nprint(2 * n)";
    let scratch = folder(&[
        ("p/validator.py", "assert int(input()) >= 0"),
        ("a.py", two_crashes),
        ("big.in", "800\n"),
    ]);
    scratch
        .judge_line("stress a.py --problem p --from big.in --out small.in")
        .expect(1, &["line 3: IndexError"]);
    assert_eq!(scratch.read("small.in"), "51\n");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python 3"]
fn out_replaces_only_an_input_that_is_no_part_of_a_case() {
    let scratch = folder(&[
        ("notes.in", "4 is my lucky number"),
        ("mine/1.in", "5\n"),
        ("mine/1.out", "10\n"),
    ]);
    for (link, target) in [("answer-link.in", "mine/1.out"), ("case-link.in", "mine/1.in")] {
        std::os::unix::fs::symlink(target, scratch.path(link)).unwrap();
    }
    let stress =
        |out: &str| scratch.judge_line(&format!("stress wrong.py --problem p --out {out}"));
    // With no validator, only what `stress` saved is known to be an input.
    for _ in 0..2 {
        stress("found.txt").expect(1, &["Saved to found.txt"]);
    }
    stress("notes.in").expect(2, &["would overwrite"]);
    scratch.write("p/validator.py", "int(input())");
    for kept in ["notes.in", "answer-link.in", "case-link.in", "p/sample_1.in"] {
        stress(kept).expect(2, &["would overwrite"]);
    }
}

#[test]
#[ignore = "needs g++, a JDK, Python 3 and Node.js"]
fn each_runtime_can_start_under_the_least_memory_limit() {
    let scratch = holding(&[
        ("p/metadata.yaml", "memoryLimitMb: 2"),
        ("p/1.in", "4"),
        ("p/1.out", "8"),
        ("a.cpp", "#include <iostream>\nint main() { std::cout << 8; }"),
        (
            "a.java",
            "class Main { public static void main(String[] args) { System.out.println(8); } }",
        ),
        ("a.js", "console.log(8)"),
    ]);
    scratch
        .judge_line("test a.cpp a.java a.js right.py --problem p")
        .expect(0, &["4 of 4 programs"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_build_does_not_outlive_its_compiler() {
    let scratch =
        holding(&[("1.in", "4\n"), ("reference.c", "int main() { printf(\"%d\", ANSWER); }")]);
    for (answer, status) in [(8, 0), (9, 1)] {
        let mut judge = scratch.judge_command(&[
            "test",
            "right.py",
            "--cases",
            "1.in",
            "--reference",
            "reference.c",
        ]);
        run(judge.env("CC", format!("gcc -DANSWER={answer}")), "").expect(status, &[]);
    }
}

#[test]
#[ignore = "needs clang++ and libc++"]
fn a_helper_builds_where_the_library_is_not_gccs() {
    let reference = "#include <bits/stdc++.h>\nusing namespace std;\nint main() { int n; cin >> n; cout << __gcd(6, 8) * n * __lg(2); }";
    let scratch = holding(&[("1.in", "4\n"), ("reference.cpp", reference)]);
    let mut judge = scratch.judge_command(&[
        "test",
        "right.py",
        "--cases",
        "1.in",
        "--reference",
        "reference.cpp",
    ]);
    run(judge.env("CXX", "clang++ -stdlib=libc++"), "").expect(0, &["1 of 1"]);
}
