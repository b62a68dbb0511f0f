/* A party and its lobby, with no front end. */
#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include "match/snapshot.h"
#include "net/party_state.h"
#include "net/sockets.h"

#include <sys/wait.h>
#include <unistd.h>

static struct match match;
static struct lobby *hosts_lobby;
static struct party *host;

static struct lobby *visitor_with(int64_t id)
{
    struct lobby *lobby = ARENA_NEW(&test_arena, struct lobby, 1);
    CHECK(lobby_of_kiosk(lobby, &test_arena, home_path("."), VISITORS_MAX));
    lobby->self.id = id;
    return lobby;
}

static void open_game(void)
{
    const struct game *game = game_named("pong");
    struct spec spec = {.game = game, .setup = sim_setup(game, 1)};
    spec.setup.players = PLAYERS_MAX;
    match.arena = arena_child(&test_arena);
    CHECK(match_start(&match, &spec, &(struct problem){0}));
    hosts_lobby = visitor_with(1);
    host = party_host(&test_arena, hosts_lobby, game, true, 0);
    party_set_stance(host, STANCE_PLAYING);
}

static int updates_of(struct party *follower, unsigned kind)
{
    int count = 0;
    party_serve(host, &match, 0);
    for (struct update update; (update = party_follow(follower, 0)).kind != UPDATE_NONE;)
        count += update.kind == kind;
    return count;
}

static struct party *join(int64_t id, enum role role)
{
    struct party *party = party_join(&test_arena, visitor_with(id), &hosts_lobby->shown, role, 0);
    updates_of(party, UPDATE_SNAPSHOT);
    return party;
}

static struct party *seat_guest(int64_t id)
{
    struct party *guest = join(id, ROLE_GUEST);
    party_answer(host, true);
    party_set_stance(guest, STANCE_PLAYING);
    CHECK_INT(updates_of(guest, UPDATE_SNAPSHOT), 1);
    return guest;
}

static void tick(void)
{
    match_settle(&match, &(struct record){.tick = match.timeline.tick});
    party_tell_tick(host, &match);
}

TEST(a_seat_is_kept_for_the_one_who_left_it_and_anyone_else_must_knock)
{
    open_game();
    party_leave(seat_guest(2));
    struct party *stranger = join(3, ROLE_GUEST);
    CHECK(party_knock(host));
    join(2, ROLE_GUEST);
    CHECK(!party_knock(host));
    updates_of(stranger, UPDATE_SNAPSHOT);
    CHECK_HAS(party_news(stranger, &(micros){0}), "is busy");
}

TEST(a_press_between_two_ticks_counts_in_exactly_one)
{
    open_game();
    struct party *guest = seat_guest(2);
    party_exchange(guest,
                   (struct input[PLAYERS_MAX]){[1] = {.firing = true, .pressed = BUTTON_FIRE}});
    party_exchange(guest, (struct input[PLAYERS_MAX]){0});
    party_serve(host, &match, 0);
    for (int i = 0; i < 2; i++) {
        struct input inputs[PLAYERS_MAX] = {0};
        CHECK(party_exchange(host, inputs));
        CHECK_INT(inputs[1].pressed, i ? 0 : BUTTON_FIRE);
        CHECK_INT(inputs[1].firing, !i);
    }
}

TEST(a_guest_that_floods_loses_its_seat)
{
    open_game();
    const struct party *guest = seat_guest(2);
    struct writer flood = {.arena = &test_arena};
    for (int i = 0; i < 2000; i++)
        message_write(&flood, &(struct message){.kind = MESSAGE_INPUT});
    CHECK(wire_send_batch(&guest->partner.wire, &flood));
    party_serve(host, &match, 0);
    CHECK_HAS(party_news(host, &(micros){0}), "sent far too much");
}

TEST(a_checksum_is_sent_every_two_seconds)
{
    open_game();
    struct party *watcher = join(2, ROLE_WATCHER);
    int checksums = 0;
    for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
        tick();
        checksums += updates_of(watcher, UPDATE_CHECKSUM);
    }
    CHECK_INT(checksums, 2);
}

TEST(the_checksum_covers_the_board)
{
    open_game();
    const uint32_t before = match_checksum(&match);
    match_settle(&match, &(struct record){.inputs = {{.y = PUSH_FULL}}});
    CHECK(match_checksum(&match) != before);
}

TEST(a_kiosk_believes_only_its_own_accounts_processes)
{
    const struct person claimed = {"ada", 7};
    struct person person;
    CHECK(lobby_identify(visitor_with(1), geteuid(), claimed, &person));
    CHECK(!lobby_identify(visitor_with(1), geteuid() + 1, claimed, &person));
}

TEST(a_visitor_whose_process_has_died_is_not_listed)
{
    const struct lobby *lobby = visitor_with(1);
    if (!fork()) {
        lobby_set_name(visitor_with(2), "ada");
        _exit(0);
    }
    wait(NULL);
    CHECK_INT(lobby_look(lobby, NULL, SECONDS(10)).listed_count, 0);
}

TEST(one_logins_sockets_cannot_fill_the_list)
{
    struct lobby lobby;
    lobby_of_logins(&lobby);
    for (int i = 0; i < 2 * CROWD_LISTED; i++)
        socket_listen(home_path(arena_printf(&test_arena, "tty-arcade.pong.seat.1.%d", i)));
    CHECK_RANGE(lobby_look(&lobby, NULL, 0).count, 1, CROWD_LISTED - 1);
}
