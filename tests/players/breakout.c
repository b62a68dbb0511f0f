/* A modelled Breakout player.
 *
 * It guesses where the next ball will land, badly at first and better as the ball comes down, and
 * does not foresee rebounds off bricks. It holds a key until it sees the paddle arrive, give or
 * take a few hundredths of a second. On a plain keyboard it taps instead, unless it has far to go.
 */
#include "players/breakout.h"

#include "support/model.h"

#include "games/breakout/breakout.h"

#include <stdlib.h>

enum {
    /* The regular's errors. Each is the most that is common. */
    GUESS_ERROR_PER_SECOND = FIXED(8), /* of flight that is yet to be seen */
    GUESS_ERROR_PER_COLUMN_PERCENT = 20,
    SECOND_GUESS_TICKS = TENTHS(4),
    TIMING_ERROR_TICKS = 6, /* a standard deviation of 40 ms */

    READING_TICKS = 4, /* a ball must be seen on a new heading this long for it to show */
    TAP_TICKS = 3,
    CONTENT_DISTANCE = FIXED(3),
    IDLE_DISTANCE = FIXED(8), /* while nothing is coming down */
    SPARE_TICKS = TENTHS(5),
    DODGE_TICKS = TENTHS(9),
    SERVE_TICKS = TENTHS(10),
    FIRE_PERIOD_TICKS = TENTHS(4),
};

struct mover {
    enum kind kind;
    bool is_trap;
    struct vec position, velocity; /* the cell that it shows in, and its heading and pace */
};

struct sight {
    struct mover movers[MOVERS_MAX];
    int count;
    struct rect court;
    fixed paddle_x, reach;
    bool has_caught;
    bool is_serving;
};

struct mind {
    int guess_percent; /* of the error that a guess may have */
    unsigned key;
    bool is_holding;
    int pressed_at, timing_ticks, waited_ticks;
};

static struct vec apparent_velocity(const struct breakout *game, const struct body *body)
{
    const struct ball *ball = body->kind == KIND_BALL ? &game->balls[body->tag] : NULL;
    return ball && ball->trail_length > READING_TICKS ? ball->trail[READING_TICKS].velocity
                                                      : body->velocity;
}

static void look(const void *state, void *picture)
{
    const struct breakout *game = state;
    struct sight *sight = picture;
    sight->court = game->world.rules.bounds;
    sight->paddle_x = vec_at(breakout_paddle_middle(game), 0).x;
    sight->reach = FIXED(game->paddle.body->shape->width) / 2;
    sight->is_serving = game->stage == STAGE_SERVE;
    const struct body *body;
    for (int i = 0; (body = world_next(&game->world, MOVERS & ~KIND_BIT(KIND_SHOT), &i));) {
        const struct point cell = vec_cell(body_center(body));
        const bool is_trap =
            body->kind == KIND_FIREBALL ||
            (body->kind == KIND_CAPSULE && (body->tag == POWER_NARROW || body->tag == POWER_FAST));
        if (body->velocity.y == 0)
            sight->has_caught = true;
        else
            sight->movers[sight->count++] = (struct mover){
                body->kind, is_trap, vec_at(cell.x, cell.y), apparent_velocity(game, body)};
    }
}

/* From -most to most, and more often small. */
static int scatter(struct rng *rng, int most)
{
    const int first = rng_between(rng, -most, most);
    return (first + rng_between(rng, -most, most)) / 2;
}

struct landing {
    fixed x;
    int ticks; /* from now; INT32_MAX if nothing is coming */
};

static struct landing guess_landing(struct glance glance, const struct mover *mover)
{
    const struct sight *seen = glance.seen;
    const struct mind *mind = glance.mind;
    const int ticks = max_int(0, FIXED(PADDLE_ROW) - mover->position.y) / mover->velocity.y;
    const fixed travel = mover->velocity.x * ticks;
    const fixed doubt = GUESS_ERROR_PER_SECOND / TICKS_PER_SECOND * ticks +
                        abs(travel) / 100 * GUESS_ERROR_PER_COLUMN_PERCENT;
    const fixed error = mover->kind == KIND_BALL ? doubt / 100 * mind->guess_percent : 0;
    const fixed left = FIXED(seen->court.x);
    return (struct landing){
        left + fold_int(mover->position.x + travel + error - left, FIXED(seen->court.width)),
        ticks - glance.ability->reaction_ticks};
}

/* By the pace that the player has learned to expect of the paddle. */
static int ticks_to_reach(struct glance glance, fixed from, fixed to)
{
    const struct sight *latest = glance.latest;
    const fixed pace = glance.has_releases ? breakout_gait.full : breakout_gait.full * 2 / 3;
    return max_int(0, abs(to - from) - latest->reach) / pace;
}

/* The first to come down, of those that are not hopeless. */
static struct landing first_landing(struct glance glance, enum kind kind, bool is_trap)
{
    const struct sight *seen = glance.seen;
    const fixed paddle_x = ((const struct sight *)glance.latest)->paddle_x;
    struct landing first = {paddle_x, INT32_MAX};
    int best = INT32_MAX;
    for (const struct mover *mover = seen->movers; mover < seen->movers + seen->count; mover++) {
        if (mover->kind != kind || mover->is_trap != is_trap || mover->velocity.y <= 0)
            continue;
        const struct landing landing = guess_landing(glance, mover);
        const bool hopeless =
            ticks_to_reach(glance, paddle_x, landing.x) > landing.ticks + TAP_TICKS;
        const int rank = landing.ticks + hopeless * CLOCK_PERIOD_TICKS;
        if (landing.ticks >= -TAP_TICKS && rank < best) {
            best = rank;
            first = landing;
        }
    }
    return first;
}

/* Between the middle of the court and where the rising balls are heading. */
static fixed waiting_place(const struct sight *seen)
{
    fixed sum = FIXED(FIELD_WIDTH / 2);
    int weight = 1;
    for (const struct mover *mover = seen->movers; mover < seen->movers + seen->count; mover++)
        if (mover->kind == KIND_BALL) {
            sum += 2 * (mover->position.x + mover->velocity.x * SPARE_TICKS);
            weight += 2;
        }
    return sum / weight;
}

/* Columns to go, or 0 if the paddle is well enough where it is. */
static fixed errand(struct glance glance, bool is_moving)
{
    const struct sight *latest = glance.latest;
    const fixed here = latest->paddle_x;
    const struct landing ball = first_landing(glance, KIND_BALL, false);
    const struct landing gift = first_landing(glance, KIND_CAPSULE, false);
    const struct landing fire = first_landing(glance, KIND_FIREBALL, true);
    fixed target = ball.ticks == INT32_MAX ? waiting_place(glance.seen) : ball.x;
    fixed slack = ball.ticks == INT32_MAX ? IDLE_DISTANCE : CONTENT_DISTANCE;
    if (gift.ticks < TICKS_PER_SECOND && ticks_to_reach(glance, here, gift.x) <= gift.ticks &&
        gift.ticks + ticks_to_reach(glance, gift.x, ball.x) + SPARE_TICKS < ball.ticks) {
        target = gift.x;
        slack = CONTENT_DISTANCE;
    }
    const fixed berth = latest->reach + 2 * CONTENT_DISTANCE;
    if (fire.ticks < DODGE_TICKS && fire.ticks + SPARE_TICKS < ball.ticks &&
        abs(target - fire.x) < berth) {
        target = fire.x + (here < fire.x ? -berth : berth);
        slack = CONTENT_DISTANCE;
    }
    return is_moving || abs(target - here) > slack ? target - here : 0;
}

static void steer(struct glance glance)
{
    /* With practice, one learns that quick taps beat the wait for a held key's repeats. */
    static const int longest_tapped_way[RANKS] = {14, 28, 50};
    struct mind *mind = glance.mind;
    const int down_for = glance.tick - mind->pressed_at;
    if (mind->key) {
        /* A plain keyboard's paddle runs on after the key is let go, which the player allows for.
         */
        const int early_ticks = mind->timing_ticks + (glance.has_releases ? 0 : 3);
        const fixed to_go = errand(glance, true) * (mind->key == BUTTON_LEFT ? -1 : 1);
        if (down_for >= TAP_TICKS &&
            (!mind->is_holding || to_go <= breakout_gait.full * early_ticks))
            mind->key = 0;
        return;
    }
    /* The next tap of a series comes at once, but a correction waits to see the paddle stop. */
    const fixed to_go = errand(glance, false);
    const int pause = abs(to_go) > IDLE_DISTANCE ? 0 : glance.ability->tap_ticks;
    if (to_go == 0 || down_for < glance.ability->tap_ticks + pause)
        return;
    mind->key = to_go < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    mind->is_holding =
        glance.has_releases || abs(to_go) > FIXED(longest_tapped_way[glance.ability->rank]);
    mind->pressed_at = glance.tick;
    mind->timing_ticks =
        scatter(glance.rng, TIMING_ERROR_TICKS * glance.ability->error_percent / 100);
}

static unsigned decide(struct glance glance)
{
    const struct sight *seen = glance.seen;
    struct mind *mind = glance.mind;
    if (glance.tick % SECOND_GUESS_TICKS == 0)
        mind->guess_percent = scatter(glance.rng, glance.ability->error_percent);
    steer(glance);
    mind->waited_ticks = seen->is_serving ? mind->waited_ticks + 1 : 0;
    const bool fires =
        seen->is_serving ? mind->waited_ticks > SERVE_TICKS : seen->has_caught && !mind->key;
    return mind->key | (fires && glance.tick % FIRE_PERIOD_TICKS < TAP_TICKS ? BUTTON_FIRE : 0);
}

MODEL(.game = "breakout", .sight_size = sizeof(struct sight), .mind_size = sizeof(struct mind),
      .look = look, .decide = decide)

static void add_to(struct ball_count *count, struct ball_count more)
{
    count->returned += more.returned;
    count->missed += more.missed;
}

void breakout_watch(const void *state, void *notebook)
{
    const struct breakout *game = state;
    struct breakout_notes *notes = notebook;
    struct ball_count now = {max_int(0, game->returns - notes->earlier_returns), 0};
    unsigned places = 0;
    for (int i = 0; i < BALLS_MAX; i++) {
        places |= (unsigned)(game->balls[i].body != NULL) << i;
        now.missed += game->stage < STAGE_CLEAR && (notes->earlier_places & ~places) >> i & 1;
    }
    add_to(&notes->all, now);
    if (notes->earlier_balls == 1)
        add_to(&notes->alone, now);
    notes->earlier_returns = game->returns;
    notes->earlier_places = places;
    notes->earlier_balls = balls_in_play(game);
}
