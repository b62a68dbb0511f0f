#include "match/match.h"

bool match_start(struct match *match, const struct spec *spec, struct problem *problem)
{
    arena_clear(match->arena);
    match->spec = *spec;
    match->level_ticks = 0;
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

void match_settle(struct match *match, const struct record *record)
{
    const int level = match->timeline.status.level;
    timeline_settle(&match->timeline, record);
    const bool same_level = match->timeline.status.level == level;
    match->level_ticks = same_level ? min_int(match->level_ticks + 1, INT16_MAX) : 0;
}

const struct level *match_level(const struct match *match)
{
    const struct level_set *set = match->spec.setup.levels;
    const int level = match->timeline.status.level;
    return set->count && level ? &set->levels[(level - 1) % set->count] : NULL;
}
