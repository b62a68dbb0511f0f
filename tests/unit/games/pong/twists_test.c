/* The daily game's twists. */
#include "court.h"

/* Sends the ball to the right, at a column a tick, as the second stroke of a rally. */
static struct pong *launch(struct sim *sim, struct point from, int slope_percent)
{
    wait_for_serve(sim);
    struct pong *pong = state_of(sim);
    pong->rally = 1;
    pong->ball->position = vec_at(from.x, from.y);
    pong->ball->velocity = (struct vec){FIXED_ONE, FIXED_RATIO(slope_percent, 100)};
    return pong;
}

TEST(a_heavy_ball_falls_and_never_rolls_along_the_floor)
{
    struct sim sim = start_twisted(2, TWIST_HEAVY_BALL);
    const struct pong *pong = launch(&sim, (struct point){5, 5}, 0);
    wait_ticks(&sim, 40);
    CHECK_INT(body_box(pong->ball).y, 12);
    launch(&sim, (struct point){5, COURT_BOTTOM - 1}, 0);
    wait_ticks(&sim, 60);
    CHECK_RANGE(body_box(pong->ball).y, 9, 11);
}

TEST(with_no_walls_the_ball_comes_in_by_the_other_side_but_rebounds_in_a_corner)
{
    struct sim sim = start_twisted(2, TWIST_NO_WALLS);
    CHECK_LACKS(sim_picture(&sim), "========");
    const struct pong *pong = launch(&sim, (struct point){20, 2}, -25);
    wait_ticks(&sim, 13);
    CHECK_INT(body_box(pong->ball).y, 19);
    CHECK(pong->ball->velocity.y < 0);
    launch(&sim, (struct point){4, COURT_TOP}, -50);
    wait_ticks(&sim, 2);
    CHECK(body_box(pong->ball).y == COURT_TOP && pong->ball->velocity.y > 0);
}

TEST(a_ball_through_the_hoop_is_a_smash_and_scores)
{
    for (int depth = -1; depth <= HOOP_ROWS; depth++) {
        const bool is_through = depth >= 0 && depth < HOOP_ROWS;
        struct sim sim = start_twisted(1, TWIST_HOOP);
        const int row = pong_hoop_row(state_of(&sim));
        const struct pong *pong = launch(&sim, (struct point){30, row + depth}, 0);
        sim_draw(&sim, &sim.canvas);
        CHECK_INT(canvas_find(&sim.canvas, ".oo.").y, row - 1);
        wait_ticks(&sim, 15);
        CHECK_INT(per_second(pong->ball->velocity.x), is_through ? 84 : 60);
        CHECK_INT(sim.status.score, is_through ? 100 : 0);
        lose_points(&sim, SIDE_LEFT, 1);
        CHECK(pong_hoop_row(pong) != row);
    }
}

TEST(a_serve_from_the_hoop_is_no_smash)
{
    struct sim sim = start_twisted(1, TWIST_HOOP);
    const struct pong *pong = launch(&sim, (struct point){30, pong_hoop_row(state_of(&sim))}, 0);
    state_of(&sim)->rally = 0;
    wait_ticks(&sim, 15);
    CHECK(pong->ball->velocity.x == FIXED_ONE && sim.status.score == 0);
}

TEST(the_computer_foresees_each_twist)
{
    for (int twist = 1; twist <= TWISTS_MAX; twist++)
        for (int slope = -27; slope <= 27; slope += 18) {
            struct sim sim = start_twisted(2, twist);
            const struct pong *pong = launch(&sim, (struct point){5, slope < -20 ? 2 : 10}, slope);
            const fixed foreseen = pong_arrival_row(pong_flight(pong, SIDE_RIGHT));
            while (is_coming(pong, SIDE_RIGHT) && pong_flight(pong, SIDE_RIGHT).columns > 0)
                sim_tick(&sim, idle);
            CHECK_RANGE(pong->ball->position.y - foreseen, -FIXED_ONE, FIXED_ONE);
        }
}
