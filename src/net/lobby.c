#include "roster.h"
#include "sockets.h"

#include "core/quota.h"
#include "core/rng.h"
#include "core/text.h"
#include "games/table.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A login's socket is named PREFIX, then "GAME.seat" or "GAME.full", a process id and a number that
 * cannot be foreseen, so that nobody can take the name first. */
#define PREFIX "tty-arcade."

enum { SOCKETS_FOR_EACH_USER = 8 };

static struct person login_of(uid_t user)
{
    struct person login = {.id = user + 1LL};
    const struct passwd *account = getpwuid(user);
    if (account && strlen(account->pw_name) < sizeof login.name)
        text_clean_into(login.name, account->pw_name, strlen(account->pw_name));
    else
        snprintf(login.name, sizeof login.name, "%lu", (unsigned long)user);
    return login;
}

bool login_exists(const char *name)
{
    return getpwnam(name) || text_to_number(name, 0, UINT32_MAX, &(long long){0});
}

void lobby_of_logins(struct lobby *lobby)
{
    const char *folder = getenv("TTY_ARCADE_SOCKETS");
    *lobby = (struct lobby){
        .self = login_of(getuid()), .folder = folder && *folder ? folder : "/tmp", .listener = -1};
}

bool lobby_of_kiosk(struct lobby *lobby, struct arena *arena, const char *folder, int most_visitors)
{
    *lobby = (struct lobby){.folder = folder ? folder : "/dev/null",
                            .roster = ARENA_NEW(arena, struct roster, 1),
                            .listener = -1};
    return roster_join(lobby->roster, arena_printf(arena, "%s/roster", lobby->folder),
                       most_visitors);
}

void lobby_leave_kiosk(struct lobby *lobby)
{
    roster_leave(lobby->roster);
}

void lobby_set_name(struct lobby *lobby, const char *name)
{
    if (*name)
        snprintf(lobby->self.name, sizeof lobby->self.name, "%s", name);
    else
        snprintf(lobby->self.name, sizeof lobby->self.name, "visitor %d", lobby->roster->slot + 1);
    memcpy(lobby->shown.name, lobby->self.name, sizeof lobby->shown.name);
    roster_write(lobby->roster, &lobby->shown);
}

bool lobby_identify(const struct lobby *lobby, uid_t user, struct person claimed,
                    struct person *person)
{
    *person = lobby->roster ? claimed : login_of(user);
    return !lobby->roster || user == geteuid();
}

static bool set_path(const struct lobby *lobby, const char *name, struct presence *presence)
{
    errno = ENAMETOOLONG;
    if (strlen(lobby->folder) + 1 + strlen(name) >= sizeof presence->path)
        return false;
    stpcpy(stpcpy(stpcpy(presence->path, lobby->folder), "/"), name);
    return true;
}

static bool choose_path(const struct lobby *lobby, struct presence *presence)
{
    char name[SOCKET_PATH_BYTES];
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    if (lobby->roster)
        snprintf(name, sizeof name, "%d", lobby->roster->slot);
    else
        snprintf(name, sizeof name, PREFIX "%s.%s.%ld.%08" PRIx32, presence->game->name,
                 presence->has_seat ? "seat" : "full", (long)getpid(),
                 rng_next(&(struct rng){(uint64_t)time.tv_nsec}));
    return set_path(lobby, name, presence);
}

bool lobby_open(struct lobby *lobby, const struct game *game, bool has_seat)
{
    struct presence next = lobby->shown;
    if (lobby->listener >= 0 && next.game == game && next.has_seat == has_seat)
        return true;
    next.game = game;
    next.has_seat = has_seat;
    if (!choose_path(lobby, &next))
        return false;
    if (lobby->listener >= 0 && rename(lobby->shown.path, next.path) != 0)
        lobby_close(lobby); /* its file has been removed */
    if (lobby->listener < 0 && lobby->roster)
        unlink(next.path); /* the slot's last holder may have been killed */
    if (lobby->listener < 0 && (lobby->listener = socket_listen(next.path)) < 0)
        return false;
    lobby->shown = next;
    if (lobby->roster)
        roster_write(lobby->roster, &next);
    return true;
}

void lobby_close(struct lobby *lobby)
{
    if (lobby->listener < 0)
        return;
    unlink(lobby->shown.path);
    close(lobby->listener);
    lobby->listener = -1;
    lobby->shown.game = NULL;
    lobby->shown.has_seat = false;
    if (lobby->roster)
        roster_write(lobby->roster, &lobby->shown);
}

/* Returns the process id in a socket's name, or 0 if the name is not of that form. */
static long read_name(const char *name, struct presence *presence)
{
    char game[16];
    char state[5];
    char process[10];
    if (sscanf(name, PREFIX "%15[^.].%4[a-z].%9[0-9].", game, state, process) != 3)
        return 0;
    *presence = (struct presence){.game = game_named(game), .has_seat = strcmp(state, "seat") == 0};
    return presence->game && presence->game->save ? strtol(process, NULL, 10) : 0;
}

/* Only the one who answers says whose a socket is. A refusal alone does not prove that one of ours
 * is stale, as a host that has only just bound its socket refuses too. */
static bool is_answered(struct presence *presence, uid_t owner, long process)
{
    uid_t host = 0;
    const int fd = socket_dial(presence->path, &host);
    if (fd < 0 && errno == ECONNREFUSED && owner == geteuid() && kill((pid_t)process, 0) != 0)
        unlink(presence->path);
    if (fd < 0)
        return false;
    close(fd);
    memcpy(presence->name, login_of(host).name, sizeof presence->name);
    return true;
}

static struct crowd look_for_logins(const struct lobby *lobby, const char *name)
{
    struct crowd crowd = {0};
    struct arena arena = {0};
    struct quota quota = {.arena = &arena, .most = SOCKETS_FOR_EACH_USER};
    DIR *folder = opendir(lobby->folder);
    if (!folder)
        return crowd;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct presence presence;
        struct stat file;
        const long process = read_name(entry->d_name, &presence);
        if (process && set_path(lobby, entry->d_name, &presence) &&
            lstat(presence.path, &file) == 0 && S_ISSOCK(file.st_mode) &&
            quota_take(&quota, file.st_uid) && is_answered(&presence, file.st_uid, process) &&
            (!name || strcmp(name, presence.name) == 0))
            crowd_add(&crowd, &presence);
    }
    closedir(folder);
    arena_clear(&arena);
    return crowd;
}

struct crowd lobby_look(const struct lobby *lobby, const char *name, micros now)
{
    if (!lobby->roster)
        return look_for_logins(lobby, name);
    struct crowd crowd = roster_look(lobby->roster, name, now);
    for (struct presence *at = crowd.listed; at < crowd.listed + crowd.listed_count; at++) {
        const struct presence in_slot = *at;
        set_path(lobby, in_slot.path, at);
    }
    return crowd;
}
