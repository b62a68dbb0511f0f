/* Play from far away, and play that nobody is watching. */
#include "support/check.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/sim.h"

#include "ui/zoom_limit.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND, LAG_TICKS = 12 };

static struct headless playing_at(const char *arguments, int lag_ticks)
{
    struct headless headless = headless_open(arguments);
    app_set_link(headless.app, (struct link_facts){.round_trip = SECONDS(lag_ticks) / SECOND});
    headless_event(&headless, EVENT_RELEASE, KEYCODE_ENTER);
    headless_press(&headless, KEYCODE_ENTER);
    return headless;
}

static const char *field_of(struct headless *headless)
{
    return strchr(headless_text(headless), '\n');
}

static int cannon_column(struct headless *headless)
{
    headless_draw(headless);
    return canvas_find(&headless->canvas, "[###]").x;
}

TEST(a_key_that_is_let_go_far_away_stops_the_player_where_they_saw_themselves)
{
    for (int lag = 0; lag <= SECOND / 4; lag += 3) {
        struct headless headless = playing_at("invaders --seed 1", lag);
        headless_press(&headless, KEYCODE_LEFT);
        headless_run(&headless, 40);
        const int seen = cannon_column(&headless);
        headless_run(&headless, lag);
        headless_event(&headless, EVENT_RELEASE, KEYCODE_LEFT);
        headless_run(&headless, 10);
        CHECK_INT(cannon_column(&headless), seen);
    }
}

TEST(a_distant_player_is_shown_the_same_game_a_round_trip_ahead_up_to_a_limit)
{
    static const int cases[][2] = {{LAG_TICKS, LAG_TICKS}, {SECOND, SECOND / 4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct headless far = playing_at("invaders --seed 1", cases[i][0]);
        struct headless near = playing_at("invaders --seed 1", 0);
        headless_run(&far, SECOND);
        headless_run(&near, SECOND + cases[i][1]);
        CHECK_TEXT(field_of(&far), field_of(&near));
    }
}

/* Returns the tick in which a life is lost with the keys left alone. */
static int tick_of_first_loss(const char *arguments)
{
    struct headless headless = playing_at(arguments, 0);
    headless_press(&headless, KEYCODE_LEFT);
    while (headless_number(&headless, "LIVES") == 3) {
        headless_press(&headless, 'x');
        headless_run(&headless, 1);
    }
    return headless.ticks;
}

TEST(the_picture_waits_just_short_of_a_loss_until_it_is_settled)
{
    const int loss = tick_of_first_loss("breakout --seed 1");
    struct headless near = playing_at("breakout --seed 1", 0);
    struct headless far = playing_at("breakout --seed 1", LAG_TICKS);
    headless_press(&near, KEYCODE_LEFT);
    headless_press(&far, KEYCODE_LEFT);
    while (far.ticks < loss - LAG_TICKS) {
        headless_press(&near, 'x');
        headless_press(&far, 'x');
        headless_run(&near, 1);
        headless_run(&far, 1);
    }
    headless_run(&near, LAG_TICKS - 1);
    for (; far.ticks < loss; headless_run(&far, 1)) {
        CHECK_TEXT(field_of(&far), field_of(&near));
        CHECK_INT(headless_number(&far, "LIVES"), 3);
    }
    headless_run(&near, 1);
    CHECK_TEXT(headless_text(&far), headless_text(&near));
}

TEST(the_score_on_the_screen_never_goes_down_whatever_late_keys_undo)
{
    static const uint32_t keys[] = {KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP, KEYCODE_DOWN, ' '};
    struct rng rng = rng_seeded(1, RNG_PILOT);
    for (int i = 0; i < game_count; i++) {
        if (!game_keeps_score(games[i]))
            continue;
        struct headless far =
            playing_at(arena_printf(&test_arena, "%s --seed 1", games[i]->name), LAG_TICKS);
        for (int score = 0; far.ticks < 20 * SECOND && app_needs(far.app).ticks;
             headless_run(&far, 2)) {
            const uint32_t key = keys[rng_between(&rng, 0, COUNT_OF(keys) - 1)];
            headless_event(&far, rng_percent(&rng, 40) ? EVENT_PRESS : EVENT_RELEASE, key);
            CHECK_RANGE(headless_number(&far, "SCORE"), score, SCORE_MAX);
            score = headless_number(&far, "SCORE");
        }
    }
}

TEST(after_a_silence_play_goes_on_from_the_last_picture_that_was_seen)
{
    struct headless headless = playing_at("invaders --seed 1", LAG_TICKS);
    headless_run(&headless, SECOND / 2);
    const char *seen = field_of(&headless);
    const micros seen_at = headless.moment.now;
    headless_run(&headless, SECOND);
    app_go_back(headless.app, seen_at);
    app_interrupt(headless.app, INTERRUPT_LINK);
    app_link_is_alive(headless.app);
    headless_run(&headless, SECOND);
    headless_press(&headless, KEYCODE_ENTER);
    headless_run(&headless, 3 * SECOND / 2);
    CHECK_TEXT(field_of(&headless), seen);
}

TEST(with_nobody_at_the_keys_every_game_pauses_and_costs_one_life_at_most)
{
    for (int i = 0; i < game_count; i++)
        for (int seed = 1; seed <= 5 && game_keeps_score(games[i]); seed++) {
            struct headless headless = playing_at(
                arena_printf(&test_arena, "%s --seed %d --difficulty hard", games[i]->name, seed),
                0);
            const bool has_lives = strstr(headless_text(&headless), "LIVES");
            const int lives = has_lives ? headless_number(&headless, "LIVES") : 0;
            headless_run(&headless, 30 * SECOND);
            CHECK_HAS(headless_text(&headless), "PAUSED");
            if (has_lives)
                CHECK_RANGE(headless_number(&headless, "LIVES"), lives - 1, lives);
        }
}

TEST(a_landing_that_nobody_watched_is_taken_back)
{
    const char *path = home_write(
        "fast.txt", "wave: Fast\nfire: 0\ngroup:\n|\n|\n|\n|\n|1\nspeed: 200\nrange: 1 3\n");
    struct headless headless =
        playing_at(arena_printf(&test_arena, "invaders --level %s", path), 0);
    headless_run(&headless, 10 * SECOND);
    CHECK_HAS(headless_text(&headless), "PAUSED");
    CHECK_INT(headless_number(&headless, "LIVES"), 3);
}

/* Returns the limit in percent. */
static int limit_after(struct zoom_limit *limit, struct link_facts *link, int kbit, int seconds,
                       bool at_rest)
{
    link->bytes_per_second = kbit * 1000 / 8;
    link->is_congested = kbit > 0;
    for (int i = 0; i < 10 * seconds; i++) {
        link->measured_at += MILLISECONDS(100);
        zoom_limit_follow(limit, link, limit->most ? limit->most : FIXED(3), at_rest);
    }
    return fixed_floor(100 * limit->most);
}

TEST(the_zoom_steps_down_for_a_narrow_link_at_a_rest_if_it_can_wait_and_does_not_flap)
{
    struct zoom_limit limit = {0};
    struct link_facts link = {0};
    CHECK_INT(limit_after(&limit, &link, 19, 1, true), 0);
    CHECK_INT(limit_after(&limit, &link, 0, 1, true), 0);
    CHECK_INT(limit_after(&limit, &link, 56, 60, false), 0);
    CHECK_INT(limit_after(&limit, &link, 56, 1, true), 212);
    CHECK_INT(limit_after(&limit, &link, 19, 3, false), 100);
    for (int i = 0; i < 5; i++) {
        CHECK_INT(limit_after(&limit, &link, 0, 5, true), 100);
        CHECK_INT(limit_after(&limit, &link, 22, 5, true), 100);
    }
    CHECK_INT(limit_after(&limit, &link, 0, 60, false), 100);
    CHECK_INT(limit_after(&limit, &link, 0, 1, true), 0);
}
