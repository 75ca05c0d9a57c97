"""WRONG on purpose: it takes any cell that is reached twice for a loop."""

from collections import deque


def play(board: list[str]) -> int:
    seen, queue, moves = {(0, 0)}, deque([(0, 0, 1)]), 0
    while queue:
        y, x, moves = queue.popleft()
        d = int(board[y][x])
        for ny, nx in (y, x + d), (y + d, x), (y, x - d), (y - d, x):
            if 0 <= ny < len(board) and 0 <= nx < len(board[0]) and board[ny][nx] != "H":
                if (ny, nx) in seen:
                    return -1
                seen.add((ny, nx))
                queue.append((ny, nx, moves + 1))
    return moves


print(play([input() for _ in range(int(input().split()[0]))]))
