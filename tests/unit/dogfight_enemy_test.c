/* How the dogfight's enemies behave. */
#include "dogfight_scene.h"

static struct craft *unleash(struct trial *trial, enum kind kind, int x, int y, int degrees)
{
    struct craft *craft = park(trial, kind, x, y, degrees);
    craft->mind.reflex_ticks = craft->reload_ticks = 0;
    return craft;
}

static void shield_player(const struct trial *trial)
{
    ((struct dogfight *)trial->state)->crafts->shield_ticks = 1000 * SECOND;
}

static int shots_by(const struct trial *trial, const struct craft *ship)
{
    const struct dogfight *game = trial->state;
    const struct body *bolt;
    int shots = 0;
    for (int cursor = 0; (bolt = world_next(&game->world, KIND_BIT(ENEMY_BOLT), &cursor));)
        shots += ship->body && bolt->owner == ship->body->id;
    return shots;
}

TEST(an_evader_swerves_about_every_two_seconds_eases_off_and_never_fires)
{
    struct trial trial = empty_sky("", 1);
    struct craft *evader = unleash(&trial, EVADER, 50, 8, 0);
    int dashes = 0;
    int turns = 0;
    while (trial.ticks < 60 * SECOND) {
        const struct craft before = *evader;
        shield_player(&trial);
        evader->hull = 4;
        coast(&trial, 1);
        dashes += before.throttle == 1 && evader->throttle == 2;
        turns += before.heading != evader->heading;
        CHECK_RANGE(wrap_int(evader->heading - before.heading + 1, 16), 0, 2);
        CHECK_INT(shots_by(&trial, evader), 0);
    }
    CHECK_RANGE(dashes, 12, 30);
    CHECK_RANGE(turns, 20, 120);
}

TEST(a_hunter_turns_round_closes_in_and_shoots_a_sitting_player_down)
{
    struct trial trial = empty_sky("", 1);
    unleash(&trial, HUNTER, 50, 3, 0);
    while (trial.status.lives == 3 && trial.ticks < 90 * SECOND)
        coast(&trial, 1);
    CHECK_INT(trial.status.lives, 2);
}

/* Whether each of two hunters fires in the first second. The player faces the first. */
static void check_who_fires(const char *settings, bool chased_fires)
{
    struct trial trial = empty_sky(settings, 1);
    const struct craft *chased = unleash(&trial, HUNTER, 45, 8, 180);
    const struct craft *behind = unleash(&trial, HUNTER, 75, 8, 0);
    int shots[2] = {0};
    for (int i = 0; i < SECOND; i++) {
        coast(&trial, 1);
        shots[0] += shots_by(&trial, chased);
        shots[1] += shots_by(&trial, behind);
    }
    CHECK_INT(shots[0] > 0, chased_fires);
    CHECK(shots[1] > 0);
}

TEST(in_a_team_the_ship_that_is_chased_evades_while_the_other_attacks)
{
    check_who_fires("tactics: solo", true);
    check_who_fires("tactics: team", false);
}

TEST(the_last_of_a_team_fights)
{
    struct trial trial = empty_sky("tactics: team", 1);
    const struct craft *hunter = unleash(&trial, HUNTER, 45, 8, 180);
    coast(&trial, 2);
    CHECK_INT(shots_by(&trial, hunter), 1);
}

TEST(a_cruiser_fires_astern)
{
    struct trial trial = empty_sky("skill: 5", 1);
    park(&trial, CRUISER, 42, 8, 0)->reload_ticks = 0;
    coast(&trial, 4 * SECOND);
    CHECK_RANGE(((struct dogfight *)trial.state)->crafts->hull, 4, 7);
}

TEST(a_bomber_left_alone_finishes_the_earth_from_anywhere)
{
    for (int i = 0; i < 8; i++) {
        struct trial trial = empty_sky("", 1);
        dogfight_remove(((struct dogfight *)trial.state)->crafts);
        park(&trial, PLAYER, 20, 8, 0)->warp_ticks = 1000 * SECOND;
        unleash(&trial, BOMBER, 4 + 10 * i, (EARTH_Y + 5 * (i - 1)) % FIELD_HEIGHT, 45 * i);
        int losses = 0;
        while (trial.status.phase == PHASE_PLAYING && trial.ticks < 120 * SECOND) {
            coast(&trial, 1);
            losses += (trial.status.events & EVENT_LOSS) && trial.status.gauge.value;
        }
        CHECK_INT(losses, 5);
        CHECK_INT(trial.status.phase, PHASE_LOST);
        CHECK_TEXT(trial.status.outcome, "The Earth has fallen");
        CHECK_RANGE(trial.ticks, 25 * SECOND, 120 * SECOND);
    }
}

TEST(an_arriving_ship_neither_harms_nor_is_harmed)
{
    struct trial trial = dogfight_trial("wave: W\nmap:\n|\n|\n|   >H\n", 1);
    const struct dogfight *game = trial.state;
    hold(&trial, (struct input){.firing = true}, SECOND);
    CHECK_INT(game->crafts[0].hull, 8);
    CHECK_INT(game->crafts[1].hull, 5);
}
