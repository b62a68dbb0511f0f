/* Lays a scene out. Places count from the middle of the bottom row, so a wider window shows more
 * of the same country. */
#include "scenery.h"

#include "core/text.h"

#include <string.h>

enum { ACTORS_MAX = 500, TRIES_IN_A_PLOT = 3 };

struct builder {
    struct arena *arena;
    struct scenery *scenery;
    int land;        /* the layer of the land that pieces now stand on, or LAYER_SKY */
    int *crest;      /* its top row in each column */
    uint8_t *claims; /* for each cell, 1 + the land on which a piece has taken it */
};

void snow_scenery_set(struct scenery *scenery, struct point at, struct cell cell,
                      enum matter matter, int layer)
{
    if (!scenery_holds(scenery, at.x, at.y))
        return;
    shape_set(scenery->shape, at.x, at.y, cell, cell.glyph ? matter : MATTER_NONE);
    cell.glyph = cell.glyph ? cell.glyph : ' ';
    snow_put_over(&scenery->picture, at.x, at.y, cell);
    scenery->layers[at.y * scenery->width + at.x] = (uint8_t)layer;
}

/* `painter` may be NULL. A chimney's mouth is left unpainted, as it will be air. */
static void stamp(struct scenery *scenery, const struct shape *shape, struct point at,
                  const struct part *painter, int layer)
{
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < shape->width; x++) {
            const struct cell cell = shape->cells[y * shape->width + x];
            const bool is_painted = painter && text_index(painter->smoke, (int)cell.glyph) < 0;
            if (cell.glyph && at.x + shape_other_half(shape, x, y) < scenery->width)
                snow_scenery_set(scenery, (struct point){at.x + x, at.y + y},
                                 is_painted ? part_paint(painter, cell) : cell,
                                 painter && painter->distant ? MATTER_DECORATION
                                                             : shape_matter(shape, x, y),
                                 layer);
        }
}

static void raise_land(struct builder *builder, const struct part *land, int layer)
{
    const struct scenery *scenery = builder->scenery;
    snow_land_raise(builder->scenery, land, layer);
    builder->land = layer;
    for (int x = 0; x < scenery->width; x++) {
        int y = 0;
        while (y < scenery->height - 1 && scenery_layer(scenery, x, y) != layer)
            y++;
        builder->crest[x] = y;
    }
}

static struct rect room_of(const struct shape *shape, struct point at, int gap)
{
    gap = max_int(gap, -shape->width / 3);
    return (struct rect){at.x - gap, at.y, shape->width + 2 * gap, shape->height};
}

/* Takes room, unless something on the same land is in the way. */
static bool claim(struct builder *builder, struct rect room)
{
    const struct scenery *scenery = builder->scenery;
    room = rect_overlap(room, (struct rect){0, 0, scenery->width, scenery->height});
    const int mark = builder->land + 1;
    if (room.width <= 0)
        return false;
    for (int y = room.y; y < room.y + room.height; y++)
        if (memchr(&builder->claims[y * scenery->width + room.x], mark, (size_t)room.width))
            return false;
    for (int y = room.y; y < room.y + room.height; y++)
        memset(&builder->claims[y * scenery->width + room.x], mark, (size_t)room.width);
    return true;
}

/* The top row of a piece that starts in column x. It stands on the lowest ground beneath it. */
static int top_of(const struct builder *builder, const struct part *piece, int x, int down)
{
    const struct scenery *scenery = builder->scenery;
    if (builder->land == LAYER_SKY)
        return scenery->height * down / 100 - piece->lift;
    int foot = 0;
    for (int i = 0; i < piece->sprite.width; i++)
        foot = max_int(foot, builder->crest[clamp_int(x + i, 0, scenery->width - 1)]);
    foot += (scenery->height - foot) * down / 100;
    return min_int(foot, scenery->height - 1) - piece->lift - (piece->sprite.height - 1);
}

/* Wipes the distance from beside a piece, or the two would run together unless it is filled. */
static void set_off(const struct builder *builder, const struct shape *shape, struct point at)
{
    struct scenery *scenery = builder->scenery;
    for (int y = 0; y < shape->height; y++)
        for (int x = -1; x <= shape->width; x++) {
            const struct point cell = {at.x + x, at.y + y};
            const bool beside = shape_matter(shape, x - 1, y) || shape_matter(shape, x + 1, y) ||
                                shape_matter(shape, x, y + 1) == MATTER_SOLID;
            if (beside && scenery_holds(scenery, cell.x, cell.y) &&
                !canvas_at(&scenery->picture, cell.x, cell.y)->background &&
                scenery_layer(scenery, cell.x, cell.y) < builder->land)
                snow_scenery_set(scenery, cell, (struct cell){0}, MATTER_NONE, builder->land);
        }
}

static bool place(struct builder *builder, const struct part *piece, int x, int down)
{
    struct scenery *scenery = builder->scenery;
    const struct point at = {x, top_of(builder, piece, x, down)};
    const int layer = (int)(piece - scenery->scene->parts) + 1;
    if (at.y < 0 || (!piece->speed && !claim(builder, room_of(piece->still, at, piece->gap))))
        return false;
    if (!piece->speed) {
        set_off(builder, piece->still, at);
        scenery->front_layer = layer;
        stamp(scenery, piece->still, at, piece, layer);
    }
    if ((piece->speed || piece->sprite.frame_count > 1) && scenery->actor_count < ACTORS_MAX) {
        scenery->actors =
            arena_grow(builder->arena, scenery->actors, scenery->actor_count, sizeof(struct actor));
        scenery->actors[scenery->actor_count++] = (struct actor){piece, at, layer};
    }
    return true;
}

/* One copy goes anywhere in each plot of a grid, which spreads them with no clumps or gaps. */
static void scatter(struct builder *builder, const struct part *piece)
{
    const struct scenery *scenery = builder->scenery;
    const int width = piece->sprite.width;
    const int needed = room_of(piece->still, scenery->anchor, piece->gap).width;
    const int plot = max_int(piece->every, needed);
    const int reach = (scenery->width + width) / 2 / plot + 1;
    const int spread = piece->down.high - piece->down.low;
    const int rows = (scenery->height - builder->crest[scenery->width / 2]) * spread / 100;
    const int bands = 1 + rows / max_int(piece->sprite.height + 1, plot / 4);
    for (int band = 0; band < bands; band++)
        for (int column = -reach; column <= reach; column++) {
            struct rng rng = rng_of_place(piece->variation, column, band);
            for (int try = 0; try < TRIES_IN_A_PLOT; try++) {
                const int x = scenery->anchor.x + column * plot + band % 2 * plot / 2 +
                              rng_between(&rng, 0, plot - needed);
                const int down =
                    piece->down.low + (band * spread + rng_between(&rng, 0, spread)) / bands;
                const int across = clamp_int((x + width / 2) * 100 / scenery->width, 0, 100);
                if (across < piece->across.low || across > piece->across.high ||
                    place(builder, piece, x, down))
                    break;
            }
        }
}

static void add_piece(struct builder *builder, const struct part *piece)
{
    const int spare = builder->scenery->width - piece->sprite.width;
    if (piece->every && !piece->speed)
        scatter(builder, piece);
    else if (spare >= 0 || piece->speed)
        place(builder, piece, spare * (piece->across.low + piece->across.high) / 200,
              (piece->down.low + piece->down.high) / 2);
}

static void add_parts(struct arena *arena, struct scenery *scenery)
{
    const struct sign sign = scenery->sign;
    struct arena scratch = {0};
    struct builder builder = {arena, scenery, LAYER_SKY, ARENA_NEW(&scratch, int, scenery->width),
                              ARENA_NEW(&scratch, uint8_t, scenery->width * scenery->height)};
    /* The sign has first call on the sky: better no moon than half of one. */
    for (int i = 0; i < sign.count; i++)
        claim(&builder, room_of(sign.lines[i].shape, sign.lines[i].at, 1));
    bool land_shown = true;
    for (int i = 0; i < scenery->scene->part_count; i++) {
        const struct part *part = &scenery->scene->parts[i];
        const bool shown = scenery->height >= part->rows.low && scenery->height <= part->rows.high;
        if (part->kind != PART_PIECE)
            land_shown = shown;
        if (!shown || !land_shown)
            continue;
        if (part->kind == PART_PIECE)
            add_piece(&builder, part);
        else
            raise_land(&builder, part, i + 1);
    }
    arena_clear(&scratch);
}

/* The last line stands on the ground. That leaves a captured pane exactly where it was, with the
 * ground in place of tmux's status line. */
static void add_text(struct scenery *scenery, const struct shape *text)
{
    const int spare = scenery->height - text->height;
    const int cut = scenery->scene->keeps_end ? spare : 0;
    scenery->anchor = (struct point){0, spare > 0 ? spare - 1 : cut};
    stamp(scenery, text, scenery->anchor, NULL, LAYER_TEXT);
}

/* Wipes the glyphs from round the letters. Lands keep their colours and their outlines. */
static void hang(struct scenery *scenery, struct sign_line line)
{
    const struct rect room = rect_overlap(room_of(line.shape, line.at, 1),
                                          (struct rect){0, 0, scenery->width, scenery->height});
    for (int y = room.y; y < room.y + room.height; y++)
        for (int x = room.x; x < room.x + room.width; x++) {
            const struct part *part = scenery_part(scenery, x, y);
            if (!part || !part->fill_count || part->kind == PART_TOWERS)
                snow_scenery_set(scenery, (struct point){x, y}, (struct cell){0}, MATTER_NONE,
                                 LAYER_TEXT);
        }
    stamp(scenery, line.shape, line.at, NULL, LAYER_TEXT);
}

static void add_spot(struct arena *arena, struct spots *spots, struct point at)
{
    spots->at = arena_grow(arena, spots->at, spots->count, sizeof at);
    spots->at[spots->count++] = at;
}

/* Notes a chimney, a light or a rim that has stayed in view. */
static void finish_cell(struct arena *arena, struct scenery *scenery, struct point at)
{
    const struct part *part = scenery_part(scenery, at.x, at.y);
    const int glyph = (int)scenery_glyph(scenery, at.x, at.y);
    if (!part || glyph <= ' ')
        return;
    if (text_index(part->smoke, glyph) >= 0) {
        snow_scenery_set(scenery, at, (struct cell){0}, MATTER_NONE,
                         scenery_layer(scenery, at.x, at.y));
        add_spot(arena, &scenery->chimneys, at);
    } else if (text_index(part->lights, glyph) >= 0 || text_index(part->windows, glyph) >= 0) {
        add_spot(arena, &scenery->lights, at);
    } else if (part->kind == PART_HILLS && part->fill_count) {
        add_spot(arena, &scenery->rims, at);
    }
}

struct scenery snow_scenery_build(struct arena *arena, const struct scene *scene,
                                  struct surroundings surroundings, struct wording wording)
{
    const int width = surroundings.width;
    const int height = surroundings.height;
    struct scenery scenery = {.scene = scene,
                              .width = width,
                              .height = height,
                              .shape = shape_new(arena, width, height),
                              .layers = ARENA_NEW(arena, uint8_t, width * height),
                              .picture = canvas_new(arena, width, height),
                              .sign = snow_sign_lay_out(arena, wording, surroundings),
                              .anchor = {width / 2, height}};
    add_parts(arena, &scenery);
    if (scene->text)
        add_text(&scenery, scene->text);
    for (int i = 0; i < scenery.sign.count; i++)
        hang(&scenery, scenery.sign.lines[i]);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            finish_cell(arena, &scenery, (struct point){x, y});
    return scenery;
}
