//! `judge trace`, on prints as people write them. The twin test beside the code covers many more.

use crate::support::{Reply, Scratch, attempt, edited};
use crate::verdicts::FRIEND_FEE;

/// A right answer to 16235, whose seasons are merged cell by cell.
pub const TREES: &str = "n, m, years = map(int, input().split())
supply = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = [[[] for _ in range(n)] for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
for _ in range(m):
    r, c, age = map(int, input().split())
    trees[r - 1][c - 1].append(age)
for year in range(years):
    for r, c in cells:
        alive, rot = [], 0
        for age in sorted(trees[r][c]):
            if food[r][c] >= age:
                food[r][c] -= age
                alive.append(age + 1)
            else:
                rot += age // 2
        trees[r][c] = alive
        food[r][c] += rot + supply[r][c]
    # FED
    for r, c in cells:
        for y, x in cells:
            if max(abs(y - r), abs(x - c)) == 1:
                trees[y][x] += [1] * sum(age % 5 == 0 for age in trees[r][c])
    # SEEDED
print(sum(len(trees[r][c]) for r, c in cells))
";

/// Cell (2, 1) has 5 + 4 - 1 = 8 food after year 1, 8 + 4 - 2 = 10, and 10 + 4 - 3 = 11 after year 3.
pub const ONE_TREE: &str = "2 1 4\n1 1\n4 1\n2 1 1\n";
pub const STARVES_IN_YEAR_3: (&str, &str) =
    ("rot + supply[r][c]", "rot + supply[r][c] - 9 * (year == 2 and alive != [])");

pub fn trace(
    number: &str,
    file: &str,
    source: &str,
    edits: &[(&str, &str)],
    input: Option<&str>,
) -> Reply {
    let scratch = Scratch::new();
    scratch.write(
        file,
        edits.iter().fold(source.to_string(), |text, (old, new)| edited(&text, old, new)),
    );
    let mut args = vec!["trace", number, file];
    if let Some(input) = input {
        scratch.write("my.in", input);
        args.push(if input.contains('\n') { "my.in" } else { input });
    }
    scratch.judge_calmly(&args)
}

#[test]
fn the_three_statuses() {
    let prints = ("// Prints.", "eprintln!(\"boss = {boss:?}\");");
    let one_way = ("boss[tops[1]] = tops[0]", "boss[pair[0] - 1] = pair[1] - 1");
    let trace = |edits: &[(&str, &str)], input| trace("16562", "a.rs", FRIEND_FEE, edits, input);
    trace(&[prints], None).expect(0, &["Your answer is right", "agree with the textbook solution"]);
    trace(&[prints, one_way], Some("one-way")).ends_with(1, &["student 2 is 2, and should be 1"]);
    trace(&[prints, ("total <=", "total <")], None)
        .ends_with(1, &["agrees with the textbook solution to the end", "Not compared: the fees"]);
    trace(&[one_way], None).expect(2, &["No table was found", "your list of parents", "eprintln!"]);
}

#[test]
fn the_input_is_saved_and_is_the_same_each_time() {
    let source = edited(FRIEND_FEE, "// Prints.", "eprintln!(\"boss = {boss:?}\");");
    let [first, second] = [(); 2].map(|()| {
        let scratch = Scratch::new();
        scratch.write("a.rs", edited(&source, "total <=", "total <"));
        scratch.judge_calmly(&["trace", "16562", "a.rs"]).expect(1, &["counterexample-16562-1.in"]);
        scratch.read("counterexample-16562-1.in")
    });
    assert_eq!(first, second);
}

#[test]
#[ignore = "needs Python 3"]
fn a_print_in_colour_among_other_lines_gives_the_step() {
    let prints = "print('tree', [0, 0, 4]); print('tree', [0, 1, 4]); print('양분')
    for row in food: print(*(f'\\033[31m{cell}\\033[0m' for cell in row))";
    trace("16235", "a.py", TREES, &[("# FED", prints), STARVES_IN_YEAR_3], Some(ONE_TREE))
        .ends_with(
            1,
            &[
                "(양분) is right at year 2, winter.",
                "(양분) differs from the textbook solution at year 3, winter: the food at row 2, column 1 is 2, and should be 11.",
                " 2*",
                "11*",
            ],
        );
}

#[test]
#[ignore = "needs Python 3"]
fn a_print_that_may_show_either_of_two_steps_is_set_beside_both() {
    let prints = ("        autumn(size", "        print(food)\n        autumn(size");
    let edits = [prints, ("age // 2", "age // 3")];
    // In year 4 a seedling leaves 1 food in cell (2, 1), and a tree of 4 dies there: 1 + 4 / 2.
    let input = "2 2 6\n1 1\n1 2\n2 1 1\n2 2 2\n";
    trace("16235", "a.py", &attempt("16235", "textbook.py"), &edits, Some(input)).ends_with(
        1,
        &["or:", "year 4, spring or year 4, summer", "row 2, column 1 is 2, and should be 1 or 3"],
    );
}

#[test]
#[ignore = "needs Python 3"]
fn trees_are_counted_and_other_tables_are_passed_over() {
    let four_sides = ("max(abs(y - r), abs(x - c))", "abs(y - r) + abs(x - c)");
    // On a board of 2, a row of two lists of two ages looks like a whole table.
    let both = ("# SEEDED", "print('food', food); [print(row) for row in trees]");
    trace("16235", "a.py", TREES, &[both, four_sides], Some("2 2 1\n1 1\n1 1\n1 1 4\n2 2 4\n"))
        .ends_with(1, &["year 1", "the number of trees at row 1, column 1 is 1, and should be 2"]);
    let many = ("# FED", "print(supply); print(food); print([[70 + year, 90], [80, 60]])");
    trace("16235", "a.py", TREES, &[many, STARVES_IN_YEAR_3], Some(ONE_TREE))
        .ends_with(1, &["year 3", "row 2, column 1 is 2, and should be 11"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_loop_that_ends_too_soon_or_too_late_is_not_taken_for_another_step() {
    let years = |years| [("# FED", "print(food)"), ("range(years)", years)];
    trace("16235", "a.py", TREES, &years("range(years - 1)"), Some(ONE_TREE))
        .ends_with(1, &["table 3 is right", "do not reach year 4"]);
    trace("16235", "a.py", TREES, &years("range(years + 1)"), Some("2 1 3\n1 1\n4 1\n2 1 1\n"))
        .ends_with(
            1,
            &["is right at the end of year 3", "after the last step of the textbook solution"],
        );
}

#[test]
#[ignore = "needs Python 3"]
fn a_crash_or_a_flood_is_traced_as_far_as_it_got() {
    let crashes = ("# FED", "print(food); 1 // (2 - year)");
    trace("16235", "a.py", TREES, &[crashes], Some(ONE_TREE)).expect(
        1,
        &["Crash on line 20: ZeroDivisionError", "table 3 is right", "do not reach year 4"],
    );
    let floods = "while supply == [[1, 1], [4, 1]]: print('x' * 999)\nprint(sum(";
    trace(
        "16235",
        "a.py",
        TREES,
        &[("# FED", "print(food)"), ("print(sum(", floods)],
        Some(ONE_TREE),
    )
    .expect(1, &["stopped early", "agrees with the textbook solution to the end"]);
    let talks = ("# FED", "print(food, ' ' * 2000 * years)");
    trace("16235", "a.py", TREES, &[talks], Some("oases")).expect(0, &["No wrong table was found"]);
}

#[test]
#[ignore = "needs Python 3"]
fn cheese_in_its_own_symbols() {
    let symbols = "hours += 1; [print(''.join('.#'[cell] for cell in row)) for row in board]";
    let edits =
        [("hours += 1", symbols), ("(0, 1)]", "(0, 1), (1, 1), (1, -1), (-1, 1), (-1, -1)]")];
    trace("2636", "a.py", &attempt("2636", "textbook.py"), &edits, None)
        .ends_with(1, &["printed table 1 differs from the textbook solution at", "hour 1"]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_search_is_compared_at_the_end_of_its_first_wrong_case() {
    let prints = (
        "return best[size - 1]",
        "for (int[] row : best) System.out.println(Arrays.toString(row));\nreturn best[size - 1]",
    );
    let edits = [prints, (", {0, -1}", "")];
    trace("4485", "Main.java", &attempt("4485", "Main.java"), &edits, Some("must-go-left"))
        .ends_with(1, &["the end of case 1: the total at row 3, column 4 is 9, and should be 0"]);
}

#[test]
#[ignore = "needs Python 3"]
fn moves_that_are_all_1_are_not_said_to_agree() {
    let edits = [
        ("UNREACHED = -1", "UNREACHED = 0"),
        ("moves[0][0][0] = 0", "moves[0][0][0] = 1"),
        ("moves[used][row][col] = count", "moves[used][row][col] = 1"),
        ("return count", "print('moves', moves); return count"),
        ("return -1", "print('moves', moves); return -1"),
    ];
    let trace = |input| trace("1600", "a.py", &attempt("1600", "textbook.py"), &edits, input);
    trace(None)
        .ends_with(1, &["holds only a visited mark", "If it should hold counts, it is wrong"])
        .without(&["agrees", "differs"]);
    // The goal is walled off, so -1 is right whatever the table holds.
    trace(Some("0\n4 4\n0 0 0 0\n0 0 0 0\n0 0 1 1\n0 0 1 0\n"))
        .ends_with(0, &["Your answer is right on this input."])
        .without(&["agree"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_right_program_is_never_told_that_it_is_wrong() {
    // Its tables are no state of ours, and its counter looks like an answer.
    let early = (
        "range(years):",
        "range(years):\n    print([[cell + 7 for cell in row] for row in food]); print(year)",
    );
    trace("16235", "a.py", TREES, &[early], Some("long-famine"))
        .expect(0, &["Your answer is right"])
        .without(&["differs", "should be"]);
}

#[test]
#[ignore = "needs Python 3"]
fn an_answer_that_is_right_by_luck_still_shows_where_the_tables_part() {
    let late = ("rot + supply[r][c]", "rot + supply[r][c] + (year == 2)");
    trace("16235", "a.py", TREES, &[("# FED", "print(food)"), late], Some(ONE_TREE)).expect(
        0,
        &["right on this input", "differs from the textbook solution at year 3", "Without INPUT"],
    );
}

#[test]
#[ignore = "needs Python 3"]
fn a_half_done_step_is_not_blamed() {
    let each_cell = (
        "rot + supply[r][c]",
        "rot + supply[r][c]; print('양분', [[5] * (n + 1)] + [[5] + row for row in food])",
    );
    let counts_cells = ("sum(len(trees[r][c])", "sum(bool(trees[r][c])");
    trace("16235", "a.py", TREES, &[each_cell, counts_cells], Some("long-famine"))
        .ends_with(1, &["agrees with the textbook solution to the end"]);
}
