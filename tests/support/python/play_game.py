"""Plays a whole game, with pondering, through python-chess's UCI client: play_game.py ENGINE..."""

import sys

import chess
import chess.engine


def start():
    return chess.engine.SimpleEngine.popen_uci(sys.argv[1:], timeout=60)


# Each side has its own process. With one hash table, Black would read White's deeper searches.
with start() as white, start() as black:
    board = chess.Board.from_chess960_pos(77)
    while not board.is_game_over() and not board.is_repetition():
        engine, nodes = (white, 20_000) if board.turn else (black, 200)
        limit = chess.engine.Limit(nodes=nodes)
        result = engine.play(board, limit, info=chess.engine.INFO_ALL, ponder=board.ply() < 10)
        assert result.move in board.legal_moves and "score" in result.info
        board.push(result.move)
    print(board.result(claim_draw=True))
