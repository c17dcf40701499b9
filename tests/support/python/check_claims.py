"""Replays the explanations on standard input, and prints, as JSON, what is untrue in them."""

import json
import re
import sys

import chess

WORTH = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}


def role(board, square):
    return chess.piece_name(board.piece_type_at(square))


def material(board, colour):
    pieces = [piece for piece in board.piece_map().values() if piece.piece_type != chess.KING]
    signs = {colour: 1, not colour: -1}
    return sum(signs[piece.color] * WORTH[chess.piece_name(piece.piece_type)] for piece in pieces)


def worth(roles):
    return sum(WORTH[name] for name in roles.split())


def is_defended(board, square):
    return board.is_attacked_by(board.color_at(square), square)


def lies_between(first, middle, last):
    return middle in chess.SquareSet(chess.between(first, last))


def shows(name, squares, boards, moves):
    """Whether the first of these moves begins the motif."""
    before, after, first, last = boards[0], boards[1], squares[0], squares[-1]
    takes_last = len(moves) > 2 and moves[2].to_square == last
    king = after.king(after.turn)
    around_king = after.attacks(king)
    match name:
        case "hangingPiece":
            return moves[0].to_square == last and not is_defended(before, last)
        case "fork":
            targets = after.attacks(first) & after.occupied_co[after.turn]
            return len(squares) > 2 and all(square in targets for square in squares[1:])
        case "pin":
            return after.is_pinned(after.turn, squares[1]) and lies_between(*squares)
        case "skewer":
            return takes_last and moves[1].from_square == squares[1] and lies_between(*squares)
        case "discoveredAttack":
            is_opened = moves[0].from_square == squares[1] or before.is_en_passant(moves[0])
            return is_opened and lies_between(*squares)
        case "doubleCheck":
            return len(after.checkers()) == 2
        case "trappedPiece":
            return len(moves) > 2 and after.is_attacked_by(before.turn, first)
        case "capturingDefender":
            return takes_last and moves[0].to_square == first and last in before.attacks(first)
        case "deflection":
            return takes_last and moves[1].from_square == first
        case "promotion":
            return moves[0].promotion is not None
        case "backRankMate":
            return after.is_checkmate() and chess.square_rank(king) == (0 if after.turn else 7)
        case "smotheredMate":
            return after.is_checkmate() and around_king.issubset(after.occupied_co[after.turn])


def check_spoils(params, start, won, taken):
    """The pieces that a sentence names are there, and add up to what the line wins."""
    if "won" in params:
        assert worth(params["won"]) - worth(params.get("given", "")) in (won, won - taken), "the spoils"
    elif "piece" in params:
        square = chess.parse_square(params["square"])
        assert role(start, square) == params["piece"] and WORTH[params["piece"]] == won, "the piece"
        if params["wording"] in ("hangs", "leavesUndefended", "freePiece"):
            assert not is_defended(start, square), "undefended"


def check(claim):
    board = chess.Board(claim["fen"], chess960=claim["chess960"])
    played, text, params = board.parse_uci(claim["uci"]), claim["text"], claim["params"]
    assert params["move"] == board.san(played) and params["move"] in text, "the move"
    assert text.index(".") == len(text) - 1, "one sentence"
    if "taken" in params:
        victim = "pawn" if board.is_en_passant(played) else role(board, played.to_square)
        assert params["taken"] == victim, "what the move takes"
    mover, had = board.turn, material(board, board.turn)
    if claim["kind"] == "allowed":
        board.push(played)
    taken = material(board, mover) - had
    boards, moves, sans = [board.copy()], [], []
    for uci in claim["line"]:
        moves.append(board.parse_uci(uci))
        sans.append(board.san_and_push(moves[-1]))
        boards.append(board.copy())

    quoted = params.get("line", "").split()
    assert quoted == sans[: len(quoted)] and len(quoted) <= 3, "the moves that are named"
    if "mateIn" in claim:
        assert board.is_checkmate() and len(moves) == 2 * claim["mateIn"] - 1, "the mate"
        assert re.search(rf"mate in {claim['mateIn']}\b", text), "the mate's length"
    elif "material" in claim:
        won = material(board, boards[0].turn) - material(boards[0], boards[0].turn)
        assert won == claim["material"] > 0, "the material"
        check_spoils(params, boards[0], won, taken)
    else:
        assert not claim["motifs"] and not re.search(r"\b(mate in|wins)\b", text), "an empty claim"
    for motif in claim["motifs"]:
        name, squares = motif["name"], [chess.parse_square(one) for one in motif["squares"]]
        plies = range(0, len(moves), 2)
        assert any(shows(name, squares, boards[ply:], moves[ply:]) for ply in plies), name


faults = []
for claim in json.load(sys.stdin):
    try:
        check(claim)
    except (AssertionError, ValueError, TypeError, KeyError) as fault:
        faults.append(f"{fault}: {json.dumps(claim)}")
json.dump(faults, sys.stdout)
