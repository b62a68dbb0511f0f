#include "roster.h"

#include "core/text.h"
#include "games/table.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define DIGEST_LASTS SECONDS(1)

enum { GAME_NAME_BYTES = 22, SLOTS_AT_ONCE = 64 };

/* The file is binary, and means nothing once its visitors have gone. */
struct slot {
    int32_t process, number;
    char name[PERSON_NAME_BYTES], game[GAME_NAME_BYTES];
    uint8_t has_seat;
};

/* It lists one more than is shown, as the reader may be among them. */
struct digest {
    micros made_at;
    int32_t count, listed_count;
    struct slot listed[CROWD_LISTED + 1];
};

static off_t offset_of(int slot)
{
    return (off_t)(sizeof(struct digest) + (size_t)slot * sizeof(struct slot));
}

bool roster_join(struct roster *roster, const char *path, int slots)
{
    roster->fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    for (roster->slot = 0; roster->slot < slots; roster->slot++) {
        struct flock byte = {
            .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = roster->slot, .l_len = 1};
        if (fcntl(roster->fd, F_SETLK, &byte) == 0 || (errno != EAGAIN && errno != EACCES))
            return true;
    }
    return false;
}

/* If this fails, the others merely go without this visitor. */
static bool write_slot(const struct roster *roster, struct slot slot)
{
    return pwrite(roster->fd, &slot, sizeof slot, offset_of(roster->slot)) == sizeof slot;
}

void roster_leave(struct roster *roster)
{
    if (write_slot(roster, (struct slot){0}))
        close(roster->fd);
    roster->fd = -1;
}

void roster_write(const struct roster *roster, const struct presence *presence)
{
    struct slot slot = {
        .process = getpid(), .number = roster->slot, .has_seat = presence->has_seat};
    memcpy(slot.name, presence->name, sizeof slot.name);
    snprintf(slot.game, sizeof slot.game, "%s", presence->game ? presence->game->name : "");
    write_slot(roster, slot);
}

static int rank_of(bool plays, bool has_seat)
{
    return plays ? 1 + has_seat : 0;
}

void crowd_add(struct crowd *crowd, const struct presence *presence)
{
    int index = crowd->listed_count;
    for (; index > 0; index--) {
        const struct presence *before = &crowd->listed[index - 1];
        if (rank_of(before->game, before->has_seat) >= rank_of(presence->game, presence->has_seat))
            break;
        if (index < CROWD_LISTED)
            crowd->listed[index] = *before;
    }
    if (index < CROWD_LISTED)
        crowd->listed[index] = *presence;
    crowd->listed_count = min_int(crowd->listed_count + 1, CROWD_LISTED);
    crowd->count++;
}

static struct digest read_slots(const struct roster *roster, const char *name, micros now)
{
    enum { RANKS = 3 };
    struct digest by_rank[RANKS] = {0};
    struct digest digest = {.made_at = now};
    struct slot slots[SLOTS_AT_ONCE];
    for (int first = 0, count = SLOTS_AT_ONCE; count == SLOTS_AT_ONCE && first < VISITORS_MAX;
         first += count) {
        count = (int)(pread(roster->fd, slots, sizeof slots, offset_of(first)) /
                      (ssize_t)sizeof *slots);
        for (const struct slot *slot = slots; slot < slots + count; slot++) {
            if (slot->process <= 0 || kill(slot->process, 0) != 0 ||
                (name && strncasecmp(slot->name, name, sizeof slot->name) != 0))
                continue;
            struct digest *list = &by_rank[rank_of(*slot->game, slot->has_seat)];
            if (list->listed_count < COUNT_OF(list->listed))
                list->listed[list->listed_count++] = *slot;
            digest.count++;
        }
    }
    for (int rank = RANKS - 1; rank >= 0; rank--)
        for (int i = 0; i < by_rank[rank].listed_count; i++)
            if (digest.listed_count < COUNT_OF(digest.listed))
                digest.listed[digest.listed_count++] = by_rank[rank].listed[i];
    return digest;
}

static struct digest fresh_digest(const struct roster *roster, micros now)
{
    struct digest digest;
    if (pread(roster->fd, &digest, sizeof digest, 0) == sizeof digest &&
        digest.made_at > now - DIGEST_LASTS && digest.made_at < now + DIGEST_LASTS)
        return digest;
    digest = read_slots(roster, NULL, now);
    return pwrite(roster->fd, &digest, sizeof digest, 0) < 0 ? (struct digest){0} : digest;
}

struct crowd roster_look(const struct roster *roster, const char *name, micros now)
{
    struct digest digest = name ? read_slots(roster, name, now) : fresh_digest(roster, now);
    struct crowd crowd = {0};
    for (int i = 0; i < clamp_int(digest.listed_count, 0, COUNT_OF(digest.listed)); i++) {
        struct slot *slot = &digest.listed[i];
        slot->game[GAME_NAME_BYTES - 1] = '\0';
        struct presence presence = {.game = game_named(slot->game), .has_seat = slot->has_seat};
        text_clean_into(presence.name, slot->name, strnlen(slot->name, sizeof slot->name - 1));
        snprintf(presence.path, sizeof presence.path, "%d", slot->number);
        if (slot->number != roster->slot)
            crowd_add(&crowd, &presence);
    }
    crowd.count = max_int(crowd.listed_count, clamp_int(digest.count, 0, VISITORS_MAX) - 1);
    return crowd;
}
