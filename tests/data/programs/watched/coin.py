"""Right, and written with much of what makes probes hard to place."""
from __future__ import annotations
import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    row: int
    col: int


def jumps(cell: Cell):
    far = board[cell]
    for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
        if (to := Cell(cell.row + down * far,
                       cell.col + across * far)) in board: yield to


board = {Cell(row, col): int(digit)
         for row, line in enumerate(sys.stdin.read().split()[2:])
         for col, digit in enumerate(line) if digit != "H"}
layer = {Cell(0, 0)}; moves = 0
while(layer and moves <= len(board)):
    layer = {to for cell in layer for to in jumps(cell)}
    moves += 1
if layer: print(-1)
else: print(moves)
