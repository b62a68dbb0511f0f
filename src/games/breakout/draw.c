/* How the bricks, the paddle and the court look. */
#include "breakout.h"

#include "core/letters.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

enum {
    HINT_TICKS = TENTHS(40),
    SIGHT_DOTS = 3,
    SIGHT_SPACING = FIXED(3),
    SIGHT_STILL_TICKS = TENTHS(2), /* a sight that followed the paddle would cost too many bytes */
    FLOOR_WARNING_TICKS = TENTHS(25),
};

ink breakout_brick_color(const struct brick *brick)
{
    static const char kinds[] = "234#%*" COLOR_LETTERS "WRGCBMYONVPIE";
    static const ink special[] = {INK_ICE, INK_VIOLET, INK_YELLOW, INK_GREY, INK_BROWN, INK_RED};
    const int index = text_index(kinds, brick->kind);
    return index < COUNT_OF(special) ? special[index]
                                     : (ink)((index - COUNT_OF(special)) % COLOR_COUNT);
}

/* A brick's left end, the glyphs that repeat along it, and its right end. */
struct face {
    char left;
    const char *middle;
    char right;
    ink style;
};

static struct face face_of(const struct brick *brick)
{
    static const struct face by_hits_left[] = {{'_', "_", '|', INK_FILL},
                                               {'[', ":", ']', INK_FILL},
                                               {'[', "x", ']', INK_FILL},
                                               {'[', "8", ']', INK_FILL}};
    if (brick->fuse)
        return (struct face){'*', "*", '*', INK_BOLD};
    if (brick->kind == BRICK_STEEL)
        return (struct face){'#', "#", '#', INK_FILL};
    if (brick->kind == BRICK_STONE)
        return (struct face){'%', "%", '%', INK_BOLD};
    if (brick->kind == BRICK_BOMB)
        return (struct face){'<', "*", '>', INK_BOLD};
    const int hits_left = breakout_brick_strength(brick) - brick->damage;
    struct face face = by_hits_left[hits_left - 1];
    if (brick->damage && hits_left == 1)
        face = (struct face){'[', "/\\,", ']', INK_BOLD};
    return face;
}

void breakout_paint_brick(struct breakout *game, int column, int row)
{
    const struct brick *brick = wall_brick(&game->wall, column, row);
    const struct rect box = breakout_brick_box(&game->wall, column, row);
    if (brick->kind == BRICK_NONE) {
        shape_erase_area(game->wall_shape, box);
        return;
    }
    const struct face face = face_of(brick);
    const ink color = brick->fuse ? INK_YELLOW : breakout_brick_color(brick);
    for (int i = 0; i < box.width; i++) {
        char glyph = face.middle[wrap_int(i - 1, (int)strlen(face.middle))];
        if (i == box.width - 1)
            glyph = face.right;
        else if (i == 0 && box.width > BRICK_WIDTH_MIN)
            glyph = face.left;
        shape_set(game->wall_shape, box.x + i, row,
                  (struct cell){.glyph = (unsigned char)glyph, .ink = color | face.style},
                  MATTER_SOLID);
    }
}

void breakout_paint_paddle(struct breakout *game, int width)
{
    /* Stretched to the width, from the full tilt one way to the full tilt the other. */
    static const char *const profiles[] = {"\"'-._", "'--.", "=", ".--'", "_.-'\""};
    const char *profile = profiles[game->paddle.tilt + TILT_MAX];
    const bool laser = has_power(game, POWER_LASER);
    const bool catches = has_power(game, POWER_CATCH);
    const ink color = laser ? INK_RED : catches ? INK_GREEN : INK_CYAN;
    struct shape *shape = game->paddle.shapes[width];
    for (int x = 0; x < width; x++) {
        char glyph = profile[(2 * x + 1) * (int)strlen(profile) / (2 * width)];
        if ((laser || catches) && (x == 0 || x == width - 1))
            glyph = (laser ? "AA" : "\\/")[x > 0];
        shape_set(shape, x, 0,
                  (struct cell){.glyph = (unsigned char)glyph, .ink = color | INK_BOLD},
                  MATTER_SOLID);
    }
    game->paddle.body->shape = shape;
}

static void draw_court(const struct breakout *game, struct canvas *canvas)
{
    const struct rect court = game->world.rules.bounds;
    canvas_fill(canvas, (struct rect){court.x - 1, 0, 1, court.height}, '|', INK_GREY);
    canvas_fill(canvas, (struct rect){court.x + court.width, 0, 1, court.height}, '|', INK_GREY);
    if (has_power(game, POWER_FLOOR))
        canvas_fill(canvas, (struct rect){court.x, PADDLE_ROW, court.width, 1},
                    game->power_ticks[POWER_FLOOR] > FLOOR_WARNING_TICKS ? '~' : '.',
                    INK_CYAN | INK_BOLD);
    const int built = FIELD_WIDTH * min_int(game->level_ticks, BUILD_TICKS) / BUILD_TICKS;
    struct canvas view = canvas_view(canvas, (struct rect){0, 0, built, FIELD_HEIGHT});
    world_draw(&game->world, &view, KIND_BIT(KIND_WALL));
}

/* The level's name and author until the serve, and its hint a little longer, below the wall. */
static void draw_title(const struct breakout *game, struct canvas *canvas)
{
    enum { NAME_COLUMNS = 36 };
    const struct level *level = current_level(game);
    const int top = max_int(game->whole.depth, (game->whole.depth + PADDLE_ROW) / 2 - 2);
    canvas_text_centered(canvas, top + 1, INK_DIM, game->plan->hint);
    if (game->served)
        return;
    char line[1024];
    snprintf(line, sizeof line, "%.*s%s%.*s", text_fit(level->title, NAME_COLUMNS), level->title,
             *level->author ? " by " : "", text_fit(level->author, NAME_COLUMNS), level->author);
    canvas_text_centered(canvas, top, INK_BOLD, line);
}

/* Dots that show which way a waiting ball will go. */
static void draw_sight(const struct breakout *game, const struct ball *ball, struct canvas *canvas)
{
    const angle heading = breakout_rebound(game, FIXED(ball->seat)) - ANGLE_TURN / 4;
    for (int dot = 1; dot <= SIGHT_DOTS; dot++) {
        const struct point at =
            vec_cell(vec_add(ball->body->position, vec_polar(heading, dot * SIGHT_SPACING)));
        canvas_put(canvas, at.x, at.y, '.', INK_DIM);
    }
}

/* A short tail shows at a glance which way the ball is going. Among several it is only clutter. */
static void draw_trail(const struct breakout *game, const struct ball *ball, struct canvas *canvas)
{
    if (world_count(&game->world, KIND_BIT(KIND_BALL)) > 1 || canvas->detail < DETAIL_FULL)
        return;
    for (int i = 1; i < ball->trail_length; i++)
        canvas_put(canvas, ball->trail[i].x, ball->trail[i].y, '.', INK_PLAIN);
}

static void draw_notice(const struct notice *notice, struct canvas *canvas)
{
    const int width = text_width(notice->text);
    canvas_text(canvas, clamp_int(notice->column - width / 2, 0, FIELD_WIDTH - width),
                PADDLE_ROW - 2, INK_PLAIN, notice->text);
}

/* Big letters, striped like a wall. */
static void draw_banner(struct canvas *canvas, int top, const char *word)
{
    static const ink stripes[LETTER_ROWS] = {INK_RED, INK_ORANGE, INK_YELLOW, INK_GREEN, INK_CYAN};
    const struct point dot = {2, 1};
    const int left = (FIELD_WIDTH - letters_width(word, dot)) / 2;
    for (int row = 0; row < LETTER_ROWS; row++) {
        struct canvas stripe = canvas_view(canvas, (struct rect){0, top + row, FIELD_WIDTH, 1});
        letters_draw(&stripe, (struct point){left, -row}, word, dot, stripes[row] | INK_SOLID);
    }
}

static void draw_celebration(const struct breakout *game, struct canvas *canvas)
{
    draw_banner(canvas, 1, game->stage == STAGE_VICTORY ? "VICTORY" : "CLEAR");
    if (game->stage == STAGE_CLEAR)
        canvas_printf(canvas, FIELD_WIDTH / 2 - 3, LETTER_ROWS + 2, INK_BOLD, "+%d", CLEAR_POINTS);
}

void breakout_draw(const void *state, struct canvas *canvas)
{
    const struct breakout *game = state;
    const bool celebrating = game->stage == STAGE_CLEAR || game->stage == STAGE_VICTORY;
    for (const struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++) {
        if (ball->body && !ball->held)
            draw_trail(game, ball, canvas);
        else if (ball->body && game->paddle.ticks_still >= SIGHT_STILL_TICKS)
            draw_sight(game, ball, canvas);
    }
    if (!celebrating && (!game->served || game->level_ticks < HINT_TICKS))
        draw_title(game, canvas);
    if (game->notice.ticks > 0)
        draw_notice(&game->notice, canvas);
    /* Debris goes behind the wall, where it costs nothing and hides nothing. */
    particles_draw(&game->particles, canvas);
    if (celebrating)
        draw_celebration(game, canvas);
    else
        draw_court(game, canvas);
    world_draw(&game->world, canvas,
               KIND_BIT(KIND_PADDLE) | KIND_BIT(KIND_CAPSULE) | KIND_BIT(KIND_SHOT));
    const struct body *body;
    for (int i = 0; (body = world_next(&game->world, KIND_BIT(KIND_BALL), &i));)
        shape_draw(sprite_at_tick(game->ball_sprite, game->level_ticks), canvas,
                   vec_cell(body->position), INK_PLAIN);
}
