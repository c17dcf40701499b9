"""Prints, as JSON, the main line of the game on standard input: each move with its comments."""

import json
import sys

import chess.pgn

game = chess.pgn.read_game(sys.stdin)
assert not game.errors
json.dump([[node.san(), " ".join(node.comments)] for node in game.mainline()], sys.stdout)
