#include "core/sprite.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    DEFAULT_FRAME_TICKS = 15,
    MAX_FRAME_TICKS = 3600,
    QUOTED_NAME_COLUMNS = 40,
    DEFAULT_SILHOUETTE_PERCENT = 150,
};

const char *const color_names[] = {"plain/white", "red",    "green",     "cyan",  "blue",
                                   "magenta",     "yellow", "orange",    "brown", "violet/purple",
                                   "pine",        "ice",    "grey/gray", NULL};

/* What turns a frame's glyphs into cells. Layers hold from their own frame on. */
struct recipe {
    int color;
    const char *decoration, *blank;
    const struct entry *colors, *styles;
};

/* -1 if it is no colour's letter. */
static int ink_of_letter(int letter)
{
    const int color = text_index(COLOR_LETTERS, tolower((unsigned char)letter));
    return color >= 0 && isupper(letter) ? color + INK_BOLD : color;
}

static ink ink_at(const struct recipe *recipe, int x, int y)
{
    const int own = recipe->colors ? ink_of_letter(entry_glyph(recipe->colors, x, y)) : -1;
    const int result = own >= 0 ? own : recipe->color;
    switch (recipe->styles ? entry_glyph(recipe->styles, x, y) : ' ') {
    case 'd':
        return (ink)(result | INK_DIM);
    case 'f':
        return (ink)(result | INK_FILL);
    case 's':
        return (ink)(result | INK_SOLID);
    default:
        return (ink)result;
    }
}

static bool is_among(uint32_t glyph, const char *glyphs)
{
    const char *end = glyphs + strlen(glyphs);
    for (struct cell cell; text_next(&glyphs, end, &cell);)
        if (cell.glyph == glyph)
            return true;
    return false;
}

static void paint_row(struct shape *shape, int y, const struct row *row,
                      const struct recipe *recipe)
{
    const bool all_decoration = strcasecmp(recipe->decoration, "all") == 0;
    const char *cursor = row->text;
    struct cell cell;
    for (int x = 0, width; (width = text_next(&cursor, row->text + row->length, &cell));
         x += width) {
        if (cell.glyph == ' ')
            continue;
        const enum matter matter = all_decoration || is_among(cell.glyph, recipe->decoration)
                                       ? MATTER_DECORATION
                                       : MATTER_SOLID;
        if (is_among(cell.glyph, recipe->blank))
            cell.glyph = ' ';
        cell.ink = ink_at(recipe, x, y);
        shape_set_character(shape, (struct point){x, y}, cell, width, matter);
    }
}

/* Takes up the layers that follow a frame. */
static bool read_layers(struct section frame, struct recipe *recipe, struct problem *problem)
{
    const struct entry *colors = section_find(frame, "colors");
    const struct entry *styles = section_find(frame, "styles");
    recipe->colors = colors ? colors : recipe->colors;
    recipe->styles = styles ? styles : recipe->styles;
    return (!colors || entry_picture_uses(colors, COLOR_LETTERS BOLD_COLOR_LETTERS ".", problem)) &&
           (!styles || entry_picture_uses(styles, "dfs.", problem));
}

static bool read_recipe(struct section section, struct recipe *recipe, struct problem *problem)
{
    enum { MAX_LISTED_GLYPHS = 100 };
    *recipe = (struct recipe){.decoration = section_text(section, "decoration", ""),
                              .blank = section_text(section, "blank", "")};
    if (strlen(recipe->decoration) + strlen(recipe->blank) > MAX_LISTED_GLYPHS)
        return problem_at(problem, section.entries[0].line, 1,
                          "'decoration:' and 'blank:' may list %d glyphs", MAX_LISTED_GLYPHS);
    return section_choice(section, "color", color_names, &recipe->color, problem) &&
           read_layers(section_head(&section, "frame"), recipe, problem);
}

/* Checks the frames against a size, and grows the sprite to hold them. */
static bool measure(struct section frames, struct point most, struct sprite *sprite,
                    struct problem *problem)
{
    int count = 0;
    for (struct section frame; section_next(&frames, "frame", &frame);) {
        const struct entry *picture = frame.entries;
        if (++count > SPRITE_MAX_FRAMES)
            return problem_at(problem, picture->line, 1, "a sprite has at most %d frames",
                              SPRITE_MAX_FRAMES);
        if (!entry_picture_fits(picture, most.x, most.y, problem))
            return false;
        sprite->height = max_int(sprite->height, picture->row_count);
        for (int y = 0; y < picture->row_count; y++)
            sprite->width = max_int(sprite->width, text_width(picture->rows[y].text));
    }
    return true;
}

static struct silhouette silhouette_of(struct arena *arena, const struct entry *picture,
                                       struct point size, int color)
{
    int16_t *inks = ARENA_NEW(arena, int16_t, size.x * size.y);
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++) {
            const char dot = entry_glyph(picture, x, y);
            const int own = dot == '#' ? color : dot == '@' ? color | INK_BOLD : ink_of_letter(dot);
            inks[y * size.x + x] = (int16_t)own;
        }
    return (struct silhouette){size.x, size.y, inks};
}

/* They all take the size of the largest. */
static bool read_silhouettes(struct arena *arena, struct section section, int color,
                             struct sprite *sprite, struct problem *problem)
{
    int percent = DEFAULT_SILHOUETTE_PERCENT;
    struct point size = {1, 1};
    struct section pictures = section;
    section_head(&pictures, "silhouette");
    struct section part;
    for (struct section rest = pictures; section_next(&rest, "silhouette", &part);) {
        if (++sprite->silhouette_count > SPRITE_MAX_FRAMES)
            return problem_at(problem, part.entries->line, 1, "a sprite has at most %d silhouettes",
                              SPRITE_MAX_FRAMES);
        if (!entry_picture_uses(part.entries, "#@." COLOR_LETTERS BOLD_COLOR_LETTERS, problem) ||
            !entry_picture_fits(part.entries, SPRITE_MAX_COLUMNS, SPRITE_MAX_ROWS, problem))
            return false;
        size.y = max_int(size.y, part.entries->row_count);
        for (int y = 0; y < part.entries->row_count; y++)
            size.x = max_int(size.x, part.entries->rows[y].length);
    }
    struct silhouette *silhouettes = ARENA_NEW(arena, struct silhouette, sprite->silhouette_count);
    for (int i = 0; section_next(&pictures, "silhouette", &part); i++)
        silhouettes[i] = silhouette_of(arena, part.entries, size, color);
    sprite->silhouettes = silhouettes;
    const bool good = section_number(section, "from-zoom", 100, 400, &percent, problem);
    sprite->silhouette_zoom = FIXED_RATIO(percent, 100);
    return good;
}

/* Reads a sprite of any size, or of just the size of `like`. */
static bool read_like(struct arena *arena, struct section section, const struct sprite *like,
                      struct sprite *sprite, struct problem *problem)
{
    const struct point least = {like ? like->width : 1, like ? like->height : 1};
    const struct point most = like ? least : (struct point){SPRITE_MAX_COLUMNS, SPRITE_MAX_ROWS};
    *sprite = (struct sprite){.name = section.entries[0].value,
                              .width = least.x,
                              .height = least.y,
                              .frame_ticks = like ? like->frame_ticks : DEFAULT_FRAME_TICKS};
    struct recipe recipe;
    int turns = like && like->turns;
    if (!section_need(section, "frame", problem) || !read_recipe(section, &recipe, problem) ||
        !section_number(section, "ticks", 1, MAX_FRAME_TICKS, &sprite->frame_ticks, problem) ||
        !section_choice(section, "turns", no_or_yes, &turns, problem) ||
        !read_silhouettes(arena, section, recipe.color, sprite, problem))
        return false;
    sprite->turns = turns;
    section_head(&section, "frame");
    if (!measure(section, most, sprite, problem))
        return false;
    for (struct section frame; section_next(&section, "frame", &frame);) {
        if (!read_layers(frame, &recipe, problem))
            return false;
        struct shape *shape = shape_new(arena, sprite->width, sprite->height);
        for (int y = 0; y < frame.entries->row_count; y++)
            paint_row(shape, y, &frame.entries->rows[y], &recipe);
        sprite->frames[sprite->frame_count++] = shape;
    }
    return true;
}

bool sprite_read(struct arena *arena, struct section section, struct sprite *sprite,
                 struct problem *problem)
{
    return read_like(arena, section, NULL, sprite, problem);
}

const struct shape *sprite_frame(const struct sprite *sprite, int number)
{
    return sprite->frames[wrap_int(number, sprite->frame_count)];
}

const struct shape *sprite_at_tick(const struct sprite *sprite, int tick)
{
    return sprite_frame(sprite, tick / sprite->frame_ticks);
}

bool sprite_is_solid(const struct sprite *sprite)
{
    for (int i = 0; i < sprite->frame_count; i++)
        if (shapes_collide(sprite->frames[i], (struct point){0}, sprite->frames[i],
                           (struct point){0}, NULL))
            return true;
    return false;
}

int sprite_length_ticks(const struct sprite *sprite)
{
    return sprite->frame_count * sprite->frame_ticks;
}

static bool is_same_mask(const struct shape *a, const struct shape *b)
{
    return memcmp(a->solid, b->solid, (size_t)(a->height * a->row_words) * sizeof(uint64_t)) == 0;
}

static bool has_only_mask(const struct sprite *sprite, const struct shape *shape)
{
    bool is_same = true;
    for (int i = 0; i < sprite->frame_count; i++)
        is_same &= is_same_mask(sprite->frames[i], shape);
    return is_same;
}

/* Both sprites have one size. Where the mask changes from frame to frame, their number and their
 * timing matter too. */
static bool masks_differ(const struct sprite *a, const struct sprite *b)
{
    if (!a->turns && !b->turns && has_only_mask(a, a->frames[0]))
        return !has_only_mask(b, a->frames[0]);
    bool differs = a->frame_count != b->frame_count || a->frame_ticks != b->frame_ticks ||
                   a->turns != b->turns;
    for (int i = 0; !differs && i < a->frame_count; i++)
        differs = !is_same_mask(a->frames[i], b->frames[i]);
    return differs;
}

static const char *const sheet_keys[] = {"sprite",    SPRITE_KEYS, "silhouette|*",
                                         "from-zoom", "turns",     NULL};

static bool read_sheet(struct arena *arena, const struct source *source, struct section *document,
                       struct problem *problem)
{
    return document_read(arena, source, document, problem) &&
           section_opens_with(*document, "sprite", problem);
}

/* The text takes as much memory as the sprites, and is not kept. */
bool sheet_add(struct arena *arena, struct sprite_sheet *sheet, const struct source *source,
               struct problem *problem)
{
    struct arena text = {0};
    struct section rest;
    bool good = read_sheet(&text, source, &rest, problem);
    for (struct section part; good && section_next(&rest, "sprite", &part); sheet->count += good) {
        sheet->sprites = arena_grow(arena, sheet->sprites, sheet->count, sizeof(struct sprite));
        struct sprite *sprite = &sheet->sprites[sheet->count];
        good =
            section_allow(part, sheet_keys, problem) && sprite_read(arena, part, sprite, problem);
        sprite->name = arena_printf(arena, "%s", part.entries->value);
    }
    arena_clear(&text);
    return good;
}

static bool replace_one(struct arena *arena, struct sprite_sheet *sheet, struct section part,
                        bool replaced[], struct problem *problem)
{
    const struct entry *name = part.entries;
    const struct sprite *old = sheet_find(sheet, name->value);
    if (!old || replaced[old - sheet->sprites])
        return problem_at(problem, name->line, name->column,
                          old ? "this file has already replaced '%.*s'"
                              : "there is no sprite '%.*s' to replace",
                          text_fit(name->value, QUOTED_NAME_COLUMNS), name->value);
    struct sprite sprite;
    if (!section_allow(part, sheet_keys, problem) || !read_like(arena, part, old, &sprite, problem))
        return false;
    sprite.is_users = true;
    sprite.hits_differently =
        old->hits_differently || (sprite_is_solid(old) && masks_differ(old, &sprite));
    if (sprite.hits_differently)
        problem_warn(problem, name->line, 1,
                     "this changes what is hit, so its game will not be ranked or earn medals");
    replaced[old - sheet->sprites] = true;
    sheet->sprites[old - sheet->sprites] = sprite;
    return true;
}

bool sheet_replace(struct arena *arena, struct sprite_sheet *sheet, const struct source *source,
                   struct problem *problem)
{
    struct section rest;
    if (!read_sheet(arena, source, &rest, problem))
        return false;
    bool *replaced = ARENA_NEW(arena, bool, sheet->count);
    bool good = true;
    for (struct section part;
         (good || problem_goes_on(problem)) && section_next(&rest, "sprite", &part);)
        good &= replace_one(arena, sheet, part, replaced, problem);
    return good;
}

const struct sprite *sheet_find(const struct sprite_sheet *sheet, const char *name)
{
    for (int i = 0; i < sheet->count; i++)
        if (strcasecmp(sheet->sprites[i].name, name) == 0)
            return &sheet->sprites[i];
    return NULL;
}
