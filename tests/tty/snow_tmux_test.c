/* The manual's tmux recipes, against a server that lives in the test's home. */
#include "support/check.h"
#include "support/files.h"
#include "support/manual.h"
#include "support/rig.h"

static const char *const settled_snow = "::::::";

/* Attaches a client to a new session that shows some words and then echoes what it is sent. */
static struct rig *attach(const char *recipe, const char *name)
{
    need_command("tmux");
    CHECK_INT(shell("mkdir -p $HOME/bin && ln -sf $ARCADE $HOME/bin/tty-arcade").status, 0);
    struct rig *rig = rig_start(
        arena_printf(&test_arena,
                     "PATH=$HOME/bin:$PATH SHELL=/bin/sh exec tmux -f %s "
                     "new-session -s %s 'printf \"\\n\\tpane of %s\\n\"; exec cat -v' \\; "
                     "set -s exit-unattached on \\; set -g assume-paste-time 0",
                     home_write("tmux.conf", manual_example("tty-arcade.6", recipe)), name, name));
    rig_expect(rig, arena_printf(&test_arena, "[%s]", name));
    rig_expect(rig, "pane of");
    return rig;
}

static void lock(struct rig *rig, const char *name)
{
    CHECK_INT(shell("tmux lock-session -t %s", name).status, 0);
    rig_expect_gone(rig, arena_printf(&test_arena, "[%s]", name));
    rig_expect(rig, "*");
}

/* The key that ends the snow must not reach the pane. */
static void wake(struct rig *rig, const char *name)
{
    rig_type(rig, UP);
    rig_expect(rig, arena_printf(&test_arena, "[%s]", name));
    rig_type(rig, "awake");
    rig_expect(rig, arena_printf(&test_arena, "pane of %s\nawake\n", name));
}

TEST(snow_starts_when_tmux_is_idle_and_gives_the_session_back)
{
    struct rig *rig = attach("snow --clock", "one");
    CHECK_INT(shell("tmux set -g lock-after-time 1").status, 0);
    rig_type(rig, "\002r"); /* the timer is set at a key; this one only redraws */
    rig_expect(rig, settled_snow);
    CHECK_LACKS(rig_text(rig), "pane of");
    CHECK_INT(shell("tmux set -g lock-after-time 0").status, 0);
    wake(rig, "one");
}

TEST(snow_falls_on_the_pane_of_the_tmux_client_that_is_locked)
{
    struct rig *first = attach("capture-pane", "one");
    struct rig *second = attach("capture-pane", "two");
    lock(first, "one");
    rig_expect(first, "pane of one");
    CHECK_INT(canvas_at(emulator_canvas(first->emulator), 8, 1)->glyph, 'p');
    CHECK_HAS(rig_text(second), "[two]");
    wake(first, "one");
    lock(second, "two");
    rig_expect(second, "pane of two");
    wake(second, "two");
}

TEST(snow_hands_over_to_a_lock_whichever_key_ends_it)
{
    static const char *const keys[] = {"x", "\003", "\034", "\032"};
    home_write("bin/vlock",
               "#!/bin/sh\nprintf Password:\nread -r word\nprintf '\\033[H\\033[2J'\n");
    CHECK_INT(shell("chmod +x $HOME/bin/vlock").status, 0);
    struct rig *rig = attach("vlock", "one");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        lock(rig, "one");
        rig_expect(rig, settled_snow);
        rig_type(rig, keys[i]);
        rig_expect(rig, "Password:");
        rig_type(rig, keys[i]); /* nor does it get anyone past the lock */
        rig_type(rig, "secret");
        rig_expect(rig, "secret");
        CHECK_LACKS(rig_text(rig), "[one]");
        rig_type(rig, "\r");
        rig_expect(rig, "[one]");
    }
    rig_type(rig, "\002d");
    CHECK_INT(rig_expect_exit(rig), 0);
    rig_check_modes_restored(rig);
}
