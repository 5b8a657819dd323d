//! A Rust learner's loop, far from the checkout: `new`, `test`, `bundle`, paste.

use crate::problems::LESSONS;
use crate::support::{Scratch, edited, project_file, run};

pub const MARKER: &str =
    "// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----";
const TODO: &str = "todo!(\"write the solver here\")";

#[test]
fn each_starter_builds_as_it_is_and_points_at_its_solver() {
    let scratch = Scratch::new();
    for problem in LESSONS {
        let file = format!("{}.rs", problem.name());
        let next = format!("judge test {} {file}", problem.number());
        scratch.judge(&["new", problem.number()]).expect(0, &[&next]);
        let built = run(&mut scratch.command("rustc", &[&file, "-o", "main.exe"]), "");
        assert_eq!(built.expect(0, &[]).stderr, "");
        let line = 1 + scratch.read(&file).lines().position(|line| line.contains(TODO)).unwrap();
        run(&mut scratch.command(scratch.path("main.exe"), &[]), problem.stored[0].input)
            .expect(101, &[&format!("{file}:{line}:")]);
    }
}

#[test]
fn new_overwrites_nothing() {
    let scratch = Scratch::new();
    scratch.write("내 것.rs", "mine");
    scratch.judge(&["new", "1600", "내 것.rs"]).expect(2, &["exists already"]);
    scratch.judge(&["new", "1600", "a.kt"]).expect(2, &["end in .rs"]);
    assert!(scratch.read("내 것.rs") == "mine" && !scratch.path("a.kt").exists());
}

#[test]
fn from_new_to_a_pasted_file() {
    let solver = "let mut best = cave.costs.map(|_| 9999);
    best[shared::point::TOP_LEFT] = usize::from(cave.costs.cells()[0]);
    loop {
        let before = best.clone();
        for cell in best.points() {
            let least = best.neighbours(cell, &shared::point::SIDES).map(|side| best[side]).min();
            best[cell] = best[cell].min(least.unwrap() + usize::from(cave.costs[cell]));
        }
        if best == before {
            return best[best.bottom_right()];
        }
    }";
    let scratch = Scratch::new();
    scratch.judge(&["new", "4485"]).expect(0, &[]);
    scratch.write("zelda.rs", edited(&scratch.read("zelda.rs"), TODO, solver));
    scratch
        .judge_calmly(&["test", "4485", "zelda.rs", "--cases", "cheapest-first"])
        .expect(0, &[])
        .without(&["Before"]);
    run(&mut scratch.command("rustc", &["zelda.rs", "-o", "main.exe"]), "").expect(0, &[]);
    run(&mut scratch.command(scratch.path("main.exe"), &[]), "2\n1 2\n3 4\n0\n")
        .expect(0, &["Problem 1: 7"]);
}

#[test]
fn an_attempt_is_tested_with_no_copy_or_a_stale_one_and_is_left_alone() {
    let (scratch, own) = (Scratch::new(), project_file("tests/attempts/monkey.rs"));
    for source in [own.clone(), format!("{own}{MARKER}\nmod shared {{ pub mod grid {{\n")] {
        scratch.write("a.rs", &source);
        scratch
            .judge_calmly(&["test", "1600", "a.rs", "--cases", "example"])
            .ends_with(0, &["judge bundle a.rs"]);
        scratch.judge_calmly(&["stress", "1600", "a.rs", "--runs", "5"]).expect(0, &["No failure"]);
        scratch.judge(&["bundle", "a.rs", "--check"]).expect(1, &["stale: a.rs"]);
        assert_eq!(scratch.read("a.rs"), source);
        scratch.judge(&["bundle", "a.rs"]).expect(0, &["refreshed: a.rs"]);
        scratch.judge_with_no_tools(&["bundle", "a.rs", "--check"]).expect(0, &[]);
        assert!(
            scratch.read("a.rs").starts_with(&own) && !scratch.read("a.rs").contains("mod digits")
        );
    }
}

#[test]
fn errors_are_at_the_users_own_lines() {
    let (scratch, own) = (Scratch::new(), project_file("tests/attempts/monkey.rs"));
    let test = |source: String| {
        scratch.write("내 풀이.rs", source);
        scratch.judge_calmly(&["test", "1600", "내 풀이.rs", "--cases", "example"])
    };
    test(edited(&own, "moves += 1", "moves += one")).expect(1, &["CE", "내 풀이.rs:32:"]);
    test(format!("{own}{MARKER}\nmod shared {{\n}}\nfn late() {{ one }}"))
        .expect(1, &["내 풀이.rs:40:"]);
    let outside = "most_left[shared::point::Point { row: 0, col: cols }] = jumps";
    test(edited(&own, "most_left[TOP_LEFT] = jumps", outside))
        .ends_with(1, &["Crash on line 20: (0, 5) is outside the grid"]);
}

#[test]
fn a_module_that_cannot_be_pasted_is_refused_by_name() {
    let (scratch, source) = (Scratch::new(), "use shared::{grid, film::Film};\nfn main() {}\n");
    scratch.write("a.rs", source);
    scratch.judge(&["bundle", "a.rs"]).expect(2, &["`shared::film` cannot be pasted"]);
    scratch.judge(&["test", "2636", "a.rs"]).expect(1, &["CE", "`shared::film` cannot be pasted"]);
    assert_eq!(scratch.read("a.rs"), source);
}

#[test]
fn bundling_loses_nothing_of_the_users() {
    let scratch = Scratch::new();
    let bundled = |source: &str| {
        scratch.write("a.rs", source);
        scratch.judge(&["bundle", "a.rs"]).expect(0, &[]);
        scratch.judge_with_no_tools(&["bundle", "a.rs", "--check"]).expect(0, &[]);
        scratch.read("a.rs")
    };
    for needs_no_copy in [
        "/* shared::film */ fn main() { println!(\"shared::film\"); }",
        "mod shared { pub fn film() {} }\nfn main() { shared::film() }",
    ] {
        assert_eq!(bundled(needs_no_copy), needs_no_copy);
    }
    let windows = bundled("\u{feff}use shared::point::UP;\r\nfn main() { let _ = UP; }");
    assert!(windows.starts_with('\u{feff}') && !windows.replace("\r\n", "").contains('\n'));
    let moved = bundled(&format!("{windows}\r\n// Mine.\r\nfn late<T>(_: T) {{}}\r\n"));
    assert!(moved.split(MARKER).next().unwrap().contains("// Mine.\r\nfn late"));
    assert!(bundled("use shared::*;\nfn main() {}").contains("pub mod numbers"));

    scratch.write("b.rs", b"// \xc7\xd1\nuse shared::grid;");
    scratch.judge(&["bundle", "b.rs"]).expect(2, &["save it as UTF-8"]);
}

/// `submissions.rs` builds and runs each of them.
#[test]
fn a_textbook_submission_is_whole_and_holds_no_drawing() {
    let scratch = Scratch::new();
    scratch.judge_calmly(&["test", "2636", "--textbook"]).expect(0, &[]).without(&["Before"]);
    for problem in LESSONS {
        let source = scratch.judge(&["source", problem.number(), "--textbook"]).expect(0, &[]);
        scratch.write("a.rs", source.without(&["Frame", "film", "crate::"]).stdout);
        scratch.judge_with_no_tools(&["bundle", "a.rs", "--check"]).expect(0, &[]);
    }
}
