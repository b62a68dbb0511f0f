#include "core/source.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void add_finding(struct findings *findings, struct finding finding)
{
    findings->mistakes += !finding.is_warning;
    if (findings->count == FINDINGS_MAX)
        return;
    finding.message = arena_printf(findings->arena, "%s", finding.message);
    findings->items[findings->count++] = finding;
}

bool problem_at(struct problem *problem, int line, int column, const char *format, ...)
{
    problem->line = line;
    problem->column = column;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    if (problem->findings)
        add_finding(problem->findings, (struct finding){line, column, false, problem->message});
    return false;
}

void problem_warn(struct problem *problem, int line, int column, const char *format, ...)
{
    if (!problem->findings)
        return;
    char message[sizeof problem->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    add_finding(problem->findings, (struct finding){line, column, true, message});
}

static bool begins_with(const struct source *source, const char *mark)
{
    return source->size >= strlen(mark) && memcmp(source->bytes, mark, strlen(mark)) == 0;
}

bool lines_open(struct lines *lines, const struct source *source, struct problem *problem)
{
    static const char utf8_mark[] = "\xef\xbb\xbf";
    *lines = (struct lines){.rest = source->bytes, .limit = source->bytes + source->size};
    if (begins_with(source, "\xff\xfe") || begins_with(source, "\xfe\xff"))
        return problem_at(problem, 1, 1, "this is UTF-16 text; save it as UTF-8");
    if (memchr(source->bytes, '\0', source->size))
        return problem_at(problem, 1, 1,
                          "has NUL bytes, so it is UTF-16 or not text at all; save it as UTF-8");
    if (begins_with(source, utf8_mark))
        lines->rest += strlen(utf8_mark);
    if (lines->rest < lines->limit && lines->limit[-1] == '\x1a') /* DOS's end-of-file mark */
        lines->limit--;
    return true;
}

bool lines_next(struct lines *lines)
{
    const char *at = lines->rest;
    if (at == lines->limit)
        return false;
    lines->start = at;
    while (at < lines->limit && *at != '\n' && *at != '\r')
        at++;
    lines->end = at;
    if (at < lines->limit && *at == '\r')
        at++;
    if (at < lines->limit && *at == '\n')
        at++;
    lines->rest = at;
    lines->number++;
    return true;
}
