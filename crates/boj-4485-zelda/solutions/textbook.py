# BOJ 4485: the cheapest path across a cave whose cells cost 0 to 9.
#
# Dijkstra's algorithm with a heap. No cost is negative, so the cheapest cell in the heap can
# never get cheaper, and the search may stop when that cell is the goal.
#
# O(N^2 log N) time and O(N^2) memory per case.

import heapq

# ---- Method ----


# The least total from the top left to the bottom right, both ends counted.
def cheapest_path(size, costs):
    best = [[UNREACHED] * size for _ in range(size)]
    best[0][0] = costs[0][0]
    # The total comes first, since the heap orders by it.
    heap = [(best[0][0], 0, 0)]
    while heap:
        total, row, col = heapq.heappop(heap)
        # A stale entry: the cell was queued again at a lower total.
        if total > best[row][col]:
            continue
        if row == size - 1 and col == size - 1:
            break
        for down, right in SIDES:
            next_row, next_col = row + down, col + right
            if 0 <= next_row < size and 0 <= next_col < size:
                next_total = total + costs[next_row][next_col]
                if next_total < best[next_row][next_col]:
                    best[next_row][next_col] = next_total
                    heapq.heappush(heap, (next_total, next_row, next_col))
    return best[size - 1][size - 1]


UNREACHED = 10**9
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


# ---- Input and output ----


def main():
    case = 1
    while True:
        size = int(input())
        if size == 0:
            break
        costs = [list(map(int, input().split())) for _ in range(size)]
        print(f"Problem {case}: {cheapest_path(size, costs)}")
        case += 1


main()
