/* Wave files: their mistakes, warnings, pars and thumbnails. */
#include "field.h"

#include "support/model.h"

#include <string.h>

#define TEN "0123456789"

TEST(invaders_wave_mistakes_are_named_with_their_places)
{
    static const char *const cases[][2] = {
        {"", "1:1: expected 'wave:' first"},
        {"wave: t\n", "1:1: this wave has no aliens"},
        {"wave: t\ngroup:\n|1 4\n", "3:4: '4' means nothing"},
        {"wave: t\ngroup:\n|1 11\n", "3:5: aliens need a space"},
        {"wave: t\ngroup:\n|1 1 1\nrange: 1 4\n", "3:6: this alien is outside"},
        {"wave: t\ngroup:\n|1\nrange: 4 1\n", "4:8: 'range:' must run"},
        {"wave: t\ngroup:\n|1\nspeed: fast\n", "4:8: 'speed:' takes 1 whole number"},
        {"wave: t\nspeed: 9\ngroup:\n|1\n", "2:1: 'speed:' belongs after the picture"},
        {"wave: t\ndrop: nuke\ngroup:\n|1\n", "2:7: 'drop:' cannot be 'nuke'"},
        {"wave: t\npace: 0\ngroup:\n|1\n", "2:7: 'pace:' takes 1 whole number from 50 to 200"},
        {"wave: t\nhint: " TEN TEN TEN TEN TEN TEN "!\ngroup:\n|1\n", "2:7: a hint has at most 60"},
        {"wave: t\nmothership:\n|###\n", "2:1: a mothership needs a core"},
        {"wave: t\nmothership:\n|#@x\n", "3:4: 'x' means nothing"},
        {"wave: t\nmothership:\n|@\nfire: 9\n", "4:1: 'fire:' belongs before the mothership"},
        {"wave: t\ngroup:\n|1\nmothership:\n|@\n", "4:1: 'mothership:' belongs before the groups"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(sim_level_problem(game_named("invaders"), cases[i][0]), cases[i][1]);
}

static const char *findings_in(const char *text)
{
    return sim_level_findings(game_named("invaders"), text);
}

static int lines_in(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

TEST(invaders_check_finds_every_mistake_and_no_echo)
{
    const char *found = findings_in("wave: t\nfire: lots\nmothership:\n|#x@\nspeed: 99\n"
                                    "group:\n|1 4\nrange: 9 2\ngroup:\n|11\nheading: up\n"
                                    "wave: u\ngrup:\n|1\n"
                                    "wave: v\ngroup:\n|1\nspeed: 9\nmothership:\n|@\nspeed: 2\n");
    static const char *const places[] = {
        "2:7:", "4:3:", "5:8:", "7:4:", "8:8:", "10:3:", "11:10:", "13:1:", "19:1:"};
    for (int i = 0; i < COUNT_OF(places); i++)
        CHECK_HAS(found, places[i]);
    CHECK_INT(lines_in(found), COUNT_OF(places));
}

TEST(invaders_check_warns_of_what_will_disappoint)
{
    static const char *const cases[][2] = {
        {"group:\n|1\ngroup:\n|...\n", "4:1: warning: this group has no aliens"},
        {"group:\n|1\ngroup:\n|    2\n", "5:1: warning: this line marches through an earlier"},
        {"group:\n|1\nrange: 1 3\ngroup:\n|    2\nrange: 4 9\n", "6:1: warning: this line marches"},
        {"group:\n|1\nrange: 1 3\ngroup:\n|    2\nrange: 5 9\n", ""},
        {"mothership:\n|@\n|#\n|#\ngroup:\n|\n|1\n",
         "8:1: warning: this line marches through the mother"},
        {"mothership:\n|@\n|#\ngroup:\n|\n|1\n", ""},
        {"mothership:\n|@# V\n", "3:5: warning: this is not joined to a core"},
        {"drop: any\nsaucer: 0\n" SLOW_ROW, "2:1: warning: this never drops"},
        {"drop: any\ngroup:\n|1 1 1 1 1 1 1\n", "2:1: warning: the saucer never comes"},
        {"drop: any\ngroup:\n|1 1 1 1 1 1 1 1\n", ""},
        {"dives: 0\ngroup:\n|D\n", "2:1: warning: this wave's divers never dive"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text = arena_printf(&test_arena, "wave: t\n%s", cases[i][0]);
        CHECK_HAS(findings_in(text), cases[i][1]);
        CHECK_INT(lines_in(findings_in(text)), *cases[i][1] != '\0');
        CHECK_TEXT(sim_level_problem(game_named("invaders"), text), "");
    }
    for (const struct source *file = builtin_sources; file < builtin_sources + builtin_source_count;
         file++)
        if (strstr(file->name, "invaders/"))
            CHECK_TEXT(findings_in(arena_printf(&test_arena, "%.*s", (int)file->size, file->bytes)),
                       "");
}

TEST(invaders_pictures_take_letters_in_either_case)
{
    const struct sim usual = begin("wave: t\nmothership:\n|o@V\ngroup:\n|\n|D A S\n", 1);
    const struct sim other = begin("wave: t\nmothership:\n|O@v\ngroup:\n|\n|d a s\n", 1);
    CHECK_TEXT(sim_saved_text(&other), sim_saved_text(&usual));
}

static const char *thumbnail_of(const struct level *level, bool is_large)
{
    struct canvas canvas =
        is_large ? canvas_new(&test_arena, LARGE_THUMBNAIL_WIDTH, LARGE_THUMBNAIL_HEIGHT)
                 : canvas_new(&test_arena, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    game_named("invaders")->draw_thumbnail(level, setup_of(NULL, 1).sprites, &canvas);
    return canvas_as_text(&canvas);
}

#define TEN_HULLS "##########"
#define FULL_LINE "|D D D D D D D D D D D D D\n"

TEST(invaders_thumbnails_differ_and_show_every_alien_and_the_core)
{
    const struct level_set *set = setup_of(NULL, 1).levels;
    const struct level_set *extremes =
        setup_of("wave: t\nshields: 6\ngroup:\n" FULL_LINE FULL_LINE FULL_LINE FULL_LINE FULL_LINE
                     FULL_LINE "wave: u\nmothership:\n|@\n"
                 "wave: v\nmothership:\n|#\n|\n|\n|\n|\n|\n|\n|" TEN_HULLS TEN_HULLS TEN_HULLS
                     TEN_HULLS TEN_HULLS "#########@\n",
                 1)
            .levels;
    for (int is_large = false; is_large <= true; is_large++) {
        for (int i = 0; i < set->count; i++)
            for (int j = 0; j < i; j++)
                CHECK(strcmp(thumbnail_of(&set->levels[i], is_large),
                             thumbnail_of(&set->levels[j], is_large)));
        int divers = 0;
        for (const char *at = thumbnail_of(&extremes->levels[0], is_large); *at; at++)
            divers += *at == 'V';
        CHECK_INT(divers, ALIENS_MAX);
        CHECK_HAS(thumbnail_of(&extremes->levels[1], is_large), "@");
        CHECK_HAS(thumbnail_of(&extremes->levels[2], is_large), "@");
    }
}

static int percent_under_par(enum rank rank)
{
    enum { TRIES = 6 };
    const struct level_set *set = setup_of(NULL, 1).levels;
    int made = 0;
    for (int i = 0; i < TRIES * set->count; i++) {
        struct game_setup setup = setup_of(NULL, 1 + i / TRIES);
        setup.seed = (uint32_t)i;
        made += model_play((struct outing){game_named("invaders"), setup, rank,
                                           .most_ticks = set->levels[i / TRIES].par_seconds *
                                                         TICKS_PER_SECOND,
                                           .one_level = true, .has_releases = i % 2})
                    .cleared;
    }
    return 100 * made / (TRIES * set->count);
}

TEST(invaders_expert_usually_makes_par_and_the_regular_does_not)
{
    CHECK_RANGE(percent_under_par(EXPERT), 55, 85);
    CHECK_RANGE(percent_under_par(REGULAR), 15, 49);
}
