/* The kiosk: its visitors, their names, and what its operator can do. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/pty.h"

#include "storage/visitor.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>

#define STATE ".local/state/tty-arcade/"

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND };

static struct writer logged = {.arena = &test_arena};

/* These take the C library's place in the test program, with and without _FORTIFY_SOURCE. */
__attribute__((format(printf, 1, 0))) static void log_line(const char *format, va_list arguments)
{
    char line[256];
    vsnprintf(line, sizeof line, format, arguments);
    writer_printf(&logged, "%s\n", line);
}

void test_syslog(int priority, const char *format, ...) __asm__("syslog");
void test_syslog(int priority, const char *format, ...)
{
    (void)priority;
    va_list arguments;
    va_start(arguments, format);
    log_line(format, arguments);
    va_end(arguments);
}

void test_checked_syslog(int priority, int flag, const char *format, ...) __asm__("__syslog_chk");
void test_checked_syslog(int priority, int flag, const char *format, ...)
{
    (void)priority;
    (void)flag;
    va_list arguments;
    va_start(arguments, format);
    log_line(format, arguments);
    va_end(arguments);
}

/* `key` is NULL for a guest. */
static void prove(const char *key)
{
    const char *method = key ? arena_printf(&test_arena, "publickey ssh-ed25519 %s\n", key)
                             : "keyboard-interactive/pam\n";
    setenv("SSH_USER_AUTH", home_write("auth", method), 1);
}

static struct headless visit(const char *key, const char *arguments)
{
    prove(key);
    return headless_open(arena_printf(&test_arena, "--kiosk %s", arguments));
}

static struct headless play_to_the_name(const char *key)
{
    struct headless headless = visit(key, "invaders");
    headless_lose(&headless);
    return headless;
}

static void sign(struct headless *headless, const char *name)
{
    for (int i = 0; i < NAME_COLUMNS; i++)
        headless_press(headless, KEYCODE_BACKSPACE);
    headless_type(headless, name);
    headless_press(headless, KEYCODE_ENTER);
    headless_run(headless, 2 * SECOND);
}

static void play_and_sign(const char *key, const char *name)
{
    struct headless headless = play_to_the_name(key);
    sign(&headless, name);
    CHECK_HAS(headless_text(&headless), "play again");
    app_close(headless.app);
}

static const char *names_ranked(void)
{
    return shell(
               "SSH_ORIGINAL_COMMAND=scores $ARCADE --kiosk | awk '/^ *[0-9]+\\./ { print $3 }' | "
               "LC_ALL=C sort")
        .output;
}

TEST(an_idle_kiosk_runs_demos_and_closes_after_ten_minutes)
{
    struct headless headless = visit(NULL, "");
    CHECK(!app_needs(headless.app).has_shell);
    headless_run(&headless, 31 * SECOND);
    CHECK_HAS(headless_text(&headless), "BREAKOUT");
    headless_run(&headless, 41 * SECOND);
    CHECK_HAS(headless_text(&headless), "PONG");
    headless_press(&headless, 'x');
    CHECK_HAS(headless_text(&headless), "High scores");
    headless_run(&headless, 10 * MINUTE - SECOND);
    CHECK(!app_needs(headless.app).done);
    headless_run(&headless, 2 * SECOND);
    CHECK(app_needs(headless.app).done);
}

TEST(a_key_brings_back_its_own_save_and_nobody_elses)
{
    struct headless headless = visit("AAAA", "invaders");
    headless_wait_for(&headless, "SCORE 10", true);
    app_close(headless.app);
    headless = visit("BBBB", "invaders");
    CHECK_LACKS(headless_text(&headless), "Saved game");
    headless = visit(NULL, "invaders");
    CHECK_LACKS(headless_text(&headless), "Saved game");
    headless = visit("AAAA", "invaders");
    CHECK_HAS(headless_text(&headless), "Saved game");
}

TEST(two_keys_with_one_hash_have_two_accounts)
{
    app_close(visit("AAAA", "").app);
    shell("sed -i s/AAAA/BBBB/ ~/" STATE "visitors/*/account && "
          "cp tests/fixtures/format-2/invaders.save ~/" STATE "visitors/*/");
    struct headless headless = visit("AAAA", "invaders");
    CHECK_LACKS(headless_text(&headless), "Saved game");
    CHECK_TEXT(shell("ls ~/" STATE "visitors | wc -l").output, "2\n");
}

TEST(an_unsigned_score_is_not_ranked_and_a_guest_leaves_no_files)
{
    for (int i = 0; i < 3; i++) {
        struct headless headless = visit(NULL, "invaders");
        headless_wait_for(&headless, "SCORE 10", true);
        CHECK_LACKS(headless_text(&headless), "writable");
        app_close(headless.app);
    }
    struct headless headless = play_to_the_name(NULL);
    CHECK_HAS(headless_text(&headless), "Sign to be ranked");
    app_close(headless.app);
    CHECK_TEXT(names_ranked(), "");
    CHECK_TEXT(shell("cd ~/" STATE " && find * -type f").output, "here/roster\n");
}

TEST(a_name_is_asked_once_and_has_one_row)
{
    play_and_sign("AAAA", "ada");
    for (int i = 0; i < 3; i++) {
        struct headless headless = play_to_the_name("AAAA");
        CHECK_LACKS(headless_text(&headless), "name");
        app_close(headless.app);
        play_and_sign(NULL, "bo");
    }
    CHECK_TEXT(names_ranked(), "ada\n~bo\n");
}

TEST(nobody_can_sign_with_another_visitors_name)
{
    play_and_sign("AAAA", "ada");
    static const char *const keys[] = {"BBBB", NULL};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        struct headless headless = play_to_the_name(keys[i]);
        sign(&headless, "ADA");
        CHECK_HAS(headless_text(&headless), "That name is taken");
        sign(&headless, "../x");
        CHECK_HAS(headless_text(&headless), "Use only A to Z");
        sign(&headless, "~ada");
        CHECK_HAS(headless_text(&headless), "Use only A to Z");
        app_close(headless.app);
    }
    CHECK_TEXT(names_ranked(), "ada\n");
}

TEST(the_operator_removes_a_score_or_bars_a_name)
{
    play_and_sign("AAAA", "ada");
    play_and_sign("BBBB", "rude");
    CHECK_TEXT(shell("$ARCADE --kiosk pong --remove ada").output, "0 scores removed\n");
    CHECK_TEXT(shell("$ARCADE --kiosk --remove Ada").output, "1 score removed\n");
    struct headless still_here = visit("BBBB", "invaders");
    CHECK_HAS(shell("$ARCADE --kiosk --bar rude").output, "1 score removed");
    headless_lose(&still_here);
    sign(&still_here, "Rude");
    CHECK_HAS(headless_text(&still_here), "That name is taken");
    CHECK_TEXT(names_ranked(), "");
    sign(&still_here, "polite");
    app_close(play_to_the_name("AAAA").app);
    CHECK_TEXT(names_ranked(), "ada\npolite\n");
}

TEST(visitors_are_offered_the_operators_levels)
{
    home_write(".local/share/tty-arcade/breakout/house.txt", "level: Our own\nbricks:\n|rr\n");
    struct headless headless = visit(NULL, "");
    headless_type(&headless, "\thouse\r\r");
    CHECK_HAS(headless_text(&headless), "LEVEL 1 Our own");
}

TEST(a_released_kiosks_table_is_kept)
{
    shell("mkdir -p ~/" STATE " && cp tests/fixtures/format-1/breakout.scores ~/" STATE);
    const char *before = shell("$ARCADE breakout --scores").output;
    struct headless headless = visit(NULL, "breakout");
    CHECK(headless_number(&headless, "BEST") > 0);
    CHECK_HAS(shell("SSH_ORIGINAL_COMMAND=scores $ARCADE --kiosk").output, before);
}

TEST(a_visitor_keeps_only_so_many_saves)
{
    app_close(visit("AAAA", "").app);
    shell("cd ~/" STATE "visitors/* && for i in $(seq %d); do touch $i.save; done",
          VISITOR_SAVES_MAX);
    struct headless headless = visit("AAAA", "pong");
    headless_type(&headless, " p");
    headless = visit("AAAA", "pong");
    headless_type(&headless, "m\r");
    CHECK_HAS(headless_text(&headless), "not saved");
    headless_press(&headless, ' ');
    app_close(headless.app);
    CHECK(shell("ls ~/" STATE "visitors/*/pong-from-1.save").status != 0);
}

TEST(the_daily_table_has_each_visitors_first_attempt)
{
    while (daily_of(22080 + headless_days_later).game != game_named("invaders"))
        headless_days_later++;
    play_and_sign("AAAA", "ada");
    struct headless headless = visit("AAAA", "--daily");
    for (int i = 0; i < 3; i++) {
        headless_press(&headless, ' ');
        headless_run(&headless, SECOND);
    }
    const int first = headless_number(&headless, "SCORE");
    headless_type(&headless, "pj\r");
    headless_wait_for(&headless, "in practice", true);
    app_close(headless.app);
    headless = visit(NULL, "");
    headless_type(&headless, "kkk");
    headless_resize(&headless, 160, 48);
    CHECK_HAS(headless_text(&headless), arena_printf(&test_arena, " 1. %9d  ada", first));
}

TEST(visits_go_to_syslog_without_the_key)
{
    setenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 22", 1);
    play_and_sign("SECRETKEY", "ada");
    CHECK_HAS(logged.text, "from 192.0.2.7 arrived\nada (account 00000001");
    CHECK_HAS(logged.text, "from 192.0.2.7 left after ");
    CHECK_LACKS(logged.text, "SECRET");
}

static struct pty *connect_as(const char *key, const char *request)
{
    prove(key);
    struct pty *pty = pty_start(
        arena_printf(&test_arena, "SSH_ORIGINAL_COMMAND='%s' exec $ARCADE --kiosk", request));
    pty_expect_change(pty);
    return pty;
}

TEST(visitors_see_play_with_and_watch_each_other_but_never_a_login)
{
    play_and_sign("AAAA", "ada");
    home_write(".config/tty-arcade/config", "welcome: Mind the %s step\n");
    pty_expect(pty_start("exec $ARCADE invaders --host"), "until a guest comes");
    struct pty *host = connect_as("AAAA", "");
    pty_expect(host, "Mind the %s step");
    pty_type(host, DOWN LEFT LEFT "\r");
    pty_expect(host, "until a guest comes");
    struct pty *guest = connect_as(NULL, "");
    pty_type(guest, UP UP);
    pty_expect(guest, "1  ada            Pong           wants a partner");
    CHECK_LACKS(pty_text(guest), "2  ");
    pty_type(guest, "1");
    pty_expect(host, "wants to play");
    pty_type(host, "y");
    pty_expect(guest, "and ada is the left player");
    pty_expect(connect_as(NULL, "watch ADA"), "watching ada");
    struct pty *login = pty_start("exec $ARCADE --watch");
    pty_expect(login, "Space Invaders");
    CHECK_LACKS(pty_text(login), "Pong");
}

TEST(a_full_kiosk_says_so_and_an_idle_visitor_is_told_why_it_closed)
{
    home_write(".config/tty-arcade/config", "visitors: 1\nidle: 2\n");
    struct pty *first = connect_as(NULL, "");
    struct pty *second = connect_as(NULL, "");
    CHECK_INT(pty_expect_exit(second), 1);
    pty_expect_output(second, "The arcade is full just now");
    CHECK_INT(pty_expect_exit(first), 0);
    pty_expect_output(first, "no key has been pressed for 0:02");
    pty_expect(connect_as(NULL, ""), "High scores");
}

TEST(a_visitor_uses_only_so_much_of_a_huge_window)
{
    struct pty *pty = pty_start_sized("SSH_ORIGINAL_COMMAND=snow exec $ARCADE --kiosk", 260, 80);
    while (pty->frames < 5)
        pty_expect_change(pty);
    const struct canvas *screen = emulator_canvas(pty->emulator);
    int widest = 0;
    for (int y = 0; y < screen->height; y++)
        for (int x = 0; x < screen->width; x++)
            if (canvas_at(screen, x, y)->glyph != ' ') {
                CHECK(x < 240 && y < 70);
                widest = max_int(widest, x);
            }
    CHECK(widest > 200);
}
