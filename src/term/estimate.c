#include "estimate.h"

#include <string.h>

enum {
    KILOBYTE = 1000,
    JITTER_SMOOTHING = 16,    /* samples in the moving average, as in RTP */
    ROUND_TRIP_SMOOTHING = 8, /* as in TCP */
    JITTER_MARGIN = 4,        /* a delay within this many times the jitter may be only that */
};

#define TIMING_NOISE MILLISECONDS(2)
#define LEAST_QUEUE_DELAY MILLISECONDS(20)
#define MOST_JITTER MILLISECONDS(200)
#define LONGEST_KILOBYTE (4 * SLOWEST_KILOBYTE)

micros estimate_time_for(const struct estimate *link, int64_t bytes)
{
    return bytes * link->kilobyte_time / KILOBYTE;
}

void estimate_write(struct estimate *link, int64_t size, micros now)
{
    link->total += size;
    link->last_size = size;
    link->last_write_at = now;
    link->busy_until = later(link->busy_until, now) + estimate_time_for(link, size);
}

void estimate_probe(struct estimate *link, enum probe_purpose purpose, micros now)
{
    link->unanswered++;
    link->last_probe_at = now;
    if (link->in_flight_count < PROBES_IN_FLIGHT_MAX)
        link->in_flight[link->in_flight_count++] =
            (struct probe){purpose, now, link->busy_until - now, link->total, link->last_size};
}

/* A sample counts for no more than twice the average, so that one stall is soon forgotten. */
void estimate_round_trip(struct estimate *link, micros sample)
{
    micros *average = &link->smoothed_round_trip;
    *average = later(link->base_round_trip,
                     *average + (sooner(sample, 2 * *average) - *average) / ROUND_TRIP_SMOOTHING);
}

bool estimate_is_drained(const struct estimate *link)
{
    return link->in_flight_count == 0 && link->answered.total == link->total;
}

/* The link is at least as fast as it delivered all the bytes since the last reply, and at least as
 * fast as it carried this one write. The first is exact behind a queue, the second without one. */
static micros measure_kilobyte(const struct estimate *link, struct probe probe, micros queue_delay,
                               micros now)
{
    const micros span = later(now - link->answered_at, probe.sent_at - link->answered.sent_at);
    const micros by_delivery = span * KILOBYTE / later(1, probe.total - link->answered.total);
    const int64_t extra_bytes = later(1, probe.size - link->base_size);
    const micros by_write = (queue_delay + TIMING_NOISE) * KILOBYTE / extra_bytes;
    return sooner(sooner(by_delivery, by_write), LONGEST_KILOBYTE);
}

/* If the first measure of the base was too long, it has hidden how long the first frame took. */
static void confirm_base(struct estimate *link, micros now)
{
    const struct probe *frame = &link->answered;
    if (frame->total == 0) /* this is the first measure */
        return;
    const micros queue_delay = link->answered_at - frame->sent_at - link->base_round_trip;
    const bool frame_was_most_of_it = frame->size > frame->total / 2;
    if (!link->base_confirmed_at && queue_delay > LEAST_QUEUE_DELAY && frame_was_most_of_it)
        link->kilobyte_time = queue_delay * KILOBYTE / frame->size;
    link->base_confirmed_at = now;
}

/* A queue cannot shrink while it is fed at an even pace, so a delay that does is jitter. Only the
 * falls are seen, which is half of the variation. */
static void measure_jitter(struct estimate *link, micros excess_delay)
{
    const micros fall = later(0, link->excess_delay - excess_delay);
    link->jitter += (sooner(2 * fall, MOST_JITTER) - link->jitter) / JITTER_SMOOTHING;
    link->excess_delay = excess_delay;
}

static void measure_queue(struct estimate *link, struct probe probe, micros now)
{
    const micros queue_delay = now - probe.sent_at - link->base_round_trip;
    const micros measured = measure_kilobyte(link, probe, queue_delay, now);
    /* A lower bandwidth is believed only with a queue to show for it. */
    if (measured < link->kilobyte_time ||
        queue_delay > LEAST_QUEUE_DELAY + JITTER_MARGIN * link->jitter)
        link->kilobyte_time = measured;
    link->measured_at = now;
    estimate_round_trip(link, now - probe.sent_at);
    measure_jitter(link, later(0, queue_delay - probe.expected_delay));
    const micros left_the_queue = now - link->base_round_trip;
    link->busy_until =
        later(left_the_queue + estimate_time_for(link, link->total - probe.total),
              link->last_write_at + estimate_time_for(link, link->last_size - link->base_size));
}

bool estimate_reply(struct estimate *link, micros now)
{
    link->unanswered = max_int(0, link->unanswered - 1);
    if (link->in_flight_count == 0)
        return false;
    const struct probe probe = link->in_flight[0];
    memmove(link->in_flight, link->in_flight + 1, (size_t)--link->in_flight_count * sizeof probe);
    const micros round_trip = now - probe.sent_at;
    if (probe.purpose == PROBE_BASE ||
        (probe.purpose == PROBE_QUEUE && round_trip < link->base_round_trip)) {
        link->base_round_trip = round_trip;
        link->base_size = probe.size;
    }
    if (probe.purpose == PROBE_BASE)
        confirm_base(link, now);
    else if (probe.purpose == PROBE_QUEUE)
        measure_queue(link, probe, now);
    link->answering = true;
    link->answered = probe;
    link->answered_at = now;
    return probe.purpose == PROBE_QUEUE;
}
