/* The front end's screens, in simulated time. */
#include "support/check.h"
#include "support/files.h"
#include "support/manual.h"
#include "support/sitting.h"

#include "games/table.h"

#include <string.h>

#define DATA ".local/share/tty-arcade/"

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND };

TEST(every_game_opens_on_its_keys_waits_for_space_and_pauses)
{
    for (int i = 0; i < game_count; i++) {
        if (games[i]->traits & TRAIT_SCREENSAVER)
            continue;
        struct sitting sitting = sitting_open(games[i]->name);
        sitting_resize(&sitting, 80, 23);
        const char *opening = sitting_text(&sitting);
        CHECK_HAS(opening, games[i]->controls[0].meaning);
        CHECK_HAS(opening, "q leave");
        sitting_run(&sitting, SECOND);
        CHECK_TEXT(sitting_text(&sitting), opening);
        sitting_press(&sitting, ' ');
        sitting_run(&sitting, SECOND);
        CHECK_LACKS(sitting_text(&sitting), "to start");
        sitting_press(&sitting, '?');
        CHECK_HAS(sitting_text(&sitting), "any other key goes back");
        sitting_press(&sitting, 'x');
        CHECK_HAS(sitting_text(&sitting), "PAUSED");
        const struct app_needs needs = app_needs(sitting.app);
        CHECK(!needs.ticks && needs.wake_at == NEVER && !needs.pointer);
    }
}

TEST(a_game_is_centred_in_a_frame_in_a_large_window_and_kept_in_a_small_one)
{
    struct sitting sitting = sitting_open("invaders --seed 1");
    sitting_press(&sitting, ' ');
    sitting_run(&sitting, SECOND);
    const char *before = sitting_text(&sitting);
    sitting_resize(&sitting, 100, 33);
    sitting_draw(&sitting);
    CHECK_INT(canvas_at(&sitting.canvas, 9, 10)->glyph, '|');
    CHECK_INT(canvas_at(&sitting.canvas, 11, 5)->glyph, 'I');
    for (int size = 1; size < 23; size++) {
        sitting_resize(&sitting, size, size);
        sitting_press(&sitting, ' ');
        sitting_run(&sitting, 1);
        sitting_draw(&sitting);
    }
    sitting_run(&sitting, 10);
    CHECK_HAS(sitting_text(&sitting), "Need 80x23\n      Have 22x22\n        PAUSED");
    sitting_resize(&sitting, 80, 24);
    sitting_press(&sitting, 'p');
    CHECK_TEXT(sitting_text(&sitting), before);
}

TEST(the_menu_goes_still_after_a_minute_and_wakes_at_a_key)
{
    struct sitting sitting = sitting_open("");
    sitting_run(&sitting, MINUTE - SECOND);
    CHECK(app_needs(sitting.app).ticks);
    sitting_run(&sitting, 2 * SECOND);
    CHECK(!app_needs(sitting.app).ticks && app_needs(sitting.app).wake_at == NEVER);
    sitting_press(&sitting, 'j');
    CHECK(app_needs(sitting.app).ticks);
}

TEST(a_demo_starts_again_when_it_ends)
{
    const char *path = home_write("short.txt", "level: Short\nbricks:\n|rrrrrrrrrrrrrrrr\n");
    struct sitting sitting =
        sitting_open(arena_printf(&test_arena, "breakout --demo --level %s", path));
    int restarts = 0;
    for (int score = 0; sitting.ticks < 4 * MINUTE; sitting_run(&sitting, SECOND)) {
        restarts += sitting_number(&sitting, "SCORE") < score;
        score = sitting_number(&sitting, "SCORE");
    }
    CHECK_RANGE(restarts, 2, 30);
}

TEST(fire_that_is_still_being_tapped_does_not_skip_the_result)
{
    struct sitting sitting = sitting_open("invaders --seed 1");
    do {
        sitting_press(&sitting, ' ');
        sitting_run(&sitting, 3);
    } while (app_needs(sitting.app).ticks);
    for (int tap = 0; tap < 20; tap++) {
        sitting_press(&sitting, ' ');
        sitting_run(&sitting, 15);
    }
    CHECK_HAS(sitting_text(&sitting), "GAME OVER");
    sitting_run(&sitting, SECOND);
    sitting_press(&sitting, ' ');
    CHECK_INT(sitting_number(&sitting, "SCORE"), 0);
}

TEST(the_bell_is_rate_limited)
{
    struct sitting sitting = sitting_open("breakout --demo --seed 1 --level 8 --sound");
    for (int last = -SECOND; sitting.ticks < MINUTE;) {
        const int bells = sitting.bells;
        sitting_run(&sitting, 1);
        if (sitting.bells == bells)
            continue;
        CHECK_RANGE(sitting.ticks - last, SECOND / 5, MINUTE);
        last = sitting.ticks;
    }
    CHECK(sitting.bells > 20);
}

TEST(settings_rebind_keys_and_the_help_shows_those_in_force)
{
    home_write(".config/tty-arcade/config", manual_example("tty-arcade.6", "left:"));
    struct sitting sitting = sitting_open("");
    CHECK_HAS(sitting_text(&sitting), "< hard >");
    sitting_type(&sitting, "s");
    CHECK_HAS(sitting_text(&sitting), "> Breakout");
    sitting_type(&sitting, "oo\r?");
    CHECK_HAS(sitting_text(&sitting), "Left a / Right e  move");
    sitting = sitting_open("--difficulty easy");
    CHECK_HAS(sitting_text(&sitting), "< easy >");
}

TEST(users_levels_scenes_and_sprites_are_picked_up)
{
    home_write(DATA "breakout/mine.txt", "level: Own wall\nauthor: Somebody\nbricks:\n|rr\n");
    home_write(DATA "breakout/mine.txt~", "a backup");
    home_write(DATA "breakout/broken.txt", "level: x\nbricks:\n|!\n");
    home_write("share/games/lbreakout2/levels/Theirs", "");
    home_write(DATA "sprites/cannon.txt", manual_example("tty-arcade-levels.5", "sprite:"));
    home_write(DATA "snow/yard.txt", manual_example("tty-arcade-levels.5", "scene:"));

    struct sitting sitting = sitting_open("");
    sitting_type(&sitting, "\t");
    CHECK_HAS(sitting_text(&sitting), "Theirs");
    CHECK_HAS(sitting_text(&sitting), "1 of 4");
    sitting_type(&sitting, "j\r\r");
    CHECK_HAS(sitting_text(&sitting), "broken.txt:3:2: '!'");
    sitting_type(&sitting, "\tj\r\r");
    CHECK_HAS(sitting_text(&sitting), "Own wall by Somebody");
    sitting = sitting_open("breakout --level mine");
    CHECK_HAS(sitting_text(&sitting), "Own wall by Somebody");
    sitting = sitting_open("invaders");
    CHECK_HAS(sitting_text(&sitting), "<=M=>");
    sitting = sitting_open("snow --scene yard --density 0");
    CHECK_HAS(sitting_text(&sitting), "/=====\\");
}

TEST(a_bad_sprite_file_is_reported_and_the_game_goes_on)
{
    home_write(DATA "sprites/big.txt", "sprite: invaders-shot\nframe:\n|wide\n");
    struct sitting sitting = sitting_open("invaders");
    CHECK_HAS(sitting_text(&sitting), "big:3:3: this row has 4 columns");
}

TEST(an_idle_kiosk_runs_demos_and_closes_after_ten_minutes)
{
    struct sitting sitting = sitting_open("--kiosk");
    sitting_run(&sitting, 31 * SECOND);
    CHECK_HAS(sitting_text(&sitting), "BREAKOUT");
    sitting_run(&sitting, 41 * SECOND);
    CHECK_HAS(sitting_text(&sitting), "PONG");
    sitting_press(&sitting, 'x');
    CHECK_HAS(sitting_text(&sitting), "High scores");
    sitting_run(&sitting, 10 * MINUTE - SECOND);
    CHECK(!app_needs(sitting.app).done);
    sitting_run(&sitting, 2 * SECOND);
    CHECK(app_needs(sitting.app).done);
}

TEST(a_kiosk_offers_no_files_or_logins_and_keeps_only_scores)
{
    home_write(DATA "breakout/mine.txt", "level: x\nbricks:\n|rr\n");
    struct sitting sitting = sitting_open("--kiosk");
    CHECK(!app_needs(sitting.app).has_shell);
    sitting_type(&sitting, "\tj");
    for (int mode = 0; mode < 8; mode++) {
        sitting_press(&sitting, 'l');
        CHECK_HAS(sitting_text(&sitting), "> Pong");
        CHECK_LACKS(sitting_text(&sitting), "login");
    }
    sitting_type(&sitting, "j\r");
    sitting_lose(&sitting);
    sitting_type(&sitting, "visitor\r\r ");
    sitting_run(&sitting, 2);
    sitting_press(&sitting, 'p');
    CHECK_HAS(sitting_text(&sitting), "PAUSED");
    app_close(sitting.app);
    CHECK_TEXT(shell("cd ~/.local/state/tty-arcade && ls && grep name: *").output,
               "invaders.scores\nlock\ninvaders.scores:name: visitor\n");
}

TEST(keys_typed_while_the_link_was_down_do_not_end_its_pause)
{
    struct sitting sitting = sitting_open("invaders --seed 1");
    sitting_press(&sitting, ' ');
    app_interrupt(sitting.app, INTERRUPT_LINK);
    sitting_run(&sitting, 5 * SECOND);
    sitting_type(&sitting, " a p ");
    CHECK_HAS(sitting_text(&sitting), "PAUSED");
    sitting_run(&sitting, SECOND);
    sitting_press(&sitting, ' ');
    CHECK_LACKS(sitting_text(&sitting), "PAUSED");
}
