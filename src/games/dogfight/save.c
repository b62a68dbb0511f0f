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

/* Each of these lines comes once for each player. */
static void archive_player(struct archive *archive, struct dogfight *game, struct player *player)
{
    struct guns *guns = &player->guns;
    int quarry = player->quarry ? (int)(player->quarry - game->crafts) : 0;
    ARCHIVE(archive, "guns", player->seat, FIELD(guns->heat, 0, HEAT_MAX),
            FIELD(guns->jammed, false, true), FIELD(guns->spread_ticks, 0, SPREAD_TICKS),
            FIELD(player->wave_shots.hits, 0, SHOTS_MAX),
            FIELD(player->wave_shots.misses, 0, SHOTS_MAX));
    ARCHIVE(archive, "quarry", player->seat, FIELD(quarry, 0, CRAFTS_MAX - 1));
    ARCHIVE(archive, "record", player->seat,
            FIELD(player->kills, 0, dogfight_is_duel(game) ? DUEL_KILLS : RECORD_MAX),
            FIELD(player->all_shots.hits, 0, RECORD_MAX),
            FIELD(player->all_shots.misses, 0, RECORD_MAX));
    if (!archive->writer)
        player->quarry = quarry ? &game->crafts[quarry] : NULL;
}

static void archive_state(struct archive *archive, struct dogfight *game)
{
    if (game->setup.players > 1) {
        ARCHIVE(archive, "mission", 0, FIELD(game->mission, MISSION_WINGMEN, MISSION_DUEL));
        ARCHIVE(archive, "respawn", 0, TIMER(game->players[1].respawn_ticks));
        dogfight_set_mission(game, game->mission);
    }
    ARCHIVE(archive, "clock", 0, FIELD(game->ticks, 0, CLOCK_TICKS - 1), TIMER(game->banner_ticks),
            TIMER(game->players[0].respawn_ticks), TIMER(game->lull_ticks));
    archive_rng(archive, "random", &game->rng);
    if (!dogfight_is_duel(game))
        ARCHIVE(archive, "earth", 0, FIELD(game->earth, 0, EARTH_FULL));
    ARCHIVE(archive, "map", 0, FIELD(game->group, 1, dogfight_group_count(game)));
    ARCHIVE(archive, "streak", 0, FIELD(game->streak, 0, STREAK_MAX), TIMER(game->streak_ticks));
    for (int seat = 0; seat < game->setup.players; seat++)
        archive_player(archive, game, &game->players[seat]);
}

static bool archive_body(struct archive *archive, const struct dogfight *game, int index,
                         struct sighting *body)
{
    const int last_kind = game->setup.players > 1 ? SECOND_BOLT : ENEMY_BOLT;
    return ARCHIVE(archive, "body", index, FIELD(body->kind, PLAYER, last_kind), TIMER(body->tag),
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
        archive_body(&archive, game, 0,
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
    const bool is_player = seen.tag < game->setup.players;
    if (seen.tag >= CRAFTS_MAX || game->crafts[seen.tag].body ||
        is_player != (seen.kind == PLAYER) ||
        (is_player && world_count(&game->world, KIND_BIT(PLAYER)) == game->lives) ||
        (dogfight_is_duel(game) && kind_among(seen.kind, THREAT_BITS)))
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
    if (!archive_body(archive, game, index, &seen))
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

bool dogfight_resume(struct dogfight *game, const struct resume *resume, struct problem *problem)
{
    static const char *const keys[] = {"mission", "respawn", "clock", "random",  "earth",
                                       "map",     "streak",  "guns*", "quarry*", "record*",
                                       "body*",   "state*",  NULL};
    struct section board = resume->board;
    game->score = resume->score;
    game->lives = max_int(0, resume->lives);
    if (!section_find(board, "clock"))
        return dogfight_resume_format_1(game, board, problem);
    if (!section_allow(board, keys, problem) || !section_need(board, "map", problem))
        return false;
    struct archive archive = {.board = board, .problem = problem};
    archive_state(&archive, game);
    archive_count(&archive, "guns", game->setup.players);
    archive_count(&archive, "quarry", game->setup.players);
    archive_count(&archive, "record", game->setup.players);
    section_head(&board, "body");
    struct section body;
    for (int index = 0; section_next(&board, "body", &body); index++)
        if (!resume_body(&archive, game, index, body.entries->line))
            return false;
    return !archive.failed;
}
