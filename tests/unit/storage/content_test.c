/* Where levels, sprites and settings are looked for, and reading a file again as it is played. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"

#include "storage/content.h"

#include <stdlib.h>
#include <unistd.h>

#define LEVEL(title) "level: " title "\nbricks:\n|rrrr\n"

enum { SECOND = TICKS_PER_SECOND };

static const char *sets_found(void)
{
    const struct listing sets = content_sets(&test_arena, game_named("breakout"));
    struct writer names = {.arena = &test_arena};
    for (int i = 0; i < sets.count; i++)
        writer_printf(&names, "%s ", file_short_name(&test_arena, sets.paths[i]));
    return writer_source(&names, "").bytes;
}

TEST(sets_are_found_in_every_place_and_listed_once)
{
    home_write(".local/share/tty-arcade/breakout/own.txt", "1");
    home_write("share/tty-arcade/breakout/everyones.txt", "2");
    home_write("share/games/lbreakout2/levels/Both", "3");
    home_write("share/games/lbreakouthd/levels/Both", "3");
    home_write("share/games/lbreakouthd/levels/New", "4");
    home_write(".lgames/lbreakout2-levels/Edited", "5");
    home_write(".lbreakouthd/levels/Both", "another");
    CHECK_TEXT(sets_found(), "own everyones Both New Edited Both ");
}

TEST(relative_entries_of_the_search_paths_are_ignored)
{
    home_write("near/tty-arcade/breakout/planted.txt", "");
    home_write("near/tty-arcade/config", "nonsense\n");
    CHECK(chdir(home_path(".")) == 0);
    setenv("XDG_DATA_DIRS", "near::./near", 1);
    setenv("XDG_CONFIG_DIRS", "near", 1);
    CHECK_TEXT(sets_found(), "");
    CHECK_INT(shell("$ARCADE --scores").status, 0);
}

TEST(a_users_files_override_the_systems_and_those_the_less_important)
{
    setenv("XDG_CONFIG_DIRS", arena_printf(&test_arena, "%s:%s", home_path("a"), home_path("b")),
           1);
    home_write("b/tty-arcade/config", "difficulty: easy\nquit: x\nhelp: i\n");
    home_write("a/tty-arcade/config", "difficulty: hard\nquit: y\n");
    home_write(".config/tty-arcade/config", "quit: e\n");
    home_write("share/tty-arcade/sprites/z.txt",
               "sprite: invaders-cannon\nframe:\n| _A_\n|THEIR\n");
    struct headless headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "INVADERS  hard");
    CHECK_HAS(headless_text(&headless), "i help   e leave");
    CHECK_HAS(headless_text(&headless), "THEIR");
    home_write(".local/share/tty-arcade/sprites/a.txt",
               "sprite: invaders-cannon\nframe:\n| _A_\n|MY=MY\n");
    home_write("share/tty-arcade/snow/forest.txt", "the system's forest\n");
    home_write(".local/share/tty-arcade/snow/forest.txt", "my forest\n");
    headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "MY=MY");
    headless = headless_open("snow --scene forest --density 0");
    CHECK_HAS(headless_text(&headless), "my forest");
}

static void save_as_an_author(struct headless *headless, const char *name, const char *text)
{
    home_write(name, text);
    CHECK(app_needs(headless->app).wake_at <= headless->moment.now + SECONDS(1));
    headless_run(headless, SECOND);
}

TEST(a_saved_file_is_read_again_at_the_same_level_and_a_mistake_leaves_the_last_good_version)
{
    const char *path = home_write("mine.txt", LEVEL("One") LEVEL("Two"));
    struct headless headless =
        headless_open(arena_printf(&test_arena, "breakout --level %s --level 2", path));
    headless_press(&headless, ' ');
    save_as_an_author(&headless, "mine.txt", LEVEL("One") LEVEL("Two"));
    CHECK(app_needs(headless.app).ticks);
    save_as_an_author(&headless, "mine.txt", LEVEL("One") LEVEL("Second"));
    CHECK_HAS(headless_text(&headless), "LEVEL 2 Second");
    CHECK_HAS(headless_text(&headless), "read again");
    const char *files = shell("cat ~/.local/state/tty-arcade/*").output;
    headless_press(&headless, ' ');
    save_as_an_author(&headless, "mine.txt", LEVEL("One") "level: Third\nbricks:\n|r!\n");
    CHECK_HAS(headless_text(&headless), "mine.txt:6:3: '!' means nothing");
    CHECK_HAS(headless_text(&headless), "LEVEL 2 Second");
    CHECK(app_needs(headless.app).ticks);
    save_as_an_author(&headless, "mine.txt", LEVEL("Only"));
    CHECK_HAS(headless_text(&headless), "LEVEL 1 Only");
    CHECK_LACKS(headless_text(&headless), "means nothing");
    app_close(headless.app);
    CHECK_TEXT(shell("cat ~/.local/state/tty-arcade/*").output, files);
}

TEST(a_scene_is_read_again_whether_it_was_named_by_its_file_or_its_title)
{
    static const char *const name = ".local/share/tty-arcade/snow/note.txt";
    const char *const ways[] = {home_path(name), "note"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        home_write(name, "first draft\n");
        struct headless headless =
            headless_open(arena_printf(&test_arena, "snow --density 0 --scene %s", ways[i]));
        headless_run(&headless, SECOND);
        save_as_an_author(&headless, name, "the second draft\n");
        CHECK_HAS(headless_text(&headless), "the second draft");
    }
}
