/* The duel: one player against the other, to DUEL_KILLS. A wreck counts for the rival, whatever
 * caused it. */
#include "dogfight.h"

#include <stdio.h>

enum {
    ROCK_PERIOD_TICKS = 5 * SECOND,
    STONES_MAX = 3,
    PICKUP_PERIOD_TICKS = 7 * SECOND,
    CELEBRATION_TICKS = 4 * SECOND,
};

const struct wave dogfight_duel_wave = {
    .swivel_degrees = 5, .heat_percent = 100, .group_count = 1, .first_round_groups = 1};

/* Each is the other turned about the middle of the sky. */
const struct placing dogfight_duel_starts[PLAYERS_MAX] = {{PLAYER, {22, 7}, 0},
                                                          {PLAYER, {57, 13}, ANGLE_TURN / 2}};

void dogfight_set_mission(struct dogfight *game, enum mission mission)
{
    game->mission = mission;
    if (!dogfight_is_duel(game))
        return;
    game->lives = -1;
    game->wave = 1;
    game->setup.difficulty = DIFFICULTY_NORMAL;
}

void dogfight_begin_duel(struct dogfight *game)
{
    game->group = 1;
    game->banner_ticks = BANNER_TICKS;
    for (int seat = 0; seat < PLAYERS_MAX; seat++)
        dogfight_spawn_player(game, &game->players[seat], dogfight_duel_starts[seat]);
    dogfight_spawn(game, (struct placing){ROCK, {64, 5}, ANGLE_TURN / 8});
    dogfight_spawn(game, (struct placing){ROCK, {15, 15}, 5 * ANGLE_TURN / 8});
}

const struct player *dogfight_duel_winner(const struct dogfight *game)
{
    const struct player *leader = &game->players[game->players[1].kills > game->players[0].kills];
    const bool has_won =
        leader->kills == DUEL_KILLS && dogfight_other(game, leader)->kills < DUEL_KILLS;
    return dogfight_is_duel(game) && has_won ? leader : NULL;
}

/* It lies as far from one ship as from the other, and on the far side of the sky from both. */
static void spawn_pickup(struct dogfight *game)
{
    const struct craft *first = game->players[0].ship;
    const struct craft *second = game->players[1].ship;
    if (!first->body || !second->body)
        return;
    const struct vec apart = dogfight_toward(game, first, body_center(second->body));
    const struct vec place = dogfight_wrapped(vec_add(
        body_center(first->body), (struct vec){(apart.x + FIXED(SKY_COLUMNS)) / 2, apart.y / 2}));
    const enum kind kind = (enum kind)rng_between(&game->rng, REPAIR, NOVA);
    const angle heading = rng_sign(&game->rng) * ANGLE_TURN / 4;
    dogfight_spawn(game, (struct placing){kind, vec_cell(place), heading});
}

static void clear_sky_for_winner(struct dogfight *game)
{
    for (struct craft *craft = game->crafts + PLAYERS_MAX; craft < game->crafts + CRAFTS_MAX;
         craft++)
        if (craft->body) {
            dogfight_show_wreck(game, craft);
            dogfight_remove(craft);
        }
}

void dogfight_advance_duel(struct dogfight *game)
{
    struct player *players = game->players;
    /* If both take their last kill in the same tick, they fight for it again. */
    if (players[0].kills == DUEL_KILLS && players[1].kills == DUEL_KILLS)
        players[0].kills = players[1].kills = DUEL_KILLS - 1;
    const struct player *winner = dogfight_duel_winner(game);
    game->lull_ticks = winner ? game->lull_ticks + 1 : 0;
    if (!winner) {
        dogfight_spawn_rocks(game, ROCK_PERIOD_TICKS, STONES_MAX, 1);
        if (game->ticks % PICKUP_PERIOD_TICKS == 0)
            spawn_pickup(game);
    } else if (game->lull_ticks == 1) {
        clear_sky_for_winner(game);
    } else if (game->lull_ticks >= CELEBRATION_TICKS) {
        game->phase = PHASE_WON;
        snprintf(game->duel_outcome, sizeof game->duel_outcome, "%s wins the duel, %d to %d",
                 dogfight_name(game, winner), winner->kills, dogfight_other(game, winner)->kills);
    }
}
