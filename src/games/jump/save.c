/* A saved climb: all that the rules know, described once for both ways. */
#include "climb.h"

#include "core/archive.h"

#define PLACE_FIELDS(body, top_row, bottom_row)                                                    \
    FIELD((body).position.x, 0, FIXED(FIELD_WIDTH) - 1),                                           \
        FIELD((body).position.y, FIXED(top_row), FIXED(bottom_row))
#define SPEED_FIELD(speed) FIELD(speed, -2 * FASTEST, 2 * FASTEST)

static bool archive_alien(struct archive *archive, struct alien *alien)
{
    struct body *body = alien->body;
    return ARCHIVE(
        archive, "alien", 0, PLACE_FIELDS(*body, CAMERA_ROW_MIN, WORLD_ROWS - FIELD_HEIGHT / 2),
        SPEED_FIELD(body->velocity.x), FIELD(body->velocity.y, -FASTEST, FASTEST),
        FIELD(alien->launch_speed, 0, FASTEST),
        FIELD(alien->flight, FLIGHT_BOUNCING, FLIGHT_FUSION),
        FIELD(alien->glide, GLIDE_LEAVING, GLIDE_LANDED),
        FIELD(alien->crouch_ticks, 0, CROUCH_TICKS), FIELD(alien->fuel_ticks, 0, FUEL_MAX),
        FIELD(alien->daze_ticks, 0, DAZE_TICKS), FIELD(alien->reload_ticks, 0, RELOAD_TICKS),
        FIELD(alien->nuclei, 0, NUCLEI_TO_FUSE - 1));
}

static bool archive_climb(struct archive *archive, struct climb *climb)
{
    struct feats *feats = &climb->feats;
    archive_rng(archive, "random", &climb->rng);
    ARCHIVE(archive, "bounce", 0, FIELD(climb->alien.footing, 0, INT32_MAX),
            FIELD(climb->alien.has_jumped_again, false, true));
    ARCHIVE(archive, "feats", 0, FIELD(feats->streak, 0, FEAT_MAX),
            FIELD(feats->longest_streak, 0, FEAT_MAX), FIELD(feats->nuclei, 0, FEAT_MAX));
    return ARCHIVE(archive, "climb", 0,
                   FIELD(climb->camera, FIXED(CAMERA_ROW_MIN), FIXED(CAMERA_ROW_MAX)),
                   FIELD(climb->screens, 0, SCREENS_MAX),
                   FIELD(climb->floor_row, CAMERA_ROW_MIN, WORLD_ROWS + ZONE_ROWS_MAX),
                   FIELD(climb->sky_seed, 0, INT32_MAX),
                   FIELD(climb->clock, 0, ANIMATION_TICKS - 1),
                   FIELD(climb->fallen_ticks, 0, ENDING_TICKS - 1)) &&
           archive_alien(archive, &climb->alien);
}

/* A body with what it takes to add it again. */
struct thing {
    struct body body;
    struct habit habit;
    int width;
};

static bool archive_thing(struct archive *archive, int index, struct thing *thing)
{
    return ARCHIVE(archive, "thing", index, FIELD(thing->body.kind, PLATFORM, SHOT),
                   FIELD(thing->width, 1, WIDTH_MAX), PLACE_FIELDS(thing->body, 2, WORLD_ROWS - 3),
                   SPEED_FIELD(thing->body.velocity.x), SPEED_FIELD(thing->body.velocity.y),
                   FIELD(thing->habit.on_path, false, true),
                   FIELD(thing->habit.home, 0, FIELD_WIDTH - 1),
                   FIELD(thing->habit.patrol, 0, PATROL_MAX), SPEED_FIELD(thing->habit.speed),
                   FIELD(thing->habit.timer, 0, PUFF_GONE_TICKS));
}

void jump_save(void *state, struct writer *writer)
{
    struct climb *climb = state;
    struct archive archive = {.writer = writer};
    archive_climb(&archive, climb);
    const struct body *body;
    for (int i = 0; (body = world_next(&climb->world, THINGS, &i));)
        archive_thing(&archive, 0,
                      &(struct thing){*body, climb->habits[body->tag], body->shape->width});
}

/* What the ranges alone let through, and the rules never make. */
static bool is_possible(const struct thing *thing)
{
    const uint32_t kind = KIND_BIT(thing->body.kind);
    return (!(kind & PLATFORMS) || thing->width >= WIDTH_MIN) &&
           (kind & FOOTHOLDS || !thing->habit.on_path) &&
           (kind == KIND_BIT(SHOT) || thing->body.velocity.y == 0);
}

static int line_of_thing(struct section board, int index)
{
    struct section part;
    section_head(&board, "thing");
    while (section_next(&board, "thing", &part) && index-- > 0)
        continue;
    return part.entries->line;
}

static bool read_things(struct archive *archive, struct climb *climb)
{
    const int count = archive_count(archive, "thing", BODIES_MAX - 1);
    for (int i = 0; i < count; i++) {
        struct thing thing = {.habit.in_use = true};
        if (!archive_thing(archive, i, &thing))
            return false;
        if (!is_possible(&thing))
            return problem_at(archive->problem, line_of_thing(archive->board, i), 1,
                              "there can be no such thing");
        struct body *body =
            jump_add(climb, (enum kind)thing.body.kind, thing.body.position, thing.width);
        body->velocity = thing.body.velocity;
        climb->habits[body->tag] = thing.habit;
    }
    return !archive->failed;
}

bool jump_resume(struct climb *climb, const struct resume *resume, struct problem *problem)
{
    static const char *const keys[] = {"random", "bounce", "feats", "climb",
                                       "alien",  "thing*", NULL};
    const struct section board = resume->board;
    struct archive archive = {.board = board, .problem = problem};
    if (!section_allow(board, keys, problem) || !section_need(board, "climb", problem) ||
        !section_need(board, "alien", problem) || !archive_climb(&archive, climb) ||
        !read_things(&archive, climb))
        return false;
    climb->score = resume->score;
    jump_word_outcome(climb);
    return jump_path_top(climb) ||
           problem_at(problem, board.entries->line, 1, "there is no path to climb");
}
