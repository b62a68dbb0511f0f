#include "term/terminal.h"

#include "client.h"
#include "display.h"
#include "keys.h"
#include "pacer.h"
#include "term/clock.h"
#include "term/signals.h"
#include "tty.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#define CANCEL_SEQUENCE "\030"
#define PROBE "\033[5n"
#define ASK_BACKGROUND "\033]11;?\033\\"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define RELEASES_ON "\033[>15u\033[?1004h"
#define RELEASES_OFF "\033[<u\033[?1004l"
/* A terminal that cannot report all motion, as PuTTY cannot, is left reporting drags. */
#define POINTER_ON "\033[?1002h\033[?1003h\033[?1006h"
#define POINTER_OFF "\033[?1003l\033[?1002l\033[?1006l"

/* Input that is this long in coming after the rest is the shell's. */
#define QUIET_BEFORE_LEAVING MILLISECONDS(30)
#define LONGEST_WRITE_ON_LEAVING SECONDS(2)
#define FIRST_ANSWER_WITHIN SECONDS(3)
#define NEXT_ANSWER_WITHIN SECONDS(4)
/* The shell is of no use on a stalled link, so waiting it out costs the player nothing. */
#define LONGEST_LEAVING SECONDS(60)
#define LONGEST_LEAVING_AT_A_SIGNAL SECONDS(10)
#define CLIENT_POLL MILLISECONDS(500)
#define HEALING_PERIOD SECONDS(25)
#define FOREGROUND_POLL MILLISECONDS(200)

/* Enough for any paste, and few enough that an endless stream cannot stop the game. */
enum { READS_PER_WAIT = 64 };

static struct {
    struct display_traits traits;
    struct terminal_modes modes;
    enum background background;
    bool has_answered, entered, gone, stale, needs_reset, asked_background;
    struct pacer pacer;
    micros last_reply_at;
    struct client client;
    micros client_seen_at, attended_at;
    int healing_row;
    micros healed_at;

    struct decoder decoder;
    uint8_t input[4096];
    size_t input_size, input_used;
    int reads_left;

    struct writer output;
    size_t output_sent;
    bool brackets_pastes;
    bool blocked; /* the terminal has not taken all that was flushed */

    struct point most_cells;
    bool is_partly_used;
    struct arena *canvas_arena;
    struct canvas canvas;
} terminal;

static void queue(const char *text)
{
    writer_add(&terminal.output, text, strlen(text));
}

static void flush(void)
{
    const size_t left = terminal.output.size - terminal.output_sent;
    const ssize_t written = left ? tty_write(terminal.output.text + terminal.output_sent, left) : 0;
    terminal.gone |= written < 0;
    terminal.output_sent += written < 0 ? left : (size_t)written;
    terminal.blocked = terminal.output_sent < terminal.output.size;
    if (!terminal.blocked)
        terminal.output.size = terminal.output_sent = 0;
}

static void probe_alone_if_due(micros now)
{
    if (pacer_lone_probe(&terminal.pacer, now)) {
        queue(PROBE);
        flush();
    }
}

/* Sends, by way of `send`, all that undoes what has been set. */
static void undo_modes(void (*send)(const char *text))
{
    if (terminal.modes.pointer)
        send(POINTER_OFF);
    if (terminal.modes.releases)
        send(RELEASES_OFF);
    if (terminal.brackets_pastes)
        send(PASTE_OFF);
    send(terminal.traits.leave);
}

static void send_at_once(const char *text)
{
    tty_write(text, strlen(text));
}

/* For when there is no waiting for the terminal to take what is ahead. */
static void undo_modes_at_once(void)
{
    if (terminal.blocked)
        tty_drop_output();
    send_at_once(CANCEL_SEQUENCE);
    undo_modes(send_at_once);
}

static void leave_in_a_crash(void)
{
    enum { WAIT_FOR_REPLIES_MS = 300 };
    if (!terminal.entered)
        return;
    undo_modes_at_once();
    if (terminal.pacer.link.unanswered)
        poll(NULL, 0, WAIT_FOR_REPLIES_MS);
    tty_restore();
}

static bool is_shown_by_multiplexer(void)
{
    const char *type = getenv("TERM");
    return getenv("TMUX") || getenv("STY") ||
           (type && (strncmp(type, "tmux", 4) == 0 || strncmp(type, "screen", 6) == 0));
}

/* tmux and screen answer probes themselves, and a reply would wake screen's blanker. At the far end
 * of an SSH link, though, their answers measure it as well as any terminal's. */
static bool is_inside_multiplexer(void)
{
    return is_shown_by_multiplexer() &&
           (getenv("TMUX") || getenv("STY") || !getenv("SSH_CONNECTION"));
}

const char *terminal_open(struct arena *arena, bool input_is_taken, struct link_facts stated,
                          struct point most_cells)
{
    terminal.most_cells = most_cells;
    terminal.pacer.stated = stated;
    terminal.output.arena = arena;
    terminal.canvas_arena = arena_child(arena);
    const char *why_not = tty_open(input_is_taken);
    if (why_not)
        return why_not;
    /* Before ncurses starts, or it would put in handlers of its own. */
    if (!signals_install(leave_in_a_crash))
        return "cannot make a pipe";
    why_not = display_open(arena, &terminal.traits);
    /* GNU screen cuts its blanker off before it can undo a mode that screen does not know. */
    terminal.brackets_pastes = !getenv("STY");
    terminal.background = is_shown_by_multiplexer() ? BACKGROUND_UNKNOWN : BACKGROUND_LIKELY_DARK;
    return why_not;
}

/* Returns false if the program is told to end first. It does not stop itself, as most programs do:
 * a shell may send its wake-up call before the signal that is meant to end it. */
static bool wait_for_foreground(void)
{
    while (!tty_is_ours() && !signals_ending()) {
        if (terminal.entered)
            undo_modes_at_once();
        terminal.entered = false;
        if (tty_wait(FOREGROUND_POLL, false, false, (int[]){signals_fd(), -1}).first_other)
            signals_settle();
    }
    return !signals_ending();
}

void terminal_enter(void)
{
    if (!wait_for_foreground())
        return;
    tty_raw();
    if (terminal.entered) /* the program was stopped, and a shell may have changed anything */
        undo_modes(queue);
    else
        pacer_init(&terminal.pacer, !is_inside_multiplexer(), terminal.pacer.stated);
    terminal.entered = true;
    terminal.modes = (struct terminal_modes){0};
    probe_alone_if_due(clock_now());
    queue(terminal.traits.enter);
    if (terminal.brackets_pastes)
        queue(PASTE_ON);
    if (terminal.pacer.probes && terminal.traits.many_colors && !terminal.asked_background)
        queue(ASK_BACKGROUND);
    terminal.asked_background = true;
}

/* Until when a reply may still be on its way. One that has been lost, say to a detached terminal,
 * never comes, so the wait ends a while after replies have begun to flow again. */
static micros replies_due_by(micros leaving_since)
{
    const struct estimate *link = &terminal.pacer.link;
    if (link->unanswered == 0)
        return terminal.has_answered ? 0 : terminal.decoder.last_byte_at + QUIET_BEFORE_LEAVING;
    if (!terminal.has_answered)
        return later(link->last_probe_at + FIRST_ANSWER_WITHIN,
                     terminal.decoder.last_byte_at + QUIET_BEFORE_LEAVING);
    return terminal.last_reply_at < leaving_since ? NEVER
                                                  : terminal.last_reply_at + NEXT_ANSWER_WITHIN;
}

/* Swallows input until none of it can be ours, so that none reaches the shell. */
static void wait_for_last_reply(void)
{
    const micros started = clock_now();
    bool has_asked = false;
    for (micros now = started; !terminal.gone; now = clock_now()) {
        for (struct event event; terminal_next_event(&event, now);)
            continue;
        /* Once this is answered, no release, mouse report or tail of a key can follow. */
        if (terminal.has_answered && !has_asked) {
            pacer_extra_probe(&terminal.pacer, now);
            queue(PROBE);
            flush();
            has_asked = true;
        }
        const micros until =
            sooner(later(replies_due_by(started),
                         terminal.blocked ? started + LONGEST_WRITE_ON_LEAVING : 0),
                   started + (signals_ending() ? LONGEST_LEAVING_AT_A_SIGNAL : LONGEST_LEAVING));
        if (now >= until)
            return;
        terminal_wait(until, -1);
    }
}

void terminal_leave(void)
{
    if (!terminal.entered)
        return;
    undo_modes(queue);
    flush();
    if (tty_is_ours())
        wait_for_last_reply();
    if (terminal.blocked)
        undo_modes_at_once();
    terminal.output.size = terminal.output_sent = 0;
    terminal.entered = terminal.blocked = false;
    tty_restore();
}

struct point terminal_refresh(void)
{
    if (terminal.entered)
        tty_raw();
    const struct point window = tty_size();
    const struct point size = {min_int(window.x, terminal.most_cells.x),
                               min_int(window.y, terminal.most_cells.y)};
    terminal.is_partly_used = size.x < window.x;
    arena_clear(terminal.canvas_arena);
    terminal.canvas = canvas_new(terminal.canvas_arena, size.x, size.y);
    terminal.needs_reset = terminal.stale = true;
    return size;
}

bool terminal_has_gone(void)
{
    return terminal.gone;
}

bool terminal_is_light(void)
{
    return terminal.background == BACKGROUND_LIGHT;
}

void terminal_wait(micros deadline, int other_fd)
{
    deadline = sooner(deadline, decoder_deadline(&terminal.decoder));
    const struct readiness ready =
        tty_wait(deadline == NEVER ? NEVER : deadline - clock_now(), true, terminal.blocked,
                 (int[]){signals_fd(), other_fd});
    terminal.reads_left = ready.input ? READS_PER_WAIT : 0;
    if (ready.output)
        flush();
    if (ready.first_other)
        signals_settle();
}

static bool has_input(void)
{
    enum { KEYSTROKE_BYTES = 64 };
    if (terminal.input_used < terminal.input_size)
        return true;
    if (terminal.reads_left == 0)
        return false;
    const ssize_t size = tty_read(terminal.input, sizeof terminal.input);
    terminal.gone |= size < 0;
    terminal.reads_left = size > KEYSTROKE_BYTES ? terminal.reads_left - 1 : 0;
    terminal.input_size = size < 0 ? 0 : (size_t)size;
    terminal.input_used = 0;
    return size > 0;
}

bool terminal_next_event(struct event *event, micros now)
{
    while (has_input()) {
        if (!decoder_feed(&terminal.decoder, terminal.input[terminal.input_used++], now, event))
            continue;
        if (event->type == EVENT_STATUS_REPLY) {
            pacer_reply(&terminal.pacer, now);
            terminal.has_answered = true;
            terminal.last_reply_at = now;
            terminal.stale |= pacer_wants_to_check(&terminal.pacer, now);
        } else if (event->type != EVENT_LIGHT_BACKGROUND) {
            pacer_key(&terminal.pacer, now);
            return true;
        } else if (!terminal_is_light()) {
            terminal.background = BACKGROUND_LIGHT;
            terminal.needs_reset = terminal.stale = true;
        }
    }
    return decoder_expire(&terminal.decoder, now, event);
}

bool terminal_take_stale(void)
{
    const bool stale = terminal.stale;
    terminal.stale = false;
    return stale;
}

struct canvas *terminal_begin_frame(struct terminal_modes modes, micros now, micros *retry_at)
{
    terminal.pacer.calm = modes.calm;
    terminal.pacer.in_parts = modes.unattended;
    *retry_at = NEVER;
    if (terminal.blocked || !terminal.entered)
        return NULL;
    probe_alone_if_due(now);
    *retry_at = pacer_ready_at(&terminal.pacer, now);
    if (*retry_at > now)
        return NULL;
    canvas_clear(&terminal.canvas);
    terminal.canvas.detail = terminal.pacer.detail;
    return &terminal.canvas;
}

/* A row at a time, so that what another program has written does not stay for long. It takes only
 * the room that the picture has left in the frame. */
static void heal(int most_bytes, micros now)
{
    enum { MOST_ROWS_AT_ONCE = 2 };
    const micros period = HEALING_PERIOD / terminal.canvas.height;
    if (!terminal.healed_at)
        terminal.healed_at = now;
    terminal.healed_at = later(terminal.healed_at, now - MOST_ROWS_AT_ONCE * period);
    while (now - terminal.healed_at >= period && terminal.output.size < (size_t)most_bytes) {
        terminal.healed_at += period;
        terminal.healing_row = (terminal.healing_row + 1) % terminal.canvas.height;
        display_repaint_row(terminal.healing_row, &terminal.output);
    }
}

void terminal_end_frame(struct terminal_modes modes, bool bell, micros now)
{
    if (modes.releases != terminal.modes.releases)
        queue(modes.releases ? RELEASES_ON : RELEASES_OFF);
    if (modes.pointer != terminal.modes.pointer)
        queue(modes.pointer ? POINTER_ON : POINTER_OFF);
    if (terminal.needs_reset || modes.night != terminal.modes.night) {
        display_suit(modes.night ? BACKGROUND_NIGHT : terminal.background);
        display_reset((struct point){terminal.canvas.width, terminal.canvas.height},
                      terminal.is_partly_used, &terminal.output);
    }
    terminal.modes = modes;
    terminal.needs_reset = false;
    const int most_bytes = modes.unattended ? pacer_frame_bytes(&terminal.pacer, now) : INT32_MAX;
    if (!display_paint(&terminal.canvas, most_bytes, &terminal.output))
        terminal.stale = true;
    else if (modes.unattended)
        heal(most_bytes, now);
    if (bell)
        queue("\a");
    if (terminal.output.size && pacer_frame(&terminal.pacer, terminal.output.size, now))
        queue(PROBE);
    flush();
}

void terminal_measure(micros now)
{
    struct client *client = &terminal.client;
    if (terminal.pacer.probes)
        return;
    if (now - terminal.client_seen_at >= CLIENT_POLL) {
        if (client_follow(client))
            pacer_init(&terminal.pacer, false, terminal.pacer.stated);
        terminal.client_seen_at = now;
        if (client->state > CLIENT_DETACHED)
            terminal.attended_at = now;
    }
    struct socket_sample sample;
    if (client->state != CLIENT_REMOTE)
        return;
    if (connection_sample(&client->connection, &sample)) {
        pacer_socket_sample(&terminal.pacer, sample, now);
    } else { /* it has closed; under mosh it did so at the start */
        client->state = CLIENT_LOCAL;
        pacer_init(&terminal.pacer, false, terminal.pacer.stated);
    }
}

struct audience terminal_audience(micros now)
{
    if (terminal.client.state == CLIENT_DETACHED && terminal.attended_at)
        return (struct audience){AUDIENCE_DETACHED, terminal.attended_at};
    if (now >= pacer_silent_at(&terminal.pacer))
        return (struct audience){AUDIENCE_SILENT, pacer_seen_until(&terminal.pacer)};
    return (struct audience){AUDIENCE_THERE, now};
}

struct link_facts terminal_link(void)
{
    return pacer_facts(&terminal.pacer);
}
