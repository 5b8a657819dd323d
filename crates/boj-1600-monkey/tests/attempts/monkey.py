from collections import deque

STEPS = [(0, 1), (0, -1), (1, 0), (-1, 0)]
JUMPS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]


def fewest_moves():
    jumps = int(input())
    width, height = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(height)]
    moves = [[[-1] * width for _ in range(height)] for _ in range(jumps + 1)]
    moves[0][0][0] = 0
    queue = deque([(0, 0, 0)])
    while queue:
        row, col, used = queue.popleft()
        if row == height - 1 and col == width - 1:
            return moves[used][row][col]
        for table, after in (STEPS, used), (JUMPS, used + 1):
            for down, right in table if after <= jumps else []:
                r, c = row + down, col + right
                if 0 <= r < height and 0 <= c < width and not board[r][c]:
                    if moves[after][r][c] == -1:
                        moves[after][r][c] = moves[used][row][col] + 1
                        queue.append((r, c, after))
    return -1


print(fewest_moves())
