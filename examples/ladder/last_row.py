"""WRONG on purpose: its search stops one row short."""

n, m, h = map(int, input().split())
rung = [[False] * (n + 1) for _ in range(h + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a][b] = True


def wrong_walks() -> int:
    walk_on = list(range(n + 1))
    for row in rung:
        for gap in range(1, n):
            if row[gap]:
                walk_on[gap], walk_on[gap + 1] = walk_on[gap + 1], walk_on[gap]
    return sum(walk != line for line, walk in enumerate(walk_on))


def repair(left: int, top: int) -> bool:
    if wrong_walks() > 2 * left:
        return False
    if left == 0:
        return True
    for i in range(top, h):
        for j in range(1, n):
            if not (rung[i][j - 1] or rung[i][j] or rung[i][j + 1]):
                rung[i][j] = True
                if repair(left - 1, i):
                    return True
                rung[i][j] = False
    return False


print(next((count for count in range(4) if repair(count, 1)), -1))
