/* The terminal is never left broken, and the game is never lost. */
#include "support/check.h"
#include "support/files.h"
#include "support/rig.h"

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
    {"pong --host", "", "Waiting"},    {"", "jjj\r", "*"},
};

static struct rig *show_screen(int index)
{
    struct rig *rig = rig_start(
        arena_printf(&test_arena, "ulimit -c 0; exec $ARCADE %s", screens[index].arguments));
    rig_expect_change(rig);
    rig_type(rig, screens[index].keys);
    rig_expect(rig, screens[index].sign);
    return rig;
}

static void end_every_screen_with(int number, const char *key)
{
    struct rig *rigs[COUNT_OF(screens)];
    for (int i = 0; i < COUNT_OF(screens); i++) {
        rigs[i] = show_screen(i);
        if (key)
            rig_type(rigs[i], key);
        else
            kill(rigs[i]->process, number);
        CHECK_INT(rig_expect_exit(rigs[i]), 128 + number);
        rig_check_restored(rigs[i]);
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

static void score_in_invaders(struct rig *rig)
{
    rig_expect(rig, "Press Space");
    rig_type(rig, " ");
    rig_expect(rig, "SCORE 10");
}

TEST(every_way_of_leaving_keeps_the_game)
{
    enum { BY_Q, BY_CTRL_C, BY_SIGTERM, BY_HANG_UP, BY_IGNORED_HANG_UP, WAYS };
    for (int way = 0; way < WAYS; way++) {
        shell("rm -f ~/" SAVE);
        struct rig *rig =
            rig_start(way == BY_IGNORED_HANG_UP ? "trap '' HUP; $ARCADE invaders; exit"
                                                : "exec $ARCADE invaders");
        score_in_invaders(rig);
        if (way <= BY_CTRL_C)
            rig_type(rig, way == BY_Q ? "q" : "\x03");
        else if (way == BY_SIGTERM)
            kill(rig->process, SIGTERM);
        else
            rig_hang_up(rig);
        rig_expect_exit(rig);
        CHECK_HAS(file_text(home_path(SAVE)), "score: 10\n");
    }
}

TEST(a_still_screen_notices_that_its_terminal_has_gone)
{
    struct rig *rig = rig_start("trap '' HUP; $ARCADE pong; exit");
    rig_expect(rig, "Press Space");
    rig_expect_still(rig);
    rig_hang_up(rig);
    CHECK(rig_expect_exit(rig) != 0);
}

TEST(ctrl_z_gives_a_sane_shell_and_fg_a_paused_game)
{
    struct rig *rig = rig_shell();
    rig->down.delay = rig->up.delay = MILLISECONDS(60);
    rig_type(rig, "stty -g >~/before; $ARCADE breakout\n");
    rig_expect(rig, "Press Space");
    rig_type(rig, " ");
    rig_expect_gone(rig, "SCORE 0");
    rig_type(rig, "\x1a");
    rig_expect(rig, "Stopped");
    rig_type(rig, "stty -g | cmp - ~/before && echo sa''ne\n");
    rig_expect(rig, "sane");
    CHECK_LACKS(rig_text(rig), "[0n");
    CHECK(!rig_mode_is_on(rig, "\033[>15u", "\033[<u") && !rig_mode_is_on(rig, "1003h", "1003l"));
    rig_type(rig, "fg\n");
    rig_expect(rig, "PAUSED");
    CHECK_HAS(rig_text(rig), "SCORE");
    CHECK(rig_mode_is_on(rig, "\033[>15u", "\033[<u"));
    rig_type(rig, "q");
    rig_expect_gone(rig, "PAUSED");
}

TEST(a_process_that_was_stopped_comes_back_paused_with_no_catching_up)
{
    struct rig *rig = rig_start("exec $ARCADE invaders --seed 1");
    score_in_invaders(rig);
    kill(rig->process, SIGSTOP);
    rig_expect_still(rig);
    const char *before = rig_text(rig);
    rigs_run(1500);
    kill(rig->process, SIGCONT);
    rig_expect(rig, "PAUSED");
    /* The top of the rack steps once a second, so it has moved by one column at most. */
    CHECK_RANGE(strcspn(rig_text(rig), "<") - strcspn(before, "<"), 0, 1);
    rig_type(rig, "q");
    rig_expect_exit(rig);
    rig_check_restored(rig);
}

TEST(hundreds_of_resizes_keep_the_game)
{
    struct rig *rig = rig_start("LINES=24 COLUMNS=80 exec $ARCADE invaders --seed 1");
    score_in_invaders(rig);
    rig_resize(rig, 60, 10);
    rig_expect(rig, "Have 60x10");
    CHECK_HAS(rig_text(rig), "Need 80x23");
    for (int i = 0; i < 300; i++) {
        rig_resize_unseen(rig, 1 + i * 499 % 500, 1 + i * 199 % 200);
        rigs_run(2);
    }
    rig_resize(rig, 120, 40);
    rig_expect(rig, "                   | INVADERS  SCORE 10");
    rig_expect(rig, "PAUSED");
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
    struct rig *rigs[COUNT_OF(settings)];
    for (int i = 0; i < COUNT_OF(settings); i++)
        rigs[i] =
            rig_start(arena_printf(&test_arena, "%s exec $ARCADE breakout --seed 1", settings[i]));
    rig_expect(rigs[0], "q leave");
    const char *usual = rig_text(rigs[0]);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        rig_expect(rigs[i], "q leave");
        CHECK_TEXT(rig_text(rigs[i]), usual);
        const bool one_screen = strstr(settings[i], "vt100") || strstr(settings[i], "linux");
        CHECK_INT(rig_count(rigs[i], "\033[?1049h"), !one_screen);
        const bool colourless = strstr(settings[i], "vt100") || strstr(settings[i], "NO_COLOR");
        CHECK_INT(emulator_looks(rigs[i]->emulator, 1, 0).foreground < 0, colourless);
        CHECK(emulator_looks(rigs[i]->emulator, 1, 0).reverse);
        const struct looks sky = emulator_looks(rigs[i]->emulator, 3, 13);
        CHECK(sky.background < 0 && !sky.reverse);
        rig_type(rigs[i], "q");
        CHECK_INT(rig_expect_exit(rigs[i]), 0);
        rig_check_restored(rigs[i]);
    }
}

TEST(a_terminal_that_will_not_do_gets_one_line)
{
    struct rig *dumb = rig_start("TERM=dumb exec $ARCADE");
    struct rig *no_input = rig_start("exec $ARCADE </dev/null");
    CHECK_INT(rig_expect_exit(dumb), 1);
    CHECK_TEXT(
        dumb->output.text,
        "tty-arcade: this type of terminal cannot move its cursor; set TERM to one that can\r\n");
    CHECK_INT(rig_expect_exit(no_input), 1);
    CHECK_TEXT(no_input->output.text, "tty-arcade: standard input is not a terminal\r\n");
}

TEST(a_light_or_unknown_background_gets_deeper_colours)
{
    struct rig *rig = rig_start("exec $ARCADE pong");
    rig_expect(rig, "q leave");
    CHECK_INT(emulator_looks(rig->emulator, 1, 0).foreground, 6);
    rig_type(rig, "\033]11;rgb:ffff/ffff/f0f0\033\\");
    rig_expect_output(rig, "38;5;30m");
    rig_expect_output(rig_start("TMUX=1 exec $ARCADE pong"), "38;5;37m");
    rig_expect_output(rig_start("SSH_CONNECTION=x TERM=tmux-256color exec $ARCADE pong"),
                      "38;5;37m");
}

TEST(ctrl_l_repaints_what_another_program_has_written_over)
{
    struct rig *rig = rig_start("exec $ARCADE breakout --seed 1");
    rig_expect(rig, "q leave");
    const char *before = rig_text(rig);
    static const char message[] = "\033[41m\033[5;1HBroadcast message\n\n";
    emulator_feed(rig->emulator, message, strlen(message), NULL);
    rig_type(rig, "\f");
    rig_expect(rig, before);
    CHECK_INT(emulator_looks(rig->emulator, 3, 13).background, -1);
}

TEST(outside_a_utf8_locale_users_text_shows_as_question_marks)
{
    home_write("a.txt", "level: Café 日本\nbricks:\n|r\n");
    rig_expect(rig_start("exec $ARCADE breakout --level ~/a.txt"), "1 Café 日本");
    rig_expect(rig_start("LANG=C exec $ARCADE breakout --level ~/a.txt"), "1 Caf? ????");
}

TEST(it_can_be_ended_while_it_waits_in_the_background)
{
    struct rig *rig = rig_shell();
    rig_type(rig, "$ARCADE snow &\n");
    rig_expect_still(rig);
    rig_type(rig, "kill $!; kill -CONT $!; while kill -0 $!; do sleep 0.1; done; echo en''ded\n");
    rig_expect(rig, "ended");
    rig_check_modes_restored(rig);
}

TEST(a_terminal_that_has_stopped_reading_is_restored_when_it_reads_again)
{
    struct rig *rig = rig_start_sized("TMUX=1 exec $ARCADE snow --density 1000", 200, 60);
    rig_expect(rig, "*");
    rig->frozen = true;
    rigs_run(1500);
    kill(rig->process, SIGTERM);
    rig_expect_exit(rig);
    rig->frozen = false;
    rig_expect_still(rig);
    CHECK(!rig_mode_is_on(rig, "\033[?1049h", "\033[?1049l"));
}
