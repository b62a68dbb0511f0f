#include "support/model.h"

#include "support/check.h"

#include "match/match.h"

#include <string.h>

enum { SIGHTS = 64, BUTTONS = 6 };

#define REPEAT_DELAY MILLISECONDS(500)
#define REPEAT_INTERVAL MILLISECONDS(33)

const struct ability abilities[RANKS] = {{"beginner", BEGINNER, 21, 180, 12},
                                         {"regular", REGULAR, 15, 100, 9},
                                         {"expert", EXPERT, 11, 50, 7}};

static const struct model *models[GAMES_MAX];

void model_enlist(const struct model *model)
{
    models[game_index(game_named(model->game))] = model;
}

const struct model *model_of(const struct game *game)
{
    return models[game_index(game)];
}

struct fingers {
    struct controls controls;
    bool has_releases;
    unsigned down, repeating;
    micros next_repeat;
    int rested_at; /* the tick from which another key can be pressed */
};

static void send(struct fingers *fingers, enum event_type type, unsigned button, micros now)
{
    controls_key(&fingers->controls, (struct event){.type = type, .key = button},
                 (struct binding){0, button}, now);
}

/* Fire is another hand's, so it never has to wait for a direction. */
static void work_keys(struct fingers *fingers, unsigned wanted, int tick, int tap_ticks, micros now)
{
    for (unsigned button = 1; button < 1U << BUTTONS; button *= 2) {
        const bool may_press = button == BUTTON_FIRE || tick >= fingers->rested_at;
        if (fingers->down & button & ~wanted) {
            fingers->down &= ~button;
            if (fingers->has_releases)
                send(fingers, EVENT_RELEASE, button, now);
        } else if (wanted & button & ~fingers->down && may_press) {
            fingers->down |= button;
            fingers->repeating = button;
            fingers->next_repeat = now + REPEAT_DELAY;
            fingers->rested_at = button == BUTTON_FIRE ? fingers->rested_at : tick + tap_ticks;
            send(fingers, EVENT_PRESS, button, now);
        }
    }
    if (!fingers->has_releases && fingers->repeating & fingers->down &&
        now >= fingers->next_repeat) {
        fingers->next_repeat += REPEAT_INTERVAL;
        send(fingers, EVENT_PRESS, fingers->repeating, now);
    }
}

static void take_notes(struct report *report, const struct game_status *now, int *lull)
{
    const bool happened =
        now->events || now->score != report->status.score || now->level != report->status.level;
    *lull = happened ? 0 : *lull + 1;
    report->longest_lull = max_int(report->longest_lull, *lull);
    report->losses += (now->events & EVENT_LOSS) != 0;
    report->cleared |= now->level > report->status.level || now->phase == PHASE_WON;
    report->status = (struct game_status){
        .phase = now->phase, .score = now->score, .lives = now->lives, .level = now->level};
    report->ticks++;
}

static void *sight_at(const struct model *model, char *sights, int tick)
{
    return sights + (size_t)(max_int(0, tick) % SIGHTS) * model->sight_size;
}

/* A link's two ways are taken as one: the player sees the picture a whole round trip late. */
struct report model_play(struct outing outing)
{
    const struct model *model = model_of(outing.game);
    const struct ability *ability = &abilities[outing.rank];
    const int distance = (outing.round_trip_ms * TICKS_PER_SECOND + 500) / 1000;
    struct arena arena = {0};
    struct match *match = ARENA_NEW(&arena, struct match, 1);
    match->arena = arena_child(&arena);
    const enum seat other = outing.setup.players > 1 ? SEAT_AUTOPILOT : SEAT_EMPTY;
    const struct spec spec = {
        .game = outing.game, .setup = outing.setup, .seats = {SEAT_KEYBOARD, other}};
    CHECK(match_start(match, &spec, NULL));
    match->round_trip = outing.uncompensated ? 0 : MILLISECONDS(outing.round_trip_ms);
    struct fingers fingers = {.has_releases = outing.has_releases};
    controls_init(&fingers.controls);
    controls_suit(&fingers.controls, outing.game);
    if (outing.has_releases)
        send(&fingers, EVENT_RELEASE, BUTTON_FIRE, 0);
    controls_begin(&fingers.controls, true);
    struct rng rng = rng_seeded(outing.setup.seed, RNG_PILOT);
    char *sights = arena_alloc(&arena, SIGHTS, model->sight_size);
    void *mind = arena_alloc(&arena, 1, model->mind_size);
    struct report report = {.status = match->timeline.status};
    for (int tick = 0, lull = 0; tick < outing.most_ticks && !match_has_ended(match) &&
                                 !(outing.one_level && report.cleared);
         tick++) {
        const micros now = SECONDS(1) + SECONDS(tick) / TICKS_PER_SECOND;
        match_run_ahead(match, &fingers.controls, now);
        model->look(match->timeline.state,
                    memset(sight_at(model, sights, tick), 0, model->sight_size));
        match_take_back(match);
        const unsigned wanted = model->decide(
            (struct glance){sight_at(model, sights, tick - distance - ability->reaction_ticks),
                            sight_at(model, sights, tick - distance), mind, ability, &rng, tick,
                            outing.has_releases});
        work_keys(&fingers, wanted, tick, ability->tap_ticks, now);
        const struct record record = match_record(match, &fingers.controls, now);
        match_settle(match, &record);
        take_notes(&report, &match->timeline.status, &lull);
        if (outing.watch)
            outing.watch(match->timeline.state, outing.notes);
    }
    arena_clear(&arena);
    return report;
}
