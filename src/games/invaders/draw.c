/* The picture, from the back to the front. */
#include "paint.h"

#include <stdio.h>

enum { TALLY_ROW = 3, READOUT_MARGIN = 2 };

static void draw_ship(const struct battle *battle, struct view *view)
{
    enum { ROW_TICKS = 7 };
    const int rows = battle->wave.ship.size.y;
    const int arrived = (ARRIVAL_TICKS - battle->stage_wait) / ROW_TICKS;
    if (battle->ship.body)
        invaders_draw_crumbling(battle, battle->ship.body,
                                battle->stage == STAGE_ARRIVAL ? min_int(arrived, rows) : rows,
                                view);
}

/* The chain and the weapon are shown on the ground, where they hide nothing. */
static void draw_readouts(const struct battle *battle, struct view *view)
{
    enum { GAUGE_WIDTH = 12, WEAPON_COLUMNS = 8 + GAUGE_WIDTH };
    struct canvas *canvas = &view->canvas;
    const int y = view_cell(view, vec_at(0, GROUND_ROW)).y;
    const int multiplier = invaders_chain_multiplier(battle);
    if (multiplier > 1)
        canvas_printf(canvas, READOUT_MARGIN, y, INK_YELLOW | INK_BOLD, " CHAIN %d  x%d ",
                      battle->chain, multiplier);
    else if (battle->chain > 1)
        canvas_printf(canvas, READOUT_MARGIN, y, INK_PLAIN, " CHAIN %d ", battle->chain);
    if (battle->weapon == WEAPON_PLAIN)
        return;
    const struct weapon_traits *weapon = &invaders_weapons[battle->weapon];
    const int x = canvas_printf(canvas, canvas->width - READOUT_MARGIN - WEAPON_COLUMNS, y,
                                weapon->color | INK_BOLD, "%7s ", weapon->name);
    canvas_gauge(canvas, x, y, GAUGE_WIDTH, battle->weapon_wait, WEAPON_TICKS, weapon->color);
}

static void draw_cards(const struct battle *battle, struct view *view)
{
    const char *hint = invaders_wave_as_written(battle)->hint;
    if (battle->stage == STAGE_ARRIVAL && *hint) {
        char line[256];
        snprintf(line, sizeof line, "  %s  ", hint);
        view_text(view, vec_at(FIELD_WIDTH / 2, SHIELD_ROW - 1), INK_YELLOW | INK_BOLD, line);
    } else if (battle->stage == STAGE_CLEARED && battle->stage_wait <= TALLY_TICKS) {
        const struct tally tally = invaders_tally(battle);
        tally_draw(&tally, view, TALLY_ROW, TALLY_TICKS - battle->stage_wait);
    }
}

void invaders_draw(const void *state, struct view *view)
{
    const struct battle *battle = state;
    const bool wrecked = battle->stage == STAGE_WRECK || battle->stage == STAGE_OVER;
    struct view shaken = effects_shaken(&battle->effects, view);
    invaders_draw_scenery(battle, view);
    draw_readouts(battle, view);
    particles_draw(&battle->effects.particles, &shaken);
    invaders_draw_crumbling(battle, world_next(&battle->world, KIND_BIT(SHIELDS), &(int){0}),
                            SHIELD_HEIGHT, &shaken);
    draw_ship(battle, &shaken);
    invaders_draw_rack(battle, &shaken);
    invaders_draw_bodies(battle, &shaken, KIND_BIT(SAUCER) | (wrecked ? 0 : KIND_BIT(CANNON)));
    invaders_draw_blasts(battle, &shaken);
    captions_draw(&battle->effects, view);
    draw_cards(battle, view);
    invaders_draw_bodies(battle, &shaken, FLYING & ~KIND_BIT(SAUCER));
}
