/* What happens when two things meet, and what it is worth. */
#include "garden.h"

enum {
    POINTS_PER_LIFE = 5000,
    FIREFLY_POINTS = 100,
    POINTS_PER_STREAK = 20,
    PRIZE_TICKS = 90,
};

static void award(struct garden *garden, int points)
{
    const int earned = garden->score / POINTS_PER_LIFE;
    score_add(&garden->score, points);
    garden->lives = min_int(garden->lives + garden->score / POINTS_PER_LIFE - earned, LIVES_MAX);
    garden->events |= EVENT_HIT;
}

void invaders_trample(struct garden *garden, struct rect area)
{
    for (int y = max_int(0, area.y - COVER_ROW); y < area.y + area.height - COVER_ROW; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (shape_matter(garden->cover, x, y) == MATTER_SOLID)
                shape_erase(garden->cover, x, y);
}

static void scatter(struct garden *garden, struct point at, int count, ink color)
{
    const struct particle speck = {
        .position = vec_at(at.x, at.y), .glyphs = "*+.", .color = color, .life = 20};
    particles_burst(&garden->particles, speck, count, PER_SECOND(12));
}

static void fell(struct garden *garden, struct insect *insect)
{
    static const ink colors[] = {[GNAT] = INK_CYAN,
                                 [MOTH] = INK_MAGENTA,
                                 [WASP] = INK_RED,
                                 [BEETLE] = INK_GREEN,
                                 [CRACKED] = INK_GREEN};
    world_add(&garden->world, (struct body){.kind = PUFF,
                                            .shape = sprite_frame(garden->art.puff, 0),
                                            .tint = colors[insect->species],
                                            .position = insect->body->position});
    body_remove(insect->body);
    insect->body = NULL;
    garden->swarm.alive--;
    garden->swarm.flocks[insect->flock].alive--;
}

/* A spark's tag is set once it has hit something worth a streak. */
static void count_hit(struct garden *garden, struct body *spark)
{
    garden->streak = min_int(garden->streak + 1, STREAK_MAX);
    spark->tag = true;
    if (!garden->flare_wait)
        body_remove(spark);
}

static void strike_insect(struct garden *garden, struct body *spark, struct insect *insect)
{
    static const int worth[] = {
        [GNAT] = 15, [MOTH] = 25, [WASP] = 40, [BEETLE] = 60, [CRACKED] = 60};
    count_hit(garden, spark);
    if (insect->species == BEETLE && !garden->flare_wait) {
        insect->species = CRACKED;
        insect->body->shape = sprite_frame(garden->art.insects[CRACKED], 0);
        garden->events |= EVENT_HIT;
        return;
    }
    award(garden, worth[insect->species] * (insect->flight == FLIGHT_IN_PLACE ? 1 : 2));
    fell(garden, insect);
}

static void catch_firefly(struct garden *garden, const struct hit *hit)
{
    garden->prize.points = FIREFLY_POINTS + POINTS_PER_STREAK * garden->streak;
    garden->prize.x = fixed_floor(hit->other->position.x);
    garden->prize.wait = PRIZE_TICKS;
    award(garden, garden->prize.points);
    count_hit(garden, hit->body);
    garden->flare_wait = FLARE_TICKS;
    scatter(garden, hit->cell, 6, INK_YELLOW);
    body_remove(hit->other);
}

static void spark_hits(struct garden *garden, const struct hit *hit)
{
    struct body *spark = hit->body;
    if (!hit->other || hit->other->kind == COVER) {
        if (hit->other)
            invaders_trample(garden, (struct rect){hit->cell.x, hit->cell.y, 1, 1});
        if (!spark->tag)
            garden->streak = 0;
        body_remove(spark);
    } else if (hit->other->kind == INSECT) {
        strike_insect(garden, spark, &garden->swarm.insects[hit->other->tag]);
    } else if (hit->other->kind == FIREFLY) {
        catch_firefly(garden, hit);
    } else {
        scatter(garden, hit->cell, 2, INK_PLAIN);
        body_remove(hit->other);
        count_hit(garden, spark);
    }
}

static void drop_hits(struct garden *garden, const struct hit *hit)
{
    const int splash = hit->body->tag == RESIN;
    body_remove(hit->body);
    if (hit->other && hit->other->kind == COVER)
        invaders_trample(garden,
                         (struct rect){hit->cell.x - splash, hit->cell.y, 1 + 2 * splash, 1});
    else if (hit->other)
        invaders_lose_lantern(garden);
}

static void insect_hits_lantern(struct garden *garden, struct insect *insect)
{
    if (garden->stage == STAGE_SNUFFED || insect->flight == FLIGHT_RETURNING)
        return;
    fell(garden, insect);
    invaders_lose_lantern(garden);
}

enum reaction invaders_on_hit(void *state, const struct hit *hit)
{
    struct garden *garden = state;
    if (hit->body->kind == SPARK)
        spark_hits(garden, hit);
    else if (hit->body->kind == DROP)
        drop_hits(garden, hit);
    else if (hit->body->kind == INSECT)
        insect_hits_lantern(garden, &garden->swarm.insects[hit->body->tag]);
    else
        body_remove(hit->body);
    return REACT_PASS;
}
