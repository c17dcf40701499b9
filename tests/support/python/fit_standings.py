"""Fits Bradley-Terry ratings to a PGN by Zermelo's iteration, and prints them as JSON.

Usage: fit_standings.py GAMES.pgn
"""

import collections
import json
import math
import statistics
import sys

import chess.pgn

POINTS = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}

points = collections.defaultdict(collections.Counter)
with open(sys.argv[1], encoding="utf-8") as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors, game.errors
        white, black, result = (game.headers[tag] for tag in ("White", "Black", "Result"))
        points[white][black] += POINTS[result]
        points[black][white] += 1 - POINTS[result]

strength = dict.fromkeys(points, 1.0)
for _ in range(5000):
    for name, row in points.items():
        meetings = sum((row[other] + points[other][name]) / (strength[name] + strength[other]) for other in row)
        strength[name] = sum(row.values()) / meetings
ratings = {name: 400 * math.log10(value) for name, value in strength.items()}
mean = statistics.mean(ratings.values())
print(json.dumps({name: {"rating": ratings[name] - mean, "points": points[name]} for name in points}))
