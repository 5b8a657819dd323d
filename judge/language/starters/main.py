import sys


# Several times as fast as the built-in one.
def input():
    return sys.stdin.readline().rstrip("\r\n")


def main():
    raise NotImplementedError("write the solver here")


main()
