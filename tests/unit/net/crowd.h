/* Several applications in one process, which meet through real sockets in simulated time. */
#ifndef NET_CROWD_H
#define NET_CROWD_H

#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/sim.h"

#include "net/party.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND, PEOPLE_MAX = 12 };

static struct headless people[PEOPLE_MAX];
static bool is_hung[PEOPLE_MAX];
static int people_count;

static inline void run_all(int ticks)
{
    for (; ticks > 0; ticks--)
        for (int i = 0; i < people_count; i++)
            if (!is_hung[i] && !app_needs(people[i].app).done)
                headless_run(&people[i], 1);
}

static inline struct headless *arrive(const char *arguments)
{
    people[people_count] = headless_open(arguments);
    people_count++;
    run_all(SECOND);
    return &people[people_count - 1];
}

static inline void press(struct headless *person, uint32_t key)
{
    headless_press(person, key);
    run_all(SECOND);
}

static inline void hang(const struct headless *person, bool hung)
{
    is_hung[person - people] = hung;
}

static inline void quit(struct headless *person)
{
    app_close(person->app);
    hang(person, true);
    run_all(2);
}

static inline const char *own_login(void)
{
    static struct lobby lobby;
    lobby_of_logins(&lobby);
    return lobby.self.name;
}

/* The command line, with the login's name after it. */
static inline const char *with_login(const char *arguments)
{
    return arena_printf(&test_arena, "%s %s", arguments, own_login());
}

struct pair {
    struct headless *host, *guest;
};

static inline struct pair play_together(const char *arguments)
{
    struct pair pair = {arrive(arena_printf(&test_arena, "%s --host", arguments)), NULL};
    pair.guest = arrive(with_login("--join"));
    press(pair.host, 'y');
    press(pair.host, ' ');
    press(pair.guest, ' ');
    return pair;
}

/* The status line and the field, without the hints below them. */
static inline const char *field_of(struct headless *person)
{
    headless_draw(person);
    const struct canvas field = canvas_part(&person->canvas, (struct rect){0, 0, 80, 23});
    return canvas_as_text(&field);
}

#endif
