/* The front end's screens, in simulated time. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/keyboard.h"
#include "support/manual.h"
#include "support/sim.h"

#include "games/table.h"

#include <string.h>

#define DATA ".local/share/tty-arcade/"

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND };

TEST(every_game_opens_on_its_keys_waits_for_space_and_pauses)
{
    for (int i = 0; i < game_count; i++) {
        if (games[i]->traits & TRAIT_SCREENSAVER)
            continue;
        struct headless headless = headless_open(games[i]->name);
        headless_resize(&headless, 80, 23);
        const char *opening = headless_text(&headless);
        CHECK_HAS(opening, games[i]->controls[0].meaning);
        CHECK_HAS(opening, "q leave");
        headless_run(&headless, SECOND);
        CHECK_TEXT(headless_text(&headless), opening);
        headless_press(&headless, ' ');
        headless_run(&headless, SECOND);
        CHECK_LACKS(headless_text(&headless), "to start");
        headless_press(&headless, '?');
        CHECK_HAS(headless_text(&headless), "any other key goes back");
        headless_press(&headless, 'x');
        CHECK_HAS(headless_text(&headless), "PAUSED");
        const struct app_needs needs = app_needs(headless.app);
        CHECK(!needs.ticks && needs.wake_at == NEVER && !needs.pointer);
    }
}

TEST(a_game_is_centred_in_a_frame_in_a_large_window_and_kept_in_a_small_one)
{
    struct headless headless = headless_open("invaders --seed 1 --zoom 1");
    headless_press(&headless, ' ');
    headless_run(&headless, SECOND);
    const char *before = headless_text(&headless);
    headless_resize(&headless, 100, 33);
    headless_draw(&headless);
    CHECK_INT(canvas_at(&headless.canvas, 9, 10)->glyph, '|');
    CHECK_INT(canvas_at(&headless.canvas, 11, 4)->glyph, 'I');
    for (int size = 1; size < 23; size++) {
        headless_resize(&headless, size, size);
        headless_press(&headless, ' ');
        headless_run(&headless, 1);
        headless_draw(&headless);
    }
    headless_run(&headless, 10);
    CHECK_HAS(headless_text(&headless), "Need 79x23\n      Have 22x22\n        PAUSED");
    headless_resize(&headless, 80, 24);
    headless_press(&headless, 'p');
    CHECK_TEXT(headless_text(&headless), before);
}

TEST(the_menu_goes_still_after_a_minute_and_wakes_at_a_key)
{
    struct headless headless = headless_open("");
    headless_run(&headless, MINUTE - SECOND);
    CHECK(app_needs(headless.app).ticks);
    headless_run(&headless, 2 * SECOND);
    CHECK(!app_needs(headless.app).ticks && app_needs(headless.app).wake_at == NEVER);
    headless_press(&headless, 'j');
    CHECK(app_needs(headless.app).ticks);
}

TEST(a_demo_starts_again_when_it_ends)
{
    const char *path = home_write("short.txt", "level: Short\nbricks:\n|rrrrrrrrrrrrrrrr\n");
    struct headless headless =
        headless_open(arena_printf(&test_arena, "breakout --demo --level %s", path));
    int restarts = 0;
    for (int score = 0; headless.ticks < 4 * MINUTE; headless_run(&headless, SECOND)) {
        restarts += headless_number(&headless, "SCORE") < score;
        score = headless_number(&headless, "SCORE");
    }
    CHECK_RANGE(restarts, 2, 30);
}

TEST(fire_that_is_still_being_tapped_does_not_skip_the_result)
{
    struct headless headless = headless_open("invaders --seed 1");
    do {
        headless_press(&headless, ' ');
        headless_run(&headless, 3);
    } while (app_needs(headless.app).ticks);
    for (int tap = 0; tap < 20; tap++) {
        headless_press(&headless, ' ');
        headless_run(&headless, 15);
    }
    CHECK_HAS(headless_text(&headless), "GAME OVER");
    headless_run(&headless, SECOND);
    headless_press(&headless, ' ');
    CHECK_INT(headless_number(&headless, "SCORE"), 0);
}

TEST(the_bell_is_rate_limited)
{
    struct headless headless = headless_open("breakout --demo --seed 1 --level 8 --sound");
    for (int last = -SECOND; headless.ticks < MINUTE;) {
        const int bells = headless.bells;
        headless_run(&headless, 1);
        if (headless.bells == bells)
            continue;
        CHECK_RANGE(headless.ticks - last, SECOND / 5, MINUTE);
        last = headless.ticks;
    }
    CHECK(headless.bells > 20);
}

TEST(settings_rebind_keys_and_the_help_shows_those_in_force)
{
    home_write(".config/tty-arcade/config", manual_example("tty-arcade.6", "left:"));
    struct headless headless = headless_open("");
    CHECK_HAS(headless_text(&headless), "< hard >");
    headless_type(&headless, "s");
    CHECK_HAS(headless_text(&headless), "> Breakout");
    headless_type(&headless, "oo\r?");
    CHECK_HAS(headless_text(&headless), "Left a / Right e  move");
    headless = headless_open("--difficulty easy");
    CHECK_HAS(headless_text(&headless), "< easy >");
}

TEST(users_levels_scenes_and_sprites_are_picked_up)
{
    home_write(DATA "breakout/mine.txt", "level: Own wall\nauthor: Somebody\nbricks:\n|rr\n");
    home_write(DATA "breakout/mine.txt~", "a backup");
    home_write(DATA "breakout/broken.txt", "level: x\nbricks:\n|!\n");
    home_write("share/games/lbreakout2/levels/Theirs", "");
    home_write(DATA "sprites/cannon.txt", manual_example("tty-arcade-levels.5", "sprite:"));
    home_write(DATA "snow/yard.txt", manual_example("tty-arcade-levels.5", "scene:"));

    struct headless headless = headless_open("");
    headless_type(&headless, "\t");
    CHECK_HAS(headless_text(&headless), "Theirs");
    CHECK_HAS(headless_text(&headless), "1 of 4");
    headless_press(&headless, KEYCODE_DOWN);
    CHECK_HAS(headless_text(&headless), "unusable");
    headless_type(&headless, "\r\r");
    CHECK_HAS(headless_text(&headless), "broken.txt:3:2: '!'");
    headless_type(&headless, "mine\r\r");
    CHECK_HAS(headless_text(&headless), "Own wall by Somebody");
    headless = headless_open("breakout --level mine");
    CHECK_HAS(headless_text(&headless), "Own wall by Somebody");
    headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "<=M=>");
    headless = headless_open("snow --scene yard --density 0");
    CHECK_HAS(headless_text(&headless), "/=====\\");
}

TEST(a_bad_sprite_file_is_reported_and_the_game_goes_on)
{
    home_write(DATA "sprites/big.txt", "sprite: invaders-shot\nframe:\n|wide\n");
    struct headless headless = headless_open("invaders");
    CHECK_HAS(headless_text(&headless), "big:3:3: this row has 4 columns");
}

TEST(keys_typed_while_the_link_was_down_do_not_end_its_pause)
{
    struct headless headless = headless_open("invaders --seed 1");
    headless_press(&headless, ' ');
    app_interrupt(headless.app, INTERRUPT_LINK);
    headless_run(&headless, 5 * SECOND);
    headless_type(&headless, " a p ");
    CHECK_HAS(headless_text(&headless), "PAUSED");
    headless_run(&headless, SECOND);
    headless_press(&headless, ' ');
    CHECK_LACKS(headless_text(&headless), "PAUSED");
}

TEST(a_screensaver_from_the_menu_hints_at_the_keys_in_force_for_a_while)
{
    home_write(".config/tty-arcade/config", "left: x\nquit: z\n");
    struct headless headless = headless_open("--seed 1");
    headless_type(&headless, "jjj\rx");
    headless_run(&headless, SECOND);
    CHECK_HAS(headless_text(&headless), " x/Right wind -1  Up/Down snowfall 100%  Tab scene ");
    CHECK_HAS(headless_text(&headless), " z leave");
    headless_run(&headless, 6 * SECOND);
    CHECK_LACKS(headless_text(&headless), "leave");
    headless = headless_open("snow");
    CHECK_LACKS(headless_text(&headless), "leave");
}

static void press_slowly(struct headless *headless, uint32_t key)
{
    headless_press(headless, key);
    headless_run(headless, 2 * SECOND);
}

TEST(arrows_enter_and_escape_reach_everything)
{
    struct headless headless = headless_open("");
    static const struct {
        uint32_t key;
        const char *sign;
    } steps[] = {
        {KEYCODE_ENTER, "to start"},
        {KEYCODE_ENTER, "SCORE"},
        {KEYCODE_ESCAPE, "> continue"},
        {KEYCODE_UP, "> save and leave"},
        {KEYCODE_UP, "> help"},
        {KEYCODE_ENTER, "HELP"},
        {KEYCODE_ESCAPE, "> help"},
        {KEYCODE_DOWN, "> save and leave"},
        {KEYCODE_ENTER, "saved game is waiting"},
        {KEYCODE_ENTER, "to continue"},
        {KEYCODE_ESCAPE, "> continue"},
        {KEYCODE_DOWN, "> start again"},
        {KEYCODE_ENTER, "to start"},
        {KEYCODE_ESCAPE, "PAUSED"},
        {KEYCODE_UP, "> save"},
        {KEYCODE_ENTER, "High scores"},
    };
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press_slowly(&headless, steps[i].key);
        CHECK_HAS(headless_text(&headless), steps[i].sign);
    }
    headless_press(&headless, KEYCODE_ESCAPE);
    CHECK(app_needs(headless.app).done);
}

TEST(starting_again_from_the_pause_ranks_the_game_that_is_given_up)
{
    struct headless headless = headless_open("invaders");
    press_slowly(&headless, ' ');
    const int score = headless_number(&headless, "SCORE");
    CHECK(score > 0);
    headless_type(&headless, "pj\r");
    CHECK_INT(headless_number(&headless, "SCORE"), 0);
    CHECK_INT(headless_number(&headless, "BEST"), score);
}

TEST(a_key_that_is_held_acts_on_one_screen_and_one_that_is_pressed_again_on_two)
{
    for (int i = 0; i < COUNT_OF(repeat_rates); i++) {
        shell("rm -rf ~/.local");
        struct headless headless = headless_open("");
        struct keyboard keyboard = {.headless = &headless, .rate = repeat_rates[i]};
        keyboard_down(&keyboard, ' ');
        keyboard_run(&keyboard, 2 * SECOND);
        CHECK_HAS(headless_text(&headless), "to start");
        keyboard_down(&keyboard, 'q');
        keyboard_run(&keyboard, 2 * SECOND);
        CHECK_HAS(headless_text(&headless), "High scores");
        for (int press = 0; press < 2; press++) {
            keyboard_tap(&keyboard, ' ');
            keyboard_run(&keyboard, repeat_rates[i].delay_ms * SECOND / 1000);
        }
        CHECK_LACKS(headless_text(&headless), "to start");
    }
}

TEST(a_win_is_not_headed_game_over)
{
    const char *path = home_write("one.txt", "level: One\nbricks:\n|****************\n");
    struct headless headless =
        headless_open(arena_printf(&test_arena, "breakout --level %s", path));
    while (!strstr(headless_text(&headless), "play again"))
        press_slowly(&headless, ' ');
    CHECK_HAS(headless_text(&headless), "YOU WIN");
    CHECK_LACKS(headless_text(&headless), "GAME OVER");
}

TEST(in_a_large_window_each_game_plays_itself_in_the_menu_until_it_goes_still)
{
    struct headless headless = headless_open("");
    headless_resize(&headless, 200, 50);
    for (int i = 0; i < game_count; i++) {
        const struct rect right_side = {70, 1, 120, 38};
        headless_draw(&headless);
        const struct canvas preview = canvas_part(&headless.canvas, right_side);
        const char *before = canvas_as_text(&preview);
        CHECK_HAS(headless_text(&headless), games[i]->blurb);
        headless_run(&headless, 3 * SECOND);
        headless_draw(&headless);
        CHECK_THAT(strcmp(canvas_as_text(&preview), before), "%s stands still", games[i]->name);
        headless_press(&headless, 'j');
    }
    headless_type(&headless, "jjj");
    headless_run(&headless, MINUTE + SECOND);
    CHECK(!app_needs(headless.app).ticks);
    CHECK_TEXT(shell("find ~ -type f").output, "");
}

TEST(on_a_light_terminal_snow_in_the_menu_has_a_night_of_its_own)
{
    struct headless headless = headless_open("");
    headless_resize(&headless, 160, 48);
    for (int i = 0; i < game_index(game_named("snow")); i++)
        headless_press(&headless, KEYCODE_DOWN);
    for (int light = 0; light <= 1; light++) {
        app_set_background(headless.app, light);
        headless_draw(&headless);
        CHECK_INT(canvas_at(&headless.canvas, 90, 5)->background, light ? 1 + NIGHT_SKY : 0);
        CHECK_INT(canvas_at(&headless.canvas, 0, 0)->background, 0);
    }
}
