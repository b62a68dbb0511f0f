/* Reads a scene: its lands and pieces in turn, and the pictures that they draw or borrow. */
#include "scene.h"

#include <string.h>
#include <strings.h>

enum { SCENE_CELLS_MAX = 500000, USUAL_LIGHT_SECONDS = 30 };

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
                          .line = section.entries->line,
                          .sprite.name = section.entries->value,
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
        if (strcmp(builtin_sources[i].name, PIECE_LIBRARY) == 0)
            document_read(reader->arena, &builtin_sources[i], &reader->library, reader->problem);
    piece->built_in = true;
    for (struct section rest = reader->library, found; section_next(&rest, "piece", &found);)
        if (strcasecmp(found.entries->value, name->value) == 0)
            return snow_piece_read(found, piece, reader->problem) &&
                   read_picture(reader, found, name->line, piece);
    return problem_at(reader->problem, name->line, 1,
                      "this piece needs a 'frame:', or the name of an earlier piece or of one in "
                      "the example " PIECE_LIBRARY);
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

static bool read_piece(struct reader *reader, struct section section, struct part *piece)
{
    const struct part unread = *piece;
    const bool good = snow_piece_read(section, piece, reader->problem);
    if (section_find(section, "frame") && (good || problem_goes_on(reader->problem)))
        return read_picture(reader, section, section.entries->line, piece) && good;
    /* Good keys are read again, over those that it borrows. */
    *piece = unread;
    return good && borrow(reader, section, piece) &&
           snow_piece_read(section, piece, reader->problem);
}

/* Takes the first entry, and all up to the next land or piece. */
static struct section take_section(struct section *rest)
{
    struct section taken = {rest->entries, 1};
    while (taken.count < rest->count && strcmp(rest->entries[taken.count].key, "land") != 0 &&
           strcmp(rest->entries[taken.count].key, "piece") != 0)
        taken.count++;
    *rest = (struct section){rest->entries + taken.count, rest->count - taken.count};
    return taken;
}

bool snow_scene_read(struct arena *arena, const struct source *source, struct level *level,
                     struct problem *problem)
{
    struct reader reader = {.arena = arena, .problem = problem};
    struct scene *scene = ARENA_NEW(arena, struct scene, 1);
    scene->climate.density = USUAL_DENSITY;
    struct section rest;
    if (!document_read(arena, source, &rest, problem) ||
        !section_opens_with(rest, "scene", problem))
        return false;
    const struct section head = take_section(&rest);
    const struct entry *name = head.entries;
    bool good =
        snow_head_read(head, scene, problem) &&
        (*name->value || problem_at(problem, name->line, name->column, "a scene needs a name"));
    while (rest.count && reader.cells <= SCENE_CELLS_MAX && (good || problem_goes_on(problem))) {
        const struct section section = take_section(&rest);
        struct part *part = add_part(&reader, section);
        if (!part)
            return false;
        good &= strcmp(section.entries->key, "land") == 0 ? snow_land_read(section, part, problem)
                                                          : read_piece(&reader, section, part);
    }
    scene->parts = reader.parts;
    scene->part_count = reader.count;
    *level = (struct level){.title = name->value,
                            .author = section_text(head, "author", ""),
                            .pieces = scene->part_count,
                            .data = scene,
                            .remark = "a scene of lands and pieces"};
    return good;
}
