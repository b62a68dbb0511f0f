#include "support/sitting.h"

#include "support/check.h"
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 16, NOON_ON_2030_06_15 = 1907755200 };

static struct moment moment_at(int tick)
{
    return (struct moment){SECONDS(1000) + SECONDS(tick) / TICKS_PER_SECOND,
                           NOON_ON_2030_06_15 + tick / TICKS_PER_SECOND};
}

struct sitting sitting_open(const char *arguments)
{
    static uint64_t opened;
    char **words = ARENA_NEW(&test_arena, char *, MAX_ARGUMENTS + 1);
    int count = 0;
    for (char *word = strtok(arena_printf(&test_arena, "tty-arcade %s", arguments), " ");
         word && count < MAX_ARGUMENTS; word = strtok(NULL, " "))
        words[count++] = word;
    setenv("TZ", "UTC", 1);
    optind = 0;
    struct options options;
    CHECK_INT(options_read(&test_arena, count, words, &options), STATUS_FINE);

    /* Arenas nest only one deep, and this one has children. */
    struct arena *arena = ARENA_NEW(&test_arena, struct arena, 1);
    enum exit_status status;
    struct sitting sitting = {.app = app_open(arena, &options, ++opened, moment_at(0), &status),
                              .moment = moment_at(0)};
    CHECK_INT(status, STATUS_FINE);
    sitting_resize(&sitting, 80, 24);
    return sitting;
}

void sitting_resize(struct sitting *sitting, int width, int height)
{
    sitting->canvas = canvas_new(&test_arena, width, height);
    app_resize(sitting->app, (struct point){width, height});
}

void sitting_run(struct sitting *sitting, int ticks)
{
    for (; ticks > 0; ticks--) {
        sitting->moment = moment_at(++sitting->ticks);
        app_advance(sitting->app, sitting->moment);
        app_tick(sitting->app, sitting->moment.now);
        sitting->bells += app_take_bell(sitting->app);
    }
}

void sitting_event(struct sitting *sitting, enum event_type type, uint32_t key)
{
    const bool types = key >= ' ' && key != KEYCODE_BACKSPACE && key < KEYCODE_UP;
    app_event(sitting->app, (struct event){.type = type, .key = key, .text = types ? key : 0});
}

void sitting_press(struct sitting *sitting, uint32_t key)
{
    sitting_event(sitting, EVENT_PRESS, key);
}

void sitting_type(struct sitting *sitting, const char *ascii)
{
    for (; *ascii; ascii++)
        sitting_press(sitting, (unsigned char)*ascii);
}

void sitting_draw(struct sitting *sitting)
{
    CHECK_THAT(!app_needs(sitting->app).done, "the program has ended");
    canvas_clear(&sitting->canvas);
    app_draw(sitting->app, &sitting->canvas);
}

const char *sitting_text(struct sitting *sitting)
{
    sitting_draw(sitting);
    return canvas_as_text(&sitting->canvas);
}

int sitting_number(struct sitting *sitting, const char *label)
{
    const char *text = sitting_text(sitting);
    CHECK_HAS(text, label);
    return (int)strtol(strstr(text, label) + strlen(label), NULL, 10);
}

void sitting_lose(struct sitting *sitting)
{
    for (int seconds = 0; !strstr(sitting_text(sitting), "GAME OVER"); seconds++) {
        CHECK_RANGE(seconds, 0, 1800);
        sitting_press(sitting, ' ');
        sitting_run(sitting, TICKS_PER_SECOND);
    }
    sitting_run(sitting, TICKS_PER_SECOND);
}
