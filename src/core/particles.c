#include "core/particles.h"

#include <string.h>

void particles_init(struct particles *particles, uint32_t seed)
{
    *particles = (struct particles){.rng = rng_seeded(seed, RNG_EFFECTS)};
}

void particles_add(struct particles *particles, struct particle particle)
{
    if (particles->count == PARTICLES_MAX || particle.life <= 0)
        return;
    particle.age = 0;
    particle.serial = particles->added++;
    particles->live[particles->count++] = particle;
}

void particles_burst(struct particles *particles, struct particle model, int count, fixed speed)
{
    struct rng *rng = &particles->rng;
    for (int i = 0; i < count; i++) {
        /* Each takes its own slice of the circle, so that a few still look like a burst. */
        const angle heading = (i * ANGLE_TURN + rng_between(rng, 0, ANGLE_TURN)) / count;
        struct particle particle = model;
        particle.velocity =
            vec_add(model.velocity, vec_polar(heading, rng_between(rng, speed / 3, speed)));
        particle.life = rng_between(rng, (model.life + 1) / 2, model.life);
        particles_add(particles, particle);
    }
}

void particles_tick(struct particles *particles)
{
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        struct particle particle = particles->live[i];
        particle.velocity.y += particle.gravity;
        particle.position = vec_add(particle.position, particle.velocity);
        if (++particle.age < particle.life)
            particles->live[kept++] = particle;
    }
    particles->count = kept;
}

void particles_draw(const struct particles *particles, struct view *view)
{
    for (int i = 0; i < particles->count; i++) {
        const struct particle *particle = &particles->live[i];
        if (!canvas_affords(&view->canvas, particle->serial) ||
            view->zoom.y < FIXED_RATIO(particle->least_zoom, 100) ||
            (particle->shows_harm && particle->age < view->guessed_ticks))
            continue;
        struct vec at = particle->position;
        if (particles->wrap.x)
            at.x = wrap_int(at.x, FIXED(particles->wrap.x));
        if (particles->wrap.y)
            at.y = wrap_int(at.y, FIXED(particles->wrap.y));
        const int stage = particle->age * (int)strlen(particle->glyphs) / particle->life;
        view_put(view, at, particle->glyphs[stage], particle->color);
    }
}
