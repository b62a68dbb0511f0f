/* A tick of the climb: the camera, the height, the zones and the fall. */
#include "climb.h"

static const struct zone *zone_of(const struct climb *climb, int level)
{
    return climb->levels->levels[wrap_int(level - 1, climb->levels->count)].data;
}

struct storey jump_storey_at(const struct climb *climb, int row)
{
    struct storey storey = {.level = climb->level, .floor_row = climb->floor_row};
    if (row > storey.floor_row) {
        storey.floor_row += zone_of(climb, --storey.level)->rows;
    } else if (row <= storey.floor_row - zone_of(climb, storey.level)->rows) {
        storey.floor_row -= zone_of(climb, storey.level)->rows;
        storey.level = min_int(storey.level + 1, LEVEL_MAX);
    }
    storey.zone = zone_of(climb, storey.level);
    storey.next_floor_row = storey.floor_row - storey.zone->rows;
    return storey;
}

/* A whole screen is a whole number of rows at any zoom, so the picture does not change. */
void jump_shift_world(struct climb *climb)
{
    world_shift(&climb->world, FIELD_HEIGHT);
    effects_shift(&climb->effects, FIELD_HEIGHT);
    climb->camera += FIXED(FIELD_HEIGHT);
    climb->floor_row += FIELD_HEIGHT;
    climb->screens = min_int(climb->screens + 1, SCREENS_MAX);
}

static void follow_alien(struct climb *climb)
{
    climb->camera = min_int(climb->camera, climb->alien.body->position.y - FIXED(HEADROOM_ROWS));
    while (climb->camera < FIXED(CAMERA_ROW_MIN))
        jump_shift_world(climb);
}

static void note_height(struct climb *climb)
{
    const int rows = row_of_score(climb, 0) - feet_row(climb);
    const int before = climb->score;
    climb->score = max_int(before, clamp_int(rows, 0, SCORE_MAX / POINTS_PER_ROW) * POINTS_PER_ROW);
    jump_pass_rivals(climb, before);
    const struct storey storey = jump_storey_at(climb, feet_row(climb));
    if (storey.floor_row < climb->floor_row) {
        climb->level = storey.level;
        climb->floor_row = storey.floor_row;
        jump_show_firework(climb);
    }
}

static void check_fall(struct climb *climb)
{
    if (climb->alien.body->position.y < climb->camera + FIXED(FIELD_HEIGHT))
        return;
    climb->fallen_ticks = 1;
    climb->events |= EVENT_LOSS | EVENT_SETBACK;
    jump_word_outcome(climb);
    jump_show_fall(climb);
}

void jump_tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct climb *climb = state;
    climb->events = 0;
    climb->clock = (climb->clock + 1) % ANIMATION_TICKS;
    effects_tick(&climb->effects);
    if (climb->fallen_ticks) {
        climb->fallen_ticks = min_int(climb->fallen_ticks + 1, ENDING_TICKS);
        return;
    }
    jump_move_alien(climb, inputs[0]);
    jump_move_things(climb);
    world_step(&climb->world);
    /* In powered flight the alien is drawn afresh at every scroll, so the picture takes fewer and
     * longer steps. */
    if (is_powered(&climb->alien) && climb->clock % FLIGHT_STEP_TICKS)
        return;
    follow_alien(climb);
    climb->alien.shown = *climb->alien.body;
    if (is_powered(&climb->alien))
        jump_show_exhaust(climb);
    note_height(climb);
    jump_lay_ahead(climb);
    check_fall(climb);
}
