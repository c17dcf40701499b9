/* Hosts chess bots as child processes. Link with libcrosier_bot; see docs/bots.md.
 *
 * No call waits without a limit or raises SIGPIPE. Null pointers and zeroed structs are harmless.
 * Different bots may be used from different threads. */

#ifndef CROSIER_BOT_API_H
#define CROSIER_BOT_API_H

#include <stdio.h>
#include <sys/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The bot's standard input and output, and its process. The library owns all three. */
typedef struct {
    FILE *bot_in;
    FILE *bot_out;
    pid_t pid;
} BotConnector;

/* Starts a program with no arguments, and overwrites *bot.
 * Returns 0, or -1 if it cannot be started. */
int bot_connect(BotConnector *bot, const char *bot_path);

/* Returns 1 while the bot is running and no error has disconnected it, and otherwise 0. */
int is_bot_connected(BotConnector *bot);

/* Sets the bot's position.
 * Returns 0, or -1 if the bot is not connected or the text is not one line. */
int bot_set_fen(BotConnector *bot, const char *fen);

/* Asks for a move such as "e2e4" or "f7f8q", and writes at most 6 bytes to move_str.
 * Returns 0, or -1 if there is no move, on any error, or after 3 seconds. */
int bot_get_best_move(BotConnector *bot, char *move_str);

/* Plays a move on the bot's board.
 * Returns 0, or -1 if the bot is not connected or the text is not one line. */
int bot_play_move(BotConnector *bot, const char *move_str);

/* Sends quit, waits up to a second, kills and reaps the bot, and zeroes the fields. */
void bot_disconnect(BotConnector *bot);

#ifdef __cplusplus
}
#endif

#endif
