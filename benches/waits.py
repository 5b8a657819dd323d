"""Times the waits of `judge test`, beside `oj test` from online-judge-tools.

    python3 benches/waits.py JUDGE ACCEPTED...

JUDGE is a release build. Each ACCEPTED is a right program whose path names a problem of the
collection in JUDGE_PROBLEMS. `oj`, `g++` and `javac` must be on PATH. Linux only.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOLUTIONS = ROOT / "crates/boj-2636-cheese/solutions"
SLOW = ROOT / "tests/attempts/diagnosed"
SLOW_PROGRAMS = [("4485", "4485-search-per-row.py")]
RUNS = 5
VERDICT = "cases passed"
# A file, its comment sign, and the commands with which a user of `oj` builds and runs that file.
LANGUAGES = [
    ("textbook.py", "#", "true", "python3 textbook.py"),
    ("Main.java", "//", "javac Main.java", "java Main"),
    ("textbook.cpp", "//", "g++ -O2 -std=gnu++17 textbook.cpp", "./a.out"),
]


def waits(command: list[str], sign: str) -> tuple[float, float]:
    """The seconds until a line has `sign`, and until the end."""
    start = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        shown = [time.monotonic() - start for line in process.stdout or [] if sign in line]
    if not shown:
        sys.exit(f"no {sign!r} from {command}")
    return shown[0], time.monotonic() - start


def edit(path: Path, comment: str) -> None:
    """A student's source is new on each run, so its build must not come from the cache."""
    with path.open("a") as file:
        file.write(f"\n{comment} {time.time_ns()}\n")


def right_programs(judge: str, programs: list[Path]) -> None:
    first, warm = [], []
    for program in programs:
        copy = Path(program.parent.name, program.name)
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(program, copy)
        for times in first, warm:
            edit(copy, "#" if copy.suffix == ".py" else "//")
            times.append(waits([judge, "test", str(copy)], VERDICT)[0])
    for name, times in [("first run", first), ("warm cache", warm)]:
        print(f"Right, {name}: median {statistics.median(times):.1f} s, most {max(times):.1f} s")


def beside_oj(judge: str) -> None:
    subprocess.run([judge, "cases", "2636", "--out", "test"], check=True, capture_output=True)
    for name, comment, build, run in LANGUAGES:
        source = Path(shutil.copy(SOLUTIONS / name, "."))
        our_times, oj_times = [], []
        for _ in range(RUNS):
            edit(source, comment)
            our_times.append(waits([judge, "test", "2636", name], VERDICT)[0])
            oj_times.append(waits(["sh", "-c", f"{build} && oj test -c '{run}' 2>&1"], "test success")[0])
        ours, oj = statistics.median(our_times), statistics.median(oj_times)
        print(f"2636, {name}: {ours:.2f} s, oj {oj:.2f} s, ratio {ours / oj:.2f}")


def slow_programs(judge: str) -> None:
    for problem, name in SLOW_PROGRAMS:
        failure, whole = waits([judge, "test", problem, str(SLOW / name)], "First failure")
        print(f"Slow, {name}: the failure after {failure:.1f} s, the report after {whole:.1f} s")


def main() -> None:
    judge, *programs = (Path(word).resolve() for word in sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_CACHE_HOME=f"{folder}/cache", LC_ALL="C.UTF-8")
        beside_oj(str(judge))
        slow_programs(str(judge))
        if programs:
            right_programs(str(judge), programs)


if __name__ == "__main__":
    main()
