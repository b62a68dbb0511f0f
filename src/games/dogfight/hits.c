/* Hits, damage and the score. */
#include "dogfight.h"

enum {
    RAMMING_DAMAGE = 2,
    BUMP_SPEED = PER_SECOND(24),
    BUMP_TICKS = SECOND,
    EARTH_RADIUS = FIXED(7),
    STREAK_TICKS = 4 * SECOND,
    STREAK_MAX = 4,
};

/* What the difficulty does for the player. It also sets the enemy's skill. */
static const struct {
    int crash_damage;
    int recovery_ticks; /* of safety after any damage */
} handicaps[] = {
    [DIFFICULTY_EASY] = {1, 3 * SECOND / 2},
    [DIFFICULTY_NORMAL] = {2, SECOND},
    [DIFFICULTY_HARD] = {2, SECOND / 3},
};

/* Each ship that follows another within STREAK_TICKS is worth one more time its points. */
static void award(struct dogfight *game, const struct craft *victim)
{
    int points = dogfight_models[victim->kind].points;
    if (kind_among(victim->kind, ENEMY_BITS)) {
        game->streak = game->streak_ticks ? min_int(game->streak + 1, STREAK_MAX) : 1;
        game->streak_ticks = STREAK_TICKS;
        points *= game->streak;
    }
    score_add(&game->score, points);
    game->events |= EVENT_HIT;
    const struct caption once_the_blast_has_faded = {
        .center = dogfight_wrapped(body_center(victim->body)),
        .color = INK_GREEN,
        .life = SECOND,
        .age = -SECOND / 2};
    effects_caption(&game->effects, once_the_blast_has_faded, "+%d", points);
}

static void split_rock(struct dogfight *game, const struct craft *rock)
{
    for (int side = -1; side <= 1; side += 2) {
        const angle heading = dogfight_facing(rock) + side * DEGREES(68);
        const struct vec place = vec_add(body_center(rock->body), vec_polar(heading, FIXED(2)));
        dogfight_launch(game, (struct placing){PEBBLE, vec_cell(place), heading});
    }
}

/* Points go only to the player's own bolts and rammings. */
static void damage(struct dogfight *game, struct craft *craft, int amount, bool by_player)
{
    if (craft->shield_ticks)
        return;
    craft->hull = max_int(0, craft->hull - amount);
    craft->flash_ticks = FLASH_TICKS;
    if (craft->kind == PLAYER)
        craft->shield_ticks = handicaps[game->setup.difficulty].recovery_ticks;
    if (craft->hull > 0)
        return;
    if (by_player)
        award(game, craft);
    if (craft->kind == ROCK)
        split_rock(game, craft);
    if (craft->kind == PLAYER) {
        game->lives = max_int(0, game->lives - 1);
        game->events |= EVENT_LOSS;
    }
    dogfight_explode(game, craft);
    dogfight_remove(craft);
}

/* The weaker hull is thrown the harder. */
static void throw_clear(const struct dogfight *game, struct craft *craft, const struct craft *other)
{
    const int own = dogfight_models[craft->kind].hull;
    const int others = dogfight_models[other->kind].hull;
    const angle away = vec_heading(dogfight_toward(game, other, body_center(craft->body)));
    craft->body->velocity = vec_polar(away, BUMP_SPEED * others / (own + others));
    craft->bump_ticks = BUMP_TICKS;
}

static void crash(struct dogfight *game, struct craft *a, struct craft *b, struct point cell)
{
    if (a->warp_ticks || (a->bump_ticks && b->bump_ticks))
        return;
    /* Only the player's body reports a crash of the player's, so that is never `b`. */
    const bool by_player = a->kind == PLAYER;
    dogfight_spark(game, cell);
    throw_clear(game, a, b);
    if (b->kind != TORPEDO)
        throw_clear(game, b, a);
    damage(game, b, by_player ? RAMMING_DAMAGE : 1, by_player);
    damage(game, a, by_player ? handicaps[game->setup.difficulty].crash_damage : 1, false);
}

/* Craft are never held up by what they touch: a shape that has turned into another could not get
 * out again. They are thrown apart instead. */
enum reaction dogfight_on_hit(void *state, const struct hit *hit)
{
    struct dogfight *game = state;
    struct craft *struck = &game->crafts[hit->other->tag];
    if (struck->warp_ticks)
        return REACT_PASS;
    if (hit->body->kind < MODEL_COUNT) {
        crash(game, &game->crafts[hit->body->tag], struck, hit->cell);
        return REACT_PASS;
    }
    body_remove(hit->body);
    dogfight_spark(game, hit->cell);
    damage(game, struck, 1, hit->body->kind == BOLT);
    return REACT_PASS;
}

static void strike_earth(struct dogfight *game, struct craft *torpedo)
{
    game->earth = max_int(0, game->earth - 1);
    game->earth_flash_ticks = 2 * SECOND;
    game->events |= EVENT_LOSS;
    dogfight_explode(game, torpedo);
    dogfight_remove(torpedo);
}

void dogfight_end_shots(struct dogfight *game)
{
    const uint32_t shots = KIND_BIT(BOLT) | KIND_BIT(ENEMY_BOLT) | KIND_BIT(TORPEDO);
    struct body *shot;
    for (int cursor = 0; (shot = world_next(&game->world, shots, &cursor));) {
        if (shot->kind != TORPEDO) {
            if (!count_down(&shot->tag))
                body_remove(shot);
            continue;
        }
        struct craft *torpedo = &game->crafts[shot->tag];
        if (vec_length(dogfight_toward(game, torpedo, vec_at(EARTH_X, EARTH_Y))) < EARTH_RADIUS)
            strike_earth(game, torpedo);
    }
}
