"""Counts the moves of the games on standard input, by position, with White's wins, draws and losses.

The argument is the number of plies. A game counts where it first reaches a position."""

import json
import sys

import chess.pgn

OUTCOMES = {"1-0": "won", "1/2-1/2": "drawn", "0-1": "lost"}

positions = {}
while game := chess.pgn.read_game(sys.stdin):
    board, seen = game.board(), set()
    for move in list(game.mainline_moves())[: int(sys.argv[1])]:
        key = board.epd()
        if key not in seen:
            moves = positions.setdefault(key, {})
            tally = moves.setdefault(move.uci(), {"games": 0, "won": 0, "drawn": 0, "lost": 0})
            tally["games"] += 1
            if outcome := OUTCOMES.get(game.headers["Result"]):
                tally[outcome] += 1
        seen.add(key)
        board.push(move)
json.dump(positions, sys.stdout)
