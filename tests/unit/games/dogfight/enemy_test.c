/* How the dogfight's enemies behave. */
#include "scene.h"

static struct craft *unleash(struct sim *sim, enum kind kind, int x, int y, int degrees)
{
    struct craft *craft = park(sim, kind, x, y, degrees);
    craft->mind.reflex_ticks = craft->reload_ticks = 0;
    return craft;
}

static void shield_player(const struct sim *sim)
{
    game_of(sim)->crafts->shield_ticks = 1000 * SECOND;
}

TEST(an_evader_swerves_about_every_two_seconds_eases_off_and_never_fires)
{
    struct sim sim = empty_sky("", 1);
    struct craft *evader = unleash(&sim, EVADER, 50, 8, 0);
    int dashes = 0;
    int turns = 0;
    while (sim.ticks < 60 * SECOND) {
        const struct craft before = *evader;
        shield_player(&sim);
        evader->hull = 4;
        coast(&sim, 1);
        dashes += before.throttle == 1 && evader->throttle == 2;
        turns += before.heading != evader->heading;
        CHECK_RANGE(wrap_int(evader->heading - before.heading + 1, 16), 0, 2);
        CHECK_INT(count_of(&sim, ENEMY_BOLT), 0);
    }
    CHECK_RANGE(dashes, 12, 30);
    CHECK_RANGE(turns, 20, 120);
}

TEST(a_hunter_turns_round_closes_in_and_shoots_a_sitting_player_down)
{
    struct sim sim = empty_sky("", 1);
    unleash(&sim, HUNTER, 50, 3, 0);
    while (sim.status.lives == 3 && sim.ticks < 90 * SECOND)
        coast(&sim, 1);
    CHECK_INT(sim.status.lives, 2);
}

/* Whether each of two hunters fires at once. The player faces the first. */
static void check_who_fires(const char *settings, bool chased_fires)
{
    struct sim sim = empty_sky(settings, 1);
    const struct craft *chased = unleash(&sim, HUNTER, 45, 8, 180);
    const struct craft *behind = unleash(&sim, HUNTER, 75, 8, 0);
    coast(&sim, SECOND / 2);
    CHECK_INT(chased->reload_ticks > 0, chased_fires);
    CHECK(behind->reload_ticks > 0);
}

TEST(in_a_team_the_ship_that_is_chased_evades_while_the_other_attacks)
{
    check_who_fires("tactics: solo", true);
    check_who_fires("tactics: team", false);
}

TEST(the_last_of_a_team_fights)
{
    struct sim sim = empty_sky("tactics: team", 1);
    unleash(&sim, HUNTER, 45, 8, 180);
    coast(&sim, 2);
    CHECK_INT(count_of(&sim, ENEMY_BOLT), 1);
}

TEST(a_cruiser_fires_astern)
{
    struct sim sim = empty_sky("skill: 5", 1);
    park(&sim, CRUISER, 42, 8, 0)->reload_ticks = 0;
    coast(&sim, 4 * SECOND);
    CHECK_RANGE(game_of(&sim)->crafts->hull, 4, 7);
}

TEST(a_bomber_left_alone_finishes_the_earth_from_anywhere)
{
    for (int i = 0; i < 8; i++) {
        struct sim sim = empty_sky("", 1);
        dogfight_remove(game_of(&sim)->crafts);
        park(&sim, PLAYER, 20, 8, 0)->warp_ticks = 1000 * SECOND;
        unleash(&sim, BOMBER, 4 + 10 * i, (EARTH_Y + 5 * (i - 1)) % SKY_ROWS, 45 * i);
        int losses = 0;
        while (sim.status.phase == PHASE_PLAYING && sim.ticks < 120 * SECOND) {
            coast(&sim, 1);
            losses += (sim.status.events & EVENT_LOSS) && sim.status.gauge.value;
        }
        CHECK_INT(losses, 5);
        CHECK_INT(sim.status.phase, PHASE_LOST);
        CHECK_TEXT(sim.status.outcome, "The Earth has fallen");
        CHECK_RANGE(sim.ticks, 20 * SECOND, 120 * SECOND);
    }
}

TEST(an_arriving_ship_neither_harms_nor_is_harmed)
{
    struct sim sim = dogfight_sim("wave: W\nmap:\n|\n|\n|   >H\n", 1);
    const struct dogfight *game = sim.state;
    hold(&sim, (struct input){.firing = true}, SECOND);
    CHECK_INT(game->crafts[0].hull, 8);
    CHECK_INT(game->crafts[1].hull, 5);
}

TEST(the_wave_says_how_often_a_bomber_fires_and_later_rounds_hurry_it)
{
    for (int round = 0; round <= 3; round += 3) {
        struct sim sim = empty_sky("reload: 2", 1);
        game_of(&sim)->wave += 2 * round;
        park(&sim, BOMBER, 70, 3, 180)->reload_ticks = 0;
        coast(&sim, 5 * SECOND);
        CHECK_INT(count_of(&sim, TORPEDO), round ? 5 : 3);
    }
}

/* The hull that is left after flying past a cruiser's turrets for a while. */
static int hull_after_flying_at(int throttle)
{
    struct sim sim = empty_sky("skill: 5", 1);
    park(&sim, PLAYER, 20, 10, 90)->throttle = throttle;
    park(&sim, CRUISER, 38, 10, 90)->reload_ticks = 0;
    coast(&sim, 7 * SECOND);
    return player_of(&sim)->hull;
}

TEST(a_fast_ship_is_hard_to_hit)
{
    CHECK_RANGE(hull_after_flying_at(0), 0, 1);
    CHECK_RANGE(hull_after_flying_at(THROTTLE_MAX), 6, 8);
}
