/* Stars, trails, sparks and explosions. Nothing here changes the outcome. */
#include "dogfight.h"

enum {
    PUFF_TICKS = 24, /* between the player's puffs at the lowest throttle */
    PUFF_LIFE_TICKS = 30,
    FIREWORK_TICKS = 24,
};

/* One star to each patch of sky, so that they neither clump nor line up. */
void dogfight_start_effects(struct dogfight *game)
{
    enum { PATCH_ROWS = 4, PATCH_COLUMNS = STARS / PATCH_ROWS };
    particles_init(&game->particles, game->setup.seed);
    game->particles.wrap = (struct point){FIELD_WIDTH, FIELD_HEIGHT};
    struct rng *rng = &game->particles.rng;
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
    particles_burst(&game->particles, spark, 3, PER_SECOND(20));
}

/* A blast is a body that meets nothing, so that it wraps round the edges. Its tag is its age. */
static void add_blast(struct dogfight *game, struct vec center, int delay_ticks)
{
    if (world_count(&game->world, KIND_BIT(BLAST)) < BLASTS_MAX)
        dogfight_add_body(
            game,
            (struct body){.kind = BLAST, .shape = game->art.blast->frames[0], .tag = -delay_ticks},
            center);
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
    particles_burst(&game->particles, debris, craft->kind == PLAYER ? 16 : 6, PER_SECOND(18));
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
    particles_add(&game->particles,
                  (struct particle){.position = stern,
                                    .glyphs = craft->kind == PLAYER ? ":." : ".",
                                    .color = craft->kind == PLAYER ? INK_BLUE : INK_RED,
                                    .life = PUFF_LIFE_TICKS});
}

static void launch_firework(struct dogfight *game)
{
    static const ink colors[] = {INK_GREEN, INK_MAGENTA, INK_CYAN, INK_YELLOW};
    struct rng *rng = &game->particles.rng;
    const int x = rng_between(rng, 8, FIELD_WIDTH - 8);
    const int y = rng_between(rng, 3, FIELD_HEIGHT - 6);
    const struct particle star = {.position = vec_at(x, y),
                                  .glyphs = "**:.",
                                  .color = colors[game->ticks / FIREWORK_TICKS % COUNT_OF(colors)],
                                  .life = SECOND};
    particles_burst(&game->particles, star, 14, PER_SECOND(10));
}

static void age_blasts(struct dogfight *game)
{
    const struct sprite *sprite = game->art.blast;
    struct body *blast;
    for (int cursor = 0; (blast = world_next(&game->world, KIND_BIT(BLAST), &cursor));) {
        if (++blast->tag >= sprite_length_ticks(sprite))
            body_remove(blast);
        blast->shape = sprite_at_tick(sprite, max_int(0, blast->tag));
    }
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
    particles_tick(&game->particles);
    age_blasts(game);
    count_down(&game->award.ticks);
    count_down(&game->earth_flash_ticks);
    for (struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++)
        if (craft->body) {
            craft->body->tint = tint_of(craft);
            leave_trail(game, craft);
        }
    if (game->ticks % FIREWORK_TICKS)
        return;
    if (game->earth == 0) {
        const angle heading = rng_between(&game->particles.rng, -ANGLE_TURN / 2, 0);
        add_blast(game, vec_add(vec_at(EARTH_X, EARTH_Y), vec_polar(heading, FIXED(7))), 0);
    } else if (game->wave == game->setup.levels->count && dogfight_wave_is_clear(game)) {
        launch_firework(game);
    }
}
