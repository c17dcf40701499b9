"""What reviews say of club games and of openings. It needs python-chess and Stockfish.

coach.py games GAMES.pgn.gz [--set N]       prints 100 club games that are not bullet
coach.py openings TABLE.tsv...              prints 100 main lines of named openings
coach.py reasons|claims|praise|marks FILE   reads what `crosier review --json` wrote of either
"""

import argparse
import collections
import csv
import gzip
import json
import math
import re

import chess
import chess.engine

SAMPLE = 100
CLUB = range(1000, 1901)
STOCKFISH, NODES = "/usr/games/stockfish", 1_000_000
# A mistake loses this many points of Win%.
MISTAKE = 10
GAME = re.compile(r'\[Event "(\w+)"\]\n\[WhiteElo "(\d+)"\]\n\[BlackElo "(\d+)"\]\n\n.*\n')


def print_sample(items: list[str], offset: int = 0) -> None:
    print("\n".join(items[index * len(items) // SAMPLE + offset] for index in range(SAMPLE)))


def games(options: argparse.Namespace) -> None:
    """Sets share no game. The reasons were worked out on those before the default one."""
    with gzip.open(options.files[0], "rt") as file:
        found = [game for game in GAME.finditer(file.read()) if "bullet" not in game[1].lower()]
    club = [game[0] for game in found if int(game[2]) in CLUB and int(game[3]) in CLUB]
    print_sample(club, options.set)


def openings(options: argparse.Namespace) -> None:
    lines = []
    for name in options.files:
        with open(name, encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                if ":" not in row["name"] or "Main Line" in row["name"]:
                    lines.append(f'[Event "{row["name"]}"]\n\n{row["pgn"]} *\n')
    print_sample(lines)


def reviewed_moves(options: argparse.Namespace):
    """Each move of the reviews, with the position before it."""
    with open(options.files[0], encoding="utf-8") as file:
        for review in map(json.loads, file):
            board = chess.Board(review["startFen"])
            for move in review["moves"]:
                yield board.copy(), move
                board.push_uci(move["uci"])


def win_percent(line: chess.engine.InfoDict) -> float:
    centipawns = max(-1000, min(line["score"].relative.score(mate_score=100_000), 1000))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def reasons(options: argparse.Namespace) -> None:
    grave = [move for _, move in reviewed_moves(options) if move["judgement"] in ("mistake", "blunder")]
    counts = collections.Counter(move["explanation"]["reason"] for move in grave)
    print(counts.most_common())
    print(f"{100 - 100 * counts['none'] / len(grave):.1f}% of {len(grave)} have a reason")


def claims(options: argparse.Namespace) -> None:
    """Prints each claim of material, with the position where its line begins."""
    for board, move in reviewed_moves(options):
        if "material" in (explanation := move.get("explanation", {})):
            if explanation["kind"] == "allowed":
                board.push_uci(move["uci"])
            print(json.dumps({"fen": board.fen(), **explanation}))


def praise(options: argparse.Namespace) -> None:
    praised = [(board, move) for board, move in reviewed_moves(options) if "chance" in move]
    confirmed = 0
    with chess.engine.SimpleEngine.popen_uci(STOCKFISH) as engine:
        for board, move in praised:
            best, second = engine.analyse(board, chess.engine.Limit(nodes=NODES), multipv=2, game=object())
            margin = win_percent(best) - win_percent(second)
            if best["pv"][0].uci() == move["uci"] and margin >= MISTAKE:
                confirmed += 1
            else:
                print(f"{board.fen()} {move['san']}: {board.san(best['pv'][0])} leads by {margin:.1f}")
    print(f"Stockfish confirms {confirmed} of {len(praised)}")


def marks(options: argparse.Namespace) -> None:
    """Prints each error, with the points of Win% that it loses by Stockfish."""
    limit = chess.engine.Limit(nodes=NODES)
    with chess.engine.SimpleEngine.popen_uci(STOCKFISH) as engine:
        for board, move in reviewed_moves(options):
            if "explanation" in move:
                played = engine.analyse(board, limit, root_moves=[board.parse_uci(move["uci"])])
                loss = win_percent(engine.analyse(board, limit)) - win_percent(played)
                print(f"{board.fen()} {move['san']}: {move['judgement']}, and loses {loss:.1f}")


commands = {command.__name__: command for command in (games, openings, reasons, claims, praise, marks)}
parser = argparse.ArgumentParser(usage=__doc__)
parser.add_argument("command", choices=commands)
parser.add_argument("files", nargs="+")
parser.add_argument("--set", type=int, default=8)
arguments = parser.parse_args()
commands[arguments.command](arguments)
