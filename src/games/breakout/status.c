/* What the game tells the front end and the tests about itself. */
#include "breakout.h"

#include <stdlib.h>

static void set_gauge(struct game_status *status, const char *label, int value, int full)
{
    status->gauge.label = label;
    status->gauge.value = min_int(value, full);
    status->gauge.full = full;
}

/* The boss's strength, or else the power that ends first, or else the lightning's charge. */
static void fill_gauge(const struct breakout *game, struct game_status *status)
{
    for (int power = 0; power < TIMED_POWERS; power++) {
        const int ticks = game->power_ticks[power];
        if (ticks > 0 && (!status->gauge.label || ticks < status->gauge.value))
            set_gauge(status, breakout_powers[power].label, ticks, breakout_powers[power].ticks);
    }
    if (game->boss.body && game->stage != STAGE_SERVE)
        set_gauge(status, "BOSS", game->boss.hits_left, game->plan->boss.hits);
    const int half = breakout_zap_ticks(game) / 2; /* the first half passes in any rally */
    if (!status->gauge.label && game->stage == STAGE_RALLY && game->charge_ticks >= half)
        set_gauge(status, "ZAP", game->charge_ticks - half, half);
}

struct game_status breakout_status(const void *state)
{
    const struct breakout *game = state;
    struct game_status status = {.phase = game->phase,
                                 .score = game->score,
                                 .lives = game->lives,
                                 .level = game->level,
                                 .events = game->events,
                                 .statistics = {{"longest run", game->longest_run,
                                                 game->longest_run == 1 ? " brick" : " bricks"},
                                                {"bricks broken", game->bricks_broken, ""}}};
    if (game->phase == PHASE_WON)
        status.outcome =
            current_level(game)->pieces ? "Every wall is down" : "There was nothing to break";
    if (game->phase == PHASE_LOST)
        status.outcome = "The last ball is lost";
    fill_gauge(game, &status);
    return status;
}

static const char *broken_ball_rule(const struct breakout *game, const struct body *body)
{
    if (game->balls[body->tag].held)
        return body->velocity.x || body->velocity.y ? "a held ball moves" : NULL;
    if (game->stage == STAGE_SERVE)
        return "a ball flies before the serve";
    if (world_touching(&game->world, body, OBSTACLES))
        return "a ball is inside a brick or the boss";
    if (body->velocity.x == 0 || 5 * abs(body->velocity.y) < abs(body->velocity.x))
        return "a ball's path is upright or flat";
    return NULL;
}

const char *breakout_broken_rule(const void *state)
{
    const struct breakout *game = state;
    const struct body *body;
    for (int i = 0; (body = world_next(&game->world, ~KIND_BIT(KIND_WALL), &i));) {
        if (!rect_within(body_box(body), game->world.rules.bounds))
            return "something has left the court";
        const char *broken = body->kind == KIND_BALL ? broken_ball_rule(game, body) : NULL;
        if (broken)
            return broken;
    }
    const bool in_play = game->stage == STAGE_SERVE || game->stage == STAGE_RALLY;
    if (in_play != (balls_in_play(game) > 0))
        return "the balls do not match the stage";
    if (game->stage != STAGE_RALLY && world_count(&game->world, MOVERS) > in_play)
        return "something flies outside a rally";
    const enum stage celebration = breakout_next_level(game) ? STAGE_CLEAR : STAGE_VICTORY;
    if (game->stage >= STAGE_CLEAR && (game->stage != celebration || !is_cleared(game)))
        return "the celebration does not match the level";
    return game->stage != STAGE_MISS && game->lives <= 0 ? "play goes on with no lives" : NULL;
}
