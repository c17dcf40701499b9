"""Reads games as JSON, and says what python-chess makes of each move and of the position after it."""

import json
import sys

import chess


def describe(game):
    board = chess.Board(game["fen"], chess960=game["chess960"])
    for uci, name in game["steps"]:
        move, square = board.parse_uci(uci), chess.parse_square(name)
        victim = None if board.is_castling(move) else board.piece_type_at(move.to_square)
        roles = [board.piece_type_at(move.from_square), chess.PAWN if board.is_en_passant(move) else victim, move.promotion]
        board.push(move)
        piece = board.piece_at(square)
        yield [
            *(role and chess.piece_name(role) for role in roles),
            board.is_check(),
            board.is_game_over() or board.is_repetition() or board.halfmove_clock >= 100,
            piece and f"{chess.COLOR_NAMES[piece.color]} {chess.piece_name(piece.piece_type)}",
            sorted(map(chess.square_name, board.attackers(chess.WHITE, square))),
            sum(legal.from_square == square for legal in board.legal_moves),
        ]


print(json.dumps([list(describe(game)) for game in json.load(sys.stdin)]))
