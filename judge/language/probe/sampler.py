# Logs where a program is, 200 times a second. mod.rs describes the log.
#
# Python lets another thread run as a function begins. Each mark is a function, so the sampler
# comes in before the mark has moved on from the statement that took the time.
from __future__ import annotations

import atexit
import builtins
import os
import sys
import threading
import time

PIECES = 9999
DEEPEST = 63
BETWEEN_SAMPLES = 0.005
piece = 0
hits = [0] * PIECES
callers: list[int] = []


def again(here: int) -> None:
    global piece
    piece = here


def at(here: int) -> None:
    global piece
    piece = here
    hits[here] += 1


class Call:
    """A local of the user's function, so it is freed as that returns."""

    __slots__ = ()

    def __init__(self, function: int) -> None:
        global piece
        callers.append(piece)
        piece = function
        hits[function] += 1

    def __del__(self) -> None:
        global piece
        piece = callers.pop() if callers else 0


class Generator:
    """The same for a generator, which may end long after its caller has moved on."""

    __slots__ = ()

    def __init__(self, function: int) -> None:
        at(function)

    def __del__(self) -> None:
        again(0)


def log(name: str, numbers: list[int], times: int = 1) -> None:
    os.write(2, times * f"\x1e{name} {' '.join(map(str, numbers))}\n".encode())


def sample() -> None:
    logged = int(time.process_time() / BETWEEN_SAMPLES)
    for count in range(sys.maxsize):
        time.sleep(BETWEEN_SAMPLES)
        # One long call into the library keeps us waiting for several samples.
        place, due = callers[:DEEPEST] + [piece], int(time.process_time() / BETWEEN_SAMPLES)
        log("in", place, due - logged)
        logged = due
        if count % 10 == 0:
            log("hits", hits)


def end() -> None:
    log("hits", hits)
    log("end", [])


def start() -> None:
    vars(builtins).update(_gridjudge_at=at, _gridjudge_again=again, _GridjudgeCall=Call, _GridjudgeGenerator=Generator)
    sys.setswitchinterval(0.001)
    atexit.register(end)
    threading.Thread(target=sample, daemon=True).start()
