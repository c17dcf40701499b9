/* A bot that takes the most valuable piece that it can. It needs no library: cc bot.c -o bot
 *
 * It follows every move that it is sent, but never castles, and promotes only to a queen. */

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Squares run from a1 = 0 to h8 = 63. Each holds a letter as in FEN, or 0 if it is empty. */
typedef struct {
    char squares[64];
    bool white_to_move;
    /* The square on which a pawn can be taken en passant, or -1. */
    int en_passant;
} Position;

typedef struct {
    int from, to;
    /* The lower-case letter of the piece that a pawn becomes, or 0. */
    char promotion;
} Move;

static int square_named(const char *name) { return (name[0] - 'a') + 8 * (name[1] - '1'); }

static bool is_white(char piece) { return isupper(piece) != 0; }

static Position read_fen(const char *fen) {
    Position position = {0};
    char board[80] = "", turn = 'w', en_passant[3] = "-";
    sscanf(fen, "%79s %c %*s %2s", board, &turn, en_passant);
    int square = 56;
    for (const char *letter = board; *letter; letter++) {
        if (*letter == '/') square -= 16;
        else if (isdigit(*letter)) square += *letter - '0';
        else position.squares[square++] = *letter;
    }
    position.white_to_move = turn == 'w';
    position.en_passant = en_passant[0] == '-' ? -1 : square_named(en_passant);
    return position;
}

static Position after(Position position, Move move) {
    char *squares = position.squares, piece = squares[move.from];
    int distance = move.to - move.from, middle = (move.from + move.to) / 2;
    bool is_pawn = tolower(piece) == 'p';
    if (is_pawn && move.to == position.en_passant) squares[move.from / 8 * 8 + move.to % 8] = 0;
    if (tolower(piece) == 'k' && abs(distance) == 2) {
        int rook = distance > 0 ? move.from + 3 : move.from - 4;
        squares[middle] = squares[rook];
        squares[rook] = 0;
    }
    if (move.promotion) piece = is_white(piece) ? toupper(move.promotion) : move.promotion;
    squares[move.from] = 0;
    squares[move.to] = piece;
    position.en_passant = is_pawn && abs(distance) == 16 ? middle : -1;
    position.white_to_move = !position.white_to_move;
    return position;
}

/* Whether nothing stands between two squares of one rank, file or diagonal. */
static bool is_clear(const Position *position, int from, int to) {
    int files = abs(to % 8 - from % 8), ranks = abs(to / 8 - from / 8);
    int step = (to - from) / (files > ranks ? files : ranks);
    for (int square = from + step; square != to; square += step)
        if (position->squares[square]) return false;
    return true;
}

/* Whether the side to move has this move, if checks are ignored. */
static bool can_reach(const Position *position, int from, int to) {
    char piece = position->squares[from], target = position->squares[to];
    bool white = position->white_to_move;
    if (!piece || is_white(piece) != white || (target && is_white(target) == white)) return false;
    int files = abs(to % 8 - from % 8), ranks = abs(to / 8 - from / 8);
    int advance = (to / 8 - from / 8) * (white ? 1 : -1);
    bool is_straight = files == 0 || ranks == 0, is_at_home = from / 8 == (white ? 1 : 6);
    switch (tolower(piece)) {
    case 'p':
        if (target || to == position->en_passant) return files == 1 && advance == 1;
        return files == 0 && (advance == 1 || (advance == 2 && is_at_home)) &&
               is_clear(position, from, to);
    case 'n': return files * ranks == 2;
    case 'b': return files == ranks && is_clear(position, from, to);
    case 'r': return is_straight && is_clear(position, from, to);
    case 'q': return (is_straight || files == ranks) && is_clear(position, from, to);
    default: return files <= 1 && ranks <= 1;
    }
}

static bool is_legal(const Position *position, Move move) {
    if (!can_reach(position, move.from, move.to)) return false;
    Position next = after(*position, move);
    char *king = memchr(next.squares, position->white_to_move ? 'K' : 'k', 64);
    for (int from = 0; from < 64; from++)
        if (can_reach(&next, from, king - next.squares)) return false;
    return true;
}

/* Change this function to make a better bot. The random part chooses among equal moves. */
static int score(const Position *position, Move move) {
    static const int VALUES[128] = {['p'] = 1, ['n'] = 3, ['b'] = 3, ['r'] = 5, ['q'] = 9};
    return 1000 * VALUES[tolower(position->squares[move.to])] + rand() % 1000;
}

static void print_best_move(const Position *position) {
    char best[6] = "0000";
    int best_score = 0;
    bool has_move = false;
    for (int from = 0; from < 64; from++) {
        for (int to = 0; to < 64; to++) {
            bool promotes = tolower(position->squares[from]) == 'p' && (to < 8 || to >= 56);
            Move move = {from, to, promotes ? 'q' : 0};
            if (!is_legal(position, move)) continue;
            int move_score = score(position, move);
            if (has_move && move_score <= best_score) continue;
            has_move = true;
            best_score = move_score;
            char name[6] = {'a' + from % 8, '1' + from / 8, 'a' + to % 8, '1' + to / 8, move.promotion};
            strcpy(best, name);
        }
    }
    puts(best);
    /* Without this, the move would wait in a buffer, and the host would never see it. */
    fflush(stdout);
}

int main(void) {
    srand(time(NULL));
    Position position = read_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = 0;
        if (strncmp(line, "fen ", 4) == 0) position = read_fen(line + 4);
        else if (strncmp(line, "move ", 5) == 0)
            position = after(position, (Move){square_named(line + 5), square_named(line + 7), line[9]});
        else if (strcmp(line, "get move") == 0) print_best_move(&position);
        else if (strcmp(line, "quit") == 0) break;
    }
}
