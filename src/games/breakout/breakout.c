#include "games/game.h"

/* Its place in the table; the rules are not written yet. */
static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    (void)setup, (void)problem;
    return ARENA_NEW(arena, int, 1);
}

static void tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    *(int *)state += 1 + inputs[0].firing;
}

static void draw(const void *state, struct canvas *canvas)
{
    canvas_printf(canvas, 0, 0, INK_PLAIN, "%d", *(const int *)state);
}

static struct game_status status(const void *state)
{
    return (struct game_status){.score = *(const int *)state};
}

static struct input autopilot(const void *state, int player)
{
    (void)state, (void)player;
    return (struct input){0};
}

static const char *broken_rule(const void *state)
{
    return *(const int *)state < 0 ? "negative count" : NULL;
}

const struct game breakout_game = {
    .name = "breakout",
    .title = "breakout",
    .blurb = "Not written yet",
    .help = "Not written yet",
    .controls = {{BUTTON_FIRE, "count"}},
    .start = start,
    .tick = tick,
    .draw = draw,
    .status = status,
    .autopilot = autopilot,
    .broken_rule = broken_rule,
};
