/* Stars, trails, sparks and explosions. Nothing here changes the outcome. */
#include "dogfight.h"

enum {
    PUFF_TICKS = 24, /* between the player's puffs at the lowest throttle */
    PUFF_LIFE_TICKS = 30,
    FIREWORK_PERIOD_TICKS = 24,
};

/* One star to each patch of sky, so that they neither clump nor line up. */
void dogfight_start_effects(struct dogfight *game)
{
    enum { PATCH_ROWS = 4, PATCH_COLUMNS = STARS / PATCH_ROWS };
    effects_init(&game->effects, game->setup.seed);
    game->effects.particles.wrap = (struct point){FIELD_WIDTH, FIELD_HEIGHT};
    struct rng *rng = &game->effects.particles.rng;
    for (int i = 0; i < STARS; i++) {
        const int x = i % PATCH_COLUMNS * FIELD_WIDTH + rng_between(rng, 0, FIELD_WIDTH - 1);
        const int y = i / PATCH_COLUMNS * FIELD_HEIGHT + rng_between(rng, 0, FIELD_HEIGHT - 1);
        game->stars[i] = (struct point){x / PATCH_COLUMNS, y / PATCH_ROWS};
    }
}

void dogfight_spark(struct dogfight *game, struct point cell)
{
    const struct particle spark = {
        .position = vec_at(cell.x, cell.y), .glyphs = "*'", .color = INK_BOLD, .life = SECOND / 4};
    particles_burst(&game->effects.particles, spark, 3, PER_SECOND(20));
}

static void add_blast(struct dogfight *game, struct vec center, int delay_ticks)
{
    effects_blast(&game->effects, (struct blast){game->art.blast, dogfight_wrapped(center),
                                                 INK_PLAIN, -delay_ticks});
}

void dogfight_explode(struct dogfight *game, const struct craft *craft)
{
    enum { CRUISER_BLASTS = 5, CHAIN_TICKS = 10 };
    const struct vec center = body_center(craft->body);
    const bool is_stone = kind_among(craft->kind, STONE_BITS);
    const struct particle debris = {.position = center,
                                    .glyphs = is_stone ? ";,." : "*:.",
                                    .color = is_stone ? INK_PLAIN : INK_RED,
                                    .life = 2 * SECOND / 3};
    particles_burst(&game->effects.particles, debris, craft->kind == PLAYER ? 16 : 6,
                    PER_SECOND(18));
    if (is_stone)
        return;
    /* A cruiser goes up from stern to bow. */
    const int blasts = craft->kind == CRUISER ? CRUISER_BLASTS : 1;
    for (int i = 0; i < blasts; i++) {
        const struct vec along = vec_polar(dogfight_facing(craft), FIXED(4) * (i - blasts / 2));
        add_blast(game, vec_add(center, along), i * CHAIN_TICKS);
    }
}

/* Puffs stay where they are left, which costs the link far less than if they drifted. */
static void leave_trail(struct dogfight *game, const struct craft *craft)
{
    const int puff_ticks = craft->kind == PLAYER ? PUFF_TICKS : 2 * PUFF_TICKS;
    if (!craft->throttle || craft->warp_ticks || kind_among(craft->kind, STONE_BITS) ||
        (game->ticks + craft->body->tag) % (puff_ticks / craft->throttle))
        return;
    const fixed length = FIXED(game->art.looks[craft->kind][0]->width + 2) / 2;
    const struct vec stern =
        vec_sub(body_center(craft->body), vec_polar(dogfight_facing(craft), length));
    particles_add(&game->effects.particles,
                  (struct particle){.position = stern,
                                    .glyphs = craft->kind == PLAYER ? ":." : ".",
                                    .color = craft->kind == PLAYER ? INK_BLUE : INK_RED,
                                    .life = PUFF_LIFE_TICKS});
}

static ink tint_of(const struct craft *craft)
{
    if (craft->flash_ticks)
        return INK_YELLOW | INK_BOLD;
    if (craft->kind != PLAYER && craft->warp_ticks)
        return INK_DIM;
    return kind_among(craft->kind, STONE_BITS) ? INK_PLAIN : INK_BOLD;
}

void dogfight_tick_effects(struct dogfight *game)
{
    effects_tick(&game->effects);
    count_down(&game->earth_flash_ticks);
    for (struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++)
        if (craft->body) {
            craft->body->tint = tint_of(craft);
            leave_trail(game, craft);
        }
    if (game->ticks % FIREWORK_PERIOD_TICKS)
        return;
    if (game->earth == 0) {
        const angle heading = rng_between(&game->effects.particles.rng, -ANGLE_TURN / 2, 0);
        add_blast(game, vec_add(vec_at(EARTH_X, EARTH_Y), vec_polar(heading, FIXED(7))), 0);
    } else if (game->wave == game->setup.levels->count && dogfight_wave_is_clear(game)) {
        effects_firework(&game->effects, (struct rect){8, 3, FIELD_WIDTH - 16, FIELD_HEIGHT - 8});
    }
}
