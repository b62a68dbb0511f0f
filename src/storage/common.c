#include "storage/common.h"

#include "shared_folder.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct common_tables common_tables_in(const char *folder)
{
    struct stat facts;
    const bool is_there = folder && stat(folder, &facts) == 0 && S_ISDIR(facts.st_mode);
    return (struct common_tables){.folder = is_there ? folder : NULL};
}

int64_t common_row_id(const struct common_tables *tables)
{
    return tables->visitor ? visitor_row_id(tables->visitor) : getuid() + 1LL;
}

struct score_table common_load(const struct common_tables *tables, const char *table_name)
{
    if (tables->visitor)
        return scores_load(tables->visitor->kiosk, table_name);
    return tables->folder ? shared_load(tables->folder, table_name) : (struct score_table){0};
}

static void remove_old_days(struct store *kiosk, const char *table_name)
{
    enum { DAYS_KEPT = 7 };
    struct arena arena = {0};
    const struct listing days = store_list(kiosk, &arena, DAILY_PREFIX "*.scores");
    for (int i = 0;
         i < days.count - DAYS_KEPT && table_is_of_earlier_day(days.paths[i], table_name); i++)
        store_remove(kiosk, days.paths[i]);
    arena_clear(&arena);
}

bool common_enter(const struct common_tables *tables, const char *table_name, struct score score)
{
    struct visitor *visitor = tables->visitor;
    score.id = 0;
    if (!visitor)
        return !tables->folder || shared_enter(tables->folder, table_name, &score);
    visitor_check_name(visitor);
    if (!*visitor->name)
        return true;
    score.id = common_row_id(tables);
    memcpy(score.name, visitor->name, sizeof score.name);
    const bool is_safe = scores_enter(visitor->kiosk, table_name, &score);
    scores_collect(visitor->kiosk, table_name);
    remove_old_days(visitor->kiosk, table_name);
    return is_safe;
}
