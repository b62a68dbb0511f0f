#include "core/sprite.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_FRAME_TICKS = 15, MAX_FRAME_TICKS = 3600, QUOTED_NAME_COLUMNS = 40 };

const char *const color_names[] = {"plain",  "red",   "green",  "cyan", "blue", "magenta", "yellow",
                                   "orange", "brown", "violet", "pine", "ice",  "grey",    NULL};

/* What turns a frame's glyphs into cells. Layers hold from their own frame on. */
struct recipe {
    int color;
    const char *decoration, *blank;
    const struct entry *colors, *styles;
};

static ink ink_at(const struct recipe *recipe, int x, int y)
{
    int result = recipe->color;
    const int letter = recipe->colors ? entry_glyph(recipe->colors, x, y) : ' ';
    const int color = text_index(COLOR_LETTERS, tolower(letter));
    if (color >= 0)
        result = color + (isupper(letter) ? INK_BOLD : 0);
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
    return (!colors || entry_picture_uses(colors, COLOR_LETTERS "WRGCBMYONVPIE.", problem)) &&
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
    if (!section_need(section, "frame", problem) || !read_recipe(section, &recipe, problem) ||
        !section_number(section, "ticks", 1, MAX_FRAME_TICKS, &sprite->frame_ticks, problem))
        return false;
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

int sprite_length_ticks(const struct sprite *sprite)
{
    return sprite->frame_count * sprite->frame_ticks;
}

static const char *const sheet_keys[] = {"sprite", SPRITE_KEYS, NULL};

static bool read_sheet(struct arena *arena, const struct source *source, struct section *document,
                       struct problem *problem)
{
    return document_read(arena, source, document, problem) &&
           section_opens_with(*document, "sprite", problem);
}

bool sheet_add(struct arena *arena, struct sprite_sheet *sheet, const struct source *source,
               struct problem *problem)
{
    struct section rest;
    if (!read_sheet(arena, source, &rest, problem))
        return false;
    for (struct section part; section_next(&rest, "sprite", &part); sheet->count++) {
        sheet->sprites = arena_grow(arena, sheet->sprites, sheet->count, sizeof(struct sprite));
        if (!section_allow(part, sheet_keys, problem) ||
            !sprite_read(arena, part, &sheet->sprites[sheet->count], problem))
            return false;
    }
    return true;
}

bool sheet_replace(struct arena *arena, struct sprite_sheet *sheet, const struct source *source,
                   struct problem *problem)
{
    struct section rest;
    if (!read_sheet(arena, source, &rest, problem))
        return false;
    bool *replaced = ARENA_NEW(arena, bool, sheet->count);
    for (struct section part; section_next(&rest, "sprite", &part);) {
        const struct entry *name = part.entries;
        const struct sprite *old = sheet_find(sheet, name->value);
        if (!old || replaced[old - sheet->sprites])
            return problem_at(problem, name->line, name->column,
                              old ? "this file has already replaced '%.*s'"
                                  : "there is no sprite '%.*s' to replace",
                              text_fit(name->value, QUOTED_NAME_COLUMNS), name->value);
        struct sprite sprite;
        if (!section_allow(part, sheet_keys, problem) ||
            !read_like(arena, part, old, &sprite, problem))
            return false;
        replaced[old - sheet->sprites] = true;
        sheet->sprites[old - sheet->sprites] = sprite;
    }
    return true;
}

const struct sprite *sheet_find(const struct sprite_sheet *sheet, const char *name)
{
    for (int i = 0; i < sheet->count; i++)
        if (strcasecmp(sheet->sprites[i].name, name) == 0)
            return &sheet->sprites[i];
    return NULL;
}
