#include "support/link.h"

#include "support/check.h"

#include <stdlib.h>

void link_send(struct link *link, const char *bytes, size_t size, micros now)
{
    if (!link->packets)
        link->packets = ARENA_NEW(&test_arena, struct packet, LINK_PACKETS);
    CHECK(link->count < LINK_PACKETS);
    link->busy_until = later(link->busy_until, now);
    if (link->bits_per_second)
        link->busy_until += SECONDS(8 * (size + (link->is_framed ? 0 : LINK_FRAMING_BYTES))) /
                            link->bits_per_second;
    link->packets[(link->first + link->count++) % LINK_PACKETS] =
        (struct packet){now, link->busy_until + link->delay, bytes, size};
}

micros link_next_arrival(const struct link *link)
{
    return link->count ? link->packets[link->first].arrives_at : NEVER;
}

bool link_receive(struct link *link, micros now, struct packet *packet)
{
    if (now < link_next_arrival(link))
        return false;
    *packet = link->packets[link->first];
    link->first = (link->first + 1) % LINK_PACKETS;
    link->count--;
    return true;
}

static int by_size(const void *a, const void *b)
{
    return (*(const micros *)a > *(const micros *)b) - (*(const micros *)a < *(const micros *)b);
}

micros percentile(micros samples[], int count, int percent)
{
    CHECK(count > 0);
    qsort(samples, (size_t)count, sizeof *samples, by_size);
    return samples[min_int(count * percent / 100, count - 1)];
}
