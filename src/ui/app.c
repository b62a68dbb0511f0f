/* Hands events, ticks and drawing to the menu or to play, and goes from one to the other. */
#include "menu.h"
#include "play.h"
#include "repeat_guard.h"
#include "visit.h"

#define PRESENT_FOR SECONDS(10)
#define KIOSK_DEMOS_AFTER SECONDS(30)

enum place { AT_MENU, IN_PLAY, GONE };

struct app {
    struct context context;
    struct visit visit;
    struct controls controls;
    struct repeat_guard guard;
    struct rng seeds;

    enum place place;
    struct menu *menu; /* NULL if a game was named, so that there is none to go back to */
    struct play *play;
    int daily_opened;   /* the day of the latest daily game; or 0 */
    const void *screen; /* as last seen */
    const char *notice; /* on it */
};

static struct screen_needs screen_needs(const struct app *app)
{
    if (app->place == GONE)
        return (struct screen_needs){.of_loop = {.done = true, .wake_at = NEVER, .fd = -1}};
    return app->place == AT_MENU ? menu_needs(app->menu) : play_needs(app->play);
}

/* Call after anything that may have changed the screen. Returns whether it has. */
static bool follow_screen(struct app *app)
{
    if (app->place == IN_PLAY && play_has_left(app->play)) {
        app->place = app->menu && menu_open(app->menu) ? AT_MENU : GONE;
    }
    const struct screen_needs needs = screen_needs(app);
    const bool changed = needs.screen != app->screen;
    app->screen = needs.screen;
    if (changed)
        app->notice = NULL;
    if (!app->notice && needs.shows_notices)
        app->notice = notices_take(&app->visit.notices);
    return changed;
}

static struct refusal launch(struct app *app, const struct launch *choice)
{
    const struct refusal refusal = play_launch(app->play, choice);
    if (!refusal.why)
        app->place = IN_PLAY;
    app->daily_opened = choice->day ? choice->day : app->daily_opened;
    return refusal;
}

static struct launch launch_from_options(const struct options *options)
{
    const struct game *game = options->game ? options->game : games[0];
    const bool shared = game->traits & TRAIT_TWO_PLAYERS && options->players > 1;
    return (struct launch){.game = game,
                           .seating = options->host ? SEATING_HOST
                                      : shared      ? SEATING_SHARED_KEYBOARD
                                                    : SEATING_ALONE,
                           .difficulty = options->difficulty,
                           .level_set = options->level_set,
                           .level = options->level,
                           .demo = options->demo && !options->host,
                           .touring = !options->game,
                           .any_key_leaves = !game_keeps_score(game)};
}

/* Goes to where the options say. */
static struct refusal open_first_screen(struct app *app, struct arena *arena)
{
    const struct options *options = app->context.options;
    if (options->sought && !options->kiosk && !login_exists(options->sought))
        return (struct refusal){
            arena_printf(arena, "tty-arcade: there is no login '%.32s' on this machine",
                         options->sought),
            true};
    if (options->join || options->watch || !(options->game || options->demo || options->daily)) {
        app->menu = menu_new(arena, &app->context);
        return (struct refusal){0};
    }
    const struct launch choice =
        options->daily ? daily_launch(&app->context) : launch_from_options(options);
    return launch(app, &choice);
}

struct app *app_open(struct arena *arena, const struct options *options, uint64_t entropy,
                     struct moment moment, enum exit_status *status)
{
    struct app *app = ARENA_NEW(arena, struct app, 1);
    app->context = (struct context){.options = options,
                                    .controls = &app->controls,
                                    .seeds = &app->seeds,
                                    .scratch = arena_child(arena),
                                    .moment = moment,
                                    .last_key_at = moment.now,
                                    .window = {WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN}};
    struct refusal refusal = {visit_begin(&app->visit, arena, &app->context, ~entropy), false};
    app->seeds = options->seeded ? rng_seeded(options->seed, RNG_RULES) : (struct rng){entropy};
    controls_init(&app->controls);
    app->play = play_new(arena, &app->context);
    if (!refusal.why)
        refusal = open_first_screen(app, arena);
    *status = !refusal.why ? STATUS_FINE : refusal.is_usage ? STATUS_USAGE : STATUS_UNUSABLE;
    if (refusal.why) {
        say(stderr, "%s", refusal.why);
        return NULL;
    }
    follow_screen(app);
    return app;
}

static bool is_cramped(const struct app *app)
{
    const struct point window = app->context.window;
    return (window.x < WINDOW_WIDTH_MIN || window.y < WINDOW_HEIGHT_MIN) &&
           !screen_needs(app).fits_any_window;
}

static micros idle_time(const struct app *app)
{
    const struct options *options = app->context.options;
    return options->kiosk ? app->context.last_key_at + options->idle : NEVER;
}

static micros closing_time(const struct app *app)
{
    const micros duration = app->context.options->duration;
    return sooner(duration ? app->visit.began_at + duration : NEVER, idle_time(app));
}

static micros demo_time(const struct app *app)
{
    const struct options *options = app->context.options;
    return options->kiosk && !options->watch && app->place == AT_MENU
               ? app->context.last_key_at + KIOSK_DEMOS_AFTER
               : NEVER;
}

static void heed_menu(struct app *app, enum menu_answer answer, const struct launch *choice)
{
    const char *why = answer == MENU_LAUNCH ? launch(app, choice).why : NULL;
    if (why)
        app->notice = notices_add_seen(&app->visit.notices, why);
    if (answer == MENU_QUIT)
        app->place = GONE;
}

/* Returns whether the screen has changed. */
static bool give_key(struct app *app, struct key key)
{
    if (app->place == GONE || (is_cramped(app) && !is_leave(key)))
        return false;
    if (is_cramped(app) && app->place == AT_MENU) {
        app->place = GONE;
    } else if (is_cramped(app)) {
        play_leave(app->play);
    } else if (app->place == AT_MENU) {
        struct launch choice;
        app->notice = NULL;
        heed_menu(app, menu_key(app->menu, key, &choice), &choice);
    } else {
        play_key(app->play, key);
    }
    const bool changed = follow_screen(app);
    if (changed)
        guard_watch(&app->guard, key, app->context.moment.now);
    return changed;
}

static bool give_key_kept_back(struct app *app, uint32_t next)
{
    return guard_lets_go(&app->guard, next, app->context.moment.now) &&
           give_key(app, app->guard.key);
}

bool app_advance(struct app *app, struct moment moment)
{
    app->context.moment = moment;
    app->visit.player.calendar = moment.calendar;
    app->visit.player.present = moment.now - app->context.last_key_at < PRESENT_FOR;
    arena_clear(app->context.scratch);
    bool changed = give_key_kept_back(app, app->guard.key.code);
    if (moment.now >= closing_time(app)) {
        app->place = GONE;
    } else if (moment.now >= demo_time(app)) {
        struct launch tour = launch_from_options(app->context.options);
        tour.demo = tour.any_key_leaves = true;
        launch(app, &tour);
    } else if (app->place == IN_PLAY) {
        changed |= play_advance(app->play);
    }
    return follow_screen(app) || changed;
}

static enum urgency on_key(struct app *app, struct event event)
{
    const micros now = app->context.moment.now;
    const bool changed = give_key_kept_back(app, event.key);
    const struct screen_needs needs = screen_needs(app);
    struct key key = key_of(&app->context.options->keymap, event, needs.keyboards);
    const struct binding binding = binding_of(key);
    key.fresh = controls_key(&app->controls, event, binding, now);
    app->context.last_key_at = now;
    app->visit.player.present = true;
    app_link_is_alive(app);

    if (event.type == EVENT_RELEASE)
        guard_release(&app->guard, key.code);
    const bool repeats = key.action <= ACTION_DOWN || needs.takes_repeats;
    const bool acts = event.type == EVENT_PRESS ? guard_admits(&app->guard, key, now)
                                                : event.type == EVENT_REPEAT && repeats;
    if ((acts && (give_key(app, key) || needs.of_loop.calm || !binding.button)) || changed)
        return SHOW_NOW;
    return key.fresh ? SHOW_AFTER_TICK : SHOW_IN_TURN;
}

enum urgency app_event(struct app *app, struct event event)
{
    if (app->place == GONE)
        return SHOW_IN_TURN;
    if (event.type == EVENT_FOCUS_LOST) {
        app_interrupt(app, INTERRUPT_ATTENTION);
        return SHOW_NOW;
    }
    if (event.type != EVENT_POINTER && event.type != EVENT_CLICK)
        return on_key(app, event);
    if (!app_needs(app).pointer)
        return SHOW_IN_TURN;
    controls_point(&app->controls, play_field_cell(app->play, event.cell),
                   event.type == EVENT_CLICK);
    app->context.last_key_at = app->context.moment.now;
    return event.type == EVENT_CLICK ? SHOW_AFTER_TICK : SHOW_IN_TURN;
}

void app_resize(struct app *app, struct point size)
{
    app->context.window = size;
    if (app->place == IN_PLAY)
        play_advance(app->play);
    if (app->menu)
        menu_advance(app->menu);
    if (is_cramped(app))
        app_interrupt(app, INTERRUPT_ATTENTION);
}

void app_set_background(struct app *app, bool light)
{
    if (light == app->context.light_background)
        return;
    app->context.light_background = light;
    app_resize(app, app->context.window);
}

void app_set_link(struct app *app, struct link_facts link)
{
    app->context.link = link;
}

void app_go_back(struct app *app, micros seen_until)
{
    if (app->place == IN_PLAY)
        play_go_back(app->play, seen_until);
}

void app_interrupt(struct app *app, enum interruption cause)
{
    controls_release_all(&app->controls);
    if (app->place == IN_PLAY)
        play_interrupt(app->play, cause);
    follow_screen(app);
}

void app_link_is_alive(struct app *app)
{
    play_link_is_alive(app->play);
}

void app_tick(struct app *app, micros when)
{
    if (!app_needs(app).ticks)
        return;
    struct launch choice;
    if (app->place == AT_MENU)
        heed_menu(app, menu_tick(app->menu, &choice), &choice);
    else
        play_tick(app->play, when);
    follow_screen(app);
}

struct app_needs app_needs(const struct app *app)
{
    struct app_needs needs = screen_needs(app).of_loop;
    needs.ticks = needs.ticks && !is_cramped(app);
    needs.wake_at = sooner(needs.wake_at, sooner(closing_time(app), demo_time(app)));
    needs.wake_at = sooner(needs.wake_at, guard_deadline(&app->guard));
    needs.has_shell = !app->context.options->kiosk;
    return needs;
}

static void draw_cramped(const struct app *app, struct canvas *canvas)
{
    const struct context *context = &app->context;
    const char *lines[] = {
        arena_printf(context->scratch, "Need %dx%d", WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN),
        arena_printf(context->scratch, "Have %dx%d", context->window.x, context->window.y),
        app->place == IN_PLAY && play_is_paused(app->play) ? "PAUSED" : "",
        arena_printf(context->scratch, "Enlarge, or press %s", first_key(context, ACTION_QUIT)),
    };
    const int top = max_int(0, (canvas->height - COUNT_OF(lines)) / 2);
    for (int i = 0; i < COUNT_OF(lines); i++)
        canvas_text_centered(canvas, top + i, i < 2 ? INK_BOLD : INK_PLAIN, lines[i]);
}

void app_draw(const struct app *app, struct canvas *canvas)
{
    if (is_cramped(app)) {
        draw_cramped(app, canvas);
        return;
    }
    if (app->place == AT_MENU)
        menu_draw(app->menu, canvas);
    else
        play_draw(app->play, canvas);
    if (app->notice) {
        const int y = canvas->height - 1;
        canvas_fill(canvas, (struct rect){0, y, canvas->width, 1}, ' ', INK_FILL);
        canvas_text_centered(canvas, y, INK_FILL, app->notice);
    }
}

bool app_take_bell(struct app *app)
{
    return play_take_bell(app->play);
}

void app_close(struct app *app)
{
    play_leave(app->play);
    visit_end(&app->visit, &app->context);
}

void app_report(const struct app *app)
{
    if (app->daily_opened && progress_find(&app->visit.progress, daily_key(app->daily_opened)).key)
        say(stdout, "%s", daily_report(&app->context, app->daily_opened));
    if (app->context.moment.now >= idle_time(app))
        say(stdout, "Closed, as no key has been pressed for %s. Come again!",
            clock_text(app->context.scratch, (int)(app->context.options->idle / SECONDS(1))));
    fflush(stdout);
    if (!app->context.options->kiosk)
        notices_print(&app->visit.notices);
}
