/* Reads wave files. tty-arcade-levels(5) has the format. */
#include "dogfight.h"

#include "core/text.h"

enum {
    MAP_SCALE = 2, /* columns and rows of the field to a character of a map */
    MAP_COLUMNS = FIELD_WIDTH / MAP_SCALE,
    MAP_ROWS = FIELD_HEIGHT / MAP_SCALE,
    BRIEFING_COLUMNS = 60,
    DEFAULT_SKILL = 2,
};

#define ARROWS ">v<^"
#define LETTERS "EHABCOo"

static const enum kind letter_kinds[] = {EVADER, HUNTER, ACE, BOMBER, CRUISER, ROCK, PEBBLE};

/* What a wave's maps have held so far. */
struct tally {
    int ships, stones;
    bool has_player;
};

/* Ships come in facing the middle. Stones cross their path, each in its own direction. */
static angle first_heading(enum kind kind, struct point cell)
{
    const struct vec inward = {FIXED(FIELD_WIDTH / 2 - cell.x), FIXED(FIELD_HEIGHT / 2 - cell.y)};
    return vec_heading(inward) + (kind_among(kind, STONE_BITS) ? DEGREES(50) : 0);
}

/* Puts one character of a map into the wave's last group. Returns what is wrong, or NULL. */
static const char *place(struct arena *arena, struct wave *wave, struct tally *tally, char glyph,
                         struct point cell)
{
    const int quarter_turns = text_index(ARROWS, glyph);
    if (quarter_turns >= 0) {
        if (tally->has_player || wave->group_count > 1)
            return "the player starts in one place, on the wave's first map";
        tally->has_player = true;
        wave->player = (struct placing){PLAYER, cell, quarter_turns * ANGLE_TURN / 4};
        return NULL;
    }
    const enum kind kind = letter_kinds[text_index(LETTERS, glyph)];
    if (kind_among(kind, STONE_BITS) && ++tally->stones > WAVE_ROCKS_MAX)
        return arena_printf(arena, "a wave has at most %d rocks", WAVE_ROCKS_MAX);
    if (kind_among(kind, ENEMY_BITS) && ++tally->ships > GROUP_SHIPS_MAX)
        return arena_printf(arena, "a map has at most %d ships; put the rest on another 'map:'",
                            GROUP_SHIPS_MAX);
    struct group *group = &wave->groups[wave->group_count - 1];
    group->placings = arena_grow(arena, group->placings, group->count, sizeof(struct placing));
    group->placings[group->count++] = (struct placing){kind, cell, first_heading(kind, cell)};
    return NULL;
}

static bool read_map(struct arena *arena, const struct entry *map, struct wave *wave,
                     struct tally *tally, struct problem *problem)
{
    if (wave->group_count == GROUPS_MAX)
        return problem_at(problem, map->line, 1, "a wave has at most %d maps", GROUPS_MAX);
    if (!entry_picture_fits(map, MAP_COLUMNS, MAP_ROWS, problem) ||
        !entry_picture_uses(map, LETTERS ARROWS ".", problem))
        return false;
    wave->group_count++;
    tally->ships = 0;
    for (int y = 0; y < map->row_count; y++)
        for (int x = 0; x < MAP_COLUMNS; x++) {
            const char glyph = entry_glyph(map, x, y);
            if (glyph == ' ' || glyph == '.')
                continue;
            const char *wrong = place(arena, wave, tally, glyph,
                                      (struct point){x * MAP_SCALE + 1, y * MAP_SCALE + 1});
            if (wrong)
                return problem_in_picture(problem, map, (struct point){x, y}, wrong);
        }
    return tally->ships > 0 ||
           problem_at(problem, map->line, 1, "this map has no enemy ship: add E, H, A, B or C");
}

static bool read_settings(struct section section, struct wave *wave, struct problem *problem)
{
    static const char *const keys[] = {"wave",  "author", "briefing", "tactics",
                                       "skill", "map|*",  NULL};
    static const char *const tactics[] = {"solo", "team", NULL};
    *wave = (struct wave){.briefing = section_text(section, "briefing", ""),
                          .skill = DEFAULT_SKILL,
                          .player = {PLAYER, {FIELD_WIDTH / 2, FIELD_HEIGHT / 2}, 0}};
    if (text_width(wave->briefing) > BRIEFING_COLUMNS) {
        const struct entry *briefing = section_find(section, "briefing");
        return problem_at(problem, briefing->line, briefing->column + BRIEFING_COLUMNS,
                          "a briefing has at most %d columns", BRIEFING_COLUMNS);
    }
    return section_allow(section, keys, problem) && section_need(section, "map", problem) &&
           section_choice(section, "tactics", tactics, &wave->tactics, problem) &&
           section_number(section, "skill", 1, SKILL_MAX, &wave->skill, problem);
}

static bool read_wave(struct arena *arena, struct section section, struct level *level,
                      struct problem *problem)
{
    struct wave *wave = ARENA_NEW(arena, struct wave, 1);
    level->data = wave;
    if (!read_settings(section, wave, problem))
        return false;
    struct tally tally = {0};
    section_head(&section, "map");
    for (struct section map; section_next(&section, "map", &map); level->pieces += tally.ships)
        if (!read_map(arena, map.entries, wave, &tally, problem))
            return false;
    return true;
}

bool dogfight_read_waves(struct arena *arena, const struct source *source, struct level_set *set,
                         struct problem *problem)
{
    return level_set_read(arena, source, "wave", read_wave, set, problem);
}
