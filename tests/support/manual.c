#include "support/manual.h"

#include "support/check.h"
#include "support/files.h"

#include "core/writer.h"

#include <string.h>

const char *manual_example(const char *page, const char *words)
{
    const char *at = file_text(arena_printf(&test_arena, "man/%s", page));
    while (at && (at = strstr(at, "\n.Bd -literal"))) {
        struct writer block = {.arena = &test_arena};
        for (at = strchr(at + 1, '\n') + 1; strncmp(at, ".Ed\n", 4) != 0; at++) {
            writer_add(&block, at, 1);
            at += strncmp(at, "\\e", 2) == 0;
        }
        if (block.text && strstr(block.text, words))
            return block.text;
    }
    FAIL("%s has no example with \"%s\"", page, words);
}
