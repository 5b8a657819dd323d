//! Known mistakes, each a small edit to a plain program in `attempts/`. `test` has to reject each,
//! and `stress` has to catch it within a slow language's number of runs and shrink it.

use crate::support::{NO_HURRY, Scratch, attempt};

const RUNS: &str = "50";
const MOST_VALUES: usize = 60;

/// A name, the right text, and what replaces it.
type Mistake<'a> = (&'a str, &'a str, &'a str);

fn check(problem: &str, file: &str, mistakes: &[Mistake]) {
    let (scratch, right) = (Scratch::new(), attempt(problem, file));
    let test = [&["test", problem, file][..], &NO_HURRY].concat();
    let stress = [
        "stress",
        problem,
        file,
        "--seed",
        "1",
        "--runs",
        RUNS,
        "--shrink-seconds",
        "600",
        "--out",
        "small.in",
    ];
    scratch.write(file, &right);
    scratch.judge(&test).expect(0, &[]);
    for (name, old, new) in mistakes {
        println!("{problem}: {name}");
        assert_eq!(right.matches(old).count(), 1, "{old}");
        scratch.write(file, right.replace(old, new));
        scratch.judge(&test).expect(1, &["First failure"]);
        scratch.judge(&[&stress[..], &NO_HURRY].concat()).expect(1, &["Saved to"]);
        let small = scratch.read("small.in");
        assert!(small.split_whitespace().count() <= MOST_VALUES, "{small}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn water() {
    let mistakes = [
        ("diagonal steps", "{0, 1}}", "{0, 1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}"),
        ("state kept between cases", "seen[row][col] = word", "seen[row][col] |= word"),
        (
            "a far corner overflows a byte",
            "distance[cell[0]][cell[1]] + 1",
            "(byte) (distance[cell[0]][cell[1]] + 1)",
        ),
        ("only the first water", "== 'W') queue", "== 'W' && queue.isEmpty()) queue"),
    ];
    check("10966", "Water.java", &mistakes);
}

#[test]
#[ignore = "needs Python 3"]
fn cheese() {
    let every_zero = "deque((r, c) for r in range(rows) for c in range(cols) if not board[r][c])";
    let mistakes = [
        ("holes taken for air", "deque([(0, 0)])", every_zero),
        ("air leaks diagonally", "(0, 1)]", "(0, 1), (1, 1), (1, -1), (-1, 1), (-1, -1)]"),
        (
            "all melts in the first hour",
            "last = len(melting)",
            "last = sum(map(sum, board)) or last",
        ),
    ];
    check("2636", "cheese.py", &mistakes);
}

/// These need boards too large for [`MOST_VALUES`].
#[test]
#[ignore = "needs Python 3"]
fn cheese_that_expects_less_to_melt_each_hour() {
    let (scratch, right) = (Scratch::new(), attempt("2636", "cheese.py"));
    for (old, new, case) in [
        (
            "last = len(melting)",
            "last = min(last or 9999, len(melting))",
            "more-melts-later, wrong",
        ),
        (
            "melting := exposed()",
            "(melting := exposed()) and len(melting) != last",
            "as-much-melts-again, wrong",
        ),
    ] {
        scratch.write("a.py", right.replace(old, new));
        scratch.judge(&[&["test", "2636", "a.py"][..], &NO_HURRY].concat()).expect(1, &[case]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn friend_fee() {
    let mistakes = [
        ("a total equal to k", "<= budget", "< budget"),
        ("parent instead of root", "group = root(student)", "group = parent[student]"),
        (
            "one-way friendship",
            "parent[root(first)] = root(second)",
            "parent[first] = root(second)",
        ),
        (
            "stops on reaching k",
            "sum(cheapest.values())",
            "0\nfor fee in cheapest.values():\n    total += fee * (total < budget)",
        ),
        ("the root's fee", "fees[student]", "fees[group]"),
    ];
    check("16562", "friend_fee.py", &mistakes);
}

#[test]
#[ignore = "needs Python 3"]
fn friend_fee_by_recursion_overflows_on_the_chain() {
    let (scratch, right) = (Scratch::new(), attempt("16562", "friend_fee.py"));
    let recursive = right.replace(
        "parent[student] = parent[parent[student]]",
        "parent[student] = root(parent[student])",
    );
    scratch.write("a.py", recursive);
    scratch
        .judge(&[&["test", "16562", "a.py"][..], &NO_HURRY].concat())
        .expect(1, &["chain", "RecursionError"]);
}

#[test]
#[ignore = "needs a JDK"]
fn zelda() {
    let mistakes = [
        ("only right and down", ", {-1, 0}, {0, -1}", ""),
        ("never up", ", {-1, 0}", ""),
        ("the start is free", "best[0][0] = cost[0][0]", "best[0][0] = 0"),
        (
            "a cost of 0 means no cell",
            "< best[row][col])",
            "< best[row][col] && cost[row][col] > 0)",
        ),
        ("the heap is kept between cases", "heap.clear();", ""),
    ];
    check("4485", "Zelda.java", &mistakes);
}

#[test]
#[ignore = "needs g++"]
fn monkey() {
    let mut mistakes = vec![
        ("visited without the jump count", "seen[row][col][used]", "seen[row][col][0]"),
        ("visited by whether it jumped", "seen[row][col][used]", "seen[row][col][used > 0]"),
        ("width and height swapped", "width >> height", "height >> width"),
        ("a 1×1 board", "now.col == width - 1", "now.col == width - 1 && now.moves > 0"),
        ("one jump too many", "now.used < jumps", "now.used <= jumps"),
        ("never a step up", "{{-1, 0}", "{{1, 0}"),
    ];
    let jumps =
        ["{-2, -1}", "{-2, 1}", "{-1, -2}", "{-1, 2}", "{1, -2}", "{1, 2}", "{2, -1}", "{2, 1}"];
    mistakes.extend((0..8).map(|typo| ("one jump typed twice", jumps[typo], jumps[typo ^ 1])));
    check("1600", "monkey.cpp", &mistakes);
}

#[test]
#[ignore = "needs g++"]
fn trees() {
    let mistakes = [
        ("row and column swapped", "cin >> row >> col", "cin >> col >> row"),
        ("oldest first", "push_front(1)", "push_back(1)"),
        ("the dead feed the same spring", "compost += age / 2", "food[row][col] += age / 2"),
        ("half rounded up", "age / 2", "(age + 1) / 2"),
        ("seeds only at 5", "(age + 1) % 5 == 0", "age + 1 == 5"),
    ];
    check("16235", "trees.cpp", &mistakes);
}

#[test]
#[ignore = "needs Python 3"]
fn blizzard() {
    let mistakes = [
        ("one run at a time", ":= long_runs(line)", ":= long_runs(line)[:1]"),
        ("the last run never explodes", "enumerate(runs(line))", "enumerate(runs(line)[:-1])"),
        ("the last run is not transformed", "in runs(line) for", "in runs(line)[:-1] for"),
        ("the last cell", "pairs[:capacity]", "pairs[:capacity - 1]"),
        ("an empty board", "    pairs = ", "    first = line[0]\n    pairs = "),
        (
            "the last marble is never hit",
            "cell not in hit",
            "(cell not in hit or cell == spiral[len(line) - 1])",
        ),
        ("stale marbles", "pairs[:capacity]", "pairs[:capacity] + line[len(pairs):]"),
    ];
    check("21611", "blizzard.py", &mistakes);
}
