/* A wave's picture for the map: its aliens and mothership, over its shields and a cannon. */
#include "wave.h"

#include "core/text.h"

enum {
    LARGE_DEFENCE_ROWS = 3,
    SAUCER_COLUMNS = 4,
    WHOLE_SHIP_COLUMNS = 48, /* a mothership this wide reaches from side to side */
};

/* No sprite is small enough, so each kind has a mark in its colour, one column wide or two. */
static const struct mark {
    const char *narrow, *wide;
    ink color;
} marks[ALIEN_KINDS] = {
    [ALIEN_10] = {"m", "/\\", INK_GREEN | INK_BOLD},
    [ALIEN_20] = {"W", "}{", INK_CYAN | INK_BOLD},
    [ALIEN_30] = {"@", "()", INK_MAGENTA | INK_BOLD},
    [ALIEN_DIVER] = {"V", "\\/", INK_RED | INK_FILL},
    [ALIEN_ARMOURED] = {"=", "[]", INK_PLAIN | INK_FILL},
    [ALIEN_SPLITTER] = {"8", "oo", INK_BLUE | INK_FILL},
};

/* The columns and lines of the groups' pictures that hold aliens. */
static struct rect extent_of(const struct wave *wave)
{
    struct point least = {PICTURE_COLUMNS, PICTURE_LINES};
    struct point most = {-1, -1};
    for (int i = 0; i < wave->group_count; i++)
        for (int y = 0; y < PICTURE_LINES; y++)
            for (int x = 0; x < PICTURE_COLUMNS; x++)
                if (wave->groups[i].kinds[y][x]) {
                    least = (struct point){min_int(least.x, x), min_int(least.y, y)};
                    most = (struct point){max_int(most.x, x), max_int(most.y, y)};
                }
    return (struct rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

/* They are spread as widely as there is room for: neighbours are 3, 2 or 1 columns apart. */
static void draw_aliens(const struct wave *wave, struct canvas *canvas, int top, int bottom)
{
    const struct rect extent = extent_of(wave);
    int pitch = 3;
    while ((extent.width - 1) * pitch / 2 + max_int(1, pitch - 1) > canvas->width)
        pitch--;
    const int left = (canvas->width - (extent.width - 1) * pitch / 2 - max_int(1, pitch - 1)) / 2;
    top = min_int(top, bottom - extent.height);
    for (int i = 0; i < wave->group_count; i++)
        for (int y = 0; y < extent.height; y++)
            for (int x = 0; x < extent.width; x++) {
                const struct mark *mark = &marks[wave->groups[i].kinds[extent.y + y][extent.x + x]];
                if (mark->narrow)
                    canvas_text(canvas, left + x * pitch / 2, max_int(0, top) + y, mark->color,
                                pitch == 3 ? mark->wide : mark->narrow);
            }
}

/* The part that stands for a box of the plan: the most telling one, or else hull if there is
 * enough. */
static enum part part_in(const struct ship_plan *plan, struct rect box)
{
    static const char by_rank[] = {PART_HULL, PART_LIGHT, PART_ARMOUR, PART_GUN, PART_CORE, '\0'};
    int best = -1;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            best = max_int(best, text_index(by_rank, (int)part_at(plan, x, y)));
    return best < 0 ? PART_NONE : (enum part)by_rank[best];
}

/* The cells of a plan that fall to one of a row or column of fewer. Both halves round alike. */
static struct point span_of(int cell, int cells, int length)
{
    const int from = (2 * cell * length + cells - (2 * cell < cells)) / (2 * cells);
    const int to = (2 * (cell + 1) * length + cells - (2 * cell + 2 < cells)) / (2 * cells);
    return (struct point){from, to - from};
}

static void draw_ship(const struct ship_plan *plan, struct canvas *sky, struct point size)
{
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            const struct point across = span_of(x, size.x, plan->size.x);
            const struct point down = span_of(y, size.y, plan->size.y);
            const enum part part = part_in(plan, (struct rect){across.x, down.x, across.y, down.y});
            if (part != PART_NONE)
                canvas_set(sky, (sky->width - size.x) / 2 + x, y, invaders_part_cell(part, down.x));
        }
}

/* Where it shares the cannon's row, a shield is only a small arch. */
static void draw_shields(int count, struct canvas *canvas, bool is_large)
{
    const int width = !is_large ? 1 : count > 4 ? 3 : 4;
    for (int i = 0; i < count; i++) {
        const int x = (canvas->width * (2 * i + 1) / count - width + (2 * i < count ? 0 : 1)) / 2;
        if (!is_large) {
            canvas_put(canvas, x, canvas->height - 1, 'n', INK_PINE | INK_FILL);
            continue;
        }
        const int y = canvas->height - LARGE_DEFENCE_ROWS;
        canvas_fill(canvas, (struct rect){x, y, width, 2}, '#', INK_PINE | INK_SOLID);
        canvas_fill(canvas, (struct rect){x + 1, y + 1, width - 2, 1}, ' ', INK_PLAIN);
    }
}

static void draw_cannon(struct canvas *canvas, bool is_large)
{
    const int bottom = canvas->height - 1;
    if (is_large)
        canvas_text_centered(canvas, bottom - 1, INK_BOLD, "/\\");
    canvas_text_centered(canvas, bottom, is_large ? INK_FILL : INK_BOLD, is_large ? "o==o" : "/\\");
}

void invaders_draw_thumbnail(const struct level *level, const struct sprite_sheet *sprites,
                             struct canvas *canvas)
{
    (void)sprites;
    const struct wave *wave = level->data;
    const bool is_large = canvas->height >= LARGE_THUMBNAIL_HEIGHT;
    struct canvas sky =
        canvas_part(canvas, (struct rect){0, 0, canvas->width,
                                          canvas->height - (is_large ? LARGE_DEFENCE_ROWS : 1)});
    const struct point plan = wave->ship.size;
    const struct point ship = {
        min_int(plan.x, min_int(sky.width, plan.x * sky.width / WHOLE_SHIP_COLUMNS + 1)),
        min_int(plan.y, sky.height - (wave->group_count > 0))};
    canvas_fill(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1}, '_', INK_BROWN);
    draw_shields(wave->shields, canvas, is_large);
    draw_cannon(canvas, is_large);
    if (is_large && wave->saucer && wave->drop != WEAPON_PLAIN && !plan.x)
        canvas_text(canvas, (int)(level->identity % (unsigned)(canvas->width - SAUCER_COLUMNS)), 0,
                    INK_RED | INK_BOLD, "<oo>");
    draw_ship(&wave->ship, &sky, ship);
    draw_aliens(wave, canvas, max_int(ship.y, is_large), sky.height);
}
