/* A wave, as its file describes it. tty-arcade-levels(5) has the format. */
#ifndef DOGFIGHT_WAVES_H
#define DOGFIGHT_WAVES_H

#include "craft.h"

enum { GROUPS_MAX = 8, GROUP_SHIPS_MAX = 8, SKILL_MAX = 5 };

struct group {
    struct placing *placings;
    int count;
};

enum tactics { TACTICS_SOLO, TACTICS_TEAM };

struct wave {
    const char *briefing;
    int tactics;
    int skill;
    int swivel_degrees; /* of the player's guns, at the normal difficulty */
    int heat_percent;
    int torpedo_seconds; /* from one of a bomber's to its next */
    struct placing player;
    struct group groups[GROUPS_MAX]; /* each arrives when the one before it is gone */
    int group_count;
    int first_round_groups; /* the rest come only once the waves repeat */
};

bool dogfight_read_waves(struct arena *arena, const struct source *source, struct level_set *set,
                         struct problem *problem);

#endif
