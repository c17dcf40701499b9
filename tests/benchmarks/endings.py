"""Endings, judged by python-chess from the Syzygy tables of three and four pieces.

    python3 endings.py CROSIER STOCKFISH TABLES
"""

import random
import sys
import tempfile
from pathlib import Path

import chess
import chess.engine
import chess.syzygy

crosier_path, stockfish_path, folder = sys.argv[1:]
tables = chess.syzygy.open_tablebase(folder)
materials = sorted(path.stem.split("v") for path in Path(folder).glob("*.rtbw"))
random.seed(1)


def random_board(white, black):
    while True:
        board = chess.Board(None)
        letters = white + black.lower()
        for letter, square in zip(letters, random.sample(chess.SQUARES, len(letters))):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        board.turn = random.choice(chess.COLORS)
        if board.is_valid() and any(board.legal_moves):
            return board


def start(path, **options):
    engine = chess.engine.SimpleEngine.popen_uci(path)
    engine.configure(options)
    return engine


def keeps_result(engine):
    board = random_board(*random.sample(random.choice(materials), 2))
    before = tables.probe_wdl(board)
    board.push(engine.play(board, chess.engine.Limit(nodes=1)).move)
    return -tables.probe_wdl(board) == before


def judges_every_move(engine):
    board = random_board(*random.sample(random.choice(materials), 2))
    results = {}
    for line in engine.analyse(board, chess.engine.Limit(depth=2), multipv=256):
        score = line["score"].relative.score(mate_score=32_000)
        results[line["pv"][0]] = (score > 10_000) - (score < -10_000)
    return results == {move: result_of(board, move) for move in board.legal_moves}


def result_of(board, move):
    after = board.copy()
    after.push(move)
    return -int(tables.probe_wdl(after) / 2)


def mates(winner, loser, pieces):
    board = random_board(pieces, "K")
    while board.turn == chess.BLACK or tables.probe_wdl(board) < 2:
        board = random_board(pieces, "K")
    game = object()
    while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
        engine = winner if board.turn == chess.WHITE else loser
        board.push(engine.play(board, chess.engine.Limit(time=0.1), game=game).move)
    return board.is_checkmate()


print("| What | Successes |\n| --- | --- |")
with tempfile.TemporaryDirectory() as only_results:
    for file in Path(folder).resolve().glob("*.rtbw"):
        (Path(only_results) / file.name).symlink_to(file)
    for name, path in [("tables", folder), ("only .rtbw files", only_results)]:
        with start(crosier_path, SyzygyPath=path) as engine:
            kept = sum(keeps_result(engine) for _ in range(1000))
            print(f"| With {name}, the move keeps the result | {kept} of 1,000 |")
            judged = sum(judges_every_move(engine) for _ in range(1000))
            print(f"| With {name}, each move has its result | {judged} of 1,000 |", flush=True)
with start(crosier_path) as winner, start(stockfish_path, SyzygyPath=folder) as loser:
    for pieces in ("KQ", "KR", "KBB", "KBN"):
        won = sum(mates(winner, loser, pieces) for _ in range(20))
        print(f"| With no tables, {pieces} mates | {won} of 20 |", flush=True)
