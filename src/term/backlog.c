#include "backlog.h"

#include <string.h>

enum {
    HEADER_BYTES = 52, /* of TCP/IP, which the kernel's counts leave out */
    RECOVERY = 8,      /* with no queue to be seen, the bandwidth is put up by this part */
};

#define WINDOW MILLISECONDS(400)
/* A receiver may sit on an acknowledgement for a frame or so, which is no sign of a queue. */
#define LEAST_TELLING_DELAY MILLISECONDS(100)
#define LOOK_AGAIN_AFTER MILLISECONDS(20)
#define FASTEST_KILOBYTE MILLISECONDS(5)

static void note_write(struct backlog *backlog, int64_t end, micros written_at)
{
    if (backlog->write_count < BACKLOG_WRITES)
        backlog->writes[backlog->write_count++].written_at = written_at;
    backlog->writes[backlog->write_count - 1].end = end;
}

static void drop_acknowledged(struct backlog *backlog, int64_t acked)
{
    int done = 0;
    while (done < backlog->write_count && backlog->writes[done].end <= acked)
        done++;
    backlog->write_count -= done;
    backlog->window_acked += done * HEADER_BYTES;
    memmove(backlog->writes, backlog->writes + done,
            (size_t)backlog->write_count * sizeof *backlog->writes);
}

/* The link is busy for just as long as acknowledgements are overdue, so that time over the bytes
 * that got through is its time for a byte. */
static void judge_bandwidth(struct backlog *backlog, struct estimate *link, micros now)
{
    if (now - backlog->window_start < WINDOW)
        return;
    if (backlog->peak_delay < LEAST_TELLING_DELAY)
        link->kilobyte_time -= link->kilobyte_time < FASTEST_KILOBYTE
                                   ? link->kilobyte_time
                                   : link->kilobyte_time / RECOVERY;
    else if (backlog->window_acked > 0)
        link->kilobyte_time =
            sooner(backlog->overdue_time * 1000 / backlog->window_acked, 4 * SLOWEST_KILOBYTE);
    else
        return;
    link->measured_at = backlog->window_start = now;
    backlog->overdue_time = backlog->peak_delay = backlog->window_acked = 0;
}

/* The link began on the oldest write when that was made, or when it was done with the one before.
 * If its acknowledgement is long overdue, the bandwidth is not what it was thought to be. */
static micros busy_until(const struct backlog *backlog, const struct estimate *link, micros now)
{
    const struct socket_sample *socket = &backlog->latest;
    if (backlog->write_count == 0)
        return now;
    const micros began =
        later(backlog->writes[0].written_at, backlog->progress_at - socket->least_round_trip);
    const micros oldest_due =
        began + socket->least_round_trip +
        estimate_time_for(link, backlog->writes[0].end - socket->acked + HEADER_BYTES);
    const micros drained =
        began + estimate_time_for(link, socket->queued + backlog->write_count * HEADER_BYTES);
    return now > oldest_due + LEAST_TELLING_DELAY ? now + LOOK_AGAIN_AFTER
                                                  : sooner(drained, now + LOOK_AGAIN_AFTER);
}

int64_t backlog_sample(struct backlog *backlog, struct estimate *link, struct socket_sample sample,
                       micros now)
{
    if (!backlog->sampled_at) {
        backlog->latest = (struct socket_sample){.acked = sample.acked};
        backlog->sampled_at = backlog->window_start = now;
    }
    const int64_t end = sample.acked + sample.queued;
    const int64_t written = later(0, end - backlog->latest.acked - backlog->latest.queued);
    if (written) /* by our latest frame, if there has been one since; or else by another pane */
        note_write(backlog, end,
                   link->last_write_at >= backlog->sampled_at ? link->last_write_at : now);
    drop_acknowledged(backlog, sample.acked);
    if (sample.acked > backlog->latest.acked)
        backlog->progress_at = now;
    backlog->delay = backlog->write_count
                         ? later(0, now - backlog->writes[0].written_at - sample.least_round_trip)
                         : 0;
    backlog->overdue_time += sooner(backlog->delay, now - backlog->sampled_at);
    backlog->peak_delay = later(backlog->peak_delay, backlog->delay);
    backlog->window_acked += sample.acked - backlog->latest.acked;
    backlog->latest = sample;
    backlog->sampled_at = now;
    judge_bandwidth(backlog, link, now);

    link->busy_until = busy_until(backlog, link, now);
    link->base_round_trip = sample.least_round_trip;
    estimate_round_trip(link, sample.least_round_trip + estimate_time_for(link, link->last_size));
    return written ? written + HEADER_BYTES : 0;
}

micros backlog_stuck_since(const struct backlog *backlog)
{
    return backlog->write_count ? later(backlog->writes[0].written_at, backlog->progress_at)
                                : NEVER;
}
