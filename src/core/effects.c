#include "core/effects.h"

#include <stdarg.h>
#include <stdio.h>

enum { LARGE_ZOOM_PERCENT = 150 };

void effects_init(struct effects *effects, uint32_t seed)
{
    particles_init(&effects->particles, seed);
    effects->blast_count = effects->caption_count = effects->shake_ticks = 0;
}

void effects_blast(struct effects *effects, struct blast blast)
{
    if (effects->blast_count < BLASTS_MAX)
        effects->blasts[effects->blast_count++] = blast;
}

void effects_caption(struct effects *effects, struct caption caption, const char *format, ...)
{
    if (effects->caption_count == CAPTIONS_MAX)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(caption.text, sizeof caption.text, format, arguments);
    va_end(arguments);
    effects->captions[effects->caption_count++] = caption;
}

void effects_points(struct effects *effects, struct vec at, int points, ink color)
{
    enum { POINTS_TICKS = 36 };
    effects_caption(effects,
                    (struct caption){at, PER_SECOND(3), color, POINTS_TICKS, .is_decoration = true},
                    "+%d", points);
}

void effects_debris(struct effects *effects, struct vec at, ink color, int pieces, fixed gravity)
{
    enum { DEBRIS_TICKS = 30 };
    struct particle piece = {
        .position = at, .gravity = gravity, .glyphs = "#*:.", .color = color, .life = DEBRIS_TICKS};
    particles_burst(&effects->particles, piece, pieces, PER_SECOND(16));
    piece.least_zoom = LARGE_ZOOM_PERCENT;
    piece.glyphs = "*'.";
    particles_burst(&effects->particles, piece, pieces, PER_SECOND(22));
}

void effects_firework(struct effects *effects, struct rect area)
{
    enum { SPARKS = 18 };
    struct rng *rng = &effects->particles.rng;
    const int x = area.x + rng_between(rng, 0, area.width - 1);
    const int y = area.y + rng_between(rng, 0, area.height - 1);
    struct particle spark = {.position = vec_at(x, y),
                             .gravity = PER_SECOND(6) / TICKS_PER_SECOND,
                             .glyphs = "#**+:.",
                             .color = (ink)rng_between(rng, INK_RED, INK_YELLOW) | INK_BOLD,
                             .life = FIREWORK_TICKS};
    particles_burst(&effects->particles, spark, SPARKS, PER_SECOND(17));
    spark.least_zoom = LARGE_ZOOM_PERCENT;
    particles_burst(&effects->particles, spark, SPARKS, PER_SECOND(12));
}

void effects_tick(struct effects *effects)
{
    particles_tick(&effects->particles);
    effects->shake_ticks = max_int(0, effects->shake_ticks - 1);
    int kept = 0;
    for (int i = 0; i < effects->blast_count; i++)
        if (++effects->blasts[i].age < sprite_length_ticks(effects->blasts[i].sprite))
            effects->blasts[kept++] = effects->blasts[i];
    effects->blast_count = kept;
    kept = 0;
    for (int i = 0; i < effects->caption_count; i++)
        if (++effects->captions[i].age < effects->captions[i].life)
            effects->captions[kept++] = effects->captions[i];
    effects->caption_count = kept;
}

void effects_shift(struct effects *effects, int rows)
{
    for (int i = 0; i < effects->particles.count; i++)
        effects->particles.live[i].position.y += FIXED(rows);
    for (int i = 0; i < effects->blast_count; i++)
        effects->blasts[i].center.y += FIXED(rows);
    for (int i = 0; i < effects->caption_count; i++)
        effects->captions[i].center.y += FIXED(rows);
}

struct view effects_shaken(const struct effects *effects, const struct view *view)
{
    enum { JOLT_TICKS = 4 };
    struct view shaken = *view;
    if (view->canvas.detail == DETAIL_FULL)
        shaken.shift.x += (effects->shake_ticks + JOLT_TICKS - 1) / JOLT_TICKS % 2;
    return shaken;
}

void blasts_draw(const struct effects *effects, struct view *view)
{
    for (const struct blast *blast = effects->blasts;
         blast < effects->blasts + effects->blast_count; blast++)
        if (blast->age >= 0)
            view_figure(view,
                        (struct figure){.sprite = blast->sprite,
                                        .frame = blast->age / blast->sprite->frame_ticks,
                                        .tint = blast->tint},
                        blast->center);
}

void captions_draw(const struct effects *effects, struct view *view)
{
    for (const struct caption *caption = effects->captions;
         caption < effects->captions + effects->caption_count; caption++) {
        const struct vec risen = {caption->center.x,
                                  caption->center.y - caption->rise * caption->age};
        if (caption->age >= 0 && (!caption->is_decoration || view->canvas.detail == DETAIL_FULL))
            view_text(view, risen, caption->color, caption->text);
    }
}
