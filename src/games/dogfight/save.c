/* A saved game is all that the rules know. Its bodies keep their order, which settles which of two
 * hits comes first. */
#include "dogfight.h"

#include "core/archive.h"

enum { LONGEST_TIMER_TICKS = 30 * SECOND, FASTEST = FIXED(2) };

#define TIMER(ticks) FIELD(ticks, 0, LONGEST_TIMER_TICKS)

/* A body, as far as it does not follow from its kind and its craft. */
struct sighting {
    enum kind kind;
    int tag;
    struct vec center, velocity;
    bool tested;
};

static void archive_state(struct archive *archive, struct dogfight *game)
{
    struct guns *guns = &game->guns;
    int quarry = game->quarry ? (int)(game->quarry - game->crafts) : 0;
    ARCHIVE(archive, "clock", 0, FIELD(game->ticks, 0, CLOCK_TICKS - 1), TIMER(game->banner_ticks),
            TIMER(game->respawn_ticks), TIMER(game->lull_ticks));
    archive_rng(archive, "random", &game->rng);
    ARCHIVE(archive, "earth", 0, FIELD(game->earth, 0, EARTH_FULL));
    ARCHIVE(archive, "map", 0, FIELD(game->group, 1, dogfight_group_count(game)));
    ARCHIVE(archive, "streak", 0, FIELD(game->streak, 0, STREAK_MAX), TIMER(game->streak_ticks));
    ARCHIVE(archive, "guns", 0, FIELD(guns->heat, 0, HEAT_MAX), FIELD(guns->jammed, false, true),
            FIELD(guns->spread_ticks, 0, SPREAD_TICKS), FIELD(guns->hits, 0, SHOTS_MAX),
            FIELD(guns->misses, 0, SHOTS_MAX));
    ARCHIVE(archive, "quarry", 0, FIELD(quarry, 0, CRAFTS_MAX - 1));
    game->quarry = quarry ? &game->crafts[quarry] : NULL;
}

static bool archive_body(struct archive *archive, int index, struct sighting *body)
{
    return ARCHIVE(archive, "body", index, FIELD(body->kind, PLAYER, ENEMY_BOLT), TIMER(body->tag),
                   FIELD(body->center.x, 0, FIXED(SKY_COLUMNS) - 1),
                   FIELD(body->center.y, 0, FIXED(SKY_ROWS) - 1),
                   FIELD(body->velocity.x, -FASTEST, FASTEST),
                   FIELD(body->velocity.y, -FASTEST, FASTEST), FIELD(body->tested, false, true));
}

/* Each craft's body has one of these lines, in the same order. */
static bool archive_craft(struct archive *archive, int index, struct craft *craft)
{
    const struct design *design = &dogfight_designs[craft->kind];
    struct mind *mind = &craft->mind;
    /* A torpedo that stood still would hold the wave open. */
    return ARCHIVE(archive, "state", index, FIELD(craft->heading, 0, design->headings - 1),
                   FIELD(craft->throttle, craft->kind == TORPEDO, THROTTLE_MAX),
                   FIELD(craft->hull, 1, design->hull), TIMER(craft->turn_wait),
                   TIMER(craft->throttle_wait), TIMER(craft->reload_ticks),
                   FIELD(craft->burst_left, 0, BOLTS_MAX), FIELD(craft->warp_ticks, 0, WARP_TICKS),
                   TIMER(craft->shield_ticks), TIMER(craft->bump_ticks), TIMER(craft->flash_ticks),
                   TIMER(craft->life_ticks), TIMER(mind->plan_ticks),
                   FIELD(mind->turns_left, -design->headings, design->headings),
                   FIELD(mind->throttle, 0, THROTTLE_MAX), TIMER(mind->reflex_ticks),
                   TIMER(mind->fleeing_ticks));
}

void dogfight_save(void *state, struct writer *writer)
{
    struct dogfight *game = state;
    struct archive archive = {.writer = writer};
    archive_state(&archive, game);
    const struct body *body;
    for (int cursor = 0; (body = world_next(&game->world, ~0U, &cursor));) {
        archive_body(&archive, 0,
                     &(struct sighting){(enum kind)body->kind, body->tag, dogfight_place(body),
                                        body->velocity, body->tested});
        if (body->kind < DESIGN_COUNT)
            archive_craft(&archive, 0, &game->crafts[body->tag]);
    }
}

/* Returns NULL if the craft cannot be where it says, or has no state. */
static struct body *resume_craft(struct archive *archive, struct dogfight *game,
                                 struct sighting seen)
{
    if (seen.tag >= CRAFTS_MAX || game->crafts[seen.tag].body ||
        (seen.kind == PLAYER) != (seen.tag == 0) || (seen.kind == PLAYER && game->lives == 0))
        return NULL;
    struct craft *craft = &game->crafts[seen.tag];
    craft->kind = seen.kind;
    if (archive_craft(archive, world_count(&game->world, CRAFT_BITS), craft))
        dogfight_embody(game, craft, seen.center);
    return craft->body;
}

static bool resume_body(struct archive *archive, struct dogfight *game, int index, int line)
{
    struct sighting seen;
    if (!archive_body(archive, index, &seen))
        return false;
    struct body *body = seen.kind < DESIGN_COUNT ? resume_craft(archive, game, seen)
                                                 : dogfight_add_bolt(game, seen.kind, seen.center,
                                                                     seen.velocity, seen.tag);
    if (!body)
        return !archive->failed && problem_at(archive->problem, line, 1,
                                              "this body has no 'state:' or no place of its own");
    body->velocity = seen.velocity;
    body->tested = seen.tested;
    return true;
}

bool dogfight_resume(struct dogfight *game, struct section board, struct problem *problem)
{
    static const char *const keys[] = {"clock", "random", "earth", "map",    "streak",
                                       "guns",  "quarry", "body*", "state*", NULL};
    if (!section_find(board, "clock"))
        return dogfight_resume_format_1(game, board, problem);
    if (!section_allow(board, keys, problem) || !section_need(board, "map", problem))
        return false;
    struct archive archive = {.board = board, .problem = problem};
    archive_state(&archive, game);
    section_head(&board, "body");
    struct section body;
    for (int index = 0; section_next(&board, "body", &body); index++)
        if (!resume_body(&archive, game, index, body.entries->line))
            return false;
    return !archive.failed;
}
