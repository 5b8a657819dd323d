# BOJ 2636: the hours until the cheese has melted, and how much is left an hour before that.
#
# Each hour, search the air from a corner, and melt the cheese that it touches. Holes need no rule
# of their own: a closed one is never reached, and an opened one is reached in the next hour.
#
# O(rows * cols) time for each hour, and there are at most 49.

from collections import deque

# ---- Method ----


# The hours, and the cells that melt in the last one. On the board, 1 is cheese and 0 is not.
def melt(rows, cols, board):
    hours = melted_last = 0
    while True:
        # All of the hour's melting is decided before any of it becomes air.
        exposed = exposed_cheese(rows, cols, board)
        if not exposed:
            return hours, melted_last
        for row, col in exposed:
            board[row][col] = AIR
        hours += 1
        melted_last = len(exposed)


AIR, CHEESE = 0, 1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# The cheese that shares a side with the outside air. The corner is on the border, so it is air.
def exposed_cheese(rows, cols, board):
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    queue = deque([(0, 0)])
    exposed = []
    while queue:
        row, col = queue.popleft()
        for down, right in SIDES:
            next_row, next_col = row + down, col + right
            if 0 <= next_row < rows and 0 <= next_col < cols and not seen[next_row][next_col]:
                seen[next_row][next_col] = True
                if board[next_row][next_col] == CHEESE:
                    exposed.append((next_row, next_col))
                else:
                    queue.append((next_row, next_col))
    return exposed


# ---- Input and output ----


def main():
    rows, cols = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    hours, melted_last = melt(rows, cols, board)
    print(hours)
    print(melted_last)


main()
