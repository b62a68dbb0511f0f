/* Has the autopilot play every level of the given Breakout level files, and fails if a rule breaks,
 * a level does not end or its thumbnail is blank. A lost game is continued from its last save with
 * fresh lives. */
#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LEVEL_TICKS = 10 * 60 * TICKS_PER_SECOND };

struct totals {
    int levels, passed_over, balls_lost, longest_ticks;
    long long ticks;
};

static void play_level(const struct game *game, struct game_setup setup, struct totals *totals)
{
    struct sim sim = sim_start(game, setup);
    int ticks = 0;
    for (; sim.status.phase == PHASE_PLAYING; ticks++) {
        CHECK_THAT(ticks < LONGEST_LEVEL_TICKS, "the level does not end:\n%s", sim_picture(&sim));
        sim_pilot(&sim);
        totals->balls_lost += !!(sim.status.events & EVENT_LOSS);
        if (sim.status.lives == 0) {
            sim.status.lives = LIVES_MAX;
            sim = sim_resume(&sim);
        }
    }
    CHECK_INT(sim.status.phase, PHASE_WON);
    totals->ticks += ticks;
    totals->longest_ticks = max_int(totals->longest_ticks, ticks);
}

static void check_thumbnail(const struct game *game, const struct level *level,
                            const struct sprite_sheet *sprites)
{
    struct canvas canvas = canvas_new(&test_arena, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    game->draw_thumbnail(level, sprites, &canvas);
    CHECK_THAT(strlen(canvas_as_text(&canvas)) > THUMBNAIL_HEIGHT, "its thumbnail is blank");
}

static void play_file(const char *path, struct game_setup setup, struct totals *totals)
{
    const struct game *game = game_named("breakout");
    test_name = path;
    const char *text = file_text(path);
    CHECK_THAT(text, "cannot read it");
    const struct level_set *set = sim_levels(game, text);
    for (int i = 0; i < set->count; i++) {
        const struct level_set alone = {.levels = &set->levels[i], .count = 1};
        setup.levels = &alone;
        setup.seed = (uint32_t)++totals->levels;
        test_name = arena_printf(&test_arena, "%s, level %d", path, i + 1);
        check_thumbnail(game, &set->levels[i], setup.sprites);
        if (set->levels[i].pieces == 0)
            totals->passed_over++;
        else
            play_level(game, setup, totals);
    }
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fprintf(stderr, "usage: %s LEVEL-FILE...\n", argv[0]);
        return 2;
    }
    text_init();
    const struct game_setup setup = sim_setup(game_named("breakout"), 0);
    struct totals totals = {0};
    struct arena builtins = test_arena;
    test_arena = (struct arena){0};
    for (int i = 1; i < argc; i++) {
        play_file(argv[i], setup, &totals);
        arena_clear(&test_arena);
    }
    arena_clear(&builtins);
    const int played = totals.levels - totals.passed_over;
    printf("%d files, %d levels: %d cleared, %d with nothing to break\n", argc - 1, totals.levels,
           played, totals.passed_over);
    printf("%lld s a level on average, %d s at most; %d balls lost\n",
           totals.ticks / max_int(1, played) / TICKS_PER_SECOND,
           totals.longest_ticks / TICKS_PER_SECOND, totals.balls_lost);
    return 0;
}
