/* Trails, sparks and explosions. Nothing here changes the outcome. */
#include "dogfight.h"

enum {
    PUFF_TICKS = 14, /* between the player's puffs at the lowest throttle */
    PUFF_LIFE_TICKS = 40,
    SHAKE_TICKS = 8,
    ALARM_TICKS = 2 * SECOND,
    FADING_TICKS = 3 * SECOND, /* a pick-up blinks for so long before it goes */
    FIREWORK_PERIOD_TICKS = 24,
};

static ink hull_color(const struct craft *craft)
{
    return craft->kind == PLAYER ? dogfight_seat_color(craft->body->tag)
                                 : dogfight_designs[craft->kind].color;
}

void dogfight_show_hit(struct dogfight *game, const struct craft *struck, struct vec place)
{
    const bool ours = struck->kind == PLAYER;
    struct particle spark = {.position = place,
                             .glyphs = "*'",
                             .color = ours ? INK_RED | INK_BOLD : INK_BOLD,
                             .life = SECOND / 5,
                             .shows_harm = ours};
    particles_burst(&game->effects.particles, spark, ours ? 4 : 2, PER_SECOND(20));
    spark.least_zoom = LARGE_ZOOM_PERCENT;
    particles_burst(&game->effects.particles, spark, 1, PER_SECOND(20));
}

static void add_blast(struct dogfight *game, struct vec center, int delay_ticks)
{
    effects_blast(&game->effects, (struct blast){game->art->blast, dogfight_wrapped(center),
                                                 INK_PLAIN, -delay_ticks});
}

/* A ring that widens. Every other spark of it shows only in a large picture. */
static void add_shock_wave(struct dogfight *game, struct vec center, ink color)
{
    enum { SPARKS = 20 };
    for (int i = 0; i < SPARKS; i++)
        particles_add(
            &game->effects.particles,
            (struct particle){.position = center,
                              .velocity = vec_polar(i * ANGLE_TURN / SPARKS, PER_SECOND(30)),
                              .glyphs = "#*+.",
                              .color = color | INK_BOLD,
                              .life = 2 * SECOND / 5,
                              .least_zoom = i % 2 * LARGE_ZOOM_PERCENT});
    game->effects.shake_ticks = SHAKE_TICKS;
}

void dogfight_show_wreck(struct dogfight *game, const struct craft *craft)
{
    enum { PIECES = 3, CHAIN_TICKS = 10, BLAST_SPACING = FIXED(5) };
    /* A heavy ship goes up from stern to bow. */
    static const int blasts[DESIGN_COUNT] = {
        [PLAYER] = 1, [EVADER] = 1, [HUNTER] = 1, [ACE] = 1, [BOMBER] = 2, [CRUISER] = 4};
    const struct vec center = dogfight_place(craft->body);
    effects_debris(&game->effects, center, hull_color(craft), PIECES, 0);
    for (int i = 0; i < blasts[craft->kind]; i++) {
        const fixed along = BLAST_SPACING * (2 * i + 1 - blasts[craft->kind]) / 2;
        add_blast(game, vec_add(center, vec_polar(dogfight_facing(craft), along)), i * CHAIN_TICKS);
    }
    if (craft->kind == PLAYER || craft->kind == CRUISER)
        add_shock_wave(game, center, hull_color(craft));
}

void dogfight_show_points(struct dogfight *game, const struct craft *victim, int points, int times)
{
    const struct vec place = dogfight_place(victim->body);
    if (times == 1) {
        effects_points(&game->effects, place, points, INK_GREEN | INK_BOLD);
        return;
    }
    effects_caption(&game->effects,
                    (struct caption){place, PER_SECOND(3), INK_BOLD, SECOND, .is_decoration = true},
                    "+%d x%d", points / times, times);
}

void dogfight_show_pickup(struct dogfight *game, const struct craft *pickup)
{
    static const char *const words[DESIGN_COUNT] = {
        [REPAIR] = "REPAIRED", [SPREAD] = "SPREAD", [NOVA] = "NOVA"};
    const struct vec place = dogfight_place(pickup->body);
    const struct vec clear_of_the_ship = {place.x, place.y - FIXED(2)};
    effects_caption(
        &game->effects,
        (struct caption){clear_of_the_ship, PER_SECOND(3), INK_GREEN | INK_BOLD, .life = SECOND},
        "%s", words[pickup->kind]);
    if (pickup->kind != NOVA) {
        effects_debris(&game->effects, place, INK_GREEN, 6, 0);
        return;
    }
    game->beams = (struct beams){.origin = place, .ticks = BEAM_TICKS};
    add_shock_wave(game, place, INK_GREEN);
}

void dogfight_show_beam(struct dogfight *game, const struct craft *target)
{
    struct beams *beams = &game->beams;
    beams->offsets[beams->count++] = vec_sub(dogfight_place(target->body), beams->origin);
}

void dogfight_show_earth_hit(struct dogfight *game, const struct craft *torpedo)
{
    add_blast(game, body_center(torpedo->body), 0);
    add_shock_wave(game, body_center(torpedo->body), INK_ORANGE);
    game->alarm_ticks = ALARM_TICKS;
}

/* Puffs stay where they are left, which costs the link far less than if they drifted. A ship that
 * is badly hurt leaves smoke. */
static void leave_trail(struct dogfight *game, const struct craft *craft)
{
    const bool ours = craft->kind == PLAYER;
    const int period = (ours ? PUFF_TICKS : 3 * PUFF_TICKS) / max_int(1, craft->throttle);
    const int beat = game->ticks + craft->body->tag;
    if (!craft->throttle || craft->warp_ticks || beat % period)
        return;
    const bool smoking = 2 * craft->hull <= dogfight_designs[craft->kind].hull;
    /* In a small picture the enemy's puffs could be taken for its bolts. */
    const bool always = (ours || smoking) && beat / period % 2;
    const fixed length = FIXED(game->art->crafts[craft->kind].masks[0]->width + 2) / 2;
    const struct vec stern =
        vec_sub(body_center(craft->body), vec_polar(dogfight_facing(craft), length));
    particles_add(&game->effects.particles,
                  (struct particle){.position = stern,
                                    .glyphs = smoking ? "%"
                                              : ours  ? ":"
                                                      : ".",
                                    .color = smoking ? INK_DIM
                                             : ours  ? INK_BLUE
                                                     : INK_RED,
                                    .life = PUFF_LIFE_TICKS,
                                    .least_zoom = always ? 0 : LARGE_ZOOM_PERCENT});
}

static ink tint_of(const struct dogfight *game, const struct craft *craft)
{
    enum { BLINK_TICKS = SECOND / 4 };
    const bool fading = craft->life_ticks < FADING_TICKS && craft->life_ticks / BLINK_TICKS % 2;
    if (fading || (craft->kind != PLAYER && craft->warp_ticks))
        return INK_DIM;
    const ink flash = flash_tint(FLASH_PERIOD_TICKS - craft->flash_ticks);
    if (flash && craft->kind == PLAYER && game->setup.players > 1)
        return INK_RED | INK_BOLD; /* the usual flash is the second ship's colour */
    /* Dim is a far cheaper grey to send than the colour. */
    return INK_BOLD | (!flash && kind_among(craft->kind, STONE_BITS) ? INK_DIM : flash);
}

static void show_ending(struct dogfight *game)
{
    if (game->earth == 0) {
        const angle heading = rng_between(&game->effects.particles.rng, 0, ANGLE_TURN);
        add_blast(game, vec_add(vec_at(EARTH_X, EARTH_Y), vec_polar(heading, FIXED(6))), 0);
    } else if (dogfight_is_victory(game) || dogfight_duel_winner(game)) {
        effects_firework(&game->effects, (struct rect){8, 3, SKY_COLUMNS - 16, SKY_ROWS - 8});
    }
}

void dogfight_tick_effects(struct dogfight *game)
{
    effects_tick(&game->effects);
    count_down(&game->alarm_ticks);
    count_down(&game->beams.ticks);
    for (int seat = 0; seat < game->setup.players; seat++)
        count_down(&game->players[seat].name_ticks);
    for (struct craft *craft = game->crafts; craft < game->crafts + CRAFTS_MAX; craft++) {
        if (!craft->body)
            continue;
        craft->body->tint = tint_of(game, craft);
        if (kind_among(craft->kind, SHIP_BITS | KIND_BIT(TORPEDO)))
            leave_trail(game, craft);
    }
    if (game->ticks % FIREWORK_PERIOD_TICKS == 0)
        show_ending(game);
}
