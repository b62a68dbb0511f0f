/* A real program on a pty, seen through a terminal emulator at the far end of an emulated link.
 *
 * Waiting on any pty keeps all of a test's ptys running. Tests wait for what they expect, with a
 * generous limit, and never assert on how long it took. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "support/emulator.h"
#include "support/link.h"

#include <sys/types.h>
#include <termios.h>

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define UP "\033[A"
#define DOWN "\033[B"
#define PROBE "\033[5n"

struct pty {
    pid_t process;
    int master, slave;
    struct termios settings_before;
    struct emulator *emulator;
    struct link down, up; /* toward the screen, and toward the program */
    bool mute;            /* the terminal answers no probe */
    bool frozen;          /* nothing is read from the pty */
    struct writer output; /* all that the program has written */
    int writes;
    int frames;   /* changes in the screen's text */
    micros *ages; /* from each write to the screen */
    int age_count;
    bool exited;
    int status; /* the exit status, or 128 plus the signal */
};

/* Runs `sh -c command` at 80x24, or at a given size. Begin the command with `exec` for `process`
 * to be the program itself. $ARCADE in it is the program under test. */
struct pty *pty_start(const char *command);
struct pty *pty_start_sized(const char *command, int width, int height);

/* Starts an interactive shell with job control, and waits for its prompt, "ready> ". */
struct pty *pty_shell(void);

void pty_type(struct pty *pty, const char *bytes);
void pty_resize(struct pty *pty, int width, int height);

/* Tells only the program, as the emulator is slow at very large sizes. */
void pty_resize_unseen(const struct pty *pty, int width, int height);

/* Closes the terminal, as a dropped connection does. */
void pty_hang_up(struct pty *pty);

/* Hangs up, waits for the program to end, and stops running the pty. */
void pty_discard(struct pty *pty);

/* Runs the ptys until something has happened or the deadline has come. */
void ptys_step(micros deadline);
void ptys_run(int milliseconds);

const char *pty_text(const struct pty *pty);

/* These fail the test, and print the screen, if what they wait for never comes. */
void pty_expect(struct pty *pty, const char *text);
void pty_expect_gone(struct pty *pty, const char *text);
void pty_expect_change(struct pty *pty);
void pty_expect_output(struct pty *pty, const char *bytes);
void pty_expect_still(struct pty *pty);
int pty_expect_exit(struct pty *pty);

/* How often these bytes stand in the output. */
int pty_count(const struct pty *pty, const char *bytes);

/* Whether the last thing that the program said about a mode was `on`. */
bool pty_mode_is_on(const struct pty *pty, const char *on, const char *off);

/* The terminal's settings and modes are as they were. */
void pty_check_modes_restored(struct pty *pty);

/* That, and no input is left for the shell. For after the program has exited. */
void pty_check_restored(struct pty *pty);

#endif
