/* What the later waves add: divers, armour, splitters, chains, weapons and motherships. */
#include "field.h"

#define STILL "speed: 5\ndescent: 9\n"
#define EIGHT "|1 1 1 1 1 1 1 1\n"

static void shoot_alien(struct sim *sim, int alien)
{
    WAIT_UNTIL(sim, !battle_of(sim)->hold_wait);
    aim_at(sim, place_of(sim, alien).x + 2);
    shoot_and_wait(sim);
}

static struct body *await_committed_diver(struct sim *sim)
{
    struct body *diver;
    WAIT_UNTIL(sim, (diver = first_of(sim, DIVER)) && diver->velocity.y > 0 &&
                        body_box(diver).y >= SHIELD_ROW - 3);
    return diver;
}

#define ONE_DIVER "group:\n|D\n" STILL

TEST(invaders_divers_crash_into_a_cannon_that_stays)
{
    struct sim sim = begin(QUIET ONE_DIVER, 1);
    aim_at(&sim, 12);
    invaders_arm(battle_of(&sim), 0, WEAPON_LANCE);
    WAIT_UNTIL(&sim, sim.status.events & EVENT_LOSS);
    CHECK_INT(battle_of(&sim)->cannons[0].weapon, WEAPON_PLAIN);
    CHECK_INT(sim.status.lives, 2);
    CHECK_INT(count_of(&sim, DIVER), 0);
}

TEST(invaders_divers_miss_by_a_sidestep_and_come_again_until_they_are_shot)
{
    struct sim sim = begin(QUIET ONE_DIVER, 1);
    const struct body *diver = await_committed_diver(&sim);
    aim_at(&sim, middle_column(diver) + 3);
    WAIT_UNTIL(&sim, body_box(diver).y <= RACK_ROW + 1);
    CHECK_INT(sim.status.lives, 3);
    CHECK_INT(battle_of(&sim)->stage, STAGE_FIGHT);
    aim_at(&sim, middle_column(await_committed_diver(&sim)));
    shoot_and_wait(&sim);
    CHECK_INT(sim.status.score, 80);
    CHECK_INT(battle_of(&sim)->stage, STAGE_CLEARED);
}

TEST(invaders_divers_bite_a_shield_and_pull_up)
{
    struct sim sim = begin("wave: t\nfire: 0\ndives: 0\nshields: 1\n" ONE_DIVER, 1);
    const struct body *diver = invaders_launch(battle_of(&sim), DIVER, ALIEN_DIVER, vec_at(37, 11),
                                               (struct vec){0, PER_SECOND(9)});
    WAIT_UNTIL(&sim, diver->velocity.y < 0);
    CHECK(is_scar(battle_of(&sim)->shields, 39, 0));
    CHECK_RANGE(body_box(diver).y, SHIELD_ROW - 2, SHIELD_ROW - 1);
}

TEST(invaders_armour_takes_two_hits)
{
    struct sim sim = begin(QUIET "group:\n|A 1 1 1 1 1 1 1 1 1\n" STILL, 1);
    shoot_alien(&sim, 0);
    CHECK_INT(battle_of(&sim)->aliens[0].kind, ALIEN_30);
    CHECK_INT(battle_of(&sim)->alive, 10);
    shoot_alien(&sim, 0);
    CHECK_INT(battle_of(&sim)->alive, 9);
    CHECK_INT(sim.status.score, 50);
}

TEST(invaders_splitters_leave_two_mites_which_keep_the_wave_going)
{
    struct sim sim = begin(QUIET "group:\n|  S\n" STILL, 1);
    aim_at(&sim, place_of(&sim, 0).x + 4);
    shoot_and_wait(&sim);
    CHECK_INT(battle_of(&sim)->alive, 0);
    CHECK_INT(count_of(&sim, DIVER), 2);
    CHECK_INT(first_of(&sim, DIVER)->tag, ALIEN_MITE);
    CHECK_INT(battle_of(&sim)->stage, STAGE_FIGHT);
}

static int score_of_five_kills(const char *chains, int pause_ticks)
{
    struct sim sim =
        begin(arena_printf(&test_arena, QUIET "chains: %s\ngroup:\n" EIGHT EIGHT STILL, chains), 1);
    for (int alien = 0; alien < 5; alien++) {
        shoot_alien(&sim, alien);
        wait_ticks(&sim, pause_ticks);
    }
    return sim.status.score;
}

TEST(invaders_quick_kills_chain_only_where_the_wave_says_so)
{
    CHECK_INT(score_of_five_kills("yes", 0), 3 * 10 + 2 * 20);
    CHECK_INT(score_of_five_kills("yes", CHAIN_TICKS), 50);
    CHECK_INT(score_of_five_kills("no", 0), 50);
}

TEST(invaders_saucer_drops_a_weapon_which_lasts_ten_seconds)
{
    struct sim sim = begin(QUIET "saucer: 400\ndrop: spread\ngroup:\n" EIGHT STILL, 1);
    WAIT_UNTIL(&sim, count_of(&sim, SAUCER) && middle_column(first_of(&sim, SAUCER)) == 76);
    aim_at(&sim, 68);
    shoot_and_wait(&sim);
    aim_at(&sim, middle_column(first_of(&sim, DROP)));
    WAIT_UNTIL(&sim, battle_of(&sim)->cannons[0].weapon == WEAPON_SPREAD);
    CHECK_HAS(sim_picture(&sim), "SPREAD");
    sim_tick(&sim, fire);
    CHECK_INT(count_of(&sim, SHOT), 3);
    wait_ticks(&sim, 10 * TICKS_PER_SECOND - 2);
    CHECK_INT(battle_of(&sim)->cannons[0].weapon, WEAPON_SPREAD);
    wait_ticks(&sim, 1);
    CHECK_INT(battle_of(&sim)->cannons[0].weapon, WEAPON_PLAIN);
}

TEST(invaders_lance_takes_a_whole_column_and_rapid_fire_a_burst_a_press)
{
    struct sim sim = begin(QUIET "group:\n" EIGHT EIGHT "|A 1 1 1 1 1 1 1\n" STILL, 1);
    invaders_arm(battle_of(&sim), 0, WEAPON_LANCE);
    shoot_alien(&sim, 0);
    CHECK_INT(battle_of(&sim)->alive, 21);
    invaders_arm(battle_of(&sim), 0, WEAPON_RAPID);
    sim_tick(&sim, fire);
    wait_ticks(&sim, 20);
    CHECK_INT(count_of(&sim, SHOT), 2);
}

TEST(invaders_automatic_fire_spares_the_shields)
{
    const struct game *game = game_named("invaders");
    struct game_setup setup = sim_setup(game, 1);
    setup.options[0].number = 1;
    struct sim sim = sim_start(game, setup);
    aim_at(&sim, 15);
    wait_ticks(&sim, 30);
    CHECK_INT(battle_of(&sim)->cannons[0].shots, 0);
    aim_at(&sim, 22);
    wait_ticks(&sim, 1);
    CHECK_INT(battle_of(&sim)->cannons[0].shots, 1);
}

TEST(invaders_aimed_bombs_outlast_a_shot_and_slant_only_at_a_cannon_that_stands_still)
{
    struct sim sim = begin(QUIET SLOW_ROW, 1);
    drop_bomb_at(&sim, BOMB_AIMED, own_column(&sim), 8);
    shoot_and_wait(&sim);
    CHECK_INT(count_of(&sim, BOMB), 1);

    sim = begin("wave: t\nshields: 0\ngroup:\n|1\nrange: 1 2\n" STILL, 1);
    while (sim.ticks < 10 * TICKS_PER_SECOND) {
        sim_tick(&sim, (struct input){.x = sim.ticks / 20 % 2 ? PUSH_FULL : -PUSH_FULL});
        CHECK(!count_of(&sim, BOMB) || first_of(&sim, BOMB)->velocity.x == 0);
    }
    WAIT_UNTIL(&sim, sim.status.lives < 3);
    CHECK_RANGE(sim.ticks, 12 * TICKS_PER_SECOND, 20 * TICKS_PER_SECOND);
}

/* It fills columns 33 to 45, and takes a second to move one. */
#define SHIP_PLAN "mothership:\n|#####@@@#####\n|V    ===    V\nspeed: 1\n"

static const char *ship_row(const struct sim *sim, int y)
{
    const struct ship_plan *plan = &battle_of(sim)->wave.ship;
    return arena_printf(&test_arena, "%.*s", plan->size.x, plan->parts[y]);
}

static void shoot_ship(struct sim *sim, int x)
{
    battle_of(sim)->ship.credit = 0;
    aim_at(sim, invaders_ship_box(battle_of(sim)).x + x);
    shoot_and_wait(sim);
}

TEST(invaders_mothership_is_shot_away_through_its_mask_and_sheds_what_is_cut_off)
{
    struct sim sim = begin(QUIET SHIP_PLAN, 1);
    shoot_ship(&sim, 3);
    CHECK_TEXT(ship_row(&sim, 0), ",,,,,@@@#####");
    CHECK_TEXT(ship_row(&sim, 1), ",....===....V");
    CHECK_INT(sim.status.score, 10 + 2 * 10 + 100);
    shoot_ship(&sim, 3);
    CHECK_INT(sim.status.score, 130);
    shoot_ship(&sim, 6);
    CHECK_TEXT(ship_row(&sim, 1), ",....###....V");
    shoot_ship(&sim, 6);
    shoot_ship(&sim, 5);
    CHECK(sim.status.gauge.value == 1 && sim.status.gauge.full == 3);
}

TEST(invaders_mothership_takes_its_escort_with_it_and_earns_a_cannon)
{
    struct sim sim = begin(QUIET "mothership:\n|#@#\nspeed: 1\ngroup:\n|\n|1 1\n" STILL, 1);
    shoot_ship(&sim, 1);
    CHECK_INT(sim.status.score, 50 + 1000 + 2 * 10);
    CHECK_INT(sim.status.lives, 4);
    CHECK_INT(battle_of(&sim)->stage, STAGE_CLEARED);
}

TEST(invaders_mothership_fires_from_the_guns_that_it_has_left_and_lands_in_the_end)
{
    struct sim sim = begin("wave: t\nshields: 0\n" SHIP_PLAN, 1);
    shoot_ship(&sim, 0);
    aim_at(&sim, 2);
    WAIT_UNTIL(&sim, battle_of(&sim)->salvo_wait == 1);
    invaders_remove_all(battle_of(&sim), KIND_BIT(BOMB));
    sim_tick(&sim, idle);
    CHECK_INT(count_of(&sim, BOMB), 1);
    CHECK_INT(middle_column(first_of(&sim, BOMB)), invaders_ship_box(battle_of(&sim)).x + 12);

    sim = begin(QUIET "mothership:\n|@..................................................#\n"
                      "speed: 20\ndescent: 1\n",
                1);
    WAIT_UNTIL(&sim, sim.status.phase == PHASE_LOST);
    CHECK_HAS(sim.status.outcome, "landed");
}

TEST(invaders_tally_pays_for_aim_chains_and_an_unscathed_cannon)
{
    struct sim sim = begin(QUIET "chains: yes\ngroup:\n|1 1 1 1 1 1 1 1\n" STILL, 1);
    aim_at(&sim, 70);
    shoot_and_wait(&sim);
    for (int alien = 0; battle_of(&sim)->alive; alien += !battle_of(&sim)->aliens[alien].body)
        shoot_alien(&sim, alien);
    const int score = sim.status.score;
    WAIT_UNTIL(&sim, battle_of(&sim)->stage_wait == 1);
    CHECK_HAS(sim_picture(&sim), "No cannon lost");
    sim_tick(&sim, idle);
    CHECK_INT(sim.status.level, 2);
    CHECK_INT(sim.status.score - score, 8 * 50 + 8 * 20 + 300);
}
