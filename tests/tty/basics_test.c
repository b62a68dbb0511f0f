/* The real program on a pty: starting, playing and leaving. */
#include "support/check.h"
#include "support/files.h"
#include "support/rig.h"

#include "games/table.h"

#include <string.h>

TEST(menu_play_pause_and_quit_leave_the_terminal_as_it_was)
{
    struct rig *rig = rig_start("echo earlier text; exec $ARCADE");
    rig_expect(rig, "High scores");
    rig_type(rig, "\r");
    rig_expect(rig, "Press Space to start");
    rig_type(rig, " ");
    rig_expect_gone(rig, "SCORE 0");
    rig_type(rig, "P");
    rig_expect(rig, "PAUSED");
    rig_type(rig, "q");
    rig_expect(rig, "High scores");
    rig_type(rig, "q");
    CHECK_INT(rig_expect_exit(rig), 0);
    CHECK_HAS(rig_text(rig), "earlier text");
    rig_check_restored(rig);
}

TEST(every_game_runs_as_a_demo_for_its_duration)
{
    struct rig **rigs = ARENA_NEW(&test_arena, struct rig *, game_count);
    for (int i = 0; i < game_count; i++)
        rigs[i] = rig_start(
            arena_printf(&test_arena, "exec $ARCADE %s --demo --duration 1.5", games[i]->name));
    for (int i = 0; i < game_count; i++) {
        CHECK_INT(rig_expect_exit(rigs[i]), 0);
        rig_check_restored(rigs[i]);
        for (const char *byte = rigs[i]->output.text; *byte; byte++)
            CHECK_RANGE(*byte, 1, '~');
    }
    CHECK(shell("test -e $HOME/.local/state").status != 0);
}

TEST(the_binary_alone_is_a_whole_install)
{
    CHECK_INT(shell("cp $ARCADE $HOME/copy").status, 0);
    struct rig *rig = rig_start("cd / && exec $HOME/copy breakout --level 20");
    rig_expect(rig, "LEVEL 20");
}

TEST(escape_alone_pauses_and_a_split_arrow_does_not)
{
    /* With no probes, as the rig would put a reply in the middle of the split key. */
    struct rig *rig = rig_start("TMUX=1 exec $ARCADE");
    rig_expect(rig, "> Breakout");
    rig_type(rig, "\033[");
    rigs_run(100);
    rig_type(rig, "B");
    rig_expect(rig, "> Pong");
    rig_type(rig, "\r ");
    rig_expect(rig, "SCORE");
    rig_type(rig, "\033");
    rig_expect(rig, "PAUSED");
}

TEST(losing_focus_pauses_and_the_mouse_is_captured_only_in_play)
{
    struct rig *rig = rig_start("exec $ARCADE breakout --seed 1");
    rig_expect(rig, "Press Space");
    CHECK_INT(rig_count(rig, "\033[?1003h"), 0);
    rig_type(rig, " \033[<35;1;10M");
    rig_expect_output(rig, "\033[?1003h");
    rig_type(rig, "\033[O");
    rig_expect(rig, "PAUSED");
    CHECK(!rig_mode_is_on(rig, "\033[?1003h", "\033[?1003l"));
}

TEST(a_huge_paste_leaves_no_backlog_and_presses_no_keys)
{
    enum { PASTE_BYTES = 100000 };
    char *text = memset(arena_alloc(&test_arena, PASTE_BYTES + 1, 1), 'q', PASTE_BYTES);
    struct rig *rig = rig_start("exec $ARCADE pong --seed 1");
    rig_expect(rig, "Press Space");
    rig_type(rig, arena_printf(&test_arena, " \033[200~%s\033[201~", text));
    rig_type(rig, memset(text, 'j', PASTE_BYTES));
    rig_type(rig, "p");
    rig_expect(rig, "PAUSED");
}

TEST(a_paused_game_sends_nothing_and_play_never_clears_the_screen)
{
    struct rig *rig = rig_start("exec $ARCADE breakout --seed 1");
    rig_expect(rig, "Press Space");
    rig_type(rig, " ");
    rig_expect_gone(rig, "SCORE 0");
    rig_type(rig, "p");
    rig_expect(rig, "PAUSED");
    rig_expect_still(rig);
    const size_t size = rig->output.size;
    rigs_run(1000);
    CHECK_INT(rig->output.size, size);
    CHECK_INT(rig_count(rig, "\033[2J"), 1);
}

TEST(the_bell_rings_only_when_asked_for)
{
    struct rig *loud = rig_start("exec $ARCADE breakout --demo --seed 1 --sound");
    struct rig *quiet = rig_start("exec $ARCADE breakout --demo --seed 1");
    rig_expect_output(loud, "\a");
    rig_expect(quiet, "SCORE");
    rig_expect_gone(quiet, "SCORE 0");
    CHECK_INT(rig_count(quiet, "\a"), 0);
}
