/* Congestion control: keeps the picture fresh by sending no more than the link can carry.
 *
 * From the link's estimate it decides when a frame may go, when to probe, how much decoration to
 * draw, and when the terminal counts as silent. Frames are paced so that no queue builds up. */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include "backlog.h"

#include <stddef.h>

struct pacer {
    struct estimate link;
    struct backlog backlog; /* for a link that is measured by its socket */
    bool probes;
    /* Set by the caller. */
    bool calm;                /* nobody is steering, so probe seldom */
    bool in_parts;            /* frames can be cut to pacer_frame_bytes */
    struct link_facts stated; /* the link counts as no better than this, whatever is measured */

    micros stated_busy_until;
    micros probe_interval;
    micros congested_at; /* when a frame last had to wait */

    int detail; /* for the canvas */
    /* What has been sent since the detail was last adjusted. */
    micros window_start;
    int64_t window_bytes;
    int window_frames;
};

void pacer_init(struct pacer *pacer, bool probes, struct link_facts stated);

/* For a pacer that sends no probes: call before each frame, and while one is held back. */
void pacer_socket_sample(struct pacer *pacer, struct socket_sample sample, micros now);

struct link_facts pacer_facts(const struct pacer *pacer);

/* How much the link can take at once and still answer a key soon. */
int pacer_frame_bytes(const struct pacer *pacer, micros now);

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

/* While it is silent: up to when the frames are known to have been seen. */
micros pacer_seen_until(const struct pacer *pacer);

#endif
