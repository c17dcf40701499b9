import random
import sys

import chess  # pip install chess

board = chess.Board()
for line in sys.stdin:
    command, _, argument = line.strip().partition(" ")
    if command == "fen":
        board = chess.Board(argument)
    elif command == "move":
        board.push_uci(argument)
    elif command == "get":
        moves = list(board.legal_moves)
        captures = [move for move in moves if board.is_capture(move)]
        print(random.choice(captures or moves) if moves else "0000", flush=True)
    elif command == "quit":
        break
