"""Lists every move of the game on standard input, in the order of its variations, with its notes."""

import json
import sys

import chess.pgn


def described(node, depth):
    for child in node.variations:
        yield [depth, child.move.uci(), sorted(child.nags), " ".join(child.comments).split()]
        yield from described(child, depth + 1)


game = chess.pgn.read_game(sys.stdin)
assert not game.errors, game.errors
json.dump(list(described(game, 0)), sys.stdout)
