/* Breakout's pace and difficulty, as the autopilot and the modelled players meet them. */
#include "court.h"

#include "players/breakout.h"
#include "support/model.h"

struct pace {
    struct breakout_notes notes;
    int ticks, rally_ticks, tail_ticks, lone_ticks;
    bool had_more_balls;
};

static void watch(const void *state, void *notes)
{
    const struct breakout *seen = state;
    struct pace *pace = notes;
    breakout_watch(state, &pace->notes);
    pace->ticks++;
    pace->rally_ticks += seen->stage == STAGE_RALLY;
    pace->tail_ticks += seen->stage == STAGE_RALLY && seen->left.targets <= 12 && !seen->boss.body;
    pace->had_more_balls |= balls_in_play(seen) > 1;
    pace->lone_ticks += !pace->had_more_balls;
}

static struct outing outing_of(enum rank rank, int level, uint32_t seed)
{
    struct outing outing = {.game = breakout(),
                            .setup = sim_setup(breakout(), seed),
                            .rank = rank,
                            .most_ticks = 60 * MINUTE,
                            .one_level = level > 0};
    outing.setup.level = max_int(1, level);
    return outing;
}

TEST(the_autopilot_clears_every_level_at_a_brisk_pace_and_none_drags_at_the_end)
{
    enum { SEEDS = 4 };
    int rally_ticks = 0;
    int returns = 0;
    for (int level = 1; level <= sim_setup(breakout(), 1).levels->count; level++) {
        struct pace pace = {0};
        for (uint32_t seed = 1; seed <= SEEDS; seed++) {
            start_level(level, seed);
            while (sim.status.level == level && sim.status.phase == PHASE_PLAYING) {
                sim_pilot(&sim);
                watch(game, &pace);
            }
            CHECK(sim.status.phase != PHASE_LOST);
        }
        CHECK_RANGE(pace.ticks / SEEDS / SECOND, 10, level == 1 ? 35 : 80);
        CHECK_RANGE(pace.tail_ticks / SEEDS / SECOND, 0, 12);
        CHECK_THAT(pace.rally_ticks < pace.notes.all.returned * TENTHS(25), "level %d", level);
        rally_ticks += pace.rally_ticks;
        returns += pace.notes.all.returned;
    }
    CHECK(rally_ticks < returns * TENTHS(18));
}

TEST(the_first_level_is_quick_and_kind)
{
    enum { SEEDS = 10 };
    int beginners_through = 0;
    int rally_ticks = 0;
    int returns = 0;
    int early_multiballs = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        beginners_through += model_play(outing_of(BEGINNER, 1, seed)).cleared;
        struct pace pace = {0};
        struct outing outing = outing_of(REGULAR, 1, seed);
        outing.watch = watch;
        outing.notes = &pace;
        CHECK(model_play(outing).cleared);
        CHECK_RANGE(pace.ticks / SECOND, 10, 75);
        rally_ticks += pace.rally_ticks;
        returns += pace.notes.all.returned;
        early_multiballs += pace.lone_ticks < 15 * SECOND;
    }
    CHECK(rally_ticks < returns * 2 * SECOND);
    CHECK_RANGE(beginners_through, SEEDS - 1, SEEDS);
    CHECK_RANGE(early_multiballs, SEEDS - 1, SEEDS);
}

TEST(the_regular_gets_about_halfway_and_only_the_expert_finishes)
{
    enum { SEEDS = 5 };
    int levels[RANKS] = {0};
    int wins[RANKS] = {0};
    for (enum rank rank = BEGINNER; rank < RANKS; rank++)
        for (uint32_t seed = 1; seed <= SEEDS; seed++) {
            const struct report report = model_play(outing_of(rank, 0, seed));
            levels[rank] += report.status.level;
            wins[rank] += report.status.phase == PHASE_WON;
        }
    CHECK_RANGE(levels[BEGINNER] / SEEDS, 2, 6);
    CHECK_RANGE(levels[REGULAR] / SEEDS, 8, 16);
    CHECK_RANGE(levels[EXPERT] / SEEDS, 19, 24);
    CHECK(wins[BEGINNER] + wins[REGULAR] == 0 && wins[EXPERT] > 0);
}

TEST(the_regular_makes_par_now_and_then)
{
    enum { SEEDS = 4 };
    const struct level_set *set = sim_setup(breakout(), 1).levels;
    int made = 0;
    for (int i = 0; i < SEEDS * set->count; i++) {
        struct outing outing = outing_of(REGULAR, 1 + i / SEEDS, (uint32_t)i);
        outing.most_ticks = set->levels[i / SEEDS].par_seconds * SECOND;
        made += model_play(outing).cleared;
    }
    CHECK_RANGE(100 * made / (SEEDS * set->count), 18, 42);
}

TEST(the_watch_counts_each_return_and_each_miss)
{
    struct breakout_notes notes = {0};
    serve_on(SPARE_BRICKS);
    breakout_watch(game, &notes);
    rebound_at(0);
    breakout_watch(game, &notes);
    catch_capsule('m');
    for (int ball = 2; ball >= 0; ball--) {
        breakout_watch(game, &notes);
        throw_ball(ball, 5, PADDLE_ROW, 10, 1);
        run(6, no_keys);
    }
    breakout_watch(game, &notes);
    CHECK(notes.all.returned == 1 && notes.all.missed == 3);
    CHECK(notes.alone.returned == 1 && notes.alone.missed == 1);
}
