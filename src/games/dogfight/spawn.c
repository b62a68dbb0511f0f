/* Where and when craft come into the sky. */
#include "dogfight.h"

enum {
    RESPAWN_TICKS = 3 * SECOND / 2,
    DUEL_SHIELD_TICKS = SECOND, /* foils an ambush, but is too short for a free kill */
    ELBOW_ROOM = FIXED(9),      /* from a newcomer's middle to the tips of any other craft */
    /* From the edges, so that a newcomer is seen whole and below the briefing. */
    SIDE_MARGIN = 5,
    TOP_MARGIN = 4,
    BOTTOM_MARGIN = 3,
};

struct craft *dogfight_spawn(struct dogfight *game, struct placing placing)
{
    struct craft *craft = dogfight_launch(game, placing);
    if (craft)
        craft->warp_ticks = WARP_TICKS;
    return craft;
}

static fixed room_at(const struct dogfight *game, struct point cell)
{
    fixed room = ELBOW_ROOM;
    for (const struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++)
        if (craft->body)
            room = min_int(room, vec_length(dogfight_toward(game, craft, vec_at(cell.x, cell.y))) -
                                     dogfight_reach(craft));
    return room;
}

struct placing dogfight_make_room(const struct dogfight *game, struct placing placing)
{
    enum { RINGS = 3, RING_WIDTH = FIXED(14), SPOKES = 8 };
    /* Abreast is tried first, and dead ahead last. */
    static const int eighths[SPOKES] = {2, -2, 3, -3, 4, 1, -1, 0};
    const struct vec wanted = vec_at(placing.cell.x, placing.cell.y);
    fixed most_room = room_at(game, placing.cell);
    for (int i = 0; i < RINGS * SPOKES && most_room < ELBOW_ROOM; i++) {
        const angle heading = placing.heading + eighths[i % SPOKES] * ANGLE_TURN / SPOKES;
        struct point cell =
            vec_cell(vec_add(wanted, vec_polar(heading, (1 + i / SPOKES) * RING_WIDTH)));
        cell.x = clamp_int(cell.x, SIDE_MARGIN, SKY_COLUMNS - SIDE_MARGIN);
        cell.y = clamp_int(cell.y, TOP_MARGIN, SKY_ROWS - BOTTOM_MARGIN);
        const fixed room = room_at(game, cell);
        if (room > most_room) {
            most_room = room;
            placing.cell = cell;
        }
    }
    return placing;
}

void dogfight_spawn_player(struct dogfight *game, struct player *player, struct placing placing)
{
    dogfight_launch_at(game, player->ship, placing)->warp_ticks = WARP_TICKS;
    player->respawn_ticks = 0;
    player->name_ticks = NAME_TICKS;
    player->guns = (struct guns){0};
}

/* A duellist comes back in the half of the sky where the rival is not. */
static struct placing respawn_placing(const struct dogfight *game, const struct player *player)
{
    if (game->setup.players == 1)
        return dogfight_wave(game)->player;
    if (!dogfight_is_duel(game))
        return dogfight_make_room(game, dogfight_wave(game)->player);
    const struct body *rival = dogfight_other(game, player)->ship->body;
    const int side = rival ? dogfight_place(rival).x < FIXED(SKY_COLUMNS / 2) : player->seat;
    return dogfight_make_room(game, dogfight_duel_starts[side]);
}

static bool has_spare_ship(const struct dogfight *game)
{
    if (dogfight_is_duel(game))
        return !dogfight_duel_winner(game);
    return !dogfight_is_lost(game) && world_count(&game->world, KIND_BIT(PLAYER)) < game->lives;
}

void dogfight_respawn_players(struct dogfight *game)
{
    for (int seat = 0; seat < game->setup.players; seat++) {
        struct player *player = &game->players[seat];
        if (player->ship->body || !has_spare_ship(game) || ++player->respawn_ticks < RESPAWN_TICKS)
            continue;
        dogfight_spawn_player(game, player, respawn_placing(game, player));
        player->ship->shield_ticks = dogfight_is_duel(game) ? DUEL_SHIELD_TICKS : SHIELD_TICKS;
    }
}

void dogfight_spawn_rocks(struct dogfight *game, int period_ticks, int most, int throttle)
{
    if (game->ticks % period_ticks || world_count(&game->world, STONE_BITS) >= most)
        return;
    const int x = rng_between(&game->rng, SIDE_MARGIN, SKY_COLUMNS - SIDE_MARGIN);
    const int y = rng_between(&game->rng, TOP_MARGIN, SKY_ROWS - BOTTOM_MARGIN);
    const angle heading = rng_between(&game->rng, 0, ANGLE_TURN - 1);
    struct craft *rock =
        dogfight_spawn(game, dogfight_make_room(game, (struct placing){ROCK, {x, y}, heading}));
    if (rock)
        rock->throttle = throttle;
}
