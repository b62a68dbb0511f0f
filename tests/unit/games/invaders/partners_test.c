/* Two cannons against one rack. */
#include "field.h"

#include <stdlib.h>

#define LONG_NAME "a-name-of-all-thirty-two-columns"
#define WIDE_NAME "名前名前名前名前名前名前名前名前"

static struct sim begin_together(const char *waves, const char *first, const char *second)
{
    struct game_setup setup = setup_of(waves, 1);
    setup.players = 2;
    setup.names[0] = first;
    setup.names[1] = second;
    return begin_with(setup);
}

static struct cannon *cannon_of(const struct sim *sim, int seat)
{
    return &battle_of(sim)->cannons[seat];
}

static void stand_at(struct sim *sim, int seat, int column)
{
    cannon_of(sim, seat)->body->position.x = vec_at(column - CANNON_WIDTH / 2, 0).x;
}

static void tick_both(struct sim *sim, struct input first, struct input second, int ticks)
{
    for (; ticks > 0; ticks--)
        sim_tick_all(sim, (struct input[]){first, second});
}

static void bomb(struct sim *sim, int seat)
{
    drop_bomb_at(sim, BOMB_ZIGZAG, cannon_column(battle_of(sim), seat), CANNON_ROW - 1);
    wait_ticks(sim, 20);
}

TEST(invaders_partners_have_their_own_shots_weapons_chains_and_points)
{
    struct sim sim = begin_together(QUIET "chains: yes\n" SLOW_ROW, NULL, NULL);
    stand_at(&sim, 0, place_of(&sim, 0).x + 2);
    stand_at(&sim, 1, place_of(&sim, 1).x + 2);
    tick_both(&sim, fire, fire, 1);
    CHECK_INT(count_of(&sim, SHOT), 2);
    WAIT_UNTIL(&sim, !count_of(&sim, SHOT));
    CHECK_INT(sim.status.score, 30);
    CHECK(sim.status.statistics[0].value == 10 && sim.status.statistics[1].value == 20);
    CHECK(cannon_of(&sim, 0)->chain == 1 && cannon_of(&sim, 1)->chain == 1);
    CHECK(invaders_launch(battle_of(&sim), DROP, WEAPON_SPREAD,
                          vec_at(cannon_column(battle_of(&sim), 1), 16),
                          (struct vec){0, PER_SECOND(6)}));
    WAIT_UNTIL(&sim, !count_of(&sim, DROP));
    tick_both(&sim, fire, fire, 1);
    CHECK(cannon_of(&sim, 0)->weapon == WEAPON_PLAIN &&
          cannon_of(&sim, 1)->weapon == WEAPON_SPREAD);
    CHECK_INT(count_of(&sim, SHOT), 1 + 3);
}

TEST(invaders_kill_holds_neither_the_partners_gun_nor_the_rack)
{
    struct sim sim = begin_together(QUIET SLOW_ROW, NULL, NULL);
    stand_at(&sim, 0, place_of(&sim, 0).x + 2);
    shoot_and_wait(&sim);
    const int credit = battle_of(&sim)->groups[0].credit;
    tick_both(&sim, fire, fire, 1);
    CHECK(cannon_of(&sim, 0)->shots == 1 && cannon_of(&sim, 1)->shots == 1);
    CHECK(battle_of(&sim)->groups[0].credit != credit);
}

static int cells_in_color(const struct canvas *canvas, int row, ink color)
{
    int count = 0;
    for (int x = 0; x < canvas->width; x++)
        count += (canvas_at(canvas, x, row)->ink & INK_COLOR_BITS) == color;
    return count;
}

TEST(invaders_partners_pass_through_each_other_and_both_stay_in_sight)
{
    struct sim sim = begin_together(QUIET SLOW_ROW, NULL, NULL);
    stand_at(&sim, 0, 20);
    stand_at(&sim, 1, 30);
    while (sim.ticks < TICKS_PER_SECOND) {
        tick_both(&sim, (struct input){.x = PUSH_FULL}, idle, 1);
        sim_draw(&sim, &sim.canvas);
        CHECK(cells_in_color(&sim.canvas, CANNON_ROW + 1, INK_CYAN) >= 2);
        CHECK(cells_in_color(&sim.canvas, CANNON_ROW + 1, INK_MAGENTA) >= 2);
    }
    CHECK_INT(canvas_find(&sim.canvas, "[#1#]").x, 20 + 26 - 2);
    CHECK_INT(canvas_find(&sim.canvas, "[#2#]").x, 30 - 2);
}

TEST(invaders_partner_fights_on_beside_a_wreck_which_returns_named_and_in_grace)
{
    for (int seat = 0; seat < PLAYERS_MAX; seat++) {
        struct sim sim = begin_together(QUIET SLOW_ROW, seat ? "Bo" : "Ann", seat ? "Ann" : "Bo");
        CHECK_HAS(sim_picture(&sim), "Bo");
        wait_ticks(&sim, 3 * TICKS_PER_SECOND);
        bomb(&sim, seat);
        bomb(&sim, seat);
        CHECK(sim.status.lives == 4 && battle_of(&sim)->stage == STAGE_FIGHT);
        tick_both(&sim, fire, fire, 1);
        CHECK(!cannon_of(&sim, seat)->shots && cannon_of(&sim, 1 - seat)->shots);
        CHECK_LACKS(sim_picture(&sim), "Ann");
        WAIT_UNTIL(&sim, !is_wrecked(battle_of(&sim), seat));
        CHECK_HAS(sim_picture(&sim), "Ann");
        CHECK_LACKS(sim_picture(&sim), "Bo");
        bomb(&sim, seat);
        CHECK_INT(sim.status.lives, 4);
        wait_ticks(&sim, GRACE_TICKS);
        bomb(&sim, seat);
        CHECK_INT(sim.status.lives, 3);
    }
}

TEST(invaders_rack_waits_while_both_are_wrecks_and_the_last_life_ends_both)
{
    struct sim sim = begin_together(QUIET SLOW_ROW, "Ann", LONG_NAME);
    invaders_earn(battle_of(&sim), 0, 10);
    invaders_earn(battle_of(&sim), 1, 30);
    bomb(&sim, 0);
    bomb(&sim, 1);
    CHECK(sim.status.lives == 3 && battle_of(&sim)->stage == STAGE_WRECK);
    wait_ticks(&sim, WRECK_TICKS + GRACE_TICKS);
    battle_of(&sim)->lives = 1;
    bomb(&sim, 0);
    CHECK_LACKS(sim_picture(&sim), "[#2#]");
    wait_ticks(&sim, WRECK_TICKS);
    CHECK_TEXT(sim.status.outcome,
               "The last cannon is lost. Top gun: a-name-of-all-thirty, with 75%");
    CHECK_TEXT(sim.status.statistics[1].label, LONG_NAME);
}

TEST(invaders_landing_ends_the_game_for_both)
{
    struct sim sim = begin_together(QUIET "group:\n|1 1\nrange: 1 4\n", NULL, NULL);
    WAIT_UNTIL(&sim, sim.status.phase == PHASE_LOST);
    CHECK_TEXT(sim.status.outcome, "The invaders have landed. Honours are even");
}

TEST(invaders_longest_names_show_whole_even_in_one_corner)
{
    for (int column = 2; column < FIELD_WIDTH; column += CANNON_X_MAX) {
        struct sim sim = begin_together(QUIET SLOW_ROW, LONG_NAME, WIDE_NAME);
        stand_at(&sim, 0, column);
        stand_at(&sim, 1, column);
        for (int rows = FIELD_HEIGHT; rows < 64; rows += 19) {
            const struct view view = sim_zoomed(&sim, rows == FIELD_HEIGHT ? 79 : 238, rows);
            CHECK_HAS(canvas_as_text(&view.canvas), LONG_NAME "  " WIDE_NAME);
        }
    }
}

TEST(invaders_tally_shows_each_share_and_the_bonus_is_split)
{
    struct sim sim =
        begin_together(QUIET "group:\n|1 2\nspeed: 5\nrange: 1 4\ndescent: 9\n", NULL, "");
    stand_at(&sim, 0, 3);
    stand_at(&sim, 1, 9);
    tick_both(&sim, fire, fire, 1);
    WAIT_UNTIL(&sim, battle_of(&sim)->stage == STAGE_CLEARED && battle_of(&sim)->stage_wait == 1);
    CHECK_HAS(sim_picture(&sim), "   Cyan #######.................    10  33%");
    CHECK_HAS(sim_picture(&sim), "Magenta ################........    20  67%");
    wait_ticks(&sim, 1);
    CHECK_INT(sim.status.score, 830);
    CHECK(sim.status.statistics[0].value == 410 && sim.status.statistics[1].value == 420);
}

/* Of the first ten attacks of a kind, how many end up nearer to the second cannon. */
static int attacks_on_the_second(const char *wave, enum kind kind, int camping_seats)
{
    struct sim sim = begin_together(wave, NULL, NULL);
    int count = 0;
    for (int attacks = 0; attacks < 10; sim_tick(&sim, idle)) {
        for (int seat = 0; seat < PLAYERS_MAX; seat++)
            cannon_of(&sim, seat)->still_ticks = camping_seats >> seat & 1 ? CAMPING_TICKS : 0;
        struct body *body;
        for (int i = 0; (body = world_next(&battle_of(&sim)->world, KIND_BIT(kind), &i));) {
            if (body_box(body).y < SHIELD_ROW)
                continue;
            if (kind == DIVER || body->tag == BOMB_AIMED) {
                attacks++;
                count += middle_column(body) > FIELD_WIDTH / 2;
            }
            body_remove(body);
        }
        CHECK(sim.ticks < 120 * TICKS_PER_SECOND);
    }
    return count;
}

#define MIDDLE "|          D D D\n"

TEST(invaders_aimed_bombs_and_divers_take_the_partners_in_turn)
{
    static const char bombers[] = "wave: t\nshields: 0\n" SLOW_ROW "descent: 9\n";
    static const char divers[] =
        QUIET "group:\n" MIDDLE MIDDLE MIDDLE MIDDLE "speed: 5\nrange: 10 17\ndescent: 9\n";
    CHECK_INT(attacks_on_the_second(bombers, BOMB, 0), 5);
    CHECK_INT(attacks_on_the_second(bombers, BOMB, 3), 5);
    CHECK_INT(attacks_on_the_second(bombers, BOMB, 1), 0);
    CHECK_INT(attacks_on_the_second(bombers, BOMB, 2), 10);
    CHECK_INT(attacks_on_the_second(divers, DIVER, 0), 5);
}

TEST(invaders_rack_is_armoured_and_fires_faster_at_two)
{
    struct sim alone = begin("wave: t\n" SLOW_ROW, 1);
    struct sim together = begin_together("wave: t\n" SLOW_ROW, NULL, NULL);
    CHECK_INT(battle_of(&together)->aliens[2].kind, ALIEN_ARMOURED);
    wait_ticks(&alone, TICKS_PER_SECOND);
    wait_ticks(&together, TICKS_PER_SECOND);
    CHECK_INT(battle_of(&together)->bomb_wait, battle_of(&alone)->bomb_wait * 10 / 14);
}

TEST(invaders_autopilots_clear_every_wave_with_even_shares_and_keep_apart)
{
    struct sim sim = begin_together(NULL, NULL, NULL);
    int crowded = 0;
    for (; sim.status.level <= sim.setup.levels->count; sim_pilot(&sim)) {
        CHECK_INT(sim.status.phase, PHASE_PLAYING);
        crowded += abs(own_column(&sim) - cannon_column(battle_of(&sim), 1)) < CANNON_WIDTH;
    }
    CHECK_RANGE(100 * crowded / sim.ticks, 0, 15);
    CHECK_RANGE(invaders_share(&battle_of(&sim)->in_run, 0), 40, 60);
}

TEST(invaders_autopilot_in_either_seat_leaves_the_partners_target_but_not_their_side)
{
    for (int seat = 0; seat < PLAYERS_MAX; seat++) {
        struct sim sim =
            begin_together(QUIET "group:\n|1\nspeed: 5\nrange: 1 2\ndescent: 9\n", NULL, NULL);
        stand_at(&sim, seat, 60);
        stand_at(&sim, 1 - seat, 4);
        CHECK_INT(invaders_autopilot(sim.state, seat).x, 0);
        stand_at(&sim, 1 - seat, 30);
        CHECK_INT(invaders_autopilot(sim.state, seat).x, -PUSH_FULL);
    }
}

TEST(invaders_autopilot_takes_its_own_side_before_a_better_target_on_the_other)
{
    struct sim sim =
        begin_together(QUIET "group:\n|   1\n|\n|\n|               1\nspeed: 5\n", NULL, NULL);
    stand_at(&sim, 0, 30);
    stand_at(&sim, 1, 60);
    CHECK_INT(invaders_autopilot(sim.state, 0).x, -PUSH_FULL);
    bomb(&sim, 1);
    CHECK_INT(invaders_autopilot(sim.state, 0).x, PUSH_FULL);
}

TEST(invaders_waste_no_aimed_bomb_on_a_wreck)
{
    struct sim sim = begin_together("wave: t\nshields: 0\n" SLOW_ROW, NULL, NULL);
    battle_of(&sim)->last_bomb = BOMB_ZIGZAG;
    bomb(&sim, 0);
    WAIT_UNTIL(&sim, count_of(&sim, BOMB));
    CHECK(middle_column(first_of(&sim, BOMB)) > FIELD_WIDTH / 2);
}
