/* Hits, damage, pick-ups and the score. */
#include "dogfight.h"

enum {
    RAMMING_DAMAGE = 2,
    BATTERING_DAMAGE = 4, /* with TWIST_RAM */
    NOVA_DAMAGE = 4,
    BUMP_SPEED = PER_SECOND(24),
    BUMP_TICKS = SECOND,
    COOLING_PER_HIT = HEAT_MAX / 10, /* so that it is wild fire that jams the guns */
    KNOCK_SPEED = PER_SECOND(9),
    STAGGER_TICKS = 2 * SECOND / 3,
    IMPACT_RADIUS = FIXED(8), /* from the Earth's middle */
    STREAK_TICKS = 4 * SECOND,
};

/* What the difficulty does for the player. It also sets the enemy's skill and the guns' swivel. */
static const struct {
    int crash_damage, bolt_damage;
    int recovery_ticks; /* of safety after any damage */
} handicaps[] = {
    [DIFFICULTY_EASY] = {1, 1, 3 * SECOND / 2},
    [DIFFICULTY_NORMAL] = {2, 1, SECOND / 2},
    [DIFFICULTY_HARD] = {2, 2, SECOND / 2},
};

/* Each ship that follows another within STREAK_TICKS is worth one more time its points. */
static void award(struct dogfight *game, struct player *player, const struct craft *victim)
{
    int times = 1;
    if (kind_among(victim->kind, ENEMY_BITS)) {
        times = game->streak = game->streak_ticks ? min_int(game->streak + 1, STREAK_MAX) : 1;
        game->streak_ticks = STREAK_TICKS;
        player->kills = min_int(player->kills + 1, RECORD_MAX);
    }
    const int points = times * dogfight_designs[victim->kind].points;
    score_add(&game->score, points);
    game->events |= EVENT_HIT;
    dogfight_show_points(game, victim, points, times);
}

static void split_rock(struct dogfight *game, const struct craft *rock)
{
    for (int side = -1; side <= 1; side += 2) {
        const angle heading = dogfight_facing(rock) + side * DEGREES(68);
        const struct vec place = vec_add(body_center(rock->body), vec_polar(heading, FIXED(2)));
        dogfight_launch(game, (struct placing){PEBBLE, vec_cell(place), heading});
    }
}

static void leave_prize(struct dogfight *game, const struct craft *rock)
{
    const enum kind kind = (enum kind)rng_between(&game->rng, REPAIR, NOVA);
    dogfight_launch(
        game, (struct placing){kind, vec_cell(dogfight_place(rock->body)), dogfight_facing(rock)});
}

static void lose_ship(struct dogfight *game, int seat)
{
    struct player *rival = &game->players[1 - seat];
    if (dogfight_is_duel(game))
        rival->kills = min_int(rival->kills + 1, DUEL_KILLS);
    else
        game->lives = max_int(0, game->lives - 1);
    game->events |= EVENT_LOSS | EVENT_SETBACK;
}

/* Nothing harms a player once the wave or the duel is over. A duel is decided only as a tick ends,
 * so that it does not matter whose bolt moves first. */
static bool is_safe(const struct dogfight *game, const struct craft *craft)
{
    const bool is_over = dogfight_is_duel(game) ? game->lull_ticks : dogfight_wave_is_clear(game);
    return craft->shield_ticks || (craft->kind == PLAYER && is_over);
}

/* Points go only to the players' own bolts, novas and rammings: for all else `by` is NULL. */
static void damage(struct dogfight *game, struct craft *craft, int amount, struct player *by)
{
    if (is_safe(game, craft))
        return;
    craft->hull = max_int(0, craft->hull - amount);
    if (!craft->flash_ticks)
        craft->flash_ticks = FLASH_PERIOD_TICKS;
    if (craft->kind == PLAYER)
        craft->shield_ticks = handicaps[game->setup.difficulty].recovery_ticks;
    if (craft->hull > 0)
        return;
    if (by && !dogfight_is_duel(game))
        award(game, by, craft);
    if (craft->kind == ROCK)
        (game->setup.twist == TWIST_METEORS ? leave_prize : split_rock)(game, craft);
    if (craft->kind == PLAYER)
        lose_ship(game, craft->body->tag);
    dogfight_show_wreck(game, craft);
    dogfight_remove(craft);
}

static void set_off_nova(struct dogfight *game, struct player *player)
{
    struct body *body;
    for (int cursor = 0; (body = world_next(&game->world, KIND_BIT(ENEMY_BOLT), &cursor));)
        body_remove(body);
    for (int cursor = 0; (body = world_next(&game->world, dogfight_foes(game), &cursor));) {
        struct craft *target = &game->crafts[body->tag];
        if (target->warp_ticks || target == player->ship)
            continue;
        dogfight_show_beam(game, target);
        damage(game, target, NOVA_DAMAGE, player);
    }
}

static void collect(struct dogfight *game, struct player *player, struct craft *pickup)
{
    score_add(&game->score, dogfight_designs[pickup->kind].points);
    game->events |= EVENT_HIT;
    dogfight_show_pickup(game, pickup);
    dogfight_remove(pickup);
    if (pickup->kind == REPAIR)
        player->ship->hull = dogfight_designs[PLAYER].hull;
    else if (pickup->kind == SPREAD)
        player->guns = (struct guns){.spread_ticks = SPREAD_TICKS};
    else
        set_off_nova(game, player);
}

/* The weaker hull is thrown the harder. */
static void throw_clear(const struct dogfight *game, struct craft *craft, const struct craft *other)
{
    const int own = dogfight_designs[craft->kind].hull;
    const int others = dogfight_designs[other->kind].hull;
    const angle away = vec_heading(dogfight_toward(game, other, body_center(craft->body)));
    craft->body->velocity = vec_polar(away, BUMP_SPEED * others / (own + others));
    craft->bump_ticks = BUMP_TICKS;
}

static void crash(struct dogfight *game, struct craft *a, struct craft *b, struct vec place)
{
    if (a->bump_ticks && b->bump_ticks)
        return;
    /* Only a player's body reports a crash of a player's, so `b` is one only if `a` is too. */
    struct player *player = a->kind == PLAYER ? &game->players[a->body->tag] : NULL;
    dogfight_show_hit(game, a, place);
    throw_clear(game, a, b);
    if (b->kind != TORPEDO)
        throw_clear(game, b, a);
    if (player && game->setup.twist == TWIST_RAM) {
        damage(game, b, BATTERING_DAMAGE, player);
        return;
    }
    damage(game, b, player ? RAMMING_DAMAGE : 1, player);
    damage(game, a, player ? handicaps[game->setup.difficulty].crash_damage : 1, NULL);
}

static void add_shot(struct shots *shots, bool hit, int most)
{
    int *count = hit ? &shots->hits : &shots->misses;
    *count = min_int(*count + 1, most);
}

/* Accuracy is settled when the wave is clear, and a spread is not held against it. */
static void count_shot(const struct dogfight *game, struct player *player, bool hit)
{
    if (player->guns.spread_ticks || dogfight_wave_is_clear(game))
        return;
    add_shot(&player->wave_shots, hit, SHOTS_MAX);
    add_shot(&player->all_shots, hit, RECORD_MAX);
}

/* A fighter that is hit is knocked back and loses its aim, so the first to hit wins a head-on pass.
 */
static void stagger(struct craft *fighter, const struct body *bolt)
{
    fighter->body->velocity = vec_polar(vec_heading(bolt->velocity), KNOCK_SPEED);
    fighter->reload_ticks = max_int(fighter->reload_ticks, STAGGER_TICKS);
}

static void shoot(struct dogfight *game, struct body *bolt, struct craft *struck, struct vec place)
{
    struct player *by = bolt->kind == ENEMY_BOLT ? NULL : &game->players[dogfight_bolt_seat(bolt)];
    if (by && by->ship == struck)
        return;
    body_remove(bolt);
    if (by) {
        count_shot(game, by, true);
        by->guns.heat = max_int(0, by->guns.heat - COOLING_PER_HIT);
    }
    if (kind_among(struck->kind, ENEMY_BITS - HEAVY_BITS))
        stagger(struck, bolt);
    dogfight_show_hit(game, struck, place);
    damage(game, struck, struck->kind == PLAYER ? handicaps[game->setup.difficulty].bolt_damage : 1,
           by);
}

/* Craft are never held up by what they touch: a shape that has turned into another could not get
 * out again. They are thrown apart instead. */
enum reaction dogfight_on_hit(void *state, const struct hit *hit)
{
    struct dogfight *game = state;
    struct craft *struck = &game->crafts[hit->other->tag];
    struct craft *striker = hit->body->kind < DESIGN_COUNT ? &game->crafts[hit->body->tag] : NULL;
    const struct vec place = vec_at(hit->cell.x, hit->cell.y);
    if (struck->warp_ticks || (striker && striker->warp_ticks))
        return REACT_PASS;
    if (!striker)
        shoot(game, hit->body, struck, place);
    else if (kind_among(struck->kind, PICKUP_BITS))
        collect(game, &game->players[hit->body->tag], struck);
    else
        crash(game, striker, struck, place);
    return REACT_PASS;
}

static void strike_earth(struct dogfight *game, struct craft *torpedo)
{
    game->earth = max_int(0, game->earth - 1);
    game->events |= EVENT_LOSS;
    dogfight_show_earth_hit(game, torpedo);
    dogfight_remove(torpedo);
}

void dogfight_end_flights(struct dogfight *game)
{
    struct body *bolt;
    for (int cursor = 0; (bolt = world_next(&game->world, BOLT_BITS, &cursor));) {
        if (count_down(&bolt->tag))
            continue;
        body_remove(bolt);
        if (bolt->kind != ENEMY_BOLT)
            count_shot(game, &game->players[dogfight_bolt_seat(bolt)], false);
    }
    for (struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!craft->body)
            continue;
        if (craft->kind == TORPEDO && vec_length(dogfight_to_earth(craft)) < IMPACT_RADIUS)
            strike_earth(game, craft);
        else if (kind_among(craft->kind, PICKUP_BITS) && !count_down(&craft->life_ticks))
            dogfight_remove(craft);
    }
}
