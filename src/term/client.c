#include "client.h"

#ifdef __linux__

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PROC_PATH_SIZE = 300 };

/* TMUX is SOCKET,PID,SESSION and STY is PID.NAME. */
static long server_process(void)
{
    const char *tmux = getenv("TMUX");
    const char *screen = getenv("STY");
    const char *comma = tmux ? strchr(tmux, ',') : NULL;
    return strtol(comma ? comma + 1 : screen ? screen : "", NULL, 10);
}

static bool is_terminal_device(int folder, const char *name)
{
    char target[32] = "";
    return readlinkat(folder, name, target, sizeof target - 1) > 0 &&
           (strncmp(target, "/dev/pts/", strlen("/dev/pts/")) == 0 ||
            strncmp(target, "/dev/tty", strlen("/dev/tty")) == 0);
}

/* A server holds its clients' terminals open. Returns false if it cannot be looked into. */
static bool find_terminal(struct stat *latest)
{
    char path[PROC_PATH_SIZE];
    struct stat own;
    snprintf(path, sizeof path, "/proc/%ld/fd", server_process());
    DIR *files = fstat(STDOUT_FILENO, &own) == 0 ? opendir(path) : NULL;
    if (!files)
        return false;
    for (const struct dirent *file; (file = readdir(files));) {
        struct stat facts;
        if (is_terminal_device(dirfd(files), file->d_name) &&
            fstatat(dirfd(files), file->d_name, &facts, 0) == 0 && facts.st_rdev != own.st_rdev &&
            facts.st_atime >= latest->st_atime)
            *latest = facts;
    }
    closedir(files);
    return true;
}

static bool reads_from(const char *process, dev_t device)
{
    char path[PROC_PATH_SIZE];
    struct stat input;
    snprintf(path, sizeof path, "/proc/%s/fd/0", process);
    return stat(path, &input) == 0 && S_ISCHR(input.st_mode) && input.st_rdev == device;
}

static bool connection_of(const char *process, struct connection *connection)
{
    static const char name[] = "SSH_CONNECTION=";
    char path[PROC_PATH_SIZE];
    snprintf(path, sizeof path, "/proc/%s/environ", process);
    FILE *environment = fopen(path, "r");
    char *variable = NULL;
    size_t capacity = 0;
    bool found = false;
    while (environment && !found && getdelim(&variable, &capacity, '\0', environment) > 0)
        found = strncmp(variable, name, strlen(name)) == 0 &&
                connection_read(variable + strlen(name), connection);
    free(variable);
    if (environment)
        fclose(environment);
    return found;
}

/* Whatever runs on the client's terminal has been told of the connection by sshd. */
static bool find_connection(dev_t device, struct connection *connection)
{
    DIR *processes = opendir("/proc");
    bool found = false;
    for (const struct dirent *process; processes && !found && (process = readdir(processes));)
        found = reads_from(process->d_name, device) && connection_of(process->d_name, connection);
    if (processes)
        closedir(processes);
    return found;
}

bool client_follow(struct client *client)
{
    struct stat terminal = {0};
    if (!find_terminal(&terminal) ||
        (client->state != CLIENT_UNKNOWN && terminal.st_rdev == client->device &&
         terminal.st_ctime == client->opened_at))
        return false;
    *client = (struct client){
        .state = CLIENT_DETACHED, .device = terminal.st_rdev, .opened_at = terminal.st_ctime};
    if (client->device)
        client->state =
            find_connection(client->device, &client->connection) ? CLIENT_REMOTE : CLIENT_LOCAL;
    return true;
}

#else

bool client_follow(struct client *client)
{
    (void)client;
    return false;
}

#endif
