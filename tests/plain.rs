//! The plain solutions in C++, Java and Python, and the starters that are cut from them.

use crate::learner::MARKER;
use crate::problems::LESSONS;
use crate::support::{Scratch, attempt, run};
use itertools::Itertools;
use kit::generate::Scale;
use kit::lesson::Method;
use kit::lesson::{Lesson, Recipe};
use kit::mistake::Sign;
use regex::Regex;

/// With a limit that no run comes near, so that no machine is too slow for this test.
fn each_passes_with_no_note(language: &str, file: &str) {
    let scratch = Scratch::new();
    for problem in LESSONS.iter().filter(|problem| problem.file("solutions/textbook.py").is_some())
    {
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

#[test]
#[ignore = "needs g++"]
fn each_cpp_solution_passes_with_no_note() {
    each_passes_with_no_note("cpp", "a.cpp");
}

#[test]
fn the_fast_c_is_printed_unless_the_textbook_is_asked_for() {
    let scratch = Scratch::new();
    for (options, file) in [("c", "main.c"), ("cpp", "main.c"), ("cpp --textbook", "textbook.cpp")]
    {
        let printed = scratch.judge_line(&format!("source 10966 --language {options}"));
        assert_eq!(printed.expect(0, &[]).stdout, attempt("10966", file));
    }
}

/// The line at which `new` says to write the solver.
fn start(scratch: &Scratch, problem: Option<&Lesson>, file: &str) -> String {
    let args = ["new"].into_iter().chain(problem.map(|it| it.number())).chain([file]);
    let said = scratch.judge(&args.collect_vec()).expect(0, &[]).stdout;
    said.split_once("at line ").unwrap().1.split('.').next().unwrap().to_string()
}

#[test]
#[ignore = "needs a JDK and Python 3"]
fn each_starter_reads_the_example_and_stops_at_its_solver() {
    let scratch = Scratch::new();
    let (mut sources, mut runs) = (Vec::new(), Vec::new());
    for problem in LESSONS.iter().filter(|problem| problem.file("solutions/textbook.py").is_some())
    {
        let (package, input) = (format!("p{}", problem.number()), problem.stored[0].input);
        let script = format!("{package}.py");
        let line = start(&scratch, Some(problem), &script);
        run(&mut scratch.command("python3", &[&script]), input)
            .expect(1, &[&format!("line {line}, in"), "NotImplementedError"]);

        // A package for each, so that one run of javac serves all.
        let class = if problem.package.starts_with("swea") { "Solution" } else { "Main" };
        let file = format!("{package}/{class}.java");
        std::fs::create_dir(scratch.path(&package)).unwrap();
        let line = start(&scratch, Some(problem), &file);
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

/// Each of ours with its example, and then a problem of the user's own.
fn with_own_problem() -> impl Iterator<Item = (Option<&'static Lesson>, &'static str)> {
    let with_starters = LESSONS.iter().filter(|it| it.file("solutions/textbook.py").is_some());
    with_starters.map(|problem| (Some(problem), problem.stored[0].input)).chain([(None, "")])
}

#[test]
#[ignore = "needs g++"]
fn each_cpp_starter_builds_with_no_warning_and_stops_at_its_solver() {
    const STRICT: [&str; 4] = ["-std=c++14", "-pedantic", "-Wall", "-Werror"];
    for (problem, input) in with_own_problem() {
        let scratch = Scratch::new();
        let gcc = |args: &[&str]| run(scratch.command("g++", args).args(STRICT), "").expect(0, &[]);
        let line = start(&scratch, problem, "a.cpp");
        gcc(&["a.cpp", "-o", "main.exe"]);
        let stopped = run(&mut scratch.command(scratch.path("main.exe"), &[]), input);
        let places = [format!("a.cpp:{line}:"), format!("a.cpp, line {line}")];
        assert_ne!(stopped.status, Some(0));
        assert!(places.iter().any(|place| stopped.stderr.contains(place)), "{}", stopped.stderr);
        if let Some(problem) = problem {
            let whole = attempt(problem.number(), "textbook.cpp");
            assert!(whole.is_ascii() && !whole.contains("bits/"));
            scratch.write("whole.cpp", whole);
            gcc(&["whole.cpp", "-fsyntax-only"]);
        }
    }
}

/// What `new` says in Korean, and the line that it names.
fn start_in_korean(scratch: &Scratch, problem: Option<&Lesson>, file: &str) -> (String, String) {
    let args = ["new", "--korean"].into_iter().chain(problem.map(|it| it.number())).chain([file]);
    let said = scratch.judge(&args.collect_vec()).expect(0, &[]).stdout;
    let line = said.split_once("번째 줄").unwrap().0.rsplit(' ').next().unwrap().to_string();
    (said, line)
}

#[test]
fn in_korean_only_the_comments_of_python_and_rust_change() {
    let comment = Regex::new(r"(?m)(?:^| )(?://[/!]?|#) (.*)").unwrap();
    let (code, hangul) = (Regex::new("`.*?`").unwrap(), Regex::new("[가-힣]").unwrap());
    for (problem, _) in with_own_problem() {
        for file in ["a.py", "a.rs", "a.cpp", "a.java"] {
            let [english, korean] = [Scratch::new(), Scratch::new()];
            let (said, line) = start_in_korean(&korean, problem, file);
            assert_eq!(line, start(&english, problem, file));
            let [english, korean] = [english.read(file), korean.read(file)];
            let stays_ascii = matches!(file, "a.cpp" | "a.java");
            if let Some(lesson) = problem {
                let opening = lesson.solver_in_korean.split(' ').take(3).join(" ");
                assert_eq!(said.contains(&opening), stays_ascii, "{said}");
            }
            if stays_ascii {
                assert!(korean.is_ascii() && korean == english, "{korean}");
                continue;
            }
            assert_eq!(comment.replace_all(&korean, ""), comment.replace_all(&english, ""));
            assert_eq!(korean.split(MARKER).nth(1), english.split(MARKER).nth(1));
            for found in comment.captures_iter(korean.split(MARKER).next().unwrap()) {
                let prose = code.replace_all(&found[1], "");
                let is_english = prose.contains(char::is_alphabetic) && !hangul.is_match(&prose);
                assert!(!is_english, "no Korean for: {}", &found[1]);
            }
        }
    }
}

#[test]
#[ignore = "needs Python 3"]
fn each_korean_starter_stops_at_its_solver() {
    for (problem, input) in with_own_problem() {
        let scratch = Scratch::new();
        let (_, line) = start_in_korean(&scratch, problem, "a.py");
        run(&mut scratch.command("python3", &["a.py"]), input)
            .expect(1, &[&format!("line {line}, in"), "NotImplementedError"]);

        let (_, line) = start_in_korean(&scratch, problem, "a.rs");
        scratch.judge_with_no_tools(&["bundle", "a.rs", "--check"]).expect(0, &[]);
        run(&mut scratch.command("rustc", &["a.rs", "-Dwarnings", "-o", "main.exe"]), "")
            .expect(0, &[]);
        run(&mut scratch.command(scratch.path("main.exe"), &[]), input)
            .expect(101, &[&format!("a.rs:{line}:")]);
    }
}

/// A line, a cell or a piece becomes empty, and the simulation goes on. Random inputs seldom do that.
#[test]
fn what_goes_wrong_once_empty_is_caught_by_a_trap_and_by_the_generators_alone() {
    for (number, name) in [
        ("21611", "old-board-kept"),
        ("16235", "cell-never-emptied"),
        ("16235", "empty-cell-unfed"),
        ("16235", "tree-assumed"),
        ("2636", "counted-when-gone"),
        ("2636", "first-piece-only"),
    ] {
        let problem = LESSONS.iter().find(|problem| problem.number() == number).unwrap();
        let mistake = problem.mistakes.iter().find(|it| it.name == name).unwrap();
        let (Recipe::Stored(trap), Sign::Behaves(forms)) =
            (problem.trap(mistake.trap), &mistake.sign)
        else {
            panic!("{name} needs a stored trap and a variant")
        };
        // With the seeds that the suite gives them.
        let tiny = problem.generators.iter().filter(|generator| generator.scale == Scale::Tiny);
        let inputs = tiny.cartesian_product(1..=3).map(|(it, seed)| it.input(seed)).collect_vec();
        for form in *forms {
            let fails = |input: &str| {
                form(input) != problem.answer(Method::Textbook, input.as_bytes()).ok()
            };
            assert!(fails(trap.input), "{name} passes its trap");
            assert!(inputs.iter().any(|input| fails(input)), "{name} passes the generators");
        }
    }
}
