/* The real program on a pty: starting, playing and leaving. */
#include "support/check.h"
#include "support/files.h"
#include "support/pty.h"

#include "games/table.h"

#include <string.h>

TEST(menu_play_pause_and_quit_leave_the_terminal_as_it_was)
{
    struct pty *pty = pty_start("echo earlier text; exec $ARCADE");
    pty_expect(pty, "High scores");
    pty_type(pty, "\r");
    pty_expect(pty, "Press Space to start");
    pty_type(pty, " ");
    pty_expect_gone(pty, "SCORE 0");
    pty_type(pty, "P");
    pty_expect(pty, "PAUSED");
    pty_type(pty, "q");
    pty_expect(pty, "High scores");
    pty_type(pty, "q");
    CHECK_INT(pty_expect_exit(pty), 0);
    CHECK_HAS(pty_text(pty), "earlier text");
    pty_check_restored(pty);
}

TEST(every_game_runs_as_a_demo_for_its_duration)
{
    struct pty **ptys = ARENA_NEW(&test_arena, struct pty *, game_count);
    for (int i = 0; i < game_count; i++)
        ptys[i] = pty_start(
            arena_printf(&test_arena, "exec $ARCADE %s --demo --duration 1.5", games[i]->name));
    for (int i = 0; i < game_count; i++) {
        CHECK_INT(pty_expect_exit(ptys[i]), 0);
        pty_check_restored(ptys[i]);
        for (const char *byte = ptys[i]->output.text; *byte; byte++)
            CHECK_RANGE(*byte, 1, '~');
    }
    CHECK(shell("test -e $HOME/.local/state").status != 0);
}

TEST(the_binary_alone_is_a_whole_install)
{
    CHECK_INT(shell("cp $ARCADE $HOME/copy").status, 0);
    struct pty *pty = pty_start("cd / && exec $HOME/copy breakout --level 20");
    pty_expect(pty, "LEVEL 20");
}

TEST(escape_alone_pauses_and_a_split_arrow_does_not)
{
    /* With no probes, as the pty would put a reply in the middle of the split key. */
    struct pty *pty = pty_start("TMUX=1 exec $ARCADE");
    pty_expect(pty, "> Breakout");
    pty_type(pty, "\033[");
    ptys_run(100);
    pty_type(pty, "B");
    pty_expect(pty, "> Pong");
    pty_type(pty, "\r ");
    pty_expect(pty, "SCORE");
    pty_type(pty, "\033");
    pty_expect(pty, "PAUSED");
}

TEST(losing_focus_pauses_and_the_mouse_is_captured_only_in_play)
{
    struct pty *pty = pty_start("exec $ARCADE breakout --seed 1");
    pty_expect(pty, "Press Space");
    CHECK_INT(pty_count(pty, "\033[?1003h"), 0);
    pty_type(pty, " \033[<35;1;10M");
    pty_expect_output(pty, "\033[?1003h");
    pty_type(pty, "\033[O");
    pty_expect(pty, "PAUSED");
    CHECK(!pty_mode_is_on(pty, "\033[?1003h", "\033[?1003l"));
}

TEST(a_huge_paste_leaves_no_backlog_and_presses_no_keys)
{
    enum { PASTE_BYTES = 100000 };
    char *text = memset(arena_alloc(&test_arena, PASTE_BYTES + 1, 1), 'q', PASTE_BYTES);
    struct pty *pty = pty_start("exec $ARCADE pong --seed 1");
    pty_expect(pty, "Press Space");
    pty_type(pty, arena_printf(&test_arena, " \033[200~%s\033[201~", text));
    pty_type(pty, memset(text, 'j', PASTE_BYTES));
    pty_type(pty, "p");
    pty_expect(pty, "PAUSED");
}

TEST(a_paused_game_sends_nothing_and_play_never_clears_the_screen)
{
    struct pty *pty = pty_start("exec $ARCADE breakout --seed 1");
    pty_expect(pty, "Press Space");
    pty_type(pty, " ");
    pty_expect_gone(pty, "SCORE 0");
    pty_type(pty, "p");
    pty_expect(pty, "PAUSED");
    pty_expect_still(pty);
    const size_t size = pty->output.size;
    ptys_run(1000);
    CHECK_INT(pty->output.size, size);
    CHECK_INT(pty_count(pty, "\033[2J"), 1);
}

TEST(the_bell_rings_only_when_asked_for)
{
    struct pty *loud = pty_start("exec $ARCADE breakout --demo --seed 1 --sound");
    struct pty *quiet = pty_start("exec $ARCADE breakout --demo --seed 1");
    pty_expect_output(loud, "\a");
    pty_expect(quiet, "SCORE");
    pty_expect_gone(quiet, "SCORE 0");
    CHECK_INT(pty_count(quiet, "\a"), 0);
}
