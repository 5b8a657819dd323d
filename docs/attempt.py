# BOJ 16235, with a slip left in for the README to find.
size, count, years = map(int, input().split())
supply = [list(map(int, input().split())) for _ in range(size)]
energy = [[5] * size for _ in range(size)]
cells = [(row, col) for row in range(size) for col in range(size)]
trees = {cell: [] for cell in cells}
for _ in range(count):
    row, col, age = map(int, input().split())
    trees[row - 1, col - 1].append(age)

for _ in range(years):
    for row, col in cells:
        alive, rot = [], 0
        for age in sorted(trees[row, col]):
            if energy[row][col] >= age:
                energy[row][col] -= age
                alive.append(age + 1)
            else:
                rot = age // 2
        trees[row, col] = alive
        energy[row][col] += rot
    for row, col in cells:
        parents = sum(age % 5 == 0 for age in trees[row, col])
        for near in cells:
            if max(abs(near[0] - row), abs(near[1] - col)) == 1:
                trees[near] += [1] * parents
        energy[row][col] += supply[row][col]
print(sum(map(len, trees.values())))
