"""Sets the options on standard input as lichess-bot does, and prints a move: configure.py ENGINE..."""

import json
import sys

import chess
import chess.engine

settings = (line.split(":") for line in sys.stdin if line.strip())
with chess.engine.SimpleEngine.popen_uci(sys.argv[1:], timeout=120) as engine:
    engine.configure({name.strip(): json.loads(value) for name, value in settings})
    board = chess.Board("6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1")
    print(engine.play(board, chess.engine.Limit(depth=3)).move)
