#include "duel_socket.h"

#include "core/rng.h"
#include "core/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
static bool read_peer(int fd, uid_t *user)
{
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    const bool known = getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
    *user = peer.uid;
    return known;
}
#else
static bool read_peer(int fd, uid_t *user)
{
    gid_t group;
    return getpeereid(fd, user, &group) == 0;
}
#endif

/* A whole name goes on with the host's process id, a dash and a random number. */
#define NAME_START "tty-arcade-%s-"

enum { BACKLOG = 64, NAME_TRIES = 100, NAME_START_SIZE = 64 };

const char *duel_socket_folder(void)
{
    const char *folder = getenv("TTY_ARCADE_SOCKETS");
    return folder && *folder ? folder : "/tmp";
}

static bool address_of(const char *name, struct sockaddr_un *address)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    const int room = sizeof address->sun_path;
    if (snprintf(address->sun_path, (size_t)room, "%s/%s", duel_socket_folder(), name) < room)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* Closes a descriptor that has failed, and keeps the reason. */
static int abandon(int fd)
{
    const int reason = errno;
    if (fd >= 0)
        close(fd);
    errno = reason;
    return -1;
}

static int prepared(int fd)
{
    if (fd < 0 || fcntl(fd, F_SETFL, O_NONBLOCK) < 0 || fcntl(fd, F_SETFD, FD_CLOEXEC) < 0)
        return abandon(fd);
    return fd;
}

static int dial(const struct sockaddr_un *address, uid_t *host)
{
    const int fd = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    if (fd < 0 || connect(fd, (const struct sockaddr *)address, sizeof *address) < 0 ||
        !read_peer(fd, host))
        return abandon(fd);
    return fd;
}

/* Steps through the sockets that are named for a game. */
struct search {
    DIR *folder;
    char name_start[NAME_START_SIZE];
    struct sockaddr_un address;
    struct stat file;
    long process; /* as the name has it */
};

static struct search search_for(const char *game)
{
    struct search search = {.folder = opendir(duel_socket_folder())};
    snprintf(search.name_start, sizeof search.name_start, NAME_START, game);
    return search;
}

/* Must be called until it returns false. */
static bool search_next(struct search *search)
{
    if (!search->folder)
        return false;
    const size_t length = strlen(search->name_start);
    for (const struct dirent *entry; (entry = readdir(search->folder));)
        if (strncmp(entry->d_name, search->name_start, length) == 0 &&
            address_of(entry->d_name, &search->address) &&
            lstat(search->address.sun_path, &search->file) == 0 && S_ISSOCK(search->file.st_mode)) {
            search->process = strtol(entry->d_name + length, NULL, 10);
            return true;
        }
    closedir(search->folder);
    return false;
}

/* A refusal alone is not proof, as a host that has only just bound its socket refuses too. */
static bool is_stale(const struct search *search)
{
    if (search->process <= 0 || search->process > INT32_MAX || kill((pid_t)search->process, 0) == 0)
        return false;
    uid_t host;
    const int fd = dial(&search->address, &host);
    abandon(fd);
    return fd < 0 && errno == ECONNREFUSED;
}

static bool bind_fresh_name(int fd, const char *game, int64_t salt, struct sockaddr_un *address)
{
    struct rng rng = {(uint64_t)salt};
    for (int i = 0; i < NAME_TRIES; i++) {
        char name[sizeof address->sun_path];
        snprintf(name, sizeof name, NAME_START "%ld-%08x", game, (long)getpid(),
                 (unsigned)rng_next(&rng));
        if (!address_of(name, address))
            return false;
        /* To connect, other users need to be allowed to write. */
        const mode_t usual = umask(S_IXUSR | S_IXGRP | S_IXOTH);
        const bool bound = bind(fd, (const struct sockaddr *)address, sizeof *address) == 0;
        umask(usual);
        if (bound || errno != EADDRINUSE)
            return bound;
    }
    return false;
}

int duel_socket_listen(const char *game, int64_t salt, struct sockaddr_un *address)
{
    for (struct search search = search_for(game); search_next(&search);)
        if (search.file.st_uid == geteuid() && is_stale(&search))
            unlink(search.address.sun_path);
    const int fd = prepared(socket(AF_UNIX, SOCK_STREAM, 0));
    if (fd < 0 || !bind_fresh_name(fd, game, salt, address) || listen(fd, BACKLOG) < 0)
        return abandon(fd);
    return fd;
}

int duel_socket_accept(int listener, uid_t *caller)
{
    const int fd = prepared(accept(listener, NULL, NULL));
    return fd >= 0 && read_peer(fd, caller) ? fd : abandon(fd);
}

/* Of several games that one user hosts, the newest is the one most likely to be watched. */
int duel_socket_connect(const char *game, uid_t host)
{
    int best = -1;
    time_t best_made = 0;
    for (struct search search = search_for(game); search_next(&search);) {
        uid_t listener;
        const int fd = dial(&search.address, &listener);
        if (fd < 0 || listener != host || (best >= 0 && search.file.st_mtime < best_made)) {
            abandon(fd);
            continue;
        }
        abandon(best);
        best = fd;
        best_made = search.file.st_mtime;
    }
    return best;
}

struct duel_login duel_login_of(uid_t user)
{
    struct duel_login login = {0};
    const struct passwd *account = getpwuid(user);
    if (account && strlen(account->pw_name) < sizeof login.name)
        text_clean_into(login.name, account->pw_name, strlen(account->pw_name));
    else
        snprintf(login.name, sizeof login.name, "%lu", (unsigned long)user);
    return login;
}

bool duel_user_of(const char *login, uid_t *user)
{
    const struct passwd *account = getpwnam(login);
    long long number = 0;
    const bool known = account || text_to_number(login, 0, UINT32_MAX, &number);
    *user = account ? account->pw_uid : (uid_t)number;
    return known;
}

static int compare_logins(const void *a, const void *b)
{
    return strcmp(((const struct duel_login *)a)->name, ((const struct duel_login *)b)->name);
}

int duel_hosts(const char *game, struct duel_login logins[], int capacity)
{
    int count = 0;
    for (struct search search = search_for(game); search_next(&search);) {
        uid_t host;
        const int fd = count < capacity ? dial(&search.address, &host) : -1;
        if (fd < 0)
            continue;
        close(fd);
        logins[count] = duel_login_of(host);
        if (!bsearch(&logins[count], logins, (size_t)count, sizeof *logins, compare_logins))
            qsort(logins, (size_t)++count, sizeof *logins, compare_logins);
    }
    return count;
}
