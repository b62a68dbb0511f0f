/* The field in the window, with its frame, its status line and its hints. */
#include "play_screens.h"

const char *cabinet_hints(const struct play *play)
{
    const struct context *context = play->context;
    if (play->launch.any_key_leaves)
        return " Press any key ";
    if (play->launch.seating == SEATING_WATCHER)
        return arena_printf(context->scratch, "%s " KEY("%s") " leave ", party_hint(play),
                            first_key(context, ACTION_QUIT));
    return arena_printf(
        context->scratch, "%s " KEY("%s") " %s   " KEY("%s") " help   " KEY("%s") " leave ",
        party_hint(play), first_key(context, play->launch.demo ? ACTION_FIRE : ACTION_PAUSE),
        play->launch.demo ? "play" : "pause", first_key(context, ACTION_HELP),
        first_key(context, ACTION_QUIT));
}

/* Beside the field's own: one for the status line, then one for the hints, then one for a top edge.
 */
static int trim_rows(struct point window)
{
    return clamp_int(window.y - FIELD_HEIGHT, 1, 3);
}

static struct view fit_view(const struct play *play)
{
    const struct point window = play->context->window;
    struct view view =
        match_view(&play->match, (struct point){window.x, window.y - trim_rows(window)},
                   zoom_allowed(&play->zoom_limit, play->context->options->zoom));
    view.glyphs = play->context->options->glyphs;
    return view;
}

struct rect cabinet_field(const struct play *play)
{
    const struct point window = play->context->window;
    const struct point size = fit_view(play).size;
    const int trim = trim_rows(window);
    return (struct rect){max_int(0, (window.x - size.x) / 2),
                         (window.y - trim - size.y) / 2 + 1 + (trim > 2), size.x, size.y};
}

int banner_row(const struct play *play)
{
    const int last = play->context->window.y - 1;
    const struct rect field = play->has_match ? cabinet_field(play) : (struct rect){.y = last};
    return min_int(field.y + field.height, last);
}

struct point play_field_cell(const struct play *play, struct point cell)
{
    const struct rect field = cabinet_field(play);
    const struct view view = fit_view(play);
    return view_field_cell(&view, (struct point){cell.x - field.x, cell.y - field.y});
}

/* Those of the level before, for the first seconds of the next. */
static bool shows_medals(const struct play *play)
{
    enum { SHOWN_TICKS = 5 * TICKS_PER_SECOND };
    return play->keeper.awards.latest_medals && play->match.level_ticks < SHOWN_TICKS &&
           play->keeper.awards.latest.level == play->match.cleared.level && !play->keeper.finished;
}

void draw_cabinet(const struct play *play, struct canvas *window, int guessed_ticks)
{
    const struct rect field = cabinet_field(play);
    const bool framed = trim_rows(play->context->window) > 2;
    if (framed)
        canvas_box(window,
                   (struct rect){field.x - 1, field.y - 1, field.width + 2, field.height + 2},
                   INK_DIM);
    if (shows_medals(play))
        draw_medals(window, field.y + field.height, play_game(play),
                    play->keeper.awards.latest_medals);
    else if (!play->keeper.finished && !party_banner(play))
        marked_draw_centered(window, field.y + field.height, INK_DIM, cabinet_hints(play));
    struct canvas line =
        canvas_part(window, (struct rect){field.x, field.y - 1 - framed, field.width, 1});
    status_line_draw(play, &line);
    struct view view = fit_view(play);
    view.guessed_ticks = guessed_ticks;
    view.canvas = canvas_part(window, field);
    if (play->countdown_ticks > 0 && play->screen == &playing_screen) /* behind all that moves */
        view_letters(
            &view, vec_at(FIELD_WIDTH / 2, FIELD_HEIGHT * 3 / 5),
            (char[]){(char)('1' + (play->countdown_ticks - 1) * COUNTDOWN_FROM / COUNTDOWN_TICKS),
                     '\0'},
            (struct point){2, 1}, INK_GREY | INK_SOLID);
    play_game(play)->draw(play->match.timeline.state, &view);
    if (field.y + field.height == window->height && !party_banner(play)) { /* no row for hints */
        struct canvas corner = canvas_part(
            window, (struct rect){field.x, window->height - 1, marked_width(party_hint(play)), 1});
        marked_draw_centered(&corner, 0, INK_DIM, party_hint(play));
    }
}
