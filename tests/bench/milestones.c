/* A seeded demo's score tells how far it has come. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

struct milestone next_milestone(struct headless *headless, int from_tick)
{
    headless_run(headless, from_tick - headless->ticks);
    const int score = headless_number(headless, "SCORE");
    while (headless_number(headless, "SCORE") == score)
        headless_run(headless, 1);
    return (struct milestone){headless->ticks, headless_number(headless, "SCORE")};
}

int score_on(const struct pty *pty)
{
    const struct canvas *screen = emulator_canvas(pty->emulator);
    char line[32] = "";
    for (int x = 0; x + 1 < (int)sizeof line; x++)
        line[x] = (char)canvas_at(screen, x, 0)->glyph;
    const char *label = strstr(line, "SCORE");
    return label ? (int)strtol(label + strlen("SCORE"), NULL, 10) : 0;
}
