/* Whole waves and games: by the autopilot, by modelled players, and on a plain keyboard. */
#include "field.h"

#include "support/keyboard.h"
#include "support/model.h"

TEST(invaders_autopilot_clears_every_built_in_wave)
{
    const struct game *game = game_named("invaders");
    for (uint32_t seed = 1; seed <= 4; seed++) {
        struct sim sim = sim_start(game, sim_setup(game, seed));
        while (sim.status.level <= sim.setup.levels->count) {
            CHECK_THAT(sim.status.phase == PHASE_PLAYING, "seed %u ended in wave %d: %s", seed,
                       sim.status.level, sim.status.outcome);
            sim_pilot(&sim);
        }
    }
}

TEST(invaders_first_wave_has_only_what_the_cabinet_had)
{
    const struct sim sim = begin(NULL, 1);
    const struct battle *battle = battle_of(&sim);
    CHECK(!battle->wave.chains && battle->wave.drop == WEAPON_PLAIN && !battle->ship.body);
    for (int i = 0; i < battle->alien_count; i++)
        CHECK_INT(battle->aliens[i].kind, ALIEN_10 + i / 22);
}

TEST(invaders_standing_still_and_firing_never_clears_the_first_wave)
{
    for (int column = 2; column <= CANNON_X_MAX + 2; column += 3) {
        struct sim sim = begin(NULL, 1);
        aim_at(&sim, column);
        const bool is_sheltered = invaders_is_sheltered(battle_of(&sim), column, 0);
        while (!(sim.status.events & EVENT_LOSS))
            sim_tick(&sim, fire);
        CHECK_RANGE(sim.ticks, 0, (is_sheltered ? 45 : 20) * TICKS_PER_SECOND);
        while (sim.status.phase == PHASE_PLAYING && sim.status.level == 1)
            sim_tick(&sim, fire);
        CHECK_THAT(sim.status.level == 1 && !battle_of(&sim)->landed, "column %d is safe", column);
    }
}

static int shown_column(struct headless *headless)
{
    headless_draw(headless);
    return canvas_find(&headless->canvas, "[###]").x;
}

TEST(invaders_first_press_on_a_plain_keyboard_clears_a_bomb_and_goes_no_further)
{
    for (int i = 0; i < COUNT_OF(repeat_rates); i++) {
        struct headless headless = headless_open("invaders --seed 1");
        struct keyboard keyboard = {&headless, repeat_rates[i], 0, 0, 0};
        keyboard_tap(&keyboard, ' ');
        for (int way = -1; way <= 1; way += 2) {
            const int from = shown_column(&headless);
            keyboard_tap(&keyboard, way < 0 ? KEYCODE_LEFT : KEYCODE_RIGHT);
            keyboard_run(&keyboard, TICKS_PER_SECOND / 10);
            CHECK_INT(shown_column(&headless) - from, 3 * way);
            keyboard_run(&keyboard, 50);
            CHECK_INT(shown_column(&headless) - from, 3 * way);
        }
    }
}

TEST(invaders_cannon_follows_the_mouse)
{
    struct sim sim = begin(QUIET SLOW_ROW, 1);
    while (sim.ticks < TICKS_PER_SECOND)
        sim_tick(&sim, (struct input){.pointing = true, .pointer_x = 60});
    CHECK_INT(own_column(&sim), 60);
}

enum { GAMES = 8 };

/* How many of some games get as far as each wave, and past the last. */
struct progress {
    int reached[16];
};

static struct progress progress_of(enum rank rank)
{
    const struct game *game = game_named("invaders");
    struct progress progress = {0};
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        const struct report report = model_play((struct outing){
            game, sim_setup(game, seed), rank, .most_ticks = 540 * TICKS_PER_SECOND});
        for (int wave = 0; wave <= min_int(report.status.level, COUNT_OF(progress.reached) - 1);
             wave++)
            progress.reached[wave]++;
    }
    return progress;
}

TEST(invaders_beginner_clears_a_wave_the_regular_half_and_only_the_expert_all)
{
    const int waves = sim_setup(game_named("invaders"), 1).levels->count;
    const struct progress beginner = progress_of(BEGINNER);
    const struct progress regular = progress_of(REGULAR);
    const struct progress expert = progress_of(EXPERT);
    CHECK_RANGE(beginner.reached[2], GAMES / 2 + 1, GAMES);
    CHECK_INT(beginner.reached[waves / 2 + 1], 0);
    CHECK_RANGE(regular.reached[waves / 2], GAMES / 2, GAMES);
    CHECK_INT(regular.reached[waves], 0);
    CHECK_RANGE(expert.reached[waves + 1], GAMES / 4, GAMES);
}
