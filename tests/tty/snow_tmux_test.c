/* The manual's tmux recipes, against a server that lives in the test's home. */
#include "support/check.h"
#include "support/files.h"
#include "support/manual.h"
#include "support/pty.h"
#include "support/sim.h"

#include <string.h>

static const char *const settled_snow = "::::::";

/* Attaches a client to a new session that shows some words and then echoes what it is sent. */
static struct pty *attach(const char *recipe, const char *name)
{
    need_command("tmux");
    CHECK_INT(shell("mkdir -p $HOME/bin && ln -sf $ARCADE $HOME/bin/tty-arcade").status, 0);
    home_write(".tmux-snow", manual_example("tty-arcade.6", "capture-pane"));
    struct pty *pty = pty_start(
        arena_printf(&test_arena,
                     "PATH=$HOME/bin:$PATH SHELL=/bin/sh exec tmux -f %s "
                     "new-session -s %s 'printf \"\\n\\tpane of %s\\n\"; exec cat -v' \\; "
                     "set -s exit-unattached on \\; set -g assume-paste-time 0",
                     home_write("tmux.conf", manual_example("tty-arcade.6", recipe)), name, name));
    pty_expect(pty, arena_printf(&test_arena, "[%s]", name));
    pty_expect(pty, "pane of");
    return pty;
}

static void lock(struct pty *pty, const char *name)
{
    CHECK_INT(shell("tmux lock-session -t %s", name).status, 0);
    pty_expect_gone(pty, arena_printf(&test_arena, "[%s]", name));
    pty_expect(pty, "*");
}

/* The key that ends the snow must not reach the pane. */
static void wake(struct pty *pty, const char *name)
{
    pty_type(pty, UP);
    pty_expect(pty, arena_printf(&test_arena, "[%s]", name));
    pty_type(pty, "awake");
    pty_expect(pty, arena_printf(&test_arena, "pane of %s\nawake\n", name));
}

TEST(snow_starts_when_tmux_is_idle_and_gives_the_session_back)
{
    struct pty *pty = attach("snow --clock", "one");
    CHECK_INT(shell("tmux set -g lock-after-time 1").status, 0);
    pty_type(pty, "\002r"); /* the timer is set at a key; this one only redraws */
    pty_expect(pty, settled_snow);
    CHECK_LACKS(pty_text(pty), "pane of");
    CHECK_INT(shell("tmux set -g lock-after-time 0").status, 0);
    wake(pty, "one");
}

TEST(snow_falls_on_the_pane_of_the_tmux_client_that_is_locked)
{
    struct pty *first = attach("sh ~/.tmux-snow", "one");
    struct pty *second = attach("sh ~/.tmux-snow", "two");
    lock(first, "one");
    pty_expect(first, "pane of one");
    CHECK_INT(canvas_at(emulator_canvas(first->emulator), 8, 1)->glyph, 'p');
    CHECK_HAS(pty_text(second), "[two]");
    wake(first, "one");
    lock(second, "two");
    pty_expect(second, "pane of two");
    wake(second, "two");
}

/* Waits until no flake is in front of the text. */
static struct point place_of(struct pty *pty, const char *text)
{
    pty_expect(pty, text);
    return canvas_find(emulator_canvas(pty->emulator), text);
}

static void check_panes_stay(struct pty *pty, const char *const words[], int count)
{
    struct point places[3];
    struct looks looks[3];
    for (int i = 0; i < count; i++) {
        places[i] = place_of(pty, words[i]);
        looks[i] = emulator_looks(pty->emulator, places[i].x, places[i].y);
    }
    lock(pty, "one");
    for (int i = 0; i < count; i++) {
        const struct point place = place_of(pty, words[i]);
        CHECK_INT(place.x, places[i].x);
        CHECK_INT(place.y, places[i].y);
        const struct looks now = emulator_looks(pty->emulator, place.x, place.y);
        CHECK(now.foreground == looks[i].foreground && now.background == looks[i].background);
    }
    CHECK_INT(strstr(pty_text(pty), "|") != NULL, count > 1);
    pty_type(pty, "x");
    pty_expect(pty, "[one]");
}

TEST(snow_falls_on_all_of_tmuxs_panes_in_their_places_and_colours)
{
    static const char *const words[] = {"lower", "upper 100%s", "pane of"};
    struct pty *pty = attach("sh ~/.tmux-snow", "one");
    home_write("upper", "\n\033[31mupper 100%s\n");
    home_write("lower", "\n \033[38;5;200;44mlower\033[m");
    CHECK_INT(shell("tmux split-window -h -t one 'cat ~/upper -' \\; "
                    "split-window -v -t one 'cat ~/lower -'")
                  .status,
              0);
    check_panes_stay(pty, words, COUNT_OF(words));
    CHECK_INT(shell("tmux set -g status-position top \\; resize-pane -Z -t one").status, 0);
    pty_expect_gone(pty, "upper");
    pty_expect_still(pty);
    check_panes_stay(pty, words, 1);
}

TEST(snow_hands_over_to_a_lock_whichever_key_ends_it)
{
    static const char *const keys[] = {"x", "\003", "\034", "\032"};
    home_write("bin/vlock",
               "#!/bin/sh\nprintf Password:\nread -r word\nprintf '\\033[H\\033[2J'\n");
    CHECK_INT(shell("chmod +x $HOME/bin/vlock").status, 0);
    struct pty *pty = attach("vlock", "one");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        lock(pty, "one");
        pty_expect(pty, settled_snow);
        pty_type(pty, keys[i]);
        pty_expect(pty, "Password:");
        pty_type(pty, keys[i]); /* nor does it get anyone past the lock */
        pty_type(pty, "secret");
        pty_expect(pty, "secret");
        CHECK_LACKS(pty_text(pty), "[one]");
        pty_type(pty, "\r");
        pty_expect(pty, "[one]");
    }
    pty_type(pty, "\002d");
    CHECK_INT(pty_expect_exit(pty), 0);
    pty_check_modes_restored(pty);
}
