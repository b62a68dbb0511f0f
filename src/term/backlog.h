/* Estimates the link from the SSH connection's own send queue, for when probes cannot get past a
 * multiplexer. Bytes stay in that queue until the far end has acknowledged them. */
#ifndef TERM_BACKLOG_H
#define TERM_BACKLOG_H

#include "estimate.h"

enum { BACKLOG_WRITES = 128 };

/* What the kernel says of a connection. */
struct socket_sample {
    int64_t acked; /* bytes since it was opened */
    int64_t queued;
    micros least_round_trip;
};

/* Starts as {0}, and again for each new connection. */
struct backlog {
    /* What has not been acknowledged, oldest first. */
    struct {
        int64_t end;
        micros written_at;
    } writes[BACKLOG_WRITES];
    int write_count;
    struct socket_sample latest;
    micros sampled_at, progress_at;
    micros delay; /* by which the oldest write's acknowledgement is overdue */

    /* Since the bandwidth was last judged. */
    micros window_start, overdue_time, peak_delay;
    int64_t window_acked;
};

/* Updates the link's round trip, bandwidth and queue. Returns the bytes written since last time. */
int64_t backlog_sample(struct backlog *backlog, struct estimate *link, struct socket_sample sample,
                       micros now);

/* When the oldest unacknowledged bytes were written and not a byte has got through since; or NEVER.
 */
micros backlog_stuck_since(const struct backlog *backlog);

#endif
