"""Runs many changed sources in one interpreter. mod.rs describes its jobs and its replies."""

# The streams outlive any block, and a changed program may raise anything.
# ruff: noqa: BLE001, S102, SIM115

import _thread
import faulthandler
import math
import os
import shutil
import signal
import sys
import threading
import time

LONGEST_OUTPUT = 1 << 20
deadline = math.inf


def interrupt_when_late() -> None:
    while True:
        time.sleep(0.005)
        if time.process_time() > deadline:
            _thread.interrupt_main()


def attach(path: str, flags: int, stream: int) -> None:
    # The last program may have closed the stream, whose number is then taken again.
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0))
    if opened != stream:
        os.dup2(opened, stream)
        os.close(opened)


def ends_well(source: bytes, seconds: float) -> bool:
    global deadline
    names = {"__name__": "__main__"}
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = output = open(1, "w", encoding="utf-8", closefd=False)
    try:
        try:
            program = compile(source, "main.py", "exec")
            deadline = time.process_time() + seconds
            exec(program, names)
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        finally:
            deadline = math.inf
            output.flush()
            names.clear()
    except SystemExit as stop:
        return not stop.code
    except BaseException:
        return False
    return True


def serve() -> None:
    with open(sys.argv.pop(), "rb") as file:
        sources = file.read().split(b"\0")
    jobs, replies = sys.stdin.read().splitlines(), open(os.dup(1), "wb", buffering=0)
    attach(os.devnull, os.O_WRONLY, 2)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_when_late, daemon=True).start()
    depth, inputs = sys.getrecursionlimit(), os.environ.get("GRIDJUDGE_INPUTS", "").split("/")
    for job in jobs:
        number, milliseconds, path = job.split(" ", 2)
        seconds = int(milliseconds) / 1000
        for name in filter(None, inputs):
            shutil.copyfile(path, name)
        attach(path, os.O_RDONLY, 0)
        attach("output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 1)
        sys.setrecursionlimit(depth)
        # One long step, such as 10 ** 10 ** 10, cannot be interrupted.
        faulthandler.dump_traceback_later(2 * seconds + 0.4, exit=True, file=2)
        start = time.process_time()
        is_whole = ends_well(sources[int(number)], seconds)
        taken = math.ceil(1000 * (time.process_time() - start))
        if threading.active_count() > 2:
            os._exit(1)
        with open("output", "rb") as file:
            output = file.read(LONGEST_OUTPUT)
        replies.write(f"\x1ereply {taken} {'+' + output.hex() if is_whole else '-'}\n".encode())


serve()
