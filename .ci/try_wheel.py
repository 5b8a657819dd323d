"""Installs the wheel in the given folder into a new environment, and judges Java and Python with it."""
import os
import pathlib
import subprocess
import sys
import tempfile
import venv

(wheel,) = pathlib.Path(sys.argv[1]).resolve().glob("*.whl")
with tempfile.TemporaryDirectory() as folder:
    home = pathlib.Path(folder)
    venv.create(home / "venv", with_pip=True)
    programs = home / "venv" / ("Scripts" if os.name == "nt" else "bin")

    def run(program, *arguments, status=0):
        done = subprocess.run([programs / program, *arguments], cwd=home, stdout=subprocess.PIPE)
        assert done.returncode == status, (program, arguments, done.returncode, done.stdout)
        return done.stdout

    run("pip", "install", "--no-index", wheel)
    for judge, language, file in ("judge", "java", "Main.java"), ("gridjudge", "python", "cheese.py"):
        run(judge, "new", "2636", file)
        run(judge, "test", "2636", file, status=1)
        (home / file).write_bytes(run(judge, "source", "2636", "--textbook", "--language", language))
        run(judge, "test", "2636", file, "--time-limit", "60")
        print(judge, "fails the starter and passes the solution in", language)
