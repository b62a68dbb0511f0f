#include "loop.h"

#include "term/clock.h"
#include "term/signals.h"
#include "term/terminal.h"

#include <signal.h>

/* Any longer away from the game is a stop or a sleep, and is not caught up on. */
#define LONGEST_CATCH_UP MILLISECONDS(500)
#define SHORTEST_SLEEP SECONDS(3)

struct loop {
    struct app *app;
    micros now;
    micros calendar_offset; /* jumps when the machine has slept */
    int ending_signal;

    /* Tick number n is due at epoch + n / 60 s, so lateness never adds up. */
    micros epoch;
    int64_t next_tick;
    bool ticking;

    bool frame_wanted;  /* now */
    int64_t frame_tick; /* or after this tick */
    micros retry_at;
    struct audience audience;
};

struct moment loop_moment(void)
{
    return (struct moment){clock_now(), (time_t)(clock_calendar() / SECONDS(1))};
}

static micros tick_time(const struct loop *loop, int64_t tick)
{
    return loop->epoch + SECONDS(tick) / TICKS_PER_SECOND;
}

/* Starts the clock, with a tick due at once, when the application begins to want ticks. */
static bool keep_ticking(struct loop *loop)
{
    const bool wanted = app_needs(loop->app).ticks;
    if (wanted && !loop->ticking) {
        loop->epoch = loop->now;
        loop->next_tick = loop->frame_tick = 0;
    }
    loop->frame_wanted |= loop->ticking && !wanted;
    return loop->ticking = wanted;
}

static void run_ticks(struct loop *loop, micros until)
{
    while (keep_ticking(loop) && tick_time(loop, loop->next_tick) <= until) {
        app_tick(loop->app, sooner(tick_time(loop, loop->next_tick), loop->now));
        loop->frame_wanted |= loop->next_tick++ >= loop->frame_tick;
    }
}

static void interrupt(struct loop *loop, enum interruption cause)
{
    app_interrupt(loop->app, cause);
    loop->frame_wanted = true;
    if (cause == INTERRUPT_PROCESS)
        loop->ticking = false;
}

static void read_clocks(struct loop *loop)
{
    const struct moment moment = loop_moment();
    const micros offset = SECONDS(moment.calendar) - moment.now;
    const bool slept = offset - loop->calendar_offset > SHORTEST_SLEEP;
    loop->now = moment.now;
    loop->calendar_offset = offset;
    loop->frame_wanted |= app_advance(loop->app, moment);
    if (slept || (loop->ticking && loop->now - tick_time(loop, loop->next_tick) > LONGEST_CATCH_UP))
        interrupt(loop, INTERRUPT_PROCESS);
}

static void come_back(struct loop *loop)
{
    terminal_enter();
    read_clocks(loop);
    interrupt(loop, INTERRUPT_PROCESS);
    app_resize(loop->app, terminal_refresh());
}

static void suspend(struct loop *loop)
{
    if (!app_needs(loop->app).has_shell)
        return;
    interrupt(loop, INTERRUPT_PROCESS);
    terminal_leave();
    signals_suspend();
    if (!signals_ending())
        come_back(loop);
}

static void heed_signals(struct loop *loop)
{
    if (signals_take(SIGTSTP))
        suspend(loop);
    if (signals_take(SIGCONT) && !signals_ending())
        come_back(loop);
    if (signals_take(SIGWINCH))
        app_resize(loop->app, terminal_refresh());
}

/* Returns whether the key was one of those that belong to the terminal. */
static bool heed_terminal_key(struct loop *loop, struct event event)
{
    if (event.type != EVENT_PRESS || app_needs(loop->app).any_key_ends)
        return false;
    if (event.key == KEYCODE_CONTROL('c'))
        loop->ending_signal = SIGINT;
    else if (event.key == KEYCODE_CONTROL('\\'))
        loop->ending_signal = app_needs(loop->app).has_shell ? SIGQUIT : SIGINT;
    else if (event.key == KEYCODE_CONTROL('z'))
        suspend(loop);
    else if (event.key == KEYCODE_CONTROL('l'))
        app_resize(loop->app, terminal_refresh());
    else
        return false;
    return true;
}

static bool is_over(const struct loop *loop)
{
    return loop->ending_signal || signals_ending() || terminal_has_gone() ||
           app_needs(loop->app).done;
}

static void heed_events(struct loop *loop)
{
    bool hurry = false;
    for (struct event event; !is_over(loop) && terminal_next_event(&event, loop->now);) {
        const enum urgency urgency =
            heed_terminal_key(loop, event) ? SHOW_IN_TURN : app_event(loop->app, event);
        loop->frame_wanted |= urgency == SHOW_NOW;
        hurry |= urgency == SHOW_AFTER_TICK;
    }
    /* One tick may run early. The one after it is then due no sooner, so the rate stays. */
    if (hurry)
        loop->frame_tick = loop->next_tick;
    run_ticks(loop, hurry ? loop->now + SECONDS(1) / TICKS_PER_SECOND : loop->now);
}

static void heed_audience(struct loop *loop)
{
    const struct audience audience = terminal_audience(loop->now);
    if (audience.state != AUDIENCE_THERE && audience.state != loop->audience.state) {
        app_go_back(loop->app, audience.seen_until);
        interrupt(loop, audience.state == AUDIENCE_SILENT ? INTERRUPT_LINK : INTERRUPT_ATTENTION);
    }
    if (audience.state != AUDIENCE_SILENT)
        app_link_is_alive(loop->app);
    loop->audience = audience;
}

static void draw(struct loop *loop)
{
    loop->frame_wanted |= terminal_take_stale();
    loop->retry_at = NEVER;
    if (!loop->frame_wanted)
        return;
    const struct app_needs needs = app_needs(loop->app);
    loop->frame_tick = loop->next_tick + needs.frame_ticks - 1;
    const struct terminal_modes modes = {.releases = !needs.any_key_ends,
                                         .pointer = needs.pointer,
                                         .night = needs.night,
                                         .unattended = needs.unattended,
                                         .calm = needs.calm};
    struct canvas *canvas = terminal_begin_frame(modes, loop->now, &loop->retry_at);
    if (!canvas)
        return;
    app_draw(loop->app, canvas);
    terminal_end_frame(modes, app_take_bell(loop->app), loop->now);
    loop->frame_wanted = false;
    loop->retry_at = NEVER;
}

/* Ticks that nobody will see are not worth waking for: they run, in order, before the next frame
 * or event. */
static void rest(const struct loop *loop)
{
    const struct app_needs needs = app_needs(loop->app);
    micros deadline = sooner(needs.wake_at, loop->retry_at);
    if (loop->ticking)
        deadline = sooner(deadline, tick_time(loop, loop->frame_tick));
    terminal_wait(deadline, needs.fd);
}

int loop_run(struct app *app)
{
    struct loop loop = {.app = app, .calendar_offset = clock_calendar() - clock_now()};
    app_resize(app, terminal_refresh());
    for (;;) {
        read_clocks(&loop);
        heed_signals(&loop);
        terminal_measure(loop.now);
        run_ticks(&loop, loop.now);
        heed_audience(&loop); /* before the keys, as one of them would end the silence unseen */
        heed_events(&loop);
        if (is_over(&loop))
            return loop.ending_signal ? loop.ending_signal : signals_ending();
        heed_audience(&loop); /* and after the replies, as a paused game does not wake again */
        app_set_background(app, terminal_is_light());
        app_set_link(app, terminal_link());
        keep_ticking(&loop);
        draw(&loop);
        rest(&loop);
    }
}
