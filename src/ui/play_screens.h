/* What the screens of a match share. */
#ifndef UI_PLAY_SCREENS_H
#define UI_PLAY_SCREENS_H

#include "play.h"
#include "zoom_limit.h"

#include "net/duel.h"

enum { COUNTDOWN_FROM = 3, COUNTDOWN_TICKS = COUNTDOWN_FROM * TICKS_PER_SECOND / 2 };

struct screen {
    /* Returns the next screen, or NULL once the player has left. */
    const struct screen *(*key)(struct play *play, struct key key);
    /* Draws over the game; or NULL. */
    void (*draw)(const struct play *play, struct canvas *window);
    bool runs; /* otherwise this side holds up the match */
    bool shows_notices, takes_repeats;
};

extern const struct screen lobby_screen, ready_screen, playing_screen, pause_screen, help_screen;
extern const struct screen result_screen, name_screen, saver_screen;

struct play {
    const struct context *context;
    struct arena *arena; /* cleared at each launch */
    struct launch launch;
    struct playlist playlist;
    struct match match;
    struct keeper keeper;
    struct duel *duel; /* fills a remote seat; or NULL */

    const struct screen *screen, *under_help;
    micros since;         /* when the game began or ended, or keys were last hammered after it */
    micros resumable_at;  /* keys typed before the player could see a pause do not end it */
    int64_t resumed_tick; /* play has run without a break since then */
    micros last_loss_at;
    struct zoom_limit zoom_limit;
    micros last_bell_at;
    bool bell;
    bool twelve_hours;
    int countdown_ticks; /* for which the game stands still, so that the player can find their place
                          */
    int cursor;          /* in the pause menu */
    char name[NAME_BYTES]; /* being typed */
    bool name_is_offered;  /* so that the first character replaces it */
};

static inline const struct game *play_game(const struct play *play)
{
    return play->launch.game;
}

static inline const struct game_status *play_status(const struct play *play)
{
    return &play->match.timeline.status;
}

static inline bool shows_difficulty(const struct play *play)
{
    return play_game(play)->traits & TRAIT_DIFFICULTY && play->match.spec.setup.players == 1;
}

/* launch.c. These return the first screen. */
const struct screen *play_again(struct play *play);
const struct screen *play_instead(struct play *play, struct launch launch);
struct surroundings play_surroundings(const struct play *play);

/* play_screens.c */
struct panel game_panel(const struct play *play, const char *title);
void add_credit(const struct play *play, struct panel *panel);
const struct screen *start_game(struct play *play);
const struct screen *common_key(struct play *play, struct key key); /* leave, help and pause */

/* pause.c */
const struct screen *pause_game(struct play *play);

/* result.c */
const struct screen *end_game(struct play *play);
const struct screen *quit_game(struct play *play); /* at the player's key, in mid-game */

/* help.c */
const struct screen *open_help(struct play *play);
const char *leaving_words(const struct play *play);

/* cabinet.c: the field, and what stands round it. */
struct rect cabinet_field(const struct play *play);
void draw_cabinet(const struct play *play, struct canvas *window, int guessed_ticks);
const char *cabinet_hints(const struct play *play);

/* status_line.c. It draws on the canvas's first row. */
void status_line_draw(const struct play *play, struct canvas *canvas);

#endif
