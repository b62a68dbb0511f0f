/* One direction of an emulated SSH link: it takes all that it is given, and delivers it late. */
#ifndef SUPPORT_LINK_H
#define SUPPORT_LINK_H

#include "core/event.h"

#include <stddef.h>

enum { LINK_FRAMING_BYTES = 88, LINK_PACKETS = 1 << 14 };

struct packet {
    micros sent_at, arrives_at;
    const char *bytes; /* the sender's to keep alive */
    size_t size;
};

/* Starts with its first two members set, which may change at any time. */
struct link {
    int bits_per_second; /* 0 for no limit */
    micros delay;
    bool is_framed; /* what it is given are whole packets already */
    micros busy_until;
    struct packet *packets;
    int first, count;
};

void link_send(struct link *link, const char *bytes, size_t size, micros now);

/* NEVER if nothing is on its way. */
micros link_next_arrival(const struct link *link);

bool link_receive(struct link *link, micros now, struct packet *packet);

/* Sorts the samples, and returns the one below which this percentage of them lie. */
micros percentile(micros samples[], int count, int percent);

#endif
