"""The result of each FEN on standard input, for the side to move: true_results.py STOCKFISH TABLES."""

import functools
import json
import sys

import chess
import chess.engine
import chess.syzygy

NODES, LONG_NODES = 300_000, 10_000_000
# A lead in this range of centipawns gets the long search, after which 200 count as a win.
UNCLEAR = range(30, 500)

path, folder = sys.argv[1:]
tables = chess.syzygy.open_tablebase(folder)


@functools.cache
def stockfish():
    engine = chess.engine.SimpleEngine.popen_uci(path)
    engine.configure({"SyzygyPath": folder})
    return engine


def lead(board, nodes):
    score = stockfish().analyse(board, chess.engine.Limit(nodes=nodes))["score"]
    return score.relative.score(mate_score=100_000)


@functools.cache
def result(fen):
    board = chess.Board(fen)
    wdl = tables.get_wdl(board) if len(board.piece_map()) <= 4 else None
    if wdl is not None:
        return {"source": "tables", "result": int(wdl / 2)}
    found = lead(board, NODES)
    if abs(found) in UNCLEAR:
        found = lead(board, LONG_NODES)
    return {"source": "Stockfish", "result": (found >= 200) - (found <= -200)}


def plainest(fen):
    """Mirrored positions have the same result, so only one of them is searched."""
    board = chess.Board(fen)
    board.fullmove_number = 1
    board = board if board.turn else board.mirror()
    return min(board.fen(), board.transform(chess.flip_horizontal).fen())


json.dump([result(plainest(fen)) for fen in json.load(sys.stdin)], sys.stdout)
stockfish().quit()
