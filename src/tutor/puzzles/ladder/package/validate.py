#!/usr/bin/env python3
"""Exits with 42 if standard input is exactly a legal ladder, and with 43 if not."""

import re
import sys


def is_legal(data: bytes) -> bool:
    if not re.fullmatch(rb"[1-9]\d? (0|[1-9]\d{0,2}) [1-9]\d?\n([1-9]\d? [1-9]\n)*", data):
        return False
    lines, count, rows, *rest = map(int, data.split())
    rungs = [(rest[at], rest[at + 1]) for at in range(0, len(rest), 2)]
    ends = {(row, line) for row, gap in rungs for line in (gap, gap + 1)}
    in_range = all(row <= rows and line <= lines for row, line in ends)
    return 2 <= lines <= 10 and rows <= 30 and in_range and len(ends) == len(rest) == 2 * count


sys.exit(42 if is_legal(sys.stdin.buffer.read()) else 43)
