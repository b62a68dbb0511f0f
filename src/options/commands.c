#include "options/commands.h"

#include "core/text.h"
#include "games/table.h"
#include "storage/content.h"
#include "storage/scores.h"

#include <string.h>

static enum exit_status print_scores(struct arena *arena, const struct game *only)
{
    struct notices notices = {.arena = arena};
    enum exit_status status = STATUS_FINE;
    struct store store;
    store_init(&store, arena, &notices, 0);
    for (int i = 0, printed = 0; i < game_count; i++) {
        if (only ? games[i] != only : !game_keeps_score(games[i]))
            continue;
        store.failed_to_read = false;
        const struct score_table table = scores_load(&store, games[i]);
        if (store.failed_to_read) {
            status = STATUS_UNUSABLE;
            continue;
        }
        printf("%s%s\n%s", printed++ ? "\n" : "", games[i]->title,
               table.count ? "" : "    no scores yet\n");
        for (int index = 0; index < table.count; index++)
            say(stdout, "%s", score_line(arena, &table, index));
    }
    fflush(stdout);
    notices_print(&notices);
    return status;
}

static const char *credit(struct arena *arena, const struct level *level)
{
    enum { SHOWN_COLUMNS = 40 };
    return arena_printf(arena, "\"%.*s\"%s%.*s", text_fit(level->title, SHOWN_COLUMNS),
                        level->title, *level->author ? " by " : "",
                        text_fit(level->author, SHOWN_COLUMNS), level->author);
}

static void print_summary(struct arena *arena, const struct game *game, const char *path,
                          const struct level_set *set)
{
    long pieces = 0;
    for (int i = 0; i < set->count; i++)
        pieces += set->levels[i].pieces;
    const char *remark = set->levels->remark;
    const bool several = set->count > 1;
    say(stdout, "%s: %d level%s, %ld %s%s, %s%s%s%s%s", path, set->count, several ? "s" : "",
        pieces, game->piece_name, pieces == 1 ? "" : "s", credit(arena, set->levels),
        several ? " to " : "", several ? credit(arena, &set->levels[set->count - 1]) : "",
        remark ? ": " : "", remark ? remark : "");
}

static enum exit_status check_files(const struct options *options)
{
    enum exit_status status = STATUS_FINE;
    for (int i = 0; i < options->file_count; i++) {
        struct arena arena = {0};
        struct playlist playlist;
        const char *why = content_load(&arena, options->game, options->files[i], &playlist);
        if (why) {
            fflush(stdout);
            say(stderr, "%s", why);
            status = STATUS_UNUSABLE;
        } else {
            print_summary(&arena, options->game, options->files[i], &playlist.set);
        }
        arena_clear(&arena);
    }
    return status;
}

bool command_run(struct arena *arena, const struct options *options, enum exit_status *status)
{
    if (options->help)
        options_print_help();
    else if (options->version)
        puts("tty-arcade " VERSION);
    else if (options->scores)
        *status = print_scores(arena, options->game);
    else if (options->check)
        *status = check_files(options);
    else
        return false;
    if (fflush(stdout) != 0) {
        perror("tty-arcade: standard output");
        *status = STATUS_UNUSABLE;
    }
    return true;
}
