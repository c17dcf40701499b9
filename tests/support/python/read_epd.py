"""Turns the EPD lines of standard input into JSON, with moves as UCI writes them."""

import json
import re
import sys

import chess


def problem(line):
    mate = re.search(r" bm #(-?\d+)", line)
    board, operations = chess.Board.from_epd(line[: mate.start()] if mate else line)
    best, avoid = ([move.uci() for move in operations.get(name, [])] for name in ("bm", "am"))
    return {"fen": board.fen(), "best": best, "avoid": avoid, "mate": mate and int(mate[1])}


json.dump([problem(line) for line in sys.stdin if line.strip()], sys.stdout)
