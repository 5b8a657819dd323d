//! The plain solutions in Java and Python, and the starters that are cut from them.

use crate::problems::{Exercise, PROBLEMS};
use crate::support::{Scratch, run};
use itertools::Itertools;

/// With a limit that no run comes near, so that no machine is too slow for this test.
fn each_passes_with_no_note(language: &str, file: &str) {
    let scratch = Scratch::new();
    for problem in PROBLEMS.iter().filter(|problem| !problem.lesson.solutions.is_empty()) {
        let args = ["source", problem.number(), "--textbook", "--language", language];
        scratch.write(file, scratch.judge(&args).expect(0, &[]).stdout);
        let mut args = vec!["test", problem.number(), file];
        // Its large cases take CPython longer than all the other problems together.
        if (language, problem.name()) == ("python", "monkey") {
            args.extend(["--language", "pypy"]);
        }
        let report = scratch.judge_calmly(&args).expect(0, &[]).stdout;
        let rest = report.lines().skip(1).filter(|line| !line.starts_with("AC ")).collect_vec();
        assert!(matches!(rest[..], ["", last] if last.ends_with("cases passed")), "{report}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn each_java_solution_passes_with_no_note() {
    each_passes_with_no_note("java", "a.java");
}

#[test]
#[ignore = "needs Python 3 and PyPy"]
fn each_python_solution_passes_with_no_note() {
    each_passes_with_no_note("python", "a.py");
}

/// The line at which `new` says to write the solver.
fn start(scratch: &Scratch, problem: &Exercise, file: &str) -> String {
    let said = scratch.judge(&["new", problem.number(), file]).expect(0, &[]).stdout;
    said.split_once("at line ").unwrap().1.split('.').next().unwrap().to_string()
}

#[test]
#[ignore = "needs a JDK and Python 3"]
fn each_starter_reads_the_example_and_stops_at_its_solver() {
    let scratch = Scratch::new();
    let (mut sources, mut runs) = (Vec::new(), Vec::new());
    for problem in PROBLEMS.iter().filter(|problem| !problem.lesson.solutions.is_empty()) {
        let (package, input) = (format!("p{}", problem.number()), problem.examples[0].input);
        let script = format!("{package}.py");
        let line = start(&scratch, problem, &script);
        run(&mut scratch.command("python3", &[&script]), input)
            .expect(1, &[&format!("line {line}, in"), "NotImplementedError"]);

        // A package for each, so that one run of javac serves all.
        let class = if problem.package.starts_with("swea") { "Solution" } else { "Main" };
        let file = format!("{package}/{class}.java");
        std::fs::create_dir(scratch.path(&package)).unwrap();
        let line = start(&scratch, problem, &file);
        scratch.write(&file, format!("package {package}; {}", scratch.read(&file)));
        runs.push((format!("{package}.{class}"), input, format!("({class}.java:{line})")));
        sources.push(file);
    }
    // In the plain C locale, Java cannot name our folder.
    let java = |tool, args: &[&str], input| {
        run(scratch.command(tool, args).env("LC_ALL", "C.UTF-8"), input)
    };
    let sources = sources.iter().map(String::as_str);
    java("javac", &["-encoding", "UTF-8"].into_iter().chain(sources).collect_vec(), "")
        .expect(0, &[]);
    for (class, input, frame) in runs {
        java("java", &["-cp", ".", &class], input).expect(1, &["write the solver here", &frame]);
    }
}
