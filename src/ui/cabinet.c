/* The field in the window, with its frame, its status line and its hints. */
#include "play_screens.h"

const char *cabinet_hints(const struct play *play)
{
    const struct context *context = play->context;
    if (play->launch.any_key_leaves)
        return " Press any key ";
    return arena_printf(context->scratch,
                        " " KEY("%s") " %s   " KEY("%s") " help   " KEY("%s") " leave ",
                        first_key(context, play->launch.demo ? ACTION_FIRE : ACTION_PAUSE),
                        play->launch.demo ? "play" : "pause", first_key(context, ACTION_HELP),
                        first_key(context, ACTION_QUIT));
}

struct point play_field_cell(const struct play *play, struct point cell)
{
    const struct rect area = centered_area(play->context->window);
    return (struct point){clamp_int(cell.x - area.x, 0, FIELD_WIDTH - 1),
                          clamp_int(cell.y - area.y - 1, 0, FIELD_HEIGHT - 1)};
}

void draw_cabinet(const struct play *play, struct canvas *window)
{
    const struct rect area = centered_area(play->context->window);
    if (area.x > 0 && area.y > 0)
        canvas_box(window, (struct rect){area.x - 1, area.y - 1, area.width + 2, area.height + 2},
                   INK_DIM);
    if (!play->keeper.finished)
        marked_draw_centered(window, area.y + area.height, INK_DIM, cabinet_hints(play));
    struct canvas inside = canvas_part(window, area);
    status_line_draw(play, &inside);
    struct canvas field = canvas_part(&inside, (struct rect){0, 1, FIELD_WIDTH, FIELD_HEIGHT});
    play_game(play)->draw(play->match.timeline.state, &field);
}
