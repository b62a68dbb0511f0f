#include "play_screens.h"

#include "core/text.h"

#include <ctype.h>

enum {
    /* Columns at zoom 1. */
    SCORE_X = 18,
    BEST_X = 31,
    LEVEL_X = 43,
    GAUGE_X = 52,
    GAUGE_CELLS = 8,
    LIVES_COLUMNS = 8,
    CREDIT_TICKS = 4 * TICKS_PER_SECOND,
};

static int spread(const struct canvas *line, int column)
{
    return max_int(column, column * line->width / FIELD_WIDTH);
}

static int draw_capitals(struct canvas *canvas, int x, ink color, const char *text)
{
    for (; *text; text++)
        canvas_put(canvas, x++, 0, (char)toupper((unsigned char)*text), color);
    return x;
}

/* Numbers are plain, which is the cheapest to change. Returns where the next field may start. */
static int draw_number(struct canvas *canvas, int x, const char *label, int number)
{
    x = draw_capitals(canvas, x, INK_DIM, label);
    return canvas_printf(canvas, x + 1, 0, INK_PLAIN, "%d", number) + 1;
}

static int draw_best(const struct play *play, struct canvas *canvas, int x)
{
    enum { HURRY_SECONDS = 10 };
    const struct keeper *keeper = &play->keeper;
    const int best = play->keeper.best_before;
    if (play->launch.demo)
        return canvas_text(canvas, x, 0, INK_BOLD, "DEMO ");
    if (play->match.spec.tick_limit)
        return canvas_printf(canvas, draw_capitals(canvas, x, INK_DIM, "time "), 0,
                             seconds_left(play) <= HURRY_SECONDS ? INK_RED | INK_BOLD : INK_PLAIN,
                             "%s ", clock_text(play->context->scratch, seconds_left(play)));
    if (best > 0 && play_status(play)->score > best &&
        (keeper->game.ranked || !keeper->policy.has_table))
        return canvas_text(canvas, x, 0, INK_YELLOW | INK_BOLD, "NEW RECORD! ");
    return best || keeper->policy.has_table ? draw_number(canvas, x, "best", best) : x;
}

/* The title gives way to the author, if there is not room for both. */
static void draw_title(struct canvas *canvas, int x, const struct level *level, bool with_author)
{
    const int room = canvas->width - x - (with_author ? text_width(level->author) + 4 : 0);
    x = canvas_printf(canvas, x, 0, INK_PLAIN, "%.*s", text_fit(level->title, room), level->title);
    if (with_author)
        canvas_printf(canvas, x, 0, INK_DIM, " by %s", level->author);
}

void status_line_draw(const struct play *play, struct canvas *canvas)
{
    const struct game_status *status = play_status(play);
    const struct level *level = match_level(&play->match);
    const bool crediting = level && *level->author && play->match.level_ticks < CREDIT_TICKS;
    const ink tag = play_game(play)->color | INK_FILL;
    canvas_fill(canvas, (struct rect){0, 0, text_width(play_game(play)->name) + 2, 1}, ' ', tag);
    const int after_tag = draw_capitals(canvas, 1, tag, play_game(play)->name) + 2;
    if (shows_difficulty(play))
        canvas_text(canvas, after_tag, 0, play_game(play)->color,
                    difficulty_names[play->match.spec.setup.difficulty]);
    if (play->playlist.day)
        canvas_text(canvas, after_tag, 0, INK_YELLOW, "daily");
    if (status_is_versus(status, play->match.spec.setup.players))
        return;
    if (status->lives >= 0)
        draw_number(canvas, canvas->width - LIVES_COLUMNS, "lives", status->lives);

    struct canvas middle =
        canvas_part(canvas, (struct rect){0, 0, canvas->width - LIVES_COLUMNS - 1, 1});
    int x = max_int(spread(canvas, BEST_X),
                    draw_number(&middle, spread(canvas, SCORE_X), "score", status->score));
    if (!crediting)
        x = max_int(spread(canvas, LEVEL_X), draw_best(play, &middle, x));
    if (level)
        x = draw_number(&middle, x, play_game(play)->level_name, status->level);
    if (status->gauge.label && !crediting) {
        x = draw_capitals(&middle, max_int(x, spread(canvas, GAUGE_X)), INK_PLAIN,
                          status->gauge.label);
        canvas_gauge(&middle, x + 1, 0, min_int(status->gauge.full, GAUGE_CELLS) + 2,
                     status->gauge.value, status->gauge.full, INK_GREEN);
    } else if (level) {
        draw_title(&middle, x, level, crediting);
    }
}
