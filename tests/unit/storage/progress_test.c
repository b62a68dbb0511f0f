/* The progress file. */
#include "support/check.h"
#include "support/files.h"

#include "games/table.h"
#include "storage/content.h"
#include "storage/progress.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define STATE ".local/state/tty-arcade/"

static struct progress *open_progress(void)
{
    static uint64_t opened;
    struct notices *notices = ARENA_NEW(&test_arena, struct notices, 1);
    struct store *store = ARENA_NEW(&test_arena, struct store, 1);
    struct progress *progress = ARENA_NEW(&test_arena, struct progress, 1);
    notices->arena = &test_arena;
    store_init(store, &test_arena, notices, ++opened ^ (uint64_t)getpid() << 20);
    *progress = (struct progress){.store = store, .arena = &test_arena};
    progress_load(progress);
    return progress;
}

static void note(struct progress *progress, struct achievement achievement)
{
    achievement.title = "";
    progress_note(progress, achievement);
    progress_save(progress);
}

static struct achievement stored(const char *text)
{
    struct achievement_key key;
    snprintf(key.text, sizeof key.text, "%s", text);
    return progress_find(open_progress(), key);
}

TEST(two_processes_merge_the_best_of_each)
{
    struct progress *first = open_progress();
    struct progress *second = open_progress();
    note(first, (struct achievement){.key = "a", .medals = 3, .score = 10, .milliseconds = 500});
    note(second, (struct achievement){.key = "b"});
    note(second, (struct achievement){.key = "a", .medals = 5, .score = 7, .milliseconds = 400});
    note(first, (struct achievement){.key = "a", .score = 11});
    CHECK(stored("b").key);
    CHECK_INT(stored("a").medals, 7);
    CHECK_INT(stored("a").score, 11);
    CHECK_INT(stored("a").milliseconds, 400);
}

TEST(of_two_daily_games_the_one_that_began_first_stands)
{
    struct progress *first = open_progress();
    struct progress *second = open_progress();
    note(second, (struct achievement){.key = "day", .score = 900, .game_id = 2, .begun_at = 51});
    note(first, (struct achievement){.key = "day", .score = 10, .game_id = 9, .begun_at = 50});
    note(second, (struct achievement){.key = "day", .score = 950, .game_id = 2, .begun_at = 51});
    CHECK_INT(stored("day").score, 10);
}

TEST(processes_that_write_at_once_lose_nothing)
{
    enum { PROCESSES = 6, EACH = 15 };
    for (int process = 0; process < PROCESSES; process++) {
        if (fork())
            continue;
        struct progress *progress = open_progress();
        for (int i = 0; i < EACH; i++)
            note(progress,
                 (struct achievement){.key = arena_printf(&test_arena, "%d %d", process, i)});
        _exit(progress->has_news);
    }
    for (int status; wait(&status) > 0;)
        CHECK_INT(status, 0);
    CHECK_INT(open_progress()->count, PROCESSES * EACH);
}

TEST(a_held_lock_delays_nothing_and_loses_nothing)
{
    struct progress *progress = open_progress();
    note(progress, (struct achievement){.key = "before"});
    CHECK(store_lock(progress->store, LOCK_PROGRESS));
    if (!fork()) {
        note(open_progress(), (struct achievement){.key = "meanwhile"});
        _exit(0);
    }
    wait(NULL);
    CHECK_LACKS(file_text(home_path(STATE "progress")), "meanwhile");
    CHECK(stored("meanwhile").key);
    store_unlock(progress->store);
    note(progress, (struct achievement){.key = "after"});
    CHECK_TEXT(shell("cd ~/" STATE " && ls && grep for: progress").output,
               "lock\nprogress\nfor: after\nfor: before\nfor: meanwhile\n");
}

TEST(a_damaged_file_is_set_aside_and_its_good_part_is_kept)
{
    home_write(STATE "progress", "format: 2\nfor: a\ncleared: yes\nfor: b\nscore: lots\nend:\n");
    struct progress *progress = open_progress();
    CHECK_HAS(notices_take(progress->store->notices), "damaged");
    progress_save(progress);
    CHECK_INT(stored("a").medals, 1 << MEDAL_CLEARED);
    CHECK_HAS(file_text(home_path(STATE "progress.damaged")), "lots");
}

TEST(what_stands_before_a_run_of_zeros_is_kept)
{
    home_write(STATE "progress", "format: 2\nfor: a\ncleared: yes\nmilliseconds: 1");
    shell("truncate -s 4096 ~/" STATE "progress");
    progress_save(open_progress());
    CHECK_INT(stored("a").medals, 1 << MEDAL_CLEARED);
    CHECK_INT(stored("a").milliseconds, 0);
}

TEST(a_newer_file_is_left_alone_and_new_medals_are_still_kept)
{
    const char *path = home_write(STATE "progress", "format: 99\nwho knows\n");
    note(open_progress(), (struct achievement){.key = "a"});
    note(open_progress(), (struct achievement){.key = "b"});
    CHECK_TEXT(file_text(path), "format: 99\nwho knows\n");
    CHECK(stored("a").key && stored("b").key);
    CHECK_TEXT(shell("ls ~/" STATE " | grep -c copy").output, "1\n");
}

/* It also holds the hashes to what they were, as the keys are made of them. */
TEST(the_sample_of_format_2_opens_whole)
{
    shell("mkdir -p ~/" STATE " && cp tests/fixtures/format-2/progress ~/" STATE);
    const struct progress *progress = open_progress();
    const struct game *game = game_named("breakout");
    struct playlist playlist;
    content_load(&test_arena, game, NULL, &playlist);
    const struct achievement wall = progress_find(progress, level_key(game, playlist.set.levels));
    CHECK_INT(wall.medals, 1 << MEDAL_CLEARED | 1 << MEDAL_UNDER_PAR);
    CHECK_INT(wall.score, 9150);
    CHECK_INT(wall.milliseconds, 18350);
    CHECK(progress_opens(progress, game, &playlist.set, 1));
    CHECK(!progress_opens(progress, game, &playlist.set, 2));
    content_load(&test_arena, game, home_write("heart.txt", "level: Heart\nbricks:\n|.rr\n"),
                 &playlist);
    CHECK_INT(progress_in_set(progress, game, &playlist.set).medals, 3);
    CHECK_INT(progress_find(progress, set_key(game, "heart")).score, 1200);
    CHECK_INT(progress_streak(progress, 20822), 2);
    CHECK_INT(progress_find(progress, daily_key(20822)).levels_cleared, 2);
}
