/* Snow as a screensaver, on a pty. */
#include "support/check.h"
#include "support/files.h"
#include "support/manual.h"
#include "support/pty.h"
#include "support/sim.h"

#include <signal.h>

static struct pty *start_snowing(const char *command)
{
    struct pty *pty = pty_start(command);
    pty_expect(pty, "*");
    return pty;
}

static void expect_snowfall(struct pty *pty)
{
    for (int frame = 0; frame < 5; frame++)
        pty_expect_change(pty);
    CHECK(!pty->exited);
}

TEST(snow_ends_at_any_key_and_leaves_nothing_for_the_shell)
{
    static const char *const keys[] = {"x",           " ",
                                       "\r",          "\t",
                                       "\033",        UP,
                                       "\033OP",      "\033[15;2~",
                                       "\033a",       "é",
                                       "?",           "\033[97u",
                                       "xls\r\033[D", "\033[200~pasted\r\033[201~"};
    struct pty *ptys[COUNT_OF(keys)];
    for (int i = 0; i < COUNT_OF(keys); i++)
        ptys[i] = pty_start("echo earlier text; exec $ARCADE snow");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        pty_expect(ptys[i], "*");
        pty_type(ptys[i], keys[i]);
    }
    for (int i = 0; i < COUNT_OF(keys); i++) {
        CHECK_INT(pty_expect_exit(ptys[i]), 0);
        CHECK_HAS(pty_text(ptys[i]), "earlier text\n\n\n");
        CHECK_LACKS(pty_text(ptys[i]), "*");
        pty_check_restored(ptys[i]);
    }
}

TEST(snow_waits_for_the_tail_of_a_split_arrow_key)
{
    struct pty *pty = start_snowing("exec $ARCADE snow");
    pty_type(pty, "\033[");
    ptys_run(60);
    pty_type(pty, "A");
    CHECK_INT(pty_expect_exit(pty), 0);
    pty_check_restored(pty);
}

TEST(snow_goes_on_through_resizes_focus_events_and_replies)
{
    static const char *const not_keys[] = {"\033[I",      "\033[O",
                                           "\033[0n",     "\033[?62;4c",
                                           "\033[12;40R", "\033]11;rgb:0000/0000/0000\033\\",
                                           "\033[13;1:3u" /* Enter coming up */};
    struct pty *pty = start_snowing("exec $ARCADE snow --scene village --density 300");
    for (int i = 0; i < COUNT_OF(not_keys); i++)
        pty_type(pty, not_keys[i]);
    expect_snowfall(pty);
    pty_resize(pty, 12, 4);
    expect_snowfall(pty);
    pty_resize(pty, 200, 50);
    pty_expect(pty, "I N N");
    expect_snowfall(pty);
}

TEST(snow_ends_by_itself_after_its_duration)
{
    struct pty *pty = start_snowing("echo earlier text; exec $ARCADE snow --duration 1");
    CHECK_INT(pty_expect_exit(pty), 0);
    CHECK_HAS(pty_text(pty), "earlier text");
    pty_check_restored(pty);
}

TEST(snow_falls_on_piped_text_and_reads_keys_from_the_terminal)
{
    home_write("pane", "a\tb \033[31mred\033[m \033]0;title\a日本 é|\033[6n\n");
    struct pty *pty = pty_start("cat $HOME/pane | $ARCADE snow --scene - --density 0");
    pty_expect(pty, "\na       b red 日本 é|\n");
    CHECK_INT(pty_count(pty, "title") + pty_count(pty, "\033[6n") + pty_count(pty, "\a"), 0);
    pty_type(pty, "x");
    CHECK_INT(pty_expect_exit(pty), 0);
    pty_check_restored(pty);
}

TEST(snow_shows_piped_text_in_its_colours)
{
    struct pty *pty = pty_start("printf '\\033[1;38;5;200;44mhot\\033[;7m \\n' | "
                                "$ARCADE snow --scene - --density 0");
    pty_expect(pty, "hot");
    const struct looks hot = emulator_looks(pty->emulator, 0, 22);
    CHECK(hot.bold && hot.foreground == 200 && hot.background == 4);
    CHECK(emulator_looks(pty->emulator, 3, 22).reverse);
}

TEST(snow_check_gives_the_size_of_a_text)
{
    home_write("poem", "one\n\033[31mthree\n\n");
    CHECK_HAS(shell("$ARCADE snow --check ~/poem").output, "text of 5x3");
}

TEST(snow_message_keeps_its_newlines_and_no_other_control)
{
    struct pty *pty =
        pty_start("exec $ARCADE snow --scene none --density 0 --message '雪\t\n雪\n'");
    pty_expect(pty, " 雪?\n");
    pty_expect(pty, " 雪\n");
}

TEST(snow_waits_for_the_writer_of_a_named_pipe)
{
    CHECK_INT(shell("mkfifo $HOME/pipe").status, 0);
    struct pty *pty = pty_start("exec $ARCADE snow --scene $HOME/pipe --density 0");
    ptys_run(200);
    CHECK_INT(shell("timeout 20 sh -c 'echo late words >$HOME/pipe'").status, 0);
    pty_expect(pty, "late words");
}

TEST(snow_paints_the_sky_when_the_terminal_says_that_it_is_light)
{
    struct pty *pty = start_snowing("exec $ARCADE snow --scene village");
    CHECK_INT(emulator_looks(pty->emulator, 0, 0).background, -1);
    pty_type(pty, "\033]11;rgb:ffff/ffff/ffff\033\\");
    while (emulator_looks(pty->emulator, 0, 0).background < 0)
        pty_expect_change(pty);
    CHECK_RANGE(emulator_looks(pty->emulator, 0, 0).background, 232, 235);
}

static struct pty *start_shell(const char *command, const char *file, const char *recipe,
                               const char *more)
{
    CHECK_INT(shell("mkdir -p $HOME/bin && ln -sf $ARCADE $HOME/bin/tty-arcade").status, 0);
    home_write(file, arena_printf(&test_arena, "PS1='ready> '\n%s%s",
                                  manual_example("tty-arcade.6", recipe), more));
    return pty_start(arena_printf(&test_arena, "PATH=$HOME/bin:$PATH exec %s", command));
}

/* Puts zsh's clock on by 200 s and runs its alarm's trap. */
static void let_time_pass(struct pty *pty, int round)
{
    kill(pty->process, SIGUSR1);
    pty_expect_output(pty, arena_printf(&test_arena, "round %d", round));
}

TEST(snow_starts_in_an_idle_zsh_but_not_while_one_types)
{
    need_command("zsh");
    struct pty *pty = start_shell(
        "zsh -d", ".zshrc", "TRAPALRM",
        "TRAPUSR1() { ((SECONDS += 200)); TRAPALRM; print -n \"\\e]0;round $((++round))\\a\" }\n");
    pty_expect(pty, "ready>");
    pty_type(pty, "echo");
    pty_expect(pty, "echo");
    let_time_pass(pty, 1);
    pty_type(pty, " half");
    pty_expect(pty, "echo half");
    let_time_pass(pty, 2);
    CHECK_INT(pty_count(pty, "\033[?1049h"), 0);
    kill(pty->process, SIGUSR1);
    pty_expect(pty, "::::::");
    pty_type(pty, "x");
    pty_expect_output(pty, "round 3");
    pty_type(pty, " kept\r");
    pty_expect(pty, "\nhalf kept\n");
}

TEST(snow_starts_with_bash_and_at_its_key)
{
    need_command("bash");
    struct pty *pty = start_shell("bash --rcfile $HOME/.bashrc -i", ".bashrc", "bind -x", "");
    pty_expect(pty, "::::::");
    pty_type(pty, "x");
    pty_expect(pty, "ready>");
    pty_type(pty, "echo half\030s");
    pty_expect(pty, "::::::");
    pty_type(pty, "x");
    pty_expect(pty, "ready> echo half");
    pty_type(pty, " kept\r");
    pty_expect(pty, "\nhalf kept\n");
}

TEST(snow_sends_no_query_inside_gnu_screen_whose_blanker_a_reply_would_end)
{
    struct pty *pty = start_snowing("STY=1.pts exec $ARCADE snow");
    expect_snowfall(pty);
    CHECK_INT(pty_count(pty, PROBE) + pty_count(pty, "\033[?u") + pty_count(pty, "\033[c") +
                  pty_count(pty, "\033]11;?") + pty_count(pty, "\033[?1004h"),
              0);
}

TEST(snow_from_the_menu_takes_keys_and_goes_back_to_it)
{
    struct pty *pty = pty_start("exec $ARCADE");
    pty_expect(pty, "High scores");
    pty_type(pty, DOWN DOWN DOWN);
    pty_expect(pty, "> Snow");
    pty_type(pty, "\r");
    pty_expect(pty, "wind +0");
    pty_type(pty, LEFT);
    pty_expect(pty, "wind -1");
    pty_type(pty, UP);
    pty_expect(pty, "snowfall 150%");
    pty_type(pty, "q");
    pty_expect(pty, "High scores");
}

TEST(a_terminal_of_eight_colours_shows_every_pair_of_them_after_any_number_of_resizes)
{
    struct writer scene = {.arena = &test_arena};
    for (int background = 0; background < 8; background++) {
        for (int foreground = 0; foreground < 8; foreground++)
            writer_printf(&scene, "\033[3%d;4%dm%d%d", foreground, background, foreground,
                          background);
        writer_printf(&scene, "\033[m\n");
    }
    home_write("pairs", scene.text);
    struct pty *pty = pty_start("TERM=xterm exec $ARCADE snow --scene ~/pairs --density 0");
    for (int resizes = 0; resizes < 4; resizes++) {
        pty_expect(pty, "6777");
        pty_expect_still(pty);
        const struct point corner = canvas_find(emulator_canvas(pty->emulator), "0010");
        for (int i = 0; i < 8 * 8; i++) {
            const struct looks looks =
                emulator_looks(pty->emulator, corner.x + 2 * (i % 8), corner.y + i / 8);
            CHECK_INT(looks.foreground, i % 8);
            CHECK_INT(looks.background, i / 8);
        }
        const int clearings = pty_count(pty, "\033[2J");
        pty_resize(pty, 81 + resizes, 24);
        while (pty_count(pty, "\033[2J") == clearings)
            ptys_step(NEVER);
    }
}
