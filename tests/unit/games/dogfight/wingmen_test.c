/* Two players against the waves. */
#include "scene.h"

#include <string.h>

/* With an enemy out of the way, so that the wave goes on. */
static struct sim wingmen(void)
{
    struct sim sim = sky_for_two(MISSION_WINGMEN);
    park(&sim, EVADER, 60, 18, 0);
    return sim;
}

static void shoot_down(struct sim *sim, int seat)
{
    struct craft *ship = park_player(sim, seat, 10 + 20 * seat, 3, 0);
    ship->hull = 1;
    dogfight_add_bolt(sim->state, ENEMY_BOLT, body_center(ship->body), (struct vec){1, 0}, SECOND);
    coast(sim, 1);
    CHECK(!ship->body && sim->status.events & EVENT_SETBACK);
}

TEST(wingmen_cannot_shoot_ram_or_lock_on_to_each_other)
{
    struct sim sim = wingmen();
    CHECK(!game_of(&sim)->players[0].locked);
    player_of(&sim)->throttle = 2;
    hold_both(&sim, fire, fire, 3 * SECOND);
    CHECK(dogfight_place(player_of(&sim)->body).x > FIXED(45));
    CHECK_INT(player_of(&sim)[0].hull + player_of(&sim)[1].hull, 16);
}

TEST(each_wingman_has_guns_and_pick_ups_of_their_own_and_they_share_the_score)
{
    struct sim sim = wingmen();
    const struct player *players = game_of(&sim)->players;
    park_player(&sim, 1, 40, 14, 180)->hull = 3;
    park(&sim, EVADER, 25, 14, 0);
    park(&sim, REPAIR, 40, 14, 0)->throttle = 1;
    players[0].ship->hull = 3;
    hold_both(&sim, idle, fire, SECOND);
    CHECK(players[0].guns.heat == 0 && players[1].guns.heat > 0);
    CHECK(players[0].ship->hull == 3 && players[1].ship->hull == 8);
    CHECK(players[0].kills == 0 && players[1].kills == 1);
    CHECK_INT(sim.status.score, 100 + 100);
    CHECK_INT(sim.status.statistics[0].value, 1);
}

static struct sim down_to_one_ship(void)
{
    struct sim sim = wingmen();
    CHECK(!status_is_versus(&sim.status, 2));
    for (int lives = 4; lives >= 1; lives--) {
        shoot_down(&sim, lives % 2);
        coast(&sim, 2 * SECOND);
        CHECK_INT(sim.status.lives, lives);
        CHECK_INT(count_of(&sim, PLAYER), min_int(lives, 2));
    }
    CHECK_HAS(sim_picture(&sim), "your wingman returns");
    return sim;
}

TEST(wingmen_share_five_ships_and_lose_with_the_last)
{
    struct sim sim = down_to_one_ship();
    shoot_down(&sim, 0);
    coast(&sim, 3 * SECOND);
    CHECK_INT(sim.status.phase, PHASE_LOST);
}

TEST(a_wingman_with_no_ship_returns_for_the_next_wave)
{
    struct sim sim = down_to_one_ship();
    game_of(&sim)->group = dogfight_group_count(sim.state);
    dogfight_remove(player_of(&sim) + 2);
    coast(&sim, 3 * SECOND);
    CHECK(sim.status.level == 2 && sim.status.lives == 2 && count_of(&sim, PLAYER) == 2);
}

static struct sim wingmen_against(const char *row)
{
    struct game_setup setup = setup_for_two(MISSION_WINGMEN, 1);
    setup.levels = sim_levels(game_named("dogfight"),
                              arena_printf(&test_arena, "wave: W\nmap:\n|\n|%s\n", row));
    return sim_start(game_named("dogfight"), setup);
}

TEST(against_wingmen_each_ship_but_a_cruiser_has_a_twin_up_to_eight)
{
    struct sim sim = wingmen_against("   H      B        C       O");
    CHECK(count_of(&sim, HUNTER) == 2 && count_of(&sim, BOMBER) == 2);
    CHECK(count_of(&sim, CRUISER) == 1 && count_of(&sim, ROCK) == 1);
    sim = wingmen_against("E     E     E     E     E     E");
    CHECK_INT(count_of(&sim, EVADER), 8);
}

TEST(no_wave_starts_a_wingman_or_a_twin_on_top_of_anything)
{
    struct game_setup setup = setup_for_two(MISSION_WINGMEN, 1);
    for (; setup.level <= setup.levels->count; setup.level++) {
        const struct sim sim = sim_start(game_named("dogfight"), setup);
        const struct world *world = &game_of(&sim)->world;
        const struct body *body;
        for (int cursor = 0; (body = world_next(world, SHIP_BITS, &cursor));)
            CHECK_THAT(!world_touching(world, body, CRAFT_BITS), "wave %d", setup.level);
    }
}

TEST(enemies_split_between_the_wingmen_unless_one_is_much_nearer_or_alone)
{
    struct sim sim = wingmen();
    struct dogfight *game = sim.state;
    const struct craft *hunters[] = {park(&sim, HUNTER, 30, 2, 0), park(&sim, HUNTER, 30, 14, 0)};
    const struct player *first_prey = dogfight_prey(game, hunters[0]);
    CHECK(first_prey != dogfight_prey(game, hunters[1]));
    game->group++;
    CHECK(first_prey != dogfight_prey(game, hunters[0]));
    for (int seat = 0; seat < 2; seat++) {
        park_player(&sim, seat, 30, 8, 0);
        park_player(&sim, 1 - seat, 65, 8, 0);
        for (int i = 0; i < 2; i++)
            CHECK_INT(dogfight_prey(game, hunters[i])->seat, seat);
    }
    dogfight_remove(game->players[1].ship);
    CHECK_INT(dogfight_prey(game, hunters[0])->seat, 0);
}

TEST(the_autopilot_leaves_a_repair_to_the_wingman_who_needs_it)
{
    for (int seat = 0; seat < 2; seat++) {
        struct sim sim = sky_for_two(MISSION_WINGMEN);
        park_player(&sim, 1 - seat, 5, 18, 0)->hull = 2;
        struct craft *own = park_player(&sim, seat, 40, 8, 0);
        park(&sim, REPAIR, 52, 4, 0);
        park(&sim, EVADER, 54, 12, 0);
        CHECK(dogfight_autopilot(sim.state, seat).x > 0);
        own->hull = 1;
        CHECK(dogfight_autopilot(sim.state, seat).x < 0);
    }
}

TEST(two_autopilots_clear_six_waves_and_each_does_its_share)
{
    struct sim sim = sim_start(game_named("dogfight"), setup_for_two(MISSION_WINGMEN, 1));
    while (sim.status.phase == PHASE_PLAYING && sim.status.level < 7 && sim.ticks < 300 * SECOND)
        sim_pilot(&sim);
    CHECK_INT(sim.status.level, 7);
    CHECK_RANGE(100 * game_of(&sim)->players[0].kills / sim.status.statistics[0].value, 35, 65);
}

static bool has_cell(const struct canvas *canvas, char glyph, ink color)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].glyph == (uint8_t)glyph && canvas->cells[i].ink == color)
            return true;
    return false;
}

TEST(each_ship_has_its_colour_number_and_gauges_and_shows_its_name_as_it_comes_in)
{
    static const char *const long_name = "Thirty-two columns of a name, ok";
    struct sim sim = wingmen();
    game_of(&sim)->setup.names[1] = long_name;
    player_of(&sim)[1].hull = 5;
    coast(&sim, 1);
    const char *picture = sim_picture(&sim);
    CHECK_HAS(picture, "    Cyan [########]   HEAT [-----] ---  Thirty-t [#####---]   HEAT");
    CHECK(canvas_find(&sim.canvas, "Cyan").y > 0 && strstr(picture, long_name));
    const struct view large = sim_zoomed(&sim, 200, 47);
    for (int seat = 0; seat < 2; seat++) {
        const ink color = (seat ? INK_YELLOW : INK_CYAN) | INK_BOLD;
        CHECK(has_cell(&sim.canvas, (char)('1' + seat), color | INK_FILL));
        CHECK(has_cell(&sim.canvas, ' ', color | INK_FILL) && has_cell(&large.canvas, '8', color));
    }
    coast(&sim, 4 * SECOND);
    CHECK_LACKS(sim_picture(&sim), long_name);
    shoot_down(&sim, 1);
    coast(&sim, 4 * SECOND);
    CHECK_HAS(sim_picture(&sim), long_name);
}
