#include "match/match.h"

enum { LONGEST_LEAD_TICKS = TICKS_PER_SECOND / 4 };

bool spec_level_fits(const struct spec *spec)
{
    return spec->game->traits & TRAIT_REPEATS || spec->setup.level <= spec->setup.levels->count;
}

bool match_start(struct match *match, const struct spec *spec, struct problem *problem)
{
    arena_clear(match->arena);
    match->spec = *spec;
    match->serial = match->serial % INT32_MAX + 1;
    match->level_ticks = match->lead = 0;
    match->attempt = spec->attempt;
    match->cleared = (struct clearance){0};
    return timeline_start(&match->timeline, match->arena, spec->game, &match->spec.setup, problem);
}

int match_seats(const struct match *match, enum seat kind)
{
    int count = 0;
    for (int seat = 0; seat < PLAYERS_MAX; seat++)
        count += match->spec.seats[seat] == kind;
    return count;
}

int match_seat(const struct match *match, enum seat kind)
{
    for (int seat = 0; seat < PLAYERS_MAX; seat++)
        if (match->spec.seats[seat] == kind)
            return seat;
    return -1;
}

struct record match_record(const struct match *match, struct controls *controls, micros when)
{
    struct record record = {.tick = match->timeline.tick};
    for (int seat = 0, keyboards = 0; seat < PLAYERS_MAX; seat++)
        if (match->spec.seats[seat] == SEAT_KEYBOARD)
            record.inputs[seat] = controls_take(controls, keyboards++, when);
        else if (match->spec.seats[seat] == SEAT_AUTOPILOT)
            record.inputs[seat] = match->spec.game->autopilot(match->timeline.state, seat);
    return record;
}

/* The lead changes by a tick at a time, so that the picture never jumps. It starts again from
 * nothing where the picture has waited for a tick to be settled. */
static void adjust_lead(struct match *match, bool was_awaited)
{
    enum { TICKS_BETWEEN_STEPS = 2 };
    const micros wanted = (match->round_trip * TICKS_PER_SECOND + SECONDS(1) / 2) / SECONDS(1);
    if (was_awaited)
        match->lead = 0;
    else if (match->timeline.tick % TICKS_BETWEEN_STEPS == 0)
        match->lead += sign_int((int)sooner(wanted, LONGEST_LEAD_TICKS) - match->lead);
}

static void clear_level(struct match *match, int level)
{
    const struct attempt attempt = match->attempt;
    const int score = match->timeline.status.score;
    match->cleared = (struct clearance){level, 0, 0, false};
    if (attempt.began_at >= 0)
        match->cleared =
            (struct clearance){level, max_int(0, match_ticks(match) - attempt.began_at),
                               max_int(0, score - attempt.score_before), !attempt.setback_at};
    match->attempt = (struct attempt){.began_at = match_ticks(match), .score_before = score};
}

void match_settle(struct match *match, const struct record *record)
{
    const struct game_status *status = &match->timeline.status;
    const int level = status->level;
    timeline_settle(&match->timeline, record);
    const bool same_level = status->level == level;
    if (status->events & EVENT_SETBACK && !match->attempt.setback_at)
        match->attempt.setback_at = match_ticks(match);
    if (!same_level || status->phase == PHASE_WON)
        clear_level(match, level);
    match->level_ticks = same_level ? min_int(match->level_ticks + 1, INT16_MAX) : 0;
    match->latest = *record;
    adjust_lead(match, !same_level || status->events & EVENT_LOSS);
}

void match_rewind(struct match *match, int64_t tick)
{
    const int64_t before = match->timeline.tick;
    timeline_rewind(&match->timeline, later(tick, before - match->level_ticks));
    if (match->attempt.setback_at > match_ticks(match))
        match->attempt.setback_at = 0;
    match->serial = match->serial % INT32_MAX + 1;
    match->level_ticks -= (int)(before - match->timeline.tick);
    match->lead = 0;
}

int match_run_ahead(struct match *match, const struct controls *controls, micros now)
{
    if (match->lead == 0)
        return 0;
    /* With the time standing still, a key that is held stays held, and a kick runs its course. */
    struct controls unchanged = *controls;
    struct record guesses[LONGEST_LEAD_TICKS];
    for (int i = 0; i < match->lead; i++) {
        guesses[i] = match_record(match, &unchanged, now);
        for (int seat = 0; seat < PLAYERS_MAX; seat++)
            if (match->spec.seats[seat] == SEAT_REMOTE) {
                guesses[i].inputs[seat] = match->latest.inputs[seat];
                guesses[i].inputs[seat].pressed = 0;
            }
    }
    return timeline_run_ahead(&match->timeline, guesses, match->lead);
}

void match_take_back(struct match *match)
{
    if (match->lead > 0)
        timeline_take_back(&match->timeline);
}

struct view match_view(const struct match *match, struct point room, fixed most_zoom)
{
    const struct game *game = match->spec.game;
    const struct tiling tiling =
        game->tiling ? game->tiling(match->timeline.state) : (struct tiling){0};
    return view_fit(game->adapt ? room : (struct point){FIELD_WIDTH, FIELD_HEIGHT}, room, most_zoom,
                    tiling);
}

const struct level *match_level(const struct match *match)
{
    const struct level_set *set = match->spec.setup.levels;
    const int level = match->timeline.status.level;
    return set->count && level ? &set->levels[(level - 1) % set->count] : NULL;
}
