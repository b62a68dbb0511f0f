/* How a host and a guest find each other. */
#include "duel_pair.h"
#include "support/files.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>

/* How many files are named like sockets. The address is the first one's. */
static int find_sockets(struct sockaddr_un *address)
{
    glob_t found;
    if (glob(home_path("tty-arcade-*"), 0, NULL, &found) != 0)
        return 0;
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    snprintf(address->sun_path, sizeof address->sun_path, "%s", found.gl_pathv[0]);
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

static int socket_count(void)
{
    return find_sockets(&(struct sockaddr_un){0});
}

/* A bare connection to the host. */
static int call_host(void)
{
    struct sockaddr_un address;
    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    CHECK_INT(find_sockets(&address), 1);
    CHECK(connect(fd, (const struct sockaddr *)&address, sizeof address) == 0);
    return fd;
}

TEST(a_guest_asks_and_the_host_accepts)
{
    struct duel *host = host_pong();
    CHECK_INT(duel_state(host), DUEL_HOSTING);
    CHECK(!is_readable(host));
    const struct pair pair = {host, join_me()};
    CHECK(is_readable(host));
    wait_seconds(pair.host, pair.guest, 60);
    check_states(pair, DUEL_ASKED, DUEL_ASKING);
    CHECK_TEXT(duel_peer(pair.host), me());
    CHECK_TEXT(duel_peer(pair.guest), me());
    duel_answer(pair.host, true);
    CHECK(is_readable(pair.guest));
    CHECK_INT(socket_count(), 0);

    exchange(pair);
    duel_hold(pair.guest, false);
    check_states(pair, DUEL_READYING, DUEL_READYING);
    CHECK(duel_side(pair.host, 1).ready && !duel_side(pair.host, 0).ready);
    CHECK(!duel_exchange(pair.host, (struct input[PLAYERS_MAX]){0}));
    duel_hold(pair.host, false);
    check_states(pair, DUEL_PLAYING, DUEL_PLAYING);
    CHECK_INT(duel_seed(pair.guest), SEED);
    CHECK_INT(duel_player(pair.host), 0);
    CHECK_INT(duel_player(pair.guest), 1);
}

TEST(a_host_goes_on_waiting_after_a_guest_is_declined_or_leaves_or_hangs)
{
    struct pair pair = asking(host_pong());
    duel_answer(pair.host, false);
    check_ended(pair.guest, "declined to play");
    CHECK_TEXT(duel_peer(pair.host), "");

    pair = asking(pair.host);
    CHECK_TEXT(duel_message(pair.host), "");
    duel_close(pair.guest);
    check_states(pair, DUEL_HOSTING, DUEL_ENDED);
    CHECK_HAS(duel_message(pair.host), "has left");

    pair = asking(pair.host);
    wait_seconds(pair.host, NULL, 6);
    CHECK_HAS(duel_message(pair.host), "stopped answering");
    asking(pair.host);
}

TEST(other_callers_do_not_disturb_a_host)
{
    struct duel *host = host_pong();
    for (int i = 0; i < 10; i++)
        call_host();
    say(call_host(), "GET / HTTP/1.0\r\n", 16);
    say(call_host(), "due", 3);
    wait_seconds(host, NULL, 1);
    CHECK_INT(duel_state(host), DUEL_HOSTING);
    CHECK(!is_readable(host));

    const struct pair pair = asking(host);
    struct duel *second = join_me();
    check_states(pair, DUEL_ASKED, DUEL_ASKING);
    check_ended(second, "is busy with another guest");
    duel_answer(host, true);
    check_ended(join_me(), "is not hosting a game of pong");
    begin_match(pair);
}

TEST(a_hello_may_come_late_and_in_pieces)
{
    static const char hello[NOTE_BYTES] = "duel\0" VERSION;
    struct duel *host = host_pong();
    const int fd = call_host();
    for (int i = 0; i < NOTE_BYTES; i++) {
        CHECK_INT(duel_hosts("pong", &(struct duel_login){0}, 1), 1);
        duel_poll(host, now);
        CHECK_INT(duel_state(host), DUEL_HOSTING);
        say(fd, hello + i, 1);
    }
    duel_poll(host, now);
    CHECK_INT(duel_state(host), DUEL_ASKED);
}

TEST(another_version_is_named_on_both_sides)
{
    static const char hello[NOTE_BYTES] = "duel\0"
                                          "99.1";
    struct duel *host = host_pong();
    const int fd = call_host();
    say(fd, hello, sizeof hello);
    duel_poll(host, now);
    CHECK_INT(duel_state(host), DUEL_HOSTING);
    CHECK_HAS(duel_message(host), "runs version 99.1, and this is " VERSION);
    char answer[NOTE_BYTES];
    CHECK(read(fd, answer, sizeof answer) == sizeof answer);
    CHECK_TEXT(answer + 5, VERSION);

    struct duel *guest = join_me();
    say(accept(duel_fd(host), NULL, NULL), hello, sizeof hello);
    check_ended(guest, "runs version 99.1, and this is " VERSION);
}

TEST(a_guest_joins_only_the_login_and_the_game_that_it_asked_for)
{
    struct duel *host = host_pong();
    const char *other = arena_printf(&test_arena, "%lu", (unsigned long)geteuid() + 1);
    check_ended(duel_join(&test_arena, "pong", other, now), "is not hosting");
    check_ended(duel_join(&test_arena, "snow", me(), now), "is not hosting a game of snow");
    check_ended(duel_join(&test_arena, "pong", "no\033one", now), "There is no login 'no?one'");
    duel_poll(host, now);
    CHECK_INT(duel_state(host), DUEL_HOSTING);
}

TEST(hosts_are_listed_once_and_only_while_they_wait)
{
    struct duel_login logins[4];
    struct duel *hosts[] = {host_pong(), host_pong()};
    CHECK_INT(socket_count(), 2);
    CHECK_INT(duel_hosts("snow", logins, 4), 0);
    CHECK_INT(duel_hosts("pong", logins, 0), 0);
    CHECK_INT(duel_hosts("pong", logins, 4), 1);
    CHECK_TEXT(logins[0].name, me());
    duel_close(hosts[0]);
    duel_close(hosts[1]);
    duel_close(hosts[1]);
    CHECK_INT(duel_hosts("pong", logins, 4), 0);
    CHECK_INT(socket_count(), 0);
}

TEST(a_killed_host_s_socket_is_passed_over_and_then_removed)
{
    const pid_t child = fork();
    if (child == 0) {
        host_pong();
        raise(SIGKILL);
    }
    CHECK(waitpid(child, NULL, 0) == child);
    CHECK_INT(socket_count(), 1);
    CHECK_INT(duel_hosts("pong", &(struct duel_login){0}, 1), 0);
    check_ended(join_me(), "is not hosting");
    playing();
    CHECK_INT(socket_count(), 0);
}

TEST(a_socket_is_open_to_all_and_a_squatted_name_is_avoided)
{
    umask(077);
    struct duel *first = host_pong();
    struct sockaddr_un address;
    struct stat file;
    CHECK(find_sockets(&address) == 1 && stat(address.sun_path, &file) == 0);
    CHECK_INT(file.st_mode & 0777, 0666);
    CHECK(umask(077) == 077);
    duel_close(first);
    const char *squatter = home_write(strrchr(address.sun_path, '/') + 1, "mine");
    playing();
    CHECK_TEXT(file_text(squatter), "mine");
}

TEST(a_folder_that_cannot_hold_a_socket_is_reported)
{
    setenv("TTY_ARCADE_SOCKETS", home_path("missing"), 1);
    check_ended(host_pong(), "missing: No such file or directory");
    check_ended(join_me(), "is not hosting");
    setenv("TTY_ARCADE_SOCKETS", home_path(arena_printf(&test_arena, "%0200d", 0)), 1);
    check_ended(host_pong(), "too long");
}
