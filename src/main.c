#include "core/text.h"
#include "loop.h"
#include "options/commands.h"
#include "storage/files.h"
#include "term/clock.h"
#include "term/signals.h"
#include "term/terminal.h"

#include <unistd.h>

/* A kiosk's is less, to bound what one visitor costs. */
static const struct point largest_window = {1000, 500}, kiosk_window = {240, 70};

static enum exit_status play(struct arena *arena, const struct options *options)
{
    enum exit_status status = STATUS_FINE;
    const uint64_t entropy = (uint64_t)clock_calendar() ^ (uint64_t)getpid() << 40;
    struct app *app = app_open(arena, options, entropy, loop_moment(), &status);
    if (!app)
        return status;
    const char *why_not = terminal_open(arena, options_take_input(options), options->link,
                                        options->kiosk ? kiosk_window : largest_window);
    if (why_not) {
        app_close(app);
        app_report(app);
        COMPLAIN("%s", why_not);
        return STATUS_UNUSABLE;
    }
    terminal_enter();
    const int ending_signal = loop_run(app);
    app_close(app);
    terminal_leave();
    app_report(app);
    if (ending_signal)
        signals_die_of(ending_signal);
    return terminal_has_gone() ? STATUS_UNUSABLE : STATUS_FINE;
}

int main(int argc, char **argv)
{
    static struct arena arena;
    struct options options;
    text_init();
    enum exit_status status = options_read(&arena, argc, argv, &options);
    if (status == STATUS_FINE && !command_run(&arena, &options, &status))
        status = play(&arena, &options);
    return (int)status;
}
