/* Held keys, judged by what moves on the screen. */
#include "support/check.h"
#include "support/keyboard.h"
#include "support/sim.h"

#include "match/controls.h"

#include <stdlib.h>

#define PADDLE "==========="
#define CANNON "[###]"

enum { PADDLE_WIDTH = sizeof PADDLE - 1 };

static int column_of(struct headless *headless, const char *art)
{
    headless_draw(headless);
    const struct point at = canvas_find(&headless->canvas, art);
    CHECK_THAT(at.x >= 0, "no %s on:\n%s", art, headless_text(headless));
    return at.x;
}

/* A game that has begun, with the keyboard's timing learned and its player at the far left. */
static struct keyboard at_left_wall(const char *arguments, struct repeat_rate rate)
{
    struct headless *headless = ARENA_NEW(&test_arena, struct headless, 1);
    *headless = headless_open(arguments);
    struct keyboard keyboard = {headless, rate, 0, 0, 0};
    keyboard_tap(&keyboard, ' ');
    keyboard_down(&keyboard, KEYCODE_LEFT);
    keyboard_run(&keyboard, 150);
    keyboard_up(&keyboard);
    keyboard_run(&keyboard, 15);
    return keyboard;
}

#define QUIET_BREAKOUT "breakout --seed 3"

TEST(a_held_paddle_gets_going_with_the_repeats_and_stops_soon_after_the_last)
{
    for (int i = 0; i < COUNT_OF(repeat_rates); i++) {
        struct keyboard keyboard = at_left_wall(QUIET_BREAKOUT, repeat_rates[i]);
        struct headless *headless = keyboard.headless;
        keyboard_down(&keyboard, KEYCODE_RIGHT);
        keyboard_run(&keyboard, (repeat_rates[i].delay_ms + 500) * TICKS_PER_SECOND / 1000);
        CHECK_RANGE(column_of(headless, PADDLE) + PADDLE_WIDTH / 2, 38, 48);
        keyboard_up(&keyboard);
        while (headless->moment.now < keyboard.last_sent + MILLISECONDS(82)) /* and one frame */
            keyboard_run(&keyboard, 1);
        const int column = column_of(headless, PADDLE);
        keyboard_run(&keyboard, 40);
        CHECK_INT(column_of(headless, PADDLE), column);
    }
}

static int length_of_a_tap(const char *arguments, const char *art, struct repeat_rate rate)
{
    struct keyboard keyboard = at_left_wall(arguments, rate);
    const int column = column_of(keyboard.headless, art);
    keyboard_tap(&keyboard, KEYCODE_RIGHT);
    keyboard_run(&keyboard, 1);
    CHECK_THAT(column_of(keyboard.headless, art) > column, "the press did not show at once");
    keyboard_run(&keyboard, 50);
    return column_of(keyboard.headless, art) - column;
}

TEST(a_tap_shows_at_once_and_is_a_fine_adjustment)
{
    for (int i = 0; i < COUNT_OF(repeat_rates); i++) {
        CHECK_RANGE(length_of_a_tap(QUIET_BREAKOUT, PADDLE, repeat_rates[i]), 4, 6);
        CHECK_RANGE(length_of_a_tap("invaders --seed 1", CANNON, repeat_rates[i]), 1, 3);
    }
}

TEST(a_short_repeat_delay_is_learned)
{
    static const int presses_ms[] = {0, 250, 283, 2000};
    struct controls controls;
    controls_init(&controls);
    for (int i = 0; i < COUNT_OF(presses_ms); i++)
        controls_key(&controls, (struct event){.type = EVENT_PRESS, .key = 'l'},
                     (struct binding){0, BUTTON_RIGHT}, MILLISECONDS(presses_ms[i]));
    CHECK_INT(controls_take(&controls, 0, MILLISECONDS(2000)).x, PUSH_FULL);
    CHECK_INT(controls_take(&controls, 0, MILLISECONDS(2250)).x, PUSH_CREEP);
    CHECK_INT(controls_take(&controls, 0, MILLISECONDS(2300)).x, PUSH_NONE);
}

TEST(the_opposite_key_takes_over_at_once_and_fire_carries_for_a_bounded_time)
{
    struct keyboard keyboard = at_left_wall("invaders --seed 1", repeat_rates[0]);
    struct headless *headless = keyboard.headless;
    keyboard_down(&keyboard, KEYCODE_RIGHT);
    keyboard_run(&keyboard, 30);
    const int at_fire = column_of(headless, CANNON);
    keyboard_tap(&keyboard, ' ');
    keyboard_run(&keyboard, 18);
    const int carried = column_of(headless, CANNON);
    CHECK_RANGE(carried - at_fire, 5, 7);
    keyboard_run(&keyboard, 10);
    CHECK_INT(column_of(headless, CANNON), carried);

    keyboard_down(&keyboard, KEYCODE_RIGHT);
    keyboard_run(&keyboard, 25);
    const int at_turn = column_of(headless, CANNON);
    keyboard_down(&keyboard, KEYCODE_LEFT);
    keyboard_run(&keyboard, 1);
    CHECK_INT(column_of(headless, CANNON), at_turn - 1);
}

static const char *dogfight_after_fire(bool key_stays_down)
{
    struct headless headless = headless_open("dogfight --seed 1");
    struct keyboard keyboard = {&headless, repeat_rates[0], 0, 0, 0};
    keyboard_tap(&keyboard, ' ');
    keyboard_down(&keyboard, KEYCODE_LEFT);
    keyboard_run(&keyboard, 60);
    keyboard_tap(&keyboard, ' ');
    if (!key_stays_down) /* which lets go of every key, in no time */
        headless_type(&headless, "pp");
    headless_press(&headless, ' ');
    keyboard_run(&keyboard, 15);
    return headless_text(&headless);
}

TEST(fire_ends_a_held_turn_at_once_where_controls_are_stepped)
{
    CHECK_TEXT(dogfight_after_fire(true), dogfight_after_fire(false));
}

TEST(with_releases_keys_are_simply_down_or_up)
{
    struct headless headless = headless_open("invaders --seed 1");
    headless_press(&headless, ' ');
    headless_event(&headless, EVENT_RELEASE, ' ');
    const int start = column_of(&headless, CANNON);
    headless_press(&headless, 'a');
    headless_press(&headless, ' ');
    headless_run(&headless, 60);
    CHECK_RANGE(start - column_of(&headless, CANNON), 26, 27);

    headless_press(&headless, KEYCODE_RIGHT);
    headless_run(&headless, 30);
    const int turned = column_of(&headless, CANNON);
    headless_event(&headless, EVENT_RELEASE, KEYCODE_RIGHT);
    headless_run(&headless, 7);
    const int back = column_of(&headless, CANNON);
    CHECK_RANGE(turned - back, 3, 4); /* the first key is still down */
    headless_event(&headless, EVENT_RELEASE, 'a');
    headless_run(&headless, 20);
    CHECK_INT(column_of(&headless, CANNON), back);
}

TEST(with_releases_a_direction_stays_down_across_the_start)
{
    struct headless headless = headless_open(QUIET_BREAKOUT);
    headless_event(&headless, EVENT_RELEASE, KEYCODE_ENTER);
    headless_type(&headless, "a ");
    headless_run(&headless, 60);
    CHECK_INT(column_of(&headless, PADDLE), 0);
}

TEST(the_mouse_steers_the_paddle_until_a_key_does)
{
    struct headless headless = headless_open(QUIET_BREAKOUT " --zoom 1");
    headless_resize(&headless, 120, 40);
    headless_press(&headless, ' ');
    app_event(headless.app, (struct event){.type = EVENT_POINTER, .cell = {40, 5}});
    headless_run(&headless, 40);
    CHECK_INT(column_of(&headless, PADDLE) + PADDLE_WIDTH / 2, 40);
    headless_press(&headless, 'l');
    headless_run(&headless, 50);
    CHECK(column_of(&headless, PADDLE) + PADDLE_WIDTH / 2 > 42);
}

/* The top row of a Pong paddle, in the left or the right half of the court. */
static int paddle_row(struct headless *headless, int side)
{
    headless_draw(headless);
    for (int y = 2; y < FIELD_HEIGHT; y++)
        for (int x = 0; x < 5; x++)
            if (canvas_at(&headless->canvas, side ? FIELD_WIDTH - 1 - x : x, y)->glyph == '#')
                return y;
    FAIL("no paddle on:\n%s", headless_text(headless));
}

TEST(a_paddle_that_the_other_players_key_cuts_in_on_neither_stops_dead_nor_runs_on)
{
    struct headless headless = headless_open("pong --players 2 --seed 1");
    struct keyboard keyboard = {&headless, repeat_rates[0], 0, 0, 0};
    CHECK_HAS(headless_text(&headless), "press it again");
    keyboard_tap(&keyboard, ' ');
    const int middle = paddle_row(&headless, 1);
    keyboard_down(&keyboard, 'z');
    keyboard_run(&keyboard, 60);
    CHECK_INT(paddle_row(&headless, 0), 2);
    CHECK_INT(paddle_row(&headless, 1), middle);

    keyboard_down(&keyboard, 's');
    keyboard_run(&keyboard, 20);
    const int cut_in_at = paddle_row(&headless, 0);
    keyboard_down(&keyboard, KEYCODE_UP);
    keyboard_run(&keyboard, 45);
    CHECK_RANGE(paddle_row(&headless, 0) - cut_in_at, 2, 5);
    CHECK_INT(paddle_row(&headless, 1), 2);
}

enum { REACTION_TICKS = 15, MEMORY_TICKS = 64, FASTEST_TAP_TICKS = 10 };

/* Sees only the screen, a quarter of a second late, and has only a plain keyboard. */
struct player {
    struct keyboard keyboard;
    struct point balls[MEMORY_TICKS], paddles[MEMORY_TICKS];
    int rested_at;
};

/* Where the ball will come down, judging by its last few places. */
static int expected_column(const struct player *player, int seen, int paddle_row)
{
    enum { GLANCE_TICKS = 14 };
    const struct point now = player->balls[seen % MEMORY_TICKS];
    const struct point before = player->balls[(seen - GLANCE_TICKS) % MEMORY_TICKS];
    if (now.y <= before.y)
        return (2 * now.x + FIELD_WIDTH / 2) / 3;
    const int unfolded = now.x + (now.x - before.x) * (paddle_row - now.y) / (now.y - before.y);
    return FIELD_WIDTH - 1 - abs(wrap_int(unfolded, 2 * FIELD_WIDTH - 2) - (FIELD_WIDTH - 1));
}

static void react(struct player *player, int tick)
{
    const int seen = tick - REACTION_TICKS;
    const struct point paddle = player->paddles[seen % MEMORY_TICKS];
    const struct point earlier = player->paddles[(seen - 5) % MEMORY_TICKS];
    const int heading_for = paddle.x + PADDLE_WIDTH / 2 + (paddle.x - earlier.x);
    const int error = expected_column(player, seen, paddle.y) - heading_for;
    const uint32_t key = error < 0 ? KEYCODE_LEFT : KEYCODE_RIGHT;
    if (abs(error) <= 4 || tick < player->rested_at)
        return;
    keyboard_tap(&player->keyboard, key);
    player->rested_at = tick + (abs(error) > 14 ? FASTEST_TAP_TICKS : REACTION_TICKS + 5);
}

static void play_first_level(int seed, struct repeat_rate rate, int *returned, int *missed)
{
    struct headless headless = headless_open(arena_printf(&test_arena, "breakout --seed %d", seed));
    struct player player = {.keyboard = {&headless, rate, 0, 0, 0}};
    headless_press(&headless, ' ');
    int lives = headless_number(&headless, "LIVES");
    bool is_low = false;
    for (int tick = MEMORY_TICKS; tick < 60 * TICKS_PER_SECOND && lives > 0; tick++) {
        keyboard_run(&player.keyboard, 1);
        headless_draw(&headless);
        const struct canvas field = canvas_part(&headless.canvas, (struct rect){0, 1, 80, 22});
        const struct point ball = canvas_find(&field, "O");
        const struct point paddle = canvas_find(&field, "=====");
        player.balls[tick % MEMORY_TICKS] = ball;
        player.paddles[tick % MEMORY_TICKS] = paddle;
        if (tick > 2 * MEMORY_TICKS)
            react(&player, tick);
        const int lives_now = (int)canvas_at(&headless.canvas, 78, 0)->glyph - '0';
        const bool rising = is_low && ball.y >= 0 && ball.y < paddle.y - 3;
        *missed += lives_now < lives;
        *returned += rising;
        is_low = !rising && (is_low || ball.y >= paddle.y - 1);
        lives = lives_now;
        if (is_low && tick % 120 == 0)
            keyboard_tap(&player.keyboard, ' ');
    }
    *returned -= 1; /* the first launch */
}

TEST(a_player_with_a_plain_keyboard_returns_nine_balls_in_ten)
{
    for (int i = 0; i < COUNT_OF(repeat_rates); i++) {
        int rises = 0;
        int missed = 0;
        for (int seed = 1; seed <= 8; seed++)
            play_first_level(seed, repeat_rates[i], &rises, &missed);
        const int returned = rises - missed; /* each miss is followed by a launch */
        CHECK_RANGE(returned, 80, 1000);
        CHECK_RANGE(100 * returned / (returned + missed), 90, 100);
    }
}

TEST(a_key_that_comes_as_a_bare_byte_is_not_held_for_ever_after_another_keys_release)
{
    struct headless headless = headless_open("invaders --seed 1");
    headless_press(&headless, ' ');
    headless_event(&headless, EVENT_RELEASE, KEYCODE_LEFT);
    const int start = column_of(&headless, CANNON);
    app_event(headless.app,
              (struct event){.type = EVENT_PRESS, .key = 'a', .text = 'a', .is_bare = true});
    headless_run(&headless, 60);
    CHECK_RANGE(start - column_of(&headless, CANNON), 1, 6);
}
