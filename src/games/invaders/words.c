/* All that is written on the field: chains, weapons, names, the hint and the tally. */
#include "paint.h"

#include "core/text.h"

#include <stdio.h>

enum { TALLY_ROW = 3, SHARES_ROW = 13, READOUT_MARGIN = 2 };

static void draw_readout(const struct battle *battle, int seat, struct canvas *strip)
{
    enum { CHAIN_COLUMNS = 14, GAUGE_WIDTH = 12, WEAPON_COLUMNS = 8 + GAUGE_WIDTH };
    const struct cannon *cannon = &battle->cannons[seat];
    const ink tint = seat_color(battle, seat);
    const int multiplier = invaders_chain_multiplier(cannon);
    /* The second seat's is the mirror of the first's. */
    const int chain_x = seat ? strip->width - READOUT_MARGIN - CHAIN_COLUMNS : READOUT_MARGIN;
    const int weapon_x = seat ? 0 : strip->width - READOUT_MARGIN - WEAPON_COLUMNS;
    if (multiplier > 1)
        canvas_printf(strip, chain_x, 0, ink_tinted(INK_YELLOW | INK_BOLD, tint), " CHAIN %d  x%d ",
                      cannon->chain, multiplier);
    else if (cannon->chain > 1)
        canvas_printf(strip, chain_x, 0, tint, " CHAIN %d ", cannon->chain);
    if (cannon->weapon == WEAPON_PLAIN)
        return;
    const struct weapon_traits *weapon = &invaders_weapons[cannon->weapon];
    const ink color = ink_tinted(weapon->color, tint);
    const int x = canvas_printf(strip, weapon_x, 0, color | INK_BOLD, "%7s ", weapon->name);
    canvas_gauge(strip, x, 0, GAUGE_WIDTH, cannon->weapon_wait, WEAPON_TICKS, color);
}

/* They are on the ground, where they hide nothing. Each player has a stretch of it. */
void invaders_draw_readouts(const struct battle *battle, struct view *view)
{
    const int y = view_cell(view, vec_at(0, GROUND_ROW)).y;
    const int width = view->canvas.width / battle->players;
    for (int seat = 0; seat < battle->players; seat++) {
        struct canvas strip = canvas_part(&view->canvas, (struct rect){seat * width, y, width, 1});
        draw_readout(battle, seat, &strip);
    }
}

/* Each rides over its cannon, as nearly as the other and the window's edges allow. */
static void draw_names(const struct battle *battle, struct view *view)
{
    const int y = view_cell(view, vec_at(0, CANNON_ROW - 1)).y;
    const int left = is_leftmost(battle, 1);
    int widths[PLAYERS_MAX];
    for (int seat = 0; seat < PLAYERS_MAX; seat++) {
        const struct cannon *cannon = &battle->cannons[seat];
        const bool shows =
            (battle->names_wait || cannon->respawn_wait) && !is_wrecked(battle, seat);
        widths[seat] = shows ? text_width(cannon->name) + 2 : 0;
    }
    int from = 0;
    int wanted = widths[0] + widths[1];
    for (int i = 0; i < PLAYERS_MAX; i++) {
        const int seat = i ? 1 - left : left;
        if (!widths[seat])
            continue;
        const int middle = view_cell(view, vec_at(cannon_column(battle, seat), 0)).x;
        const int x = clamp_int(middle - widths[seat] / 2, from, view->canvas.width - wanted);
        from = canvas_printf(&view->canvas, x, y, seat_color(battle, seat) | INK_BOLD, " %s ",
                             battle->cannons[seat].name);
        wanted -= widths[seat];
    }
}

/* A bar for each player's part of the wave's points, which grows as the tally counts up. */
static void draw_shares(const struct battle *battle, struct view *view, int ticks)
{
    enum { FIGURE_COLUMNS = 12, GROWING_TICKS = 2 * TALLY_LINE_TICKS };
    const int longest_bar = view->size.x * 3 / 10;
    const int names =
        max_int(text_width(battle->cannons[0].name), text_width(battle->cannons[1].name));
    const int width = names + 2 + longest_bar + FIGURE_COLUMNS;
    const struct point at = {(view->canvas.width - width) / 2,
                             view_cell(view, vec_at(0, SHARES_ROW)).y};
    for (int seat = 0; seat < PLAYERS_MAX; seat++) {
        struct canvas line = canvas_part(&view->canvas, (struct rect){at.x, at.y + seat, width, 1});
        const char *name = battle->cannons[seat].name;
        const ink color = seat_color(battle, seat);
        const int share = invaders_share(&battle->in_wave, seat);
        const int grown = min_int(share, 100 * ticks / GROWING_TICKS);
        canvas_clear(&line);
        const int x =
            canvas_text(&line, 1 + names - text_width(name), 0, color | INK_BOLD, name) + 1;
        canvas_fill(&line, (struct rect){x, 0, longest_bar, 1}, '.', INK_GREY);
        canvas_fill(&line, (struct rect){x, 0, longest_bar * grown / 100, 1}, '#',
                    color | INK_SOLID);
        canvas_printf(&line, x + longest_bar, 0, color | INK_BOLD, "%6d %3d%%",
                      battle->in_wave.points[seat], share);
    }
}

void invaders_draw_cards(const struct battle *battle, struct view *view)
{
    const char *hint = invaders_wave_as_written(battle)->hint;
    if (battle->players > 1)
        draw_names(battle, view);
    if (battle->stage == STAGE_ARRIVAL && *hint) {
        char line[VALUE_BYTES_MAX + sizeof "    "];
        snprintf(line, sizeof line, "  %s  ", hint);
        view_text(view, vec_at(FIELD_WIDTH / 2, SHIELD_ROW - 1), INK_YELLOW | INK_BOLD, line);
    } else if (battle->stage == STAGE_CLEARED && battle->stage_wait <= TALLY_TICKS) {
        const struct tally tally = invaders_tally(battle);
        tally_draw(&tally, view, TALLY_ROW, TALLY_TICKS - battle->stage_wait);
        if (battle->players > 1)
            draw_shares(battle, view, TALLY_TICKS - battle->stage_wait);
    }
}
