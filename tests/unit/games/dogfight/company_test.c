/* Modelled players with the autopilot in the other seat. */
#include "scene.h"

#include "support/model.h"

static void note_win(const void *state, void *has_won)
{
    const struct player *winner = dogfight_duel_winner(state);
    *(bool *)has_won = winner && winner->seat == 0;
}

static int percent_of_duels_won(enum rank rank, int duels)
{
    int wins = 0;
    for (int seed = 1; seed <= duels; seed++) {
        bool has_won = false;
        model_play((struct outing){game_named("dogfight"),
                                   setup_for_two(MISSION_DUEL, (uint32_t)seed), rank,
                                   .most_ticks = 300 * SECOND, .has_releases = seed % 2,
                                   .watch = note_win, .notes = &has_won});
        wins += has_won;
    }
    return 100 * wins / duels;
}

TEST(a_regular_wins_about_half_of_the_duels_with_the_autopilot_and_a_beginner_few)
{
    CHECK_RANGE(percent_of_duels_won(REGULAR, 80), 40, 65);
    CHECK_RANGE(percent_of_duels_won(BEGINNER, 8), 0, 25);
}
