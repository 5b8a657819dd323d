from itertools import groupby

side, spells = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(side)]
centre, capacity = side // 2, side * side - 1

spiral, row, col = [], centre, centre
for leg in range(2 * side):
    down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(leg // 2 + 1):
        row, col = row + down, col + right
        spiral.append((row, col))
line = [board[row][col] for row, col in spiral[:capacity]]


def runs(line):
    return [(len(list(run)), number) for number, run in groupby(line)]


def long_runs(line):
    return [i for i, (length, _) in enumerate(runs(line)) if length >= 4]


score = 0
for _ in range(spells):
    direction, reach = map(int, input().split())
    down, right = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction - 1]
    hit = {(centre + down * i, centre + right * i) for i in range(1, reach + 1)}
    line = [marble for marble, cell in zip(line, spiral) if marble and cell not in hit]
    while exploding := long_runs(line):
        before, line = runs(line), []
        for i, (length, number) in enumerate(before):
            if i in exploding:
                score += length * number
            else:
                line += [number] * length
    pairs = [marble for length, number in runs(line) for marble in (length, number)]
    line = pairs[:capacity]
print(score)
