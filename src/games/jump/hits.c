/* What happens when the alien or a shot meets something. */
#include "climb.h"

enum { STOMP_ROWS = 14, SPRING_ROWS = 16, BOOSTER_ROWS = 28, LIT_TICKS = 10 };

/* Only the feet land, and only from above: the alien goes through in any other way. */
static bool is_landing(const struct climb *climb, const struct hit *hit)
{
    return hit->normal.y < 0 && hit->body->velocity.y > 0 && feet_row(climb) <= row_of(hit->other);
}

static enum reaction bounce_off(struct climb *climb, const struct body *body, int rows_up)
{
    jump_bounce(climb, row_of(body), rows_up);
    jump_show_landing(climb, rows_up);
    climb->events |= rows_up > JUMP_ROWS ? EVENT_HIT : 0;
    return REACT_STOP;
}

static void destroy(struct climb *climb, struct body *body)
{
    jump_show_breaking(climb, body);
    jump_remove(climb, body);
    climb->events |= EVENT_HIT;
}

static enum reaction land(struct climb *climb, struct body *body)
{
    if (body->kind == CRUMBLER) {
        destroy(climb, body);
        return REACT_PASS;
    }
    if (body->kind != SPRING && !jump_holds(climb, body))
        return REACT_PASS;
    if (body->kind == PUFF)
        jump_show_breaking(climb, body);
    climb->habits[body->tag].timer = body->kind == PUFF ? PUFF_GONE_TICKS : LIT_TICKS;
    return bounce_off(climb, body,
                      body->kind == BOOSTER  ? BOOSTER_ROWS
                      : body->kind == SPRING ? SPRING_ROWS
                                             : JUMP_ROWS);
}

static void gain_nucleus(struct climb *climb, struct vec at)
{
    struct alien *alien = &climb->alien;
    alien->nuclei++;
    climb->feats.nuclei += climb->feats.nuclei < FEAT_MAX;
    climb->events |= EVENT_HIT;
    jump_show_nucleus(climb, at);
    if (alien->nuclei == NUCLEI_TO_FUSE) {
        alien->nuclei = 0;
        jump_ignite(climb, FLIGHT_FUSION, FUSION_TICKS);
    }
}

/* Each creature has swallowed a nucleus. */
static void defeat(struct climb *climb, struct body *creature)
{
    destroy(climb, creature);
    gain_nucleus(climb, body_center(creature));
}

static enum reaction meet_creature(struct climb *climb, struct body *creature)
{
    const struct alien *alien = &climb->alien;
    /* A jelly is round, so any touch from higher up will do. */
    const bool stomps = creature->kind == JELLY && alien->body->velocity.y > 0 &&
                        row_of(alien->body) < row_of(creature);
    if (stomps) {
        jump_bounce(climb, feet_row(climb), STOMP_ROWS);
        jump_show_landing(climb, STOMP_ROWS);
        defeat(climb, creature);
        return REACT_STOP;
    }
    if (alien->flight != FLIGHT_BOUNCING)
        defeat(climb, creature);
    else if (!alien->daze_ticks)
        jump_knock(climb, creature);
    return REACT_PASS;
}

enum reaction jump_on_hit(void *game, const struct hit *hit)
{
    struct climb *climb = game;
    struct body *other = hit->other;
    /* Overlaps are reported for bodies that are new, as all are in a resumed game. */
    if (!hit->normal.x && !hit->normal.y)
        return REACT_PASS;
    if (hit->body->kind == SHOT) {
        jump_remove(climb, hit->body);
        defeat(climb, other);
    } else if (other->kind == NUCLEUS) {
        jump_remove(climb, other);
        gain_nucleus(climb, body_center(other));
    } else if (other->kind == JET_PACK) {
        jump_remove(climb, other);
        jump_ignite(climb, FLIGHT_JET, JET_TICKS);
        climb->events |= EVENT_HIT;
    } else if (KIND_BIT(other->kind) & CREATURES) {
        return meet_creature(climb, other);
    } else if (is_landing(climb, hit)) {
        return land(climb, other);
    }
    return REACT_PASS;
}
