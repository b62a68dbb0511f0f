/* Which runs add to a player's progress, and what that opens. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/sim.h"

#include "match/match.h"

#define SET ".local/share/tty-arcade/breakout/mine.txt"

/* The first serve clears a fuse, and no idle paddle clears the fort. */
#define FUSE(rows) "level: Fuse\npar: 60\nbricks:\n" rows "|****************\n"
#define FORT(row) "level: Fort\nbricks:\n" row row row row row row
#define STONE "|4444444444444444\n"

static const char *progress_text(void)
{
    return shell("cat ~/.local/state/tty-arcade/progress").output;
}

static void lose(const char *arguments)
{
    struct headless headless = headless_open(arguments);
    headless_lose(&headless);
    app_close(headless.app);
}

TEST(sprites_that_change_what_is_hit_earn_no_medals)
{
    home_write(".local/share/tty-arcade/sprites/thin.txt", "sprite: invaders-cannon\nframe:\n|A\n");
    lose("invaders");
    CHECK_LACKS(progress_text(), "invaders level");
}

TEST(a_run_from_a_later_level_is_not_a_sets_best)
{
    home_write(SET, FORT(STONE) FUSE("") FORT(STONE));
    lose("breakout --level mine --level 2");
    CHECK_HAS(progress_text(), "cleared: yes");
    CHECK_LACKS(progress_text(), "breakout set");
}

TEST(a_level_that_was_edited_is_still_opened_by_the_one_before_it)
{
    home_write(SET, FUSE("") FORT(STONE));
    lose("breakout --level mine");
    home_write(SET, FUSE("") FORT("|3333333333333333\n"));
    struct headless headless = headless_open("breakout --level mine");
    headless_press(&headless, 'm');
    CHECK_HAS(headless_text(&headless), "Level 2: Fort");
    CHECK_HAS(headless_text(&headless), "Enter play");
}

TEST(a_life_that_is_given_back_leaves_the_level_flawless)
{
    const struct game *game = game_named("invaders");
    struct match match = {.arena = arena_child(&test_arena)};
    CHECK(match_start(&match, &(struct spec){.game = game, .setup = sim_setup(game, 1)},
                      &(struct problem){0}));
    while (!match.attempt.setback_at)
        match_settle(&match, &(struct record){.tick = match.timeline.tick});
    match_rewind(&match, match.timeline.tick - 1);
    CHECK_INT(match.attempt.setback_at, 0);
}
