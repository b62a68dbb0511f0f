/* The test framework. Each test runs in a process of its own, from the top of the source tree,
 * with an empty temporary $HOME. The first check that fails ends it. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include "core/arena.h"

#include <stdbool.h>
#include <stdnoreturn.h>

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void enlist_##name(void)                                   \
    {                                                                                              \
        test_enlist(__FILE__, #name, name);                                                        \
    }                                                                                              \
    static void name(void)

#define FAIL(...) check_failed(__FILE__, __LINE__, __VA_ARGS__)
#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s", #condition))
#define CHECK_THAT(condition, ...) ((condition) ? (void)0 : FAIL(__VA_ARGS__))
#define CHECK_INT(got, want) check_int(__FILE__, __LINE__, #got, got, want)
#define CHECK_RANGE(got, low, high) check_range(__FILE__, __LINE__, #got, got, low, high)
#define CHECK_TEXT(got, want) check_text(__FILE__, __LINE__, got, want)
#define CHECK_HAS(text, part) check_has(__FILE__, __LINE__, text, part, true)
#define CHECK_LACKS(text, part) check_has(__FILE__, __LINE__, text, part, false)

enum { STATUS_SKIPPED = 77 };

/* Memory that lasts for the test. */
extern struct arena test_arena;

/* The absolute path of the tty-arcade under test, and the running test's name. */
extern const char *test_program;
extern const char *test_name;

void test_enlist(const char *file, const char *name, void (*run)(void));

/* Ends a test that needs something which this machine lacks. With CI set, that is a failure. */
noreturn void test_skip(const char *why);

noreturn void check_failed(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_int(const char *file, int line, const char *what, long long got, long long want);
void check_range(const char *file, int line, const char *what, long long got, long long low,
                 long long high);
void check_text(const char *file, int line, const char *got, const char *want);
void check_has(const char *file, int line, const char *text, const char *part, bool wanted);

#endif
