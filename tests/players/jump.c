/* A person at Jump. After each landing they pick a platform, hold a key until the alien seems to be
 * over it, and look again a moment later. If there seems too little time, they wait a bounce. */
#include "support/model.h"

#include "games/jump/climb.h"

#include <stdlib.h>

enum { MARKS_MAX = 40 };

/* The regular's errors. At a usual distance its aim is out by 2.5 columns, or 60 ms. */
enum {
    AIM_ERROR_TENTHS = 15, /* of a column, and more with the distance */
    AIM_ERROR_PERCENT = 8,
    TIMING_ERROR_TICKS = 8,
    LAPSE_PERCENT = 4, /* of choices take twice as long, or fall on a platform that crumbles */
};

/* Something on the screen. The eye follows it as it scrolls, so it has a name and a height. */
struct mark {
    uint32_t id;
    enum kind kind;
    fixed x, speed;
    int height, width;
    fixed post, track; /* where its middle turns on the left, and how far it goes from there */
};

struct sight {
    fixed x;
    int height;
    bool is_squashed, is_falling, is_soaring;
    struct mark marks[MARKS_MAX];
    int count;
};

struct mind {
    struct mark target; /* its id is 0 if there is none */
    struct mark next;   /* picked already, while waiting a bounce */
    fixed aim_error;
    int heading;
    int landed_at, landed_height, choose_at, steer_at;
    bool was_squashed, has_chosen;
};

static struct mark mark_of(const struct climb *climb, const struct body *body)
{
    const struct habit *habit = &climb->habits[body->tag];
    return (struct mark){.id = body->id,
                         .kind = (enum kind)body->kind,
                         .x = body_center(body).x,
                         .speed = body->velocity.x,
                         .height = row_of_score(climb, 0) - row_of(body),
                         .width = body->shape->width,
                         .post = FIXED(habit->home - habit->patrol) + FIXED(body->shape->width) / 2,
                         .track = body->kind == MOVER ? FIXED(2 * habit->patrol) : 0};
}

static void look(const void *state, void *to)
{
    const struct climb *climb = state;
    const struct alien *alien = &climb->alien;
    struct sight *sight = to;
    *sight = (struct sight){.x = body_center(alien->body).x,
                            .height = row_of_score(climb, 0) - feet_row(climb),
                            .is_squashed = alien->crouch_ticks > 0,
                            .is_falling = alien->body->velocity.y > 0,
                            .is_soaring = alien->flight != FLIGHT_BOUNCING};
    const struct body *body;
    for (int i = 0; sight->count < MARKS_MAX && (body = world_next(&climb->world, THINGS, &i));)
        if (body->position.y > climb->camera && (body->kind != PUFF || jump_holds(climb, body)))
            sight->marks[sight->count++] = mark_of(climb, body);
}

static fixed across(fixed from, fixed to)
{
    return wrap_int(to - from + FIXED(FIELD_WIDTH / 2), FIXED(FIELD_WIDTH)) -
           FIXED(FIELD_WIDTH / 2);
}

/* Bell-shaped, and at most twice the regular's `usual` for the regular. */
static int error_of(struct glance glance, int usual)
{
    const int most = usual * glance.ability->error_percent / 100;
    const int first = rng_between(glance.rng, -most, most);
    return first + rng_between(glance.rng, -most, most);
}

static bool lapses(struct glance glance)
{
    return rng_percent(glance.rng, LAPSE_PERCENT * glance.ability->error_percent / 100);
}

/* How much a platform appeals for what lies on or about it. */
static int lure_of(const struct sight *sight, const struct mark *platform)
{
    enum { NEAR_COLUMNS = 12 };
    int lure = platform->kind == BOOSTER ? JUMP_ROWS : 0;
    for (const struct mark *mark = sight->marks; mark < sight->marks + sight->count; mark++) {
        const int above = mark->height - platform->height;
        const int aside = fixed_floor(abs(across(platform->x, mark->x)));
        if (KIND_BIT(mark->kind) & CREATURES)
            lure -= above > 0 && above <= JUMP_ROWS + ALIEN_HEIGHT && aside < NEAR_COLUMNS ? 3 : 0;
        else if (!(KIND_BIT(mark->kind) & PLATFORMS) && above > 0 && above <= 3)
            lure += aside < platform->width / 2 ? 3 : 0;
    }
    return lure;
}

/* The most appealing platform between two heights. */
static struct mark pick(struct glance glance, int lowest, int highest, int columns_a_row)
{
    const struct sight *seen = glance.seen;
    const uint32_t kinds = lapses(glance) ? PLATFORMS : FOOTHOLDS;
    struct mark best = {0};
    int best_appeal = INT32_MIN;
    for (const struct mark *mark = seen->marks; mark < seen->marks + seen->count; mark++) {
        if (!(KIND_BIT(mark->kind) & kinds) || mark->height < lowest || mark->height > highest)
            continue;
        const int way = max_int(0, fixed_floor(abs(across(seen->x, mark->x))) - mark->width / 2);
        const int too_far = max_int(0, way - jump_fair_reach(RISE_MAX));
        const int appeal = (mark->height + lure_of(seen, mark) - too_far) * columns_a_row - way;
        if (appeal > best_appeal) {
            best = *mark;
            best_appeal = appeal;
        }
    }
    return best;
}

static void head_for(struct glance glance, struct mark target)
{
    struct mind *mind = glance.mind;
    const struct sight *latest = glance.latest;
    const fixed way = abs(across(latest->x, target.x));
    mind->target = target;
    mind->aim_error =
        error_of(glance, FIXED(AIM_ERROR_TENTHS) / 10 + way / 100 * AIM_ERROR_PERCENT);
    mind->heading = 0;
}

static int ticks_left(struct glance glance, const struct mark *target)
{
    const struct mind *mind = glance.mind;
    const int rise = clamp_int(target->height - mind->landed_height, 0, JUMP_ROWS);
    return max_int(0, jump_hop_ticks(rise) - (glance.tick - mind->landed_at));
}

static void choose_hop(struct glance glance)
{
    enum { COLUMNS_A_ROW = 6 };
    struct mind *mind = glance.mind;
    const struct sight *latest = glance.latest;
    const int from = mind->landed_height;
    const struct mark next = pick(glance, from + 1, from + JUMP_ROWS, COLUMNS_A_ROW);
    const struct mark here = pick(glance, from - JUMP_ROWS / 2, from, 1);
    const fixed way = abs(across(latest->x, next.x)) - FIXED(next.width) / 2;
    const bool seems_far =
        way > (ticks_left(glance, &next) + error_of(glance, TIMING_ERROR_TICKS)) * GLIDE_SPEED;
    const bool can_wait = here.id && abs(across(latest->x, here.x)) < way;
    const bool waits = !next.id || (seems_far && can_wait);
    mind->next = waits ? next : (struct mark){0};
    head_for(glance, waits ? here : next);
}

static void note_landing(struct glance glance)
{
    struct mind *mind = glance.mind;
    const struct sight *latest = glance.latest;
    const int slowness = abs(error_of(glance, TIMING_ERROR_TICKS));
    mind->landed_at = glance.tick;
    mind->landed_height = latest->height;
    const int rise = mind->next.height - latest->height;
    mind->has_chosen = mind->next.id && rise > 0 && rise <= JUMP_ROWS;
    head_for(glance, mind->has_chosen ? mind->next : (struct mark){0});
    mind->next.id = 0;
    mind->steer_at = glance.tick + slowness;
    mind->choose_at = mind->steer_at + glance.ability->reaction_ticks * (lapses(glance) ? 2 : 1);
}

static void think(struct glance glance)
{
    struct mind *mind = glance.mind;
    const struct sight *seen = glance.seen;
    const struct sight *latest = glance.latest;
    if (latest->is_squashed && !mind->was_squashed)
        note_landing(glance);
    mind->was_squashed = latest->is_squashed;
    if (glance.tick < mind->choose_at)
        return;
    const bool has_missed = !mind->target.id || seen->height < mind->target.height;
    if (seen->is_soaring && !seen->is_falling) {
        mind->target.id = mind->next.id = 0;
        mind->has_chosen = true;
    } else if (!mind->has_chosen) {
        choose_hop(glance);
        mind->has_chosen = true;
    } else if (seen->is_falling && has_missed) {
        /* By now it has fallen further than was seen. */
        head_for(glance, pick(glance, INT32_MIN, latest->height - 1, 0));
        mind->choose_at = glance.tick + glance.ability->reaction_ticks;
    }
}

/* Where the target will be. The better the player, the more they allow for its speed, and a
 * beginner does not see that it will turn. */
static fixed aim_point(struct glance glance)
{
    struct mind *mind = glance.mind;
    const struct sight *seen = glance.seen;
    for (int i = 0; i < seen->count; i++)
        if (seen->marks[i].id == mind->target.id)
            mind->target = seen->marks[i];
    const struct mark *target = &mind->target;
    const int ahead = ticks_left(glance, target) * (int)glance.ability->rank / EXPERT;
    const fixed straight = target->x + target->speed * (glance.ability->reaction_ticks + ahead);
    const bool turns = target->track && glance.ability->rank > BEGINNER;
    return mind->aim_error +
           (turns ? target->post + fold_int(straight - target->post, target->track) : straight);
}

static unsigned steer(struct glance glance)
{
    struct mind *mind = glance.mind;
    const struct sight *latest = glance.latest;
    if (!mind->target.id || glance.tick < mind->steer_at)
        return 0;
    const fixed gap = across(latest->x, aim_point(glance));
    if (mind->heading && sign_int(gap) != mind->heading) {
        mind->heading = 0;
        mind->aim_error /= 2;
        mind->steer_at = glance.tick + glance.ability->reaction_ticks;
    } else if (!mind->heading && abs(gap) > FIXED(mind->target.width) / 2) {
        mind->heading = sign_int(gap);
    }
    return mind->heading < 0 ? BUTTON_LEFT : mind->heading > 0 ? BUTTON_RIGHT : 0;
}

/* A beginner has no attention to spare for it. */
static bool shoots(struct glance glance)
{
    enum { RANGE_COLUMNS = 20 };
    const struct sight *seen = glance.seen;
    if (glance.ability->rank == BEGINNER || glance.tick % (3 * glance.ability->tap_ticks))
        return false;
    for (const struct mark *mark = seen->marks; mark < seen->marks + seen->count; mark++)
        if (KIND_BIT(mark->kind) & CREATURES && mark->height > seen->height &&
            abs(across(seen->x, mark->x)) < FIXED(RANGE_COLUMNS))
            return true;
    return false;
}

static unsigned decide(struct glance glance)
{
    think(glance);
    const unsigned steering = steer(glance);
    return steering ? steering : shoots(glance) ? BUTTON_FIRE : 0;
}

MODEL("jump", sizeof(struct sight), sizeof(struct mind), look, decide)
