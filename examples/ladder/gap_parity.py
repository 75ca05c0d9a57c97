"""WRONG on purpose: it assumes that every gap must end up with an even number of rungs."""

n, m, h = map(int, input().split())
rungs = {(int(a), int(b)) for a, b in (input().split() for _ in range(m))}
slots = [(row, gap) for row in range(1, h + 1) for gap in range(1, n)]


def wrong_walks() -> int:
    walk_on = list(range(n + 1))
    for _, gap in sorted(rungs):
        walk_on[gap], walk_on[gap + 1] = walk_on[gap + 1], walk_on[gap]
    return sum(walk != line for line, walk in enumerate(walk_on))


def odd_gaps() -> int:
    gaps = [gap for _, gap in rungs]
    return sum(gaps.count(gap) % 2 for gap in range(1, n))


def repair(left: int, first: int) -> bool:
    if odd_gaps() > left:  # The mistake. Without these two lines, the program is right.
        return False
    if wrong_walks() > 2 * left:
        return False
    if left == 0:
        return True
    for index in range(first, len(slots)):
        row, gap = slots[index]
        if rungs.isdisjoint([(row, gap - 1), (row, gap), (row, gap + 1)]):
            rungs.add((row, gap))
            repaired = repair(left - 1, index + 1)
            rungs.remove((row, gap))
            if repaired:
                return True
    return False


print(next((count for count in range(4) if repair(count, 0)), -1))
