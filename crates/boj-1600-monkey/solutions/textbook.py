# BOJ 1600: the fewest moves across a board, by steps and by at most K knight's jumps.
#
# A breadth-first search over (jumps used, row, column). Reaching a cell later with a jump in hand
# can beat reaching it sooner without, so "visited" has to tell the two apart.
#
# O(K W H) time and memory.

from collections import deque

# ---- Method ----


# The fewest moves from the top left to the bottom right, or -1. On the board, 1 is blocked.
def fewest_moves(jumps, rows, cols, board):
    # One table for each number of jumps used, from 0 to K.
    moves = [[[UNREACHED] * cols for _ in range(rows)] for _ in range(jumps + 1)]
    moves[0][0][0] = 0
    queue = deque([(0, 0, 0)])

    # A state is marked as it is queued, so it is never queued twice.
    def visit(used, row, col, count):
        if 0 <= row < rows and 0 <= col < cols and board[row][col] != BLOCKED:
            if moves[used][row][col] == UNREACHED:
                moves[used][row][col] = count
                queue.append((used, row, col))

    while queue:
        used, row, col = queue.popleft()
        count = moves[used][row][col]
        if row == rows - 1 and col == cols - 1:
            return count
        for down, right in SIDES:
            visit(used, row + down, col + right, count + 1)
        if used < jumps:
            for down, right in KNIGHT:
                visit(used + 1, row + down, col + right, count + 1)
    return -1


BLOCKED = 1
UNREACHED = -1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
KNIGHT = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


# ---- Input and output ----


def main():
    jumps = int(input())
    # The width comes first.
    cols, rows = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    print(fewest_moves(jumps, rows, cols, board))


main()
