/* Bouncing, lifts, creatures and the fall. */
#include "stage.h"

#include <stdlib.h>

static void drop_from(struct sim *sim, int column, int height, fixed speed)
{
    struct climb *climb = climb_of(sim);
    climb->alien.crouch_ticks = 0;
    climb->alien.body->position = vec_at(wrap_int(column - ALIEN_WIDTH / 2, FIELD_WIDTH),
                                         row_of_score(climb, 0) - height - ALIEN_HEIGHT);
    climb->alien.body->velocity.y = speed;
}

/* Lets the alien rise from where it is, and returns by how many rows. */
static int rows_risen(struct sim *sim)
{
    const int from = height_of(climb_of(sim));
    while (rising_speed(&climb_of(sim)->alien) > 0)
        sim_tick(sim, idle);
    return height_of(climb_of(sim)) - from;
}

TEST(the_alien_bounces_by_itself_and_its_height_is_the_score)
{
    struct sim sim = usual_sky();
    CHECK_HAS(sim_picture(&sim), "( o.o )");
    sim_tick(&sim, idle);
    CHECK_HAS(sim_picture(&sim), "(_>.<_)");
    CHECK_INT(rows_risen(&sim), JUMP_ROWS);
    CHECK_INT(play_until_landing(&sim, idle), 0);
    CHECK_RANGE(sim.ticks, 65, 75);
    CHECK_INT(sim.status.score, 70);
}

TEST(it_passes_up_through_a_platform_and_lands_on_it_from_above)
{
    for (int height = 1; height <= JUMP_ROWS + 2; height++) {
        struct sim sim = usual_sky();
        furnish(&sim, PLATFORM, MIDDLE, height);
        CHECK_INT(play_until_landing(&sim, idle), height <= JUMP_ROWS ? height : 0);
    }
}

TEST(the_feet_land_wherever_they_touch_and_also_round_the_side)
{
    static const int columns[] = {0, 2, MIDDLE, 78};
    for (int i = 0; i < COUNT_OF(columns); i++)
        for (int aside = -8; aside <= 8; aside++) {
            struct sim sim = usual_sky();
            furnish(&sim, PLATFORM, columns[i], 5);
            drop_from(&sim, columns[i] + aside, 8, 0);
            CHECK_INT(play_until_landing(&sim, idle), abs(aside) <= 6 ? 5 : 0);
        }
}

TEST(it_lands_at_any_speed)
{
    for (fixed speed = FIXED(2); speed <= FIXED(30); speed += FIXED(7) / 3) {
        struct sim sim = usual_sky();
        struct climb *climb = climb_of(&sim);
        furnish(&sim, PLATFORM, MIDDLE, 5);
        drop_from(&sim, MIDDLE, 6, speed);
        world_step(&climb->world);
        CHECK(has_just_landed(climb) && height_of(climb) == 5);
    }
}

TEST(a_puff_holds_once_and_forms_again_so_that_nobody_is_stranded)
{
    struct sim sim = usual_sky();
    furnish(&sim, PUFF, MIDDLE, 5);
    CHECK_INT(play_until_landing(&sim, idle), 5);
    CHECK_LACKS(sim_picture(&sim), "(OOOOOOO)");
    CHECK_INT(play_until_landing(&sim, idle), 0);
    CHECK_INT(play_until_landing(&sim, idle), 0);
    CHECK_INT(play_until_landing(&sim, idle), 5);
}

TEST(cracked_rock_breaks_and_does_not_hold)
{
    struct sim sim = usual_sky();
    furnish(&sim, CRUMBLER, MIDDLE, 5);
    rows_risen(&sim);
    CHECK_INT(world_count(&climb_of(&sim)->world, KIND_BIT(CRUMBLER)), 1);
    CHECK_INT(play_until_landing(&sim, idle), 0);
    CHECK_INT(world_count(&climb_of(&sim)->world, KIND_BIT(CRUMBLER)), 0);
}

TEST(a_moving_platform_turns_at_its_posts_where_it_is_expected)
{
    struct sim sim = usual_sky();
    struct climb *climb = climb_of(&sim);
    const struct body *mover = furnish(&sim, MOVER, 15, 5);
    climb->habits[mover->tag].patrol = 6;
    climb->habits[mover->tag].speed = PER_SECOND(10);
    const fixed expected = mover->position.x + jump_drift(climb, mover, 150);
    while (sim.ticks < 150) {
        sim_tick(&sim, idle);
        CHECK_RANGE(fixed_floor(mover->position.x), 11 - 6, 11 + 6);
    }
    CHECK_RANGE(mover->position.x - expected, -FIXED_ONE, FIXED_ONE);
}

TEST(each_lift_throws_it_its_own_height_and_a_parachute_brings_it_down)
{
    static const int rows[][2] = {{JELLY, 14}, {SPRING, 16}, {BOOSTER, 28}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        struct sim sim = usual_sky();
        furnish(&sim, (enum kind)rows[i][0], MIDDLE, 5);
        drop_from(&sim, MIDDLE, 8, 0);
        play_until_landing(&sim, idle);
        CHECK(sim.status.events & EVENT_HIT);
        CHECK_RANGE(rows_risen(&sim), rows[i][1], rows[i][1] + 1);
        clear_sky(climb_of(&sim));
        for (int tick = 0; tick < 20; tick++)
            sim_tick(&sim, idle);
        CHECK(climb_of(&sim)->alien.body->velocity.y <= PER_SECOND(7));
        CHECK_HAS(sim_picture(&sim), "^-^-^");
    }
}

TEST(a_jet_pack_flies_for_three_seconds_with_a_gauge_and_a_flame)
{
    struct sim sim = usual_sky();
    furnish(&sim, JET_PACK, MIDDLE, 6);
    play_until(&sim, EVENT_HIT);
    const int from = height_of(climb_of(&sim));
    for (int left = JET_TICKS; left > 0; left--, sim_tick(&sim, idle)) {
        CHECK_TEXT(sim.status.gauge.label, "jet");
        CHECK_INT(sim.status.gauge.value, left);
        if (left == JET_TICKS / 2)
            CHECK_HAS(sim_picture(&sim), "\\W/");
    }
    CHECK_TEXT(sim.status.gauge.label, "nuclei");
    CHECK_RANGE(height_of(climb_of(&sim)) - from, 62, 64);
}

TEST(the_sixth_nucleus_sets_off_a_fusion)
{
    struct sim sim = usual_sky();
    for (int i = 1; i < NUCLEI_TO_FUSE; i++) {
        furnish(&sim, NUCLEUS, MIDDLE, 6);
        CHECK_INT(play_until_landing(&sim, idle), 0);
        CHECK_INT(sim.status.gauge.value, i);
    }
    furnish(&sim, NUCLEUS, MIDDLE, 6);
    CHECK_RANGE(rows_risen(&sim), 36, 40);
    CHECK_RANGE(sim.status.gauge.value, 0, 2);
    CHECK_INT(sim_resume(&sim).status.statistics[1].value, NUCLEI_TO_FUSE + sim.status.gauge.value);
}

TEST(a_creature_knocks_it_aside_and_spills_its_nuclei)
{
    static const struct {
        enum kind kind;
        int creature_height, alien_height;
    } meetings[] = {{JELLY, 8, 0}, {URCHIN, 8, 0}, {URCHIN, 6, 9}};
    for (int i = 0; i < COUNT_OF(meetings); i++) {
        struct sim sim = usual_sky();
        struct climb *climb = climb_of(&sim);
        climb->alien.nuclei = 4;
        furnish(&sim, meetings[i].kind, MIDDLE + 1, meetings[i].creature_height);
        if (meetings[i].alien_height)
            drop_from(&sim, MIDDLE, meetings[i].alien_height, 0);
        play_until(&sim, EVENT_HIT);
        CHECK(sim.status.events & EVENT_SETBACK);
        CHECK_HAS(sim_picture(&sim), "x_x");
        CHECK_INT(play_until_landing(&sim, (struct input){.x = PUSH_CREEP}), 0);
        CHECK(column_of(climb) < MIDDLE - 3 && climb->alien.nuclei == 0);
        CHECK_INT(world_count(&climb->world, CREATURES), 1);
    }
}

TEST(nothing_harms_it_after_a_lift)
{
    struct sim sim = usual_sky();
    furnish(&sim, URCHIN, MIDDLE, 12);
    jump_bounce(climb_of(&sim), GROUND_ROW, 16);
    CHECK_INT(rows_risen(&sim), 16);
    CHECK_INT(sim.status.gauge.value, 1);
}

TEST(a_shot_aims_itself_at_a_creature_above_and_wins_its_nucleus)
{
    for (int aside = -20; aside <= 20; aside += 5) {
        struct sim sim = usual_sky();
        furnish(&sim, URCHIN, MIDDLE + aside, 15);
        sim_tick(&sim, (struct input){.pressed = BUTTON_FIRE});
        CHECK_INT(world_count(&climb_of(&sim)->world, KIND_BIT(SHOT)), 0);
        play_until_landing(&sim, idle);
        sim_tick(&sim, (struct input){.pressed = BUTTON_FIRE});
        play_until_landing(&sim, idle);
        CHECK_INT(world_count(&climb_of(&sim)->world, CREATURES | KIND_BIT(SHOT)), 0);
        CHECK_INT(sim.status.gauge.value, 1);
    }
}

TEST(a_hop_that_gains_nothing_is_a_setback_unless_it_is_along_a_floor)
{
    static const struct {
        int platform; /* the height of a new one, or 0 */
        bool is_setback;
    } hops[] = {{0, false}, {4, false}, {8, false}, {0, true}, {12, false}};
    struct sim sim = usual_sky();
    for (int i = 0; i < COUNT_OF(hops); i++) {
        if (hops[i].platform)
            furnish(&sim, PLATFORM, MIDDLE, hops[i].platform);
        play_until_landing(&sim, idle);
        CHECK_INT(sim.status.events, hops[i].is_setback ? EVENT_SETBACK : 0);
    }
    CHECK_INT(sim_resume(&sim).status.statistics[0].value, 2);
    sim = usual_sky();
    furnish(&sim, PUFF, MIDDLE, 5);
    play_until_landing(&sim, idle);
    CHECK_INT(play_until_landing(&sim, idle), 0);
    CHECK_INT(sim.status.events, EVENT_SETBACK);
}

TEST(with_the_double_jump_fire_gives_one_more_between_bounces)
{
    const struct input fire = {.pressed = BUTTON_FIRE};
    for (int twist = TWIST_NONE; twist <= TWIST_DOUBLE_JUMP; twist++) {
        struct game_setup setup = sim_setup(&jump_game, 1);
        setup.twist = twist;
        struct sim sim = empty_sky(setup);
        for (int bounce = 0; bounce < 2; bounce++) {
            sim_tick(&sim, fire);
            CHECK_INT(rows_risen(&sim), JUMP_ROWS);
            sim_tick(&sim, fire);
            CHECK_RANGE(rows_risen(&sim), twist * (JUMP_ROWS - 1), twist * JUMP_ROWS);
            sim = sim_resume(&sim);
            sim_tick(&sim, fire);
            CHECK_INT(rows_risen(&sim), 0);
            CHECK_INT(play_until_landing(&sim, idle), 0);
        }
    }
}

static struct sim fallen(const struct rival rivals[], int count)
{
    struct game_setup setup = sim_setup(&jump_game, 1);
    setup.rivals = rivals;
    setup.rival_count = count;
    struct sim sim = empty_sky(setup);
    drop_from(&sim, MIDDLE, 20, 0);
    play_until(&sim, EVENT_LOSS);
    const int lost_at = sim.ticks;
    while (sim.status.phase == PHASE_PLAYING) {
        sim_tick(&sim, idle);
        CHECK_INT(sim.status.events, 0);
    }
    CHECK_RANGE(sim.ticks - lost_at, 1, TICKS_PER_SECOND / 2);
    return sim;
}

TEST(a_fall_ends_the_run_at_once_and_names_what_was_nearly_reached)
{
    const struct rival rivals[] = {{"ann", 900, false}, {"me", 250, true}, {"bo", 230, false}};
    CHECK_TEXT(fallen(rivals, 3).status.outcome, "30 short of bo");
    CHECK_TEXT(fallen(rivals, 2).status.outcome, "50 short of your best");
    CHECK_TEXT(fallen(rivals, 0).status.outcome, "600 short of zone 2");
}
