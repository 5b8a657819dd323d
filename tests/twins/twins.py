"""Records the tables of a plain solution and of its wrong twins, for grade.rs.

Arguments: the crate's folder, how many of the inputs are samples, and a folder for the sources, whose
file `twins` has each twin's name and source, parted by NULs. The
inputs come on standard input, parted by blank lines. Each twin is run on the samples, and on the
first other input that it fails.
"""
import collections
import contextlib
import difflib
import io
import itertools
import pathlib
import sys

MOST_LINES_RUN = 300_000
MOST_TABLES = 150
TREES = "[[sum(count for _, count in cell) for cell in line] for line in cohorts]"
# Before which line, and how deep, each statement goes. "round" ends a round, and "end" the run.
PRINTS = {
    "2636": [
        ("    while True:", 1, "_start", "board"),
        ("    return exposed", 1, "air", "[[is_seen and not cell for is_seen, cell in zip(*rows)] for rows in zip(seen, board)]"),
        ("        hours += 1", 2, "round", "board"),
        ("    print(hours)", 1, "end", "board"),
    ],
    "16235": [
        ("        autumn(size, cohorts)", 2, "summer", "food"),
        ("        winter(size, food, supply)", 2, "autumn", TREES),
        ("        winter(size, food, supply)", 2, "_ages", TREES.replace("count for _,", "age * count for age,")),
        ("    return sum(count for line", 2, "round", "food"),
        ("    return sum(count for line", 1, "end", "food"),
    ],
    "21611": [
        ("        line = pick_up(", 2, "hit", "[[max(cell, 0) for cell in row] for row in board]"),
        ("        while True:", 2, "pull", "line"),
        ("        lay(board, spiral, transform", 3, "explosion", "line"),
        ("    return score", 2, "round", "board"),
        ("    return score", 1, "end", "board"),
    ],
    "10966": [("        wave = spread(", 2, "wave", "distance"), ("    return sum(sum(line)", 1, "end", "distance")],
    "16562": [("    total = cost_of_groups(", 2, "pair", "parent"), ("    total = cost_of_groups(", 1, "end", "parent")],
    "4485": [("    return best[size - 1]", 1, "end", "best")],
    "1600": [("            return count", 3, "end", "moves"), ("    return -1", 1, "end", "moves")],
}


def with_prints(right, source, prints):
    """None where a twin has rewritten the place of a print."""
    old, new = right.splitlines(), source.splitlines()
    changes = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    inserted = collections.defaultdict(str)
    for anchor, depth, phase, table in prints:
        line = next(index for index, text in enumerate(old) if text.startswith(anchor))
        _, start, _, first, last = next(change for change in changes if change[1] <= line < change[2])
        inserted[min(first + line - start, last)] += "    " * depth + "show(%r, %s)\n" % (phase, table)
    try:
        return compile("".join(inserted[index] + text + "\n" for index, text in enumerate(new)), "twin", "exec")
    except SyntaxError:
        return None


def run(program, text):
    """The answer, or None, and a line for each table."""
    tables, answer, lines_run = [], io.StringIO(), 0

    def count(*_):
        nonlocal lines_run
        lines_run += 1
        if lines_run > MOST_LINES_RUN or len(tables) > MOST_TABLES:
            raise TimeoutError
        return count

    sys.stdin = io.StringIO(text + "\n")
    try:
        with contextlib.redirect_stdout(answer):
            sys.settrace(count)
            exec(program, {"show": lambda phase, table: tables.append("%s %r" % (phase, table))})
        return answer.getvalue(), tables
    except Exception:
        return None, tables
    finally:
        sys.settrace(None)


def main():
    crate, samples = pathlib.Path(sys.argv[1]), int(sys.argv[2])
    inputs = sys.stdin.read().strip().split("\n\n")
    right = (crate / "solutions/textbook.py").read_text("utf-8")
    twins = pathlib.Path(sys.argv[3], "twins").read_text("utf-8").split("\0")
    prints = PRINTS[crate.name.split("-")[1]]
    answers = [run(with_prints(right, right, prints), text)[0] for text in inputs]
    numbers = itertools.count()
    for name, source in [("right", right), *zip(twins[::2], twins[1::2])]:
        program = with_prints(right, source, prints)
        if program is None:
            continue
        failing = (index for index in range(samples, len(inputs)) if run(program, inputs[index])[0] != answers[index])
        others = range(samples, len(inputs)) if name == "right" else [next(failing, None)]
        if None not in others:
            pathlib.Path(sys.argv[3], "%d.py" % next(numbers)).write_text(source, "utf-8")
            sys.stdout.write("program %s\n" % name)
            for index in [*range(samples), *others]:
                answer, tables = run(program, inputs[index])
                sys.stdout.write("\n".join(["run %d %s" % (index, "broke" if answer is None else "passed" if answer == answers[index] else "failed"), *tables, ""]))


main()
