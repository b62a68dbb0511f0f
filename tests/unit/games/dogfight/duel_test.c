/* One player against the other. */
#include "scene.h"

#include <stdlib.h>

static const struct player *players_of(const struct sim *sim)
{
    return game_of(sim)->players;
}

static struct sim duel_at(int first_kills, int second_kills)
{
    struct sim sim = sky_for_two(MISSION_DUEL);
    game_of(&sim)->players[0].kills = first_kills;
    game_of(&sim)->players[1].kills = second_kills;
    return sim;
}

TEST(a_duel_has_no_lives_waves_score_or_earth_and_needs_two)
{
    struct game_setup setup = setup_for_two(MISSION_DUEL, 1);
    const struct game_status status = sim_start(game_named("dogfight"), setup).status;
    CHECK(status_is_versus(&status, 2) && status.level == 0 && !status.gauge.label);
    setup.players = 1;
    const struct sim alone = sim_start(game_named("dogfight"), setup);
    const struct sim usual = sim_start(alone.game, sim_setup(alone.game, 1));
    CHECK_TEXT(sim_saved_text(&alone), sim_saved_text(&usual));
}

TEST(either_duellist_wins_with_a_fifth_kill_and_is_named)
{
    static const char *const outcomes[] = {"Cyan wins the duel, 5 to 0",
                                           "Ada wins the duel, 5 to 0"};
    for (int seat = 0; seat < 2; seat++) {
        struct sim sim = duel_at(0, 0);
        game_of(&sim)->setup.names[1] = "Ada";
        int losses = 0;
        while (sim.status.phase == PHASE_PLAYING && sim.ticks < 60 * SECOND) {
            if (player_of(&sim)[1 - seat].warp_ticks) {
                park_player(&sim, seat, 20, 8, 0);
                park_player(&sim, 1 - seat, 32, 8, 0)->hull = 2;
            }
            hold_both(&sim, seat ? idle : fire, seat ? fire : idle, 1);
            losses += (sim.status.events & EVENT_LOSS) != 0;
        }
        CHECK(losses == 5 && sim.status.phase == PHASE_WON && sim.status.score == 0);
        CHECK_TEXT(sim.status.outcome, outcomes[seat]);
        CHECK_INT(world_count(&game_of(&sim)->world, CRAFT_BITS), 1);
    }
}

TEST(a_wreck_on_a_rock_counts_for_the_rival_and_lights_a_lamp)
{
    struct sim sim = duel_at(0, 1);
    player_of(&sim)->hull = 1;
    park(&sim, ROCK, 20, 8, 0)->throttle = 1;
    coast(&sim, SECOND / 3);
    CHECK_HAS(sim_picture(&sim), "o   o   o   o   o   |   o   o   o   *   *");
}

TEST(a_last_kill_by_both_at_once_is_fought_again)
{
    struct sim sim = duel_at(4, 4);
    player_of(&sim)[0].hull = player_of(&sim)[1].hull = 1;
    hold_both(&sim, fire, fire, SECOND);
    CHECK_INT(count_of(&sim, PLAYER), 0);
    coast(&sim, 4 * SECOND);
    CHECK(players_of(&sim)[0].kills == 4 && players_of(&sim)[1].kills == 4);
    CHECK_HAS(sim_picture(&sim), "SUDDEN DEATH");
}

TEST(a_bolt_that_lands_after_the_last_kill_changes_nothing)
{
    struct sim sim = duel_at(4, 4);
    player_of(&sim)[0].hull = player_of(&sim)[1].hull = 1;
    hold_both(&sim, idle, fire, 3);
    hold_both(&sim, fire, idle, SECOND);
    CHECK(dogfight_duel_winner(sim.state) == &players_of(&sim)[1]);
}

TEST(a_collision_costs_both_duellists_the_same_at_any_difficulty)
{
    struct game_setup setup = setup_for_two(MISSION_DUEL, 1);
    setup.difficulty = DIFFICULTY_EASY;
    struct sim sim = sim_start(game_named("dogfight"), setup);
    park_player(&sim, 0, 30, 10, 0)->throttle = 1;
    park_player(&sim, 1, 40, 10, 180);
    coast(&sim, SECOND);
    CHECK(player_of(&sim)[0].hull == 6 && player_of(&sim)[1].hull == 6);
}

TEST(a_nova_strikes_only_the_rival)
{
    struct sim sim = duel_at(0, 0);
    park(&sim, NOVA, 40, 8, 0)->throttle = 1;
    coast(&sim, SECOND);
    CHECK(player_of(&sim)[0].hull == 4 && player_of(&sim)[1].hull == 8);
}

TEST(a_duellist_comes_back_across_the_sky_from_the_rival)
{
    for (int x = 15; x < SKY_COLUMNS; x += 50) {
        struct sim sim = duel_at(0, 0);
        park_player(&sim, 1, x, 8, 0);
        dogfight_remove(player_of(&sim));
        coast(&sim, 2 * SECOND);
        CHECK(abs(dogfight_place(player_of(&sim)->body).x - FIXED(x)) > FIXED(30));
        CHECK(player_of(&sim)->shield_ticks);
    }
}

TEST(rocks_and_pick_ups_keep_coming_and_a_pick_up_is_as_far_from_both)
{
    struct sim sim = duel_at(0, 0);
    park_player(&sim, 1, 45, 14, 0);
    coast(&sim, 7 * SECOND);
    CHECK_INT(count_of(&sim, ROCK), 1);
    const struct body *pickup = world_next(&game_of(&sim)->world, PICKUP_BITS, &(int){0});
    CHECK(pickup);
    fixed ways[2];
    for (int seat = 0; seat < 2; seat++)
        ways[seat] =
            vec_length(dogfight_toward(sim.state, player_of(&sim) + seat, body_center(pickup)));
    CHECK_RANGE(ways[0] - ways[1], -FIXED(2), FIXED(2));
}

TEST(neither_seat_has_the_better_of_a_duel)
{
    enum { DUELS = 30 };
    int wins = 0;
    for (uint32_t seed = 1; seed <= DUELS; seed++) {
        struct sim sim = sim_start(game_named("dogfight"), setup_for_two(MISSION_DUEL, seed));
        while (sim.status.phase == PHASE_PLAYING && sim.ticks < 240 * SECOND)
            sim_pilot(&sim);
        CHECK_INT(sim.status.phase, PHASE_WON);
        wins += dogfight_duel_winner(sim.state)->seat;
    }
    CHECK_RANGE(wins, DUELS / 3, 2 * DUELS / 3);
}
