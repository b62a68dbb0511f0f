/* What happens when two things meet. */
#include "battle.h"

enum { EXTRA_LIFE_SCORE = 1500, POINTS_PER_KIND = 10, KILL_HOLD_TICKS = 16 };

static void earn(struct battle *battle, int points)
{
    const bool was_below = battle->score < EXTRA_LIFE_SCORE;
    score_add(&battle->score, points);
    battle->events |= EVENT_HIT;
    if (was_below && battle->score >= EXTRA_LIFE_SCORE && !battle->landed)
        battle->lives = min_int(battle->lives + 1, LIVES_MAX);
}

static void burst(struct battle *battle, struct body *body, ink color)
{
    const struct vec center = vec_at(middle_column(body), fixed_floor(body->position.y) + 1);
    effects_blast(&battle->effects, (struct blast){battle->art.burst, center, color, 0});
    body_remove(body);
}

static void kill_alien(struct battle *battle, struct body *body)
{
    struct alien *alien = &battle->aliens[body->tag];
    alien->body = NULL;
    battle->groups[alien->group].alive--;
    battle->alive--;
    battle->hold_wait = KILL_HOLD_TICKS;
    earn(battle, alien->kind * POINTS_PER_KIND);
    burst(battle, body, (ink)body->shape->cells[ALIEN_WIDTH / 2].ink);
}

/* A shot or a bomb has met something, and is spent. */
static void strike(struct battle *battle, const struct hit *hit)
{
    struct body *target = hit->other;
    body_remove(hit->body);
    if (target && target->kind == ALIEN) {
        kill_alien(battle, target);
    } else if (target && target->kind == SAUCER) {
        const int worth = invaders_saucer_worth(battle->shots);
        earn(battle, worth);
        const struct caption points = {.center = vec_at(middle_column(target), SAUCER_ROW),
                                       .color = INK_YELLOW | INK_BOLD,
                                       .life = TICKS_PER_SECOND,
                                       .age = -sprite_length_ticks(battle->art.burst)};
        effects_caption(&battle->effects, points, "%d", worth);
        burst(battle, target, INK_RED);
    } else if (target && target->kind == CANNON) {
        invaders_lose_cannon(battle);
    } else {
        if (target && target->kind == SHIELDS)
            invaders_shields_erode(battle, hit->cell);
        else if (target)
            body_remove(target);
        effects_blast(&battle->effects, (struct blast){.sprite = battle->art.spark,
                                                       .center = vec_at(hit->cell.x, hit->cell.y)});
    }
}

enum reaction invaders_on_hit(void *state, const struct hit *hit)
{
    struct battle *battle = state;
    if (hit->body->kind != CANNON) {
        strike(battle, hit);
        return REACT_PASS;
    }
    if (hit->other) {
        kill_alien(battle, hit->other);
        invaders_lose_cannon(battle);
    }
    return REACT_STOP;
}
