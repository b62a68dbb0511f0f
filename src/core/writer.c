#include "core/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Makes the text longer, and returns the new part, with room for a terminator after it. */
static char *extend(struct writer *writer, size_t more)
{
    if (writer->size + more >= writer->capacity) {
        writer->capacity = 2 * (writer->size + more) + 1;
        char *larger = arena_alloc(writer->arena, writer->capacity, 1);
        if (writer->text)
            memcpy(larger, writer->text, writer->size);
        writer->text = larger;
    }
    writer->size += more;
    writer->text[writer->size] = '\0';
    return writer->text + writer->size - more;
}

void writer_add(struct writer *writer, const char *bytes, size_t size)
{
    memcpy(extend(writer, size), bytes, size);
}

void writer_printf(struct writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(writer, size), size + 1, format, arguments);
    va_end(arguments);
}

struct source writer_source(const struct writer *writer, const char *name)
{
    return (struct source){
        .name = name, .bytes = writer->text ? writer->text : "", .size = writer->size};
}
