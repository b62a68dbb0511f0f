/* Counts what a modelled Breakout player returns and misses. */
#ifndef PLAYERS_BREAKOUT_H
#define PLAYERS_BREAKOUT_H

struct ball_count {
    int returned, missed;
};

/* Starts as {0}, for one outing. */
struct breakout_notes {
    struct ball_count all;
    /* With one ball in play. Of several, some are beyond anyone's reach on any link. */
    struct ball_count alone;
    int earlier_returns, earlier_balls;
    unsigned earlier_places;
};

/* For struct outing's `watch`. The notebook is a struct breakout_notes. */
void breakout_watch(const void *state, void *notebook);

#endif
