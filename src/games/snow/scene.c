/* Reads a scene's file. */
#include "scene.h"

#include "core/printout.h"
#include "core/text.h"

#include <string.h>
#include <strings.h>

enum { SCENE_CELLS_MAX = 500000, USUAL_LIGHT_SECONDS = 30 };

/* The built-in file of pieces that any scene may borrow. It is no scene itself. */
static const char library_name[] = "snow/pieces.txt";

struct reader {
    struct arena *arena;
    struct part *parts;
    int count;
    int cells;              /* in all the frames so far */
    struct section library; /* read when it is first needed */
    struct problem *problem;
};

/* NULL after a problem. */
static struct part *add_part(struct reader *reader, struct section section)
{
    if (reader->count == PARTS_MAX) {
        problem_at(reader->problem, section.entries->line, 1,
                   "a scene has at most %d lands and pieces", PARTS_MAX);
        return NULL;
    }
    reader->parts = arena_grow(reader->arena, reader->parts, reader->count, sizeof(struct part));
    struct part *part = &reader->parts[reader->count++];
    *part = (struct part){.kind = PART_PIECE,
                          .rows = {0, WINDOW_ROWS_MAX},
                          .variation = reader->count,
                          .lights = "",
                          .windows = "",
                          .light_seconds = USUAL_LIGHT_SECONDS,
                          .distant = part > reader->parts && part[-1].distant,
                          .smoke = "",
                          .slopes = "",
                          .tracks = "",
                          .across = {0, 100}};
    return part;
}

/* `line` is where the scene asks for it. */
static bool read_picture(struct reader *reader, struct section section, int line,
                         struct part *piece)
{
    if (!sprite_read(reader->arena, section, &piece->sprite, reader->problem))
        return false;
    reader->cells += piece->sprite.width * piece->sprite.height * piece->sprite.frame_count;
    if (reader->cells > SCENE_CELLS_MAX)
        return problem_at(reader->problem, line, 1,
                          "the frames of a scene may have %d cells in all", SCENE_CELLS_MAX);
    snow_piece_finish(reader->arena, piece);
    return true;
}

static bool borrow_built_in(struct reader *reader, const struct entry *name, struct part *piece)
{
    for (int i = 0; !reader->library.count && i < builtin_source_count; i++)
        if (strcmp(builtin_sources[i].name, library_name) == 0)
            document_read(reader->arena, &builtin_sources[i], &reader->library, reader->problem);
    piece->built_in = true;
    for (struct section rest = reader->library, found; section_next(&rest, "piece", &found);)
        if (strcasecmp(found.entries->value, name->value) == 0)
            return snow_piece_read(found, piece, reader->problem) &&
                   read_picture(reader, found, name->line, piece);
    return problem_at(reader->problem, name->line, 1,
                      "this piece needs a 'frame:', or the name of an earlier or a built-in piece");
}

/* A piece with no frames takes those of an earlier one with its name, or all of a built-in one. */
static bool borrow(struct reader *reader, struct section section, struct part *piece)
{
    static const char *const picture_keys[] = {"color", "colors",     "styles",
                                               "ticks", "decoration", "blank"};
    for (int i = 0; i < COUNT_OF(picture_keys); i++) {
        const struct entry *stray = section_find(section, picture_keys[i]);
        if (stray)
            return problem_at(reader->problem, stray->line, 1,
                              "'%s:' needs a 'frame:' in the same piece", stray->key);
    }
    for (const struct part *other = reader->parts; other < piece; other++)
        if (other->kind == PART_PIECE && !other->built_in &&
            strcasecmp(other->sprite.name, section.entries->value) == 0) {
            piece->sprite = other->sprite;
            piece->still = other->still;
            return true;
        }
    return borrow_built_in(reader, section.entries, piece);
}

static bool read_piece(struct reader *reader, struct section section)
{
    struct part *piece = add_part(reader, section);
    if (!piece)
        return false;
    const struct part unread = *piece;
    if (!snow_piece_read(section, piece, reader->problem))
        return false;
    if (section_find(section, "frame"))
        return read_picture(reader, section, section.entries->line, piece);
    /* Its keys are good. They are read again, over those that it borrows. */
    *piece = unread;
    return borrow(reader, section, piece) && snow_piece_read(section, piece, reader->problem);
}

static bool read_pieces(struct reader *reader, struct section rest)
{
    for (struct section piece; section_next(&rest, "piece", &piece);)
        if (!read_piece(reader, piece))
            return false;
    return true;
}

static bool read_head(struct section head, struct scene *scene, struct problem *problem)
{
    static const char *const keys[] = {"scene",   "author", "aurora", "weather",
                                       "density", "wind",   NULL};
    struct climate *climate = &scene->climate;
    int spell = SPELL_ANY;
    const bool good = section_allow(head, keys, problem) &&
                      snow_span_read(head, "aurora", 100, &scene->aurora, problem) &&
                      section_choice(head, "weather", snow_spell_names, &spell, problem) &&
                      section_number(head, "density", 0, DENSITY_MAX, &climate->density, problem) &&
                      section_number(head, "wind", -WIND_MAX, WIND_MAX, &climate->wind, problem);
    climate->spell = (enum spell)spell;
    return good;
}

static bool read_parts(struct reader *reader, struct section rest, struct scene *scene)
{
    struct section sky = section_head(&rest, "land");
    if (!read_head(section_head(&sky, "piece"), scene, reader->problem) ||
        !read_pieces(reader, sky))
        return false;
    for (struct section section; section_next(&rest, "land", &section);) {
        struct part *land = add_part(reader, section);
        if (!land || !snow_land_read(section_head(&section, "piece"), land, reader->problem) ||
            !read_pieces(reader, section))
            return false;
    }
    scene->parts = reader->parts;
    scene->part_count = reader->count;
    return true;
}

/* Looks at the first line that is neither blank nor a comment. Only ASCII glyphs count, so that a
 * scene saved as UTF-16 is known for one and refused, rather than shown as text. */
static bool opens_with_scene(const struct source *source)
{
    static const char opening[] = "scene:";
    struct lines lines = {.rest = source->bytes, .limit = source->bytes + source->size};
    while (lines_next(&lines)) {
        char start[sizeof opening] = "";
        size_t length = 0;
        for (const char *at = lines.start; at < lines.end && length < strlen(opening); at++)
            if (*at > ' ' && *at <= '~')
                start[length++] = *at;
        if (length && *start != '#')
            return strcasecmp(start, opening) == 0;
    }
    return false;
}

static bool read_drawn(struct arena *arena, const struct source *source, struct level *level,
                       struct problem *problem)
{
    struct reader reader = {.arena = arena, .problem = problem};
    struct scene *scene = ARENA_NEW(arena, struct scene, 1);
    scene->climate.density = USUAL_DENSITY;
    struct section document;
    if (!document_read(arena, source, &document, problem) || !read_parts(&reader, document, scene))
        return false;
    const struct entry *name = document.entries;
    *level = (struct level){.title = name->value,
                            .author = section_text(document, "author", ""),
                            .pieces = scene->part_count,
                            .data = scene};
    return *name->value || problem_at(problem, name->line, name->column, "a scene needs a name");
}

static bool read_text(struct arena *arena, const struct source *source, struct level *level,
                      struct problem *problem)
{
    struct printout text;
    if (!printout_read(arena, source, &text, problem))
        return false;
    struct scene *scene = ARENA_NEW(arena, struct scene, 1);
    *scene = (struct scene){
        .climate.density = USUAL_DENSITY, .text = text.shape, .keeps_end = source->is_piped};
    *level =
        (struct level){.title = text_clean(arena, source->name, strlen(source->name)),
                       .author = "",
                       .pieces = 1,
                       .data = scene,
                       .remark = arena_printf(arena, "text of %dx%d", text.size.x, text.size.y)};
    return true;
}

bool snow_scene_read(struct arena *arena, const struct source *source, struct level_set *set,
                     struct problem *problem)
{
    if (strcmp(source->name, library_name) == 0)
        return true;
    struct level level;
    const bool is_drawn = opens_with_scene(source);
    bool good = is_drawn && read_drawn(arena, source, &level, problem);
    /* A captured screen may begin with any words, and nobody is there to mend it. */
    if (!good && (!is_drawn || source->is_piped))
        good = read_text(arena, source, &level, problem);
    return good && level_set_add(arena, set, level, 1, problem);
}
