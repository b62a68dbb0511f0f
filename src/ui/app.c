/* Hands events, ticks and drawing to the screen that is up. */
#include "arcade.h"

#include "core/text.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

#define PRESENT_FOR SECONDS(10)
#define BACKLOG_AFTER_A_STOP MILLISECONDS(50)
#define BACKLOG_AFTER_SILENCE MILLISECONDS(400)
#define KIOSK_DEMOS_AFTER SECONDS(30)
#define KIOSK_CLOSES_AFTER SECONDS(600)

const struct screen exit_screen = {0};

static void go_to(struct app *app, const struct screen *next)
{
    if (next != app->screen) {
        const bool same_picture = next == &still_menu_screen;
        app->notice = same_picture ? app->notice : NULL;
        app->screen = next;
        app->screen_since = app->moment.now;
    }
    if (!app->notice && next->shows_notices)
        app->notice = notices_take(&app->notices);
}

static const char *own_login(struct arena *arena)
{
    const struct passwd *account = getpwuid(getuid());
    const char *login = account ? account->pw_name : "player";
    return text_clean(arena, login, strlen(login));
}

static enum exit_status open_first_screen(struct app *app)
{
    const struct options *options = &app->options;
    const struct game *game = options->game;
    app->has_menu = !game && !options->demo;
    if (!game) {
        go_to(app, options->demo ? launch_next_demo(app) : open_menu(app));
        return STATUS_FINE;
    }
    const char *why = NULL;
    const enum exit_status status =
        content_choose(app->course_arena, game, options, &app->notices, &app->course, &why);
    if (status != STATUS_FINE)
        say(stderr, "%s", why);
    else if (options->host || options->join)
        go_to(app, launch_duel(app, game, options->join));
    else
        go_to(app, launch(app, game, options->demo));
    return status;
}

struct app *app_open(struct arena *arena, const struct options *options, uint64_t entropy,
                     struct moment moment, enum exit_status *status)
{
    struct app *app = ARENA_NEW(arena, struct app, 1);
    struct rng chance = {entropy};
    app->options = *options;
    app->arena = arena;
    app->course_arena = arena_child(arena);
    app->scratch = arena_child(arena);
    app->play.arena = arena_child(arena);
    app->player.mark = rng_between(&chance, 1, INT32_MAX);
    app->seeds = options->seeded ? rng_seeded(options->seed, RNG_RULES) : chance;
    app->notices.arena = arena;
    store_init(&app->store, arena, &app->notices);
    app->sprites = content_sprites(arena, &app->notices);
    app->moment = moment;
    app->player.calendar = moment.calendar;
    app->opened_at = app->last_key_at = moment.now;
    controls_init(&app->controls);
    app->size = (struct point){STAGE_WIDTH, STAGE_HEIGHT};
    app->login = own_login(arena);
    app->player.name = options->name ? options->name : app->login;
    *status = open_first_screen(app);
    return *status == STATUS_FINE ? app : NULL;
}

static bool is_cramped(const struct app *app)
{
    return app->screen != &saver_screen &&
           (app->size.x < STAGE_WIDTH || app->size.y < STAGE_HEIGHT);
}

static bool is_steering(const struct app *app)
{
    return (app->screen == &play_screen && !app->play.demo) ||
           (app->duel && duel_state(app->duel) == DUEL_PLAYING);
}

static micros closing_time(const struct app *app)
{
    return sooner(app->options.duration ? app->opened_at + app->options.duration : NEVER,
                  app->options.kiosk ? app->last_key_at + KIOSK_CLOSES_AFTER : NEVER);
}

static micros demo_time(const struct app *app)
{
    const bool at_menu = app->screen == &menu_screen || app->screen == &still_menu_screen ||
                         app->screen == &scores_screen;
    return app->options.kiosk && at_menu ? app->last_key_at + KIOSK_DEMOS_AFTER : NEVER;
}

bool app_advance(struct app *app, struct moment moment)
{
    const struct screen *before = app->screen;
    app->moment = moment;
    app->player.calendar = moment.calendar;
    app->player.present = moment.now - app->last_key_at < PRESENT_FOR;
    arena_clear(app->scratch);
    if (moment.now >= closing_time(app))
        go_to(app, &exit_screen);
    else if (moment.now >= demo_time(app))
        go_to(app, launch_next_demo(app));
    else if (app->duel)
        return follow_duel(app);
    return app->screen != before;
}

static int keyboard_players(const struct app *app)
{
    return app->screen == &play_screen && !app->play.demo ? app->play.setup.players : 1;
}

static struct binding binding_of(struct key key)
{
    if (key.action <= ACTION_FIRE)
        return (struct binding){0, 1U << key.action};
    if (key.action >= ACTION_ONE_UP && key.action < ACTION_NONE) {
        const int index = (int)key.action - ACTION_ONE_UP;
        return (struct binding){index / 2, index % 2 ? BUTTON_DOWN : BUTTON_UP};
    }
    return (struct binding){0, key.code == KEYCODE_TAB ? BUTTON_NEXT : 0};
}

static enum urgency on_key(struct app *app, struct event event)
{
    const int players = keyboard_players(app);
    struct key key = {event.key, event.text,
                      keymap_action(&app->options.keymap, event.text, players), false};
    /* What a key types comes first, for the sake of '?'; then the key itself. */
    if (key.action == ACTION_NONE)
        key.action = keymap_action(&app->options.keymap, event.key, players);
    if (players > 1 && key.action <= ACTION_DOWN)
        key.action = ACTION_NONE;
    const struct binding binding = binding_of(key);
    key.fresh = controls_key(&app->controls, event, binding, app->moment.now);
    app->last_key_at = app->moment.now;
    app->player.present = true;
    app_link_is_alive(app);

    const bool repeats = key.action <= ACTION_DOWN || app->screen == &name_screen;
    if (event.type == EVENT_RELEASE || (event.type == EVENT_REPEAT && !repeats) ||
        (is_cramped(app) && key.action != ACTION_QUIT))
        return SHOW_IN_TURN;
    const struct screen *before = app->screen;
    go_to(app, before->key(app, key));
    if (app->screen != before || !is_steering(app) || !binding.button)
        return SHOW_NOW;
    return key.fresh ? SHOW_AFTER_TICK : SHOW_IN_TURN;
}

static enum urgency on_pointer(struct app *app, struct event event)
{
    if (!app_needs(app).pointer)
        return SHOW_IN_TURN;
    const struct rect stage = stage_area(app->size);
    const struct point cell = {clamp_int(event.cell.x - stage.x, 0, FIELD_WIDTH - 1),
                               clamp_int(event.cell.y - stage.y - 1, 0, FIELD_HEIGHT - 1)};
    controls_point(&app->controls, cell, event.type == EVENT_CLICK);
    app->last_key_at = app->moment.now;
    return event.type == EVENT_CLICK ? SHOW_AFTER_TICK : SHOW_IN_TURN;
}

enum urgency app_event(struct app *app, struct event event)
{
    if (app->screen == &exit_screen)
        return SHOW_IN_TURN;
    if (event.type == EVENT_POINTER || event.type == EVENT_CLICK)
        return on_pointer(app, event);
    if (event.type != EVENT_FOCUS_LOST)
        return on_key(app, event);
    app_interrupt(app, INTERRUPT_ATTENTION);
    return SHOW_NOW;
}

void app_resize(struct app *app, struct point size)
{
    app->size = size;
    if (app->screen == &saver_screen)
        follow_surroundings(app);
    if (is_cramped(app))
        app_interrupt(app, INTERRUPT_ATTENTION);
}

void app_interrupt(struct app *app, enum interruption cause)
{
    controls_release_all(&app->controls);
    if (app->screen != &play_screen ||
        (app->play.demo && (cause != INTERRUPT_PROCESS || app->touring)))
        return;
    go_to(app, pause_game(app));
    if (cause != INTERRUPT_ATTENTION)
        app->resumable_at =
            cause == INTERRUPT_LINK ? NEVER : app->moment.now + BACKLOG_AFTER_A_STOP;
}

void app_link_is_alive(struct app *app)
{
    if (app->resumable_at == NEVER)
        app->resumable_at = app->moment.now + BACKLOG_AFTER_SILENCE;
}

void app_tick(struct app *app, micros when)
{
    if (app_needs(app).ticks)
        go_to(app, app->screen->tick(app, when));
}

struct app_needs app_needs(const struct app *app)
{
    const bool steering = is_steering(app);
    return (struct app_needs){
        .done = app->screen == &exit_screen,
        .ticks = app->screen->tick && (app->duel ? steering : !is_cramped(app)),
        .frame_ticks = app->screen->frame_ticks,
        .wake_at = sooner(sooner(closing_time(app), demo_time(app)),
                          app->duel ? app->moment.now + DUEL_POLL_MICROSECONDS : NEVER),
        .fd = app->duel ? duel_fd(app->duel) : -1,
        .any_key_ends = app->screen == &saver_screen && !app->has_menu,
        .has_shell = !app->options.kiosk,
        .pointer = steering && app->play.game->traits & TRAIT_POINTER && keyboard_players(app) == 1,
        .calm = !steering,
    };
}

static void draw_cramped(const struct app *app, struct canvas *canvas)
{
    const bool in_game = app->screen == &pause_screen || app->screen == &help_screen;
    const char *lines[] = {
        arena_printf(app->scratch, "Need %dx%d", STAGE_WIDTH, STAGE_HEIGHT),
        arena_printf(app->scratch, "Have %dx%d", app->size.x, app->size.y),
        in_game ? "PAUSED" : "",
        arena_printf(app->scratch, "Enlarge, or press %s", first_key(app, ACTION_QUIT)),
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
    struct view view = {canvas, canvas_part(canvas, stage_area(app->size))};
    app->screen->draw(app, &view);
    if (app->notice) {
        const int y = view.stage.height - 1;
        canvas_fill(&view.stage, (struct rect){0, y, view.stage.width, 1}, ' ', INK_FILL);
        canvas_text_centered(&view.stage, y, INK_FILL, app->notice);
    }
}

bool app_take_bell(struct app *app)
{
    const bool bell = app->bell;
    app->bell = false;
    return bell;
}

void app_close(struct app *app)
{
    play_leave(&app->play);
    duel_close(app->duel);
}

void app_report(const struct app *app)
{
    if (!app->options.kiosk)
        notices_print(&app->notices);
}
