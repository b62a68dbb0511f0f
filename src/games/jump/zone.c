#include "zone.h"

#include "core/text.h"

enum { HINT_COLUMNS = 60, SPARES_MAX = 300, STARS_MAX = 400, SPACING_MIN = 4, SPACING_MAX = 200 };

/* In the order of enum feature. */
#define FEATURE_KEYS                                                                               \
    "vanishing", "moving", "super", "crumbling", "springs", "jetpacks", "nuclei", "jellies",       \
        "urchins"

static bool read_terrain(struct section head, struct terrain *terrain, struct problem *problem)
{
    static const char *const feature_keys[FEATURES] = {FEATURE_KEYS};
    for (int i = 0; i < FEATURES; i++)
        if (!section_number(head, feature_keys[i], 0, 100, &terrain->chances[i], problem))
            return false;
    const struct entry *rise = section_find(head, "rise");
    if (rise && !entry_numbers(rise, RISE_MIN, RISE_MAX, terrain->rise, 2, problem))
        return false;
    if (rise && terrain->rise[0] > terrain->rise[1])
        return problem_at(problem, rise->line, rise->column, "'rise:' takes the least rows first");
    return section_number(head, "width", WIDTH_MIN, WIDTH_MAX, &terrain->width, problem) &&
           section_number(head, "stride", 0, 100, &terrain->stride, problem) &&
           section_number(head, "wrapping", 0, 100, &terrain->wrapping, problem) &&
           section_number(head, "spares", 0, SPARES_MAX, &terrain->spares, problem) &&
           section_number(head, "speed", 1, SPEED_MAX, &terrain->speed, problem);
}

static bool read_head(struct section head, struct zone *zone, struct problem *problem)
{
    static const char *const keys[] = {
        "zone",     LEVEL_KEYS, "hint",  "color", "height",  "width",      "rise",    "stride",
        "wrapping", "spares",   "speed", "stars", "spacing", FEATURE_KEYS, "scenery", NULL};
    int color = INK_CYAN;
    if (!section_allow(head, keys, problem) ||
        !section_choice(head, "color", color_names, &color, problem))
        return false;
    zone->color = (ink)color;
    zone->hint = section_text(head, "hint", "");
    if (text_width(zone->hint) > HINT_COLUMNS)
        return problem_at(problem, section_find(head, "hint")->line, 1,
                          "a hint has at most %d columns", HINT_COLUMNS);
    return section_number(head, "height", ZONE_ROWS_MIN, ZONE_ROWS_MAX, &zone->rows, problem) &&
           section_number(head, "stars", 0, STARS_MAX, &zone->stars, problem) &&
           section_number(head, "spacing", SPACING_MIN, SPACING_MAX, &zone->spacing, problem) &&
           read_terrain(head, &zone->terrain, problem);
}

static bool read_scenery(struct arena *arena, struct section section, int zone_rows,
                         struct scenery *piece, struct problem *problem)
{
    static const char *const keys[] = {"scenery", "window", "column",  "rise",    "color",
                                       "blank",   "frame|", "colors|", "styles|", NULL};
    static const char *const windows[] = {"any", "small", "large", NULL};
    int window = WINDOW_ANY;
    struct sprite sprite;
    *piece = (struct scenery){.column = FIELD_WIDTH / 2};
    if (!section_allow(section, keys, problem) ||
        !section_choice(section, "window", windows, &window, problem) ||
        !section_number(section, "column", 0, FIELD_WIDTH, &piece->column, problem) ||
        !section_number(section, "rise", 0, zone_rows, &piece->rise, problem) ||
        !sprite_read(arena, section, &sprite, problem))
        return false;
    piece->picture = sprite.frames[0];
    piece->window = (enum window_size)window;
    piece->is_landmark = section_find(section, "column") || section_find(section, "rise");
    return entry_picture_fits(section_find(section, "frame"), SPRITE_MAX_COLUMNS, SCENERY_ROWS_MAX,
                              problem);
}

static bool read_zone(struct arena *arena, struct section section, struct level *level,
                      struct problem *problem)
{
    struct zone *zone = ARENA_NEW(arena, struct zone, 1);
    *zone = (struct zone){
        .title = level->title,
        .rows = 200,
        .terrain = {.width = 12, .rise = {4, 5}, .stride = 80, .spares = 100, .speed = 8},
        .stars = 50,
        .spacing = 16};
    if (!read_head(section_head(&section, "scenery"), zone, problem))
        return false;
    for (struct section part; section_next(&section, "scenery", &part); zone->scenery_count++) {
        if (zone->scenery_count == SCENERY_MAX)
            return problem_at(problem, part.entries->line, 1,
                              "a zone has at most %d pieces of scenery", SCENERY_MAX);
        if (!read_scenery(arena, part, zone->rows, &zone->scenery[zone->scenery_count], problem))
            return false;
    }
    level->pieces = zone->rows;
    level->data = zone;
    return true;
}

bool jump_read_zones(struct arena *arena, const struct source *source, struct level_set *set,
                     struct problem *problem)
{
    return level_set_read(arena, source, "zone", read_zone, set, problem);
}
