#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/sim.h"

#include "storage/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static uint32_t key_of(const char *name)
{
    const uint32_t key = strcmp(name, "Tab") == 0 ? KEYCODE_TAB : keymap_key_named(name);
    CHECK_THAT(key, "there is no key '%s'", name);
    return key;
}

static const char *picture_of(const struct entry *entry)
{
    struct writer text = {.arena = &test_arena};
    for (int y = 0; entry && y < entry->row_count; y++)
        writer_printf(&text, "%s\n", entry->rows[y].text);
    return writer_source(&text, "").bytes;
}

/* Each cell's colour by its letter in sprite files: a capital for bold, filled or solid. */
static const char *colors_as_text(const struct canvas *canvas)
{
    struct canvas letters = canvas_new(&test_arena, canvas->width, canvas->height);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const unsigned style = canvas_at(canvas, x, y)->ink;
            const char letter = COLOR_LETTERS[style & INK_COLOR_BITS];
            if (style & (INK_BOLD | INK_FILL | INK_SOLID))
                canvas_put(&letters, x, y, (char)toupper(letter), INK_PLAIN);
            else if (style)
                canvas_put(&letters, x, y, letter, INK_PLAIN);
        }
    return canvas_as_text(&letters);
}

static void write_rows(struct writer *script, const char *text)
{
    for (; *text; text = strchr(text, '\n') + 1)
        writer_printf(script, "|%.*s\n", (int)strcspn(text, "\n"), text);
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
        if (*lines->start != '|' && strncmp(lines->start, "colors:", strlen("colors:")) != 0)
            writer_printf(script, "%.*s\n", (int)(lines->end - lines->start), lines->start);
}

static void replay(void)
{
    const char *path = test_name;
    const bool rewriting = getenv("REWRITE_REPLAYS");
    static const char *const keys[] = {"command",  "press*",   "release*",
                                       "screen|*", "colors|*", NULL};
    const struct source source = source_of(file_text(path));
    struct section script;
    struct lines lines;
    struct problem problem = {0};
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
        if (strcmp(entry->key, "colors") == 0)
            continue;
        const char *screen = perform(&headless, entry);
        copy_through(&lines, entry->line, &rewritten);
        if (!screen)
            continue;
        const char *colors = colors_as_text(&headless.canvas);
        const struct section rest = {entry, (int)(script.entries + script.count - entry)};
        if (!rewriting) {
            check_text(path, entry->line, screen, picture_of(entry));
            check_text(path, entry->line, colors, picture_of(section_find(rest, "colors")));
        }
        write_rows(&rewritten, screen);
        writer_printf(&rewritten, "colors:\n");
        write_rows(&rewritten, colors);
    }
    FILE *file = rewriting ? fopen(path, "w") : NULL;
    CHECK(!rewriting || (file && fputs(rewritten.text, file) >= 0 && fclose(file) == 0));
}

static struct listing replay_files(void)
{
    struct listing files = {0};
    folder_list(&test_arena, "tests/replays", &files);
    int kept = 0;
    for (int i = 0; i < files.count; i++)
        if (strstr(files.paths[i], ".txt"))
            files.paths[kept++] = files.paths[i];
    return (struct listing){files.paths, kept};
}

/* Each is a test, named by its path. */
__attribute__((constructor)) static void enlist_replays(void)
{
    const struct listing files = replay_files();
    for (int i = 0; i < files.count; i++)
        test_enlist(__FILE__, files.paths[i], replay);
}

TEST(there_are_replays)
{
    CHECK(replay_files().count > 0);
}
