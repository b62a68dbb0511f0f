/* What the screens of a match share. */
#ifndef UI_PLAY_SCREENS_H
#define UI_PLAY_SCREENS_H

#include "play.h"
#include "zoom_limit.h"

#include "net/party.h"

enum { COUNTDOWN_FROM = 3, COUNTDOWN_TICKS = COUNTDOWN_FROM * TICKS_PER_SECOND / 2 };

struct screen {
    /* Returns the next screen, or NULL once the player has left. */
    const struct screen *(*key)(struct play *play, struct key key);
    /* Draws over the game; or NULL. */
    void (*draw)(const struct play *play, struct canvas *window);
    bool runs;         /* otherwise this side holds up the match */
    bool fills_window; /* so the game is not drawn under it */
    bool shows_notices, takes_repeats;
};

extern const struct screen ready_screen, playing_screen, pause_screen, help_screen;
extern const struct screen result_screen, name_screen, map_screen, saver_screen;
extern const struct screen waiting_screen, watching_screen, reloaded_screen;

struct play {
    const struct context *context;
    struct arena *arena; /* cleared at each launch */
    struct arena *levels_arena;
    struct arena *run_arena; /* and this when the first level changes */
    struct launch launch;
    struct playlist playlist;
    struct sprite_sheet sprites; /* with the user's own */
    struct match match;
    struct keeper keeper;
    struct party *party;             /* or NULL if no other process can take part */
    char partner[PERSON_NAME_BYTES]; /* as the match names them */
    bool has_match;                  /* a guest or a watcher has none at first */

    const struct screen *screen, *under_help;
    micros since;         /* when the game began or ended, or keys were last hammered after it */
    micros resumable_at;  /* keys typed before the player could see a pause do not end it */
    int64_t resumed_tick; /* play has run without a break since then */
    micros last_loss_at;
    struct zoom_limit zoom_limit;
    micros last_bell_at, news_until, new_host_due_by;
    bool bell;
    bool twelve_hours;
    int countdown_ticks; /* for which the game stands still, so that the player can find their place
                          */
    const char *pause_reason; /* if the player did not ask for it; or NULL */
    int cursor;               /* in the pause menu, or on the map */
    char name[NAME_BYTES];    /* being typed */
    const char *name_refusal; /* or NULL */
    bool name_is_offered;     /* so that the first character replaces it */
    struct {
        const struct screen *came_from; /* NULL for the menu */
        int par_seconds;                /* these two are of the level under the cursor */
        bool has_save;
    } map;
    struct {
        struct arena *arena; /* for the next version */
        micros looked_at;
        uint32_t stamp;      /* of the last version that was read again; or 0 */
        const char *mistake; /* in it; or NULL */
        bool is_trial;
    } reload;
};

static inline const struct game *play_game(const struct play *play)
{
    return play->launch.game;
}

static inline const struct option_value *game_options(const struct play *play)
{
    return play->context->options->game_options[game_index(play_game(play))];
}

static inline const struct game_status *play_status(const struct play *play)
{
    return &play->match.timeline.status;
}

static inline bool shows_difficulty(const struct play *play)
{
    return play_game(play)->traits & TRAIT_DIFFICULTY && !play->playlist.day &&
           !status_is_versus(play_status(play), play->match.spec.setup.players);
}

/* It has its match from another process. */
static inline bool is_follower(const struct play *play)
{
    return play->launch.seating >= SEATING_GUEST;
}

static inline bool is_saved_game(const struct play *play)
{
    return play->match.spec.setup.resume && play->keeper.policy.saved;
}

/* Of a match that has a limit. */
static inline int seconds_left(const struct play *play)
{
    return (play->match.spec.tick_limit - match_ticks(&play->match) + TICKS_PER_SECOND - 1) /
           TICKS_PER_SECOND;
}

/* launch.c. The first four return the first screen. */
const struct screen *set_up_run(struct play *play);
const struct screen *play_again(struct play *play);
const struct screen *play_from(struct play *play, int level);
const struct screen *play_instead(struct play *play, struct launch launch);
bool has_save_from(const struct play *play, int level); /* 0 for the usual run */
struct surroundings play_surroundings(const struct play *play);

struct refusal load_levels(const struct play *play, struct arena *arena, struct playlist *playlist);
void reset_run(struct play *play); /* leaves it with no match */

/* terms.c */
struct spec spec_of(const struct play *play);
struct policy policy_of(const struct play *play); /* once the keeper has its slot */
bool masks_were_changed(const struct sprite_sheet *sheet, const struct game *game);
const struct sprite_sheet *fair_sprites(const struct play *play); /* that hit as ours do */

/* play.c */
void go_to(struct play *play, const struct screen *next);
bool is_running(const struct play *play);
void settle(struct play *play, const struct record *record);

/* reload.c */
bool reload_if_saved(struct play *play); /* returns whether to draw at once */
micros reload_deadline(const struct play *play);
void draw_mistake(const struct play *play, struct canvas *window);

/* remote.c */
void tell_stance(struct play *play);
bool keep_in_step(struct play *play); /* returns whether to draw at once */
micros remote_deadline(const struct play *play);
bool may_open_to_watchers(const struct play *play);
void open_to_watchers(struct play *play);

/* remote_screens.c */
bool answers_knock(struct play *play, struct key key);
void draw_hold_up(const struct play *play, struct canvas *window); /* by another player, if any */
const char *party_banner(const struct play *play); /* a knock or fresh news; or NULL */
micros news_deadline(const struct play *play);
const char *party_hint(const struct play *play);

/* play_screens.c */
struct panel game_panel(const struct play *play, const char *title);
void add_credit(const struct play *play, struct panel *panel);
const struct screen *start_game(struct play *play);
const struct screen *common_key(struct play *play, struct key key); /* leave, help and pause */

/* map.c */
bool has_map(const struct play *play);
const struct screen *open_map(struct play *play);

/* pause.c */
const struct screen *pause_game(struct play *play);

/* result.c */
const struct screen *end_game(struct play *play);
const struct screen *quit_game(struct play *play); /* at the player's key, in mid-game */

/* summary.c: how a run went. It leaves room for two more lines. */
struct panel result_panel(const struct play *play);

/* help.c */
const struct screen *open_help(struct play *play);
const char *leaving_words(const struct play *play);

/* cabinet.c: the field, and what stands round it. */
struct rect cabinet_field(const struct play *play);
int banner_row(const struct play *play); /* under the field, or else its last */
void draw_cabinet(const struct play *play, struct canvas *window, int guessed_ticks);
const char *cabinet_hints(const struct play *play);

/* status_line.c. It draws on the canvas's first row. */
void status_line_draw(const struct play *play, struct canvas *canvas);

#endif
