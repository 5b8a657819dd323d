# BOJ 16235: the trees that are alive after K years of eating, dying and seeding.
#
# Keep counts, not individuals: the trees of one age in one cell are a cohort, and one division
# tells how many of them can eat. Seedlings are always the youngest, so no year needs a sort.
#
# O(K N^2) time for each living cohort of a cell.

# ---- Method ----


# The trees alive at the end. A tree is (row, col, age), with rows and columns counted from 0.
def trees_alive(size, years, supply, trees):
    food = [[FIRST_FOOD] * size for _ in range(size)]
    # Each cell's cohorts as (age, count), youngest first.
    cohorts = [[[] for _ in range(size)] for _ in range(size)]
    for row, col, age in sorted(trees):
        cohorts[row][col].append((age, 1))
    for _ in range(years):
        for row in range(size):
            for col in range(size):
                spring_and_summer(cohorts, food, row, col)
        autumn(size, cohorts)
        winter(size, food, supply)
    return sum(count for line in cohorts for cell in line for _, count in cell)


FIRST_FOOD = 5
SEEDING_PERIOD = 5
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


# Youngest first, each tree eats its age and grows a year older, or dies and leaves half its age.
def spring_and_summer(cohorts, food, row, col):
    food_left = food[row][col]
    survivors = []
    compost = 0
    for age, count in cohorts[row][col]:
        fed = min(count, food_left // age)
        food_left -= fed * age
        if fed > 0:
            survivors.append((age + 1, fed))
        compost += (count - fed) * (age // 2)
    cohorts[row][col] = survivors
    # The dead become food only after all have eaten.
    food[row][col] = food_left + compost


# Each tree whose age is a multiple of 5 seeds its eight neighbours.
def autumn(size, cohorts):
    seedlings = [[0] * size for _ in range(size)]
    for row in range(size):
        for col in range(size):
            for age, count in cohorts[row][col]:
                if age % SEEDING_PERIOD == 0:
                    for down, right in AROUND:
                        if 0 <= row + down < size and 0 <= col + right < size:
                            seedlings[row + down][col + right] += count
    for row in range(size):
        for col in range(size):
            if seedlings[row][col] > 0:
                cohorts[row][col].insert(0, (1, seedlings[row][col]))


def winter(size, food, supply):
    for row in range(size):
        for col in range(size):
            food[row][col] += supply[row][col]


# ---- Input and output ----


def main():
    size, tree_count, years = map(int, input().split())
    supply = [list(map(int, input().split())) for _ in range(size)]
    trees = []
    for _ in range(tree_count):
        row, col, age = map(int, input().split())
        trees.append((row - 1, col - 1, age))
    print(trees_alive(size, years, supply, trees))


main()
