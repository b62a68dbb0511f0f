/* Usage: run-tests PROGRAM [WORD]. Runs the tests, several at a time, and counts the results. */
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
enum { MAX_TESTS = 1024, AT_ONCE = 6, TIME_LIMIT_SECONDS = 300 };

static struct test {
    const char *file, *name;
    void (*run)(void);
    pid_t process;
    char *home;
} tests[MAX_TESTS];
static int test_count;

struct tally {
    int running, passed, failed, skipped;
};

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

static void finish_one(struct tally *tally)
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
    tally->running--;
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS) {
        tally->passed++;
    } else if (WIFEXITED(status) && WEXITSTATUS(status) == STATUS_SKIPPED) {
        tally->skipped++;
    } else {
        tally->failed++;
        printf("FAIL %s (%s)%s%s\n", test->name, test->file, WIFSIGNALED(status) ? ": " : "",
               WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "");
    }
}

int main(int argc, char **argv)
{
    CHECK(argc > 1);
    text_init();
    test_program = realpath(argv[1], NULL);
    const char *word = argc > 2 ? argv[2] : "";
    struct tally tally = {0};
    for (struct test *test = tests; test < tests + test_count; test++) {
        if (!strstr(test->name, word) && !strstr(test->file, word))
            continue;
        if (tally.running == AT_ONCE)
            finish_one(&tally);
        begin(test);
        tally.running++;
    }
    while (tally.running)
        finish_one(&tally);
    printf("%d passed, %d failed", tally.passed, tally.failed);
    if (tally.skipped)
        printf(", %d skipped", tally.skipped);
    putchar('\n');
    return tally.failed || !tally.passed ? EXIT_FAILURE : EXIT_SUCCESS;
}
