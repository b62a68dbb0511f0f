/* Usage: run-tests PROGRAM [WORD]. Runs the tests, several at a time, with a line for each file. */
#include "support/check.h"
#include "support/files.h"

#include "core/text.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Tests on a terminal mostly wait, so more of them run than there are cores. */
enum { MAX_TESTS = 1024, AT_ONCE = 8, TIME_LIMIT_SECONDS = 300 };

enum verdict { LEFT_OUT, PENDING, PASSED, FAILED, SKIPPED, VERDICTS };

static struct test {
    const char *file, *name;
    void (*run)(void);
    pid_t process;
    char *home;
    enum verdict verdict;
} tests[MAX_TESTS];
static int test_count;

void test_enlist(const char *file, const char *name, void (*run)(void))
{
    CHECK(test_count < MAX_TESTS);
    tests[test_count++] = (struct test){.file = file, .name = name, .run = run};
}

static void begin(struct test *test)
{
    test->home = home_create();
    fflush(stdout);
    test->process = fork();
    CHECK(test->process >= 0);
    if (test->process > 0)
        return;
    test_name = test->name;
    setpgid(0, 0);
    home_enter(test->home);
    alarm(TIME_LIMIT_SECONDS);
    test->run();
    exit(EXIT_SUCCESS);
}

/* Counts the verdicts of one file's tests, or with NULL of all. */
static void tally(const char *file, int counts[VERDICTS])
{
    for (const struct test *test = tests; test < tests + test_count; test++)
        counts[test->verdict] += !file || strcmp(test->file, file) == 0;
}

static void print_counts(const int counts[VERDICTS])
{
    printf("%d passed", counts[PASSED]);
    if (counts[FAILED])
        printf(", %d failed", counts[FAILED]);
    if (counts[SKIPPED])
        printf(", %d skipped", counts[SKIPPED]);
    putchar('\n');
}

static void finish_one(void)
{
    int status;
    const pid_t process = wait(&status);
    CHECK(process > 0);
    struct test *test = tests;
    while (test->process != process)
        test++;
    test->process = 0;
    kill(-process, SIGKILL); /* whatever a failed test has left running */
    home_remove(test->home);
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
    test->verdict = code == EXIT_SUCCESS ? PASSED : code == STATUS_SKIPPED ? SKIPPED : FAILED;
    if (test->verdict == FAILED)
        printf("FAIL %s%s%s\n", test->name, WIFSIGNALED(status) ? ": " : "",
               WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "");
    int counts[VERDICTS] = {0};
    tally(test->file, counts);
    if (counts[PENDING])
        return;
    printf("%-4s %-48s ", counts[FAILED] ? "FAIL" : "ok", test->file);
    print_counts(counts);
}

int main(int argc, char **argv)
{
    CHECK(argc > 1);
    text_init();
    test_program = realpath(argv[1], NULL);
    const char *word = argc > 2 ? argv[2] : "";
    for (struct test *test = tests; test < tests + test_count; test++)
        test->verdict = strstr(test->name, word) || strstr(test->file, word) ? PENDING : LEFT_OUT;
    int running = 0;
    for (struct test *test = tests; test < tests + test_count; test++) {
        if (test->verdict != PENDING)
            continue;
        if (running == AT_ONCE)
            finish_one();
        else
            running++;
        begin(test);
    }
    while (running--)
        finish_one();
    int counts[VERDICTS] = {0};
    tally(NULL, counts);
    print_counts(counts);
    return counts[FAILED] || !counts[PASSED] ? EXIT_FAILURE : EXIT_SUCCESS;
}
