/* A real program on a pty, seen through a terminal emulator at the far end of an emulated link.
 *
 * Waiting on any rig keeps all of a test's rigs running. Tests wait for what they expect, with a
 * generous limit, and never assert on how long it took. */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "support/emulator.h"
#include "support/link.h"

#include <sys/types.h>
#include <termios.h>

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define UP "\033[A"
#define DOWN "\033[B"
#define PROBE "\033[5n"

struct rig {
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
struct rig *rig_start(const char *command);
struct rig *rig_start_sized(const char *command, int width, int height);

/* Starts an interactive shell with job control, and waits for its prompt, "ready> ". */
struct rig *rig_shell(void);

void rig_type(struct rig *rig, const char *bytes);
void rig_resize(struct rig *rig, int width, int height);

/* Tells only the program, as the emulator is slow at very large sizes. */
void rig_resize_unseen(const struct rig *rig, int width, int height);

/* Closes the terminal, as a dropped connection does. */
void rig_hang_up(struct rig *rig);

/* Hangs up, waits for the program to end, and stops running the rig. */
void rig_discard(struct rig *rig);

/* Runs the rigs until something has happened or the deadline has come. */
void rigs_step(micros deadline);
void rigs_run(int milliseconds);

const char *rig_text(const struct rig *rig);

/* These fail the test, and print the screen, if what they wait for never comes. */
void rig_expect(struct rig *rig, const char *text);
void rig_expect_gone(struct rig *rig, const char *text);
void rig_expect_change(struct rig *rig);
void rig_expect_output(struct rig *rig, const char *bytes);
void rig_expect_still(struct rig *rig);
int rig_expect_exit(struct rig *rig);

/* How often these bytes stand in the output. */
int rig_count(const struct rig *rig, const char *bytes);

/* Whether the last thing that the program said about a mode was `on`. */
bool rig_mode_is_on(const struct rig *rig, const char *on, const char *off);

/* The terminal's settings and modes are as they were. */
void rig_check_modes_restored(struct rig *rig);

/* That, and no input is left for the shell. For after the program has exited. */
void rig_check_restored(struct rig *rig);

#endif
