/* Reads a wall, and writes it in the same form. Levels and saved games share that form. */
#include "wall.h"

#include "core/text.h"

#include <ctype.h>

enum { FENCED_WIDTH_MIN = 30 };

/* For no hits taken, then one, two and three. */
#define DAMAGE_MARKS ".123"

static const char *const side_names[] = {"far", "near", NULL};

/* A layer's character at a brick, with a space or a missing layer read as a dot. */
static char mark_at(const struct entry *layer, int column, int row)
{
    if (!layer || entry_glyph(layer, column, row) == ' ')
        return '.';
    return entry_glyph(layer, column, row);
}

static bool check_marks(const struct entry *layer, const char *marks, struct problem *problem)
{
    return !layer || entry_picture_uses(layer, marks, problem) || problem_goes_on(problem);
}

/* Each mark of a picture that lies over the bricks needs a brick to go with. */
static bool check_layer(const struct entry *layer, const struct entry *bricks,
                        struct problem *problem)
{
    if (!layer)
        return true;
    if (!entry_picture_fits(layer, FIELD_WIDTH, WALL_ROWS_MAX, problem))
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
    if (!entry_picture_fits(bricks, FIELD_WIDTH / wall->brick_width, WALL_ROWS_MAX, problem))
        return false;
    wall->rows = bricks->row_count;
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
        if (!read_slide(slide.entries, wall, problem) && !problem_goes_on(problem))
            return false;
    return true;
}

bool breakout_read_wall_keys(struct section section, struct wall *wall, struct problem *problem)
{
    int fenced = 0;
    *wall = (struct wall){.columns = 1, .brick_width = BRICK_WIDTH_USUAL};
    const bool good =
        section_number(section, "width", BRICK_WIDTH_MIN, BRICK_WIDTH_MAX, &wall->brick_width,
                       problem) &&
        section_choice(section, "sides", side_names, &fenced, problem) &&
        check_marks(section_find(section, "bricks"), "." COLOR_LETTERS BOLD_COLOR_LETTERS "?234*%#",
                    problem) &&
        check_marks(section_find(section, "colors"), "." COLOR_LETTERS BOLD_COLOR_LETTERS,
                    problem) &&
        check_marks(section_find(section, "capsules"), "." CAPSULE_LETTERS "?WNSFCLPM", problem) &&
        check_marks(section_find(section, "damage"), DAMAGE_MARKS, problem);
    wall->fenced = fenced;
    return good;
}

bool breakout_read_bricks(struct arena *arena, struct section section, struct wall *wall,
                          struct problem *problem)
{
    const struct entry *bricks = section_need(section, "bricks", problem);
    const struct entry *colors = section_find(section, "colors");
    const struct entry *capsules = section_find(section, "capsules");
    const struct entry *damage = section_find(section, "damage");
    if (!bricks || !read_size(section, bricks, wall, problem) ||
        !read_slides(section, wall, problem) || !check_layer(colors, bricks, problem) ||
        !check_layer(capsules, bricks, problem) || !check_layer(damage, bricks, problem))
        return false;
    wall->bricks = ARENA_NEW(arena, struct brick, wall->columns * wall->rows);
    for (int row = 0; row < wall->rows; row++)
        for (int column = 0; column < wall->columns; column++) {
            struct brick *brick = wall_brick(wall, column, row);
            const char hits = mark_at(damage, column, row);
            *brick = (struct brick){.kind = mark_at(bricks, column, row),
                                    .color = mark_at(colors, column, row),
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
    char colors[BRICKS_MAX];
    char damage[BRICKS_MAX];
    char capsules[BRICKS_MAX];
    bool has_colors = false;
    for (int i = 0; i < wall->columns * wall->rows; i++) {
        kinds[i] = wall->bricks[i].kind;
        colors[i] = wall->bricks[i].color;
        has_colors |= colors[i] != COLOR_OF_KIND;
        damage[i] = DAMAGE_MARKS[wall->bricks[i].damage];
        capsules[i] = wall->bricks[i].capsule;
    }
    writer_printf(writer, "width: %d\nsides: %s\n", wall->brick_width, side_names[wall->fenced]);
    for (const struct slide *slide = wall->slides; slide < wall->slides + wall->slide_count;
         slide++)
        writer_printf(writer, "slide: %d %d %d\n", slide->first + 1, slide->last + 1,
                      slide->patrol.speed);
    picture_write(writer, "bricks", kinds, wall->columns, wall->rows);
    if (has_colors)
        picture_write(writer, "colors", colors, wall->columns, wall->rows);
    picture_write(writer, "damage", damage, wall->columns, wall->rows);
    picture_write(writer, "capsules", capsules, wall->columns, wall->rows);
}
