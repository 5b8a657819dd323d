# Logs where a program is, a hundred times a second. mod.rs describes the log.
import faulthandler
import os
import sys
import threading

EVENTS_IN_A_SAMPLE = 5000
ran, events = set(), 0


def trace(frame, _event, _argument):
    before = 0

    def on_line(frame, event, _argument):
        global events
        nonlocal before
        if event == "line":
            if frame.f_lineno > before:
                ran.add(frame.f_lineno)
            before, events = frame.f_lineno, events + 1
            if events % EVENTS_IN_A_SAMPLE == 0:
                os.write(2, ("\x1eat %d\n\x1eran %s\n" % (before, " ".join(map(str, ran)))).encode())
                ran.clear()
        return on_line

    return on_line if frame.f_code.co_filename == "main.py" else None


def start():
    if "GRIDJUDGE_RAN" in os.environ:
        threading.settrace(trace)
        sys.settrace(trace)
    else:
        # A thread of Python's would run only where the interpreter lets go of its lock.
        faulthandler.dump_traceback_later(0.01, repeat=True)
