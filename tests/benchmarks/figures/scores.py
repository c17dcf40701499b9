"""The scores that Crosier and Stockfish 19 show in won positions.

    python3 scores.py "CROSIER'S COMMAND" "STOCKFISH'S COMMAND"
"""

import shlex
import sys

import chess
import chess.engine

# A longer search sees the mate in some.
LIMIT = chess.engine.Limit(nodes=50_000)
POSITIONS = {
    "A knight up at the start": "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    "Two pawns up in a rook ending": "3r2k1/5ppp/8/8/8/8/PP3PPP/2R3K1 w - -",
    "Bishop and knight against king": "8/8/8/4k3/8/8/8/1NB1K3 w - -",
    "Two bishops against king": "8/8/8/4k3/8/8/8/2B1KB2 w - -",
    "King and pawn against king": "4k3/8/8/4K3/8/8/4P3/8 w - -",
    "A pawn up in a pawn ending": "6k1/5ppp/8/8/8/8/P4PPP/6K1 w - -",
    "Rook against king": "8/8/8/4k3/8/8/8/R3K3 w - -",
    "Queen against rook": "8/8/3r4/4k3/8/8/8/1Q2K3 w - -",
    "A rook up, with three pawns each": "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - -",
    "A queen up at the start": "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    "Queen against king": "8/8/8/4k3/8/8/8/1Q2K3 w - -",
}


def shown(score):
    return f"Mate in {score.mate()}" if score.is_mate() else f"{score.score() / 100:+.1f}"


def scores(command):
    with chess.engine.SimpleEngine.popen_uci(shlex.split(command), timeout=120) as engine:
        infos = [engine.analyse(chess.Board(fen), LIMIT, game=fen) for fen in POSITIONS.values()]
    return [shown(info["score"].white()) for info in infos]


print("| Position | Crosier | Stockfish 19 |\n| --- | --- | --- |")
for name, ours, theirs in zip(POSITIONS, *map(scores, sys.argv[1:])):
    print(f"| {name} | {ours} | {theirs} |")
