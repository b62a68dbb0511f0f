#include "zone.h"

#include "core/text.h"

enum { HINT_COLUMNS = 60, SPARES_MAX = 300, STARS_MAX = 400, SPACING_MIN = 4, SPACING_MAX = 200 };

/* In the order of enum feature. */
#define FEATURE_KEYS                                                                               \
    "vanishing", "moving", "super", "crumbling", "springs", "jetpacks", "nuclei", "jellies",       \
        "urchins"

static const char *const feature_keys[FEATURES] = {FEATURE_KEYS};
static const char *const head_keys[] = {
    "zone",     LEVEL_KEYS, "hint",  "color", "height",  "width",      "rise",    "stride",
    "wrapping", "spares",   "speed", "stars", "spacing", FEATURE_KEYS, "scenery", NULL};
static const char *const scenery_keys[] = {"scenery", "window", "column",  "rise",    "color",
                                           "blank",   "frame|", "colors|", "styles|", NULL};
static const struct key_place key_places[] = {
    {"before the zone's first 'scenery:'", head_keys}, {"under a 'scenery:'", scenery_keys}, {0}};

static bool read_rise(const struct entry *entry, int rise[2], struct problem *problem)
{
    return entry_numbers(entry, RISE_MIN, RISE_MAX, rise, 2, problem) &&
           (rise[0] <= rise[1] ||
            problem_at(problem, entry->line, entry->column, "'rise:' takes the least rows first"));
}

static bool read_terrain(struct section head, struct terrain *terrain, struct problem *problem)
{
    for (int i = 0; i < FEATURES; i++)
        if (!section_number(head, feature_keys[i], 0, 100, &terrain->chances[i], problem))
            return false;
    const struct entry *rise = section_find(head, "rise");
    return (!rise || read_rise(rise, terrain->rise, problem) || problem_goes_on(problem)) &&
           section_number(head, "width", WIDTH_MIN, WIDTH_MAX, &terrain->width, problem) &&
           section_number(head, "stride", 0, 100, &terrain->stride, problem) &&
           section_number(head, "wrapping", 0, 100, &terrain->wrapping, problem) &&
           section_number(head, "spares", 0, SPARES_MAX, &terrain->spares, problem) &&
           section_number(head, "speed", 1, SPEED_MAX, &terrain->speed, problem);
}

static bool read_head(struct section head, struct zone *zone, struct problem *problem)
{
    int color = INK_CYAN;
    if (!section_allow_here(head, head_keys, key_places, problem) ||
        !section_choice(head, "color", color_names, &color, problem))
        return false;
    zone->color = (ink)color;
    zone->hint = section_text(head, "hint", "");
    return (text_width(zone->hint) <= HINT_COLUMNS ||
            problem_at(problem, section_find(head, "hint")->line, 1,
                       "a hint has at most %d columns", HINT_COLUMNS) ||
            problem_goes_on(problem)) &&
           section_number(head, "height", ZONE_ROWS_MIN, ZONE_ROWS_MAX, &zone->rows, problem) &&
           section_number(head, "stars", 0, STARS_MAX, &zone->stars, problem) &&
           section_number(head, "spacing", SPACING_MIN, SPACING_MAX, &zone->spacing, problem) &&
           read_terrain(head, &zone->terrain, problem);
}

/* A feature is tried only where those before it did not come, and lifts need a plain platform. */
static void warn_of_features(struct section head, const int chances[], struct problem *problem)
{
    enum { LIFTS = 1 << FEATURE_SPRING | 1 << FEATURE_JET_PACK };
    static const unsigned shut_out[FEATURES] = {[FEATURE_BOOSTER] =
                                                    1 << FEATURE_MOVER | 1 << FEATURE_PUFF | LIFTS,
                                                [FEATURE_MOVER] = 1 << FEATURE_PUFF | LIFTS,
                                                [FEATURE_PUFF] = LIFTS,
                                                [FEATURE_JET_PACK] = 1 << FEATURE_SPRING,
                                                [FEATURE_URCHIN] = 1 << FEATURE_JELLY};
    for (int lost = 0; lost < FEATURES; lost++)
        for (int sure = 0; sure < FEATURES && chances[lost]; sure++)
            if (chances[sure] == 100 && shut_out[sure] & 1U << lost) {
                problem_warn(problem, section_find(head, feature_keys[lost])->line, 1,
                             "'%s: 100' leaves no room for '%s:'", feature_keys[sure],
                             feature_keys[lost]);
                break;
            }
}

static void warn_of_head(struct section head, const struct zone *zone, struct problem *problem)
{
    if (text_width(zone->title) > title_columns(zone->hint))
        problem_warn(problem, head.entries->line, head.entries->column,
                     "the floor shows only %d columns of this title", title_columns(zone->hint));
    warn_of_features(head, zone->terrain.chances, problem);
}

static bool read_scenery(struct arena *arena, struct section section, struct zone *zone,
                         struct problem *problem)
{
    static const char *const windows[] = {"any", "small", "large", "map", NULL};
    int window = WINDOW_ANY;
    struct sprite sprite;
    struct scenery *piece = &zone->scenery[zone->scenery_count];
    *piece = (struct scenery){.column = FIELD_WIDTH / 2};
    if (!section_allow_here(section, scenery_keys, key_places, problem) ||
        !section_choice(section, "window", windows, &window, problem) ||
        !section_number(section, "column", 0, FIELD_WIDTH, &piece->column, problem) ||
        !section_number(section, "rise", 0, zone->rows, &piece->rise, problem) ||
        !sprite_read(arena, section, &sprite, problem))
        return false;
    piece->picture = sprite.frames[0];
    piece->window = (enum window_size)window;
    piece->is_landmark = section_find(section, "column") || section_find(section, "rise");
    if (!piece->is_landmark && window != WINDOW_MAP && highest_band(zone) < NAME_ROWS + 1)
        problem_warn(problem, section.entries->line, 1,
                     "this piece never appears: 'spacing:' is too wide for the zone's height");
    return entry_picture_fits(section_find(section, "frame"), SPRITE_MAX_COLUMNS, SCENERY_ROWS_MAX,
                              problem);
}

static bool read_zone(struct arena *arena, struct section section, struct level *level,
                      struct problem *problem)
{
    struct zone *zone = ARENA_NEW(arena, struct zone, 1);
    *zone = (struct zone){
        .title = level->title,
        /* A height that is wrong must not make the scenery's places wrong too. */
        .rows = section_find(section, "height") ? ZONE_ROWS_MAX : 200,
        .terrain = {.width = 12, .rise = {4, 5}, .stride = 80, .spares = 100, .speed = 8},
        .stars = 50,
        .spacing = 16};
    const struct section head = section_head(&section, "scenery");
    if (!read_head(head, zone, problem))
        return false;
    warn_of_head(head, zone, problem);
    bool good = true;
    for (struct section part; section_next(&section, "scenery", &part); zone->scenery_count++) {
        if (zone->scenery_count == SCENERY_MAX)
            return problem_at(problem, part.entries->line, 1,
                              "a zone has at most %d pieces of scenery", SCENERY_MAX);
        good &= read_scenery(arena, part, zone, problem);
        if (!good && !problem_goes_on(problem))
            return false;
    }
    level->pieces = zone->rows;
    level->data = zone;
    return good;
}

bool jump_read_zones(struct arena *arena, const struct source *source, struct level_set *set,
                     struct problem *problem)
{
    return level_set_read(arena, source, "zone", read_zone, set, problem);
}
