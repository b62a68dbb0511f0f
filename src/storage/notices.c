#include "storage/notices.h"

#include "storage/files.h"

#include <string.h>

static const char *fullest(const char *brief, const char *detail)
{
    return detail ? detail : brief;
}

void notices_add(struct notices *notices, const char *brief, const char *detail)
{
    for (const struct notice *old = notices->items; old < notices->items + notices->count; old++)
        if (strcmp(fullest(old->brief, old->detail), fullest(brief, detail)) == 0)
            return;
    if (notices->count < NOTICES_MAX)
        notices->items[notices->count++] = (struct notice){
            .brief = arena_printf(notices->arena, "%s", brief),
            .detail = detail ? arena_printf(notices->arena, "%s", detail) : NULL,
        };
}

const char *notices_add_seen(struct notices *notices, const char *detail)
{
    const char *brief = problem_without_folders(detail);
    const int count = notices->count;
    notices_add(notices, brief, detail);
    if (notices->count > count)
        notices->items[count].seen = true;
    return arena_printf(notices->arena, "%s", brief);
}

const char *notices_take(struct notices *notices)
{
    for (struct notice *notice = notices->items; notice < notices->items + notices->count; notice++)
        if (!notice->seen) {
            notice->seen = true;
            return notice->brief;
        }
    return NULL;
}

void notices_print(const struct notices *notices)
{
    for (int i = 0; i < notices->count; i++)
        if (notices->items[i].detail || !notices->items[i].seen)
            COMPLAIN("%s", fullest(notices->items[i].brief, notices->items[i].detail));
}
