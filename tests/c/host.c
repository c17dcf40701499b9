/* Hosts Crosier and each kind of bad bot: host CROSIER, from the folder of the bots. */

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bot_api.h"

static const char *const MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/1R4K1/ w - - 0 1";

/* Exactly six bytes on the heap, where valgrind sees an overrun. */
static char *move;

static int open_descriptors(void) {
    int count = 0;
    for (int descriptor = 0; descriptor < 256; descriptor++) {
        count += fcntl(descriptor, F_GETFD) != -1;
    }
    return count;
}

static void disconnect(BotConnector *bot) {
    bot_disconnect(bot);
    assert(!bot->bot_in && !bot->bot_out && bot->pid == 0 && !is_bot_connected(bot));
}

static void nothing_is_harmless(BotConnector *nothing) {
    assert(!is_bot_connected(nothing));
    assert(bot_set_fen(nothing, MATE_IN_ONE) == -1);
    assert(bot_play_move(nothing, "e2e4") == -1);
    assert(bot_get_best_move(nothing, move) == -1);
    bot_disconnect(nothing);
}

static void what_cannot_start_is_refused(void) {
    BotConnector bot;
    assert(bot_connect(NULL, "./silent") == -1);
    assert(bot_connect(&bot, NULL) == -1);
    assert(bot_connect(&bot, "./missing") == -1);
    assert(bot_connect(&bot, "../c/host.c") == -1);
    nothing_is_harmless(&bot);
}

static void two_bots_play_side_by_side(const char *crosier) {
    BotConnector bot, other;
    assert(bot_connect(&bot, crosier) == 0 && bot.bot_in && bot.bot_out && bot.pid > 0);
    assert(bot_connect(&other, "./nosy") == 0);
    assert(bot_get_best_move(&other, move) == 0 && strcmp(move, "e2e4") == 0);
    disconnect(&other);

    assert(bot_set_fen(&bot, "8/5P1k/5K2/8/8/8/8/8 w\nquit") == -1);
    assert(bot_play_move(&bot, "e2e4\nquit") == -1);
    assert(bot_set_fen(&bot, NULL) == -1 && bot_get_best_move(&bot, NULL) == -1);
    assert(bot_set_fen(&bot, "6nb/5Ppk/7p/7K/8/8/8/8 w") == 0);
    assert(bot_get_best_move(&bot, move) == 0 && strcmp(move, "f7f8n") == 0);
    assert(bot_play_move(&bot, move) == 0);
    assert(bot_get_best_move(&bot, move) == -1 && is_bot_connected(&bot));

    BotConnector stale_copy = bot;
    disconnect(&bot);
    nothing_is_harmless(&bot);
    nothing_is_harmless(&stale_copy);
}

static void a_bot_here_is_found_and_its_streams_are_blocking_pipes(void) {
    BotConnector bot;
    assert(bot_connect(&bot, "illegal") == 0 && bot_get_best_move(&bot, move) == 0);
    FILE *streams[] = {bot.bot_in, bot.bot_out};
    for (int index = 0; index < 2; index++) {
        struct stat file;
        assert(fstat(fileno(streams[index]), &file) == 0 && S_ISFIFO(file.st_mode));
        assert(!(fcntl(fileno(streams[index]), F_GETFL) & O_NONBLOCK));
    }
    assert(fputs("get move\n", bot.bot_in) >= 0);
    assert(fgets(move, 6, bot.bot_out) && strcmp(move, "a1h7\n") == 0);
    disconnect(&bot);
}

static void a_bad_bot_is_let_go(const char *path) {
    BotConnector bot;
    assert(bot_connect(&bot, path) == 0);
    assert(bot_get_best_move(&bot, move) == -1);
    nothing_is_harmless(&bot);
    disconnect(&bot);
}

/* SIGPIPE has its default action here, so raising it would end the test. */
static void writing_to_a_bot_that_does_not_read_fails(const char *path) {
    BotConnector bot;
    assert(bot_connect(&bot, path) == 0);
    while (bot_set_fen(&bot, MATE_IN_ONE) == 0) {
    }
    assert(!is_bot_connected(&bot));
    disconnect(&bot);
}

int main(int argc, char **argv) {
    /* The nosy bot would take an inherited pipe for a leak of the library. */
    for (int descriptor = 3; descriptor < 256; descriptor++) close(descriptor);
    assert(argc == 2);
    int descriptors = open_descriptors();
    move = malloc(6);

    BotConnector zeroed = {0};
    nothing_is_harmless(NULL);
    nothing_is_harmless(&zeroed);
    what_cannot_start_is_refused();
    two_bots_play_side_by_side(argv[1]);
    a_bot_here_is_found_and_its_streams_are_blocking_pipes();
    const char *bad_bots[] = {"./silent", "./slow", "./dead", "./flooding", "./deaf", "./rude"};
    for (size_t index = 0; index < sizeof bad_bots / sizeof *bad_bots; index++) {
        a_bad_bot_is_let_go(bad_bots[index]);
    }
    writing_to_a_bot_that_does_not_read_fails("./dead");
    writing_to_a_bot_that_does_not_read_fails("./deaf");

    assert(waitpid(-1, NULL, WNOHANG) == -1 && errno == ECHILD);
    assert(open_descriptors() == descriptors);
    free(move);
    puts("ok");
}
