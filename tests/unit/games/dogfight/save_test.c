/* The dogfight's saved games. */
#include "scene.h"

#include "support/files.h"

static void *resume_for(int players, const char *board, int lives, struct problem *problem)
{
    const struct game *game = game_named("dogfight");
    const struct source source = source_of(board);
    struct resume resume = {.score = 1200, .lives = lives};
    CHECK(document_read(&test_arena, &source, &resume.board, problem));
    struct game_setup setup = sim_setup(game, 1);
    setup.level = 2;
    setup.players = players;
    setup.resume = &resume;
    return game->start(&test_arena, &setup, problem);
}

static void *resume_from(const char *board, int lives, struct problem *problem)
{
    return resume_for(1, board, lives, problem);
}

#define SAVED_HEAD "earth: 4\nmap: 2\n"
#define SAVED_CRAFT(name, hull)                                                                    \
    "\ncraft: " name "\ncolumn: 30\nrow: 5\ndegrees: 112\nthrottle: 2\nhull: " hull "\n"

TEST(a_dogfight_of_format_1_opens_whole_with_the_player_safe_for_a_moment)
{
    const struct dogfight *game =
        resume_from(file_text("tests/fixtures/dogfight-board.txt"), 2, &(struct problem){0});
    static const struct {
        enum kind kind;
        int x, y, heading, throttle, hull;
    } crafts[] = {{PLAYER, 30, 4, 5, 2, 5},
                  {CRUISER, 79, 20, 31, 1, 17},
                  {TORPEDO, 40, 17, 16, 2, 1},
                  {ROCK, 0, 20, 2, 1, 3}};
    CHECK(game && game->score == 1200 && game->lives == 2 && game->earth == 4 && game->group == 2);
    for (int i = 0; i < COUNT_OF(crafts); i++) {
        const struct craft *craft = &game->crafts[i];
        const struct point cell = vec_cell(dogfight_place(craft->body));
        CHECK(craft->kind == crafts[i].kind && cell.x == crafts[i].x && cell.y == crafts[i].y);
        CHECK(craft->heading == crafts[i].heading && craft->throttle == crafts[i].throttle);
        CHECK(craft->hull == crafts[i].hull && !craft->warp_ticks);
    }
    CHECK_INT(game->crafts->shield_ticks, 2 * SECOND);
}

TEST(every_map_that_a_save_of_format_1_can_name_is_still_there)
{
    static const int maps[] = {1, 2, 2, 2, 3, 2, 2, 2, 2, 2, 3, 3};
    const struct level *levels = sim_setup(game_named("dogfight"), 1).levels->levels;
    for (int i = 0; i < COUNT_OF(maps); i++)
        CHECK(((const struct wave *)levels[i].data)->first_round_groups >= maps[i]);
}

TEST(a_resumed_dogfight_goes_on_just_as_the_one_that_was_saved)
{
    enum { WAVES = 14, SAVES = 14 }; /* two waves of the second round too */
    struct rng rng = rng_seeded(1, RNG_PILOT);
    for (int i = 0; i < 3 * WAVES; i++) {
        struct game_setup setup = sim_setup(game_named("dogfight"), (uint32_t)i);
        setup.level = 1 + i / 3;
        setup.difficulty = (enum difficulty)(i % 3);
        struct sim sim = sim_start(game_named("dogfight"), setup);
        for (int save = 0; save < SAVES && sim.status.phase == PHASE_PLAYING; save++)
            sim_check_resuming(&sim, rng_between(&rng, 1, 4 * SECOND), &rng);
    }
}

/* Plays on beside a copy that is resumed with another seed, mission and names. */
static void check_joining(struct sim *sim, int ticks, struct rng *rng)
{
    struct sim other = *sim;
    other.setup.seed++;
    other.setup.options[0].number ^= 1;
    other.setup.names[0] = "Ada";
    other = sim_resume(&other);
    const int slipping_seat = rng_between(rng, 0, 3);
    for (struct input slip = {0}; ticks > 0 && sim->status.phase == PHASE_PLAYING; ticks--) {
        struct input inputs[PLAYERS_MAX];
        input_wander(&slip, rng);
        for (int seat = 0; seat < PLAYERS_MAX; seat++)
            inputs[seat] = seat == slipping_seat ? slip : dogfight_autopilot(other.state, seat);
        sim_tick_all(sim, inputs);
        sim_tick_all(&other, inputs);
    }
    CHECK_TEXT(sim_saved_text(&other), sim_saved_text(sim));
    CHECK(other.status.score == sim->status.score && other.status.lives == sim->status.lives);
    CHECK_INT(other.status.phase, sim->status.phase);
}

TEST(every_mission_and_twist_resumes_exactly_whatever_the_setup_says)
{
    enum { SEATINGS = 3, SAVES = 40 };
    struct rng rng = rng_seeded(1, RNG_PILOT);
    for (int i = 0; i < SEATINGS * (TWISTS_MAX + 1); i++) {
        struct game_setup setup = setup_for_two(i % SEATINGS == 2, (uint32_t)i);
        setup.players = i % SEATINGS ? 2 : 1;
        setup.twist = i / SEATINGS;
        setup.level = 12 - i;
        struct sim sim = sim_start(game_named("dogfight"), setup);
        for (int save = 0; save < SAVES && sim.status.phase == PHASE_PLAYING; save++)
            check_joining(&sim, rng_between(&rng, 1, 4 * SECOND), &rng);
    }
}

TEST(a_bolt_that_is_about_to_take_a_life_still_does_after_a_save)
{
    struct sim sim = dogfight_sim("wave: W\nmap:\n|E\n", 1);
    coast(&sim, 2 * SECOND);
    player_of(&sim)->hull = 1;
    const struct vec ahead = vec_add(body_center(player_of(&sim)->body), (struct vec){FIXED(8), 0});
    dogfight_add_bolt(sim.state, ENEMY_BOLT, ahead, (struct vec){-PER_SECOND(26), 0}, SECOND);
    sim = sim_resume(&sim);
    coast(&sim, SECOND / 4);
    CHECK_INT(sim.status.lives, 2);
}

static void check_save_problem(const char *board, int lives, const char *expected)
{
    struct problem problem = {0};
    CHECK_THAT(!resume_from(board, lives, &problem), "accepted:\n%s", board);
    CHECK_HAS(problem.message, expected);
}

TEST(a_damaged_dogfight_of_format_1_is_not_resumed)
{
    check_save_problem("", 2, "'earth:' is missing");
    check_save_problem("earth: 7\nmap: 1\n", 2, "'earth:' takes");
    check_save_problem("earth: 6\nmap: 4\n", 2, "'map:' takes");
    check_save_problem(SAVED_HEAD "earth: 6\n", 2, "'earth:' is already given");
    check_save_problem(SAVED_HEAD "carft: ace\nhull: 1\n", 2, "unknown key 'carft'");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("dragon", "1"), 2, "'craft:' cannot be");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("evader", "5"), 2, "'hull:' takes");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("evader", "0"), 2, "'hull:' takes");
    check_save_problem(SAVED_HEAD "craft: torpedo\ncolumn: 1\nrow: 1\ndegrees: 0\nthrottle: 0\n", 2,
                       "'throttle:' takes 1 whole number from 1");
    check_save_problem(SAVED_HEAD "craft: ace\n", 2, "'column:' is missing");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("player", "1"), 0, "one player too many");
    check_save_problem(SAVED_HEAD SAVED_CRAFT("player", "1") SAVED_CRAFT("player", "1"), 2,
                       "one player too many");
    struct writer crowd = {.arena = &test_arena};
    writer_printf(&crowd, SAVED_HEAD);
    for (int i = 0; i < CRAFTS_MAX; i++)
        writer_printf(&crowd, SAVED_CRAFT("rock", "1"));
    check_save_problem(crowd.text, 2, "more than 32 craft");
}

TEST(a_dogfight_saved_between_ships_brings_the_next_or_ends)
{
    for (int lives = 0; lives <= 1; lives++) {
        struct problem problem = {0};
        struct sim sim = {.game = game_named("dogfight"),
                          .state =
                              resume_from(SAVED_HEAD SAVED_CRAFT("ace", "1"), lives, &problem)};
        coast(&sim, 3 * SECOND);
        CHECK_INT(sim.status.phase, lives ? PHASE_PLAYING : PHASE_LOST);
        CHECK_INT(game_of(&sim)->crafts->hull, lives * 8);
    }
}

#define CLOCK "clock: 5 0 0 0\nmap: 1\n"
#define BODY(kind_and_slot) "body: " kind_and_slot " 65536 65536 0 0 1\n"
#define STATE(heading_throttle_hull)                                                               \
    "state: " heading_throttle_hull " 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"

TEST(a_damaged_dogfight_is_not_resumed)
{
    CHECK(resume_from(CLOCK BODY("0 0") STATE("15 3 8"), 1, &(struct problem){0}));
    check_save_problem("clock: 5 0 0 0\n", 2, "'map:' is missing");
    check_save_problem("clock: 5 0 0 0\nmap: 4\n", 2, "must be from 1 to 3");
    check_save_problem(CLOCK "guns: 1201 0 0 0 0\n", 2, "must be from 0 to 1200");
    check_save_problem(CLOCK "bdoy: 1\n", 2, "unknown key 'bdoy'");
    check_save_problem(CLOCK BODY("14 0"), 2, "must be from 0 to 13");
    check_save_problem(CLOCK BODY("0 0") STATE("16 3 8"), 2, "must be from 0 to 15");
    check_save_problem(CLOCK BODY("1 1") STATE("0 0 5"), 2, "must be from 1 to 4");
    check_save_problem(CLOCK BODY("6 1") STATE("0 0 1"), 2, "must be from 1 to 3");
    static const char *const misplaced[] = {
        CLOCK BODY("0 0"), CLOCK BODY("0 1") STATE("0 0 1"), CLOCK BODY("1 0") STATE("0 0 1"),
        CLOCK BODY("1 32") STATE("0 0 1"),
        CLOCK BODY("1 1") STATE("0 0 1") BODY("2 1") STATE("0 0 1")};
    for (int i = 0; i < COUNT_OF(misplaced); i++)
        check_save_problem(misplaced[i], 2, "no place of its own");
    check_save_problem(CLOCK BODY("0 0") STATE("0 0 1"), 0, "no place of its own");
}

TEST(a_damaged_dogfight_for_two_is_not_resumed)
{
    static const char *const cases[][2] = {
        {CLOCK "mission: 2\n", "must be from 0 to 1"},
        {CLOCK "mission: 1\nrecord: 6 0 0\n", "must be from 0 to 5"},
        {CLOCK "quarry: 0\nquarry: 0\nquarry: 0\n", "at most 2 of 'quarry:'"},
        {CLOCK "mission: 1\n" BODY("5 2") STATE("0 0 1"), "no place of its own"},
        {CLOCK BODY("1 1") STATE("0 0 1"), "no place of its own"},
        {CLOCK BODY("0 0") STATE("0 0 1") BODY("0 1") STATE("0 0 1"), "no place of its own"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct problem problem = {0};
        CHECK(!resume_for(2, cases[i][0], 1, &problem));
        CHECK_HAS(problem.message, cases[i][1]);
    }
}
