

# The first line of the file is ours, and the rest is the user's program.
with open(sys.argv[0], encoding="utf-8") as file:
    program = compile(file.read().split("\n", 1)[1], "main.py", "exec")
start()
exec(program, vars(sys.modules["__main__"]))
sys.exit()
