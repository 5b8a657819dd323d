//! Each submission, alone in an empty folder, builds with no warning and gives the right answers.

use crate::problems::LESSONS;
use crate::support::{Scratch, project_file, run};
use kit::generate::Scale;
use kit::lesson::{Lesson, Method};
use std::env::{self, consts::EXE_SUFFIX};

/// The examples, and one input from each generator up to the `largest`, with their answers.
fn cases(problem: &Lesson, largest: Scale) -> Vec<(String, String)> {
    let examples = problem
        .stored
        .iter()
        .map(|example| (example.input.to_string(), example.output.to_string()));
    let generated = problem.generators.iter().filter(|it| it.scale <= largest).map(|generator| {
        let input = generator.input(7);
        let answer = problem.answer(Method::Textbook, input.as_bytes()).unwrap();
        (input, answer)
    });
    examples.chain(generated).collect()
}

fn check(compiler: &str, flags: &[&str], (file, source): (&str, &str), cases: &[(String, String)]) {
    let scratch = Scratch::new();
    scratch.write(file, source);
    let program = format!("main{EXE_SUFFIX}");
    let built =
        run(scratch.command(compiler, flags).args([file, "-o", &program]), "").expect(0, &[]);
    assert_eq!(built.stderr, "", "{compiler} {flags:?}");
    for (input, answer) in cases {
        let reply = run(&mut scratch.command(scratch.path(&program), &[]), input);
        let actual = (reply.status, reply.stdout.replace('\r', ""), reply.stderr.as_str());
        assert_eq!(actual, (Some(0), answer.clone(), ""), "{compiler} {flags:?} on:\n{input}");
    }
}

/// The fast submissions, the textbook ones, and a learner's that uses the grid and the points.
/// In the `other_editions`, it is enough that the compiler has no complaint.
fn check_all(rustc: &str, flags: &[&str], largest: Scale, other_editions: &[&str]) {
    let scratch = Scratch::new();
    scratch.write("mine.rs", project_file("tests/attempts/monkey.rs"));
    scratch.judge_with_no_tools(&["bundle", "mine.rs"]).expect(0, &[]);
    for problem in LESSONS {
        let source = |more: &[&str]| {
            scratch.judge(&[&["source", problem.number()], more].concat()).expect(0, &[]).stdout
        };
        let mut sources = vec![source(&[]), source(&["--textbook"])];
        assert_eq!(sources[0], problem.file("src/main.rs").unwrap());
        sources.extend((problem.name() == "monkey").then(|| scratch.read("mine.rs")));
        let cases = cases(problem, largest);
        for source in &sources {
            check(rustc, flags, ("main.rs", source), &cases);
            for edition in other_editions {
                check(rustc, &["--emit=metadata", "--edition", edition], ("main.rs", source), &[]);
            }
        }
    }
}

#[test]
fn with_overflow_checks_and_in_every_edition() {
    let flags = ["-Copt-level=1", "-Cdebug-assertions", "--edition", "2021"];
    check_all("rustc", &flags, Scale::Slowest, &["2015", "2018", "2024"]);
}

#[test]
#[ignore = "needs Rust 1.63: set RUSTC_1_63 to its rustc"]
fn on_rust_1_63() {
    let rustc = env::var("RUSTC_1_63").expect("RUSTC_1_63 names the compiler");
    run(&mut Scratch::new().command(&rustc, &["--version"]), "").expect(0, &["rustc 1.63."]);
    check_all(&rustc, &[], Scale::Medium, &["2021"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn main_c_as_c_and_as_cpp() {
    let problem = &swea_10966_water::LESSON;
    let source = project_file("crates/swea-10966-water/solutions/main.c");
    let mut cases = cases(problem, Scale::Slowest);
    cases.push(("1\r\n2 2\r\nwl\r\n\r\nLL".to_string(), "#1 4\n".to_string()));
    for (compiler, standard, file) in
        [("gcc", "-std=c99", "main.c"), ("g++", "-std=c++11", "main.cpp")]
    {
        check(
            compiler,
            &[standard, "-O2", "-Wall", "-Wextra", "-pedantic"],
            (file, &source),
            &cases,
        );
    }
}
