//! `judge trace`, where a table alone would point to the wrong step.

use crate::support::attempt;
use crate::trace::{TREES, trace};

const AFTER_THE_PULL: (&str, &str) =
    ("    while exploding", "    print(line)\n    while exploding");
const AFTER_THE_TRANSFORM: (&str, &str) = ("print(score)", "    print(line)\nprint(score)");
const EACH_EXPLOSION: (&str, &str) =
    ("    pairs = ", "        print('boom', line, score)\n    pairs = ");

/// The spell leaves 1 1 3 2 2 2 1 1.
const NO_EXPLOSION: &str = "5 1\n0 0 0 0 0\n1 1 2 2 0\n0 1 0 2 0\n0 1 2 3 0\n0 0 0 0 0\n2 1\n";

#[test]
#[ignore = "needs Python 3"]
fn a_step_that_is_always_wrong_is_known_by_its_turn() {
    let blizzard = attempt("21611", "blizzard.py");
    let swapped = ("in (length, number)]", "in (number, length)]");
    trace("21611", "a.py", &blizzard, &[AFTER_THE_PULL, AFTER_THE_TRANSFORM, swapped], None)
        .ends_with(1, &["print 2 differs from ours at spell 1, the transform"]);

    let transposed = ("supply[r][c]", "supply[c][r]");
    let at_the_top = ("range(years):", "range(years):\n    print(food)");
    trace("16235", "a.py", TREES, &[at_the_top, transposed], None)
        .ends_with(1, &["print 1, at the start", "print 2 differs from ours at year 1, winter"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_loop_that_ends_too_soon_or_too_late_is_not_taken_for_the_next_step() {
    let blizzard = attempt("21611", "blizzard.py");
    let prints = [AFTER_THE_PULL, EACH_EXPLOSION, AFTER_THE_TRANSFORM];
    let once = ("    while exploding :=", "    if exploding :=");
    trace("21611", "a.py", &blizzard, &[&prints[..], &[once]].concat(), Some("deep-cascade"))
        .ends_with(1, &["print 2", "leave out a step: spell 1"]);
    let threes = ("length >= 4", "length >= 3");
    trace("21611", "a.py", &blizzard, &[&prints[..], &[threes]].concat(), Some(NO_EXPLOSION))
        .ends_with(1, &["print 2 differs from ours at spell 1,", "explosion"]);

    let one_more = [("# FED", "print(food)"), ("range(years)", "range(years + 1)")];
    trace("16235", "a.py", TREES, &one_more, Some("2 1 3\n1 1\n4 1\n2 1 1\n"))
        .ends_with(1, &["agree with ours to the end", "Then you print more tables"]);
}

#[test]
#[ignore = "needs Python 3"]
fn cheese_that_melts_too_fast_or_too_slowly_is_wrong_in_the_first_hour() {
    let cheese = attempt("2636", "cheese.py");
    let prints = ("    hours += 1", "    hours += 1\n    [print(*row) for row in board]");
    let all_at_once = (
        "(cheese if board[r][c] else queue).append((r, c))",
        "queue.append((r, c)); cheese += [(r, c)] * board[r][c]",
    );
    let two_sides = (
        "    return cheese",
        "    return [(r, c) for r, c in cheese if sum(not board[r + y][c + x] for y, x in MOVES) > 1]",
    );
    for (mistake, cell) in [(all_at_once, "is empty, and"), (two_sides, "is cheese, and")] {
        trace("2636", "a.py", &cheese, &[prints, mistake], None)
            .ends_with(1, &["print 1 differs from ours at the end of hour 1", cell]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_print_that_came_once_in_each_sample_is_not_the_end_where_it_comes_twice() {
    let edits = [
        (
            "    hours += 1",
            "    hours += 1\n    if cols == 13 or not any(map(any, board)): print('now', board)",
        ),
        ("range(rows)]\nMOVES", "range(rows)]\nprint('start', board)\nMOVES"),
        ("print(last)", "print(last + 1)"),
    ];
    let (air, cheese) = ("0 ".repeat(13), format!("0 {}0", "1 ".repeat(11)));
    let input = format!("5 13\n{air}\n{cheese}\n{cheese}\n{cheese}\n{air}\n");
    trace("2636", "a.py", &attempt("2636", "cheese.py"), &edits, Some(&input))
        .ends_with(1, &["agree with ours to the end"]);
}

#[test]
#[ignore = "needs Python 3"]
fn lookalikes_on_a_tiny_board_are_not_blamed() {
    let four_sides = ("max(abs(y - r), abs(x - c))", "abs(y - r) + abs(x - c)");
    let run_together = ("# SEEDED", "[print(*map(len, t), *f) for t, f in zip(trees, food)]");
    trace("16235", "a.py", TREES, &[run_together, four_sides], None)
        .expect(2, &["No table was found"]);
    for prints in [
        "[print(*f, '|', *map(len, t)) for t, f in zip(trees, food)]",
        // On a board of 2, a row of two lists of two ages looks like a whole table.
        "print('food', food); [print(row) for row in trees]",
    ] {
        let input = Some("2 2 1\n1 1\n1 1\n1 1 4\n2 2 4\n");
        trace("16235", "a.py", TREES, &[("# SEEDED", prints), four_sides], input).ends_with(
            1,
            &["print 2 differs from ours at year 1, autumn: the number of trees at row 1, column 1 is 1, and should be 2"],
        );
        let counts_cells = ("sum(len(trees[r][c])", "sum(bool(trees[r][c])");
        trace("16235", "a.py", TREES, &[("# SEEDED", prints), counts_cells], input)
            .ends_with(1, &["agree with ours to the end"]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_table_that_cannot_be_read_does_not_put_the_others_out_of_step() {
    // On this input alone, the trees do not come out as a table.
    let prints = (
        "# SEEDED",
        "print(*food, sep='\\n'); print(*(trees if supply[0][0] != 71 else ['too long']), sep='\\n')",
    );
    let late = ("rot + supply[r][c]", "rot + supply[r][c] - 9 * (year == 2 and r + c == 0)");
    let input = Some("2 1 3\n71 1\n1 1\n1 1 1\n");
    let wrong_sum = ("print(sum(", "print(1 + sum(");
    trace("16235", "a.py", TREES, &[prints, late, wrong_sum], input).ends_with(
        1,
        &["print 3 differs from ours at year 3, winter: the food at row 1, column 1"],
    );
}

#[test]
#[ignore = "needs a JDK and Python 3"]
fn a_search_is_read_by_its_own_convention_and_its_own_case() {
    let monkey = "k = int(input())
width, height = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(height)]
moves = [[[-1] * (k + 1) for _ in range(width)] for _ in range(height)]
moves[0][0][0], queue = 0, [(0, 0, 0)]
for r, c, used in queue:
    for y in range(height):
        for x in range(width):
            cost = {1: 0, 5: 1}.get((y - r) ** 2 + (x - c) ** 2, k + 1)
            if used + cost <= k and not board[y][x] and moves[y][x][used + cost] < 0:
                moves[y][x][used + cost] = moves[r][c][used] + 1
                queue.append((y, x, used + cost))
[print(row) for row in moves]
print(min([m for m in moves[-1][-1] if m >= 0], default=-1))
";
    let open = Some("1\n3 3\n0 0 0\n0 0 0\n0 0 0\n");
    trace("1600", "a.py", monkey, &[], open).expect(0, &["agree with ours"]);
    trace("1600", "a.py", monkey, &[("5: 1", "2: 1")], open)
        .ends_with(1, &["the number of moves at row 2, column 3 is 2, and should be 1"]);

    // Only the sum is wrong, from case 2 on, and case 3 has a table of the same size.
    let edits = [
        ("            long total = 0;\n", ""),
        ("int cases = in.nextInt();", "int cases = in.nextInt(), total = 0;"),
        (
            "System.out.println(\"#\"",
            "for (int r = 0; r < rows; r++) System.err.println(Arrays.toString(Arrays.copyOf(distance[r], cols)));\nSystem.err.println();\nSystem.out.println(\"#\"",
        ),
    ];
    let water = attempt("10966", "Water.java");
    trace("10966", "Water.java", &water, &edits, Some("3\n1 2\nLW\n2 2\nLL\nWL\n2 2\nLW\nLL\n"))
        .ends_with(1, &["agree with ours: they show the distance."]);

    // A row of the map is one word, but this is no small input.
    let floods = (
        "int[] cell = queue.poll();",
        "int[] cell = queue.poll(); System.err.println(\"-\".repeat(99999)); System.err.println(Arrays.toString(Arrays.copyOf(distance[0], cols)));",
    );
    trace(
        "10966",
        "Water.java",
        &water,
        &[floods],
        Some(&format!("1\n1 900\nW{}\n", "L".repeat(899))),
    )
    .expect(0, &["the prints can cause that"]);
}
