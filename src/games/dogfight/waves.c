/* Reads wave files. */
#include "waves.h"

#include "core/text.h"

#include <string.h>

enum {
    MAP_SCALE = 2, /* columns and rows of the sky to a character of a map */
    MAP_COLUMNS = SKY_COLUMNS / MAP_SCALE,
    MAP_ROWS = (SKY_ROWS + 1) / MAP_SCALE,
    WAVE_ROCKS_MAX = 6,
    WAVE_PICKUPS_MAX = 6,
    BRIEFING_COLUMNS = 60,
    USUAL_SKILL = 2,
    USUAL_SWIVEL_DEGREES = 5,
    SWIVEL_DEGREES_MAX = 30,
    HEAT_PERCENT_MAX = 300,
    USUAL_TORPEDO_SECONDS = 4,
    TORPEDO_SECONDS_MAX = 20,
};

#define ARROWS ">v<^"
#define LETTERS "EHABCOo+W*"
/* Only for the stones does the case of a letter matter. */
#define OTHER_CASE "ehabcwV"
#define USUAL_CASE "EHABCWv"

static const enum kind letter_kinds[] = {EVADER, HUNTER, ACE,    BOMBER, CRUISER,
                                         ROCK,   PEBBLE, REPAIR, SPREAD, NOVA};

/* What a wave's maps have held so far. */
struct census {
    int ships, stones, pickups;
    int earlier_ships; /* on the maps before this one */
    bool has_player;
    bool is_whole; /* no map has had a mistake */
    uint32_t kinds;
};

/* Ships come in facing the middle. Stones cross their path, each in its own direction. */
static angle first_heading(enum kind kind, struct point cell)
{
    const struct vec inward = {FIXED(SKY_COLUMNS / 2 - cell.x), FIXED(SKY_ROWS / 2 - cell.y)};
    return vec_heading(inward) + (kind_among(kind, STONE_BITS) ? DEGREES(50) : 0);
}

/* Puts one character of a map into the wave's last group. Returns what is wrong, or NULL. */
static const char *place(struct arena *arena, struct wave *wave, struct census *census, char glyph,
                         struct point cell)
{
    const int quarter_turns = text_index(ARROWS, glyph);
    if (quarter_turns >= 0) {
        if (census->has_player || wave->group_count > 1)
            return "the player starts in one place, on the wave's first map";
        census->has_player = true;
        wave->player = (struct placing){PLAYER, cell, quarter_turns * ANGLE_TURN / 4};
        return NULL;
    }
    const enum kind kind = letter_kinds[text_index(LETTERS, glyph)];
    if (kind_among(kind, STONE_BITS) && census->stones++ == WAVE_ROCKS_MAX)
        return arena_printf(arena, "a wave has at most %d rocks", WAVE_ROCKS_MAX);
    if (kind_among(kind, PICKUP_BITS) && census->pickups++ == WAVE_PICKUPS_MAX)
        return arena_printf(arena, "a wave has at most %d pick-ups", WAVE_PICKUPS_MAX);
    if (kind_among(kind, ENEMY_BITS) && ++census->ships - census->earlier_ships > GROUP_SHIPS_MAX)
        return arena_printf(arena, "a map has at most %d ships; put the rest on another 'map:'",
                            GROUP_SHIPS_MAX);
    census->kinds |= KIND_BIT(kind);
    struct group *group = &wave->groups[wave->group_count - 1];
    group->placings = arena_grow(arena, group->placings, group->count, sizeof(struct placing));
    group->placings[group->count++] = (struct placing){kind, cell, first_heading(kind, cell)};
    return NULL;
}

static bool overlap(struct placing a, struct placing b)
{
    enum { WINGS = FIXED(2) }; /* reach beyond the radii */
    const struct vec apart = vec_sub(vec_at(a.cell.x, a.cell.y), vec_at(b.cell.x, b.cell.y));
    return vec_length(apart) <
           dogfight_designs[a.kind].radius + dogfight_designs[b.kind].radius + WINGS;
}

static void warn_of_overlaps(const struct entry *map, const struct wave *wave,
                             struct problem *problem)
{
    const struct group *group = &wave->groups[wave->group_count - 1];
    for (int i = 0; i < group->count; i++) {
        const struct placing craft = group->placings[i];
        const struct placing *under =
            wave->group_count == 1 && overlap(craft, wave->player) ? &wave->player : NULL;
        for (int j = 0; j < i; j++)
            under = overlap(craft, group->placings[j]) ? &group->placings[j] : under;
        const struct row *row = &map->rows[craft.cell.y / MAP_SCALE];
        if (under)
            problem_warn(problem, row->line, row->column + craft.cell.x / MAP_SCALE,
                         "this %s arrives on top of the %s beside it; move them apart",
                         dogfight_designs[craft.kind].name, dogfight_designs[under->kind].name);
    }
}

static bool read_map(struct arena *arena, const struct entry *map, struct wave *wave,
                     struct census *census, struct problem *problem)
{
    wave->group_count++;
    if (!entry_picture_fits(map, MAP_COLUMNS, MAP_ROWS, problem) ||
        !entry_picture_uses(map, LETTERS ARROWS "." OTHER_CASE, problem))
        return false;
    census->earlier_ships = census->ships;
    for (int y = 0; y < map->row_count; y++)
        for (int x = 0; x < MAP_COLUMNS; x++) {
            char glyph = entry_glyph(map, x, y);
            if (glyph == ' ' || glyph == '.')
                continue;
            if (text_index(OTHER_CASE, glyph) >= 0)
                glyph = USUAL_CASE[text_index(OTHER_CASE, glyph)];
            const char *wrong =
                place(arena, wave, census, glyph, (struct point){x * MAP_SCALE + 1, y * MAP_SCALE});
            if (wrong)
                return problem_in_picture(problem, map, (struct point){x, y}, wrong);
        }
    warn_of_overlaps(map, wave, problem);
    return census->ships > census->earlier_ships ||
           problem_at(problem, map->line, 1, "this map has no enemy ship: add E, H, A, B or C");
}

static bool check_texts(struct section section, struct problem *problem)
{
    const struct entry *title = section.entries;
    const struct entry *briefing = section_find(section, "briefing");
    if (text_width(title->value) >= SKY_COLUMNS)
        problem_warn(problem, title->line, title->column, "a title is cut off after %d columns",
                     SKY_COLUMNS - 1);
    return !briefing || text_width(briefing->value) <= BRIEFING_COLUMNS ||
           problem_at(problem, briefing->line, briefing->column + BRIEFING_COLUMNS,
                      "a briefing has at most %d columns", BRIEFING_COLUMNS) ||
           problem_goes_on(problem);
}

/* A picture under a mistyped key has been reported already. */
static bool has_map(struct section section, struct problem *problem)
{
    for (int i = 0; i < section.count; i++)
        if (section.entries[i].row_count && strcmp(section.entries[i].key, "encore") != 0)
            return section_find(section, "map");
    return section_need(section, "map", problem);
}

static bool read_settings(struct section section, struct wave *wave, struct problem *problem)
{
    static const char *const keys[] = {"wave",  LEVEL_KEYS, "briefing", "tactics",
                                       "skill", "swivel",   "heat",     "reload",
                                       "map|*", "encore|*", NULL};
    static const char *const tactics[] = {"solo", "team", NULL};
    *wave = (struct wave){.briefing = section_text(section, "briefing", ""),
                          .skill = USUAL_SKILL,
                          .swivel_degrees = USUAL_SWIVEL_DEGREES,
                          .heat_percent = 100,
                          .torpedo_seconds = USUAL_TORPEDO_SECONDS,
                          .player = {PLAYER, {SKY_COLUMNS / 2, SKY_ROWS / 2}, 0}};
    return section_allow(section, keys, problem) && check_texts(section, problem) &&
           section_choice(section, "tactics", tactics, &wave->tactics, problem) &&
           section_number(section, "skill", 1, SKILL_MAX, &wave->skill, problem) &&
           section_number(section, "swivel", 0, SWIVEL_DEGREES_MAX, &wave->swivel_degrees,
                          problem) &&
           section_number(section, "heat", 0, HEAT_PERCENT_MAX, &wave->heat_percent, problem) &&
           section_number(section, "reload", 1, TORPEDO_SECONDS_MAX, &wave->torpedo_seconds,
                          problem) &&
           has_map(section, problem);
}

/* Reads each picture that has this key as a group. */
static bool read_maps(struct arena *arena, struct section section, const char *key,
                      struct wave *wave, struct census *census, struct problem *problem)
{
    section_head(&section, key);
    for (struct section map; section_next(&section, key, &map);) {
        if (wave->group_count == GROUPS_MAX)
            return problem_at(problem, map.entries->line, 1, "a wave has at most %d maps",
                              GROUPS_MAX);
        census->is_whole &= read_map(arena, map.entries, wave, census, problem);
        if (!census->is_whole && !problem_goes_on(problem))
            return false;
    }
    return true;
}

static void warn_of_idle_settings(struct section section, const struct census *census,
                                  struct problem *problem)
{
    const struct entry *reload = section_find(section, "reload");
    if (reload && !kind_among(BOMBER, census->kinds))
        problem_warn(problem, reload->line, 1, "'reload:' is for bombers, and this wave has no B");
}

static bool read_wave(struct arena *arena, struct section section, struct level *level,
                      struct problem *problem)
{
    struct wave *wave = ARENA_NEW(arena, struct wave, 1);
    level->data = wave;
    struct census census = {.is_whole = true};
    if (!read_settings(section, wave, problem) ||
        !read_maps(arena, section, "map", wave, &census, problem))
        return false;
    wave->first_round_groups = wave->group_count;
    level->pieces = census.ships;
    if (!read_maps(arena, section, "encore", wave, &census, problem) || !census.is_whole)
        return false;
    warn_of_idle_settings(section, &census, problem);
    return true;
}

bool dogfight_read_waves(struct arena *arena, const struct source *source, struct level_set *set,
                         struct problem *problem)
{
    return level_set_read(arena, source, "wave", read_wave, set, problem);
}
