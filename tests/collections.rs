//! A problem's folder, in either layout, and its parts one by one. The problem is to print any
//! largest number's place in a list.

use crate::support::{NO_HURRY, Reply, Scratch, edited, run};
use std::fs;

const READ: &str = "let numbers = |text: String| text.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<i64>>();
    let list = numbers(std::io::read_to_string(std::io::stdin()).unwrap());";
const FIRST: &str = r#"println!("{}", 1 + list[1..].iter().position(|it| Some(it) == list[1..].iter().max()).unwrap())"#;
const VALIDATOR: &str = r#"if list.len() < 3 || list[0] != list.len() as i64 - 1 { eprintln!("bad count"); std::process::exit(3) }"#;
const CHECKER: &str = r#"let file = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap();
    let (list, place) = (numbers(file(1)), numbers(file(2))[0] as usize);
    if place == 0 { std::process::exit(3) }
    if list.get(place) != list[1..].iter().max() { eprintln!("not the largest"); std::process::exit(1) }"#;
const GENERATOR: &str = r#"mod common;
fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    println!("{}", common::LENGTH);
    (0..common::LENGTH).for_each(|at| print!("{} ", (seed % 97 + at * at) % 7));
}"#;

fn program(body: &str) -> String {
    format!("fn main() {{ {READ} {body} }}")
}

fn collection() -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in [
        (
            "metadata.yaml",
            "title: \"가장 큰 수\"\ntimeLimitMs: 60000\nmemoryLimitMb: 128\nisSpecialJudge: true\n"
                .into(),
        ),
        ("correct.rs", program(FIRST)),
        ("validator.rs", program(VALIDATOR)),
        ("checker.rs", program(CHECKER)),
        ("generator_a.rs", GENERATOR.into()),
        ("common.rs", "pub const LENGTH: u64 = 30;".into()),
        ("sample_1.in", "\u{feff}3\r\n5 9 9".into()),
        ("sample_1.out", "2\n".into()),
        ("testcase_bad.txt", "7\n1 2\n".into()),
    ] {
        scratch.write(&format!("all/testcase/boj/1234/{name}"), text);
    }
    scratch.write("last.rs", program(&FIRST.replace(".position", ".rposition")));
    scratch.write("least.rs", program(&FIRST.replace(".max", ".min")));
    scratch
}

fn judge(scratch: &Scratch, line: &str) -> Reply {
    let mut command = scratch.judge_command(&line.split(' ').collect::<Vec<_>>());
    run(command.env("JUDGE_PROBLEMS", scratch.path("all")), "")
}

#[test]
fn each_file_of_a_folder_is_judged_against_the_problem_that_its_path_names() {
    let scratch = collection();
    scratch.write("mine/백준/Gold/1234. 가장 큰 수/가장 큰 수.rs", scratch.read("last.rs"));
    scratch.write("mine/2026-12-19/BOJ_1234.rs", scratch.read("least.rs"));
    scratch.write("mine/16562.rs", crate::verdicts::FRIEND_FEE);
    for name in ["1234_2636.rs", "week1234/a.rs", "9999.rs", "프로그래머스/1234.rs"] {
        scratch.write(&format!("mine/{name}"), "not a program");
    }
    let reply = judge(&scratch, "test mine --time-limit 60").expect(
        1,
        &["2 of 7 programs passed", "4 could not be checked", "several numbers: 1234, 2636"],
    );
    for (file, cells) in [
        ("가장 큰 수.rs", "1234 AC"),
        ("BOJ_1234.rs", "1234 WA"),
        ("16562.rs", "16562 AC"),
        ("1234_2636.rs", "- --"),
        ("a.rs", "- --"),
        ("프로그래머스/1234.rs", "- --"),
    ] {
        let (_, row) = reply.stdout.split_once(file).unwrap();
        assert_eq!(
            row.split_whitespace().take(2).collect::<Vec<_>>().join(" "),
            cells,
            "{}",
            reply.stdout
        );
    }
    let table = reply.stdout.split("\n\n").next().unwrap();
    assert!(table.lines().all(|line| console::measure_text_width(line) <= 80), "{table}");
    judge(&scratch, "test mine/2026-12-19/BOJ_1234.rs").expect(1, &["1234 가장 큰 수 in Rust"]);
    judge(&scratch, "test mine/1234_2636.rs")
        .expect(2, &["several numbers", "Name the problem first"]);
}

#[test]
fn the_other_commands_know_the_collection() {
    let scratch = collection();
    let metadata = "all/testcase/boj/1234/metadata.yaml";
    let link = "externalLink: \"https://www.acmicpc.net/problem/1234\"\n";
    scratch.write(metadata, scratch.read(metadata) + link);
    judge(&scratch, "list 큰수").expect(0, &["1234", "가장 큰 수"]).without(&["2636"]);
    judge(&scratch, "guide 1234")
        .expect(0, &["가장 큰 수", "60 s", "128 MB", "problem/1234", "5 9 9"]);
    scratch.write("mine.in", "4\n1 2 8 3\n");
    assert_eq!(judge(&scratch, "solve 1234 mine.in").stdout, "3\n");
    scratch.write("short.in", "4\n1 2\n");
    judge(&scratch, "solve 1234 short.in").expect(1, &["bad count"]);
    judge(&scratch, "cases 1234 --out suite").expect(0, &[]);
    assert_eq!(scratch.read("suite/sample_1.out"), "2\n");
    judge(&scratch, "explain 1234").expect(2, &["needs a lesson"]);
}

#[test]
fn a_number_of_the_collection_is_judged_shrunk_and_left_as_it_was() {
    let scratch = collection();
    let files = || fs::read_dir(scratch.path("all/testcase/boj/1234")).unwrap().count();
    let before = files();
    judge(&scratch, "test 1234 last.rs").expect(
        0,
        &[
            "1234 가장 큰 수 in Rust: 60 s and 144 MB",
            "testcase_bad.txt breaks the statement",
            "bad count",
            // The generator has seven different outputs.
            "8 of 8 cases passed; 1 input left out",
        ],
    );
    judge(&scratch, "test 1234 least.rs").expect(
        1,
        &[
            "First failure: sample_1",
            "The checker says: not the largest",
            "stress 1234 least.rs --from",
        ],
    );
    judge(&scratch, "stress 1234 least.rs --from generator_a-7")
        .expect(1, &["Shrunk from 31 to 3 values"]);
    assert_eq!(scratch.read("counterexample-1234-1.in").split_whitespace().count(), 3);
    judge(&scratch, "test --problem all/testcase/boj/1234 last.rs least.rs")
        .expect(1, &["1 of 2 programs passed"]);
    scratch.write("zero.rs", program("println!(\"0\")"));
    judge(&scratch, "test 1234 zero.rs").expect(2, &["checker.rs is at fault"]);
    judge(&scratch, "test 4321 last.rs").expect(2, &["no problem 4321"]);
    assert_eq!(files(), before);
    #[cfg(target_os = "linux")]
    assert_eq!(
        fs::read_dir(scratch.cache.path().join("gridjudge"))
            .unwrap()
            .filter(|it| it.as_ref().unwrap().metadata().unwrap().len() > 100_000)
            .count(),
        7,
        "one build of each of four helpers and three programs"
    );

    // An emptied checker would pass everything.
    for entry in fs::read_dir(scratch.cache.path().join("gridjudge")).into_iter().flatten() {
        fs::write(entry.unwrap().path(), "").unwrap();
    }
    judge(&scratch, "test 1234 least.rs").expect(1, &["The checker says: not the largest"]);

    // The faults of a collection blame nobody.
    let part =
        |name: &str, text: &str| scratch.write(&format!("all/testcase/boj/1234/{name}"), text);
    part("correct_other.rs", &program(&format!("assert!(list[1] != 1); {FIRST}")));
    part("correct_too.go", "package main");
    judge(&scratch, "test 1234 last.rs").expect(
        0,
        &["correct_other.rs is at fault", "correct_too.go is in a language", "inputs left out"],
    );
    part("correct_other.rs", &scratch.read("least.rs"));
    judge(&scratch, "test 1234 last.rs")
        .expect(0, &["correct_other.rs is not used", "8 of 8 cases"])
        .without(&["WA"]);
    part("interactor.cpp", "");
    judge(&scratch, "test 1234 last.rs").expect(2, &["an interactive problem cannot be judged"]);
}

#[test]
fn the_parts_can_be_given_one_by_one() {
    let scratch = collection();
    let folder = "all/testcase/boj/1234";
    let sample = format!("--cases {folder}/sample_1.in");
    judge(&scratch, &format!("test last.rs {sample}")).expect(1, &["WA"]);
    judge(&scratch, &format!("test last.rs {sample} --checker {folder}/checker.rs"))
        .expect(0, &["1 of 1"]);
    let stress = format!(
        "stress least.rs --reference {folder}/correct.rs --generator {folder}/generator_a.rs --seed 1"
    );
    judge(&scratch, &stress).expect(1, &["The shortest that was found"]);
    judge(&scratch, &format!("{stress} --validator {folder}/validator.rs"))
        .expect(1, &["to 3 values"]);
}

#[test]
fn an_unknown_number_says_how_to_get_the_collection() {
    let reply =
        Scratch::new().judge_line("test 14502 a.py").expect(2, &["git clone", "JUDGE_PROBLEMS"]);
    assert_eq!(reply.stderr.lines().count(), 2);
}

#[test]
fn a_package_uses_its_own_conventions() {
    let scratch = collection();
    let checker = edited(CHECKER, "numbers(file(2))[0]", "list[0]").replace("exit(1)", "exit(43)");
    let checker = edited(
        &checker,
        r#"eprintln!("not the largest")"#,
        r#"std::fs::write(std::env::args().nth(3).unwrap() + "judgemessage.txt", "too small").unwrap()"#,
    );
    for (name, text) in [
        ("problem.yaml", "name: Largest\nvalidation: custom\nlimits:\n  time_limit: 60\n".into()),
        ("data/secret/group/testdata.yaml", "input_validator_flags: strict".into()),
        ("data/secret/group/1.in", "3\n5 9 9\n".into()),
        ("data/secret/group/1.ans", "2\n".into()),
        (
            "input_validators/a.rs",
            program(r#"if std::env::args().any(|it| it == "strict") { std::process::exit(42) }"#),
        ),
        ("output_validators/check/a.rs", program(&format!("{checker} std::process::exit(42)"))),
    ] {
        scratch.write(&format!("largest/{name}"), text);
    }
    judge(&scratch, "test last.rs --problem largest").expect(0, &["Largest in Rust", "1 of 1"]);
    judge(&scratch, "test least.rs --problem largest").expect(1, &["The checker says: too small"]);
    scratch.write("largest/problem.yaml", "validation: custom interactive");
    judge(&scratch, "test last.rs --problem largest").expect(2, &["interactive"]);
    scratch.write("largest/problem.yaml", "a: [");
    judge(&scratch, "test last.rs --problem largest").expect(2, &["problem.yaml is not YAML"]);
}

#[test]
fn our_own_package_reads_back_in() {
    let scratch = Scratch::new();
    scratch.judge_line("cases 16562 --out fee --icpc").expect(0, &[]);
    let test = |file| scratch.judge(&[&["test", "--problem", "fee", file][..], &NO_HURRY].concat());
    test("fee/submissions/accepted/fast.rs").expect(0, &["BOJ 16562"]).without(&["\n--"]);
    test("fee/submissions/wrong_answer/sample_only.rs").expect(1, &["First failure: secret/"]);
}
