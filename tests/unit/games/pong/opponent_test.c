/* The rivals' files, their styles, and the weaknesses that their tips give away. */
#include "court.h"

enum { MOSS = 1, RICO, BRUNT, TWIRL, VESPER, BALLS = 60 };

TEST(a_mistake_in_a_ladder_is_named_with_its_place)
{
    static const char *const cases[][2] = {
        {"level: A\n", "1:1: expected 'opponent:' first"},
        {"opponent:\n", "'opponent:' takes 1 to 20 columns"},
        {"opponent: A name that is far too long\n", "1:11: 'opponent:' takes 1 to 20 columns"},
        {"opponent: A\npoints: 12\n", "2:9: 'points:' takes 1 whole number from 1 to 11"},
        {"opponent: A\nspeed: 22\n", "2:8: 'speed:' takes 1 whole number from 4 to 21"},
        {"opponent: A\nblind-to: me\n", "2:11: 'blind-to:' cannot be 'me'"},
        {"opponent: A\nskill: 3\n", "2:1: unknown key 'skill'"},
        {"opponent: A\nsilhouette:\n|#\n", "'frame:' is missing"},
        {"opponent: A\nframe:\n|1234567890123456789012345\n", "3:26:"},
        {"opponent: A\nthumbnail:\nframe:\n|12345678901234567\n", "4:18:"},
        {"opponent: A\nthumbnail:\npace: 90\n", "3:1: 'pace:' belongs before 'thumbnail:'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        CHECK_HAS(sim_level_problem(game_named("pong"), cases[i][0]), cases[i][1]);
}

TEST(an_author_is_told_of_each_mistake_once_and_of_what_will_never_show)
{
    CHECK_TEXT(sim_level_findings(game_named("pong"),
                                  "opponent: A\ntip:\nspeed: 6\nspin: lots\ncolor: mauve\n"
                                  "frame:\n|o\n"
                                  "opponent: B\nspeed: 10\nspin: 50\ncolors:\n|r\n"
                                  "opponent: C\nspeed: 11\nspin: 50\naim: AWAY\n"),
               arena_printf(&test_arena,
                            "2:5: 'tip:' takes 1 to 64 columns of text\n"
                            "4:7: 'spin:' takes 1 whole number from 0 to 100, not 'lots'\n"
                            "5:8: 'color:' cannot be 'mauve'; expected %s\n"
                            "10:1: warning: a paddle gives no spin with a 'speed:' below 11\n"
                            "11:1: warning: 'colors:' never shows without a 'frame:'\n",
                            words_listed((char[WORD_LIST_BYTES]){0}, color_names)));
}

TEST(rivals_at_every_limit_play_to_the_end)
{
    for (enum difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        struct game_setup setup = setup_for(1, CONTEST_LADDER, level);
        setup.levels = sim_levels(
            game_named("pong"),
            "opponent: Least\npoints: 1\npace: 70\nreaction: 1000\nlast-look: 70\nspeed: 4\n"
            "power: 60\nerror: 400\nopponent: Bare\n"
            "opponent: Most\npace: 150\nreaction: 50\nlast-look: 0\npower: 160\nerror: 0\nspin: "
            "100\n");
        struct sim sim = sim_start(game_named("pong"), setup);
        for (; sim.status.phase == PHASE_PLAYING; sim_pilot(&sim)) {
            CHECK_RANGE(sim.ticks, 0, 40 * 60 * TICKS_PER_SECOND);
            if (sim.ticks % 499 == 0)
                CHECK_INT(sim_resume(&sim).status.level, sim.status.level);
        }
        CHECK_RANGE(sim.status.level, 2, 3);
    }
}

/* From the left paddle's place, as the fifth stroke of a rally. Slopes are in percent. */
struct shot {
    int row, slope, spin;
    int paddle_top; /* the rival's, or 0 for the middle */
};

/* Percentages of the balls. The last three are of those that came back. */
struct answers {
    int missed;
    int steep, spun, speed;
};

static struct answers answers_to(int rung, struct shot shot)
{
    struct answers sum = {0};
    for (uint32_t seed = 0; seed < BALLS; seed++) {
        struct sim sim = start_ladder(rung);
        struct pong *pong = state_of(&sim);
        struct player *rival = &pong->players[SIDE_RIGHT];
        wait_for_serve(&sim);
        pong->rally = 4;
        throw_at(&sim, SIDE_LEFT, FIXED(2));
        if (shot.paddle_top)
            rival->paddle->position.y = vec_at(0, shot.paddle_top).y;
        rival->pilot.target = body_center(rival->paddle).y;
        const fixed speed = pong->ball->velocity.x;
        pong->ball->position.y = FIXED(shot.row) + FIXED(seed % 4) / 4;
        pong->ball->velocity.y = speed * shot.slope / 100;
        pong->spin = shot.spin;
        pong->pilot_rng = rng_seeded(seed, RNG_PILOT);
        pong_pilot_plan(pong, SIDE_RIGHT);
        if (play_on(&sim, idle) == EVENT_LOSS) {
            sum.missed++;
            continue;
        }
        sum.steep += abs(pong_flight(pong, SIDE_LEFT).slope) > FIXED_RATIO(15, 100);
        sum.spun += pong->spin != 0;
        sum.speed += -100 * pong->ball->velocity.x / speed;
    }
    const int returned = max_int(1, BALLS - sum.missed);
    return (struct answers){100 * sum.missed / BALLS, 100 * sum.steep / returned,
                            100 * sum.spun / returned, sum.speed / returned};
}

static const struct shot easy_ball = {.row = 11};

TEST(each_rival_has_a_style_that_shows_on_an_easy_ball)
{
    CHECK_RANGE(answers_to(MOSS, easy_ball).speed, 80, 99);
    CHECK_RANGE(answers_to(RICO, easy_ball).steep, 50, 100);
    CHECK_RANGE(answers_to(BRUNT, easy_ball).speed, 140, 160);
    CHECK_RANGE(answers_to(BRUNT, easy_ball).steep, 0, 25);
    CHECK_RANGE(answers_to(BRUNT, easy_ball).spun, 0, 5);
    CHECK_RANGE(answers_to(TWIRL, easy_ball).spun, 95, 100);
    CHECK_RANGE(answers_to(VESPER, easy_ball).spun, 20, 60);
}

TEST(each_tip_beats_its_rival_far_more_often_than_it_beats_the_champion)
{
    static const struct shot tips[] = {[MOSS] = {.row = 1, .slope = 27},
                                       [RICO] = {.row = 7, .slope = 18, .paddle_top = COURT_TOP},
                                       [BRUNT] = {.row = 8, .slope = 27},
                                       [TWIRL] = {.row = 11, .slope = 18, .spin = -1}};
    for (int rung = MOSS; rung < VESPER; rung++) {
        struct shot after_recovering = tips[rung];
        after_recovering.paddle_top = 0;
        const int misses = answers_to(rung, tips[rung]).missed;
        CHECK_THAT(misses >= 30 && misses >= 2 * answers_to(rung, easy_ball).missed,
                   "rung %d misses %d%%", rung, misses);
        CHECK_RANGE(answers_to(VESPER, after_recovering).missed, 0, misses / 2);
    }
}

TEST(the_champion_aims_away_from_the_player)
{
    for (int top = 2; top <= 16; top += 14) {
        struct sim sim = start_ladder(VESPER);
        struct pong *pong = state_of(&sim);
        int away = 0;
        for (int i = 0; i < 10; i++) {
            pong->players[SIDE_LEFT].paddle->position.y = FIXED(9);
            throw_at(&sim, SIDE_LEFT, FIXED(2));
            pong->rally = 0;
            pong->players[SIDE_LEFT].paddle->position.y = FIXED(top);
            pong->players[SIDE_RIGHT].pilot.swing = 0;
            play_on(&sim, idle);
            away += abs(pong_arrival_row(pong_flight(pong, SIDE_LEFT)) - FIXED(top + 2)) > FIXED(7);
        }
        CHECK_RANGE(away, 8, 10);
    }
}

TEST(the_computer_takes_time_to_react_and_moves_no_faster_than_a_person)
{
    struct sim sim = start_match(1, DIFFICULTY_HARD);
    const struct pong *pong = state_of(&sim);
    const struct body *paddle = pong->players[SIDE_RIGHT].paddle;
    throw_at(&sim, SIDE_LEFT, FIXED_RATIO(5, 4));
    const int struck_at = sim.ticks;
    while (!paddle->velocity.y)
        sim_tick(&sim, idle);
    CHECK_INT((sim.ticks - struck_at) * 1000 / TICKS_PER_SECOND, 250);
    CHECK_INT(abs(paddle->velocity.y), pong_gait(&pong->players[SIDE_LEFT]).full);
}
