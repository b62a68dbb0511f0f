#include "support/headless.h"

#include "support/check.h"
#include "support/sim.h"

#include "match/daily.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 16, NOON_ON_2030_06_15 = 1907755200 };

int headless_days_later;

static struct moment moment_at(int tick)
{
    return (struct moment){SECONDS(1000) + SECONDS(tick) / TICKS_PER_SECOND,
                           NOON_ON_2030_06_15 + (time_t)headless_days_later * SECONDS_PER_DAY +
                               tick / TICKS_PER_SECOND};
}

struct headless headless_open(const char *arguments)
{
    static uint64_t opened;
    char **words = ARENA_NEW(&test_arena, char *, MAX_ARGUMENTS + 1);
    int count = 0;
    for (char *word = strtok(arena_printf(&test_arena, "tty-arcade %s", arguments), " ");
         word && count < MAX_ARGUMENTS; word = strtok(NULL, " "))
        words[count++] = word;
    setenv("TZ", "UTC", 1);
    optind = 0;
    struct options *options = ARENA_NEW(&test_arena, struct options, 1);
    CHECK_INT(options_read(&test_arena, count, words, options), STATUS_FINE);

    enum exit_status status;
    struct headless headless = {.app =
                                    app_open(&test_arena, options, ++opened, moment_at(0), &status),
                                .moment = moment_at(0)};
    CHECK_INT(status, STATUS_FINE);
    headless_resize(&headless, 80, 24);
    return headless;
}

void headless_resize(struct headless *headless, int width, int height)
{
    headless->canvas = canvas_new(&test_arena, width, height);
    app_resize(headless->app, (struct point){width, height});
}

void headless_run(struct headless *headless, int ticks)
{
    for (; ticks > 0; ticks--) {
        headless->moment = moment_at(++headless->ticks);
        app_advance(headless->app, headless->moment);
        app_tick(headless->app, headless->moment.now);
        headless->bells += app_take_bell(headless->app);
    }
}

void headless_event(struct headless *headless, enum event_type type, uint32_t key)
{
    const bool types = key >= ' ' && key != KEYCODE_BACKSPACE && key < KEYCODE_UP;
    app_event(headless->app, (struct event){.type = type, .key = key, .text = types ? key : 0});
}

void headless_press(struct headless *headless, uint32_t key)
{
    headless_event(headless, EVENT_PRESS, key);
}

void headless_type(struct headless *headless, const char *ascii)
{
    for (; *ascii; ascii++)
        headless_press(headless, (unsigned char)*ascii);
}

void headless_draw(struct headless *headless)
{
    CHECK_THAT(!app_needs(headless->app).done, "the program has ended");
    canvas_clear(&headless->canvas);
    app_draw(headless->app, &headless->canvas);
}

const char *headless_text(struct headless *headless)
{
    headless_draw(headless);
    return canvas_as_text(&headless->canvas);
}

int headless_number(struct headless *headless, const char *label)
{
    const char *text = headless_text(headless);
    CHECK_HAS(text, label);
    return (int)strtol(strstr(text, label) + strlen(label), NULL, 10);
}

void headless_wait_for(struct headless *headless, const char *text, bool firing)
{
    for (int seconds = 0; !strstr(headless_text(headless), text); seconds++) {
        CHECK_THAT(seconds < 1800, "no '%s' in:\n%s", text, headless_text(headless));
        if (firing)
            headless_press(headless, ' ');
        headless_run(headless, TICKS_PER_SECOND);
    }
}

void headless_lose(struct headless *headless)
{
    headless_wait_for(headless, "GAME OVER", true);
    headless_run(headless, TICKS_PER_SECOND);
}
