#include "support/check.h"

#include "core/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct arena test_arena;
const char *test_program;
const char *test_name = "";

void test_skip(const char *why)
{
    const char *ci = getenv("CI");
    if (ci && *ci)
        FAIL("nothing may skip in CI, but %s", why);
    printf("skip %s: %s\n", test_name, why);
    exit(STATUS_SKIPPED);
}

void check_failed(const char *file, int line, const char *format, ...)
{
    printf("%s:%d: %s: ", file, line, test_name);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    exit(EXIT_FAILURE);
}

void check_int(const char *file, int line, const char *what, long long got, long long want)
{
    if (got != want)
        check_failed(file, line, "%s is %lld, not %lld", what, got, want);
}

void check_range(const char *file, int line, const char *what, long long got, long long low,
                 long long high)
{
    if (got < low || got > high)
        check_failed(file, line, "%s is %lld, not %lld to %lld", what, got, low, high);
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

void check_text(const char *file, int line, const char *got, const char *want)
{
    if (strcmp(got, want) == 0)
        return;
    struct writer diff = {.arena = &test_arena};
    for (; *got || *want; got = next_line(got), want = next_line(want)) {
        const int got_length = (int)strcspn(got, "\n");
        const int want_length = (int)strcspn(want, "\n");
        if (got_length == want_length && memcmp(got, want, (size_t)got_length) == 0)
            writer_printf(&diff, "  %.*s\n", got_length, got);
        else
            writer_printf(&diff, "- %.*s\n+ %.*s\n", want_length, want, got_length, got);
    }
    check_failed(file, line, "text differs (- wanted, + got):\n%s", diff.text);
}

void check_has(const char *file, int line, const char *text, const char *part, bool wanted)
{
    if (!text || (strstr(text, part) != NULL) != wanted)
        check_failed(file, line, "%s \"%s\" in:\n%s", wanted ? "no" : "unwanted", part,
                     text ? text : "(nothing)");
}
