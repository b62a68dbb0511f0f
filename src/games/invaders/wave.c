/* Reads and writes a wave, for level files and saves alike. */
#include "wave.h"

#include "core/text.h"

#include <ctype.h>

enum {
    PERCENT_MAX = 400,
    PACE_MIN = 50,
    PACE_MAX = 200,
    SPEED_MIN = 5,
    SPEED_MAX = 240,
    USUAL_SHIELDS = 4,
    USUAL_SHIP_SPEED = 5,
    SHIP_SPEED_MAX = 20,
    HINT_COLUMNS = 60,
};

/* In the order of enum alien_kind, and then again in the other case. */
static const char alien_letters[] = ".123DASdas";
static const char part_letters[] = {PART_HULL, PART_LIGHT, PART_ARMOUR, PART_GUN, PART_CORE,
                                    PART_SCAR, PART_NONE,  'O',         'v',      '\0'};
static const char *const headings[] = {"left", "right", NULL};
static const char *const drops[] = {"none", "rapid", "spread", "lance", "any", NULL};

/* For a key that is found somewhere else. */
static const struct key_place places[] = {
    {"before the mothership and the groups",
     (const char *const[]){LEVEL_KEYS, "hint", WAVE_KEYS, NULL}},
    {"before the groups", (const char *const[]){"mothership", NULL}},
    {"after the picture of a group or the mothership",
     (const char *const[]){"speed", "descent", NULL}},
    {"after the picture of a group", (const char *const[]){"heading", "range", NULL}},
    {NULL, NULL},
};

static bool read_range(struct section section, struct formation *formation, struct problem *problem)
{
    const struct entry *range = section_find(section, "range");
    if (!range)
        return true;
    int ends[2];
    if (!entry_numbers(range, 1, PICTURE_COLUMNS, ends, 2, problem))
        return false;
    if (ends[0] >= ends[1])
        return problem_at(problem, range->line, range->column,
                          "'range:' must run from left to right");
    formation->range[0] = ends[0];
    formation->range[1] = ends[1];
    return true;
}

static bool read_aliens(const struct entry *picture, struct formation *formation, int *total,
                        struct problem *problem)
{
    if (!entry_picture_uses(picture, alien_letters, problem) ||
        !entry_picture_fits(picture, PICTURE_COLUMNS, PICTURE_LINES, problem))
        return false;
    for (int y = 0; y < picture->row_count; y++)
        for (int x = 0; x < PICTURE_COLUMNS; x++) {
            const char glyph = entry_glyph(picture, x, y);
            const struct point at = {x, y};
            if (glyph == ' ' || glyph == '.')
                continue;
            if (x > 0 && formation->kinds[y][x - 1])
                return problem_in_picture(problem, picture, at, "aliens need a space between them");
            if (x + 1 < formation->range[0] || x + 1 > formation->range[1])
                return problem_in_picture(problem, picture, at,
                                          "this alien is outside its 'range:'");
            if (++*total > ALIENS_MAX)
                return problem_at(problem, picture->rows[y].line, picture->rows[y].column + x,
                                  "a wave has at most %d aliens", ALIENS_MAX);
            formation->kinds[y][x] = (uint8_t)text_index(alien_letters, toupper(glyph));
        }
    return true;
}

static bool read_formation(struct section section, struct formation *formation, int *total,
                           struct problem *problem)
{
    *formation =
        (struct formation){.speed = TICKS_PER_SECOND, .range = {1, PICTURE_COLUMNS}, .descent = 1};
    int rightward = 1;
    if (!section_number(section, "speed", SPEED_MIN, SPEED_MAX, &formation->speed, problem) ||
        !section_number(section, "descent", 1, TURNS_MAX, &formation->descent, problem) ||
        !section_choice(section, "heading", headings, &rightward, problem) ||
        (!read_range(section, formation, problem) && !problem_goes_on(problem)))
        return false;
    formation->heading = rightward ? 1 : -1;
    return read_aliens(section.entries, formation, total, problem);
}

static enum part part_for(char letter)
{
    return letter == ' '   ? PART_NONE
           : letter == 'O' ? PART_LIGHT
           : letter == 'v' ? PART_GUN
                           : (enum part)letter;
}

static bool read_ship(struct section section, struct ship_plan *plan, struct problem *problem)
{
    static const char *const keys[] = {"mothership|", "speed", "descent", NULL};
    const struct entry *picture = section.entries;
    *plan = (struct ship_plan){.speed = USUAL_SHIP_SPEED, .descent = 2};
    if (!section_allow_here(section, keys, places, problem) ||
        !section_number(section, "speed", 1, SHIP_SPEED_MAX, &plan->speed, problem) ||
        !section_number(section, "descent", 1, TURNS_MAX, &plan->descent, problem) ||
        !entry_picture_uses(picture, part_letters, problem) ||
        !entry_picture_fits(picture, SHIP_COLUMNS, SHIP_ROWS, problem))
        return false;
    plan->size.y = picture->row_count;
    for (int y = 0; y < picture->row_count; y++) {
        plan->size.x = max_int(plan->size.x, picture->rows[y].length);
        for (int x = 0; x < SHIP_COLUMNS; x++)
            plan->parts[y][x] = (char)part_for(entry_glyph(picture, x, y));
    }
    return true;
}

static bool read_head(struct section head, struct wave *wave, struct problem *problem)
{
    *wave = (struct wave){.hint = section_text(head, "hint", ""),
                          .fire = 100,
                          .pace = 100,
                          .saucer = 100,
                          .dives = 100,
                          .shields = USUAL_SHIELDS};
    int chains = false;
    int drop = WEAPON_PLAIN;
    if (!section_number(head, "fire", 0, PERCENT_MAX, &wave->fire, problem) ||
        !section_number(head, "pace", PACE_MIN, PACE_MAX, &wave->pace, problem) ||
        !section_number(head, "saucer", 0, PERCENT_MAX, &wave->saucer, problem) ||
        !section_number(head, "dives", 0, PERCENT_MAX, &wave->dives, problem) ||
        !section_number(head, "shields", 0, SHIELDS_MAX, &wave->shields, problem) ||
        !section_choice(head, "chains", no_or_yes, &chains, problem) ||
        !section_choice(head, "drop", drops, &drop, problem))
        return false;
    wave->chains = chains;
    wave->drop = (enum weapon)drop;
    const struct entry *hint = section_find(head, "hint");
    return text_width(wave->hint) <= HINT_COLUMNS ||
           problem_at(problem, hint->line, hint->column, "a hint has at most %d columns",
                      HINT_COLUMNS);
}

struct section invaders_wave_head(struct section section)
{
    struct section before_groups = section_head(&section, "group");
    return section_head(&before_groups, "mothership");
}

bool invaders_wave_read(struct section section, const char *const head_keys[],
                        const char *const group_keys[], struct wave *wave, struct problem *problem)
{
    struct section ship = section_head(&section, "group");
    const struct section head = section_head(&ship, "mothership");
    bool good =
        section_allow_here(head, head_keys, places, problem) && read_head(head, wave, problem);
    if (ship.count && (good || problem_goes_on(problem)))
        good &= read_ship(ship, &wave->ship, problem);
    int total = 0;
    for (struct section group; (good || problem_goes_on(problem)) && total <= ALIENS_MAX &&
                               section_next(&section, "group", &group);
         wave->group_count++) {
        if (wave->group_count == GROUPS_MAX)
            return problem_at(problem, group.entries->line, 1, "a wave has at most %d groups",
                              GROUPS_MAX);
        /* The keys after a stray mothership are its own, and no mistake of the group's. */
        struct section stray = group;
        group = section_head(&stray, "mothership");
        stray.count = min_int(stray.count, 1);
        good &= section_allow_here(group, group_keys, places, problem) &&
                read_formation(group, &wave->groups[wave->group_count], &total, problem) &&
                section_allow_here(stray, group_keys, places, problem);
    }
    return good;
}

void invaders_wave_head_write(const struct wave *wave, struct writer *writer)
{
    writer_printf(writer, "fire: %d\npace: %d\nsaucer: %d\ndrop: %s\ndives: %d\nchains: %s\n",
                  wave->fire, wave->pace, wave->saucer, drops[wave->drop], wave->dives,
                  no_or_yes[wave->chains]);
}

void invaders_ship_plan_write(const struct ship_plan *plan, struct writer *writer)
{
    writer_printf(writer, "\nmothership:\n");
    for (int y = 0; y < plan->size.y; y++)
        writer_printf(writer, "|%.*s\n", plan->size.x, plan->parts[y]);
    writer_printf(writer, "speed: %d\ndescent: %d\n", plan->speed, plan->descent);
}

void invaders_formation_write(const struct formation *formation, struct writer *writer)
{
    char glyphs[PICTURE_LINES * PICTURE_COLUMNS];
    for (int y = 0; y < PICTURE_LINES; y++)
        for (int x = 0; x < PICTURE_COLUMNS; x++)
            glyphs[y * PICTURE_COLUMNS + x] = alien_letters[formation->kinds[y][x]];
    writer_printf(writer, "\n");
    picture_write(writer, "group", glyphs, PICTURE_COLUMNS, PICTURE_LINES);
    writer_printf(writer, "speed: %d\nheading: %s\nrange: %d %d\ndescent: %d\n", formation->speed,
                  headings[formation->heading > 0], formation->range[0], formation->range[1],
                  formation->descent);
}
