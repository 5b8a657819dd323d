students, pairs, budget = map(int, input().split())
fees = [0] + list(map(int, input().split()))
parent = list(range(students + 1))


def root(student):
    while parent[student] != student:
        parent[student] = parent[parent[student]]
        student = parent[student]
    return student


for _ in range(pairs):
    first, second = map(int, input().split())
    parent[root(first)] = root(second)

cheapest = {}
for student in range(1, students + 1):
    group = root(student)
    cheapest[group] = min(cheapest.get(group, 10000), fees[student])
total = sum(cheapest.values())
print(total if total <= budget else "Oh no")
