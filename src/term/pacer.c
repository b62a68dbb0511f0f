#include "pacer.h"

#include "core/canvas.h"

enum {
    PROBE_BYTES = 4,
    LONE_PROBE_BYTES = FRAMING_BYTES + PROBE_BYTES,
    PROBES_BEFORE_AN_ANSWER = 2,
    INITIAL_WINDOW_BYTES = 6000, /* go unpaced before the first reply */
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
#define DETAIL_WINDOW MILLISECONDS(250)

void pacer_init(struct pacer *pacer, bool enabled)
{
    *pacer = (struct pacer){.enabled = enabled,
                            .probe_interval = PROBE_INTERVAL,
                            .congested_at = -CONGESTION_MEMORY,
                            .detail = DETAIL_FULL};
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

/* Until the first reply, or until it is clear that none is coming, all that passes the initial
 * window goes at a modem's pace. */
static micros ready_while_unanswered(const struct estimate *link, micros now)
{
    if (link->answered.total)
        return now;
    const micros modem_time = (link->total - INITIAL_WINDOW_BYTES) * MODEM_KILOBYTE / 1000;
    return link->in_flight[0].sent_at + sooner(modem_time, GIVE_UP_AFTER);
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

micros pacer_ready_at(const struct pacer *pacer, micros now)
{
    const struct estimate *link = &pacer->link;
    if (link->in_flight_count == 0)
        return link->answering ? link->busy_until : now;
    /* sshd would put a frame that came hard behind this probe in one packet with it. */
    const struct probe *oldest = &link->in_flight[0];
    const micros apart = oldest->purpose == PROBE_BASE ? oldest->sent_at + LONE_PROBE_GAP : 0;
    if (!link->answering)
        return later(apart, ready_while_unanswered(link, now));
    if (must_hear_back(pacer, now))
        return later(giving_up_at(link), now + 1);
    return later(apart, link->busy_until);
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
    if (!pacer->enabled)
        return false;
    if (link->answering && pacer_ready_at(pacer, now) > now)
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
        return pacer->enabled && pacer->link.unanswered < PROBES_BEFORE_AN_ANSWER;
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

bool pacer_frame(struct pacer *pacer, size_t size, micros now)
{
    /* Where nobody steers, a lower frame rate will do, so only half of the framing counts. */
    pacer->window_bytes += (int64_t)size + FRAMING_BYTES / (pacer->calm ? 2 : 1);
    pacer->window_frames++;
    const bool probing = probe_is_due(pacer, now);
    estimate_write(&pacer->link, (int64_t)size + FRAMING_BYTES + (probing ? PROBE_BYTES : 0), now);
    if (probing)
        estimate_probe(&pacer->link, PROBE_QUEUE, now);
    return probing;
}

/* Decoration goes when the link is nearly full, and comes back as it empties. */
static void adjust_detail(struct pacer *pacer, micros now)
{
    const micros elapsed = now - pacer->window_start;
    if (elapsed < DETAIL_WINDOW || pacer->window_frames == 0)
        return;
    const micros busy = estimate_time_for(&pacer->link, pacer->window_bytes);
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

void pacer_reply(struct pacer *pacer, micros now)
{
    if (estimate_reply(&pacer->link, now))
        adjust_detail(pacer, now);
}

void pacer_key(struct pacer *pacer, micros now)
{
    if (now >= pacer_silent_at(pacer)) {
        pacer->link.answering = false;
        pacer->link.kilobyte_time = 0;
        pacer->detail = DETAIL_FULL;
    }
}

micros pacer_silent_at(const struct pacer *pacer)
{
    const struct estimate *link = &pacer->link;
    if (!link->answering || link->in_flight_count == 0)
        return NEVER;
    const struct probe *oldest = &link->in_flight[0];
    const int64_t bytes_ahead =
        sooner(oldest->total - link->answered.total, oldest->size + USUAL_FRAME_BYTES);
    return later(oldest->sent_at + 2 * link->base_round_trip, link->answered_at) + SILENCE_MARGIN +
           bytes_ahead * SLOWEST_KILOBYTE / 1000;
}
