/* A saved game is all of the state but its effects.
 *
 * Saves from the first release have only the wall, the tilt and the powers. The rest then stays as
 * it is at a serve. */
#include "breakout.h"

#include "core/archive.h"

#include <string.h>

enum {
    CLOCK_MAX = 2 * CLOCK_PERIOD_TICKS,
    SPEED_MAX = FIXED(2), /* cells a tick */
    OFFSET_MAX = FIXED(FIELD_WIDTH),
};

#define CLOCK(ticks) FIELD(ticks, 0, CLOCK_MAX)

/* How many lines there are of a kind: as many as the game has, or as many as the save has. */
static int line_count(struct archive *archive, const char *key, int had, int most)
{
    return archive->writer ? had : archive_count(archive, key, most);
}

static void archive_boss(struct archive *archive, struct breakout *game)
{
    struct boss *boss = &game->boss;
    if (line_count(archive, "boss", boss->hits_left > 0, game->plan->boss.hits > 0))
        ARCHIVE(archive, "boss", 0, FIELD(boss->hits_left, 1, game->plan->boss.hits),
                FIELD(boss->patrol.speed, -PATROL_SPEED_MAX, PATROL_SPEED_MAX),
                FIELD(boss->patrol.offset, -OFFSET_MAX, OFFSET_MAX));
}

static void archive_fuses(struct archive *archive, struct breakout *game)
{
    const int bricks = game->wall.columns * game->wall.rows;
    int lit[BRICKS_MAX] = {0};
    int count = 0;
    for (int i = 0; i < bricks; i++)
        if (game->bricks[i].fuse)
            lit[count++] = i;
    count = line_count(archive, "fuse", count, bricks);
    for (int i = 0; i < count; i++) {
        struct brick brick = game->bricks[lit[i]];
        if (!ARCHIVE(archive, "fuse", i, FIELD(lit[i], 0, bricks - 1),
                     FIELD(brick.fuse, 2, UINT8_MAX), FIELD(brick.lit_by, 0, NO_BALL)) ||
            game->bricks[lit[i]].kind == BRICK_NONE || game->bricks[lit[i]].kind == BRICK_STEEL)
            continue;
        game->bricks[lit[i]].fuse = brick.fuse;
        game->bricks[lit[i]].lit_by = brick.lit_by;
        game->burning = true;
    }
}

/* What must be known to set up the stage. */
static void archive_level(struct archive *archive, struct breakout *game)
{
    ARCHIVE(archive, "course", 0, FIELD(game->stage, STAGE_SERVE, STAGE_VICTORY),
            CLOCK(game->level_ticks), FIELD(game->rally_ticks, 0, OVERTIME_TICKS),
            CLOCK(game->charge_ticks), FIELD(game->best_run, 0, RUN_MAX),
            FIELD(game->flawless, false, true));
    game->longest_run = max_int(game->longest_run, game->best_run); /* if the save has no totals */
    ARCHIVE(archive, "totals", 0, FIELD(game->longest_run, game->best_run, RUN_MAX),
            FIELD(game->bricks_broken, 0, SCORE_MAX));
    for (int i = 0; i < game->wall.slide_count; i++)
        ARCHIVE(archive, "slid", i,
                FIELD(game->wall.slides[i].patrol.offset, -OFFSET_MAX, OFFSET_MAX));
    archive_fuses(archive, game);
    archive_boss(archive, game);
}

static void archive_paddle(struct archive *archive, struct breakout *game)
{
    struct paddle *paddle = &game->paddle;
    fixed left = paddle->body->position.x;
    int half_width = paddle->body->shape->width / 2;
    ARCHIVE(archive, "tilt", 0, FIELD(paddle->tilt, -TILT_MAX, TILT_MAX));
    ARCHIVE(archive, "paddle", 0, FIELD(left, 0, FIXED(FIELD_WIDTH)),
            FIELD(half_width, PADDLE_NARROW / 2, PADDLE_WIDEST / 2), CLOCK(paddle->glide_ticks),
            CLOCK(paddle->reload_ticks));
    breakout_paddle_fit(game, left, 2 * half_width + 1);
}

static void archive_mover(struct archive *archive, int index, struct body *body)
{
    ARCHIVE(archive, "body", index, FIELD(body->kind, KIND_BALL, KIND_FIREBALL),
            FIELD(body->tag, 0, POWER_COUNT - 1), FIELD(body->position.x, 0, FIXED(FIELD_WIDTH)),
            FIELD(body->position.y, 0, FIXED(FIELD_HEIGHT)),
            FIELD(body->velocity.x, -SPEED_MAX, SPEED_MAX),
            FIELD(body->velocity.y, -SPEED_MAX, SPEED_MAX), FIELD(body->tested, false, true));
}

static bool restore_mover(struct breakout *game, struct body saved)
{
    static const int most[] = {[KIND_BALL] = BALLS_MAX,
                               [KIND_CAPSULE] = CAPSULES_MAX,
                               [KIND_SHOT] = SHOTS_MAX,
                               [KIND_FIREBALL] = FIREBALLS_MAX};
    const bool is_ball = saved.kind == KIND_BALL;
    if (world_count(&game->world, KIND_BIT(saved.kind)) == most[saved.kind] ||
        (is_ball && (saved.tag >= BALLS_MAX || game->balls[saved.tag].body)))
        return false;
    struct body *body = breakout_add_mover(game, saved);
    body->tested = saved.tested;
    if (is_ball)
        game->balls[saved.tag] = (struct ball){.body = body, .lean = LEAN_MIN};
    return true;
}

/* Bodies keep their order, since it decides which of two gets to a brick first. */
static void archive_movers(struct archive *archive, struct breakout *game)
{
    const int count = line_count(archive, "body", 0, MOVERS_MAX);
    struct body *body;
    for (int i = 0; (body = world_next(&game->world, MOVERS, &i));) {
        if (archive->writer) {
            archive_mover(archive, 0, body);
        } else if (count > 0) { /* the ball that waits for a serve gives way */
            game->balls[body->tag].body = NULL;
            body_remove(body);
        }
    }
    for (int i = 0; i < count && !archive->failed; i++) {
        struct body saved = {0};
        archive_mover(archive, i, &saved);
        if (!archive->failed && !restore_mover(game, saved))
            archive->failed =
                !problem_at(archive->problem, section_find(archive->board, "body")->line, 1,
                            "there cannot be such a body as number %d", i + 1);
    }
}

static void archive_stage(struct archive *archive, struct breakout *game)
{
    ARCHIVE(archive, "stage", 0, CLOCK(game->stage_ticks), CLOCK(game->returns),
            FIELD(game->top_band_reached, 0, BANDS - 1), FIELD(game->broke_through, false, true),
            CLOCK(game->boss.guard_ticks), CLOCK(game->boss.fire_ticks));
    archive_rng(archive, "chance", &game->rng);
    for (int power = 0; power < TIMED_POWERS; power++)
        if (!archive->writer || game->power_ticks[power] > 0)
            ARCHIVE(archive, breakout_powers[power].key, 0,
                    FIELD(game->power_ticks[power], 0, breakout_powers[power].ticks));
    archive_paddle(archive, game);
    archive_movers(archive, game);
    int index = 0;
    for (struct ball *ball = game->balls; ball < game->balls + BALLS_MAX; ball++)
        if (ball->body)
            ARCHIVE(archive, "ball", index++, FIELD(ball->lean, 0, LEAN_MAX),
                    FIELD(ball->held, false, true), FIELD(ball->driven, false, true),
                    FIELD(ball->seat, -PADDLE_WIDEST, PADDLE_WIDEST), CLOCK(ball->age),
                    CLOCK(ball->idle), FIELD(ball->run, 0, RUN_MAX));
}

void breakout_save(void *state, struct writer *writer)
{
    struct breakout *game = state;
    struct archive archive = {.writer = writer};
    archive_level(&archive, game);
    archive_stage(&archive, game);
    breakout_write_wall(&game->wall, writer);
}

static bool allow_keys(struct section board, struct problem *problem)
{
    static const char *const others[] = {"course", "totals",  "slid*",  "fuse*", "boss",
                                         "stage",  "chance",  "paddle", "tilt",  "body*",
                                         "ball*",  WALL_KEYS, NULL};
    const char *keys[TIMED_POWERS + COUNT_OF(others)];
    for (int power = 0; power < TIMED_POWERS; power++)
        keys[power] = breakout_powers[power].key;
    memcpy(keys + TIMED_POWERS, others, sizeof others);
    return section_allow(board, keys, problem);
}

static const char *misplaced_brick(const struct wall *wall)
{
    for (int row = 0; row < wall->rows; row++)
        for (int column = 0; column < wall->columns; column++)
            if (wall_brick(wall, column, row)->kind != BRICK_NONE &&
                !rect_within(breakout_brick_box(wall, column, row), breakout_court(wall)))
                return "a brick has slid out of the court";
    return NULL;
}

bool breakout_resume(struct breakout *game, struct arena *arena, const struct resume *saved,
                     struct problem *problem)
{
    struct wall wall;
    if (!allow_keys(saved->board, problem) ||
        !breakout_read_wall_keys(saved->board, &wall, problem) ||
        !breakout_read_bricks(arena, saved->board, &wall, problem))
        return false;
    game->score = saved->score;
    game->lives = max_int(0, saved->lives);
    breakout_begin_level(game, game->level, &wall);
    game->level_ticks = BUILD_TICKS;
    struct archive archive = {.board = saved->board, .problem = problem};
    archive_level(&archive, game);
    breakout_mask_rows(game, 0, WALL_ROWS_MAX - 1);
    breakout_enter(game, game->stage);
    archive_stage(&archive, game);
    if (archive.failed)
        return false;
    const char *broken = misplaced_brick(&game->wall);
    broken = broken ? broken : breakout_broken_rule(game);
    return !broken || problem_at(problem, saved->board.entries->line, 1, "%s", broken);
}
