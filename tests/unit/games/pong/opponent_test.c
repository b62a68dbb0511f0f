/* How well the computer plays, over many seeded matches. */
#include "support/check.h"
#include "support/sim.h"

#include "games/pong/pong.h"
#include "match/controls.h"

#include <stdlib.h>

enum { MATCHES = 20, LONGEST_MATCH_TICKS = 30 * 60 * TICKS_PER_SECOND };

/* Someone new to the game, on a terminal that reports no releases. They see the screen a quarter of
 * a second late, chase the ball's row without looking ahead, and never hold a key. */
enum { REACTION_TICKS = TICKS_PER_SECOND / 4, TAP_GAP_TICKS = TICKS_PER_SECOND / 4 };

struct beginner {
    struct controls keyboard;
    int half_rows_off[REACTION_TICKS]; /* from the paddle's middle to the ball, tick by tick */
    int tapped_at;
};

static struct input beginner_plays(struct beginner *beginner, const struct sim *sim)
{
    const struct pong *pong = sim->state;
    const micros now = SECONDS(sim->ticks) / TICKS_PER_SECOND;
    int *memory = &beginner->half_rows_off[sim->ticks % REACTION_TICKS];
    const int seen = *memory;
    *memory = 2 * (vec_cell(pong->ball->position).y - body_box(pong->players[0].paddle).y) -
              (PADDLE_ROWS - 1);
    if (abs(seen) > 1 && sim->ticks - beginner->tapped_at >= TAP_GAP_TICKS) {
        beginner->tapped_at = sim->ticks;
        const struct event tap = {.type = EVENT_PRESS, .key = seen < 0 ? 'w' : 's'};
        controls_key(&beginner->keyboard, tap,
                     (struct binding){.button = seen < 0 ? BUTTON_UP : BUTTON_DOWN}, now);
    }
    return controls_take(&beginner->keyboard, 0, now);
}

/* The left side's results. */
struct record {
    int wins, points_for, points_against, returns;
};

enum { BEGINNER = -1 };

/* On the left is the beginner, or the computer at some difficulty. */
static struct record play_matches(int left, enum difficulty right)
{
    const struct game *game = game_named("pong");
    struct record record = {0};
    for (uint32_t seed = 1; seed <= MATCHES; seed++) {
        struct game_setup setup = sim_setup(game, seed);
        setup.difficulty = right;
        struct sim sim = sim_start(game, setup);
        struct pong *pong = sim.state;
        struct beginner beginner = {0};
        controls_init(&beginner.keyboard);
        controls_suit(&beginner.keyboard, game_named("pong"));
        if (left != BEGINNER)
            pong->players[SIDE_LEFT].pilot.skill = pong_skill((enum difficulty)left);
        for (; pong->stage != STAGE_CHEER; sim.ticks++) {
            const struct input inputs[PLAYERS_MAX] = {
                left == BEGINNER ? beginner_plays(&beginner, &sim) : game->autopilot(pong, 0)};
            game->tick(pong, inputs);
            record.returns += pong->events == EVENT_HIT;
            CHECK(sim.ticks < LONGEST_MATCH_TICKS);
        }
        record.wins += pong->receiver == SIDE_RIGHT;
        record.points_for += pong->players[SIDE_LEFT].points;
        record.points_against += pong->players[SIDE_RIGHT].points;
    }
    return record;
}

TEST(hard_beats_normal_and_normal_beats_easy_from_either_side)
{
    for (enum difficulty weak = DIFFICULTY_EASY; weak < DIFFICULTY_HARD; weak++) {
        const enum difficulty strong = (enum difficulty)(weak + 1);
        CHECK_RANGE(play_matches((int)strong, weak).wins, MATCHES * 4 / 5, MATCHES);
        CHECK_RANGE(play_matches((int)weak, strong).wins, 0, MATCHES / 5);
    }
}

TEST(even_hard_misses_sometimes)
{
    const struct record record = play_matches(DIFFICULTY_NORMAL, DIFFICULTY_HARD);
    CHECK_RANGE(record.points_for / MATCHES, 2, 7);
}

TEST(a_beginner_wins_most_matches_on_easy_and_has_rallies)
{
    const struct record record = play_matches(BEGINNER, DIFFICULTY_EASY);
    CHECK_RANGE(record.wins, MATCHES * 3 / 4, MATCHES);
    CHECK_RANGE(record.points_against / MATCHES, 2, 9);
    CHECK_RANGE(record.returns / (record.points_for + record.points_against), 3, 10);
    CHECK_RANGE(play_matches(BEGINNER, DIFFICULTY_HARD).wins, 0, MATCHES / 10);
}

TEST(the_computer_takes_time_to_react_and_moves_no_faster_than_a_person)
{
    static const int reaction_milliseconds[] = {400, 266, 150};
    const struct game *game = game_named("pong");
    for (enum difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        struct game_setup setup = sim_setup(game, 5);
        setup.difficulty = level;
        struct sim sim = sim_start(game, setup);
        const struct pong *pong = sim.state;
        const struct body *paddle = pong->players[SIDE_RIGHT].paddle;
        int quickest = LONGEST_MATCH_TICKS;
        fixed fastest = 0;
        for (int sent_at = 0; sim.status.phase == PHASE_PLAYING;) {
            const fixed before = paddle->position.y;
            const fixed target = pong->players[SIDE_RIGHT].pilot.target;
            const bool incoming = pong->ball->velocity.x > 0;
            sim_pilot(&sim);
            fastest = max_int(fastest, abs(paddle->position.y - before));
            sent_at = incoming ? sent_at : sim.ticks;
            if (incoming && target != pong->players[SIDE_RIGHT].pilot.target)
                quickest = min_int(quickest, sim.ticks - sent_at);
        }
        CHECK_INT(quickest * 1000 / TICKS_PER_SECOND, reaction_milliseconds[level]);
        CHECK_INT(fastest, pong_gait.full);
    }
}
