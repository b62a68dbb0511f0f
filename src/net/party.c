/* What a host and its followers do alike. */
#include "party_state.h"

#include "core/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const role_names[] = {"host", "guest", "watcher", NULL};

struct party *party_new(struct arena *arena, struct lobby *lobby, const struct game *game,
                        micros now)
{
    struct party *party = ARENA_NEW(arena, struct party, 1);
    *party = (struct party){.arena = arena,
                            .lobby = lobby,
                            .game = game,
                            .own_stance = STANCE_UNREADY,
                            .now = now,
                            .partner.wire.fd = -1};
    return party;
}

/* If the whole machine has slept, the partner has had no chance to speak. */
void party_advance(struct party *party, micros now)
{
    party->partner_silent_for += sooner(now - party->now, HEARTBEAT);
    party->was_stopped = now - party->now >= PARTY_PATIENCE - HEARTBEAT;
    party->now = now;
}

void party_report(struct party *party, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(party->news, sizeof party->news, format, arguments);
    va_end(arguments);
    text_clean_into(party->news, party->news, strlen(party->news));
    party->news_at = party->now;
}

bool hello_send(const struct party *party, const struct wire *wire)
{
    const struct person *self = &party->lobby->self;
    char text[SMALL_MESSAGE_BYTES];
    const int size =
        snprintf(text, sizeof text, "version: %s\nrole: %s\nseat: %d\nname: %s\nid: %" PRId64 "\n",
                 VERSION, role_names[party->role], party->seat, self->name, self->id);
    return wire_send(wire, &(struct message){.kind = MESSAGE_HELLO,
                                             .text = {.bytes = text, .size = (size_t)size}});
}

/* Of another version's, only the version is read. */
bool hello_read(const struct message *message, struct hello *hello)
{
    struct arena arena = {0};
    struct problem problem = {0};
    struct section lines;
    int role = ROLE_WATCHER;
    long long id = 0;
    *hello = (struct hello){0};
    bool good = message->kind == MESSAGE_HELLO &&
                document_read(&arena, &message->text, &lines, &problem) &&
                section_opens_with(lines, "version", &problem);
    if (good)
        snprintf(hello->version, sizeof hello->version, "%s", lines.entries->value);
    if (good && strcmp(hello->version, VERSION) == 0) {
        const char *name = section_text(lines, "name", "");
        text_clean_into(hello->person.name, name, strnlen(name, PERSON_NAME_BYTES - 1));
        good = section_choice(lines, "role", role_names, &role, &problem) &&
               section_number(lines, "seat", 0, PLAYERS_MAX - 1, &hello->seat, &problem) &&
               text_to_number(section_text(lines, "id", ""), 1, INT64_MAX, &id);
    }
    hello->role = (enum role)role;
    hello->person.id = id;
    arena_clear(&arena);
    return good;
}

void say_goodbye(struct wire *wire, enum parting why)
{
    if (wire->fd >= 0)
        wire_send(wire, &(struct message){.kind = MESSAGE_GOODBYE, .number = why});
    wire_close(wire);
}

uint32_t attendees_packed(struct attendees attendees)
{
    return ((uint32_t)attendees.watchers * STANCES + attendees.stances[1]) * STANCES +
           attendees.stances[0];
}

bool attendees_unpack(uint32_t packed, struct attendees *attendees)
{
    const uint32_t watchers = packed / STANCES / STANCES;
    if (watchers <= WATCHERS_MAX)
        *attendees = (struct attendees){
            {(enum stance)(packed % STANCES), (enum stance)(packed / STANCES % STANCES)},
            (int)watchers};
    return watchers <= WATCHERS_MAX;
}

void party_leave(struct party *party)
{
    if (!party || party->role == ROLE_NONE)
        return;
    if (party->role == ROLE_HOST)
        host_end(party);
    say_goodbye(&party->partner.wire, PARTING_LEFT);
    party->role = ROLE_NONE;
}

void party_give_up(struct party *party, const char *why)
{
    party_leave(party);
    party_report(party, "%s", why);
}

int party_fd(const struct party *party)
{
    const bool listens = party->role == ROLE_HOST && party->now >= party->deaf_until;
    return party->partner.wire.fd < 0 && listens ? party->lobby->listener : party->partner.wire.fd;
}

micros party_deadline(const struct party *party)
{
    bool has_company = party->partner.wire.fd >= 0 || party->now < party->deaf_until;
    for (int i = 0; party->role == ROLE_HOST && i < CALLERS_MAX; i++)
        has_company |= party->callers[i].wire.fd >= 0 || party->attendees.watchers;
    return has_company ? party->now + PARTY_POLL : NEVER;
}

enum role party_role(const struct party *party)
{
    return party->role;
}

struct attendees party_attendees(const struct party *party)
{
    return party->attendees;
}

int party_seat(const struct party *party)
{
    return party->seat;
}

bool party_has_guest(const struct party *party)
{
    return party->guest >= GUEST_RETURNING;
}

const char *party_partner(const struct party *party)
{
    const bool is_away = party->role == ROLE_HOST && !party_has_guest(party);
    return is_away ? party->absentee.name : party->partner.person.name;
}

const char *party_news(const struct party *party, micros *when)
{
    *when = party->news_at;
    return party->news;
}

void party_set_stance(struct party *party, enum stance stance)
{
    if (party->role == ROLE_HOST)
        party->attendees.stances[party->seat] = stance;
    else if (party->role == ROLE_GUEST && party->is_greeted && stance != party->own_stance)
        wire_send(&party->partner.wire,
                  &(struct message){.kind = MESSAGE_STANCE, .number = stance});
    party->own_stance = stance;
}

bool party_is_playing(const struct party *party)
{
    const enum stance *stances = party->attendees.stances;
    return party->role != ROLE_NONE &&
           (stances[0] == STANCE_PLAYING || stances[1] == STANCE_PLAYING) &&
           (stances[0] == stances[1] || stances[0] == STANCE_ABSENT || stances[1] == STANCE_ABSENT);
}

/* A key that has gone down and up again between two ticks still moves its player in the next. */
static struct input with_presses(struct input input, struct input earlier)
{
    if (!input.x && earlier.pressed & BUTTONS_X)
        input.x = earlier.x;
    if (!input.y && earlier.pressed & BUTTONS_Y)
        input.y = earlier.y;
    input.firing = input.firing || (earlier.firing && earlier.pressed & BUTTON_FIRE);
    input.pressed |= earlier.pressed;
    return input;
}

void party_take_input(struct party *party, int seat, struct input input)
{
    party->fresh[seat] = with_presses(input, party->fresh[seat]);
    party->held[seat] = input;
    party->held[seat].pressed = 0;
}

bool party_exchange(struct party *party, struct input inputs[PLAYERS_MAX])
{
    const int other = 1 - party->seat;
    const struct input own = inputs[party->seat];
    /* An input that says nothing new would only wake the host. */
    if (party->role == ROLE_GUEST && memcmp(&own, &party->held[party->seat], sizeof own) != 0) {
        party_take_input(party, party->seat, own);
        wire_send(&party->partner.wire,
                  &(struct message){.kind = MESSAGE_INPUT, .inputs = {own, own}});
    }
    if (party->role != ROLE_HOST || !party_is_playing(party))
        return false;
    if (party->guest == GUEST_SEATED)
        inputs[other] = party->fresh[other];
    party->fresh[other] = party->held[other];
    return true;
}
