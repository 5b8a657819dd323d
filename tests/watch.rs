//! The first wrong step of a program with no prints, found in its own variables.

use crate::support::{Scratch, attempt, edited};
use crate::trace::{ONE_TREE, STARVES_IN_YEAR_3, TREES, trace};

#[test]
#[ignore = "needs Python 3"]
fn the_step_is_given_in_the_users_own_names() {
    trace("16235", "a.py", TREES, &[STARVES_IN_YEAR_3], Some(ONE_TREE)).ends_with(
        1,
        &[
            "Your `food` is right at the end of year 2.",
            "at the end of year 3: the food at row 2, column 1 is 2, and should be 11.",
            "food[r][c] -= age",
            "food[r][c] += rot",
        ],
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_failing_test_ends_with_the_step_and_leaves_the_file_alone() {
    let (scratch, source) = (Scratch::new(), edited(TREES, "rot += age // 2", "rot += age // 3"));
    scratch.write("a.py", &source);
    scratch
        .judge_calmly(&["test", "16235", "a.py", "--cases", "long-famine"])
        .ends_with(1, &["Your `food` differs from the textbook solution at the end of year"]);
    assert_eq!(scratch.read("a.py"), source);
}

#[test]
#[ignore = "needs Python 3"]
fn agreeing_tables_come_with_what_was_not_compared() {
    trace("16235", "a.py", TREES, &[("print(sum(", "print(1 + sum(")], Some(ONE_TREE)).ends_with(
        1,
        &["Your `trees` agrees with the textbook solution to the end", "Not compared: the ages"],
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_crash_or_an_endless_loop_is_followed_as_far_as_it_got() {
    for stop in ["1 // (3 - year)", "while year == 3: pass"] {
        let edits = [STARVES_IN_YEAR_3, ("# FED", stop)];
        let scratch = Scratch::new();
        let source =
            edits.iter().fold(TREES.into(), |text: String, (old, new)| edited(&text, old, new));
        // Only on this input, so that the samples are quick.
        scratch.write(
            "a.py",
            edited(&source, stop, &format!("if supply == [[1, 1], [4, 1]]:\n        {stop}")),
        );
        scratch.write("my.in", ONE_TREE);
        scratch.judge(&["trace", "16235", "a.py", "my.in", "--time-limit", "1"]).expect(
            1,
            &["stopped early", "differs from the textbook solution at the end of year 3"],
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_watched_too() {
    let edits = [(", {0, -1}", "")];
    trace("4485", "Main.java", &attempt("4485", "Main.java"), &edits, Some("must-go-left"))
        .ends_with(1, &["Your `best` differs", "row 3, column 4 is 9, and should be 0"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_fault_in_a_cell_that_is_not_compared_is_not_put_down_to_the_answer() {
    let skips_water = [("== \"W\"", "== \"W\" and col != 1")];
    trace("10966", "a.py", &attempt("10966", "textbook.py"), &skips_water, Some("1\n1 2\nWW\n"))
        .ends_with(1, &["it goes wrong on others"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_crash_in_a_round_that_changes_nothing_is_not_put_after_the_end() {
    let crashes = [("        while True:", "        first = line[0]\n        while True:")];
    let empty = "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n";
    trace("21611", "a.py", &attempt("21611", "textbook.py"), &crashes, Some(empty))
        .ends_with(1, &["Your `board` is right at the start."]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_table_that_was_not_found_is_owned_up_to() {
    let loses_food = [("food_left + compost", "compost")];
    trace(
        "16235",
        "a.py",
        &attempt("16235", "textbook.py"),
        &loses_food,
        Some("1 1 2\n1\n1 1 1\n"),
    )
    .ends_with(1, &["Your `cohorts` differs", "The food could not be compared"]);
}
