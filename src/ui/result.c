/* The end of a game: what to play next, and signing a score. */
#include "play_screens.h"

#include "core/text.h"

#include <stdio.h>

/* A player who is still hammering on the keys must pause this long before they count. */
#define KEYS_COUNT_AFTER MILLISECONDS(600)

static int place_of(const struct play *play)
{
    return keeper_ranking(&play->keeper)->place;
}

/* A visitor's name is chosen once, and their score is not ranked without it. */
static bool asks_name(const struct play *play)
{
    const struct visitor *visitor = play->context->common->visitor;
    return visitor && !*visitor->name;
}

static bool may_sign(const struct play *play)
{
    return play->context->common->visitor ? asks_name(play) && place_of(play)
                                          : play->keeper.own.place;
}

static const struct screen *open_name(struct play *play)
{
    snprintf(play->name, sizeof play->name, "%s",
             asks_name(play) ? "" : play->keeper.game.score.name);
    play->name_is_offered = true;
    play->name_refusal = NULL;
    return &name_screen;
}

/* The score is kept at once, so that nothing depends on the player staying to sign it. */
const struct screen *end_game(struct play *play)
{
    keeper_finish(&play->keeper, &play->match);
    play->since = play->context->moment.now;
    return asks_name(play) && place_of(play) ? open_name(play) : &result_screen;
}

const struct screen *quit_game(struct play *play)
{
    const bool signs = asks_name(play) && !play->keeper.policy.saved && !is_follower(play) &&
                       (play->keeper.policy.ranked || play->playlist.day) &&
                       play_status(play)->score > 0;
    return signs ? end_game(play) : NULL;
}

static bool is_too_soon(const struct play *play)
{
    return play->context->moment.now - play->since < KEYS_COUNT_AFTER;
}

/* The level that was lost, if the run did not begin there; otherwise 0. */
static int level_to_retry(const struct play *play)
{
    const int level = min_int(play_status(play)->level, play->playlist.set.count);
    const bool is_other = level > max_int(1, play->playlist.first);
    return has_map(play) && is_other && play_status(play)->phase == PHASE_LOST ? level : 0;
}

static const struct screen *at_once(struct play *play, const struct screen *opening)
{
    return play->match.spec.setup.resume ? opening : start_game(play);
}

static const struct screen *result_key(struct play *play, struct key key)
{
    const bool is_quick = play_game(play)->traits & TRAIT_QUICK_RESTART;
    if (is_leave(key))
        return NULL;
    if (key.code == KEYCODE_TAB && may_sign(play))
        return open_name(play);
    if (is_letter(key, MAP_KEY) && has_map(play))
        return open_map(play);
    if (is_letter(key, RETRY_KEY) && level_to_retry(play))
        return at_once(play, play_from(play, level_to_retry(play)));
    if (is_letter(key, RETRY_KEY) && has_map(play) && play_status(play)->phase == PHASE_LOST)
        return at_once(play, play_again(play));
    if (key.action == ACTION_FIRE && (is_quick ? !key.fresh : is_too_soon(play))) {
        play->since = play->context->moment.now;
    } else if (is_confirm(key)) {
        const struct screen *opening = play_again(play);
        return is_quick && !play->playlist.day ? at_once(play, opening) : opening;
    }
    return &result_screen;
}

static void draw_result(const struct play *play, struct canvas *window)
{
    struct panel panel = result_panel(play);
    struct writer keys = {.arena = panel.arena};
    if (level_to_retry(play))
        panel_add(&panel, panel.color, KEY("%c") " try %s %d again", RETRY_KEY,
                  play_game(play)->level_name, level_to_retry(play));
    writer_printf(&keys, KEY("%s") " %s   ", first_key(play->context, ACTION_FIRE),
                  play->playlist.day ? "practise" : "play again");
    if (has_map(play))
        writer_printf(&keys, KEY("%c") " map   ", MAP_KEY);
    if (may_sign(play))
        writer_printf(&keys, KEY("Tab") " %s   ", asks_name(play) ? "sign" : "change name");
    panel_add(&panel, INK_PLAIN, "%s" KEY("%s") " leave", keys.text,
              first_key(play->context, ACTION_QUIT));
    panel_draw(&panel, window);
}

const struct screen result_screen = {.key = result_key, .draw = draw_result, .shows_notices = true};

/* Returns NULL, or why not. */
static const char *sign(struct play *play)
{
    struct visitor *visitor = play->context->common->visitor;
    const char *refusal = visitor ? visitor_take_name(visitor, play->name) : NULL;
    if (visitor)
        lobby_set_name(play->context->lobby, visitor->name);
    if (!refusal)
        keeper_sign(&play->keeper, visitor ? visitor->name : play->name);
    return refusal;
}

static const struct screen *name_key(struct play *play, struct key key)
{
    play->name_refusal = key.code == KEYCODE_ENTER && *play->name ? sign(play) : NULL;
    if (play->name_refusal)
        return &name_screen;
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE)
        return &result_screen;
    if (key.text && asks_name(play) && is_too_soon(play))
        return &name_screen;
    if (key.text && play->name_is_offered)
        play->name[0] = '\0';
    type_into(play->name, key);
    play->name_is_offered &= key.code == KEYCODE_OTHER;
    return &name_screen;
}

static void draw_name(const struct play *play, struct canvas *window)
{
    const struct visitor *visitor = play->context->common->visitor;
    struct panel panel = result_panel(play);
    if (play->name_refusal)
        panel_add(&panel, INK_RED | INK_BOLD, "%s", play->name_refusal);
    else if (visitor)
        panel_add(&panel, INK_DIM,
                  visitor->own.folder
                      ? "Sign to be ranked. The name stays yours, with your SSH key."
                      : "Sign to be ranked. With an SSH key, you would keep the name.");
    panel_add(&panel, INK_PLAIN,
              "Your name: " KEY("%s_") "%*s   " KEY("Enter") " sign   " KEY("Esc") " skip",
              play->name, NAME_COLUMNS - text_width(play->name), "");
    panel_draw(&panel, window);
}

const struct screen name_screen = {.key = name_key, .draw = draw_name, .takes_repeats = true};
