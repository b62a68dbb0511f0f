/* The map of levels: their pictures, their medals, and a way into each that has been reached. */
#include "play_screens.h"

#include "core/text.h"
#include "match/par.h"

#include <ctype.h>

enum { ROWS_ABOVE = 2, ROWS_BELOW = 5, COLUMNS_MAX = 6 };

struct grid {
    struct point tile; /* with its frame */
    struct point gap;
    int columns, rows; /* in sight */
    struct point corner;
};

static const struct level_set *levels_of(const struct play *play)
{
    return &play->playlist.set;
}

static struct grid grid_of(const struct play *play)
{
    enum { LARGE_FROM_COLUMNS = 110, LARGE_FROM_ROWS = 32 };
    const struct point window = play->context->window;
    const int count = levels_of(play)->count;
    struct grid grid = {.tile = {THUMBNAIL_WIDTH + 2, THUMBNAIL_HEIGHT + 2}, .gap = {1, 0}};
    if (window.x >= LARGE_FROM_COLUMNS && window.y >= LARGE_FROM_ROWS)
        grid = (struct grid){.tile = {LARGE_THUMBNAIL_WIDTH + 2, LARGE_THUMBNAIL_HEIGHT + 2},
                             .gap = {2, 1}};
    const struct point pitch = {grid.tile.x + grid.gap.x, grid.tile.y + grid.gap.y};
    const int room = window.y - ROWS_ABOVE - ROWS_BELOW + grid.gap.y;
    const int most_columns = clamp_int(window.x / pitch.x, 1, COLUMNS_MAX);
    const int all_rows = (count + most_columns - 1) / most_columns;
    grid.rows = clamp_int(room / pitch.y, 1, all_rows);
    grid.columns = grid.rows == all_rows ? (count + all_rows - 1) / all_rows : most_columns;
    grid.corner = (struct point){(window.x - grid.columns * pitch.x + grid.gap.x) / 2,
                                 ROWS_ABOVE + (room - grid.rows * pitch.y) / 2};
    return grid;
}

/* All are, to the author who is editing them. */
static bool is_open(const struct play *play, int index)
{
    return play->reload.is_trial ||
           progress_opens(play->context->progress, play_game(play), levels_of(play), index);
}

static struct achievement achievement_at(const struct play *play, int index)
{
    return progress_find(play->context->progress,
                         level_key(play_game(play), &levels_of(play)->levels[index]));
}

static void move_cursor(struct play *play, int index)
{
    play->cursor = clamp_int(index, 0, levels_of(play)->count - 1);
    play->map.has_save = has_save_from(play, play->cursor + 1);
    play->map.par_seconds =
        is_open(play, play->cursor) ? level_par(&play->keeper.fresh, play->cursor + 1) : 0;
}

bool has_map(const struct play *play)
{
    return game_has_level_sets(play_game(play)) && play->launch.seating == SEATING_ALONE &&
           !play->launch.demo && !play->playlist.day;
}

/* It opens on the level in play, or else on the first that is yet to be cleared. */
const struct screen *open_map(struct play *play)
{
    const int count = levels_of(play)->count;
    int index = (play_status(play)->level - 1) % count;
    progress_load(play->context->progress);
    if (index <= 0)
        for (index = 0; index < count - 1 && achievement_at(play, index).medals;)
            index++;
    play->map.came_from = play->screen;
    move_cursor(play, index);
    return &map_screen;
}

static const struct screen *map_key(struct play *play, struct key key)
{
    const struct point step = key_step(key);
    if (step.x || step.y)
        move_cursor(play, play->cursor + step.x + step.y * grid_of(play).columns);
    else if (is_confirm(key) && is_open(play, play->cursor))
        return play_from(play, play->cursor + 1);
    else if (key.action == ACTION_QUIT)
        return NULL;
    else if (key.code == KEYCODE_ESCAPE || is_letter(key, MAP_KEY))
        return play->map.came_from;
    return &map_screen;
}

/* A locked level shows in grey shading, with a glyph for each colour. */
static void veil(struct canvas *canvas)
{
    static const char shades[COLOR_COUNT + 1] = "+%:=x*.-~\";,#";
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            const bool is_filled = cell->ink & (INK_FILL | INK_SOLID);
            canvas_set(canvas, x, y,
                       (struct cell){.glyph = is_filled
                                                  ? (uint32_t)shades[cell->ink & INK_COLOR_BITS]
                                                  : cell->glyph,
                                     .ink = INK_GREY});
        }
}

static void draw_tile(const struct play *play, int index, struct canvas *tile)
{
    const struct game *game = play_game(play);
    const struct level *level = &levels_of(play)->levels[index];
    const bool chosen = index == play->cursor;
    struct canvas inside =
        canvas_part(tile, (struct rect){1, 1, tile->width - 2, tile->height - 2});
    game->draw_thumbnail(level, &play->sprites, &inside);
    if (!is_open(play, index))
        veil(&inside);
    canvas_box(tile, (struct rect){0, 0, tile->width, tile->height},
               chosen ? game->color | INK_BOLD : INK_GREY);
    const char *name = arena_printf(play->context->scratch, "%d %s", index + 1, level->title);
    canvas_printf(tile, 1, 0,
                  chosen                 ? game->color | INK_FILL
                  : is_open(play, index) ? INK_PLAIN
                                         : INK_GREY,
                  "%c%.*s ", chosen ? '>' : ' ', text_fit(name, inside.width - 2), name);
    if (!is_open(play, index)) {
        canvas_text_centered(tile, tile->height - 1, INK_GREY, " locked ");
        return;
    }
    const int left = canvas_text_centered(tile, tile->height - 1, INK_GREY, " o o o ") - 2 * MEDALS;
    for (int medal = 0; medal < MEDALS; medal++)
        if (achievement_at(play, index).medals >> medal & 1)
            canvas_put(tile, left + 2 * medal, tile->height - 1, '*', medal_ink(medal));
}

static void draw_heading(const struct play *play, struct canvas *column, int y, int pages)
{
    const struct game *game = play_game(play);
    const int count = levels_of(play)->count;
    const struct set_progress sum = progress_in_set(play->context->progress, game, levels_of(play));
    const char *tally = arena_printf(play->context->scratch, "%d of %d cleared   %d of %d medals",
                                     sum.cleared, count, sum.medals, count * MEDALS);
    const char *set = play->playlist.title ? play->playlist.title : "";
    const int x = canvas_printf(column, 0, y, game->color | INK_FILL, " %s ", game->title);
    canvas_printf(column, x + 1, y, INK_PLAIN, "%.*s", text_fit(set, 20), set);
    canvas_text(column, column->width - text_width(tally), y, INK_PLAIN, tally);
    const struct grid grid = grid_of(play);
    const char *page = arena_printf(play->context->scratch, "page %d of %d",
                                    play->cursor / (grid.columns * grid.rows) + 1, pages);
    if (pages > 1)
        canvas_text(column, column->width - text_width(page), y + 1, INK_DIM, page);
}

static const char *standing_line(const struct play *play)
{
    const struct achievement best = achievement_at(play, play->cursor);
    struct writer line = {.arena = play->context->scratch};
    if (best.milliseconds)
        writer_printf(&line, "best score " KEY("%d") "   best time " KEY("%s.%d") "   ", best.score,
                      clock_text(line.arena, best.milliseconds / 1000),
                      best.milliseconds / 100 % 10);
    writer_printf(&line, "par " KEY("%s"), clock_text(line.arena, play->map.par_seconds));
    return line.text;
}

static void draw_details(const struct play *play, struct canvas *window, int y)
{
    const struct context *context = play->context;
    const struct game *game = play_game(play);
    const struct level *level = &levels_of(play)->levels[play->cursor];
    const bool open = is_open(play, play->cursor);
    marked_draw_centered(window, y, INK_PLAIN,
                         arena_printf(context->scratch, "%c%s %d: " KEY("%.*s") "%s%.*s",
                                      toupper(*game->level_name), game->level_name + 1,
                                      play->cursor + 1, text_fit(level->title, 36), level->title,
                                      *level->author ? " by " : "", text_fit(level->author, 24),
                                      level->author));
    if (open) {
        draw_medals(window, y + 1, game, achievement_at(play, play->cursor).medals);
        marked_draw_centered(window, y + 2, INK_PLAIN, standing_line(play));
    } else {
        canvas_text_centered(window, y + 1, INK_DIM, "Reach it in play, and it stays open.");
    }
    marked_draw_centered(
        window, y + 4, INK_DIM,
        arena_printf(context->scratch, KEY("Arrows") " move   %s" KEY("Esc") " back",
                     !open                ? ""
                     : play->map.has_save ? KEY("Enter") " continue a run from here   "
                                          : KEY("Enter") " play   "));
}

static void draw_map(const struct play *play, struct canvas *window)
{
    enum { NARROWEST = 75 };
    const struct grid grid = grid_of(play);
    const struct point pitch = {grid.tile.x + grid.gap.x, grid.tile.y + grid.gap.y};
    const int count = levels_of(play)->count;
    const int page = grid.columns * grid.rows;
    const int first = play->cursor / page * page;
    for (int i = 0; i < page && first + i < count; i++) {
        struct canvas tile =
            canvas_part(window, (struct rect){grid.corner.x + i % grid.columns * pitch.x,
                                              grid.corner.y + i / grid.columns * pitch.y,
                                              grid.tile.x, grid.tile.y});
        draw_tile(play, first + i, &tile);
    }
    const int width = max_int(NARROWEST, grid.columns * pitch.x - grid.gap.x);
    struct canvas column =
        canvas_part(window, (struct rect){(window->width - width) / 2, 0, width, window->height});
    draw_heading(play, &column, grid.corner.y - ROWS_ABOVE, (count + page - 1) / page);
    draw_details(
        play, window,
        min_int(grid.corner.y + grid.rows * pitch.y + 1 - grid.gap.y, window->height - ROWS_BELOW));
}

const struct screen map_screen = {.key = map_key, .draw = draw_map, .fills_window = true};
