# BOJ 16562: the least money that befriends every student, when a friend's friend is a friend too.
#
# Union-find gathers the students into groups. One fee buys a whole group, so pay its cheapest.
#
# O((N + M) log N) time, and O(N + M) memory.

import sys

# ---- Method ----


# The least total, or -1 if it is over the budget. In the pairs, students count from 0.
def least_total(fees, pairs, budget):
    students = len(fees)
    # Each group is a tree, named by its root. A root is its own parent.
    parent = list(range(students))
    for first, second in pairs:
        merge(parent, first, second)
    total = cost_of_groups(fees, parent)
    return total if total <= budget else -1


# A loop, since a chain of 10,000 is too deep for recursion. Each step also shortens the path.
def root(parent, student):
    while parent[student] != student:
        parent[student] = parent[parent[student]]
        student = parent[student]
    return student


# The roots are linked, not the students, so that each brings the whole group along.
def merge(parent, first, second):
    parent[root(parent, first)] = root(parent, second)


# The sum of each group's cheapest fee.
def cost_of_groups(fees, parent):
    cheapest = {}
    for student, fee in enumerate(fees):
        group = root(parent, student)
        if group not in cheapest or fee < cheapest[group]:
            cheapest[group] = fee
    return sum(cheapest.values())


# ---- Input and output ----


def main():
    # On thousands of short lines, this is several times as fast as input().
    read_line = sys.stdin.readline
    students, pair_count, budget = map(int, read_line().split())
    fees = list(map(int, read_line().split()))
    pairs = []
    for _ in range(pair_count):
        first, second = map(int, read_line().split())
        pairs.append((first - 1, second - 1))
    total = least_total(fees, pairs, budget)
    print("Oh no" if total == -1 else total)


main()
