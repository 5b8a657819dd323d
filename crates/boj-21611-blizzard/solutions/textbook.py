# BOJ 21611: the score of the marbles that explode along a spiral, as a shark casts its spells.
#
# List the cells in the order of the spiral, once. A spell hits the board; then the marbles are
# picked up as a plain line, which explodes, is transformed, and is laid back on the board.
#
# O(N^2) time for each spell and each round of explosions.

# ---- Method ----


# The score. A spell is (direction, reach), and 1 is up, 2 down, 3 left and 4 right.
def total_score(size, board, spells):
    spiral = spiral_cells(size)
    score = 0
    for direction, reach in spells:
        hit(size, board, direction, reach)
        line = pick_up(board, spiral)
        while True:
            line, points = explode(line)
            if points == 0:
                break
            score += points
        lay(board, spiral, transform(line))
    return score


EMPTY = 0
EXPLODING_RUN = 4
# The spiral turns left, down, right, up. The spells are numbered in another order.
TURNS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
AIMS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# The cells from the centre outwards, in legs of 1, 1, 2, 2, 3, 3... It ends at the top left.
def spiral_cells(size):
    spiral = []
    row = col = size // 2
    leg = 0
    while True:
        down, right = TURNS[leg % 4]
        for _ in range(leg // 2 + 1):
            row, col = row + down, col + right
            if col < 0:
                return spiral
            spiral.append((row, col))
        leg += 1


# Destroys the marbles in a straight line from the centre. They score nothing.
def hit(size, board, direction, reach):
    down, right = AIMS[direction - 1]
    centre = size // 2
    for distance in range(1, reach + 1):
        board[centre + down * distance][centre + right * distance] = EMPTY


# The marbles along the spiral, with the gaps closed.
def pick_up(board, spiral):
    return [board[row][col] for row, col in spiral if board[row][col] != EMPTY]


# What is left, and the points. All long runs go at once: the gaps close only afterwards.
def explode(line):
    left = []
    points = 0
    for length, marble in runs(line):
        if length >= EXPLODING_RUN:
            points += length * marble
        else:
            left += [marble] * length
    return left, points


# Each run becomes two marbles: its length and its number.
def transform(line):
    pairs = []
    for length, marble in runs(line):
        pairs += [length, marble]
    return pairs


# Two pointers: start waits at a run's first marble while end moves past its last.
def runs(line):
    found = []
    start = 0
    while start < len(line):
        end = start + 1
        while end < len(line) and line[end] == line[start]:
            end += 1
        found.append((end - start, line[start]))
        start = end
    return found


# What does not fit is lost, and the cells after the last marble are emptied.
def lay(board, spiral, line):
    for place, (row, col) in enumerate(spiral):
        board[row][col] = line[place] if place < len(line) else EMPTY


# ---- Input and output ----


def main():
    size, spell_count = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(size)]
    spells = [tuple(map(int, input().split())) for _ in range(spell_count)]
    print(total_score(size, board, spells))


main()
