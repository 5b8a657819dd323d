"""Times the waits of `judge test`, beside `oj test` from online-judge-tools.

    python3 benches/waits.py JUDGE PROGRAM...

JUDGE is a release build. Each PROGRAM is right or too slow, and its path names a problem of the
collection in JUDGE_PROBLEMS. `oj`, `g++` and `javac` must be on PATH. Linux only.
"""

from __future__ import annotations

import contextlib
import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOLUTIONS = ROOT / "crates/boj-2636-cheese/solutions"
RUNS = 5
BOUNDS = "Testing at the bounds"
FAILURE = "First failure"
VERDICT = "cases passed"
OJ_VERDICT = "test success"
SIGNS = [BOUNDS, FAILURE, VERDICT, OJ_VERDICT]
END = "end"
# A file, its comment sign, and the commands with which a user of `oj` builds and runs that file.
LANGUAGES = [
    ("textbook.py", "#", "true", "python3 textbook.py"),
    ("Main.java", "//", "javac Main.java", "java Main"),
    ("textbook.cpp", "//", "g++ -O2 -std=gnu++17 textbook.cpp", "./a.out"),
]


def waits(command: list[str]) -> dict[str, float]:
    """The seconds until each sign is on the screen. Only a terminal gets the progress bar."""
    screen, terminal = pty.openpty()
    start, text, shown = time.monotonic(), b"", dict[str, float]()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=terminal, stderr=terminal):
        os.close(terminal)
        # Linux reports a closed terminal as an error.
        with contextlib.suppress(OSError), open(screen, "rb", buffering=0) as output:
            while more := output.read(1 << 16):
                text = text[-100:] + more
                now = {sign: time.monotonic() - start for sign in SIGNS if sign.encode() in text}
                shown = now | shown
    return shown | {END: time.monotonic() - start}


def edit(path: Path, comment: str) -> None:
    """A student's source is new on each run, so its build must not come from the cache."""
    with path.open("a") as file:
        file.write(f"\n{comment} {time.time_ns()}\n")


def real_programs(judge: str, programs: list[Path]) -> None:
    rows: dict[str, list[float]] = {}
    for program in programs:
        copy = Path(program.parent.name, program.name)
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(program, copy)
        for run in "first run", "warm cache":
            edit(copy, "#" if copy.suffix == ".py" else "//")
            shown = waits([judge, "test", str(copy)])
            if FAILURE in shown:
                times = {"Slow, the failure": shown[FAILURE], "Slow, the report": shown[END]}
            else:
                small = shown.get(BOUNDS, shown[VERDICT])
                times = {"Right, before the bounds": small, "Right, the verdict": shown[VERDICT]}
            for row, seconds in times.items():
                rows.setdefault(f"{row}, {run}", []).append(seconds)
    for row, all_seconds in sorted(rows.items()):
        median, most = statistics.median(all_seconds), max(all_seconds)
        print(f"{row}: median {median:.1f} s, most {most:.1f} s, of {len(all_seconds)}")


def beside_oj(judge: str) -> None:
    subprocess.run([judge, "cases", "2636", "--out", "test"], check=True, capture_output=True)
    for name, comment, build, run in LANGUAGES:
        source = Path(shutil.copy(SOLUTIONS / name, "."))
        our_times, oj_times = [], []
        for _ in range(RUNS):
            edit(source, comment)
            our_times.append(waits([judge, "test", "2636", name])[VERDICT])
            # On a terminal, `oj` colours a part of its verdict.
            plain_oj = f"{build} && oj test -c '{run}' 2>&1 | cat"
            oj_times.append(waits(["sh", "-c", plain_oj])[OJ_VERDICT])
        ours, oj = statistics.median(our_times), statistics.median(oj_times)
        print(f"2636, {name}: {ours:.2f} s, oj {oj:.2f} s, ratio {ours / oj:.2f}")


def main() -> None:
    judge, *programs = (Path(word).resolve() for word in sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_CACHE_HOME=f"{folder}/cache", LC_ALL="C.UTF-8", TERM="xterm")
        beside_oj(str(judge))
        real_programs(str(judge), programs)


if __name__ == "__main__":
    main()
