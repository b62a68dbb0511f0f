#include "pacer.h"

#include "core/canvas.h"

#include <string.h>

enum {
    FRAMING_BYTES = 88, /* what SSH and TCP/IP add to each write */
    PROBE_BYTES = 4,
    LONE_PROBE_BYTES = FRAMING_BYTES + PROBE_BYTES,
    PROBES_BEFORE_AN_ANSWER = 2,
    UNANSWERED_BYTES = 6000,
    LEAST_DETAIL = 2,
};

#define PROBE_INTERVAL MILLISECONDS(120)
#define LONGEST_CALM_INTERVAL SECONDS(20)
#define LONE_PROBE_GAP MILLISECONDS(10)
#define TIMING_NOISE MILLISECONDS(2)
#define QUEUE_WORTH_HEEDING MILLISECONDS(20)
#define OVERDUE_MARGIN MILLISECONDS(80)
#define MOST_JITTER MILLISECONDS(200)
#define SILENCE_MARGIN MILLISECONDS(500)
#define LIKELY_DISTANCE MILLISECONDS(250)
#define MODEM_KILOBYTE MILLISECONDS(143)
#define SLOWEST_KILOBYTE MILLISECONDS(500)
#define GIVE_UP_AFTER SECONDS(4)
#define STRAIN_MEMORY SECONDS(1)
#define LONGEST_FRAME MILLISECONDS(100)
#define DETAIL_WINDOW MILLISECONDS(250)

void pacer_init(struct pacer *pacer, bool enabled)
{
    *pacer = (struct pacer){.enabled = enabled,
                            .calm_interval = PROBE_INTERVAL,
                            .strained_at = -STRAIN_MEMORY,
                            .detail = DETAIL_FULL};
}

static micros time_for(const struct pacer *pacer, int64_t bytes)
{
    return bytes * pacer->kilobyte_time / 1000;
}

static bool is_strained(const struct pacer *pacer, micros now)
{
    return now - pacer->strained_at < STRAIN_MEMORY;
}

static void record_write(struct pacer *pacer, int64_t size, micros now)
{
    pacer->total += size;
    pacer->last_size = size;
    pacer->last_write_at = now;
    pacer->busy_until = later(pacer->busy_until, now) + time_for(pacer, size);
}

static void record_probe(struct pacer *pacer, enum probe_purpose purpose, micros now)
{
    pacer->unanswered++;
    pacer->last_probe_at = now;
    if (pacer->waiting_count < PACER_PROBES)
        pacer->waiting[pacer->waiting_count++] =
            (struct probe){purpose, now, pacer->busy_until - now, pacer->total, pacer->last_size};
}

static bool last_write_is_answered(const struct pacer *pacer)
{
    return pacer->waiting_count == 0 && pacer->answered.total == pacer->total;
}

/* A route that has grown longer looks just like a queue. So while the link holds frames back, it is
 * now and then left to run dry, and measured again. A long first measure is in doubt too, as sshd
 * may have put the first frame in one packet with the probe. */
static bool distance_is_doubtful(const struct pacer *pacer, micros now)
{
    if (!pacer->distance_at)
        return is_strained(pacer, now) || pacer->distance > LIKELY_DISTANCE;
    return is_strained(pacer, now) &&
           now - pacer->distance_at > later(SECONDS(2), 50 * pacer->distance);
}

/* Until the first answer, or until it is clear that none is coming, a very large picture is held to
 * a modem's pace. No game is that large. */
static micros ready_while_unanswered(const struct pacer *pacer, micros now)
{
    if (pacer->answered.total)
        return now;
    const micros modem_time = (pacer->total - UNANSWERED_BYTES) * MODEM_KILOBYTE / 1000;
    return pacer->waiting[0].sent_at + sooner(modem_time, GIVE_UP_AFTER);
}

static micros giving_up_at(const struct pacer *pacer)
{
    return later(pacer->waiting[0].sent_at + pacer->waiting[0].expected_wait, pacer->answered_at) +
           GIVE_UP_AFTER;
}

/* Whether nothing should be sent until a reply has come. */
static bool must_hear_back(const struct pacer *pacer, micros now)
{
    const struct probe *oldest = &pacer->waiting[0];
    const micros due = oldest->sent_at + oldest->expected_wait + pacer->distance * 5 / 4;
    const bool overdue = now > due + OVERDUE_MARGIN + 2 * pacer->jitter;
    const bool speed_unknown = pacer->answered.total == LONE_PROBE_BYTES ||
                               (oldest->purpose == PROBE_DISTANCE && !pacer->distance_at);
    const bool running_dry = oldest->purpose != PROBE_DISTANCE &&
                             distance_is_doubtful(pacer, now) &&
                             pacer->last_probe_at == pacer->last_write_at;
    return overdue || speed_unknown || running_dry || oldest->purpose == PROBE_LIFE ||
           pacer->waiting_count == PACER_PROBES;
}

micros pacer_ready_at(const struct pacer *pacer, micros now)
{
    if (pacer->waiting_count == 0)
        return pacer->answering ? pacer->busy_until : now;
    /* sshd would put a frame that came hard behind this probe in one packet with it. */
    const struct probe *oldest = &pacer->waiting[0];
    const micros apart = oldest->purpose == PROBE_DISTANCE ? oldest->sent_at + LONE_PROBE_GAP : 0;
    if (!pacer->answering)
        return later(apart, ready_while_unanswered(pacer, now));
    if (must_hear_back(pacer, now))
        return later(giving_up_at(pacer), now + 1);
    return later(apart, pacer->busy_until);
}

static bool send_alone(struct pacer *pacer, enum probe_purpose purpose, micros now)
{
    record_write(pacer, LONE_PROBE_BYTES, now);
    record_probe(pacer, purpose, now);
    return true;
}

void pacer_extra_probe(struct pacer *pacer, micros now)
{
    send_alone(pacer, PROBE_LIFE, now);
}

bool pacer_wants_to_check(const struct pacer *pacer, micros now)
{
    return !pacer->distance_at && last_write_is_answered(pacer) && distance_is_doubtful(pacer, now);
}

bool pacer_lone_probe(struct pacer *pacer, micros now)
{
    if (!pacer->enabled)
        return false;
    if (pacer->answering && pacer_ready_at(pacer, now) > now)
        pacer->strained_at = now;
    if (pacer->total == 0)
        pacer->window_start = now;
    if (pacer->total == 0 || (last_write_is_answered(pacer) && distance_is_doubtful(pacer, now)))
        return send_alone(pacer, PROBE_DISTANCE, now);
    /* A reply can be lost, say to a detached terminal, and must not freeze the picture for good. */
    if (pacer->answering && pacer->waiting_count && now >= giving_up_at(pacer)) {
        pacer->waiting_count = 0;
        pacer->busy_until = now;
        return send_alone(pacer, PROBE_LIFE, now);
    }
    return false;
}

static bool probe_is_due(struct pacer *pacer, micros now)
{
    if (!pacer->answering)
        return pacer->enabled && pacer->unanswered < PROBES_BEFORE_AN_ANSWER;
    const bool at_ease = pacer->calm && !is_strained(pacer, now) && pacer->detail == DETAIL_FULL;
    if (!at_ease)
        pacer->calm_interval = PROBE_INTERVAL;
    if (now - pacer->last_probe_at < pacer->calm_interval)
        return false;
    /* Each reply makes an SSH client send filler packets for seconds, to hide keystroke timing. */
    if (at_ease)
        pacer->calm_interval = sooner(4 * pacer->calm_interval, LONGEST_CALM_INTERVAL);
    return true;
}

bool pacer_frame(struct pacer *pacer, size_t size, micros now)
{
    /* A screensaver is all decoration, so there only half of the framing counts against it. */
    pacer->window_bytes += (int64_t)size + FRAMING_BYTES / (pacer->calm ? 2 : 1);
    pacer->window_frames++;
    const bool probing = probe_is_due(pacer, now);
    record_write(pacer, (int64_t)size + FRAMING_BYTES + (probing ? PROBE_BYTES : 0), now);
    if (probing)
        record_probe(pacer, PROBE_QUEUE, now);
    return probing;
}

/* The link is at least as fast as it delivered all the bytes since the last reply, and at least as
 * fast as it carried this one write. The first is exact behind a queue, the second without one. */
static micros measure_kilobyte(const struct pacer *pacer, struct probe probe, micros queued,
                               micros now)
{
    const micros span = later(now - pacer->answered_at, probe.sent_at - pacer->answered.sent_at);
    const micros by_delivery = span * 1000 / later(1, probe.total - pacer->answered.total);
    const int64_t extra_bytes = later(1, probe.size - pacer->distance_size);
    const micros by_write = (queued + TIMING_NOISE) * 1000 / extra_bytes;
    return sooner(sooner(by_delivery, by_write), 4 * SLOWEST_KILOBYTE);
}

/* Decoration goes when the link is nearly full, and comes back as it empties. */
static void adjust_detail(struct pacer *pacer, micros now)
{
    const micros elapsed = now - pacer->window_start;
    if (elapsed < DETAIL_WINDOW || pacer->window_frames == 0)
        return;
    const micros busy = time_for(pacer, pacer->window_bytes);
    const micros frame_time = busy / pacer->window_frames;
    const int64_t load_percent = busy * 100 / elapsed;
    int detail = pacer->detail;
    if (frame_time > 2 * LONGEST_FRAME && load_percent > 50)
        detail = (int)later(detail * LONGEST_FRAME / frame_time, detail / 6);
    else if (load_percent > 75)
        detail = detail * 5 / 6;
    else if (load_percent < 60)
        detail += load_percent < 25 ? detail : 1 + detail / 12;
    pacer->detail = clamp_int(detail, LEAST_DETAIL, DETAIL_FULL);
    pacer->window_start = now;
    pacer->window_bytes = 0;
    pacer->window_frames = 0;
}

/* If the first measure was too long, it has hidden how long the first frame took. */
static void confirm_distance(struct pacer *pacer, micros now)
{
    const struct probe *frame = &pacer->answered;
    if (frame->total == 0) /* this is the first measure */
        return;
    const micros queued = pacer->answered_at - frame->sent_at - pacer->distance;
    if (!pacer->distance_at && queued > QUEUE_WORTH_HEEDING && frame->size > frame->total / 2)
        pacer->kilobyte_time = queued * 1000 / frame->size;
    pacer->distance_at = now;
}

static void learn_from(struct pacer *pacer, struct probe probe, micros now)
{
    const micros round_trip = now - probe.sent_at;
    if (probe.purpose == PROBE_DISTANCE || round_trip < pacer->distance) {
        pacer->distance = round_trip;
        pacer->distance_size = probe.size;
    }
    if (probe.purpose == PROBE_DISTANCE) {
        confirm_distance(pacer, now);
        return;
    }
    const micros queued = round_trip - pacer->distance;
    const micros measured = measure_kilobyte(pacer, probe, queued, now);
    /* A slower figure is believed only with a queue to show for it. */
    if (measured < pacer->kilobyte_time || queued > QUEUE_WORTH_HEEDING + 4 * pacer->jitter)
        pacer->kilobyte_time = measured;
    /* A queue cannot shrink while it is fed at an even pace, so a delay that does is jitter. */
    const micros surprise = later(0, queued - probe.expected_wait);
    pacer->jitter +=
        (sooner(2 * later(0, pacer->surprise - surprise), MOST_JITTER) - pacer->jitter) / 16;
    pacer->surprise = surprise;
    pacer->busy_until =
        later(now - pacer->distance + time_for(pacer, pacer->total - probe.total),
              pacer->last_write_at + time_for(pacer, pacer->last_size - pacer->distance_size));
    adjust_detail(pacer, now);
}

void pacer_reply(struct pacer *pacer, micros now)
{
    pacer->unanswered = max_int(0, pacer->unanswered - 1);
    if (pacer->waiting_count == 0)
        return;
    const struct probe probe = pacer->waiting[0];
    memmove(pacer->waiting, pacer->waiting + 1, (size_t)--pacer->waiting_count * sizeof probe);
    if (probe.purpose != PROBE_LIFE)
        learn_from(pacer, probe, now);
    pacer->answering = true;
    pacer->answered = probe;
    pacer->answered_at = now;
}

void pacer_key(struct pacer *pacer, micros now)
{
    if (now >= pacer_silent_at(pacer)) {
        pacer->answering = false;
        pacer->kilobyte_time = 0;
        pacer->detail = DETAIL_FULL;
    }
}

micros pacer_silent_at(const struct pacer *pacer)
{
    if (!pacer->answering || pacer->waiting_count == 0)
        return NEVER;
    const struct probe *oldest = &pacer->waiting[0];
    const int64_t bytes_ahead = sooner(oldest->total - pacer->answered.total, oldest->size + 500);
    return later(oldest->sent_at + 2 * pacer->distance, pacer->answered_at) + SILENCE_MARGIN +
           bytes_ahead * SLOWEST_KILOBYTE / 1000;
}

micros pacer_replies_due_by(const struct pacer *pacer, micros first_answer)
{
    if (pacer->unanswered == 0)
        return 0;
    if (!pacer->answering)
        return pacer->last_probe_at + first_answer;
    return pacer->waiting_count ? giving_up_at(pacer) : pacer->answered_at + SILENCE_MARGIN;
}
