/* What each event looks like. Things that hang still in the world scroll for nothing, so most of
 * these do. */
#include "climb.h"

#include "core/text.h"

enum { WORD_TICKS = 45, SHAKE_TICKS = 8, LARGE_PERCENT = 150 };

#define DEBRIS_GRAVITY (GRAVITY / 2)

static struct vec under_feet(const struct climb *climb)
{
    return (struct vec){body_center(climb->alien.body).x, vec_at(0, feet_row(climb)).y};
}

static struct caption word_at(struct vec at, int rows_up, ink color)
{
    at = (struct vec){wrap_int(at.x, FIXED(FIELD_WIDTH)), at.y - FIXED(rows_up)};
    return (struct caption){at, 0, color, WORD_TICKS, .is_decoration = true};
}

static struct vec beside(struct vec at)
{
    enum { COLUMNS_ASIDE = 11 };
    at.x += FIXED(at.x < FIXED(FIELD_WIDTH / 2) ? COLUMNS_ASIDE : -COLUMNS_ASIDE);
    return at;
}

/* Where a rising alien will pass it, and out of its way. */
static struct caption word_ahead(const struct climb *climb, ink color)
{
    return word_at(beside(body_center(climb->alien.body)), HEADROOM_ROWS, color);
}

static void sparkle(struct climb *climb, struct vec at, ink color, int sparks)
{
    struct particle spark = {.position = at, .glyphs = "*+.", .color = color, .life = 20};
    particles_burst(&climb->effects.particles, spark, sparks, PER_SECOND(22));
    spark.least_zoom = LARGE_PERCENT;
    particles_burst(&climb->effects.particles, spark, sparks, PER_SECOND(14));
}

void jump_show_landing(struct climb *climb, int rows_up)
{
    const struct vec feet = under_feet(climb);
    for (int side = -1; side <= 1; side += 2) {
        struct particle dust = {.position = {feet.x + side * FIXED(4), feet.y - FIXED(3) / 4},
                                .velocity = {side * PER_SECOND(12), 0},
                                .glyphs = "o.",
                                .life = 12};
        particles_add(&climb->effects.particles, dust);
        dust.velocity = (struct vec){side * PER_SECOND(7), -PER_SECOND(3)};
        dust.least_zoom = LARGE_PERCENT;
        particles_add(&climb->effects.particles, dust);
    }
    if (rows_up == JUMP_ROWS)
        return;
    sparkle(climb, feet, INK_YELLOW | INK_BOLD, 5);
    effects_caption(&climb->effects, word_ahead(climb, INK_YELLOW | INK_BOLD), "BOING! +%d",
                    rows_up * POINTS_PER_ROW);
}

void jump_show_second_jump(struct climb *climb)
{
    effects_blast(&climb->effects, (struct blast){climb->art.pop, under_feet(climb), INK_CYAN, 0});
}

/* A platform comes apart along its whole length. */
static void scatter(struct climb *climb, const struct body *body, struct particle piece)
{
    struct particles *particles = &climb->effects.particles;
    const fixed middle = body_center(body).x;
    for (int x = 0; x < body->shape->width; x++) {
        piece.position = (struct vec){body->position.x + FIXED(x), body->position.y};
        piece.velocity.x = (piece.position.x - middle) / TICKS_PER_SECOND;
        piece.velocity.y = rng_between(&particles->rng, -PER_SECOND(2), PER_SECOND(2));
        piece.least_zoom = x % 2 ? LARGE_PERCENT : 0;
        particles_add(particles, piece);
    }
}

void jump_show_breaking(struct climb *climb, const struct body *body)
{
    if (body->kind == PUFF) {
        scatter(climb, body, (struct particle){.glyphs = "Oo.", .life = 21});
    } else if (body->kind == CRUMBLER) {
        scatter(climb, body,
                (struct particle){
                    .gravity = DEBRIS_GRAVITY, .glyphs = "#%:.", .color = INK_BROWN, .life = 32});
    } else {
        const ink color = body->kind == JELLY ? INK_MAGENTA : INK_RED;
        effects_blast(&climb->effects, (struct blast){climb->art.pop, body_center(body), color, 0});
        effects_debris(&climb->effects, body_center(body), color, 5, DEBRIS_GRAVITY);
    }
}

/* Each one makes the next element, up to the carbon that sets off the fusion. */
void jump_show_nucleus(struct climb *climb, struct vec at)
{
    static const char *const elements[NUCLEI_TO_FUSE] = {"Hydrogen",  "Helium", "Lithium",
                                                         "Beryllium", "Boron",  "Carbon"};
    struct caption caption = word_at(beside(at), 0, INK_YELLOW | INK_BOLD);
    caption.rise = PER_SECOND(2);
    if (!is_powered(&climb->alien)) /* the sparks would be left behind at once */
        sparkle(climb, at, INK_YELLOW | INK_BOLD, 4);
    effects_caption(&climb->effects, caption, "%d %s", climb->alien.nuclei,
                    elements[climb->alien.nuclei - 1]);
}

void jump_show_ignition(struct climb *climb)
{
    const bool is_jet = climb->alien.flight == FLIGHT_JET;
    const ink color = (is_jet ? INK_ORANGE : INK_YELLOW) | INK_BOLD;
    effects_blast(&climb->effects, (struct blast){climb->art.pop, under_feet(climb), color, 0});
    effects_caption(&climb->effects, word_ahead(climb, color), is_jet ? "JET PACK!" : "FUSION!");
}

/* The trail lasts until it has scrolled out of sight, so it is never rubbed out. */
void jump_show_exhaust(struct climb *climb)
{
    enum { TRAIL_TICKS = 45, FLAME_ROWS = 3 };
    struct particles *particles = &climb->effects.particles;
    const bool is_jet = climb->alien.flight == FLIGHT_JET;
    struct particle puff = {.position = under_feet(climb),
                            .glyphs = is_jet ? "o" : "*",
                            .color = is_jet ? INK_PLAIN : INK_YELLOW | INK_BOLD,
                            .life = TRAIL_TICKS,
                            .least_zoom = is_jet ? LARGE_PERCENT : 0};
    puff.position.x += rng_between(&particles->rng, -FIXED(2), FIXED(2));
    puff.position.y += is_jet ? FIXED(FLAME_ROWS) : 0;
    for (int i = 0; i < (is_jet ? 1 : 3); i++, puff.least_zoom = LARGE_PERCENT) {
        particles_add(particles, puff);
        puff.position.x += rng_between(&particles->rng, -FIXED(3), FIXED(3));
    }
}

void jump_show_knock(struct climb *climb)
{
    struct particle piece = {.position = body_center(climb->alien.body),
                             .gravity = DEBRIS_GRAVITY,
                             .glyphs = "@",
                             .color = INK_YELLOW | INK_BOLD,
                             .life = 50,
                             .shows_harm = true};
    particles_burst(&climb->effects.particles, piece, climb->alien.nuclei, PER_SECOND(30));
    piece.glyphs = "*+.";
    piece.color = INK_RED;
    piece.life = 24;
    particles_burst(&climb->effects.particles, piece, 6, PER_SECOND(24));
    climb->effects.shake_ticks = SHAKE_TICKS;
}

/* One, on the side that the player is not watching. */
void jump_show_firework(struct climb *climb)
{
    enum { WIDTH = 16, ROWS_UP = 3 };
    const int across = fixed_floor(climb->alien.body->position.x) + FIELD_WIDTH / 2;
    effects_firework(&climb->effects, (struct rect){across - WIDTH / 2,
                                                    feet_row(climb) - 2 * ROWS_UP, WIDTH, ROWS_UP});
}

void jump_show_passing(struct climb *climb, const struct rival *rival)
{
    enum { NAME_BYTES = CAPTION_SIZE - sizeof "Passed !" };
    struct caption caption = word_ahead(climb, INK_GREEN | INK_BOLD);
    caption.life = 2 * WORD_TICKS;
    if (rival == jump_own_best(climb)) {
        jump_show_firework(climb);
        effects_caption(&climb->effects, caption, "YOUR BEST YET!");
    } else if (rival->is_player) {
        effects_caption(&climb->effects, caption, "Number %d!", (int)(rival - climb->rivals) + 1);
    } else {
        int columns = NAME_BYTES;
        while (text_fit(rival->name, columns) > NAME_BYTES)
            columns--;
        effects_caption(&climb->effects, caption, "Passed %.*s!", text_fit(rival->name, columns),
                        rival->name);
    }
}

void jump_show_fall(struct climb *climb)
{
    const struct vec edge = {body_center(climb->alien.body).x,
                             climb->camera + FIXED(FIELD_HEIGHT - 1)};
    particles_burst(&climb->effects.particles,
                    (struct particle){.position = edge,
                                      .velocity = {0, -PER_SECOND(14)},
                                      .gravity = GRAVITY,
                                      .glyphs = "*+.",
                                      .color = INK_GREEN,
                                      .life = ENDING_TICKS},
                    12, PER_SECOND(18));
    effects_caption(&climb->effects, word_at(edge, 1, INK_GREEN | INK_BOLD), "Aaaah!");
    climb->effects.shake_ticks = SHAKE_TICKS;
}
