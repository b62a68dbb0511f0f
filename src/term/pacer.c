#include "pacer.h"

#include "core/canvas.h"

enum {
    PROBE_BYTES = 4,
    LONE_PROBE_BYTES = FRAMING_BYTES + PROBE_BYTES,
    PROBES_BEFORE_AN_ANSWER = 2,
    INITIAL_WINDOW_BYTES = 6000, /* go unpaced before the first reply */
    FIRST_PART_BYTES = 1000,
    PACKET_BYTES = 1500,
    USUAL_FRAME_BYTES = 500,
    CALM_BACKOFF = 4,               /* how the gap between probes grows while all is well */
    ROUND_TRIPS_BETWEEN_BASES = 50, /* measuring the base costs one, so this wastes 2% */
    LEAST_DETAIL = 2,
    /* The share of the time that the link is busy, in percent. */
    LOAD_FULL = 75,
    LOAD_EASY = 60,
    LOAD_HALF = 50,
    LOAD_IDLE = 25,
    /* Detail falls by a sixth at a time, and rises by a twelfth. */
    DETAIL_FALL = 6,
    DETAIL_RISE = 12,
};

#define PROBE_INTERVAL MILLISECONDS(120)
#define LONGEST_PROBE_INTERVAL SECONDS(20)
#define LEAST_TIME_BETWEEN_BASES SECONDS(2)
#define LONE_PROBE_GAP MILLISECONDS(10)
#define OVERDUE_MARGIN MILLISECONDS(80)
#define SILENCE_MARGIN MILLISECONDS(500)
#define LONGEST_LIKELY_ROUND_TRIP MILLISECONDS(250)
#define MODEM_KILOBYTE MILLISECONDS(143) /* 56 kbit/s */
#define GIVE_UP_AFTER SECONDS(4)
#define CONGESTION_MEMORY SECONDS(1)
#define LONGEST_FRAME MILLISECONDS(100)
#define LONGEST_PART MILLISECONDS(250)
/* On a link slower than this, the framing of 60 frames a second would crowd out the picture. */
#define NARROW_KILOBYTE MILLISECONDS(40)
#define NARROW_FRAME_GAP MILLISECONDS(30)
#define LONGEST_LOCAL_ROUND_TRIP MILLISECONDS(20)
#define DETAIL_WINDOW MILLISECONDS(250)

void pacer_init(struct pacer *pacer, bool probes, struct link_facts stated)
{
    *pacer = (struct pacer){.probes = probes,
                            .stated = stated,
                            .probe_interval = PROBE_INTERVAL,
                            .congested_at = -CONGESTION_MEMORY,
                            .detail = DETAIL_FULL};
}

static micros stated_kilobyte(const struct pacer *pacer)
{
    return pacer->stated.bytes_per_second ? SECONDS(1000) / pacer->stated.bytes_per_second : 0;
}

static micros kilobyte_time(const struct pacer *pacer)
{
    return later(pacer->link.kilobyte_time, stated_kilobyte(pacer));
}

struct link_facts pacer_facts(const struct pacer *pacer)
{
    const struct estimate *link = &pacer->link;
    const micros measured =
        link->base_round_trip > LONGEST_LOCAL_ROUND_TRIP ? link->smoothed_round_trip : 0;
    return (struct link_facts){later(measured, pacer->stated.round_trip),
                               kilobyte_time(pacer) ? (int)(SECONDS(1000) / kilobyte_time(pacer))
                                                    : 0,
                               stated_kilobyte(pacer) ? link->last_write_at : link->measured_at,
                               pacer->detail < DETAIL_FULL};
}

static bool is_congested(const struct pacer *pacer, micros now)
{
    return now - pacer->congested_at < CONGESTION_MEMORY;
}

/* A route that has grown longer looks just like a queue. So a congested link is now and then left
 * to drain, and its base round trip is measured again. A long first measure is in doubt too, as
 * sshd may have put the first frame in one packet with the probe. */
static bool base_is_in_doubt(const struct pacer *pacer, micros now)
{
    const struct estimate *link = &pacer->link;
    if (!link->base_confirmed_at)
        return is_congested(pacer, now) || link->base_round_trip > LONGEST_LIKELY_ROUND_TRIP;
    return is_congested(pacer, now) &&
           now - link->base_confirmed_at >
               later(LEAST_TIME_BETWEEN_BASES, ROUND_TRIPS_BETWEEN_BASES * link->base_round_trip);
}

int pacer_frame_bytes(const struct pacer *pacer, micros now)
{
    const struct estimate *link = &pacer->link;
    if (kilobyte_time(pacer))
        return (int)(LONGEST_PART * 1000 / kilobyte_time(pacer));
    const bool awaits_first_measure = !link->measured_at && link->in_flight_count &&
                                      now < link->in_flight[0].sent_at + GIVE_UP_AFTER;
    const bool first_measure_in_doubt =
        link->answering && !link->base_confirmed_at && base_is_in_doubt(pacer, now);
    return awaits_first_measure || first_measure_in_doubt || link->total == LONE_PROBE_BYTES
               ? FIRST_PART_BYTES
               : INT32_MAX;
}

/* Until the first reply, or until it is clear that none is coming, all that passes the initial
 * window goes at a modem's pace. A picture that can come in parts needs no such window. */
static micros ready_while_unanswered(const struct pacer *pacer, micros now)
{
    const struct estimate *link = &pacer->link;
    if (link->answered.total)
        return now;
    const micros wait = pacer->in_parts ? (link->total - LONE_PROBE_BYTES) * SLOWEST_KILOBYTE
                                        : (link->total - INITIAL_WINDOW_BYTES) * MODEM_KILOBYTE;
    return link->in_flight[0].sent_at + sooner(wait / 1000, GIVE_UP_AFTER);
}

static micros giving_up_at(const struct estimate *link)
{
    const struct probe *oldest = &link->in_flight[0];
    return later(oldest->sent_at + oldest->expected_delay, link->answered_at) + GIVE_UP_AFTER;
}

static bool reply_is_overdue(const struct estimate *link, micros now)
{
    const struct probe *oldest = &link->in_flight[0];
    const micros margin = link->base_round_trip / 4 + 2 * link->jitter + OVERDUE_MARGIN;
    return now > oldest->sent_at + oldest->expected_delay + link->base_round_trip + margin;
}

/* Whether nothing should be sent until a reply has come. */
static bool must_hear_back(const struct pacer *pacer, micros now)
{
    const struct estimate *link = &pacer->link;
    const enum probe_purpose awaited = link->in_flight[0].purpose;
    const bool bandwidth_unknown = link->answered.total == LONE_PROBE_BYTES ||
                                   (awaited == PROBE_BASE && !link->base_confirmed_at);
    const bool draining = awaited != PROBE_BASE && base_is_in_doubt(pacer, now) &&
                          link->last_probe_at == link->last_write_at;
    return reply_is_overdue(link, now) || bandwidth_unknown || draining ||
           awaited == PROBE_LIVENESS || link->in_flight_count == PROBES_IN_FLIGHT_MAX;
}

static micros ready_by_estimate(const struct pacer *pacer, micros now)
{
    const struct estimate *link = &pacer->link;
    if (link->in_flight_count == 0)
        return link->answering || !pacer->probes ? link->busy_until : now;
    /* sshd would put a frame that came hard behind this probe in one packet with it. */
    const struct probe *oldest = &link->in_flight[0];
    const micros apart = oldest->purpose == PROBE_BASE ? oldest->sent_at + LONE_PROBE_GAP : 0;
    if (!link->answering)
        return later(apart, ready_while_unanswered(pacer, now));
    if (must_hear_back(pacer, now))
        return later(giving_up_at(link), now + 1);
    return later(apart, link->busy_until);
}

micros pacer_ready_at(const struct pacer *pacer, micros now)
{
    const micros gap =
        kilobyte_time(pacer) > NARROW_KILOBYTE && pacer->link.last_size > LONE_PROBE_BYTES
            ? NARROW_FRAME_GAP
            : 0;
    return later(ready_by_estimate(pacer, now),
                 later(pacer->stated_busy_until, pacer->link.last_write_at + gap));
}

static bool send_alone(struct estimate *link, enum probe_purpose purpose, micros now)
{
    estimate_write(link, LONE_PROBE_BYTES, now);
    estimate_probe(link, purpose, now);
    return true;
}

void pacer_extra_probe(struct pacer *pacer, micros now)
{
    send_alone(&pacer->link, PROBE_LIVENESS, now);
}

static bool can_measure_base(const struct pacer *pacer, micros now)
{
    return estimate_is_drained(&pacer->link) && base_is_in_doubt(pacer, now);
}

bool pacer_wants_to_check(const struct pacer *pacer, micros now)
{
    return !pacer->link.base_confirmed_at && can_measure_base(pacer, now);
}

bool pacer_lone_probe(struct pacer *pacer, micros now)
{
    struct estimate *link = &pacer->link;
    if (!pacer->probes)
        return false;
    if (link->answering && ready_by_estimate(pacer, now) > now)
        pacer->congested_at = now;
    if (link->total == 0)
        pacer->window_start = now;
    if (link->total == 0 || can_measure_base(pacer, now))
        return send_alone(link, PROBE_BASE, now);
    /* A reply can be lost, say to a detached terminal, and must not freeze the picture for good. */
    if (link->answering && link->in_flight_count && now >= giving_up_at(link)) {
        link->in_flight_count = 0;
        link->busy_until = now;
        return send_alone(link, PROBE_LIVENESS, now);
    }
    return false;
}

static bool probe_is_due(struct pacer *pacer, micros now)
{
    if (!pacer->link.answering)
        return pacer->probes && pacer->link.unanswered < PROBES_BEFORE_AN_ANSWER;
    const bool at_ease = pacer->calm && !is_congested(pacer, now) && pacer->detail == DETAIL_FULL;
    if (!at_ease)
        pacer->probe_interval = PROBE_INTERVAL;
    if (now - pacer->link.last_probe_at < pacer->probe_interval)
        return false;
    /* Each reply makes an SSH client send filler packets for seconds, to hide keystroke timing. */
    if (at_ease)
        pacer->probe_interval =
            sooner(CALM_BACKOFF * pacer->probe_interval, LONGEST_PROBE_INTERVAL);
    return true;
}

/* Decoration goes when the link is nearly full, and comes back as it empties. */
static void adjust_detail(struct pacer *pacer, micros now)
{
    const micros elapsed = now - pacer->window_start;
    if (elapsed < DETAIL_WINDOW || pacer->window_frames == 0)
        return;
    const micros busy = pacer->window_bytes * kilobyte_time(pacer) / 1000;
    const micros frame_time = busy / pacer->window_frames;
    const int64_t load = busy * 100 / elapsed;
    int detail = pacer->detail;
    if (frame_time > 2 * LONGEST_FRAME && load > LOAD_HALF)
        detail = (int)later(detail * LONGEST_FRAME / frame_time, detail / DETAIL_FALL);
    else if (load > LOAD_FULL)
        detail = detail * (DETAIL_FALL - 1) / DETAIL_FALL;
    else if (load < LOAD_EASY)
        detail += load < LOAD_IDLE ? detail : 1 + detail / DETAIL_RISE;
    pacer->detail = clamp_int(detail, LEAST_DETAIL, DETAIL_FULL);
    pacer->window_start = now;
    pacer->window_bytes = 0;
    pacer->window_frames = 0;
}

bool pacer_frame(struct pacer *pacer, size_t size, micros now)
{
    /* Where nobody steers, a lower frame rate will do, so only half of the framing counts. */
    if (!pacer->backlog.sampled_at)
        pacer->window_bytes += (int64_t)size + FRAMING_BYTES / (pacer->calm ? 2 : 1);
    pacer->window_frames++;
    const bool probing = probe_is_due(pacer, now);
    estimate_write(&pacer->link, (int64_t)size + FRAMING_BYTES + (probing ? PROBE_BYTES : 0), now);
    if (probing)
        estimate_probe(&pacer->link, PROBE_QUEUE, now);
    if (stated_kilobyte(pacer)) {
        pacer->stated_busy_until = now + pacer->link.last_size * stated_kilobyte(pacer) / 1000;
        adjust_detail(pacer, now);
    }
    return probing;
}

/* The multiplexer draws our frames again in its own way, so it is its bytes that load the link. */
void pacer_socket_sample(struct pacer *pacer, struct socket_sample sample, micros now)
{
    pacer->window_bytes += backlog_sample(&pacer->backlog, &pacer->link, sample, now);
    adjust_detail(pacer, now);
}

void pacer_reply(struct pacer *pacer, micros now)
{
    if (estimate_reply(&pacer->link, now))
        adjust_detail(pacer, now);
}

void pacer_key(struct pacer *pacer, micros now)
{
    if (pacer->probes && now >= pacer_silent_at(pacer)) {
        pacer->link.answering = false;
        pacer->link.kilobyte_time = 0;
        pacer->detail = DETAIL_FULL;
    }
}

micros pacer_silent_at(const struct pacer *pacer)
{
    const struct estimate *link = &pacer->link;
    const micros stuck_since = backlog_stuck_since(&pacer->backlog);
    if (stuck_since != NEVER)
        return stuck_since + 2 * link->base_round_trip + SILENCE_MARGIN +
               sooner(pacer->backlog.latest.queued, PACKET_BYTES) * SLOWEST_KILOBYTE / 1000;
    if (!link->answering || link->in_flight_count == 0)
        return NEVER;
    const struct probe *oldest = &link->in_flight[0];
    const int64_t bytes_ahead =
        sooner(oldest->total - link->answered.total, oldest->size + USUAL_FRAME_BYTES);
    return later(oldest->sent_at + 2 * link->base_round_trip, link->answered_at) + SILENCE_MARGIN +
           bytes_ahead * SLOWEST_KILOBYTE / 1000;
}

micros pacer_seen_until(const struct pacer *pacer)
{
    const struct estimate *link = &pacer->link;
    if (pacer->backlog.write_count)
        return pacer->backlog.writes[0].written_at;
    /* Frames go without a probe only for so long after the one before. */
    return later(link->answered.sent_at, link->in_flight[0].sent_at - PROBE_INTERVAL);
}
