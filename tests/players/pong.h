/* How the modelled player fares at Pong. Give these to struct outing as `watch` and `notes`. */
#ifndef PLAYERS_PONG_H
#define PLAYERS_PONG_H

/* Starts zeroed. The counts add up over as many outings as share it. */
struct pong_notes {
    int returned, missed;
};

void pong_watch(const void *state, void *notes);

#endif
