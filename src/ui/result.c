/* The end of a game: the result, the top ten, and signing a score. */
#include "play_screens.h"

#include "core/letters.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

/* A player who is still hammering on the keys must pause this long before they count. */
#define KEYS_COUNT_AFTER MILLISECONDS(600)

static bool asks_name(const struct play *play)
{
    return play->context->options->venue.asks_name;
}

static const struct screen *open_name(struct play *play)
{
    snprintf(play->name, sizeof play->name, "%s",
             asks_name(play) ? "" : play->keeper.game.score.name);
    play->name_is_offered = true;
    return &name_screen;
}

/* The score is kept at once, so that nothing depends on the player staying to sign it. */
const struct screen *end_game(struct play *play)
{
    keeper_finish(&play->keeper, &play->match);
    play->since = play->context->moment.now;
    return asks_name(play) && play->keeper.place ? open_name(play) : &result_screen;
}

const struct screen *quit_game(struct play *play)
{
    const bool signs =
        asks_name(play) && play->keeper.policy.ranked && play_status(play)->score > 0;
    return signs ? end_game(play) : NULL;
}

static bool is_too_soon(const struct play *play)
{
    return play->context->moment.now - play->since < KEYS_COUNT_AFTER;
}

static const struct screen *result_key(struct play *play, struct key key)
{
    const bool is_quick = play_game(play)->traits & TRAIT_QUICK_RESTART;
    if (key.action == ACTION_QUIT || key.code == KEYCODE_ESCAPE)
        return NULL;
    if (key.code == KEYCODE_TAB && play->keeper.place)
        return open_name(play);
    if (key.action == ACTION_FIRE && (is_quick ? !key.fresh : is_too_soon(play))) {
        play->since = play->context->moment.now;
    } else if (is_confirm(key)) {
        const struct screen *opening = play_again(play);
        return is_quick && !play->match.spec.setup.resume ? start_game(play) : opening;
    }
    return &result_screen;
}

static void add_headline(struct panel *panel, const char *headline)
{
    enum { WIDEST = 72 };
    const struct point dot = {letters_width(headline, (struct point){2, 1}) <= WIDEST ? 2 : 1, 1};
    panel_picture(panel, letters_shape(panel->arena, headline, dot, panel->color | INK_SOLID));
    panel_gap(panel);
}

static struct panel result_panel(const struct play *play)
{
    enum { ROWS_AROUND_PLACE = 5 };
    const struct keeper *keeper = &play->keeper;
    const struct game_status *status = play_status(play);
    const bool alone = play->match.spec.setup.players == 1;
    const char *points = arena_printf(play->context->scratch, "%d", status->score);
    struct panel panel = game_panel(play, !alone                       ? "MATCH OVER"
                                          : status->phase == PHASE_WON ? "YOU WIN"
                                                                       : "GAME OVER");
    panel_gap(&panel);
    if (alone)
        add_headline(&panel, status->phase == PHASE_WON ? "Victory!" : points);
    if (status->outcome)
        panel_add(&panel, INK_BOLD, "%s", status->outcome);
    if (keeper->place == 1)
        panel_add(&panel, INK_YELLOW | INK_BOLD,
                  keeper->table.count > 1 ? "A new record: %s points!"
                                          : "%s points: the record to beat",
                  points);
    else if (keeper->place)
        panel_add(&panel, INK_PLAIN, "%s points: number %d in the top ten", points, keeper->place);
    else if (alone)
        panel_add(&panel, INK_PLAIN, "%s points", points);
    if (keeper->table.count) {
        const int first = clamp_int(keeper->place - 1 - ROWS_AROUND_PLACE / 2, 0,
                                    max_int(0, keeper->table.count - ROWS_AROUND_PLACE));
        panel_gap(&panel);
        add_scores(&panel, &keeper->table, first, ROWS_AROUND_PLACE, keeper->place);
    }
    panel_gap(&panel);
    return panel;
}

static void draw_result(const struct play *play, struct canvas *window)
{
    struct panel panel = result_panel(play);
    panel_add(&panel, INK_PLAIN, KEY("%s") " play again   %s" KEY("%s") " leave",
              first_key(play->context, ACTION_FIRE),
              play->keeper.place ? KEY("Tab") " change name   " : "",
              first_key(play->context, ACTION_QUIT));
    panel_draw(&panel, window);
}

const struct screen result_screen = {.key = result_key, .draw = draw_result, .shows_notices = true};

static void type_character(char name[NAME_BYTES], uint32_t character)
{
    char longer[NAME_BYTES];
    const int size = snprintf(longer, sizeof longer, "%s%lc", name, (wint_t)character);
    if (size > 0 && size < NAME_BYTES && text_width(longer) <= NAME_COLUMNS && longer[0] != ' ')
        memcpy(name, longer, sizeof longer);
}

static const struct screen *name_key(struct play *play, struct key key)
{
    if (key.code == KEYCODE_ENTER && *play->name)
        keeper_sign(&play->keeper, play->name);
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE)
        return &result_screen;
    if (key.text && asks_name(play) && is_too_soon(play))
        return &name_screen;
    if (key.text && play->name_is_offered)
        play->name[0] = '\0';
    if (key.text)
        type_character(play->name, key.text);
    else if (key.code == KEYCODE_BACKSPACE)
        play->name[text_fit(play->name, text_width(play->name) - 1)] = '\0';
    play->name_is_offered &= key.code == KEYCODE_OTHER;
    return &name_screen;
}

static void draw_name(const struct play *play, struct canvas *window)
{
    struct panel panel = result_panel(play);
    panel_add(&panel, INK_PLAIN,
              "Your name: " KEY("%s_") "%*s   " KEY("Enter") " sign   " KEY("Esc") " skip",
              play->name, NAME_COLUMNS - text_width(play->name), "");
    panel_draw(&panel, window);
}

const struct screen name_screen = {.key = name_key, .draw = draw_name, .takes_repeats = true};
