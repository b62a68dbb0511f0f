/* A duel in play, and the ways in which it can end. */
#include "duel_pair.h"
#include "support/sim.h"

#include <string.h>

static void guest_does(struct pair pair, struct input input)
{
    CHECK(!duel_exchange(pair.guest, (struct input[PLAYERS_MAX]){[1] = input}));
}

TEST(a_guest_that_lags_gets_every_tick_and_never_holds_up_the_host)
{
    enum { TICKS = 3000, LAG_TICKS = 4 * TICKS_PER_SECOND + 50 };
    static struct input made[TICKS][PLAYERS_MAX];
    const struct pair pair = playing();
    struct rng rng = rng_seeded(1, RNG_PILOT);
    struct input controls[PLAYERS_MAX] = {0};
    int run = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        now += 1000000 / TICKS_PER_SECOND;
        input_wander(&controls[0], &rng);
        input_wander(&controls[1], &rng);
        made[tick][0] = controls[0];
        guest_does(pair, controls[1]);
        duel_poll(pair.host, now);
        CHECK(duel_exchange(pair.host, made[tick]));
        CHECK(memcmp(made[tick], controls, sizeof controls) == 0);
        if (tick % 1000 < LAG_TICKS)
            continue;
        duel_poll(pair.guest, now);
        for (struct input inputs[PLAYERS_MAX]; duel_receive(pair.guest, inputs); run++)
            CHECK(memcmp(inputs, made[run], sizeof inputs) == 0);
    }
    CHECK_INT(run, TICKS);
}

TEST(a_tap_between_two_ticks_counts_once_and_a_held_key_holds)
{
    const struct pair pair = playing();
    struct input inputs[PLAYERS_MAX] = {0};
    guest_does(pair, (struct input){.y = -PUSH_FULL, .pressed = BUTTON_UP});
    guest_does(pair, (struct input){.firing = true, .pressed = BUTTON_FIRE});
    guest_does(pair, (struct input){.x = PUSH_CREEP});
    exchange(pair);
    CHECK(duel_exchange(pair.host, inputs));
    CHECK_INT(inputs[1].pressed, BUTTON_UP | BUTTON_FIRE);
    CHECK(inputs[1].y == -PUSH_FULL && inputs[1].firing);
    CHECK(duel_exchange(pair.host, inputs));
    CHECK(!inputs[1].pressed && !inputs[1].y && !inputs[1].firing);
    CHECK_INT(inputs[1].x, PUSH_CREEP);
    guest_does(pair, (struct input){.x = PUSH_CREEP});
    CHECK(!is_readable(pair.host));
}

TEST(a_pause_is_shared_and_lasts_until_each_side_has_ended_its_own)
{
    const struct pair pair = playing();
    struct input inputs[PLAYERS_MAX] = {0};
    CHECK(duel_exchange(pair.host, inputs));
    duel_hold(pair.guest, true);
    wait_seconds(pair.host, pair.guest, 60);
    duel_hold(pair.host, false);
    check_states(pair, DUEL_PAUSED, DUEL_PAUSED);
    CHECK(duel_side(pair.host, 1).pausing && !duel_side(pair.host, 0).pausing);
    CHECK(!duel_exchange(pair.host, inputs));
    CHECK(duel_receive(pair.guest, inputs));
    duel_hold(pair.host, true);
    duel_hold(pair.guest, false);
    check_states(pair, DUEL_PAUSED, DUEL_PAUSED);
    duel_hold(pair.host, false);
    check_states(pair, DUEL_PLAYING, DUEL_PLAYING);
}

TEST(a_rematch_has_a_new_seed_even_if_the_guest_finishes_late)
{
    const struct pair pair = playing();
    struct input inputs[PLAYERS_MAX] = {0};
    CHECK(duel_exchange(pair.host, inputs));
    duel_finish(pair.host);
    duel_hold(pair.host, false);
    guest_does(pair, (struct input){.y = PUSH_FULL, .pressed = BUTTON_DOWN});
    duel_hold(pair.guest, true);
    check_states(pair, DUEL_READYING, DUEL_PAUSED);
    CHECK(duel_receive(pair.guest, inputs));
    duel_finish(pair.guest);
    begin_match(pair);
    CHECK(duel_seed(pair.host) != SEED && duel_seed(pair.guest) == duel_seed(pair.host));
    CHECK(duel_exchange(pair.host, inputs));
    CHECK(!inputs[1].y && !inputs[1].pressed);
}

/* A match in play, as the side that is left and the side that fails. */
static struct duel *playing_against(int failing_player, struct duel **failing)
{
    const struct pair pair = playing();
    *failing = failing_player ? pair.guest : pair.host;
    return failing_player ? pair.host : pair.guest;
}

TEST(leaving_dying_and_hanging_each_have_their_own_message)
{
    for (int player = 0; player < PLAYERS_MAX; player++) {
        struct duel *peer;
        struct duel *duel = playing_against(player, &peer);
        duel_close(peer);
        check_ended(duel, arena_printf(&test_arena, "%s has left.", me()));

        duel = playing_against(player, &peer);
        close(duel_fd(peer));
        duel_hold(duel, true); /* a write, which must raise no SIGPIPE */
        check_ended(duel, "was lost");

        duel = playing_against(player, &peer);
        wait_seconds(duel, NULL, 4);
        CHECK_INT(duel_state(duel), DUEL_PLAYING);
        wait_seconds(duel, NULL, 1);
        check_ended(duel, "has stopped answering");
        check_ended(peer, "heard nothing from you");
    }
}

TEST(a_machine_that_slept_is_not_a_peer_that_hung)
{
    const struct pair pair = playing();
    now += 100 * (int64_t)DUEL_PATIENCE_MICROSECONDS;
    check_states(pair, DUEL_PLAYING, DUEL_PLAYING);
}

TEST(a_guest_that_never_reads_does_not_block_the_host)
{
    const struct pair pair = playing();
    for (int tick = 0; tick < 100000 && duel_exchange(pair.host, (struct input[PLAYERS_MAX]){0});
         tick++)
        duel_poll(pair.host, now);
    check_ended(pair.host, "has stopped answering");
}

TEST(notes_that_are_malformed_or_out_of_turn_are_rubbish)
{
    static const char notes[][NOTE_BYTES] = {
        "hello",
        "duel\x09",         /* no such kind */
        "duel\x03\x01",     /* a heartbeat with a field */
        "duel\x02\x04",     /* no such parting */
        "duel\x01",         /* a second welcome */
        "duel\0v2",         /* a second hello */
        "duel\x07\x05",     /* input with too hard a push */
        "duel\x08\0\0\x40", /* a tick with no such button */
        "duel\x08\0\0\0\0\0\x50",
        "duel\x07\0\0\0\0\0\0\x16", /* the pointer off the field, each way */
    };
    static const char wrong_way[PLAYERS_MAX][NOTE_BYTES] = {"duel\x07", "duel\x08"};
    for (int player = 0; player < PLAYERS_MAX; player++)
        for (int i = 0; i <= COUNT_OF(notes); i++) {
            struct duel *peer;
            struct duel *duel = playing_against(player, &peer);
            say(duel_fd(peer), i < COUNT_OF(notes) ? notes[i] : wrong_way[player], NOTE_BYTES);
            check_ended(duel, "sent something that makes no sense");
            duel_close(peer);
        }
}

TEST(a_guest_cannot_begin_before_it_is_accepted)
{
    static const char ready[NOTE_BYTES] = "duel\x04";
    const struct pair pair = asking(host_pong());
    say(duel_fd(pair.guest), ready, sizeof ready);
    check_states(pair, DUEL_HOSTING, DUEL_ENDED);
    CHECK_HAS(duel_message(pair.host), "makes no sense");
}
