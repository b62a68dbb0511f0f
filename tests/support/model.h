/* Modelled players: they see the game late, judge it imperfectly, and have only a keyboard.
 *
 * A game's model is in tests/players/. It says what can be seen, and which buttons to hold. This
 * module gives it eyes, fingers, a terminal and a link, and plays a match in simulated time. */
#ifndef SUPPORT_MODEL_H
#define SUPPORT_MODEL_H

#include "core/rng.h"
#include "games/table.h"

enum rank { BEGINNER, REGULAR, EXPERT, RANKS };

struct ability {
    const char *name;
    enum rank rank;
    int reaction_ticks;
    int error_percent; /* of the regular's errors in aim and timing */
    int tap_ticks;     /* the least from one press to the next */
};

extern const struct ability abilities[RANKS];

struct glance {
    const void *seen;   /* the sight that the player is reacting to */
    const void *latest; /* the one on the screen now: only for following what one steers oneself */
    void *mind;         /* starts zeroed */
    const struct ability *ability;
    struct rng *rng;
    int tick;
    bool has_releases;
};

struct model {
    const char *game;
    size_t sight_size, mind_size;
    /* Copies what the screen shows, and nothing that it does not, into a zeroed sight. */
    void (*look)(const void *state, void *sight);
    /* Returns the buttons to have down. A tap is a button that is down for a few ticks. */
    unsigned (*decide)(struct glance glance);
};

#define MODEL(...)                                                                                 \
    __attribute__((constructor)) static void enlist_model(void)                                    \
    {                                                                                              \
        static const struct model model = {__VA_ARGS__};                                           \
        model_enlist(&model);                                                                      \
    }

void model_enlist(const struct model *model);

/* NULL for a game that has none. */
const struct model *model_of(const struct game *game);

struct outing {
    const struct game *game;
    struct game_setup setup;
    enum rank rank;
    int most_ticks;
    bool one_level;    /* stop when the level changes */
    bool has_releases; /* otherwise the keyboard is plain, and repeats after half a second */
    int round_trip_ms;
    bool uncompensated; /* the match is not told of the round trip */
    /* Called after every tick with the settled state, for measures of the game's own; or NULL. */
    void (*watch)(const void *state, void *notes);
    void *notes;
};

struct report {
    struct game_status status; /* at the end, without its texts */
    int ticks;
    int losses;       /* of lives or points */
    int longest_lull; /* in ticks with no event and no change of score */
    bool cleared;     /* the first level was left behind, or the game won */
};

struct report model_play(struct outing outing);

#endif
