/* Reads a scene's file. */
#include "scene.h"

#include "core/text.h"

#include <string.h>
#include <strings.h>

enum {
    SCENE_CELLS_MAX = 500000,
    LISTED_GLYPHS_MAX = 20,
    SECONDS_MAX = 3600,
    SPEED_MAX = 60,
    USUAL_LIGHT_SECONDS = 30,
};

#define PART_KEYS "rows", "variation", "paint*", "lights", "seconds"

struct reader {
    struct arena *arena;
    struct part *parts;
    int count;
    int cells; /* in all the frames so far */
    struct problem *problem;
};

/* "LOW HIGH", or one number for both. */
static bool read_span(struct section section, const char *key, int most, struct span *span,
                      struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    if (!entry)
        return true;
    const int count = strchr(entry->value, ' ') ? 2 : 1;
    int ends[2];
    if (!entry_numbers(entry, 0, most, ends, count, problem))
        return false;
    *span = (struct span){ends[0], ends[count - 1]};
    return span->low <= span->high || problem_at(problem, entry->line, entry->column,
                                                 "'%s:' takes the lower number first", key);
}

/* Steps past the next word if it is one of the choices. Returns its index, or -1. */
static int take_word(const char **text, const char *const choices[])
{
    const size_t length = strcspn(*text, " ");
    for (int i = 0; choices[i]; i++)
        if (strlen(choices[i]) == length && strncasecmp(*text, choices[i], length) == 0) {
            *text += length + strspn(*text + length, " ");
            return i;
        }
    return -1;
}

/* "[STYLE] COLOUR [GLYPHS]". With no glyphs it paints them all. */
static bool read_paint(const struct entry *entry, struct part *part, struct problem *problem)
{
    static const char *const style_names[] = {"bold", "dim", "filled", "solid", NULL};
    static const ink styles[] = {INK_BOLD, INK_DIM, INK_FILL, INK_SOLID};
    const char *rest = entry->value;
    const int style = take_word(&rest, style_names);
    const int color = take_word(&rest, color_names);
    if (color < 0)
        return problem_at(problem, entry->line, entry->column + (int)(rest - entry->value),
                          "expected a colour, as in 'paint: green' or 'paint: bold yellow #o'");
    for (const char *at = rest; *at; at++)
        if ((unsigned char)*at >= ASCII_COUNT)
            return problem_at(problem, entry->line, entry->column + (int)(at - entry->value),
                              "'paint:' takes ASCII glyphs; colour others with 'colors:'");
    for (int glyph = '!'; glyph <= '~'; glyph++)
        if (!*rest || strchr(rest, glyph)) {
            part->paints[glyph].given = true;
            part->paints[glyph].color = (ink)(color | (style < 0 ? 0 : styles[style]));
        }
    return true;
}

static bool read_glyphs(struct section section, const char *key, const char **glyphs,
                        struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    *glyphs = entry ? entry->value : "";
    return !entry || strlen(*glyphs) <= LISTED_GLYPHS_MAX ||
           problem_at(problem, entry->line, entry->column, "'%s:' may list %d glyphs", key,
                      LISTED_GLYPHS_MAX);
}

/* Adds a part, with the keys that lands and pieces share. NULL after a problem. */
static struct part *add_part(struct reader *reader, struct section section,
                             const char *const keys[])
{
    struct problem *problem = reader->problem;
    if (reader->count == PARTS_MAX) {
        problem_at(problem, section.entries->line, 1, "a scene has at most %d lands and pieces",
                   PARTS_MAX);
        return NULL;
    }
    reader->parts = arena_grow(reader->arena, reader->parts, reader->count, sizeof(struct part));
    struct part *part = &reader->parts[reader->count++];
    *part = (struct part){.kind = PART_PIECE,
                          .rows = {0, WINDOW_ROWS_MAX},
                          .variation = reader->count,
                          .light_seconds = USUAL_LIGHT_SECONDS,
                          .smoke = ""};
    bool good = section_allow(section, keys, problem) &&
                read_span(section, "rows", WINDOW_ROWS_MAX, &part->rows, problem) &&
                section_number(section, "variation", 0, 9999, &part->variation, problem) &&
                read_glyphs(section, "lights", &part->lights, problem) &&
                section_number(section, "seconds", 1, SECONDS_MAX, &part->light_seconds, problem);
    for (int i = 0; good && i < section.count; i++)
        if (strcmp(section.entries[i].key, "paint") == 0)
            good = read_paint(&section.entries[i], part, problem);
    return good ? part : NULL;
}

static bool read_land(struct reader *reader, struct section section)
{
    static const char *const keys[] = {"land", "height", "distant", PART_KEYS, NULL};
    static const char *const kinds[] = {"hills", "peaks", "towers", NULL};
    static const char *const answers[] = {"no", "yes", NULL};
    struct problem *problem = reader->problem;
    struct part *land = add_part(reader, section, keys);
    int kind = PART_HILLS;
    int distant = 0;
    if (!land || !section_choice(section, "land", kinds, &kind, problem) ||
        !section_choice(section, "distant", answers, &distant, problem))
        return false;
    land->distant = distant;
    land->kind = (enum part_kind)kind;
    return section_need(section, "height", problem) &&
           read_span(section, "height", 100, &land->height, problem);
}

/* A piece with no frames takes those of an earlier one with its name. */
static bool borrow_picture(const struct reader *reader, struct section section, struct part *piece)
{
    static const char *const picture_keys[] = {"color", "colors",     "styles",
                                               "ticks", "decoration", "blank"};
    const struct entry *name = section.entries;
    for (int i = 0; i < COUNT_OF(picture_keys); i++) {
        const struct entry *stray = section_find(section, picture_keys[i]);
        if (stray)
            return problem_at(reader->problem, stray->line, 1,
                              "'%s:' needs a 'frame:' in the same piece", stray->key);
    }
    for (const struct part *other = reader->parts; other < piece; other++)
        if (other->kind == PART_PIECE && strcasecmp(other->sprite.name, name->value) == 0) {
            piece->sprite = other->sprite;
            piece->still = other->still;
            return true;
        }
    return problem_at(reader->problem, name->line, 1,
                      "this piece needs a 'frame:', or the name of an earlier piece");
}

static bool read_picture(struct reader *reader, struct section section, struct part *piece)
{
    if (!section_find(section, "frame"))
        return borrow_picture(reader, section, piece);
    if (!sprite_read(reader->arena, section, &piece->sprite, reader->problem))
        return false;
    reader->cells += piece->sprite.width * piece->sprite.height * piece->sprite.frame_count;
    if (reader->cells > SCENE_CELLS_MAX)
        return problem_at(reader->problem, section.entries->line, 1,
                          "the frames of a scene may have %d cells in all", SCENE_CELLS_MAX);
    snow_piece_finish(reader->arena, piece);
    return true;
}

static bool read_piece(struct reader *reader, struct section section)
{
    static const char *const keys[] = {"piece", "across", "down",  "every",   "gap",       "lift",
                                       "speed", "rest",   "smoke", PART_KEYS, SPRITE_KEYS, NULL};
    struct problem *problem = reader->problem;
    struct part *piece = add_part(reader, section, keys);
    if (!piece)
        return false;
    piece->distant = piece > reader->parts && piece[-1].distant;
    piece->across = (struct span){0, 100};
    return read_span(section, "across", 100, &piece->across, problem) &&
           read_span(section, "down", 100, &piece->down, problem) &&
           section_number(section, "every", 1, WINDOW_COLUMNS_MAX, &piece->every, problem) &&
           section_number(section, "gap", -SPRITE_MAX_COLUMNS, SPRITE_MAX_COLUMNS, &piece->gap,
                          problem) &&
           section_number(section, "lift", -SPRITE_MAX_ROWS, SPRITE_MAX_ROWS, &piece->lift,
                          problem) &&
           section_number(section, "speed", -SPEED_MAX, SPEED_MAX, &piece->speed, problem) &&
           section_number(section, "rest", 0, SECONDS_MAX, &piece->rest_seconds, problem) &&
           read_glyphs(section, "smoke", &piece->smoke, problem) &&
           read_picture(reader, section, piece);
}

static bool read_pieces(struct reader *reader, struct section rest)
{
    for (struct section piece; section_next(&rest, "piece", &piece);)
        if (!read_piece(reader, piece))
            return false;
    return true;
}

static bool read_parts(struct reader *reader, struct section rest, struct scene *scene)
{
    static const char *const keys[] = {"scene", "author", "aurora", NULL};
    struct section sky = section_head(&rest, "land");
    const struct section head = section_head(&sky, "piece");
    if (!section_allow(head, keys, reader->problem) ||
        !read_span(head, "aurora", 100, &scene->aurora, reader->problem) ||
        !read_pieces(reader, sky))
        return false;
    for (struct section land; section_next(&rest, "land", &land);)
        if (!read_land(reader, section_head(&land, "piece")) || !read_pieces(reader, land))
            return false;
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

static bool read_drawn(struct arena *arena, const struct source *source, struct scene *scene,
                       struct level *level, struct problem *problem)
{
    struct reader reader = {.arena = arena, .problem = problem};
    struct section document;
    if (!document_read(arena, source, &document, problem) || !read_parts(&reader, document, scene))
        return false;
    const struct entry *name = document.entries;
    level->title = name->value;
    level->author = section_text(document, "author", "");
    level->pieces = scene->part_count;
    return *name->value || problem_at(problem, name->line, name->column, "a scene needs a name");
}

bool snow_scene_read(struct arena *arena, const struct source *source, struct level_set *set,
                     struct problem *problem)
{
    struct scene *scene = ARENA_NEW(arena, struct scene, 1);
    struct level level = {text_clean(arena, source->name, strlen(source->name)), "", 1, scene};
    if (!opens_with_scene(source))
        scene->text = snow_plain_text(arena, source);
    else if (!read_drawn(arena, source, scene, &level, problem))
        return false;
    return level_set_add(arena, set, level, 1, problem);
}
