/* Reads levels, and writes a wall in the same form for saved games. */
#include "wall.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>

enum {
    USUAL_DROP_PERCENT = 18,
    MIX_LETTERS_MAX = 100,
    FENCED_WIDTH_MIN = 30,
    BOSS_ROWS_MAX = 12,
    BOSS_HITS_MAX = 200,
    FIRE_SECONDS_MAX = 60,
};

/* For no hits taken, then one, two and three. */
#define DAMAGE_MARKS ".123"
#define CAPSULES_IN_EITHER_CASE CAPSULE_LETTERS "WNSFCLPM"

/* The more often a letter stands here, the more often its capsule falls. */
static const char usual_mix[] = "wwwwwmmmmmmmlllllppppsss___cc$$$$nnff";

static const char *const side_names[] = {"far", "near", NULL};

struct plan *breakout_plan_new(struct arena *arena)
{
    struct plan *plan = ARENA_NEW(arena, struct plan, 1);
    *plan = (struct plan){.drop_percent = USUAL_DROP_PERCENT, .mix = usual_mix, .hint = ""};
    return plan;
}

/* A layer's character at a brick, with a space or a missing layer read as a dot. */
static char mark_at(const struct entry *layer, int column, int row)
{
    if (!layer || entry_glyph(layer, column, row) == ' ')
        return '.';
    return entry_glyph(layer, column, row);
}

/* Checks a picture that lies over the bricks: each of its marks needs a brick to go with. */
static bool check_layer(const struct entry *layer, const char *marks, const struct entry *bricks,
                        struct problem *problem)
{
    if (!layer)
        return true;
    if (!entry_picture_uses(layer, marks, problem) ||
        !entry_picture_fits(layer, FIELD_WIDTH, WALL_ROWS_MAX, problem))
        return false;
    for (int row = 0; row < layer->row_count; row++)
        for (int column = 0; column < layer->rows[row].length; column++) {
            const char kind = mark_at(bricks, column, row);
            if (mark_at(layer, column, row) != '.' && (kind == BRICK_NONE || kind == BRICK_STEEL))
                return problem_in_picture(problem, layer, (struct point){column, row},
                                          "'bricks:' has nothing that breaks at this place");
        }
    return true;
}

static bool read_size(struct section section, const struct entry *bricks, struct wall *wall,
                      struct problem *problem)
{
    int fenced = 0;
    *wall =
        (struct wall){.columns = 1, .rows = bricks->row_count, .brick_width = BRICK_WIDTH_USUAL};
    if (!section_number(section, "width", BRICK_WIDTH_MIN, BRICK_WIDTH_MAX, &wall->brick_width,
                        problem) ||
        !section_choice(section, "sides", side_names, &fenced, problem) ||
        !entry_picture_fits(bricks, FIELD_WIDTH / wall->brick_width, WALL_ROWS_MAX, problem))
        return false;
    wall->fenced = fenced;
    for (int row = 0; row < wall->rows; row++)
        wall->columns = max_int(wall->columns, bricks->rows[row].length);
    const struct entry *sides = section_find(section, "sides");
    return breakout_court(wall).width >= FENCED_WIDTH_MIN ||
           problem_at(problem, sides->line, sides->column,
                      "near sides would leave a court %d columns wide, and the least is %d",
                      breakout_court(wall).width, FENCED_WIDTH_MIN);
}

static bool read_slide(const struct entry *entry, struct wall *wall, struct problem *problem)
{
    enum { FIRST, LAST, SPEED, NUMBERS };
    int numbers[NUMBERS];
    if (!entry_numbers(entry, -PATROL_SPEED_MAX, PATROL_SPEED_MAX, numbers, NUMBERS, problem))
        return false;
    if (numbers[FIRST] < 1 || numbers[LAST] < numbers[FIRST] || numbers[LAST] > wall->rows)
        return problem_at(problem, entry->line, entry->column,
                          "'slide:' takes a first and a last row from 1 to %d, and then a speed",
                          wall->rows);
    for (int row = numbers[FIRST]; row <= numbers[LAST]; row++)
        if (breakout_slide_of(wall, row - 1))
            return problem_at(problem, entry->line, entry->column, "row %d already slides", row);
    if (wall->slide_count == SLIDES_MAX)
        return problem_at(problem, entry->line, 1, "a level has at most %d slides", SLIDES_MAX);
    wall->slides[wall->slide_count++] =
        (struct slide){numbers[FIRST] - 1, numbers[LAST] - 1, {.speed = numbers[SPEED]}};
    return true;
}

static bool read_slides(struct section section, struct wall *wall, struct problem *problem)
{
    section_head(&section, "slide");
    for (struct section slide; section_next(&section, "slide", &slide);)
        if (!read_slide(slide.entries, wall, problem))
            return false;
    return true;
}

bool breakout_read_wall(struct arena *arena, struct section section, struct wall *wall,
                        struct problem *problem)
{
    const struct entry *bricks = section_need(section, "bricks", problem);
    const struct entry *capsules = section_find(section, "capsules");
    const struct entry *damage = section_find(section, "damage");
    if (!bricks ||
        !entry_picture_uses(bricks, "." COLOR_LETTERS BOLD_COLOR_LETTERS "?234*%#", problem) ||
        !read_size(section, bricks, wall, problem) || !read_slides(section, wall, problem) ||
        !check_layer(capsules, "." CAPSULES_IN_EITHER_CASE "?", bricks, problem) ||
        !check_layer(damage, DAMAGE_MARKS, bricks, problem))
        return false;
    wall->bricks = ARENA_NEW(arena, struct brick, wall->columns * wall->rows);
    for (int row = 0; row < wall->rows; row++)
        for (int column = 0; column < wall->columns; column++) {
            struct brick *brick = wall_brick(wall, column, row);
            const char hits = mark_at(damage, column, row);
            *brick = (struct brick){.kind = mark_at(bricks, column, row),
                                    .capsule = (char)tolower(mark_at(capsules, column, row)),
                                    .damage = (uint8_t)text_index(DAMAGE_MARKS, hits)};
            if (damage && brick->damage >= breakout_brick_strength(brick))
                return problem_in_picture(problem, damage, (struct point){column, row},
                                          "this many hits would break the brick");
        }
    return true;
}

void breakout_write_wall(const struct wall *wall, struct writer *writer)
{
    char kinds[BRICKS_MAX];
    char damage[BRICKS_MAX];
    char capsules[BRICKS_MAX];
    for (int i = 0; i < wall->columns * wall->rows; i++) {
        kinds[i] = wall->bricks[i].kind;
        damage[i] = DAMAGE_MARKS[wall->bricks[i].damage];
        capsules[i] = wall->bricks[i].capsule;
    }
    writer_printf(writer, "width: %d\nsides: %s\n", wall->brick_width, side_names[wall->fenced]);
    for (const struct slide *slide = wall->slides; slide < wall->slides + wall->slide_count;
         slide++)
        writer_printf(writer, "slide: %d %d %d\n", slide->first + 1, slide->last + 1,
                      slide->patrol.speed);
    picture_write(writer, "bricks", kinds, wall->columns, wall->rows);
    picture_write(writer, "damage", damage, wall->columns, wall->rows);
    picture_write(writer, "capsules", capsules, wall->columns, wall->rows);
}

static bool read_mix(struct section section, struct plan *plan, struct problem *problem)
{
    const struct entry *mix = section_find(section, "mix");
    if (!mix)
        return true;
    const int length = (int)strspn(mix->value, CAPSULES_IN_EITHER_CASE);
    plan->mix = mix->value;
    return (length > 0 && length <= MIX_LETTERS_MAX && !mix->value[length]) ||
           problem_at(problem, mix->line, mix->column + min_int(length, MIX_LETTERS_MAX),
                      "'mix:' takes 1 to %d of the letters %s, with no spaces", MIX_LETTERS_MAX,
                      CAPSULE_LETTERS);
}

static bool read_boss(struct arena *arena, struct section section, struct plan *plan,
                      struct problem *problem)
{
    static const char *const keys[] = {"boss",      "hits",         "speed",     "fire",
                                       SPRITE_KEYS, "silhouette|*", "from-zoom", NULL};
    struct boss_plan *boss = &plan->boss;
    if (!section_allow(section, keys, problem) ||
        !section_need_number(section, "hits", 1, BOSS_HITS_MAX, &boss->hits, problem) ||
        !section_number(section, "speed", -PATROL_SPEED_MAX, PATROL_SPEED_MAX, &boss->speed,
                        problem) ||
        !section_number(section, "fire", 0, FIRE_SECONDS_MAX, &boss->fire_seconds, problem) ||
        !sprite_read(arena, section, &boss->sprite, problem))
        return false;
    const int widest = breakout_court(&plan->wall).width;
    if (boss->sprite.width > widest || boss->sprite.height > BOSS_ROWS_MAX)
        return problem_at(problem, section_find(section, "frame")->line, 1,
                          "this boss is %d by %d, and the most is %d by %d", boss->sprite.width,
                          boss->sprite.height, widest, BOSS_ROWS_MAX);
    return sprite_is_solid(&boss->sprite) ||
           problem_at(problem, section.entries->line, 1, "this boss has nothing to hit");
}

static bool read_level(struct arena *arena, struct section section, struct level *level,
                       struct problem *problem)
{
    static const char *const keys[] = {"level", LEVEL_KEYS, "hint", "drops",
                                       "mix",   WALL_KEYS,  "boss", NULL};
    const struct section head = section_head(&section, "boss");
    struct plan *plan = breakout_plan_new(arena);
    plan->hint = section_text(head, "hint", "");
    if (!section_find(head, "bricks") && section_find(section, "bricks"))
        return problem_at(problem, section.entries->line, 1, "'boss:' belongs after the bricks");
    if (!section_allow(head, keys, problem) ||
        !section_number(head, "drops", 0, 100, &plan->drop_percent, problem) ||
        !read_mix(head, plan, problem) || !breakout_read_wall(arena, head, &plan->wall, problem) ||
        (section.count > 0 && !read_boss(arena, section, plan, problem)))
        return false;
    level->pieces = breakout_survey(&plan->wall).targets + (plan->boss.hits > 0);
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
