#include "options/commands.h"

#include "check.h"

#include "storage/common.h"

#include <string.h>

static void print_table(struct arena *arena, const char *title, const char *whose,
                        const struct score_table *table, bool *is_first)
{
    printf("%s%s%s\n%s", *is_first ? "" : "\n", title, whose,
           table->count ? "" : "    no scores yet\n");
    for (int index = 0; index < table->count; index++)
        say(stdout, "%s", score_line(arena, table, index));
    *is_first = false;
}

static enum exit_status print_scores(struct arena *arena, const struct options *options,
                                     struct store *store)
{
    const struct common_tables common =
        options->kiosk ? (struct common_tables){.visitor = &(struct visitor){.kiosk = store}}
                       : common_tables_in(options->shared_scores);
    enum exit_status status = STATUS_FINE;
    bool is_first = true;
    for (int i = 0; i < game_count; i++) {
        if (options->game ? games[i] != options->game : !game_keeps_score(games[i]))
            continue;
        store->failed_to_read = false;
        struct score_table table = scores_load(store, games[i]->name);
        if (store->failed_to_read)
            status = STATUS_UNUSABLE;
        else
            print_table(arena, games[i]->title, "", &table, &is_first);
        if (common.folder && (table = common_load(&common, games[i]->name)).count)
            print_table(arena, games[i]->title, ", on this machine", &table, &is_first);
    }
    const int today = day_of(time(NULL));
    const struct score_table daily = common_load(&common, daily_table(today).text);
    if (daily.count && !options->game)
        print_table(arena, "Daily game, ", daily_of(today).date, &daily, &is_first);
    return status;
}

/* A guest's rows go too, as they differ only by a mark. */
static enum exit_status remove_scores(struct arena *arena, const struct options *options,
                                      struct store *store)
{
    const char *name = options->bar ? options->bar : options->remove;
    const char *const spellings[] = {name, arena_printf(arena, GUEST_MARK "%s", name)};
    if (options->bar && !name_bar(store, name))
        return STATUS_UNUSABLE;
    const struct listing files = store_list(store, arena, "*.scores");
    int total = 0;
    for (int i = 0; i < files.count; i++) {
        const char *table =
            arena_printf(arena, "%.*s", (int)strcspn(files.paths[i], "."), files.paths[i]);
        if (options->game && !options->bar && strcmp(table, options->game->name) != 0)
            continue;
        for (int spelling = 0; spelling <= !!options->bar; spelling++) {
            const int removed = scores_remove(store, table, spellings[spelling]);
            if (removed < 0) {
                COMPLAIN("%s cannot be written just now; try again", files.paths[i]);
                return STATUS_UNUSABLE;
            }
            total += removed;
        }
    }
    say(stdout, "%d score%s removed%s", total, total == 1 ? "" : "s",
        options->bar ? ", and the name is barred" : "");
    return total || options->bar ? STATUS_FINE : STATUS_UNUSABLE;
}

static enum exit_status use_scores(struct arena *arena, const struct options *options)
{
    struct notices notices = {.arena = arena};
    struct store store;
    store_init(&store, arena, &notices, 0);
    const enum exit_status status =
        (options->scores ? print_scores : remove_scores)(arena, options, &store);
    fflush(stdout);
    if (!options->kiosk || !options->scores) /* they would show a visitor the kiosk's paths */
        notices_print(&notices);
    return status;
}

bool command_run(struct arena *arena, const struct options *options, enum exit_status *status)
{
    if (options->help)
        options_print_help();
    else if (options->version)
        puts("tty-arcade " VERSION);
    else if (options->is_visitors_help)
        options_print_visitors_help(options);
    else if (options->scores || options->remove || options->bar)
        *status = use_scores(arena, options);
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
