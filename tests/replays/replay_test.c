#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"

#include "storage/files.h"

#include <stdlib.h>
#include <string.h>

static uint32_t key_of(const char *name)
{
    const uint32_t key = strcmp(name, "Tab") == 0 ? KEYCODE_TAB : keymap_key_named(name);
    CHECK_THAT(key, "there is no key '%s'", name);
    return key;
}

static const char *expected_screen(const struct entry *entry)
{
    struct writer text = {.arena = &test_arena};
    for (int y = 0; y < entry->row_count; y++)
        writer_printf(&text, "%s\n", entry->rows[y].text);
    return writer_source(&text, "").bytes;
}

/* Returns the screen, if the entry asks for it. */
static const char *perform(struct headless *headless, const struct entry *entry)
{
    char *rest;
    const int tick = (int)strtol(entry->value, &rest, 10);
    CHECK_THAT(tick >= headless->ticks, "line %d goes back in time", entry->line);
    headless_run(headless, tick - headless->ticks);
    if (strcmp(entry->key, "screen") == 0)
        return headless_text(headless);
    headless_event(headless, strcmp(entry->key, "press") == 0 ? EVENT_PRESS : EVENT_RELEASE,
                   key_of(rest + strspn(rest, " ")));
    return NULL;
}

/* Copies the script up to and with a line, without its old screens. */
static void copy_through(struct lines *lines, int last, struct writer *script)
{
    while (lines->number < last && lines_next(lines))
        if (*lines->start != '|')
            writer_printf(script, "%.*s\n", (int)(lines->end - lines->start), lines->start);
}

static void replay(const char *path, bool rewriting)
{
    static const char *const keys[] = {"command", "press*", "release*", "screen|*", NULL};
    const struct source source = source_of(file_text(path));
    struct section script;
    struct lines lines;
    struct problem problem;
    CHECK_THAT(document_read(&test_arena, &source, &script, &problem) &&
                   section_opens_with(script, "command", &problem) &&
                   section_allow(script, keys, &problem) &&
                   section_need(script, "screen", &problem) &&
                   lines_open(&lines, &source, &problem),
               "%s", problem_text(&test_arena, path, &problem));

    struct headless headless = headless_open(script.entries[0].value);
    struct writer rewritten = {.arena = &test_arena};
    for (const struct entry *entry = script.entries + 1; entry < script.entries + script.count;
         entry++) {
        const char *screen = perform(&headless, entry);
        if (screen && !rewriting)
            check_text(path, entry->line, screen, expected_screen(entry));
        copy_through(&lines, entry->line, &rewritten);
        for (; screen && *screen; screen = strchr(screen, '\n') + 1)
            writer_printf(&rewritten, "|%.*s\n", (int)strcspn(screen, "\n"), screen);
    }
    FILE *file = rewriting ? fopen(path, "w") : NULL;
    CHECK(!rewriting || (file && fputs(rewritten.text, file) >= 0 && fclose(file) == 0));
}

TEST(replays_show_the_expected_screens)
{
    struct listing files = {0};
    folder_list(&test_arena, "tests/replays", &files);
    int played = 0;
    for (int i = 0; i < files.count; i++) {
        if (!strstr(files.paths[i], ".txt"))
            continue;
        setenv("XDG_STATE_HOME", home_path(arena_printf(&test_arena, "state-%d", played++)), 1);
        replay(files.paths[i], getenv("REWRITE_REPLAYS"));
    }
    CHECK_THAT(played > 0, "there are no replays");
}
