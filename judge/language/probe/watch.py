# Logs a program's lists as it runs. mod.rs describes the log.
import atexit
import collections
import os
import sys
import threading

MOST_VALUES = 8000
DEEPEST = 5
SEQUENCES = (list, tuple, collections.deque, set, bytearray)
passes, side, followed = os.environ["GRIDJUDGE_WATCH"].split(",")
passes, side = int(passes), int(side)
reached = collections.Counter()
logged, held = {}, {}
budget = last_line = 0
home = target = None


def log(entry):
    os.write(2, ("\x1e" + entry + "\n").encode())


def fields(value):
    kind = value if isinstance(value, type) else type(value)
    if kind.__module__ != "__main__":
        return {}
    names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    return {name: getattr(value, name, None) for name in names if not name.startswith("__")}


def text(value, depth):
    global budget
    if type(value) in (int, bool, float) or value is None:
        return str(value)
    if isinstance(value, str) and len(value) == 1:
        return value if value.isalnum() or value in ".#" else "?"
    if isinstance(value, dict):
        items = []
        for key, item in value.items():
            is_a_cell = isinstance(key, tuple)
            for each in item if is_a_cell and isinstance(item, SEQUENCES) else [item]:
                items.append(key + (each,) if is_a_cell else (key, each))
    elif isinstance(value, SEQUENCES + (str,)):
        items = value
    else:
        items = list(fields(value).values())
    # A table is often made as large as any input could need. What its cells hold is never cut.
    is_a_table = type(items) is list and (depth == 0 or passes == 0)
    if is_a_table and len(items) > side and type(items[0]) is list and len(items[0]) > side:
        items = [row[:side] for row in items[:side]]
    budget -= len(items)
    if budget < 0 or depth == DEEPEST:
        raise OverflowError
    return "[" + " ".join([str(item) if type(item) is int else text(item, depth + 1) for item in items]) + "]"


def tables(variables):
    for name, value in variables.items():
        if isinstance(value, SEQUENCES + (dict,)):
            if not name.startswith(("__", ".")):
                yield name, value
        elif type(value) is not int:
            for field, inner in fields(value).items():
                if isinstance(inner, SEQUENCES + (dict,)):
                    yield name + "." + field, inner


def report(name, value):
    global budget
    budget = MOST_VALUES
    try:
        now = "" if value is None else text(value, 0)
    except Exception:
        now = ""
    is_new = logged.get(name, "") != now
    if is_new:
        logged[name] = now
        log(name + "= " + now)
    return is_new


def snapshot(variables, place):
    if not followed:
        found = dict(tables(variables))
        for name in set(logged) | set(found):
            report(name, found.get(name))
    log("at %s" % place)


# The name may mean something else in another function, so it is looked up where it was first found.
def follow(frame):
    global home, target
    name = followed.split(".")[0]
    for scope, variables in (frame.f_code, frame.f_locals), ("module", frame.f_globals):
        scope = "module" if variables is frame.f_globals else scope
        found = dict(tables({name: variables.get(name)})).get(followed)
        if found is not None and home in (None, scope):
            home, target = scope, found
            break
    if report(followed, target):
        log("by %d" % last_line)


def trace(frame, event, _):
    global last_line
    if frame.f_code.co_filename != "main.py":
        return None
    if followed:
        follow(frame)
    if event == "line":
        last_line = frame.f_lineno
        reached[last_line] += 1
        if reached[last_line] <= passes:
            snapshot({**frame.f_globals, **frame.f_locals}, last_line)
    elif event == "return":
        held.update(frame.f_locals)
        last_line = frame.f_back.f_lineno
    return trace


def start():
    atexit.register(lambda: (sys.settrace(None), snapshot({**held, **vars(sys.modules["__main__"])}, "end")))
    threading.settrace(trace)
    sys.settrace(trace)
