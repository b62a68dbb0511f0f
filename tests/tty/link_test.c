/* The real program on bad links. pacer_test.c has the figures, in simulated time. */
#include "support/check.h"
#include "support/files.h"
#include "support/rig.h"
#include "support/sitting.h"

#include "games/table.h"
#include "term/clock.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static struct rig *start_playing(const char *environment)
{
    struct rig *rig =
        rig_start(arena_printf(&test_arena, "%s exec $ARCADE invaders --seed 1", environment));
    rig_expect(rig, "Press Space");
    rig_type(rig, " ");
    rig_expect(rig, "SCORE 10");
    return rig;
}

TEST(a_link_that_goes_silent_pauses_the_game)
{
    struct rig *rig = start_playing("");
    rig->frozen = true;
    rigs_run(2000);
    rig->frozen = false;
    rig_expect(rig, "PAUSED");
}

TEST(a_link_that_goes_silent_one_way_pauses_the_game_though_keys_still_come)
{
    struct rig *rig = start_playing("");
    rig->frozen = true;
    for (int repeat = 0; repeat < 1000; repeat++) {
        rig_type(rig, LEFT);
        rigs_run(2);
    }
    rig->frozen = false;
    rig_expect(rig, "PAUSED");
}

/* No machine is fast enough to fail this: it only asks that no tick ran before its time. */
TEST(a_flood_of_fresh_presses_does_not_speed_the_game_up)
{
    struct rig *rig = rig_start("exec $ARCADE invaders");
    rig_expect(rig, "Press Space");
    const micros started = clock_now();
    rig_type(rig, " ");
    for (int press = 0; press < 300; press++) {
        rig_type(rig, press % 2 ? LEFT : RIGHT);
        rigs_run(2);
    }
    rig_type(rig, "q");
    rig_expect_exit(rig);
    const micros allowed = (clock_now() - started) * TICKS_PER_SECOND / SECONDS(1) + 2;
    const char *steps = shell("awk '/^shift/ { laps = $2 } /^stepped/ { print 54 * laps + $2 }' "
                              "~/.local/state/tty-arcade/invaders.save")
                            .output;
    CHECK_RANGE(strtol(steps, NULL, 10), 1, allowed);
}

TEST(a_terminal_that_never_answers_plays_normally)
{
    struct rig *rig = rig_start("exec $ARCADE invaders --demo --seed 1");
    rig->mute = true;
    rig_expect(rig, "SCORE 40");
    CHECK_RANGE(rig_count(rig, PROBE), 1, 2);
    rig_type(rig, "q");
    CHECK_INT(rig_expect_exit(rig), 0);
}

TEST(nothing_is_asked_inside_tmux_or_screen)
{
    static const char *const settings[] = {"TMUX=/tmp/x,1,0", "STY=1.x", "TERM=screen"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        struct rig *rig = start_playing(settings[i]);
        rig_type(rig, "q");
        rig_expect_exit(rig);
        CHECK_INT(rig_count(rig, PROBE) + rig_count(rig, "\033]11"), 0);
    }
}

TEST(late_replies_and_key_releases_never_reach_the_shell)
{
    struct rig *rig = start_playing("");
    rig->down.delay = rig->up.delay = MILLISECONDS(200);
    rigs_run(200);
    rig_type(rig, "q");
    CHECK_INT(rig_expect_exit(rig), 0);
    rig_check_restored(rig);

    rig = rig_start("exec $ARCADE pong");
    rig_expect(rig, "Press Space");
    rig_expect_still(rig);
    rig->down.delay = rig->up.delay = MILLISECONDS(200);
    rig_type(rig, "\033[113u");
    rigs_run(150);
    rig_type(rig, "\033[113;1:3u");
    CHECK_INT(rig_expect_exit(rig), 0);
    rig_check_restored(rig);
}

/* However the frames fell, what ncurses and the pen leave on the screen is the application's
 * picture of some tick, in the right styles. */
static bool shows_canvas(const struct rig *rig, const struct canvas *canvas)
{
    const struct canvas *screen = emulator_canvas(rig->emulator);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (canvas_at(screen, x, y)->glyph != canvas_at(canvas, x, y)->glyph)
                return false;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            const struct looks looks = emulator_looks(rig->emulator, x, y);
            const bool coloured = cell->ink & INK_COLOR_BITS;
            const bool solid = cell->ink & INK_SOLID && coloured;
            CHECK_INT(looks.background >= 0, solid);
            CHECK_INT(looks.reverse, !solid && cell->ink & (INK_FILL | INK_SOLID));
            CHECK(cell->glyph == ' ' || (looks.foreground >= 0) == coloured);
        }
    return true;
}

TEST(after_many_frames_the_screen_is_just_the_picture)
{
    for (int i = 0; i < game_count; i++) {
        const char *arguments = arena_printf(&test_arena, "%s --demo --seed 2", games[i]->name);
        struct rig *rig = rig_start(arena_printf(&test_arena, "TMUX=1 exec $ARCADE %s", arguments));
        while (rig->frames < 25)
            rig_expect_change(rig);
        kill(rig->process, SIGSTOP);
        rig_expect_still(rig);
        struct sitting sitting = sitting_open(arguments);
        for (sitting_draw(&sitting); !shows_canvas(rig, &sitting.canvas); sitting_draw(&sitting)) {
            CHECK_THAT(sitting.ticks < 2000, "no tick looks like:\n%s", rig_text(rig));
            sitting_run(&sitting, 1);
        }
    }
}

TEST(frames_are_within_their_byte_budgets)
{
    static const struct {
        const char *game;
        int bytes_a_frame;
    } budgets[] = {{"invaders", 100}, {"breakout", 60}};
    enum { FRAMES = 90 };
    for (int i = 0; i < COUNT_OF(budgets); i++) {
        struct rig *rig = rig_start(
            arena_printf(&test_arena, "exec $ARCADE %s --demo --seed 1", budgets[i].game));
        rig_expect(rig, "q leave");
        const size_t start = rig->output.size;
        CHECK(rig_count(rig, "\n") > 0); /* the cheapest way down is in use */
        /* Against the game's own clock, as a busy machine makes frames fewer and larger. */
        struct sitting sitting =
            sitting_open(arena_printf(&test_arena, "%s --demo --seed 1", budgets[i].game));
        sitting_run(&sitting, 2 * FRAMES);
        const int score = sitting_number(&sitting, "SCORE");
        while (sitting_number(&sitting, "SCORE") == score)
            sitting_run(&sitting, 1);
        rig_expect(rig, arena_printf(&test_arena, "SCORE %d", sitting_number(&sitting, "SCORE")));
        CHECK_RANGE((rig->output.size - start) / (size_t)(sitting.ticks / 2), 5,
                    budgets[i].bytes_a_frame);
    }
}
