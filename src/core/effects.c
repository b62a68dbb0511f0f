#include "core/effects.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>

void effects_init(struct effects *effects, uint32_t seed)
{
    particles_init(&effects->particles, seed);
    effects->blast_count = effects->caption_count = 0;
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

void effects_firework(struct effects *effects, struct rect area)
{
    enum { SPARKS = 18 };
    struct rng *rng = &effects->particles.rng;
    const int x = area.x + rng_between(rng, 0, area.width - 1);
    const int y = area.y + rng_between(rng, 0, area.height - 1);
    const struct particle spark = {.position = vec_at(x, y),
                                   .gravity = PER_SECOND(6) / TICKS_PER_SECOND,
                                   .glyphs = "#**+:.",
                                   .color = (ink)rng_between(rng, INK_RED, INK_YELLOW) | INK_BOLD,
                                   .life = FIREWORK_TICKS};
    particles_burst(&effects->particles, spark, SPARKS, PER_SECOND(17));
}

void effects_tick(struct effects *effects)
{
    particles_tick(&effects->particles);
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

void blasts_draw(const struct effects *effects, struct canvas *canvas)
{
    for (int i = 0; i < effects->blast_count; i++) {
        const struct blast *blast = &effects->blasts[i];
        const struct point center = vec_cell(blast->center);
        if (blast->age >= 0)
            shape_draw(sprite_at_tick(blast->sprite, blast->age), canvas,
                       (struct point){center.x - blast->sprite->width / 2,
                                      center.y - blast->sprite->height / 2},
                       blast->tint);
    }
}

void captions_draw(const struct effects *effects, struct canvas *canvas)
{
    for (int i = 0; i < effects->caption_count; i++) {
        const struct caption *caption = &effects->captions[i];
        if (caption->age < 0)
            continue;
        const int width = text_width(caption->text);
        const struct point at =
            vec_cell(vec_sub(caption->center, (struct vec){0, caption->rise * caption->age}));
        canvas_text(canvas, clamp_int(at.x - width / 2, 0, canvas->width - width), max_int(0, at.y),
                    caption->color, caption->text);
    }
}
