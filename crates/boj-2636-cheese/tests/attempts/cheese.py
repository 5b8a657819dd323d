from collections import deque

rows, cols = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def exposed():
    seen = [[False] * cols for _ in range(rows)]
    queue = deque([(0, 0)])
    cheese = []
    while queue:
        row, col = queue.popleft()
        for down, right in MOVES:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and not seen[r][c]:
                seen[r][c] = True
                (cheese if board[r][c] else queue).append((r, c))
    return cheese


hours = last = 0
while melting := exposed():
    for r, c in melting:
        board[r][c] = 0
    hours += 1
    last = len(melting)
print(hours)
print(last)
