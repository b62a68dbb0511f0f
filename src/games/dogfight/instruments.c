/* The gauges above the sky, and the messages in it. */
#include "draw.h"

#include <stdio.h>

enum {
    /* Columns at zoom 1. */
    HULL_X = 1,
    GUNS_X = 19,
    THROTTLE_X = 39,
    QUARRY_X = 57,
    GAUGE_CELLS = 8,
    MESSAGE_ROW = 1,
    TALLY_ROW = 4,
    TALLY_DELAY_TICKS = SECOND / 2, /* in which the last explosion is seen */
};

struct gauge {
    const char *label;
    ink label_color;
    int value, full;
    ink color;
};

/* Gauges spread out and lengthen with the panel. */
static void draw_gauge(struct canvas *panel, int column, struct gauge gauge)
{
    const int width = max_int(panel->width, FIELD_WIDTH);
    const int x =
        canvas_text(panel, column * width / FIELD_WIDTH, 0, gauge.label_color, gauge.label);
    canvas_gauge(panel, x + 1, 0, GAUGE_CELLS * (width / FIELD_WIDTH) + 2, gauge.value, gauge.full,
                 gauge.color);
}

static struct gauge hull_gauge(const char *label, const struct craft *craft, ink color)
{
    return (struct gauge){label, INK_DIM, craft->hull, dogfight_designs[craft->kind].hull, color};
}

static struct gauge guns_gauge(const struct guns *guns)
{
    if (guns->spread_ticks)
        return (struct gauge){"SPREAD", INK_GREEN | INK_BOLD, guns->spread_ticks, SPREAD_TICKS,
                              INK_GREEN};
    if (guns->jammed)
        return (struct gauge){"JAMMED", INK_RED | INK_FILL, guns->heat, HEAT_MAX, INK_RED};
    return (struct gauge){"  HEAT", INK_DIM, guns->heat, HEAT_MAX,
                          3 * guns->heat > 2 * HEAT_MAX ? INK_RED : INK_PLAIN};
}

static void draw_throttle(struct canvas *panel, int throttle)
{
    const int left = THROTTLE_X * max_int(panel->width, FIELD_WIDTH) / FIELD_WIDTH;
    const int x = canvas_text(panel, left, 0, INK_DIM, "THROTTLE ");
    for (int notch = 0; notch < THROTTLE_MAX; notch++)
        canvas_put(panel, x + notch, 0, notch < throttle ? '>' : '-',
                   notch < throttle ? INK_CYAN | INK_BOLD : INK_DIM);
}

void dogfight_draw_instruments(const struct dogfight *game, struct canvas *panel)
{
    const struct craft *player = game->crafts;
    const bool failing = player->hull * 3 <= dogfight_designs[PLAYER].hull + 1;
    draw_gauge(panel, HULL_X, hull_gauge("HULL", player, failing ? INK_RED | INK_BOLD : INK_CYAN));
    draw_gauge(panel, GUNS_X, guns_gauge(&game->guns));
    draw_throttle(panel, player->body ? player->throttle : 0);
    if (game->quarry) {
        char name[16];
        snprintf(name, sizeof name, "%10s", dogfight_designs[game->quarry->kind].name);
        draw_gauge(panel, QUARRY_X, hull_gauge(name, game->quarry, INK_RED));
    }
    if (panel->height > 1)
        canvas_fill(panel, (struct rect){0, panel->height - 1, panel->width, 1}, '-', INK_GREY);
}

void dogfight_draw_messages(const struct dogfight *game, struct view *sky)
{
    const int row = view_cell(sky, vec_at(0, MESSAGE_ROW)).y;
    if (game->alarm_ticks) {
        canvas_text_centered(&sky->canvas, row, INK_RED | INK_BOLD, "THE EARTH IS HIT");
    } else if (game->banner_ticks && !game->lull_ticks) {
        char round[48];
        snprintf(round, sizeof round, "Round %d. They are back, and faster.",
                 dogfight_round(game) + 1);
        canvas_text_centered(&sky->canvas, row, INK_BOLD, dogfight_level(game)->title);
        canvas_text_centered(&sky->canvas, row + 1, INK_PLAIN,
                             dogfight_round(game) ? round : dogfight_wave(game)->briefing);
    }
    if (game->lull_ticks >= TALLY_DELAY_TICKS && dogfight_wave_is_clear(game)) {
        const struct tally tally = dogfight_tally(game);
        tally_draw(&tally, sky, TALLY_ROW, game->lull_ticks - TALLY_DELAY_TICKS);
    }
}
