"""Endings, judged by python-chess from the Syzygy tables of three and four pieces.

    python3 endings.py false-wins|endgame-tables|basic-mates CROSIER STOCKFISH TABLES SHARE
"""

import random
import sys
import tempfile
from itertools import islice
from math import ceil
from pathlib import Path
from statistics import mean

import chess
import chess.engine
import chess.syzygy

figure, crosier_path, stockfish_path, folder, share = sys.argv[1:]
tables = chess.syzygy.open_tablebase(folder)
materials = sorted(path.stem.split("v") for path in Path(folder).glob("*.rtbw"))
random.seed(1)


def scaled(count):
    return ceil(count * float(share))


def random_board(white, black, turn=None):
    while True:
        board = chess.Board(None)
        letters = white + black.lower()
        for letter, square in zip(letters, random.sample(chess.SQUARES, len(letters))):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        board.turn = random.choice(chess.COLORS) if turn is None else turn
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


def false_wins(engine, material, turn, count):
    """The share of an ending's draws that score past 1.50."""
    boards = (random_board(*material, turn) for _ in range(200 * count))
    draws = islice((board for board in boards if tables.probe_wdl(board) == 0), count)
    limit = chess.engine.Limit(nodes=10_000)
    scores = [engine.analyse(board, limit, game=object())["score"].white() for board in draws]
    return mean(abs(score.score(mate_score=32_000)) > 150 for score in scores) if scores else 0


def print_false_wins():
    with start(crosier_path) as engine:
        # With the weaker side to move, most draws are simple captures, which would hide the fortresses.
        shares = [
            (false_wins(engine, material, turn, scaled(100)), "v".join(material), turn)
            for material in materials
            for turn in chess.COLORS
        ]
    print("| Ending | To move | Draws that score past 1.50 |\n| --- | --- | --- |")
    for wrong, name, turn in sorted(shares, reverse=True)[:5]:
        print(f"| {name} | {chess.COLOR_NAMES[turn].title()} | {wrong:.0%} |")


def print_endgame_tables():
    count = scaled(1000)
    print("| Files | Positions | The move keeps the result | `MultiPV` gives each move its result |")
    print("| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as only_results:
        for file in Path(folder).resolve().glob("*.rtbw"):
            (Path(only_results) / file.name).symlink_to(file)
        for name, path in [("All", folder), ("Only `.rtbw`", only_results)]:
            with start(crosier_path, SyzygyPath=path) as engine:
                kept = sum(keeps_result(engine) for _ in range(count))
                judged = sum(judges_every_move(engine) for _ in range(count))
            print(f"| {name} | {count} | {kept} | {judged} |")


def print_basic_mates():
    count = scaled(120)
    endings = {"Queen": "KQ", "Rook": "KR", "Two bishops": "KBB", "Bishop and knight": "KBN"}
    print("| Against a bare king | Games | Mates within fifty moves |\n| --- | --- | --- |")
    with start(crosier_path) as winner, start(stockfish_path, SyzygyPath=folder) as loser:
        for name, pieces in endings.items():
            print(f"| {name} | {count} | {sum(mates(winner, loser, pieces) for _ in range(count))} |")


FIGURES = {
    "false-wins": print_false_wins,
    "endgame-tables": print_endgame_tables,
    "basic-mates": print_basic_mates,
}
FIGURES[figure]()
