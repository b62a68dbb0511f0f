#include "zoom_limit.h"

#include "core/view.h"

/* A picture with no decoration needs about this much at zoom 1, and more by the zoom's square. */
enum { BYTES_PER_SECOND_AT_ZOOM_1 = 1400 };

#define ZOOM_STEP (FIXED_ONE / 8)
#define LEAST_WORTHWHILE_ZOOM FIXED_RATIO(3, 2)
#define SMALLER_AFTER SECONDS(2)
#define LARGER_AFTER SECONDS(10)

static fixed zoom_carried(int bytes_per_second)
{
    fixed zoom = FIXED(ZOOM_MAX);
    while (bytes_per_second && zoom >= LEAST_WORTHWHILE_ZOOM &&
           fixed_floor(fixed_mul(zoom, zoom) * BYTES_PER_SECOND_AT_ZOOM_1) > bytes_per_second)
        zoom -= ZOOM_STEP;
    return zoom >= LEAST_WORTHWHILE_ZOOM ? zoom : FIXED_ONE;
}

void zoom_limit_follow(struct zoom_limit *limit, const struct link_facts *link, fixed zoom,
                       bool at_rest)
{
    const fixed carried = zoom_carried(link->bytes_per_second);
    const bool too_large = link->is_congested && zoom > carried + carried / 8;
    const bool too_small =
        limit->most && carried >= min_int(limit->most + limit->most / 2, FIXED(ZOOM_MAX));
    const int trend = too_large ? -1 : too_small;
    if (trend != limit->trend)
        limit->trend_since = link->measured_at;
    limit->trend = trend;
    const bool is_urgent = zoom > carried + carried / 2;
    if (trend &&
        link->measured_at - limit->trend_since >= (too_large ? SMALLER_AFTER : LARGER_AFTER) &&
        (at_rest || is_urgent))
        *limit = (struct zoom_limit){.most = carried < FIXED(ZOOM_MAX) ? carried : 0};
}
