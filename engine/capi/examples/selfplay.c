/* Lets a bot play the first moves of a game against itself: selfplay BOT */

#include <stdio.h>

#include "bot_api.h"

int main(int argc, char **argv) {
    BotConnector bot;
    if (argc != 2 || bot_connect(&bot, argv[1]) != 0) {
        fprintf(stderr, "usage: selfplay BOT, where BOT is a program that can be started\n");
        return 1;
    }

    char move[6];
    int plies = 0;
    bot_set_fen(&bot, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    while (plies < 4 && bot_get_best_move(&bot, move) == 0 && bot_play_move(&bot, move) == 0) {
        printf("%s\n", move);
        plies++;
    }

    bot_disconnect(&bot);
    return plies == 4 ? 0 : 1;
}
