/* Decides whether a file is a scene or plain text, and reads it as that. */
#include "scene.h"

#include "core/printout.h"
#include "core/text.h"

#include <string.h>
#include <strings.h>

/* The start of a line, with room for "scene:". Only ASCII glyphs count, so that a scene saved as
 * UTF-16 is known for one and refused, rather than shown as text. */
struct opening {
    char text[sizeof "scene:"];
};

/* Moves on to a line that is neither blank nor a comment. */
static bool next_opening(struct lines *lines, struct opening *opening)
{
    while (lines_next(lines)) {
        *opening = (struct opening){""};
        size_t length = 0;
        for (const char *at = lines->start; at < lines->end && length + 1 < sizeof *opening; at++)
            if (*at > ' ' && *at <= '~')
                opening->text[length++] = *at;
        if (length && *opening->text != '#')
            return true;
    }
    return false;
}

static bool opens_with(struct opening opening, const char *key)
{
    return strncasecmp(opening.text, key, strlen(key)) == 0;
}

static struct lines lines_of(const struct source *source)
{
    return (struct lines){.rest = source->bytes, .limit = source->bytes + source->size};
}

/* Text that has the keys of a scene was probably meant for one. */
static void warn_if_meant_as_scene(const struct source *source, struct problem *problem)
{
    struct lines lines = lines_of(source);
    int first_line = 0;
    bool has_parts = false;
    for (struct opening opening; next_opening(&lines, &opening);) {
        first_line = first_line ? first_line : lines.number;
        has_parts |= opens_with(opening, "land:") || opens_with(opening, "piece:");
        if (opens_with(opening, "scene:")) {
            problem_warn(problem, lines.number, 1,
                         "this file is shown as plain text, because 'scene:' is not its first key; "
                         "move it above line %d",
                         first_line);
            return;
        }
    }
    if (has_parts)
        problem_warn(problem, first_line, 1,
                     "this file is shown as plain text, because it does not begin with 'scene:'");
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
    *level = (struct level){
        .title = text_clean(arena, source->name, strlen(source->name)),
        .author = "",
        .pieces = 1,
        .data = scene,
        .remark = arena_printf(arena, "plain text of %dx%d", text.size.x, text.size.y)};
    return true;
}

static bool read_file(struct arena *arena, const struct source *source, struct level *level,
                      struct problem *problem)
{
    struct lines lines = lines_of(source);
    struct opening first;
    if (!next_opening(&lines, &first) || !opens_with(first, "scene:")) {
        warn_if_meant_as_scene(source, problem);
        return read_text(arena, source, level, problem);
    }
    /* A captured screen may begin with any words, and nobody is there to mend it. */
    struct problem forgiven = {0};
    if (snow_scene_read(arena, source, level, source->is_piped ? &forgiven : problem)) {
        snow_warn_of_unseen(level->data, problem);
        return true;
    }
    if (!source->is_piped)
        return false;
    problem_warn(problem, forgiven.line, forgiven.column,
                 "this is shown as plain text, because it is not a good scene: %s",
                 forgiven.message);
    return read_text(arena, source, level, problem);
}

bool snow_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                      struct problem *problem)
{
    struct level level;
    return strcmp(source->name, PIECE_LIBRARY) == 0 ||
           (read_file(arena, source, &level, problem) &&
            level_set_add(arena, set, level, 1, problem));
}
