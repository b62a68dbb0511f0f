/* Reads levels. */
#include "wall.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>

enum {
    USUAL_DROP_PERCENT = 18,
    MIX_LETTERS_MAX = 100,
    HINT_COLUMNS = FIELD_WIDTH - 1, /* a window may lack the last */
    BOSS_ROWS_MAX = 12,
    BOSS_HITS_MAX = 200,
    FIRE_SECONDS_MAX = 60,
};

/* The more often a letter stands here, the more often its capsule falls. */
static const char usual_mix[] = "wwwwwmmmmmmmlllllppppsss___cc$$$$nnff";

static const char *const level_keys[] = {"level", LEVEL_KEYS, "hint", "drops",
                                         "mix",   WALL_KEYS,  "boss", NULL};
static const char *const boss_keys[] = {"boss",      "hits",         "speed",     "fire",
                                        SPRITE_KEYS, "silhouette|*", "from-zoom", NULL};
static const struct key_place key_places[] = {
    {"before 'boss:'", level_keys}, {"after 'boss:', at the end of a level", boss_keys}, {0}};

struct plan *breakout_plan_new(struct arena *arena)
{
    struct plan *plan = ARENA_NEW(arena, struct plan, 1);
    *plan = (struct plan){.drop_percent = USUAL_DROP_PERCENT, .mix = usual_mix, .hint = ""};
    return plan;
}

const char *breakout_caption(struct arena *arena, const char *text, int columns, int line,
                             struct problem *problem)
{
    const int length = text_fit(text, columns);
    if (text[length])
        problem_warn(problem, line, 1, "this text is cut off after %d columns", columns);
    return arena_printf(arena, "%.*s", length, text);
}

static const char *read_caption(struct arena *arena, struct section head, const char *key,
                                int columns, struct problem *problem)
{
    const struct entry *entry = section_find(head, key);
    return entry ? breakout_caption(arena, entry->value, columns, entry->line, problem) : "";
}

static bool read_mix(struct arena *arena, struct section head, struct plan *plan,
                     struct problem *problem)
{
    const struct entry *mix = section_find(head, "mix");
    if (!mix)
        return true;
    char letters[MIX_LETTERS_MAX];
    int count = 0;
    const char *at = mix->value;
    for (; *at && count < MIX_LETTERS_MAX; at += 1 + strspn(at + 1, " ,")) {
        const int letter = tolower((unsigned char)*at);
        if (text_index(CAPSULE_LETTERS, letter) < 0)
            break;
        letters[count++] = (char)letter;
    }
    if (count == 0 || *at)
        return problem_at(problem, mix->line, mix->column + (int)(at - mix->value),
                          "'mix:' takes 1 to %d of the letters %s", MIX_LETTERS_MAX,
                          CAPSULE_LETTERS);
    plan->mix = arena_printf(arena, "%.*s", count, letters);
    return true;
}

static bool read_boss_keys(struct section section, struct boss_plan *boss, struct problem *problem)
{
    return section_allow_here(section, boss_keys, key_places, problem) &&
           section_number(section, "hits", 1, BOSS_HITS_MAX, &boss->hits, problem) &&
           section_number(section, "speed", -PATROL_SPEED_MAX, PATROL_SPEED_MAX, &boss->speed,
                          problem) &&
           section_number(section, "fire", 0, FIRE_SECONDS_MAX, &boss->fire_seconds, problem);
}

static bool read_boss(struct arena *arena, struct section section, struct plan *plan,
                      struct problem *problem)
{
    struct sprite *sprite = &plan->boss.sprite;
    if (!section_need(section, "hits", problem) || !sprite_read(arena, section, sprite, problem))
        return false;
    const int widest = breakout_court(&plan->wall).width;
    if (sprite->width > widest || sprite->height > BOSS_ROWS_MAX)
        return problem_at(problem, section_find(section, "frame")->line, 1,
                          "this boss is %d by %d, and the most is %d by %d", sprite->width,
                          sprite->height, widest, BOSS_ROWS_MAX);
    return sprite_is_solid(sprite) ||
           problem_at(problem, section.entries->line, 1, "this boss has nothing to hit");
}

/* Each key is checked by itself first. How they fit together is judged only if all are good, or
 * one slip would be reported again by everything that depends on it. */
static bool read_level(struct arena *arena, struct section section, struct level *level,
                       struct problem *problem)
{
    const struct section head = section_head(&section, "boss");
    const struct section boss = section;
    if (!section_find(head, "bricks") && section_find(boss, "bricks"))
        return problem_at(problem, boss.entries->line, 1, "'boss:' belongs after the bricks");
    const int earlier_mistakes = mistakes_found(problem);
    struct plan *plan = breakout_plan_new(arena);
    level->title = read_caption(arena, head, "level", NAME_COLUMNS, problem);
    level->author = read_caption(arena, head, "author", NAME_COLUMNS, problem);
    plan->hint = read_caption(arena, head, "hint", HINT_COLUMNS, problem);
    if (!section_allow_here(head, level_keys, key_places, problem) ||
        !section_number(head, "drops", 0, 100, &plan->drop_percent, problem) ||
        !(read_mix(arena, head, plan, problem) || problem_goes_on(problem)) ||
        !breakout_read_wall_keys(head, &plan->wall, problem) ||
        !read_boss_keys(boss, &plan->boss, problem) || mistakes_found(problem) > earlier_mistakes)
        return false;
    if (!breakout_read_bricks(arena, head, &plan->wall, problem) ||
        (boss.count > 0 && !read_boss(arena, boss, plan, problem)) ||
        mistakes_found(problem) > earlier_mistakes)
        return false;
    breakout_advise(plan, head, problem);
    level->pieces = breakout_count_pieces(plan, head.entries->line, problem);
    level->data = plan;
    return true;
}

bool breakout_read_levels(struct arena *arena, const struct source *source, struct level_set *set,
                          struct problem *problem)
{
    struct lines lines;
    if (!lines_open(&lines, source, problem))
        return false;
    if (breakout_is_lbreakout(lines))
        return breakout_read_lbreakout(arena, lines, set, problem);
    return level_set_read(arena, source, "level", read_level, set, problem);
}
