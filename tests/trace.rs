//! `judge trace`, on prints as people write them.

use crate::support::{Reply, Scratch, attempt, edited, project_file};
use crate::verdicts::FRIEND_FEE;

/// Python for printing a table `T`.
const FORMATS: [&str; 9] = [
    "print('=====');[print(*row) for row in T]",
    "[print(row) for row in T];print()",
    "print('지금 상태:', T)",
    "print('after', 1);[print(*row, sep='\\t') for row in T]",
    "[print(''.join('%5d' % cell for cell in row), file=__import__('sys').stderr) for row in T]",
    "[print(*row, sep=', ') for row in T]",
    "print([0] * (len(T[0]) + 1));[print([0] + row) for row in T]",
    "[print(f'row {i}:', *row, '\\n') for i, row in enumerate(T)]",
    "print('--- 3 ---');[print('|', *row, '|') for row in T]",
];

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
const ONE_TREE: &str = "2 1 4\n1 1\n4 1\n2 1 1\n";
const STARVES_IN_YEAR_3: (&str, &str) =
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
    trace(&[prints], None).expect(0, &["Your answer is right", "agree with ours"]);
    trace(&[prints, one_way], Some("one-way"))
        .ends_with(1, &["the lowest group member of student 2 is 2, and should be 1"]);
    trace(&[prints, ("total <=", "total <")], None)
        .ends_with(1, &["agree with ours", "how you get the answer"]);
    trace(&[one_way], None).expect(2, &["No table was found", "your list of parents", "eprintln!"]);
}

#[test]
#[ignore = "needs Python 3"]
fn every_format_gives_the_same_step() {
    for format in FORMATS {
        let prints = format!("T = food; {format}");
        trace("16235", "a.py", TREES, &[("# FED", &prints)], Some("long-famine"))
            .expect(0, &["agree with ours"]);
        trace("16235", "a.py", TREES, &[("# FED", &prints), STARVES_IN_YEAR_3], Some(ONE_TREE)).ends_with(
            1,
            &[
                "Your print 3 differs from ours at year 3, winter: the food at row 2, column 1 is 2, and should be 11.",
                "The last that agreed is print 2, at year 2, winter.",
                " 2*",
                "11*",
            ],
        );
    }
}

#[test]
#[ignore = "needs Python 3"]
fn trees_are_counted_and_other_tables_are_passed_over() {
    let ages = ("# SEEDED", "[print(row) for row in trees]");
    let four_sides = ("max(abs(y - r), abs(x - c))", "abs(y - r) + abs(x - c)");
    trace("16235", "a.py", TREES, &[ages, four_sides], Some("eight-neighbours")).ends_with(
        1,
        &["year 1, autumn: the number of trees at row 1, column 1 is 0, and should be 1"],
    );
    let many = ("# FED", "print(supply); print(food); print([[70 + year, 90], [80, 60]])");
    trace("16235", "a.py", TREES, &[many, STARVES_IN_YEAR_3], Some(ONE_TREE))
        .ends_with(1, &["Your print 8 differs from ours at year 3, winter"]);
    let echo = [
        ("# FED", "print('food', food); print('supply', supply)"),
        ("print(sum(", "print(1 + sum("),
    ];
    trace("16235", "a.py", TREES, &echo, Some("long-famine"))
        .ends_with(1, &["agree with ours to the end"]);
    let only_the_end = ("print(sum(", "print(food)\nprint(sum(");
    trace("16235", "a.py", TREES, &[only_the_end, STARVES_IN_YEAR_3], Some(ONE_TREE))
        .ends_with(1, &["at year 4, "]);
    let stops = ("range(years)", "range(years - 1)");
    trace("16235", "a.py", TREES, &[("# FED", "print(food)"), stops], Some(ONE_TREE))
        .ends_with(1, &["up to print 3", "do not reach year 4, spring"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_crash_or_a_flood_is_traced_as_far_as_it_got() {
    let crashes = ("# FED", "print(food); 1 // (2 - year)");
    trace("16235", "a.py", TREES, &[crashes], Some(ONE_TREE)).expect(
        1,
        &["Crash on line 20: ZeroDivisionError", "up to print 3", "do not reach year 4"],
    );
    let never_ends =
        [("# FED", "print(food)"), ("print(sum(", "while True: print('x' * 999)\nprint(sum(")];
    trace("16235", "a.py", TREES, &never_ends, Some(ONE_TREE))
        .ends_with(1, &["agree with ours to the end", "what the program does after that"]);
    let talks = ("# FED", "print(food, ' ' * 2000000)");
    trace("16235", "a.py", TREES, &[talks], Some("oases")).expect(0, &["No wrong table was found"]);
    let floods = ("# FED", "print(food)\n    while year == 1: print(food)");
    trace("16235", "a.py", TREES, &[floods], Some(ONE_TREE))
        .expect(1, &["too much on standard output", "year 3"]);
}

#[test]
#[ignore = "needs Python 3"]
fn cheese_in_its_own_symbols() {
    let cheese = attempt("2636", "cheese.py");
    let diagonal = ("(0, 1)]", "(0, 1), (1, 1), (1, -1), (-1, 1), (-1, -1)]");
    for prints in [
        (
            "    hours += 1",
            "    hours += 1\n    [print(''.join('.#'[cell] for cell in row)) for row in board]",
        ),
        (
            "    hours += 1",
            "    hours += 1\n    print([[cell == 1 for cell in row] for row in board])",
        ),
        ("    return cheese", "    [print(*row) for row in seen]\n    return cheese"),
        (
            "    return cheese",
            "    [print(*(b or 2 * s for b, s in zip(*rows))) for rows in zip(board, seen)]\n    return cheese",
        ),
    ] {
        trace("2636", "a.py", &cheese, &[prints], Some("riddled")).expect(0, &["agree with ours"]);
        trace("2636", "a.py", &cheese, &[prints, diagonal], None)
            .ends_with(1, &["differs from ours at", "hour 1"]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn blizzard_as_a_flat_list_or_a_board() {
    let blizzard = attempt("21611", "blizzard.py");
    let stale = ("pairs[:capacity]", "pairs[:capacity] + line[len(pairs):]");
    let board = "    at = dict(zip(spiral, line)); [print(*(at.get((r, c), -1) for c in range(side))) for r in range(side)]\nprint(score)";
    let each_phase = [
        ("    while exploding", "    print('hit', line)\n    while exploding"),
        ("    pairs = ", "    print(*line); print([score, 0, 0])\n    pairs = "),
        ("print(score)", "    print(line)\nprint(score)"),
    ];
    for prints in [&each_phase[..], &each_phase[2..], &[("print(score)", board)]] {
        trace("21611", "a.py", &blizzard, prints, Some("many-explosions"))
            .expect(0, &["agree with ours"]);
        trace("21611", "a.py", &blizzard, &[prints, &[stale]].concat(), Some("stale-marbles"))
            .ends_with(1, &["at spell 1, the transform: the cell at", "and should be empty"]);
    }
}

#[test]
#[ignore = "needs a JDK and Python 3"]
fn a_search_is_compared_at_its_end() {
    let zelda = attempt("4485", "Zelda.java");
    let prints = (
        "System.out.println(\"Problem",
        "for (int[] row : best) System.out.println(Arrays.toString(row));\nSystem.out.println(\"Problem",
    );
    trace("4485", "Zelda.java", &zelda, &[prints], Some("medium")).expect(0, &["agree with ours"]);
    trace("4485", "Zelda.java", &zelda, &[prints, (", {0, -1}", "")], Some("must-go-left"))
        .ends_with(1, &["the end of case 1: the total at row 3, column 1 is 9, and should be 0"]);

    let water = attempt("10966", "Water.java");
    let prints = (
        "int[] cell = queue.poll();",
        "int[] cell = queue.poll();\nfor (int r = 0; r < rows; r++) System.err.println(Arrays.toString(Arrays.copyOf(distance[r], cols)));",
    );
    trace("10966", "Water.java", &water, &[prints], Some("example"))
        .expect(0, &["agree with ours"]);
    trace(
        "10966",
        "Water.java",
        &water,
        &[prints, ("{0, 1}}", "{0, 1}, {1, 1}}")],
        Some("diagonal-steps"),
    )
    .ends_with(1, &["the distance at row 2, column 2 is 1, and should be 2"]);

    let monkey = project_file("tests/attempts/monkey.py");
    let prints = (
        "print(moves.get(",
        "print([[moves.get((r, c), -1) for c in range(width)] for r in range(height)])\nprint(moves.get(",
    );
    trace("1600", "a.py", &monkey, &[prints], Some("example")).expect(0, &["agree with ours"]);
    trace("1600", "a.py", &monkey, &[prints], Some("1\n5 2\n0 0 0 0 0\n0 0 0 1 0\n"))
        .ends_with(1, &["the number of moves at row 2, column 5 is 5, and should be 3"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_right_program_is_never_told_that_it_is_wrong() {
    // Its tables are no state of ours, and its counter looks like an answer.
    let early = [(
        "    for r, c in cells:\n        alive",
        "    print([[food[r][c] + 7 for c in range(n)] for r in range(n)]); print(year)\n    for r, c in cells:\n        alive",
    )];
    for input in [None, Some("long-famine")] {
        trace("16235", "a.py", TREES, &early, input)
            .expect(0, &["Your answer is right", "not the same as ours"])
            .without(&["differs", "should be"]);
    }
    // Numbers before and after the answer: it cannot be told from them.
    let around = [("# FED", "print(food); print(99)"), ("cells))\n", "cells))\nprint(98)\n")];
    trace("16235", "a.py", TREES, &around, None)
        .expect(2, &["cannot tell which line is your answer"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_half_done_step_is_not_blamed_and_one_that_does_nothing_is() {
    let each_cell = (
        "rot + supply[r][c]",
        "rot + supply[r][c]; print('양분', [[5] * (n + 1)] + [[5] + row for row in food])",
    );
    let counts_cells = ("sum(len(trees[r][c])", "sum(bool(trees[r][c])");
    trace("16235", "a.py", TREES, &[each_cell, counts_cells], Some("long-famine"))
        .ends_with(1, &["agree with ours to the end"]);

    // The tree seeds in years 1 and 6, and its seedlings live on.
    let only_at_five = [("# SEEDED", "print('나무', trees)"), ("age % 5 == 0", "age == 5")];
    trace("16235", "a.py", TREES, &only_at_five, Some("2 1 6\n7 1\n1 1\n1 1 4\n"))
        .ends_with(1, &["print 6 differs from ours at year 6, autumn"]);

    let idle = [
        ("    while exploding", "    print('pulled', line)\n    while False and exploding"),
        ("    pairs = ", "    print('exploded', line)\n    pairs = "),
        ("print(score)", "    print('transformed', line)\nprint(score)"),
        ("and exploding := long_runs(line)", "and (exploding := [])"),
    ];
    trace("21611", "a.py", &attempt("21611", "blizzard.py"), &idle, Some("example"))
        .ends_with(1, &["print 2 differs from ours at spell 1, an explosion", "did not change"]);
}

#[test]
#[ignore = "needs Python 3"]
fn an_early_print_of_a_search_does_not_stand_for_its_end() {
    let each_pair = (
        "    parent[root(first)] = root(second)",
        "    parent[first] = second; print('부모', parent)",
    );
    trace(
        "16562",
        "a.py",
        &attempt("16562", "friend_fee.py"),
        &[each_pair],
        Some("3 2 9\n1 1 1\n1 2\n1 3\n"),
    )
    .ends_with(1, &["print 2 differs", "student 2 is 2, and should be 1"]);
}
