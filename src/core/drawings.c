#include "core/drawings.h"

#include <stdio.h>

struct drawings drawings_find(const struct sprite_sheet *sheet, const char *name)
{
    static const char *const endings[DRAWN_SIZES] = {"", "-medium", "-large", "-huge"};
    struct drawings drawings = {{sheet_find(sheet, name)}};
    for (int size = DRAWN_MEDIUM; size < DRAWN_SIZES; size++) {
        char full_name[64];
        snprintf(full_name, sizeof full_name, "%s%s", name, endings[size]);
        const struct sprite *found = sheet_find(sheet, full_name);
        const bool counts = found && (found->is_users || !drawings.sizes[DRAWN_SMALL]->is_users);
        drawings.sizes[size] = counts ? found : drawings.sizes[size - 1];
    }
    return drawings;
}

enum drawn_size drawn_size_at(fixed zoom, const int steps[DRAWN_SIZES])
{
    enum drawn_size size = DRAWN_SMALL;
    while (size < DRAWN_SIZES && zoom >= FIXED_RATIO(steps[size], 100))
        size++;
    return size;
}

const struct sprite *drawings_pick(const struct drawings *drawings, const struct view *view,
                                   enum drawn_size size)
{
    const struct sprite *small = drawings->sizes[DRAWN_SMALL];
    const struct sprite *drawing = drawings->sizes[min_int((int)size, DRAWN_HUGE)];
    const bool wants_sampling = view->glyphs == GLYPHS_BLOCKS || size == DRAWN_SIZES;
    if (wants_sampling && view_samples(view, small))
        return NULL;
    return drawing == small && small->is_users ? NULL : drawing;
}
