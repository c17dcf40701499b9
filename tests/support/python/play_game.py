"""Plays a whole game, with pondering, through python-chess's UCI client: play_game.py ENGINE..."""

import sys

import chess
import chess.engine

with chess.engine.SimpleEngine.popen_uci(sys.argv[1:], timeout=60) as engine:
    board = chess.Board.from_chess960_pos(77)
    while not board.is_game_over(claim_draw=True):
        limit = chess.engine.Limit(nodes=20_000 if board.turn else 200)
        result = engine.play(board, limit, info=chess.engine.INFO_ALL, ponder=board.ply() < 10)
        assert result.move in board.legal_moves and "score" in result.info
        board.push(result.move)
    print(board.result(claim_draw=True))
