/* A level's picture for the map: its bricks, cropped and scaled to fit, under its boss. */
#include "show.h"

#include <string.h>

enum { LARGEST_BRICK_COLUMNS = 4, LARGEST_BRICK_ROWS = 2 };

/* The columns and rows of a wall that hold all its bricks. */
static struct rect crop_of(const struct wall *wall)
{
    struct point first = {wall->columns, wall->rows};
    struct point end = {0};
    for (int row = 0; row < wall->rows; row++)
        for (int column = 0; column < wall->columns; column++)
            if (wall_brick(wall, column, row)->kind != BRICK_NONE) {
                first = (struct point){min_int(first.x, column), min_int(first.y, row)};
                end = (struct point){max_int(end.x, column + 1), row + 1};
            }
    return (struct rect){first.x, first.y, max_int(0, end.x - first.x),
                         max_int(0, end.y - first.y)};
}

/* The cells that a line of bricks takes. Each gets as many, unless that wastes much room. */
static int cells_for(int bricks, int room, int largest)
{
    const int each = min_int(room / bricks, largest);
    return each == largest || 3 * each * bricks > 2 * room ? each * bricks : room;
}

/* Of the rows that share one of the picture, the one that adds most to the row shown above it.
 * So a thin stripe or a pair of eyes is kept. */
static int telling_row(const struct wall *wall, int first, int end, int above)
{
    int best = first;
    int most = 0;
    for (int row = first; row < end; row++) {
        int news = 0;
        for (int column = 0; column < wall->columns; column++) {
            const char kind = wall_brick(wall, column, row)->kind;
            if (kind != (above < 0 ? BRICK_NONE : wall_brick(wall, column, above)->kind))
                news += kind == BRICK_NONE ? 1 : kind == BRICK_BOMB ? 3 : 2;
        }
        best = news > most ? row : best;
        most = max_int(most, news);
    }
    return best;
}

/* A brick that is squeezed out still shows if it has an empty cell to show in. */
static void draw_row(const struct brick bricks[], int count, struct canvas *row)
{
    for (int i = 0; i < count; i++) {
        const int left = (2 * i * row->width + count) / (2 * count);
        const int end = (2 * (i + 1) * row->width + count) / (2 * count);
        const int middle = (2 * i + 1) * row->width / (2 * count);
        if (bricks[i].kind != BRICK_NONE && (end > left || !canvas_at(row, middle, 0)->ink))
            canvas_fill(row, (struct rect){min_int(left, middle), 0, max_int(1, end - left), 1},
                        breakout_brick_mark(&bricks[i]),
                        breakout_brick_color(&bricks[i]) | INK_FILL);
    }
}

static void draw_bricks(const struct wall *wall, struct rect crop, struct canvas *canvas)
{
    int width = cells_for(crop.width, canvas->width, LARGEST_BRICK_COLUMNS);
    if (width < crop.width)
        width -= (crop.width - width) % 2; /* so that a middle column stays */
    const int height = cells_for(crop.height, canvas->height, LARGEST_BRICK_ROWS);
    const struct point corner = {(canvas->width - width) / 2, (canvas->height - height) / 2};
    for (int y = 0, row = -1; y < height; y++) {
        row = telling_row(wall, crop.y + y * crop.height / height,
                          crop.y + (y + 1) * crop.height / height, row);
        struct canvas line = canvas_part(canvas, (struct rect){corner.x, corner.y + y, width, 1});
        draw_row(wall_brick(wall, crop.x, row), crop.width, &line);
    }
}

static void draw_boss(struct sprite sprite, struct canvas *canvas)
{
    struct view view = view_of(canvas);
    const int width = min_int(canvas->width, 2 * sprite.width);
    const int height = min_int(canvas->height, 2 * sprite.height);
    sprite.silhouette_zoom = 0;
    breakout_draw_in_box(
        &view, (struct figure){.sprite = &sprite},
        (struct rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height});
}

void breakout_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                             struct canvas *canvas)
{
    (void)sprites;
    const struct plan *plan = level->data;
    struct brick bricks[BRICKS_MAX];
    struct wall wall = plan->wall;
    wall.bricks = memcpy(bricks, wall.bricks, (size_t)(wall.columns * wall.rows) * sizeof *bricks);
    struct rng rng = rng_seeded(level->identity, RNG_EFFECTS);
    breakout_color_at_random(&wall, &rng);
    const struct rect crop = crop_of(&wall);
    const int boss_rows =
        plan->boss.hits ? canvas->height - min_int(crop.height, canvas->height / 3) : 0;
    struct canvas above = canvas_part(canvas, (struct rect){0, 0, canvas->width, boss_rows});
    struct canvas below =
        canvas_part(canvas, (struct rect){0, boss_rows, canvas->width, canvas->height});
    if (plan->boss.hits)
        draw_boss(plan->boss.sprite, &above);
    if (crop.width > 0 && crop.height > 0)
        draw_bricks(&wall, crop, &below);
    else if (!plan->boss.hits)
        canvas_text_centered(canvas, (canvas->height - 1) / 2, INK_DIM, "no bricks");
}
