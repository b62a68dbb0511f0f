/* The cabinet's rules. */
#include "field.h"

TEST(invaders_rack_ripples_one_alien_a_tick_from_the_bottom_left)
{
    struct sim sim = begin(NULL, 1);
    CHECK_INT(battle_of(&sim)->alive, 55);
    CHECK_INT(place_of(&sim, 0).y + ALIEN_HEIGHT - place_of(&sim, 54).y, 10);
    for (int alien = 0; alien < 54; alien++) {
        const struct shape *pose = battle_of(&sim)->aliens[alien].body->shape;
        sim_tick(&sim, idle);
        CHECK_INT(place_of(&sim, alien).x, alien % 11 * 6 + 1);
        CHECK_INT(place_of(&sim, alien + 1).x, (alien + 1) % 11 * 6);
        CHECK(battle_of(&sim)->aliens[alien].body->shape != pose);
    }
}

TEST(invaders_come_down_a_row_at_the_edge_and_a_landing_ends_the_game)
{
    struct sim sim = begin(QUIET "group:\n|1 1\nrange: 1 4\n", 1);
    WAIT_UNTIL(&sim, place_of(&sim, 1).x == 9);
    CHECK_INT(place_of(&sim, 1).y, RACK_ROW);
    WAIT_UNTIL(&sim, place_of(&sim, 1).x == 8);
    CHECK_INT(place_of(&sim, 1).y, RACK_ROW + 1);
    wait_ticks(&sim, 500);
    CHECK_INT(sim.status.phase, PHASE_LOST);
    CHECK_INT(sim.status.lives, 0);
    CHECK_HAS(sim.status.outcome, "landed");
}

TEST(invaders_are_worth_10_20_and_30_and_a_kill_holds_the_rack)
{
    struct sim sim = begin(QUIET SLOW_ROW, 1);
    static const int totals[] = {10, 30, 60};
    for (int alien = 0; alien < COUNT_OF(totals); alien++) {
        aim_at(&sim, place_of(&sim, alien).x + 2);
        shoot_and_wait(&sim);
        CHECK_INT(sim.status.score, totals[alien]);
        const int credit = battle_of(&sim)->groups[0].credit;
        wait_ticks(&sim, 15);
        CHECK_INT(battle_of(&sim)->groups[0].credit, credit);
        wait_ticks(&sim, 1);
        CHECK(battle_of(&sim)->groups[0].credit != credit);
    }
}

TEST(invaders_shots_go_by_the_mask_and_not_the_box)
{
    struct sim sim = begin(QUIET "group:\n|1 1 1 1 1 1 1 1 1 1 1 3\nspeed: 5\n", 1);
    aim_at(&sim, place_of(&sim, 11).x); /* the small alien leaves this column of its box empty */
    shoot_and_wait(&sim);
    CHECK_INT(sim.status.score, 0);
    aim_at(&sim, place_of(&sim, 11).x + 1);
    shoot_and_wait(&sim);
    CHECK_INT(sim.status.score, 30);
}

TEST(invaders_gun_has_one_shot_and_remembers_a_press)
{
    struct sim sim = begin(QUIET "group:\n|1\nspeed: 5\n", 1);
    sim_tick(&sim, fire);
    wait_ticks(&sim, 25);
    sim_tick(&sim, fire);
    CHECK_INT(battle_of(&sim)->cannons[0].shots, 1);
    wait_ticks(&sim, 15);
    CHECK_INT(battle_of(&sim)->cannons[0].shots, 2);
    wait_ticks(&sim, 60);
    CHECK_INT(battle_of(&sim)->cannons[0].shots, 2);
    for (int tick = 0; tick < 100; tick++)
        sim_tick(&sim, (struct input){.firing = true});
    CHECK_INT(battle_of(&sim)->cannons[0].shots, 5);
}

TEST(invaders_saucer_comes_every_25_seconds_and_pays_by_the_shot_count)
{
    CHECK_INT(invaders_saucer_worth(8), 300);
    CHECK_INT(invaders_saucer_worth(23), 300);
    CHECK_INT(invaders_saucer_worth(22), 50);
    struct sim sim =
        begin(QUIET "group:\n|1 1 1 1\n|1 1 1 1\nspeed: 5\nrange: 1 10\ndescent: 9\n", 1);
    wait_ticks(&sim, 1535);
    CHECK_INT(count_of(&sim, SAUCER), 0);
    wait_ticks(&sim, 60);
    const struct body *saucer = first_of(&sim, SAUCER);
    CHECK(saucer);
    battle_of(&sim)->cannons[0].shots = 7;
    battle_of(&sim)->score = 1400;
    aim_at(&sim, middle_column(saucer) - 8);
    shoot_and_wait(&sim);
    CHECK_INT(sim.status.score, 1700);
    CHECK_INT(sim.status.lives, 4);
    wait_ticks(&sim, 30);
    CHECK_HAS(sim_picture(&sim), "300");

    struct sim few = begin(QUIET "group:\n|1 1 1 1 1 1 1\nspeed: 5\n", 1);
    wait_ticks(&few, 1600);
    CHECK_INT(count_of(&few, SAUCER), 0);
}

static int shield_cells(const struct sim *sim)
{
    int count = 0;
    for (int y = 0; y < SHIELD_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            count += shape_matter(battle_of(sim)->shields, x, y) == MATTER_SOLID;
    return count;
}

TEST(invaders_shields_crumble_from_both_sides_and_are_wiped_by_aliens)
{
    struct sim sim = begin("wave: t\nfire: 0\nshields: 1\n" SLOW_ROW, 1);
    const struct shape *shields = battle_of(&sim)->shields;
    CHECK_INT(shield_cells(&sim), 18);
    aim_at(&sim, 39);
    shoot_and_wait(&sim);
    CHECK(is_scar(shields, 39, 1));
    CHECK_INT(shape_matter(shields, 39, 0), MATTER_SOLID);
    drop_bomb_at(&sim, BOMB_ZIGZAG, 42, 13);
    wait_ticks(&sim, 60);
    CHECK(is_scar(shields, 42, 0));
    CHECK_INT(shield_cells(&sim), 16);

    struct sim overrun = begin("wave: t\nfire: 0\ngroup:\n|1 1 1 1\nspeed: 240\n", 1);
    CHECK_INT(shield_cells(&overrun), 4 * 18);
    while (place_of(&overrun, 3).y < CANNON_ROW - 1)
        sim_tick(&overrun, idle);
    CHECK_INT(shield_cells(&overrun), 0);
    while (overrun.status.lives == 3)
        sim_tick(&overrun, idle);
    CHECK_INT(overrun.status.lives, 2); /* an alien has crashed into the cannon */
    CHECK_INT(battle_of(&overrun)->alive, 3);
}

TEST(invaders_shield_cells_crack_beside_a_hit_and_go_at_the_second)
{
    struct sim sim = begin("wave: t\nfire: 0\nshields: 1\n" SLOW_ROW, 1);
    struct battle *battle = battle_of(&sim);
    const struct point cell = {40, SHIELD_ROW};
    const struct rng same_side = battle->rng;
    invaders_shields_erode(battle, cell);
    CHECK_INT(shield_cells(&sim), 17);
    battle->rng = same_side;
    invaders_shields_erode(battle, cell);
    CHECK_INT(shield_cells(&sim), 16);
}

TEST(invaders_give_only_one_extra_cannon)
{
    struct sim sim = begin(QUIET SLOW_ROW, 1);
    battle_of(&sim)->score = 1490;
    for (int alien = 0; alien < 2; alien++) {
        aim_at(&sim, place_of(&sim, alien).x + 2);
        shoot_and_wait(&sim);
        wait_ticks(&sim, 16);
        CHECK_INT(sim.status.lives, 4);
    }
    CHECK_INT(sim.status.score, 1520);
}

TEST(invaders_bombs_cost_a_life_unless_a_shot_stops_them)
{
    struct sim sim = begin(QUIET "group:\n|1\nspeed: 5\nrange: 1 6\ndescent: 9\n", 1);
    drop_bomb_at(&sim, BOMB_ZIGZAG, own_column(&sim), 10);
    shoot_and_wait(&sim);
    CHECK_INT(count_of(&sim, BOMB), 0);
    drop_bomb_at(&sim, BOMB_ZIGZAG, own_column(&sim) + 3, 17);
    wait_ticks(&sim, 60);
    CHECK_INT(sim.status.lives, 3);
    drop_bomb_at(&sim, BOMB_ZIGZAG, own_column(&sim) + 2, 17);
    wait_ticks(&sim, 30);
    CHECK_INT(sim.status.lives, 2);
    CHECK_LACKS(sim_picture(&sim), "[###]");
    wait_ticks(&sim, WRECK_TICKS);
    CHECK_HAS(sim_picture(&sim), "[###]");
}

static int bombs_in_a_minute(int score, bool kinds[BOMB_KINDS])
{
    struct sim sim =
        begin("wave: t\nshields: 0\ngroup:\n|1 1 1\nspeed: 5\nrange: 1 9\ndescent: 9\n", 1);
    struct battle *battle = battle_of(&sim);
    battle->score = score;
    aim_at(&sim, 70);
    const uint32_t before = battle->world.last_id;
    while (sim.ticks < 60 * TICKS_PER_SECOND) {
        battle->cannons[0].still_ticks = 0;
        sim_tick(&sim, idle);
        const struct body *bomb = first_of(&sim, BOMB);
        if (bomb)
            kinds[bomb->tag] = true;
    }
    return (int)(battle->world.last_id - before);
}

TEST(invaders_drop_three_kinds_of_bomb_and_more_as_the_score_rises)
{
    bool kinds[BOMB_KINDS] = {false};
    CHECK_RANGE(bombs_in_a_minute(0, kinds), 30, 35);
    CHECK(kinds[BOMB_AIMED] && kinds[BOMB_PLUNGER] && kinds[BOMB_ZIGZAG]);
    CHECK_RANGE(bombs_in_a_minute(3000, kinds), 65, 90);
}

static const struct body *await_bomb(struct sim *sim, enum bomb kind)
{
    while (sim->ticks < 20 * TICKS_PER_SECOND) {
        sim_tick(sim, idle);
        const struct body *bomb;
        for (int i = 0; (bomb = world_next(&battle_of(sim)->world, KIND_BIT(BOMB), &i));)
            if (bomb->tag == (int)kind)
                return bomb;
    }
    FAIL("no bomb of kind %d", (int)kind);
}

TEST(invaders_aimed_bombs_fall_from_over_the_cannon)
{
    for (int column = 2; column < FIELD_WIDTH; column += 25) {
        struct sim sim = begin("wave: t\n" SLOW_ROW, 1);
        battle_of(&sim)->last_bomb = BOMB_ZIGZAG;
        aim_at(&sim, column);
        CHECK_RANGE(middle_column(await_bomb(&sim, BOMB_AIMED)), column - 3, column + 3);
    }
}

TEST(invaders_bombs_fall_faster_from_the_last_eight)
{
    struct sim nine = begin("wave: t\ngroup:\n|1 1 1 1 1 1 1 1 1\n", 1);
    struct sim eight = begin("wave: t\ngroup:\n|1 1 1 1 1 1 1 1\n", 1);
    CHECK_INT(await_bomb(&nine, BOMB_PLUNGER)->velocity.y, PER_SECOND(8));
    CHECK_INT(await_bomb(&eight, BOMB_PLUNGER)->velocity.y, PER_SECOND(10));
}

TEST(invaders_march_faster_at_each_difficulty)
{
    static const int speeds[] = {
        [DIFFICULTY_EASY] = 45, [DIFFICULTY_NORMAL] = 60, [DIFFICULTY_HARD] = 72};
    const struct game *game = game_named("invaders");
    struct game_setup setup = sim_setup(game, 1);
    for (int difficulty = 0; difficulty < COUNT_OF(speeds); difficulty++) {
        setup.difficulty = (enum difficulty)difficulty;
        CHECK_INT(invaders_steps_per_second(sim_start(game, setup).state, 0), speeds[difficulty]);
    }
}

TEST(invaders_later_waves_start_lower_and_repeat_harder)
{
    static const int depths[] = {0, 1, 1, 2, 2, 3, 3, 3, 3};
    int speed = 0;
    for (int level = 1; level <= COUNT_OF(depths); level++) {
        const struct sim sim = begin(QUIET "group:\n|1 1 1\n", level);
        CHECK_INT(place_of(&sim, 0).y, RACK_ROW + depths[level - 1]);
        CHECK(level == COUNT_OF(depths) || invaders_steps_per_second(sim.state, 0) > speed);
        speed = invaders_steps_per_second(sim.state, 0);
    }
}

TEST(invaders_drop_no_bomb_from_point_blank)
{
    for (int depth = 12; depth <= 13; depth++) {
        struct sim sim = begin("wave: t\nshields: 0\ngroup:\n|1 1\nspeed: 5\n", 1);
        battle_of(&sim)->groups[0].shift.y = depth;
        invaders_place_aliens(battle_of(&sim));
        wait_ticks(&sim, TICKS_PER_SECOND);
        CHECK_INT(count_of(&sim, BOMB), depth == 12);
    }
}
