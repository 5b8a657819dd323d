//! Programs that invite a false sentence, each with what is true of it.

use crate::support::{Reply, Scratch, edited, project_file};
use itertools::Itertools;

fn holding(file: &str) -> Scratch {
    let scratch = Scratch::new();
    for file in [file, "21611-one-too-long.in"] {
        scratch.write(file, project_file(&format!("tests/attempts/diagnosed/{file}")));
    }
    scratch
}

/// The file's name begins with its problem.
fn judge(verb: &str, file: &str, more: &str) -> Reply {
    holding(file).judge_line(&format!("{verb} {} {file} {more}", file.split('-').next().unwrap()))
}

#[test]
#[ignore = "needs a JDK and Python 3"]
fn a_wrong_step_has_its_true_round_value_and_writers() {
    let test = |file| judge("test", file, "--time-limit 120");
    test("16235-one-queue.py")
        .ends_with(1, &["`soil` differs", "year 6, summer"])
        .without(&["year 4"]);
    test("16235-last-winter.py")
        .ends_with(1, &["agrees with the textbook solution to the end"])
        .without(&["`food` differs"]);
    test("16235-writers.java")
        .ends_with(1, &["42 | food", "52 | food"])
        .without(&["15 |", "19 |", "50 |"]);
    test("1600-not-queued.py")
        .ends_with(1, &["Not compared: ", "the queue"])
        .without(&["the fault is"]);
    let scratch = holding("21611-one-too-long.py");
    let source = project_file("tests/attempts/diagnosed/21611-one-too-long.py");
    let print = "    print(\"trace\", arr)\n";
    let mended = edited(&edited(&source, print, ""), "new[:n * n]", "new[:n * n - 1]");
    scratch.write("four.py", edited(&edited(&mended, "c >= 4", "c > 4"), "+= c * v", "+= c"));
    scratch.write("as-told.py", edited(&source, print, &print.replace("arr", "table")));
    scratch
        .judge_line("test 21611 four.py --time-limit 120")
        .ends_with(1, &["2* 2* 4* 1", "explosion 1 of spell 1"])
        .without(&["Nothing changed"]);
    let trace = |file| {
        scratch.judge_line(&format!("trace 21611 {file} 21611-one-too-long.in --time-limit 120"))
    };
    trace("21611-one-too-long.py").ends_with(1, &["place 25 is 1, and should be empty"]);
    trace("as-told.py").expect(2, &["NameError", "No table was found"]).without(&["yours:"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_right_program_with_a_harmless_shortcut_is_not_blamed() {
    let source = project_file("tests/attempts/diagnosed/16235-last-winter.py");
    let (body, _) = source.trim_end().rsplit_once('\n').unwrap();
    let scratch = Scratch::new();
    scratch.write(
        "a.py",
        format!("{body}\nprint(sum(sum(cell.values()) for row in trees for cell in row))"),
    );
    scratch
        .judge_calmly(&["trace", "16235", "a.py"])
        .expect(0, &["Your answer is right"])
        .without(&["differs"]);
}

#[test]
fn two_lifetimes_are_no_string() {
    judge("test", "16562-lifetimes.rs", "--time-limit 0.3")
        .ends_with(1, &["Never ends", "lines 4 to 6"]);
}

#[test]
#[ignore = "needs Node.js"]
fn a_module_gets_its_endless_loop() {
    judge("test", "16562-endless.mjs", "--time-limit 0.5")
        .ends_with(1, &["Never ends", "lines 2 to 4"]);
}

#[test]
#[ignore = "needs g++, a JDK and Python 3"]
fn a_slow_program_gets_its_place_and_its_count() {
    for (file, case, words) in [
        ("1600-helper-in-the-line.java", "field-then-shortcuts", ["is at line 24", " ran "]),
        ("10966-macro-loops.cpp", "scattered-water", ["is at line 20", " ran "]),
        (
            "10966-search-per-cell.java",
            "scattered-water",
            ["in `nearest` (lines 8 to 26)", "from line 37"],
        ),
        (
            "4485-search-per-row.py",
            "zeros-among-nines",
            ["the loop at lines 13 to 20", "was entered"],
        ),
    ] {
        judge("test", file, &format!("--cases {case} --time-limit 0.3")).ends_with(1, &words);
    }
}

#[test]
#[ignore = "needs a JDK and Python 3"]
fn a_slow_line_gets_no_rival_cause_and_a_deep_recursion_gets_its_line() {
    let test = |file: &str, input: String| {
        let scratch = holding(file);
        scratch.write("one.in", input);
        scratch.judge(&["test", file, "--cases", "one.in", "--time-limit", "0.3"])
    };
    let list = format!("200000\n{}\n", (0..200_000).join(" "));
    test("frequency.java", list.repeat(2))
        .ends_with(1, &["is at line 9"])
        .without(&["Likely cause"]);
    test("deep.py", "5000\n".into()).ends_with(1, &["is at line 6"]);
}
