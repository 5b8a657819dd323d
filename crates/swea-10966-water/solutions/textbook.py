# SWEA 10966: the sum, over all land cells, of the distance to the nearest water.
#
# One breadth-first search starts from every water cell at once. The first wave to reach a cell
# came from its nearest water, so each cell is visited only once.
#
# O(N M) time and memory per case.

# ---- Method ----


# The sum of the distances to water. Each row of the grid is a word of W (water) and L (land).
def total_distance(rows, cols, grid):
    distance = [[UNREACHED] * cols for _ in range(rows)]
    wave = []
    for row in range(rows):
        for col in range(cols):
            if grid[row][col] == "W":
                distance[row][col] = 0
                wave.append((row, col))
    while wave:
        wave = spread(rows, cols, distance, wave)
    return sum(sum(line) for line in distance)


UNREACHED = -1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# Gives a distance to every new cell beside the wave. Those cells are the next wave.
def spread(rows, cols, distance, wave):
    next_wave = []
    for row, col in wave:
        for down, right in SIDES:
            next_row, next_col = row + down, col + right
            if 0 <= next_row < rows and 0 <= next_col < cols:
                if distance[next_row][next_col] == UNREACHED:
                    distance[next_row][next_col] = distance[row][col] + 1
                    next_wave.append((next_row, next_col))
    return next_wave


# ---- Input and output ----


def main():
    cases = int(input())
    for case in range(1, cases + 1):
        rows, cols = map(int, input().split())
        grid = [input().strip() for _ in range(rows)]
        print(f"#{case} {total_distance(rows, cols, grid)}")


main()
