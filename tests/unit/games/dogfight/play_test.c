/* Whole waves, flown by the autopilot and by a modelled newcomer. */
#include "support/check.h"
#include "support/sim.h"

#include "games/dogfight/dogfight.h"
#include "match/controls.h"

#include <stdlib.h>

enum { MINUTE = 60 * SECOND, REACTION_TICKS = 18 };

/* Acts on what the screen showed 0.3 s ago, misjudges angles, never leads a target, never dodges
 * and never touches the throttle. Works one key at a time on a terminal that reports no releases:
 * holds it for a wide turn, and otherwise taps three or four times a second. */
struct newcomer {
    struct rng rng;
    struct glance {
        angle to_enemy;
        bool locked;
    } glances[REACTION_TICKS];
    int next_choice;
    unsigned held; /* a button, or 0 */

    struct repeat {
        micros delay, interval;
    } repeat;
    micros next_repeat;
    struct controls controls;
};

static struct newcomer newcomer_for(uint32_t seed)
{
    static const struct repeat repeats[] = {{MILLISECONDS(250), MILLISECONDS(33)},
                                            {MILLISECONDS(500), MILLISECONDS(30)},
                                            {MILLISECONDS(660), MILLISECONDS(40)}};
    struct newcomer newcomer = {.rng = rng_seeded(seed, RNG_PILOT), .repeat = repeats[seed % 3]};
    controls_init(&newcomer.controls);
    controls_suit(&newcomer.controls, game_named("dogfight"));
    newcomer.controls.stepped = game_named("dogfight")->traits & TRAIT_STEPPED;
    return newcomer;
}

static struct glance glance_at(const struct dogfight *game)
{
    const struct craft *player = game->crafts;
    if (!player->body || !game->quarry)
        return (struct glance){0};
    /* Straight across the screen: it has not occurred to them that the edges join. */
    const struct vec offset = vec_sub(body_center(game->quarry->body), body_center(player->body));
    return (struct glance){angle_between(dogfight_facing(player), vec_heading(offset)),
                           game->locked};
}

static void send_key(struct newcomer *self, unsigned button, micros now)
{
    controls_key(&self->controls, (struct event){.type = EVENT_PRESS, .key = button},
                 (struct binding){0, button}, now);
}

static void choose_key(struct newcomer *self, struct glance seen, micros now)
{
    const angle judged = seen.to_enemy + rng_between(&self->rng, -DEGREES(15), DEGREES(15));
    const unsigned side = judged < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    const unsigned button = seen.locked || abs(judged) < DEGREES(15) ? BUTTON_FIRE : side;
    if (button != self->held) {
        send_key(self, button, now);
        self->next_repeat = now + self->repeat.delay;
    }
    self->held = button == side && abs(judged) > DEGREES(70) ? side : 0;
}

static struct input newcomer_input(struct newcomer *self, const struct sim *sim)
{
    const micros now = MILLISECONDS(1000) * sim->ticks / SECOND;
    struct glance *slot = &self->glances[sim->ticks % REACTION_TICKS];
    const struct glance seen = *slot;
    *slot = glance_at(sim->state);
    for (; self->held && self->next_repeat <= now; self->next_repeat += self->repeat.interval)
        send_key(self, self->held, self->next_repeat);
    if (sim->ticks >= self->next_choice) {
        self->next_choice = sim->ticks + rng_between(&self->rng, 14, 22);
        choose_key(self, seen, now);
    }
    return controls_take(&self->controls, 0, now);
}

static struct sim start_game(uint32_t seed, enum difficulty difficulty)
{
    struct game_setup setup = sim_setup(game_named("dogfight"), seed);
    setup.difficulty = difficulty;
    return sim_start(game_named("dogfight"), setup);
}

static bool is_before_wave(const struct sim *sim, int wave, int most_ticks)
{
    return sim->status.level < wave && sim->status.phase == PHASE_PLAYING &&
           sim->ticks < most_ticks;
}

static struct sim newcomer_plays(uint32_t seed, enum difficulty difficulty, int until_wave)
{
    struct sim sim = start_game(seed, difficulty);
    struct newcomer newcomer = newcomer_for(seed);
    while (is_before_wave(&sim, until_wave, 30 * MINUTE))
        sim_tick(&sim, newcomer_input(&newcomer, &sim));
    return sim;
}

TEST(a_newcomer_on_a_plain_terminal_wins_the_first_dogfight_within_a_minute)
{
    for (uint32_t seed = 1; seed <= 40; seed++) {
        const struct sim sim = newcomer_plays(seed, DIFFICULTY_NORMAL, 2);
        CHECK_INT(sim.status.level, 2);
        CHECK_INT(sim.status.lives, 3);
        CHECK_RANGE(sim.ticks, 0, MINUTE);
    }
}

TEST(a_newcomer_gets_further_in_an_easier_dogfight)
{
    int waves[DIFFICULTY_HARD + 1] = {0};
    for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++)
        for (uint32_t seed = 1; seed <= 3; seed++)
            waves[difficulty] +=
                newcomer_plays(seed, (enum difficulty)difficulty, LEVELS_MAX).status.level;
    CHECK(waves[DIFFICULTY_EASY] > waves[DIFFICULTY_NORMAL]);
    CHECK(waves[DIFFICULTY_NORMAL] > waves[DIFFICULTY_HARD]);
}

TEST(the_autopilot_clears_the_first_six_dogfights_at_every_difficulty)
{
    for (uint32_t seed = 0; seed < 6; seed++) {
        struct sim sim = start_game(seed, (enum difficulty)(seed % 3));
        while (is_before_wave(&sim, 7, 5 * MINUTE))
            sim_pilot(&sim);
        CHECK_INT(sim.status.level, 7);
    }
}

TEST(the_last_dogfight_ends_in_victory)
{
    struct sim sim = start_game(1, DIFFICULTY_EASY);
    while (is_before_wave(&sim, LEVELS_MAX, 15 * MINUTE))
        sim_pilot(&sim);
    CHECK_INT(sim.status.phase, PHASE_WON);
    CHECK_INT(sim.status.level, sim.setup.levels->count);
    CHECK_TEXT(sim.status.outcome, "The Earth is safe");
}
