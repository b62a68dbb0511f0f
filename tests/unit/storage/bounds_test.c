/* Accounts, common tables and progress: their bounds, and what a failed write leaves of them. */
#include "support/check.h"
#include "support/files.h"

#include "storage/common.h"
#include "storage/progress.h"

#include <stdlib.h>
#include <sys/stat.h>

#define STATE ".local/state/tty-arcade/"

enum { SOME_DAY = 22080 };

static struct store *open_store(void)
{
    static uint64_t opened;
    struct notices *notices = ARENA_NEW(&test_arena, struct notices, 1);
    struct store *store = ARENA_NEW(&test_arena, struct store, 1);
    notices->arena = &test_arena;
    store_init(store, &test_arena, notices, ++opened);
    return store;
}

static struct visitor arrive(const char *key)
{
    struct visitor visitor;
    setenv("SSH_USER_AUTH",
           home_write("auth", arena_printf(&test_arena, "publickey ssh-ed25519 %s\n", key)), 1);
    visitor_identify(&visitor, &test_arena, open_store());
    return visitor;
}

static void enter(const struct common_tables *tables, const char *table_name, int points)
{
    CHECK(common_enter(tables, table_name, (struct score){.points = points}));
}

TEST(a_kiosk_that_has_all_its_accounts_still_knows_its_regulars)
{
    arrive("AAAA");
    shell("cd ~/" STATE "visitors && seq 2 %d | xargs touch", ACCOUNTS_MAX);
    CHECK(!arrive("BBBB").own.folder);
    CHECK(arrive("AAAA").own.folder);
}

TEST(a_folder_whose_account_was_never_written_is_used_the_next_time)
{
    const int64_t id = arrive("AAAA").id;
    shell("rm ~/" STATE "visitors/*/account");
    CHECK_INT(arrive("AAAA").id, id);
}

TEST(a_kiosk_keeps_a_week_of_daily_tables)
{
    struct visitor visitor = arrive("AAAA");
    CHECK(!visitor_take_name(&visitor, "ada"));
    for (int day = SOME_DAY; day < SOME_DAY + 9; day++)
        enter(&(struct common_tables){.visitor = &visitor}, daily_table(day).text, 1);
    CHECK_TEXT(shell("ls ~/" STATE " | grep -c daily").output, "7\n");
}

static struct common_tables shared_tables(void)
{
    CHECK_INT(mkdir(home_path("games"), S_IRWXU), 0);
    return common_tables_in(home_path("games"));
}

TEST(a_logins_shared_row_is_never_lowered)
{
    const struct common_tables tables = shared_tables();
    enter(&tables, "pong", 20);
    enter(&tables, "pong", 10);
    CHECK_INT(common_load(&tables, "pong").scores->points, 20);
}

TEST(a_logins_shared_file_does_not_outgrow_its_limit_with_the_days)
{
    const struct common_tables tables = shared_tables();
    enter(&tables, "pong", 20);
    for (int day = SOME_DAY; day < SOME_DAY + 3; day++)
        enter(&tables, daily_table(day).text, 1);
    CHECK_TEXT(shell("grep -c daily ~/games/*").output, "1\n");
    CHECK_INT(common_load(&tables, "pong").scores->points, 20);
}

static int achievements_in(const char *text)
{
    struct progress progress = {.store = open_store(), .arena = &test_arena};
    home_write(STATE "progress", text);
    progress_load(&progress);
    return progress.count;
}

TEST(a_progress_file_that_is_cut_short_keeps_what_stands_before_the_cut)
{
    CHECK_RANGE(achievements_in("format: 2\nfor: a\ncleared: yes\nfor: b\ncleared: yes\n"), 1, 2);
}

TEST(one_damaged_achievement_does_not_cost_those_after_it)
{
    CHECK_INT(achievements_in("format: 2\nfor: a\nscore: lots\nfor: b\ncleared: yes\nend:\n"), 1);
}
