//! Several people's attempts in one table, and cases side by side.

#[cfg(unix)]
use crate::support::{NO_HURRY, run};
use crate::support::{Scratch, edited};
use crate::verdicts::FRIEND_FEE;
use itertools::Itertools;

#[test]
fn a_folder_gives_a_row_for_each_program() {
    let scratch = Scratch::new();
    scratch.write("study/김철수.rs", FRIEND_FEE);
    scratch.write("study/lee.rs", edited(FRIEND_FEE, "total <=", "total <"));
    scratch.write("study/odd.rs", edited(FRIEND_FEE, "{total}", "{total}7"));
    scratch.write("study/park.rs", "fn main() { nonsense }");
    scratch.write("study/yoon.kt", "fun main() {}");
    scratch.write("study/notes.md", "Week 3");
    scratch.write("study/._lee.rs", "\0\x05");
    let reply =
        scratch.judge_calmly(&["test", "16562", "study"]).expect(1, &["1 of 5 programs passed"]);
    // A long note is indented below its row.
    let table = reply.stdout.replace("\n    ", " ");
    let rows = table.lines().take(6).collect_vec();
    for (row, words) in rows[1..].iter().zip([
        ["lee.rs", "WA", "likely mistake: "],
        ["odd.rs", "WA", "fails 01-example"],
        ["park.rs", "CE", "park.rs:1:13: error[E0425]: cannot find value `nonsense`"],
        ["yoon.kt", "--", "not checked"],
        ["김철수.rs", "AC", " ms"],
    ]) {
        assert!(words.iter().all(|words| row.contains(words)), "{}", reply.stdout);
    }
    // Each of the three syllables takes two columns.
    let column = |row: &str| row[..row.find("Rust").unwrap()].chars().count();
    assert_eq!(column(rows[1]), column(rows[5]) + 3);
}

#[test]
#[cfg(unix)]
fn a_missing_compiler_stops_no_other_program_and_a_name_stays_text() {
    let scratch = Scratch::new();
    scratch.write_script("a\n\x1b[2J", "echo 3 1");
    scratch.write("Main.java", "");
    let args = ["test", "2636", "a\n\x1b[2J", "Main.java", "gone.py", "--cases", "example"];
    let reply = run(scratch.judge_command(&args).args(NO_HURRY).env("PATH", scratch.path("")), "");
    reply.expect(2, &["a\\n\\u{1b}[2J  -", "AC", "`javac` is not installed", "gone.py", "1 of 3"]);
}

#[test]
fn any_number_of_jobs_gives_the_same_report() {
    let scratch = Scratch::new();
    scratch.write("a.rs", edited(FRIEND_FEE, "total <=", "total <"));
    let report = |jobs| {
        let reply = scratch
            .judge_calmly(&["test", "16562", "a.rs", "--jobs", jobs])
            .expect(1, &["WA", "AC"]);
        let less_the_figures = |line: &str| {
            line.split_once(" ms  ").map_or(line.to_string(), |(start, end)| {
                format!("{} {}", &start[..3], &end["1234.5 MB".len()..])
            })
        };
        reply.stdout.lines().map(less_the_figures).collect_vec()
    };
    assert_eq!(report("1"), report("5"));
}
