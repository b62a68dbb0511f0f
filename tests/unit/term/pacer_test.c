/* The pacer on an emulated link, in simulated time. */
#include "support/check.h"
#include "support/link.h"

#include "core/canvas.h"
#include "core/rng.h"
#include "term/pacer.h"

enum { MOST_SAMPLES = 4096, SSH_BYTES = 36 };

/* A picture whose changes pile up while it is not drawn, up to a whole screen. */
struct load {
    int frames_per_second, bytes_per_second, decoration_per_second, screen_bytes;
    bool calm;
};

static const struct load invaders = {30, 2700, 300, 2500, false};
static const struct load pong = {30, 900, 200, 1200, false};
static const struct load large_snow = {15, 0, 20000, 14000, true};
static const struct load snow = {15, 0, 3800, 3000, true};

struct session {
    struct load load;
    struct pacer pacer;
    struct link down, up;
    struct rng rng;
    int jitter_ms;
    bool mute;
    /* Inside a multiplexer, the socket is all that there is to go by. */
    struct socket_sample socket;
    micros now, drawn_at;
    /* Of the latest run. */
    micros ages[MOST_SAMPLES];
    int frames, probes;
    bool fell_silent;
};

static struct session *session_on(struct load load, int bits_per_second, int round_trip_ms)
{
    struct session *session = ARENA_NEW(&test_arena, struct session, 1);
    session->load = load;
    session->now = SECONDS(100);
    session->down.bits_per_second = bits_per_second;
    session->down.delay = session->up.delay = MILLISECONDS(round_trip_ms / 2);
    pacer_init(&session->pacer, true, (struct link_facts){0});
    session->pacer.calm = load.calm;
    return session;
}

static void transmit(struct session *session, size_t size, bool with_probe)
{
    session->probes += with_probe;
    session->socket.queued += (int64_t)size + SSH_BYTES;
    link_send(&session->down, with_probe ? "probe" : NULL, size + (with_probe ? 4 : 0),
              session->now);
}

static void draw_if_due(struct session *session)
{
    const struct load *load = &session->load;
    const micros since = session->now - session->drawn_at;
    if (since < SECONDS(1) / load->frames_per_second)
        return;
    if (session->socket.least_round_trip)
        pacer_socket_sample(&session->pacer, session->socket, session->now);
    if (pacer_lone_probe(&session->pacer, session->now))
        transmit(session, 0, true);
    if (pacer_ready_at(&session->pacer, session->now) > session->now)
        return;
    /* Many changes to one cell cost no more than one, so a late frame is less than its share. */
    const int rate = load->bytes_per_second / (since > MILLISECONDS(60) ? 2 : 1) +
                     load->decoration_per_second * session->pacer.detail / DETAIL_FULL;
    const size_t size = (size_t)sooner(1 + rate * since / SECONDS(1), load->screen_bytes);
    transmit(session, size, pacer_frame(&session->pacer, size, session->now));
    session->drawn_at = session->now;
    session->ages[session->frames++ % MOST_SAMPLES] =
        session->down.busy_until + session->down.delay - session->now;
}

/* A probe's reply, or else an acknowledgement. */
static void hear(struct session *session, struct packet packet)
{
    if (packet.bytes)
        pacer_reply(&session->pacer, session->now);
    session->socket.acked += (int64_t)packet.size + SSH_BYTES;
    session->socket.queued -= (int64_t)packet.size + SSH_BYTES;
}

static void run(struct session *session, int seconds)
{
    session->frames = session->probes = 0;
    session->fell_silent = false;
    for (int step = 0; step < 1000 * seconds; step++) {
        session->now += MILLISECONDS(1);
        for (struct packet packet; link_receive(&session->down, session->now, &packet);)
            if ((packet.bytes || session->socket.least_round_trip) && !session->mute)
                link_send(&session->up, packet.bytes, packet.size,
                          session->now +
                              MILLISECONDS(rng_between(&session->rng, 0, session->jitter_ms)));
        for (struct packet packet; link_receive(&session->up, session->now, &packet);)
            hear(session, packet);
        session->fell_silent |= session->now >= pacer_silent_at(&session->pacer);
        draw_if_due(session);
    }
}

static int age_ms(struct session *session)
{
    return (int)(percentile(session->ages, min_int(session->frames, MOST_SAMPLES), 95) / 1000);
}

TEST(the_picture_stays_fresh_on_slow_links)
{
    const struct load loads[] = {invaders, pong, snow};
    for (int i = 0; i < COUNT_OF(loads); i++) {
        struct session *modem = session_on(loads[i], 56000, 100);
        struct session *serial = session_on(loads[i], 19200, 100);
        run(modem, 3);
        run(serial, 4);
        run(modem, 60);
        run(serial, 60);
        CHECK_RANGE(age_ms(modem), 50, 120);
        CHECK_RANGE(age_ms(serial), 50, 300);
        CHECK_RANGE(modem->frames / 60, loads[i].frames_per_second * 3 / 4, 30);
        CHECK_RANGE(serial->frames / 60, 6, 30);
        CHECK(!modem->fell_silent && !serial->fell_silent);
    }
}

TEST(a_picture_too_large_for_the_link_sheds_its_decoration)
{
    struct session *session = session_on(large_snow, 56000, 100);
    run(session, 5);
    run(session, 30);
    CHECK_RANGE(age_ms(session), 50, 500);
    CHECK_RANGE(session->pacer.detail, 12, 35);
}

TEST(a_first_probe_that_shares_a_packet_with_the_first_frame_does_not_mislead)
{
    struct session *session = session_on(large_snow, 56000, 100);
    session->down.busy_until = session->now + SECONDS(2);
    run(session, 8);
    run(session, 10);
    CHECK_RANGE(age_ms(session), 50, 500);
}

TEST(distance_and_jitter_cost_few_frames_and_never_look_like_silence)
{
    static const struct {
        int round_trip_ms, jitter_ms, least_percent;
    } cases[] = {{300, 0, 95}, {700, 0, 95}, {40, 30, 90}, {100, 250, 70}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct session *session = session_on(invaders, 0, cases[i].round_trip_ms);
        session->jitter_ms = cases[i].jitter_ms;
        run(session, 60);
        CHECK_RANGE(100 * session->frames / (60 * 1000 / 34), cases[i].least_percent, 100);
        CHECK(!session->fell_silent);
    }
}

TEST(the_frame_rate_follows_a_link_down_and_up_again)
{
    struct session *session = session_on(invaders, 0, 100);
    run(session, 5);
    session->down.bits_per_second = 19200;
    run(session, 2);
    run(session, 10);
    CHECK_RANGE(age_ms(session), 50, 300);
    session->down.bits_per_second = 0;
    run(session, 3);
    run(session, 5);
    CHECK_RANGE(session->frames, 145, 150);
    CHECK_INT(session->pacer.detail, DETAIL_FULL);
}

TEST(a_longer_route_is_not_taken_for_a_queue_for_long)
{
    struct session *session = session_on(invaders, 0, 20);
    run(session, 5);
    session->down.delay = session->up.delay = MILLISECONDS(150);
    run(session, 6);
    run(session, 5);
    CHECK_RANGE(session->frames, 140, 150);
}

TEST(a_terminal_that_never_answers_gets_every_frame_and_two_probes)
{
    struct session *session = session_on(invaders, 0, 0);
    session->mute = true;
    run(session, 10);
    CHECK_RANGE(session->frames, 290, 300);
    CHECK_INT(session->probes, 2);
    CHECK(!session->fell_silent);
}

TEST(silence_is_noticed_and_lost_replies_do_not_freeze_the_picture)
{
    struct session *session = session_on(invaders, 0, 100);
    run(session, 5);
    session->mute = true;
    run(session, 2);
    CHECK(session->fell_silent);
    CHECK_RANGE(session->frames, 1, 15);
    session->mute = false;
    run(session, 4);
    run(session, 2);
    CHECK_RANGE(session->frames, 55, 60);

    session->mute = true;
    run(session, 2);
    pacer_key(&session->pacer, session->now);
    run(session, 2);
    CHECK_RANGE(session->frames, 55, 60);
}

TEST(snow_on_a_healthy_link_is_seldom_probed)
{
    struct session *session = session_on(snow, 0, 100);
    run(session, 300);
    CHECK_RANGE(session->probes, 5, 22);
}

static struct session *multiplexed(struct load load, int bits_per_second, int round_trip_ms)
{
    struct session *session = session_on(load, bits_per_second, round_trip_ms);
    session->socket.least_round_trip = MILLISECONDS(round_trip_ms);
    session->pacer.probes = false;
    return session;
}

TEST(inside_a_multiplexer_the_socket_keeps_the_picture_fresh_and_costs_a_fast_link_nothing)
{
    const struct load loads[] = {invaders, pong, snow, large_snow};
    for (int i = 0; i < COUNT_OF(loads); i++) {
        struct session *session = multiplexed(loads[i], 19200, 100);
        run(session, 15);
        run(session, 60);
        CHECK_RANGE(age_ms(session), 50, 350);
        CHECK_RANGE(session->frames / 60, 5, 30);
        CHECK((loads[i].calm || !session->fell_silent) && session->probes == 0);

        session->down.bits_per_second = 0;
        session->jitter_ms = 40; /* delayed acknowledgements */
        run(session, 20);
        run(session, 10);
        CHECK_RANGE(session->frames, loads[i].frames_per_second * 29 / 3, 300);
        CHECK_INT(session->pacer.detail, DETAIL_FULL);
        CHECK_RANGE(pacer_facts(&session->pacer).round_trip / 1000, 100, 110);
        session->mute = true;
        run(session, 2);
        CHECK(session->fell_silent);
    }
}

TEST(a_stated_link_is_kept_to_where_nothing_can_be_measured)
{
    struct session *session = session_on(invaders, 19200, 100);
    pacer_init(&session->pacer, false,
               (struct link_facts){.round_trip = MILLISECONDS(100), .bytes_per_second = 2400});
    run(session, 60);
    CHECK_RANGE(age_ms(session), 50, 250);
    CHECK_INT(pacer_facts(&session->pacer).round_trip, MILLISECONDS(100));
}

TEST(the_round_trip_is_smoothed_and_is_nothing_on_a_local_terminal)
{
    struct session *local = session_on(invaders, 0, 4);
    struct session *far = session_on(invaders, 0, 100);
    local->jitter_ms = far->jitter_ms = 20;
    run(local, 5);
    run(far, 5);
    CHECK_INT(pacer_facts(&local->pacer).round_trip, 0);
    CHECK_RANGE(pacer_facts(&far->pacer).round_trip / 1000, 104, 118);
}
