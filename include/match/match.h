/* A game in progress: what is played, who sits where, what is kept of it, and its timeline.
 *
 * Playing alone, a demo, a shared keyboard and two logins differ only in their seats.
 *
 * A distant player's key arrives a round trip after the picture that it answers was drawn. So the
 * picture is drawn that far ahead of the settled game, on the guess that nothing changes. When the
 * key comes, the next tick to be settled is then the very one that the player was looking at, and
 * the ticks after it are run again for the next picture. */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "match/controls.h"
#include "match/timeline.h"

enum seat {
    SEAT_EMPTY,
    SEAT_KEYBOARD,
    SEAT_AUTOPILOT,
    SEAT_REMOTE, /* another process fills in its records */
};

/* How the level in play is going. Times are in ticks of the whole run. */
struct attempt {
    int began_at; /* -1 if that is not known */
    int score_before;
    int setback_at; /* the first; or 0 */
};

/* How a level was cleared. */
struct clearance {
    int level; /* 0 for none */
    int ticks; /* 0 if neither this nor the rest is known */
    int score;
    bool is_flawless;
};

enum { RUN_TICKS_MAX = 1000000000, LEVEL_NUMBER_MAX = 1000000 };

/* How another process finds the same levels. It is all zero for the built-in ones. */
struct origin {
    int day; /* of a daily game */
    const char *set_name;
    uint32_t content_hash;
    int first_level; /* that was asked for; or 0 */
};

/* All that two processes need to play the same game. */
struct spec {
    const struct game *game;
    struct game_setup setup;
    struct origin origin;
    enum seat seats[PLAYERS_MAX];
    int tick_limit; /* of the whole run; or 0 */
    /* Of a run that is resumed: */
    int ticks_before;
    struct attempt attempt;
};

/* Decided once, at launch. */
struct policy {
    bool saved;
    bool has_table; /* of scores, for these levels and players */
    bool ranked;    /* and this match may enter it */
    bool earns_medals;
};

struct match {
    struct spec spec;
    struct arena *arena; /* set by the caller */
    struct timeline timeline;
    int serial;      /* changes when it starts or goes back, and is never 0 */
    int level_ticks; /* since the level began, or was resumed */
    struct attempt attempt;
    struct clearance cleared; /* the latest */

    micros round_trip;    /* to the player; set by the caller */
    int lead;             /* how many ticks ahead the picture is drawn */
    struct record latest; /* that was settled */
};

/* Whether its first level is one that the game can be in. */
bool spec_level_fits(const struct spec *spec);

/* Ends the match before it. False if the spec's saved game is damaged. */
bool match_start(struct match *match, const struct spec *spec, struct problem *problem);

int match_seats(const struct match *match, enum seat kind);

/* The first seat of a kind, or -1. */
int match_seat(const struct match *match, enum seat kind);

/* What the seats in this process do in the next tick, which stands for the time `when`. */
struct record match_record(const struct match *match, struct controls *controls, micros when);

void match_settle(struct match *match, const struct record *record);

/* As timeline_rewind, but never into the level before. */
void match_rewind(struct match *match, int64_t tick);

/* Runs the state ahead for drawing, and returns by how many ticks. Call match_take_back after. */
int match_run_ahead(struct match *match, const struct controls *controls, micros now);
void match_take_back(struct match *match);

/* Of the whole run. */
static inline int match_ticks(const struct match *match)
{
    return (int)sooner(match->spec.ticks_before + match->timeline.tick, RUN_TICKS_MAX);
}

static inline bool match_is_out_of_time(const struct match *match)
{
    return match->spec.tick_limit && match_ticks(match) >= match->spec.tick_limit;
}

static inline bool match_has_ended(const struct match *match)
{
    return match->timeline.status.phase != PHASE_PLAYING || match_is_out_of_time(match);
}

/* The largest view that fits the room; a screensaver fills it. The caller gives it a canvas. */
struct view match_view(const struct match *match, struct point room, fixed most_zoom);

/* NULL for a game with none. */
const struct level *match_level(const struct match *match);

#endif
