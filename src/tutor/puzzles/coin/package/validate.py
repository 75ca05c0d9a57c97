#!/usr/bin/env python3
"""Exits with 42 if standard input is exactly a legal board, and with 43 if not."""

import re
import sys


def is_legal(data: bytes) -> bool:
    header = re.match(rb"([1-9]\d?) ([1-9]\d?)\n", data)
    if not header:
        return False
    rows, cols = map(int, header.groups())
    board = re.fullmatch(rb"(?!H)([1-9H]{%d}\n){%d}" % (cols, rows), data[header.end() :])
    return max(rows, cols) <= 50 and board is not None


sys.exit(42 if is_legal(sys.stdin.buffer.read()) else 43)
