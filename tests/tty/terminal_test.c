/* The terminal is never left broken, and the game is never lost. */
#include "support/check.h"
#include "support/files.h"
#include "support/pty.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define SAVE ".local/state/tty-arcade/invaders.save"

static const struct {
    const char *arguments, *keys, *sign;
} screens[] = {
    {"", "", "High scores"},           {"", "k\r", "other games"},
    {"breakout", "", "Press Space"},   {"pong --seed 1", " ", "RALLY"},
    {"pong --seed 1", " p", "PAUSED"}, {"pong --seed 1", "?", "HELP"},
    {"pong --host", "", "a guest"},    {"", "jjj\r", "*"},
};

static struct pty *show_screen(int index)
{
    struct pty *pty = pty_start(
        arena_printf(&test_arena, "ulimit -c 0; exec $ARCADE %s", screens[index].arguments));
    pty_expect_change(pty);
    pty_type(pty, screens[index].keys);
    pty_expect(pty, screens[index].sign);
    return pty;
}

static void end_every_screen_with(int number, const char *key)
{
    struct pty *ptys[COUNT_OF(screens)];
    for (int i = 0; i < COUNT_OF(screens); i++) {
        ptys[i] = show_screen(i);
        if (key)
            pty_type(ptys[i], key);
        else
            kill(ptys[i]->process, number);
        CHECK_INT(pty_expect_exit(ptys[i]), 128 + number);
        pty_check_restored(ptys[i]);
    }
}

TEST(ctrl_c_and_ctrl_backslash_restore_the_terminal_on_every_screen)
{
    end_every_screen_with(SIGINT, "\x03");
    end_every_screen_with(SIGINT, "\033[99;5u");
    end_every_screen_with(SIGQUIT, "\x1c");
}

TEST(signals_restore_the_terminal_on_every_screen)
{
    end_every_screen_with(SIGTERM, NULL);
    end_every_screen_with(SIGHUP, NULL);
    end_every_screen_with(SIGPIPE, NULL);
}

TEST(a_crash_restores_the_terminal_on_every_screen)
{
    end_every_screen_with(SIGSEGV, NULL);
    end_every_screen_with(SIGABRT, NULL);
}

static void score_in_invaders(struct pty *pty)
{
    pty_expect(pty, "Press Space");
    pty_type(pty, " ");
    pty_expect(pty, "SCORE 10");
}

TEST(every_way_of_leaving_keeps_the_game)
{
    enum { BY_Q, BY_CTRL_C, BY_SIGTERM, BY_HANG_UP, BY_IGNORED_HANG_UP, WAYS };
    for (int way = 0; way < WAYS; way++) {
        shell("rm -f ~/" SAVE);
        struct pty *pty =
            pty_start(way == BY_IGNORED_HANG_UP ? "trap '' HUP; $ARCADE invaders; exit"
                                                : "exec $ARCADE invaders");
        score_in_invaders(pty);
        if (way <= BY_CTRL_C)
            pty_type(pty, way == BY_Q ? "q" : "\x03");
        else if (way == BY_SIGTERM)
            kill(pty->process, SIGTERM);
        else
            pty_hang_up(pty);
        pty_expect_exit(pty);
        CHECK_HAS(file_text(home_path(SAVE)), "score: 10\n");
    }
}

TEST(a_still_screen_notices_that_its_terminal_has_gone)
{
    struct pty *pty = pty_start("trap '' HUP; $ARCADE pong; exit");
    pty_expect(pty, "Press Space");
    pty_expect_still(pty);
    pty_hang_up(pty);
    CHECK(pty_expect_exit(pty) != 0);
}

TEST(ctrl_z_gives_a_sane_shell_and_fg_a_paused_game)
{
    struct pty *pty = pty_shell();
    pty->down.delay = pty->up.delay = MILLISECONDS(60);
    pty_type(pty, "stty -g >~/before; $ARCADE breakout\n");
    pty_expect(pty, "Press Space");
    pty_type(pty, " ");
    pty_expect_gone(pty, "SCORE 0");
    pty_type(pty, "\x1a");
    pty_expect(pty, "Stopped");
    pty_type(pty, "stty -g | cmp - ~/before && echo sa''ne\n");
    pty_expect(pty, "sane");
    CHECK_LACKS(pty_text(pty), "[0n");
    CHECK(!pty_mode_is_on(pty, "\033[>15u", "\033[<u") && !pty_mode_is_on(pty, "1003h", "1003l"));
    pty_type(pty, "fg\n");
    pty_expect(pty, "PAUSED");
    CHECK_HAS(pty_text(pty), "SCORE");
    CHECK(pty_mode_is_on(pty, "\033[>15u", "\033[<u"));
    pty_type(pty, "q");
    pty_expect_gone(pty, "PAUSED");
}

TEST(a_process_that_was_stopped_comes_back_paused_with_no_catching_up)
{
    struct pty *pty = pty_start("exec $ARCADE invaders --seed 1");
    score_in_invaders(pty);
    kill(pty->process, SIGSTOP);
    pty_expect_still(pty);
    const char *before = pty_text(pty);
    ptys_run(1500);
    kill(pty->process, SIGCONT);
    pty_expect(pty, "PAUSED");
    /* The top of the rack steps once a second, so it has moved by one column at most. */
    CHECK_RANGE(strcspn(pty_text(pty), "<") - strcspn(before, "<"), 0, 1);
    pty_type(pty, "q");
    pty_expect_exit(pty);
    pty_check_restored(pty);
}

TEST(hundreds_of_resizes_keep_the_game)
{
    struct pty *pty = pty_start("LINES=24 COLUMNS=80 exec $ARCADE invaders --seed 1 --zoom 1");
    score_in_invaders(pty);
    pty_resize(pty, 60, 10);
    pty_expect(pty, "Have 60x10");
    CHECK_HAS(pty_text(pty), "Need 79x23");
    for (int i = 0; i < 300; i++) {
        pty_resize_unseen(pty, 1 + i * 499 % 500, 1 + i * 199 % 200);
        ptys_run(2);
    }
    pty_resize(pty, 120, 40);
    pty_expect(pty, "                     INVADERS  normal SCORE 10");
    pty_expect(pty, "PAUSED");
}

TEST(every_kind_of_terminal_shows_the_same_text)
{
    static const char *const settings[] = {"TERM=xterm-256color",
                                           "TERM=vt100",
                                           "TERM=linux",
                                           "TERM=screen",
                                           "TERM=tmux-256color",
                                           "TERM=xterm",
                                           "TERM=xterm-unheard-of",
                                           "TERM=",
                                           "NO_COLOR=1",
                                           "LANG=C",
                                           "LANG=xx_YY.ZZ"};
    struct pty *ptys[COUNT_OF(settings)];
    for (int i = 0; i < COUNT_OF(settings); i++)
        ptys[i] =
            pty_start(arena_printf(&test_arena, "%s exec $ARCADE breakout --seed 1", settings[i]));
    pty_expect(ptys[0], "q leave");
    const char *usual = pty_text(ptys[0]);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        pty_expect(ptys[i], "q leave");
        CHECK_TEXT(pty_text(ptys[i]), usual);
        const bool one_screen = strstr(settings[i], "vt100") || strstr(settings[i], "linux");
        CHECK_INT(pty_count(ptys[i], "\033[?1049h"), !one_screen);
        const bool colourless = strstr(settings[i], "vt100") || strstr(settings[i], "NO_COLOR");
        CHECK_INT(emulator_looks(ptys[i]->emulator, 1, 0).foreground < 0, colourless);
        CHECK(emulator_looks(ptys[i]->emulator, 1, 0).reverse);
        const struct looks sky = emulator_looks(ptys[i]->emulator, 3, 13);
        CHECK(sky.background < 0 && !sky.reverse);
        pty_type(ptys[i], "q");
        CHECK_INT(pty_expect_exit(ptys[i]), 0);
        pty_check_restored(ptys[i]);
    }
}

TEST(a_terminal_that_will_not_do_gets_one_line)
{
    struct pty *dumb = pty_start("TERM=dumb exec $ARCADE");
    struct pty *no_input = pty_start("exec $ARCADE </dev/null");
    CHECK_INT(pty_expect_exit(dumb), 1);
    CHECK_TEXT(
        dumb->output.text,
        "tty-arcade: this type of terminal cannot move its cursor; set TERM to one that can\r\n");
    if (shell("infocmp wy60").status != 0)
        test_skip("ncurses-term is not installed");
    static const char *const foreign[] = {"TERM=vt52 exec $ARCADE", "TERM=wy60 exec $ARCADE"};
    for (int i = 0; i < COUNT_OF(foreign); i++) {
        struct pty *pty = pty_start(foreign[i]);
        CHECK_INT(pty_expect_exit(pty), 1);
        CHECK_TEXT(pty->output.text, "tty-arcade: this type of terminal does not speak ANSI "
                                     "sequences; set TERM to one that does\r\n");
    }
    CHECK_INT(pty_expect_exit(no_input), 1);
    CHECK_TEXT(no_input->output.text, "tty-arcade: standard input is not a terminal\r\n");
}

TEST(a_light_or_unknown_background_gets_deeper_colours)
{
    struct pty *pty = pty_start("exec $ARCADE pong");
    pty_expect(pty, "q leave");
    CHECK_INT(emulator_looks(pty->emulator, 1, 0).foreground, 6);
    pty_type(pty, "\033]11;rgb:ffff/ffff/f0f0\033\\");
    pty_expect_output(pty, "38;5;30m");
    pty_expect_output(pty_start("TMUX=1 exec $ARCADE pong"), "38;5;37m");
    pty_expect_output(pty_start("SSH_CONNECTION=x TERM=tmux-256color exec $ARCADE pong"),
                      "38;5;37m");
}

TEST(ctrl_l_repaints_what_another_program_has_written_over)
{
    struct pty *pty = pty_start("exec $ARCADE breakout --seed 1");
    pty_expect(pty, "q leave");
    const char *before = pty_text(pty);
    static const char message[] = "\033[41m\033[5;1HBroadcast message\n\n";
    emulator_feed(pty->emulator, message, strlen(message), NULL);
    pty_type(pty, "\f");
    pty_expect(pty, before);
    CHECK_INT(emulator_looks(pty->emulator, 3, 13).background, -1);
}

TEST(outside_a_utf8_locale_users_text_shows_as_question_marks)
{
    home_write("a.txt", "level: Café 日本\nbricks:\n|r\n");
    pty_expect(pty_start("exec $ARCADE breakout --level ~/a.txt"), "1 Café 日本");
    pty_expect(pty_start("LANG=C exec $ARCADE breakout --level ~/a.txt"), "1 Caf? ????");
}

TEST(started_in_the_background_it_says_so)
{
    struct pty *pty = pty_shell();
    pty_type(pty, "$ARCADE snow & wait $!; echo sta''tus $?\n");
    pty_expect(pty, "status 1");
    CHECK_HAS(pty_text(pty), "tty-arcade: it was started in the background");
    CHECK_INT(pty_count(pty, "\033["), 0);
}

/* Shells differ in whether they wake a stopped job before they signal it or after. */
TEST(a_job_that_is_killed_ends_and_leaves_nothing_for_the_next_command)
{
    static const char *const kills[] = {"kill %1; kill -CONT %1", "bg; sleep 0.3; kill %1"};
    for (int way = 0; way < 2 * COUNT_OF(kills); way++) {
        struct pty *pty = pty_shell();
        pty_type(pty, "sh -c 'echo $$ >~/pid; exec $ARCADE invaders --seed 1'\n");
        score_in_invaders(pty);
        if (way < COUNT_OF(kills)) {
            pty_type(pty, "\x1a");
        } else {
            pty_type(pty, "p");
            pty_expect(pty, "PAUSED");
            pty_expect_still(pty);
            shell("kill -STOP $(cat ~/pid)");
            tcsetattr(pty->slave, TCSANOW, &pty->settings_before); /* as most shells do */
        }
        pty_expect_output(pty, "Stopped");
        const int probes = pty_count(pty, PROBE);
        pty_type(pty,
                 arena_printf(&test_arena,
                              "%s; while kill -0 $(cat ~/pid); do sleep 0.1; done; echo en''ded\n",
                              kills[way % COUNT_OF(kills)]));
        pty_expect_output(pty, "ended");
        CHECK_INT(pty_count(pty, PROBE), probes);
        pty_check_modes_restored(pty);
    }
}

TEST(a_job_that_ran_in_the_background_comes_back_at_fg)
{
    struct pty *pty = pty_shell();
    pty_type(pty, "$ARCADE invaders --seed 1\n");
    score_in_invaders(pty);
    pty_type(pty, "\x1a");
    pty_expect(pty, "Stopped");
    pty_type(pty, "bg; sleep 0.3; fg\n");
    pty_expect(pty, "PAUSED");
}

TEST(flow_control_is_kept_on_a_serial_line_and_is_never_a_key)
{
    struct pty *serial = pty_start("stty ixon ixoff; exec $ARCADE snow");
    struct pty *window = pty_start("exec $ARCADE snow");
    pty_expect(serial, "*");
    pty_expect(window, "*");
    struct termios settings;
    CHECK(tcgetattr(serial->slave, &settings) == 0 && settings.c_iflag & IXON);
    pty_type(window, "\x13");
    for (int frame = 0; frame < 10; frame++)
        pty_expect_change(window);
}

TEST(putty_and_direct_colour_types_get_the_same_colours_as_xterm)
{
    if (shell("infocmp putty-256color && infocmp xterm-direct").status != 0)
        test_skip("ncurses-term is not installed");
    static const char *const types[] = {"xterm-256color", "putty-256color", "xterm-direct"};
    struct looks usual = {0};
    for (int i = 0; i < COUNT_OF(types); i++) {
        struct pty *pty =
            pty_start(arena_printf(&test_arena, "TERM=%s exec $ARCADE breakout", types[i]));
        pty_expect(pty, "q leave");
        const struct looks tag = emulator_looks(pty->emulator, 1, 0);
        usual = i ? usual : tag;
        CHECK(tag.reverse && tag.foreground > 15 && tag.foreground == usual.foreground &&
              tag.background < 0);
    }
}

TEST(a_terminal_that_has_stopped_reading_is_restored_when_it_reads_again)
{
    struct pty *pty = pty_start_sized("TMUX=1 exec $ARCADE snow --density 1000", 200, 60);
    pty_expect(pty, "*");
    pty->frozen = true;
    ptys_run(1500);
    kill(pty->process, SIGTERM);
    pty_expect_exit(pty);
    pty->frozen = false;
    pty_expect_still(pty);
    CHECK(!pty_mode_is_on(pty, "\033[?1049h", "\033[?1049l"));
}

/* A machine that sleeps wakes with its calendar ahead of its monotonic clock. */
TEST(a_game_comes_back_paused_after_the_machine_has_slept)
{
    home_write("offset", "+0\n");
    struct pty *pty = pty_start(arena_printf(&test_arena,
                                             "%s "
                                             "FAKETIME_TIMESTAMP_FILE=~/offset FAKETIME_NO_CACHE=1 "
                                             "exec $ARCADE invaders --seed 1",
                                             with_fake_calendar()));
    score_in_invaders(pty);
    CHECK_LACKS(pty_text(pty), "PAUSED");
    shell("echo +1h >~/later && mv ~/later ~/offset");
    pty_expect(pty, "PAUSED");
}
