/* --check: what a file of levels or sprites holds, and all that is wrong with it. */
#include "check.h"

#include "core/text.h"
#include "storage/content.h"

#include <stdlib.h>

/* A file, as one reader has taken it. */
struct reading {
    const char *kind; /* NULL if it is plainly not meant for that reader */
    const char *summary;
    struct findings *findings;
};

static const char *plural(long count)
{
    return count == 1 ? "" : "s";
}

static const char *credit(struct arena *arena, const struct level *level)
{
    enum { SHOWN_COLUMNS = 40 };
    return arena_printf(arena, "\"%.*s\"%s%.*s", text_fit(level->title, SHOWN_COLUMNS),
                        level->title, *level->author ? " by " : "",
                        text_fit(level->author, SHOWN_COLUMNS), level->author);
}

static const char *summary_of(struct arena *arena, const struct game *game,
                              const struct level_set *set)
{
    long pieces = 0;
    for (int i = 0; i < set->count; i++)
        pieces += set->levels[i].pieces;
    const char *remark = set->levels->remark;
    const bool several = set->count > 1;
    return arena_printf(arena, "%d level%s, %ld %s%s, %s%s%s%s%s", set->count, plural(set->count),
                        pieces, game->piece_name, plural(pieces), credit(arena, set->levels),
                        several ? " to " : "",
                        several ? credit(arena, &set->levels[set->count - 1]) : "",
                        remark ? ": " : "", remark ? remark : "");
}

static struct problem gathering(struct arena *arena)
{
    struct findings *findings = ARENA_NEW(arena, struct findings, 1);
    findings->arena = arena;
    return (struct problem){.findings = findings};
}

static struct reading read_as_levels(struct arena *arena, const struct game *game,
                                     struct source source)
{
    struct problem problem = gathering(arena);
    struct level_set set = {0};
    const bool good = content_add_file(arena, game, source, &set, &problem);
    return (struct reading){problem.is_other_kind ? NULL : game->title,
                            good && !problem.findings->mistakes ? summary_of(arena, game, &set)
                                                                : NULL,
                            problem.findings};
}

static struct reading read_as_sprites(struct arena *arena, struct source source)
{
    struct problem problem = gathering(arena);
    struct sprite_sheet sheet = builtin_sprites(arena, NULL);
    sheet_replace(arena, &sheet, &source, &problem);
    int count = 0;
    for (int i = 0; i < sheet.count; i++)
        count += sheet.sprites[i].is_users;
    return (struct reading){"sprites", arena_printf(arena, "replaces %d", count), problem.findings};
}

/* The reader that finds the fewest mistakes. Any text would do for a screensaver, so it needs its
 * key; and readers that all stumble alike tell nothing. */
static struct reading read_as_best_fits(struct arena *arena, struct source source)
{
    struct reading best = {0};
    int ties = 0;
    for (int i = 0; i < game_count; i++) {
        const bool takes_any_text = game_level_option(games[i]) >= 0;
        if (takes_any_text && section_find(document_remains(arena, &source), games[i]->level_name))
            return read_as_levels(arena, games[i], source);
        const struct reading next =
            !takes_any_text ? read_as_levels(arena, games[i], source) : (struct reading){0};
        if (next.kind && best.kind && next.findings->mistakes == best.findings->mistakes)
            ties++;
        if (next.kind && (!best.kind || next.findings->mistakes < best.findings->mistakes)) {
            best = next;
            ties = 0;
        }
    }
    best.kind = ties ? NULL : best.kind;
    return best;
}

static int compare_places(const void *a, const void *b)
{
    const struct finding *first = a;
    const struct finding *second = b;
    return first->line != second->line ? first->line - second->line
                                       : first->column - second->column;
}

static void print_findings(const char *path, struct findings *findings)
{
    qsort(findings->items, (size_t)findings->count, sizeof *findings->items, compare_places);
    for (const struct finding *at = findings->items; at < findings->items + findings->count; at++)
        say(stderr, "%s:%d:%d: %s%s", path, at->line, at->column, at->is_warning ? "warning: " : "",
            at->message);
    if (findings->count == FINDINGS_MAX)
        say(stderr, "%s: there may be more; only %d are shown", path, FINDINGS_MAX);
}

/* Returns whether the file is good. */
static bool check_file(struct arena *arena, const struct game *game, const char *path)
{
    struct source source;
    struct problem problem = {0};
    if (!content_read(arena, game, path, &source, &problem) ||
        (!game && !lines_open(&(struct lines){0}, &source, &problem))) {
        say(stderr, "%s", problem_text(arena, source.name, &problem));
        return false;
    }
    const struct reading reading = section_find(document_opening(arena, &source), "sprite")
                                       ? read_as_sprites(arena, source)
                                   : game ? read_as_levels(arena, game, source)
                                          : read_as_best_fits(arena, source);
    if (reading.findings)
        print_findings(path, reading.findings);
    if (reading.findings && !reading.findings->mistakes) {
        say(stdout, "%s: %s: %s", path, reading.kind ? reading.kind : "several games",
            reading.summary);
        return true;
    }
    if (!game && reading.kind)
        say(stderr, "%s: was taken for %s", path, reading.kind);
    else if (!game)
        say(stderr, "%s: cannot tell which game this is for; name one before --check", path);
    return false;
}

enum exit_status check_files(const struct options *options)
{
    enum exit_status status = STATUS_FINE;
    for (int i = 0; i < options->file_count; i++) {
        struct arena arena = {0};
        if (!check_file(&arena, options->game, options->files[i]))
            status = STATUS_UNUSABLE;
        fflush(stdout);
        arena_clear(&arena);
    }
    return status;
}
