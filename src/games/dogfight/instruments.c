/* The gauges above the sky. */
#include "draw.h"

#include "core/text.h"

#include <stdio.h>

enum {
    /* Columns at zoom 1. */
    HULL_X = 1,
    GUNS_X = 19,
    THROTTLE_X = 39,
    QUARRY_X = 57,
    GAUGE_CELLS = 8,
    /* Two players have half the panel each. */
    NAME_COLUMNS = 8,
    SHORT_GAUGE_CELLS = 5,
};

struct gauge {
    const char *label;
    ink label_color;
    int value, full;
    ink color;
};

/* Gauges spread out and lengthen with the panel. */
static int column_at(const struct canvas *panel, int column)
{
    return column * max_int(panel->width, FIELD_WIDTH) / FIELD_WIDTH;
}

static int lengthened(const struct canvas *panel, int cells)
{
    return cells * max_int(1, panel->width / FIELD_WIDTH);
}

/* Returns the column after it. */
static int draw_gauge(struct canvas *panel, int left, int cells, struct gauge gauge)
{
    const int x = canvas_text(panel, left, 0, gauge.label_color, gauge.label) + 1;
    const int width = lengthened(panel, cells) + 2;
    canvas_gauge(panel, x, 0, width, gauge.value, gauge.full, gauge.color);
    return x + width;
}

static struct gauge hull_gauge(const char *label, ink label_color, const struct player *player)
{
    const int full = dogfight_designs[PLAYER].hull;
    const bool failing = player->ship->hull * 3 <= full + 1;
    return (struct gauge){label, label_color, player->ship->hull, full,
                          failing ? INK_RED | INK_BOLD : dogfight_seat_color(player->seat)};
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

static void draw_throttle(struct canvas *panel, int x, const struct player *player)
{
    const int throttle = player->ship->body ? player->ship->throttle : 0;
    for (int notch = 0; notch < THROTTLE_MAX; notch++)
        canvas_put(panel, x + notch, 0, notch < throttle ? '>' : '-',
                   notch < throttle ? dogfight_seat_color(player->seat) | INK_BOLD : INK_DIM);
}

static void draw_whole_panel(const struct player *player, struct canvas *panel)
{
    draw_gauge(panel, column_at(panel, HULL_X), GAUGE_CELLS, hull_gauge("HULL", INK_DIM, player));
    draw_gauge(panel, column_at(panel, GUNS_X), GAUGE_CELLS, guns_gauge(&player->guns));
    draw_throttle(panel, canvas_text(panel, column_at(panel, THROTTLE_X), 0, INK_DIM, "THROTTLE "),
                  player);
    if (!player->quarry)
        return;
    const struct design *design = &dogfight_designs[player->quarry->kind];
    char name[16];
    snprintf(name, sizeof name, "%10s", design->name);
    draw_gauge(panel, column_at(panel, QUARRY_X), GAUGE_CELLS,
               (struct gauge){name, INK_DIM, player->quarry->hull, design->hull, INK_RED});
}

static void draw_half_panel(const struct dogfight *game, const struct player *player,
                            struct canvas *panel)
{
    const int left = column_at(panel, player->seat * FIELD_WIDTH / 2);
    const int columns = column_at(panel, NAME_COLUMNS);
    const char *name = dogfight_name(game, player);
    int x = canvas_printf(panel, left + max_int(0, columns - text_width(name)), 0,
                          dogfight_seat_color(player->seat) | INK_BOLD, "%.*s",
                          text_fit(name, columns), name);
    x = draw_gauge(panel, x, GAUGE_CELLS, hull_gauge("", INK_DIM, player));
    x = draw_gauge(panel, x + 1, SHORT_GAUGE_CELLS, guns_gauge(&player->guns));
    draw_throttle(panel, x + 1, player);
}

void dogfight_draw_instruments(const struct dogfight *game, struct canvas *panel)
{
    if (game->setup.players == 1)
        draw_whole_panel(&game->players[0], panel);
    else
        for (int seat = 0; seat < PLAYERS_MAX; seat++)
            draw_half_panel(game, &game->players[seat], panel);
    if (panel->height > 1)
        canvas_fill(panel, (struct rect){0, panel->height - 1, panel->width, 1}, '-', INK_GREY);
}
