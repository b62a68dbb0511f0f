/* Usage: bench PROGRAM [PART] */
#include "bench.h"

#include "support/check.h"
#include "support/files.h"

#include "core/text.h"
#include "term/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint32_t bench_seed;

bool bench_wants(const char *name)
{
    const char *only = getenv("GAME");
    return !only || !*only || strcmp(only, name) == 0;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"bytes", bench_bytes},     {"busiest", bench_busiest},
                 {"links", bench_links},     {"multiplexers", bench_multiplexers},
                 {"latency", bench_latency}, {"idle", bench_idle},
                 {"kiosk", bench_kiosk},     {"headless", bench_headless},
                 {"players", bench_players}, {"distance", bench_distance}};
    CHECK(argc > 1);
    text_init();
    setvbuf(stdout, NULL, _IOLBF, 0);
    test_program = realpath(argv[1], NULL);
    const char *home = home_create();
    home_enter(home);
    setenv("PATH", arena_printf(&test_arena, "%s:/usr/games", getenv("PATH")), 1);
    bench_seed = (uint32_t)(clock_calendar() % 1000000);
    setenv("SEED", arena_printf(&test_arena, "%u", bench_seed), 1);
    printf("Seed %u\n", bench_seed);
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (argc < 3 || strcmp(argv[2], parts[i].name) == 0)
            parts[i].run();
    home_remove(home);
    return EXIT_SUCCESS;
}
