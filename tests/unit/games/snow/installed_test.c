/* Scenes that users have installed. */
#include "fixtures.h"

#include "storage/content.h"
#include "support/files.h"

#define FOLDER ".local/share/tty-arcade/snow/"

struct choice {
    size_t bytes; /* that the list of scenes takes */
    struct notices notices;
    struct playlist playlist;
    const char *why;
};

static struct choice *choose(const char *name)
{
    struct choice *choice = ARENA_NEW(&test_arena, struct choice, 1);
    choice->notices.arena = &test_arena;
    struct arena *arena = arena_child(&test_arena);
    choice->why =
        content_choose_level(arena, game_named("snow"), (struct option_value){.text = name},
                             &choice->notices, &choice->playlist)
            .why;
    choice->bytes = arena_size(arena);
    return choice;
}

TEST(snow_keeps_only_the_titles_of_scenes_that_are_not_shown)
{
    const char *village = file_text("levels/snow/01-village.txt");
    const struct choice *without = choose("none");
    for (int i = 0; i < 300; i++)
        home_write(arena_printf(&test_arena, FOLDER "%d.txt", i), village);
    const struct choice *with = choose("none");
    CHECK_INT(with->playlist.set.count, without->playlist.set.count + 300);
    CHECK_RANGE((long long)with->bytes, 0, 300 * 500);
    CHECK_HAS(choose("nowhere")->why, "village, one of 285 more, tour, none, a file or -");
}

TEST(snow_finds_an_installed_scene_by_the_title_that_reading_it_gives)
{
    home_write(FOLDER "a.txt", "\xef\xbb\xbf# note\r\n\r\n  SCENE : Back Yard \r\n");
    home_write(FOLDER "b.txt", "scene: village\npiece: fir\n");
    home_write(FOLDER "poem.txt", "author: nobody\n");
    static const char *const titles[] = {"Back Yard", "village", "poem"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        const struct playlist *playlist = &choose(titles[i])->playlist;
        CHECK_INT(playlist->first, playlist->set.count - 2 + i);
        CHECK_TEXT(playlist->set.levels[playlist->first - 1].title, titles[i]);
    }
}

TEST(snow_reports_a_bad_scene_when_its_turn_comes_and_goes_on)
{
    home_write(FOLDER "a.txt", "scene: bad\nland: sea\n");
    home_write(FOLDER "b.txt", "scene: good\n");
    CHECK_HAS(choose("bad")->why, "a.txt:2:7: 'land:' cannot be 'sea'");
    struct choice *choice = choose("tour");
    CHECK(!choice->why && !choice->notices.count);
    struct game_setup setup = snow_setup(choice->playlist.set.count - 2, 80, 24);
    setup.levels = &choice->playlist.set;
    struct sim sim = snow_start(setup);
    CHECK_HAS(snow_bare_picture(&sim), "OOO");
    sim_tick(&sim, (struct input){.pressed = BUTTON_NEXT});
    CHECK_TEXT(sim.status.readings[2], "good");
    CHECK_HAS(notices_take(&choice->notices), "a:2:7: ");
}
