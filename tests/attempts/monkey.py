# BOJ 1600, wrong on purpose: it marks a cell without the number of jumps.
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

jumps = int(input())
width, height = map(int, input().split())
board = [input().split() for _ in range(height)]

moves = {(0, 0): 0}
queue = deque([(0, 0, jumps)])
while queue:
    row, col, left = queue.popleft()
    for down, right in STEPS + (JUMPS if left else []):
        r, c = row + down, col + right
        if 0 <= r < height and 0 <= c < width and board[r][c] == "0" and (r, c) not in moves:
            moves[r, c] = moves[row, col] + 1
            queue.append((r, c, left - ((down, right) in JUMPS)))
print(moves.get((height - 1, width - 1), -1))
