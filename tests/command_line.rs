//! The judge's commands, with no toolchain but Rust.

use crate::support::{NO_HURRY, Scratch, run};
use std::fs;
use std::io::{self, Write};
use std::process::Stdio;

/// BOJ 16562 as if nobody had friends.
const PAYS_EVERYONE: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split([' ', '\n']).filter(|word| !word.is_empty()).map(|word| word.parse().unwrap()).collect();
    let total: usize = numbers[3..][..numbers[0]].iter().sum();
    eprintln!("total {total}");
    if total <= numbers[2] { print!("{total} \r\n\n") } else { print!("Oh no") }
}"#;

#[test]
fn list() {
    insta::assert_snapshot!(Scratch::new().judge(&["list"]).expect(0, &[]).stdout);
}

#[test]
fn solve_takes_any_name_either_method_and_a_file_or_a_pipe() {
    let (scratch, input) = (Scratch::new(), "0\n2 2\n0 0\n0 0\n");
    scratch.write("입력 1.txt", input);
    assert_eq!(scratch.judge(&["solve", "1600", "입력 1.txt"]).expect(0, &[]).stdout, "2\n");
    assert_eq!(scratch.judge_reading(&["solve", "monkey", "--textbook"], input).stdout, "2\n");
    scratch.judge_reading(&["solve", "boj-1600-monkey", "-"], "x").expect(1, &["line 1: expected"]);
}

#[test]
fn a_problem_may_be_named_by_its_title_and_an_input_by_its_case() {
    let scratch = Scratch::new();
    for (problem, case) in [("마법사 상어와 블리자드", "05-last-cell"), ("블리자드", "last-cell")]
    {
        assert_eq!(scratch.judge(&["solve", problem, case]).expect(0, &[]).stdout, "4\n");
    }
    scratch.judge(&["explain", "치즈", "closed-hole"]).expect(0, &["Answer\n2\n1\n"]);
    scratch.judge(&["solve", "이"]).expect(2, &["the problems are"]);
    scratch.judge(&["solve", "치즈", "last-cell"]).expect(2, &["no case has that name"]);
    scratch.write("last-cell", "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n");
    assert_eq!(scratch.judge(&["solve", "21611", "last-cell"]).stdout, "0\n");
}

#[test]
fn solve_answers_without_waiting_for_the_end_of_input() {
    let scratch = Scratch::new();
    let mut child = scratch
        .judge_command(&["solve", "zelda"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(b"2\n1 2\n3 4\n0\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"Problem 1: 7\n");
}

#[test]
fn a_closed_output_pipe_ends_it_quietly() {
    for args in [&["solve", "zelda"][..], &["explain", "zelda"], &["list"]] {
        let (_, closed) = io::pipe().unwrap();
        let reply = run(Scratch::new().judge_command(args).stdout(closed), "2\n1 2\n3 4\n0\n");
        assert_eq!(reply.expect(0, &[]).stderr, "");
    }
}

#[test]
fn bad_usage_is_status_2() {
    let scratch = Scratch::new();
    scratch.write("a.rs", "fn main() {}");
    scratch.write("a.kt", "fun main() {}");
    scratch.write("empty/notes.txt", "");
    for (args, words) in [
        (&["test", "monky"][..], "1600 (monkey)"),
        (&["test", "monky", "a.rs"], "leave the number out"),
        (&["test", "a.rs", "1600"], "name the problem first"),
        (&["test", "a.rs"], "with --cases"),
        (&["test", "missing.py", "--cases", "empty"], "missing.py: there is no such file"),
        (&["stress", "a.rs"], "--reference and --generator"),
        (&["new", "1600", "--in-crate"], "only inside a checkout"),
        (&["solve", "1600", "missing.in"], "missing.in"),
        (&["solve", "1600", "empty"], "is a folder"),
        (&["test", "1600", "missing.py"], "missing.py"),
        (&["test", "2636", "a.kt"], "an executable works"),
        (&["test", "1600", "--cases", "empty"], "holds no input"),
        (&["test", "1600", "a.rs", "--language", "cobol"], "the languages are rust"),
        (&["test", "1600", "--jobs", "0"], "--jobs"),
        (&["test", "2636", "empty"], "no program was found"),
        (&["test", "1600", "--time-limit", "nan"], "expected seconds"),
        (&["stress", "1600", "a.rs", "--out", "./a.rs"], "overwrite the source"),
        (&["stress", "1600", "a.rs", "--out", "missing/a.in"], "does not exist"),
        (&["stress", "1600", "a.rs", "--from", "a.kt", "--out", "a.kt"], "overwrite the --from"),
        (&["explain", "1600", "--steps", "5..2"], "expected frames"),
        (&["explain", "1600", "--steps", "99.."], "this run has 5 frames"),
        (&["explain", "1600", "a.kt", "--svg", "a.kt"], "overwrite the input"),
    ] {
        scratch.judge(args).expect(2, &[words]);
    }
}

#[test]
fn help_and_bad_usage_are_in_korean_too() {
    let english = regex::Regex::new(r"(?i)\b(the|is|not|no|for|error:|usage|default)\s").unwrap();
    for (line, status, words) in [
        ("--korean --help", 0, "사용법: judge"),
        ("stress -h --korean", 0, "[기본값: 10]"),
        ("--korean", 2, "명령을 적으세요: list"),
        ("--korean tset", 2, "없는 명령입니다: tset"),
        ("--korean test", 2, "인자가 빠졌습니다"),
        ("--korean test monky", 2, "문제 목록"),
        ("--korean test 1600 --jobs x", 2, "1에서 255 사이"),
        ("--korean test 1600 --jobs", 2, "값이 필요합니다"),
        ("--korean test 1600 --textbook=1", 2, "값을 받지 않는"),
        ("--korean test 1600 --cases a --cases b", 2, "한 번만"),
        ("--korean test 1600 a.py", 2, "a.py: 그런 파일"),
    ] {
        let reply = Scratch::new().judge_line(line).expect(status, &[words]);
        assert!(!english.is_match(&(reply.stdout + &reply.stderr)), "{line}");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let scratch = Scratch::new();
    for (file, tool) in [
        ("a.rs", "rustc"),
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.java", "javac"),
        ("a.py", "python"),
        ("a.js", "node"),
    ] {
        scratch.write(file, "");
        scratch
            .judge_with_no_tools(&["test", "1600", file, "--cases", "example"])
            .expect(2, &[tool, "To install it: "]);
    }
}

#[test]
fn a_compile_error_is_the_programs_fault() {
    let scratch = Scratch::new();
    scratch.write("a.rs", "fn main() { nonsense }");
    scratch.judge(&["test", "2636", "a.rs"]).expect(1, &["CE", "cannot find value `nonsense`"]);
}

#[test]
fn with_no_source_it_tests_our_own() {
    let reply = Scratch::new()
        .judge(&[&["test", "cheese"][..], &NO_HURRY].concat())
        .expect(0, &["cases passed"]);
    assert!(reply.stdout.contains("\nAC ") && !reply.stdout.contains('\x1b'));
}

#[test]
fn own_cases_are_tidied_compared_and_flagged() {
    let scratch = Scratch::new();
    scratch.write("a.rs", PAYS_EVERYONE);
    scratch.write("mine/a.in", "\u{feff}2\u{a0}0 9\r\n3 4");
    scratch.write("mine/a.out", "\u{feff}7\u{a0}\r\n");
    scratch.write("mine/b.in", "1 0 1\n2\n");
    let args = [&["test", "16562", "a.rs", "--cases", "mine"][..], &NO_HURRY].concat();
    scratch.judge(&args).expect(0, &["2 of 2 cases passed"]);

    scratch.write("mine/c.in", "1 0 9\n0\n");
    scratch.judge(&args).expect(2, &["c breaks the statement", "line 2: expected a fee"]);

    scratch.write("mine/b.out", "Oh No\n");
    let report = ["Expected\n  Oh No\nActual\n  Oh no", "total 2", "that file may be wrong"];
    scratch.judge(&args).expect(1, &report).without(&["judge stress"]);

    scratch.write("mine/b.out", b"\xff\xfe7\0");
    scratch.judge(&args).expect(2, &["b.out is not UTF-8"]);
}

#[test]
fn own_cases_are_found_as_people_name_them() {
    let scratch = Scratch::new();
    scratch.write("a.rs", PAYS_EVERYONE);
    for name in ["a.IN", "b.in", "c.txt"] {
        scratch.write(&format!("mine/{name}"), "1 0 9\n7\n");
    }
    scratch.write("mine/._a.in", b"\0\x05\x16\x07");
    scratch.write("mine/a.OUT", "7");
    scratch.write("mine/b.ans", "8");
    scratch.write("mine/d.out", "7");
    let test = |cases| scratch.judge_calmly(&["test", "16562", "a.rs", "--cases", cases]);
    let words = ["1 of 2 cases", "c.txt was left out", "d.out was left out", "b.ans, so that file"];
    test("mine").expect(1, &words).without(&["._a", "a.OUT", "Likely"]);
    test("mine/b.in").expect(1, &["0 of 1 case"]);
    test("mine/c.txt").expect(0, &["1 of 1 case"]);
    test("exact-budget").expect(0, &["02-exact-budget", "1 of 1 case"]);
}

#[test]
fn stress_shrinks_saves_and_repeats() {
    let scratch = Scratch::new();
    scratch.write("-내 코드; $(x).rs", PAYS_EVERYONE);
    let args = [
        &[
            "stress",
            "friend-fee",
            "./-내 코드; $(x).rs",
            "--seed",
            "3",
            "--runs",
            "50",
            "--shrink-seconds",
            "600",
        ][..],
        &NO_HURRY,
    ]
    .concat();
    let first =
        scratch.judge(&args).expect(1, &["judge explain 16562 counterexample-16562-1.in"]).stdout;
    let second = scratch.judge(&args).stdout;
    assert!(first == second && !scratch.path("counterexample-16562-2.in").exists());
    // Two friends are the least that can show it.
    assert_eq!(scratch.read("counterexample-16562-1.in"), "2 1 1\n1 1\n1 2\n");
    let version = regex::Regex::new(r"Rust [\d.]+").unwrap();
    insta::assert_snapshot!(version.replace(&first, "Rust VERSION"));
}

#[test]
fn stress_can_start_from_a_file_or_a_case_of_the_suite() {
    let scratch = Scratch::new();
    scratch.write("a.rs", PAYS_EVERYONE);
    scratch.write("mine.in", "3 1 99\r\n5 6 7\r\n3 2");
    scratch.write("illegal.in", "0");
    let from = |case| {
        scratch.judge(
            &[&["stress", "16562", "a.rs", "--runs", "1", "--from", case][..], &NO_HURRY].concat(),
        )
    };
    from("mine.in").expect(1, &["Input 1: wrong answer", "from 8 to"]);
    from("02-exact-budget").expect(0, &["No failure in 1 input"]);
    from("illegal.in").expect(2, &["breaks the statement"]);
}

#[test]
fn stress_passes_a_right_program() {
    let scratch = Scratch::new();
    scratch.write("a.rs", boj_4485_zelda::LESSON.file("src/main.rs").unwrap());
    let args =
        [&["stress", "4485", "a.rs", "--seed", "1", "--runs", "150"][..], &NO_HURRY].concat();
    scratch.judge(&args).expect(0, &["No failure in 150 inputs"]);
}

#[test]
fn cases_overwrites_only_by_force() {
    let scratch = Scratch::new();
    let args = ["cases", "cheese", "--out", "new/folder"];
    scratch.judge(&args).expect(0, &[]);
    scratch.judge(&args).expect(0, &[]);
    scratch.write("new/folder/01-example.out", "mine");
    fs::remove_file(scratch.path("new/folder/01-example.in")).unwrap();
    scratch.judge(&args).expect(2, &["01-example.out", "--force"]);
    assert!(
        scratch.read("new/folder/01-example.out") == "mine"
            && !scratch.path("new/folder/01-example.in").exists()
    );
    scratch.judge(&[&args[..], &["--force"]].concat()).expect(0, &[]);
    assert_eq!(scratch.read("new/folder/01-example.out"), "3\n1\n");
}
