/* Keeps the picture fresh on a slow link, by sending no more than it can carry.
 *
 * Nothing on this side shows a queue: sshd takes all that it is given. But a terminal answers a
 * status probe only when it has drawn everything before it. The quickest round trip is the
 * distance, and what a probe takes beyond that gives the link's speed and the queue's length. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "core/event.h"

#include <stddef.h>

enum { PACER_PROBES = 32 };

enum probe_purpose {
    PROBE_QUEUE,    /* rides behind a frame */
    PROBE_DISTANCE, /* goes alone down an empty link */
    PROBE_LIFE,     /* follows a long silence; its time means nothing */
};

struct probe {
    enum probe_purpose purpose;
    micros sent_at;
    micros expected_wait; /* in the queue, with the time that its own write takes */
    int64_t total;        /* bytes sent up to and with it */
    int64_t size;         /* of its own write */
};

struct pacer {
    bool enabled;
    bool answering;
    bool calm; /* set by the caller: nobody is steering, so probe seldom */
    struct probe waiting[PACER_PROBES];
    int waiting_count;
    int unanswered; /* counts the probes that have been given up on, too */
    struct probe answered;
    micros answered_at;

    micros distance, distance_at;
    int64_t distance_size;   /* of the write that took that long */
    micros surprise, jitter; /* the latest delay that was not expected, and how those vary */
    micros kilobyte_time;    /* 0 for a link too fast to measure */
    micros busy_until;
    int64_t total, last_size;
    micros last_write_at, last_probe_at, calm_interval;
    micros strained_at; /* when the link last held anything back */

    int detail; /* for the canvas */
    micros window_start;
    int64_t window_bytes;
    int window_frames;
};

void pacer_init(struct pacer *pacer, bool enabled);

/* The soonest that a frame may go out. A reply may bring it forward. */
micros pacer_ready_at(const struct pacer *pacer, micros now);

/* After a reply: whether to ask pacer_lone_probe although no frame is due. This checks a doubtful
 * first measure while the opening screen is still, and not in play. */
bool pacer_wants_to_check(const struct pacer *pacer, micros now);

/* Asked when a frame is due, ready or not. If true, send a probe on its own now. */
bool pacer_lone_probe(struct pacer *pacer, micros now);

/* Records a frame that is about to be sent. If true, put a probe at the end of it. */
bool pacer_frame(struct pacer *pacer, size_t size, micros now);

/* Records a probe that the caller sends for reasons of its own. */
void pacer_extra_probe(struct pacer *pacer, micros now);

void pacer_reply(struct pacer *pacer, micros now);

/* A key from a silent terminal must show its effect, so pacing ends until the next reply. */
void pacer_key(struct pacer *pacer, micros now);

/* When a link that was answering counts as lost if no reply has come, or NEVER. */
micros pacer_silent_at(const struct pacer *pacer);

/* Until when it is worth waiting for the replies that are still owed. A terminal that has never
 * answered gets `first_answer` to do so. */
micros pacer_replies_due_by(const struct pacer *pacer, micros first_answer);

#endif
