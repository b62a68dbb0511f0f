/* How the modelled players fare, level by level and in whole games, on a plain keyboard. */
#include "bench.h"

#include "support/model.h"
#include "support/sim.h"

#include <stdio.h>

enum {
    SEEDS = 20,
    LONGEST_LEVEL_TICKS = 600 * TICKS_PER_SECOND,
    LONGEST_GAME_TICKS = 3600 * TICKS_PER_SECOND
};

static struct outing outing_of(const struct game *game, enum rank rank, int attempt)
{
    return (struct outing){.game = game,
                           .setup = sim_setup(game, bench_seed + (uint32_t)attempt),
                           .rank = rank,
                           .most_ticks = LONGEST_GAME_TICKS};
}

static void print_level(const struct game *game, int level, enum rank rank)
{
    micros ticks[SEEDS];
    micros lulls[SEEDS];
    int losses = 0;
    int cleared = 0;
    for (int i = 0; i < SEEDS; i++) {
        struct outing outing = outing_of(game, rank, i);
        outing.setup.level = level;
        outing.one_level = true;
        outing.most_ticks = LONGEST_LEVEL_TICKS;
        const struct report report = model_play(outing);
        ticks[i] = report.ticks;
        lulls[i] = report.longest_lull;
        losses += report.losses;
        cleared += report.cleared;
    }
    printf(" | %4d%% %4.0f s %4.1f %4.1f s", 100 * cleared / SEEDS,
           (double)percentile(ticks, SEEDS, 50) / TICKS_PER_SECOND, (double)losses / SEEDS,
           (double)percentile(lulls, SEEDS, 50) / TICKS_PER_SECOND);
}

static void print_whole_games(const struct game *game, enum rank rank)
{
    micros levels[SEEDS];
    micros ticks[SEEDS];
    int finished = 0;
    for (int i = 0; i < SEEDS; i++) {
        const struct outing outing = outing_of(game, rank, i);
        const struct report report = model_play(outing);
        levels[i] = report.status.level;
        ticks[i] = report.ticks;
        finished +=
            report.status.phase == PHASE_WON || report.status.level > outing.setup.levels->count;
    }
    printf("The %s reaches %s %d in %.0f s, and finishes %d%% of games\n", abilities[rank].name,
           game->level_name, (int)percentile(levels, SEEDS, 50),
           (double)percentile(ticks, SEEDS, 50) / TICKS_PER_SECOND, 100 * finished / SEEDS);
}

void bench_players(void)
{
    for (int i = 0; i < game_count; i++) {
        const struct game *game = games[i];
        if (!model_of(game) || !bench_wants(game->name))
            continue;
        printf("\n%s: cleared, median time, mean losses, median longest lull\n%-22s", game->title,
               "");
        for (enum rank rank = BEGINNER; rank < RANKS; rank++)
            printf(" | %-24s", abilities[rank].name);
        const struct level_set *set = sim_setup(game, 0).levels;
        for (int level = 1; level <= set->count; level++) {
            printf("\n%2d %-19.19s", level, set->levels[level - 1].title);
            for (enum rank rank = BEGINNER; rank < RANKS; rank++)
                print_level(game, level, rank);
        }
        putchar('\n');
        for (enum rank rank = BEGINNER; rank < RANKS; rank++)
            print_whole_games(game, rank);
    }
}
