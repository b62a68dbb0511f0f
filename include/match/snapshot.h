/* A match as a document, from which another process can go on with the same game. */
#ifndef MATCH_SNAPSHOT_H
#define MATCH_SNAPSHOT_H

#include "match/match.h"

/* The match must not have ended. */
void snapshot_write(const struct match *match, struct writer *writer);

/* What it reads is in range, but for a level that is past the end of the set, and the board, which
 * the game checks as it starts. The spec has no levels, sprites or seats yet. */
bool snapshot_read(struct arena *arena, const struct source *source, struct spec *spec,
                   struct problem *problem);

/* Equal in two processes for as long as their games are. */
uint32_t match_checksum(const struct match *match);

#endif
