"""Judges a match's PGN with python-chess, and prints its statistics as JSON.

Usage: judge_match.py GAMES.pgn ELO0 ELO1
"""

import json
import math
import statistics
import sys

import chess.pgn

POINTS = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}


def read_games(path):
    with open(path, encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            assert not game.errors, game.errors
            board = game.end().board()
            is_claimed = board.is_repetition() or board.is_fifty_moves()
            result = board.result() if board.is_game_over() or not is_claimed else "1/2-1/2"
            is_normal = game.headers["Termination"] == "normal"
            assert result == (game.headers["Result"] if is_normal else "*"), game
            yield game


def elo(score):
    return -400 * math.log10(1 / score - 1)


def log_likelihood(pairs, lead):
    """The best that any distribution with this mean can do, as the minimum of its dual."""
    mean = 1 / (1 + 10 ** (-lead / 400))
    counts = {score: pairs.count(score) or 1e-3 for score in (0, 0.25, 0.5, 0.75, 1)}

    def dual(tilt):
        return -sum(n * math.log(1 + tilt * (score - mean)) for score, n in counts.items())

    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(70):
        left, right = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (low, right) if dual(left) < dual(right) else (left, high)
    return dual((low + high) / 2)


games = {int(game.headers["Round"]): game for game in read_games(sys.argv[1])}
pairs = []
for number, game in games.items():
    if number % 2 and (swapped := games.get(number + 1)):
        assert (game.headers["White"], game.board()) == (swapped.headers["Black"], swapped.board())
        pairs.append((POINTS[game.headers["Result"]] + 1 - POINTS[swapped.headers["Result"]]) / 2)
mean = statistics.mean(pairs)
error = statistics.NormalDist().inv_cdf(0.975) * statistics.pstdev(pairs) / math.sqrt(len(pairs))
ratio = log_likelihood(pairs, float(sys.argv[3])) - log_likelihood(pairs, float(sys.argv[2]))
print(json.dumps({"games": len(games), "elo": [elo(mean), elo(mean - error), elo(mean + error)], "llr": ratio}))
