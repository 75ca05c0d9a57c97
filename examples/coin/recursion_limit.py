"""WRONG on purpose: a long game nests deeper than Python allows by default."""

import sys

rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]
most: dict[tuple[int, int], int] = {}


def moves_from(row: int, col: int) -> int:
    if not (0 <= row < rows and 0 <= col < cols) or board[row][col] == "H":
        return 0
    if (row, col) not in most:
        most[row, col] = -1
        far, best = int(board[row][col]), 0
        for down, across in (-far, 0), (far, 0), (0, -far), (0, far):
            best = max(best, moves_from(row + down, col + across))
        most[row, col] = best + 1
    if most[row, col] == -1:
        print(-1)
        sys.exit()
    return most[row, col]


print(moves_from(0, 0))
