/* The benchmark's parts. README.md has the method and the current figures. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "support/headless.h"
#include "support/pty.h"

/* A program to measure, and how to play it. */
struct subject {
    const char *name;
    const char *command;
    const char *peer;       /* the program that must be installed, or NULL for ours */
    const char *start_keys; /* NULL where nobody plays */
    const char *one_way, *other_way;
    const char *marker; /* text in the thing that the keys move, or NULL */
    bool fires;
};

extern const struct subject subjects[];
extern const int subject_count;

/* Differs from run to run, so that nothing is tuned to it. */
extern uint32_t bench_seed;

/* False for the others when GAME names one program. */
bool bench_wants(const char *name);

bool subject_is_installed(const struct subject *subject);
struct pty *subject_start(const struct subject *subject, struct point size);

/* Plays on all the ptys at once, by the method's pattern of keys. */
void subject_play(const struct subject *subject, struct pty *ptys[], int count, int seconds);

void stop_all(struct pty *ptys[], int count);
micros cpu_time(const struct pty *pty);

/* A number from a file such as /proc/PID/status, or -1 on a system without it. */
long process_figure(const struct pty *pty, const char *file, const char *name);

struct milestone {
    int tick, score;
};

/* The first rise in the score from some tick on. */
struct milestone next_milestone(struct headless *headless, int from_tick);
int score_on(const struct pty *pty);

void bench_multiplexers(void);
void bench_bytes(void);
void bench_busiest(void);
void bench_links(void);
void bench_latency(void);
void bench_idle(void);
void bench_kiosk(void);
void bench_headless(void);
void bench_players(void);
void bench_distance(void);

#endif
