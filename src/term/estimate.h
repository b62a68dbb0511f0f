/* What is known of the link to the terminal: its base round trip, its bandwidth and its queue.
 *
 * Nothing on this side shows a queue, as sshd takes all that it is given. But a terminal answers a
 * status probe only once it has drawn everything before it. The quickest answer gives the base
 * round trip. What a probe takes beyond that is queue delay, and set against the bytes that were
 * ahead of it, that gives the bandwidth. pacer.h decides what to do about it. */
#ifndef TERM_ESTIMATE_H
#define TERM_ESTIMATE_H

#include "core/event.h"

enum {
    PROBES_IN_FLIGHT_MAX = 32,
    FRAMING_BYTES = 88, /* what SSH and TCP/IP add to each write */
};

/* The slowest link that is planned for: 16 kbit/s. */
#define SLOWEST_KILOBYTE MILLISECONDS(500)

enum probe_purpose {
    PROBE_QUEUE,    /* follows a frame in the same write */
    PROBE_BASE,     /* goes alone down an empty link */
    PROBE_LIVENESS, /* only asks whether anyone is there; its time means nothing */
};

struct probe {
    enum probe_purpose purpose;
    micros sent_at;
    micros expected_delay; /* in the queue, with the time that its own write takes */
    int64_t total;         /* bytes sent up to and with it */
    int64_t size;          /* of its own write */
};

/* Starts as {0}. Sizes include the framing. */
struct estimate {
    struct probe in_flight[PROBES_IN_FLIGHT_MAX]; /* oldest first */
    int in_flight_count;
    int unanswered; /* counts the probes that have been given up on, too */
    struct probe answered;
    micros answered_at;
    bool answering; /* the terminal is one that replies, and has not gone silent for good */

    micros base_round_trip, smoothed_round_trip;
    micros base_confirmed_at; /* 0 while there is only the first measure */
    int64_t base_size;        /* of the write that took that long */
    micros excess_delay;      /* the latest that the queue did not account for */
    micros jitter;
    micros kilobyte_time; /* the inverse of the bandwidth; 0 for a link too fast to measure */
    micros measured_at;
    micros busy_until; /* when the queue will be empty */

    int64_t total, last_size;
    micros last_write_at, last_probe_at;
};

micros estimate_time_for(const struct estimate *link, int64_t bytes);

void estimate_write(struct estimate *link, int64_t size, micros now);

/* Notes that the latest write ended with a probe. */
void estimate_probe(struct estimate *link, enum probe_purpose purpose, micros now);

void estimate_round_trip(struct estimate *link, micros sample);

/* Takes in a reply. Returns whether it has measured the queue. */
bool estimate_reply(struct estimate *link, micros now);

/* Whether all that was sent is known to have been drawn. */
bool estimate_is_drained(const struct estimate *link);

#endif
