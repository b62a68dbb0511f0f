/* The real program on bad links. pacer_test.c has the figures, in simulated time. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/pty.h"

#include "games/table.h"
#include "term/clock.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static struct pty *start_playing(const char *environment)
{
    struct pty *pty =
        pty_start(arena_printf(&test_arena, "%s exec $ARCADE invaders --seed 1", environment));
    pty_expect(pty, "Press Space");
    pty_type(pty, " ");
    pty_expect(pty, "SCORE 10");
    return pty;
}

TEST(a_link_that_goes_silent_pauses_the_game)
{
    struct pty *pty = start_playing("");
    pty->frozen = true;
    ptys_run(2000);
    pty->frozen = false;
    pty_expect(pty, "PAUSED");
}

TEST(a_link_that_goes_silent_one_way_pauses_the_game_though_keys_still_come)
{
    struct pty *pty = start_playing("");
    pty->frozen = true;
    for (int repeat = 0; repeat < 1000; repeat++) {
        pty_type(pty, LEFT);
        ptys_run(2);
    }
    pty->frozen = false;
    pty_expect(pty, "PAUSED");
}

/* No machine is fast enough to fail this: it only asks that no tick ran before its time. */
TEST(a_flood_of_fresh_presses_does_not_speed_the_game_up)
{
    struct pty *pty = pty_start("exec $ARCADE invaders");
    pty_expect(pty, "Press Space");
    const micros started = clock_now();
    pty_type(pty, " ");
    for (int press = 0; press < 300; press++) {
        pty_type(pty, press % 2 ? LEFT : RIGHT);
        ptys_run(2);
    }
    pty_type(pty, "q");
    pty_expect_exit(pty);
    const micros allowed = (clock_now() - started) * TICKS_PER_SECOND / SECONDS(1) + 2;
    const char *steps = shell("awk '/^shift/ { laps = $2 } /^stepped/ { print 54 * laps + $2 }' "
                              "~/.local/state/tty-arcade/invaders.save")
                            .output;
    CHECK_RANGE(strtol(steps, NULL, 10), 1, allowed);
}

TEST(a_terminal_that_never_answers_plays_normally)
{
    struct pty *pty = pty_start("exec $ARCADE invaders --demo --seed 1");
    pty->mute = true;
    pty_expect(pty, "SCORE 40");
    CHECK_RANGE(pty_count(pty, PROBE), 1, 2);
    pty_type(pty, "q");
    CHECK_INT(pty_expect_exit(pty), 0);
}

TEST(nothing_is_asked_inside_tmux_or_screen)
{
    static const char *const settings[] = {"TMUX=/tmp/x,1,0", "STY=1.x", "TERM=screen"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        struct pty *pty = start_playing(settings[i]);
        pty_type(pty, "q");
        pty_expect_exit(pty);
        CHECK_INT(pty_count(pty, PROBE) + pty_count(pty, "\033]11"), 0);
        CHECK_INT(pty_count(pty, "\033[?2004h"), !strstr(settings[i], "STY"));
    }
}

TEST(late_replies_and_key_releases_never_reach_the_shell)
{
    struct pty *pty = start_playing("");
    pty->down.delay = pty->up.delay = MILLISECONDS(200);
    ptys_run(200);
    pty_type(pty, "q");
    CHECK_INT(pty_expect_exit(pty), 0);
    pty_check_restored(pty);

    pty = pty_start("exec $ARCADE pong");
    pty_expect(pty, "Press Space");
    pty_expect_still(pty);
    pty->down.delay = pty->up.delay = MILLISECONDS(200);
    pty_type(pty, "\033[113u");
    ptys_run(150);
    pty_type(pty, "\033[113;1:3u");
    CHECK_INT(pty_expect_exit(pty), 0);
    pty_check_restored(pty);
}

TEST(leaving_during_a_stall_of_any_length_leaves_no_reply_for_the_shell)
{
    enum { SECONDS_STALLED_MAX = 12, STALLS = 2 * SECONDS_STALLED_MAX };
    struct pty *ptys[STALLS];
    for (int i = 0; i < STALLS; i++)
        ptys[i] = pty_start("exec $ARCADE invaders --demo");
    for (int i = 0; i < STALLS; i++)
        pty_expect(ptys[i], "SCORE 10");
    for (int i = 0; i < STALLS; i++)
        ptys[i]->frozen = true;
    for (int i = 0; i < STALLS; i++) {
        /* The key comes early in some stalls and late in others. */
        for (int leaving = i; leaving < STALLS; leaving++)
            if (leaving % 2 ? i == 1 : leaving == i)
                pty_type(ptys[leaving], leaving % 4 < 2 ? "q" : "\x03");
        ptys_run(500);
        ptys[i]->frozen = false;
    }
    for (int i = 0; i < STALLS; i++) {
        pty_expect_exit(ptys[i]);
        pty_check_restored(ptys[i]);
    }
}

TEST(leaving_before_a_distant_terminal_has_first_answered_leaves_no_reply_for_the_shell)
{
    struct pty *pty = pty_start("exec $ARCADE snow --duration 0.1");
    pty->down.delay = pty->up.delay = MILLISECONDS(600);
    CHECK_INT(pty_expect_exit(pty), 0);
    pty_check_restored(pty);
}

/* However the frames fell, what ncurses and the colour filter leave on the screen is the
 * application's picture of some tick, in the right styles. */
static bool shows_canvas(const struct pty *pty, const struct canvas *canvas)
{
    const struct canvas *screen = emulator_canvas(pty->emulator);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (canvas_at(screen, x, y)->glyph != canvas_at(canvas, x, y)->glyph)
                return false;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            const struct looks looks = emulator_looks(pty->emulator, x, y);
            const bool coloured = cell->ink & INK_COLOR_BITS;
            const bool solid = cell->ink & INK_SOLID && coloured;
            CHECK_INT(looks.background >= 0, solid || cell->background);
            CHECK(!cell->background || looks.background == cell->background - 1);
            CHECK_INT(looks.reverse, !solid && cell->ink & (INK_FILL | INK_SOLID));
            CHECK(cell->glyph == ' ' || (looks.foreground >= 0) == (coloured || cell->foreground));
        }
    return true;
}

TEST(after_many_frames_the_screen_is_just_the_picture)
{
    for (int i = 0; i < game_count; i++) {
        const char *arguments = arena_printf(&test_arena, "%s --demo --seed 2", games[i]->name);
        struct pty *pty = pty_start(arena_printf(&test_arena, "TMUX=1 exec $ARCADE %s", arguments));
        while (pty->frames < 25)
            pty_expect_change(pty);
        kill(pty->process, SIGSTOP);
        pty_expect_still(pty);
        struct headless headless = headless_open(arguments);
        for (headless_draw(&headless); !shows_canvas(pty, &headless.canvas);
             headless_draw(&headless)) {
            CHECK_THAT(headless.ticks < 2000, "no tick looks like:\n%s", pty_text(pty));
            headless_run(&headless, 1);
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
        struct pty *pty = pty_start(
            arena_printf(&test_arena, "exec $ARCADE %s --demo --seed 1", budgets[i].game));
        pty_expect(pty, "q leave");
        const size_t start = pty->output.size;
        CHECK(pty_count(pty, "\n") > 0); /* the cheapest way down is in use */
        /* Against the game's own clock, as a busy machine makes frames fewer and larger. */
        struct headless headless =
            headless_open(arena_printf(&test_arena, "%s --demo --seed 1", budgets[i].game));
        headless_run(&headless, 2 * FRAMES);
        const int score = headless_number(&headless, "SCORE");
        while (headless_number(&headless, "SCORE") == score)
            headless_run(&headless, 1);
        pty_expect(pty, arena_printf(&test_arena, "SCORE %d", headless_number(&headless, "SCORE")));
        CHECK_RANGE((pty->output.size - start) / (size_t)(headless.ticks / 2), 5,
                    budgets[i].bytes_a_frame);
    }
}
