/* Reads the keys of a scene, a land or a piece. */
#include "scene.h"

#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LISTED_GLYPHS_MAX = 20, SECONDS_MAX = 3600, SPEED_MAX = 60, VARIATION_MAX = 9999 };

#define PART_KEYS "rows", "variation", "paint*", "lights", "windows", "seconds"

static const char *const head_keys[] = {"scene",   "author", "aurora", "weather",
                                        "density", "wind",   NULL};
static const char *const land_keys[] = {"land", "height", "distant", "fill", PART_KEYS, NULL};
static const char *const piece_keys[] = {"piece",  "across",  "down",      "every", "gap",
                                         "lift",   "speed",   "rest",      "smoke", "slopes",
                                         "tracks", PART_KEYS, SPRITE_KEYS, NULL};
static const struct key_place key_places[] = {
    {"at the top of the file, before any land or piece", head_keys},
    {"under a 'land:' or a 'piece:'", (const char *const[]){PART_KEYS, NULL}},
    {"under a 'land:', before its pieces", land_keys},
    {"under a 'piece:'", piece_keys},
    {0}};

static int word_count(const char *text)
{
    int count = 0;
    for (; *(text += strspn(text, " ")); count++)
        text += strcspn(text, " ");
    return count;
}

/* "LOW HIGH", or one number for both. A missing key leaves the span as it is. */
static bool read_span(struct section section, const char *key, int most, struct span *span,
                      struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    if (!entry)
        return true;
    const int count = clamp_int(word_count(entry->value), 1, 2);
    int ends[2];
    if (!entry_numbers(entry, 0, most, ends, count, problem))
        return problem_goes_on(problem);
    *span = (struct span){ends[0], ends[count - 1]};
    return span->low <= span->high ||
           problem_at(problem, entry->line, entry->column, "'%s:' takes the lower number first",
                      key) ||
           problem_goes_on(problem);
}

/* Steps past the next word if it is one of the choices. Returns its index, or -1. */
static int take_word(const char **text, const char *const choices[])
{
    const size_t length = strcspn(*text, " ");
    char word[32];
    snprintf(word, sizeof word, "%.*s", (int)length, *text);
    const int index = text_choice(word, choices);
    if (index >= 0)
        *text += length + strspn(*text + length, " ");
    return index;
}

/* Likewise for a colour's number. Returns its shade, or 0. */
static uint16_t take_shade(const char **text)
{
    const size_t length = strcspn(*text, " ");
    const long index = strtol(*text, NULL, 10);
    if (!length || strspn(*text, "0123456789") != length || index > SHADE_MAX)
        return 0;
    *text += length + strspn(*text + length, " ");
    return SHADE(index);
}

/* "[STYLE] COLOUR [on NUMBER]". It is not `given` if there is no colour. */
static struct paint take_paint(const char **text)
{
    static const char *const style_names[] = {"bold", "dim", "filled", "solid", NULL};
    static const ink styles[] = {INK_BOLD, INK_DIM, INK_FILL, INK_SOLID};
    const int style = take_word(text, style_names);
    const int color = take_word(text, color_names);
    struct paint paint = {.color = (ink)(max_int(color, 0) | (style < 0 ? 0 : styles[style])),
                          .foreground = color < 0 ? take_shade(text) : 0};
    paint.given = color >= 0 || paint.foreground;
    const char *ahead = *text;
    if (paint.given && take_word(&ahead, (const char *const[]){"on", NULL}) == 0)
        paint.background = take_shade(&ahead);
    if (paint.background)
        *text = ahead;
    if (paint.color & INK_SOLID) {
        paint.background = paint.foreground;
        paint.color |= paint.foreground ? INK_ICE : 0; /* only a named colour can be solid */
    }
    return paint;
}

/* A paint and its glyphs. With none it paints them all, and gives blanks its background. */
static bool read_paint(const struct entry *entry, struct part *part, struct problem *problem)
{
    const char *rest = entry->value;
    const struct paint paint = take_paint(&rest);
    if (!paint.given)
        return problem_at(problem, entry->line, entry->column + (int)(rest - entry->value),
                          "expected a colour, as in 'paint: green' or 'paint: bold 220 on 52 #o': "
                          "a number from 0 to 255, or %s",
                          words_listed((char[WORD_LIST_BYTES]){0}, color_names));
    for (const char *at = rest; *at; at++)
        if ((unsigned char)*at >= ASCII_COUNT)
            return problem_at(problem, entry->line, entry->column + (int)(at - entry->value),
                              "'paint:' takes ASCII glyphs; colour others with 'colors:'");
    for (int glyph = '!'; glyph <= '~'; glyph++)
        if (!*rest || strchr(rest, glyph))
            part->paints[glyph] = paint;
    if (!*rest)
        part->paints[' '] = (struct paint){paint.background != 0, .background = paint.background};
    return true;
}

static bool read_glyphs(struct section section, const char *key, const char **glyphs,
                        struct problem *problem)
{
    const struct entry *entry = section_find(section, key);
    if (!entry)
        return true;
    *glyphs = entry->value;
    return strlen(*glyphs) <= LISTED_GLYPHS_MAX ||
           problem_at(problem, entry->line, entry->column, "'%s:' may list %d glyphs", key,
                      LISTED_GLYPHS_MAX) ||
           problem_goes_on(problem);
}

static bool read_shared_keys(struct section section, struct part *part, struct problem *problem)
{
    bool good = read_span(section, "rows", WINDOW_ROWS_MAX, &part->rows, problem) &&
                section_number(section, "variation", 0, VARIATION_MAX, &part->variation, problem) &&
                read_glyphs(section, "lights", &part->lights, problem) &&
                read_glyphs(section, "windows", &part->windows, problem) &&
                section_number(section, "seconds", 1, SECONDS_MAX, &part->light_seconds, problem);
    for (int i = 0; good && i < section.count; i++)
        if (strcmp(section.entries[i].key, "paint") == 0)
            good = read_paint(&section.entries[i], part, problem) || problem_goes_on(problem);
    return good;
}

static bool read_fills(struct section section, struct part *land, struct problem *problem)
{
    const struct entry *entry = section_find(section, "fill");
    land->fill_count = entry ? clamp_int(word_count(entry->value), 1, FILLS_MAX) : 0;
    return !entry || entry_numbers(entry, 0, SHADE_MAX, land->fills, land->fill_count, problem);
}

bool snow_head_read(struct section section, struct scene *scene, struct problem *problem)
{
    const int before = mistakes_found(problem);
    struct climate *climate = &scene->climate;
    int spell = SPELL_ANY;
    const bool good =
        section_allow_here(section, head_keys, key_places, problem) &&
        read_span(section, "aurora", 100, &scene->aurora, problem) &&
        section_choice(section, "weather", snow_spell_names, &spell, problem) &&
        section_number(section, "density", 0, DENSITY_MAX, &climate->density, problem) &&
        section_number(section, "wind", -WIND_MAX, WIND_MAX, &climate->wind, problem);
    climate->spell = (enum spell)spell;
    return good && mistakes_found(problem) == before;
}

/* A missing height is looked for last, since it may be one of the mistakes: a misspelt key. */
bool snow_land_read(struct section section, struct part *land, struct problem *problem)
{
    static const char *const kinds[] = {"hills", "peaks", "towers", NULL};
    const int before = mistakes_found(problem);
    int kind = PART_HILLS;
    int distant = 0;
    const bool good = section_allow_here(section, land_keys, key_places, problem) &&
                      read_shared_keys(section, land, problem) &&
                      section_choice(section, "land", kinds, &kind, problem) &&
                      section_choice(section, "distant", no_or_yes, &distant, problem) &&
                      read_span(section, "height", 100, &land->height, problem) &&
                      read_fills(section, land, problem);
    land->distant = distant;
    land->kind = (enum part_kind)kind;
    return good && mistakes_found(problem) == before && section_need(section, "height", problem);
}

bool snow_piece_read(struct section section, struct part *piece, struct problem *problem)
{
    const int before = mistakes_found(problem);
    return section_allow_here(section, piece_keys, key_places, problem) &&
           read_shared_keys(section, piece, problem) &&
           read_span(section, "across", 100, &piece->across, problem) &&
           read_span(section, "down", 100, &piece->down, problem) &&
           section_number(section, "every", 1, WINDOW_COLUMNS_MAX, &piece->every, problem) &&
           section_number(section, "gap", -SPRITE_MAX_COLUMNS, SPRITE_MAX_COLUMNS, &piece->gap,
                          problem) &&
           section_number(section, "lift", -SPRITE_MAX_ROWS, SPRITE_MAX_ROWS, &piece->lift,
                          problem) &&
           section_number(section, "speed", -SPEED_MAX, SPEED_MAX, &piece->speed, problem) &&
           section_number(section, "rest", 0, SECONDS_MAX, &piece->rest_seconds, problem) &&
           read_glyphs(section, "smoke", &piece->smoke, problem) &&
           read_glyphs(section, "slopes", &piece->slopes, problem) &&
           read_glyphs(section, "tracks", &piece->tracks, problem) &&
           mistakes_found(problem) == before;
}
