/* Masks, and bodies that sweep through a world. */
#include "support/check.h"
#include "support/sim.h"

#include "core/effects.h"
#include "core/rng.h"
#include "core/world.h"

#include <stdlib.h>

enum { MOVER, TARGET };

static struct shape *random_shape(struct rng *rng, int most_width, int most_height, int percent)
{
    const int width = rng_between(rng, 1, most_width);
    struct shape *shape = shape_new(&test_arena, width, rng_between(rng, 1, most_height));
    for (int y = 0; y < shape->height; y++)
        for (int x = 0; x < width; x++)
            shape_set(shape, x, y, (struct cell){.glyph = '#'},
                      rng_percent(rng, percent)
                          ? MATTER_SOLID
                          : (enum matter)rng_between(rng, MATTER_NONE, MATTER_DECORATION));
    return shape;
}

static bool collide_cell_by_cell(const struct shape *a, const struct shape *b, struct point b_at,
                                 struct point *where)
{
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            if (shape_matter(a, x, y) == MATTER_SOLID &&
                shape_matter(b, x - b_at.x, y - b_at.y) == MATTER_SOLID) {
                *where = (struct point){x, y};
                return true;
            }
    return false;
}

TEST(masks_agree_with_a_cell_by_cell_test_at_every_offset)
{
    struct rng rng = rng_seeded(1, RNG_RULES);
    const struct point a_at = {-70, -2};
    int hits = 0;
    for (int round = 0; round < 120; round++) {
        const struct shape *a = random_shape(&rng, round % 2 ? 150 : 9, 4, round % 2 ? 5 : 30);
        const struct shape *b = random_shape(&rng, round % 3 ? 150 : 9, 4, round % 3 ? 5 : 30);
        for (int y = -b->height - 1; y <= a->height + 1; y++)
            for (int x = -b->width - 1; x <= a->width + 1; x++) {
                struct point got = a_at;
                struct point want = {0, 0};
                const bool hit = collide_cell_by_cell(a, b, (struct point){x, y}, &want);
                CHECK_INT(shapes_collide(a, a_at, b, (struct point){a_at.x + x, a_at.y + y}, &got),
                          hit);
                CHECK(got.x == a_at.x + want.x && got.y == a_at.y + want.y);
                hits += hit;
            }
    }
    CHECK_RANGE(hits, 3000, 100000);
}

struct scene {
    struct world world;
    enum reaction reaction;
    struct hit first;
    int hits;
};

static enum reaction record(void *state, const struct hit *hit)
{
    struct scene *scene = state;
    if (scene->hits++ == 0)
        scene->first = *hit;
    return scene->reaction;
}

static struct scene *scene_with(enum reaction reaction, bool wraps, bool sides_wrap)
{
    struct scene *scene = ARENA_NEW(&test_arena, struct scene, 1);
    scene->reaction = reaction;
    world_init(&scene->world, &test_arena,
               (struct world_rules){{0, 0, 78, 22}, wraps, sides_wrap, 200, record, scene});
    return scene;
}

static struct scene *new_scene(enum reaction reaction, bool wraps)
{
    return scene_with(reaction, wraps, false);
}

static struct body *add(struct scene *scene, int kind, const char *art, struct vec position,
                        struct vec velocity)
{
    return world_add(&scene->world,
                     (struct body){.kind = kind,
                                   .meets = kind == MOVER ? KIND_BIT(TARGET) | EDGE_BIT : 0,
                                   .shape = shape_from_text(&test_arena, art, INK_PLAIN),
                                   .position = position,
                                   .velocity = velocity});
}

static const struct vec still;

TEST(nothing_tunnels_out_of_a_thin_diamond_at_any_speed)
{
    struct rng rng = rng_seeded(2, RNG_RULES);
    for (int round = 0; round < 60; round++) {
        struct scene *scene = new_scene(REACT_BOUNCE, false);
        for (int x = -9; x <= 9; x++) /* cells that touch only at their corners */
            for (int side = -1; side <= 1; side += 2)
                add(scene, TARGET, "#", vec_at(40 + x, 10 + side * (9 - abs(x))), still);
        const angle heading = rng_between(&rng, 0, ANGLE_TURN);
        const struct body *ball = add(scene, MOVER, "o", vec_at(40, 10),
                                      vec_polar(heading, rng_between(&rng, FIXED(1), FIXED(40))));
        for (int tick = 0; tick < 100; tick++) {
            world_step(&scene->world);
            const struct point at = vec_cell(ball->position);
            CHECK_RANGE(abs(at.x - 40) + abs(at.y - 10), 0, 8);
        }
        CHECK(scene->hits > 0);
    }
}

TEST(two_things_that_would_swap_cells_meet)
{
    for (int gap = 1; gap <= 12; gap++)
        for (int speed = 1; speed <= 12; speed++) {
            struct scene *scene = new_scene(REACT_STOP, false);
            const struct body *left =
                add(scene, MOVER, "o", vec_at(20, 5), (struct vec){FIXED(speed), 0});
            const struct body *right =
                add(scene, TARGET, "o", vec_at(20 + gap, 5), (struct vec){-FIXED(speed), 0});
            world_step(&scene->world);
            CHECK_INT(scene->hits > 0, 2 * speed >= gap);
            CHECK(left->position.x < right->position.x);
        }
}

TEST(a_hit_names_the_face_or_corner_and_the_move_goes_on)
{
    static const struct {
        struct point from, heading, normal, end;
    } cases[] = {
        {{11, 8}, {1, 1}, {0, -1}, {15, 7}}, /* the top, then up and on to the right */
        {{8, 10}, {1, 0}, {-1, 0}, {7, 10}}, /* the left side */
        {{8, 8}, {1, 1}, {-1, -1}, {7, 7}},  /* the top left corner */
        {{16, 12}, {-1, -1}, {1, 1}, {17, 13}}, {{12, 12}, {0, -1}, {0, 1}, {12, 13}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct scene *scene = new_scene(REACT_BOUNCE, false);
        add(scene, TARGET, "#####", vec_at(10, 10), still);
        const struct body *ball =
            add(scene, MOVER, "o", vec_at(cases[i].from.x, cases[i].from.y),
                (struct vec){FIXED(4 * cases[i].heading.x), FIXED(4 * cases[i].heading.y)});
        world_step(&scene->world);
        CHECK_INT(scene->hits, 1);
        CHECK_INT(scene->first.normal.x, cases[i].normal.x);
        CHECK_INT(scene->first.normal.y, cases[i].normal.y);
        CHECK_INT(vec_cell(ball->position).x, cases[i].end.x);
        CHECK_INT(vec_cell(ball->position).y, cases[i].end.y);
    }
}

TEST(a_ball_and_a_paddle_that_meet_on_a_diagonal_always_part)
{
    struct rng rng = rng_seeded(3, RNG_RULES);
    int meetings = 0;
    for (int round = 0; round < 1500; round++) {
        struct scene *scene = new_scene(REACT_BOUNCE, false);
        const fixed paddle_speed = rng_between(&rng, FIXED_ONE / 8, FIXED(2));
        const fixed across = -rng_between(&rng, FIXED_ONE / 8, FIXED(2));
        const fixed down = rng_between(&rng, FIXED_ONE / 8, FIXED(1));
        const int x = rng_between(&rng, 25, 33);
        add(scene, TARGET, "=====", vec_at(20, 10), (struct vec){paddle_speed, 0});
        struct body *ball = add(scene, MOVER, "o", vec_at(x, 8), (struct vec){across, down});
        ball->meets = KIND_BIT(TARGET);
        int hits_by_then = 0;
        for (int tick = 0; tick < 80; tick++) {
            world_step(&scene->world);
            CHECK(!world_touching(&scene->world, ball, KIND_BIT(TARGET)));
            hits_by_then = tick < 50 ? scene->hits : hits_by_then;
        }
        CHECK_INT(scene->hits, hits_by_then);
        meetings += scene->hits > 0;
    }
    CHECK_RANGE(meetings, 300, 1500);
}

TEST(a_face_that_catches_up_with_a_ball_sends_it_on_at_its_own_speed)
{
    struct scene *scene = new_scene(REACT_BOUNCE, false);
    add(scene, TARGET, "=====", vec_at(20, 10), (struct vec){FIXED(2), 0});
    const struct body *ball =
        add(scene, MOVER, "o", vec_at(25, 10), (struct vec){FIXED_ONE / 8, 0});
    world_step(&scene->world);
    CHECK_INT(ball->velocity.x, FIXED(2));
}

TEST(a_ship_that_overtakes_its_own_shot_is_not_hit)
{
    struct scene *scene = new_scene(REACT_PASS, false);
    const struct body *ship = add(scene, TARGET, "###", vec_at(10, 10), (struct vec){FIXED(9), 0});
    add(scene, MOVER, "-", vec_at(15, 10), still)->owner = ship->id;
    world_step(&scene->world);
    CHECK_INT(scene->hits, 0);
}

TEST(a_shot_never_hits_its_owner_but_hits_what_it_starts_on)
{
    struct scene *scene = new_scene(REACT_PASS, false);
    const struct body *ship = add(scene, TARGET, "###", vec_at(10, 10), still);
    add(scene, MOVER, "-", vec_at(10, 10), (struct vec){FIXED(5), 0})->owner = ship->id;
    world_step(&scene->world);
    CHECK_INT(scene->hits, 0);
    add(scene, MOVER, "|", vec_at(11, 10), (struct vec){0, -FIXED(1)});
    world_step(&scene->world);
    CHECK_INT(scene->hits, 1);
}

TEST(still_bodies_are_not_tested_and_removed_ones_leave)
{
    struct scene *scene = new_scene(REACT_STOP, false);
    struct body *first = add(scene, TARGET, "#", vec_at(1, 1), still);
    const struct body *second = add(scene, MOVER, "#", vec_at(1, 1), still);
    world_step(&scene->world);
    CHECK_INT(scene->hits, 0);
    body_remove(first);
    world_step(&scene->world);
    CHECK_INT(scene->world.count, 1);
    CHECK(scene->world.bodies[0] == second);
    while (add(scene, TARGET, "#", vec_at(5, 5), still))
        continue;
    CHECK_INT(scene->world.count, 200);
}

TEST(edges_turn_a_body_back_unless_the_world_wraps)
{
    struct scene *walled = new_scene(REACT_BOUNCE, false);
    const struct body *ball = add(walled, MOVER, "oo", vec_at(75, 5), (struct vec){FIXED(3), 0});
    world_step(&walled->world);
    CHECK(!walled->first.other && walled->first.normal.x == -1);
    CHECK_INT(vec_cell(ball->position).x, 75);

    struct scene *round = new_scene(REACT_STOP, true);
    add(round, TARGET, "######", vec_at(76, 0), still); /* reaches column 3 */
    const struct body *bolt = add(round, MOVER, "|", vec_at(3, 19), (struct vec){0, FIXED(9)});
    world_step(&round->world);
    CHECK(round->hits > 0);
    CHECK_INT(vec_cell(bolt->position).y, 21);
}

TEST(a_body_on_the_corner_of_a_world_that_wraps_shows_in_all_four)
{
    struct world world;
    struct canvas canvas = canvas_new(&test_arena, 4, 3);
    world_init(&world, &test_arena,
               (struct world_rules){.bounds = {0, 0, 4, 3}, .wraps = true, .capacity = 1});
    struct shape *shape = shape_new(&test_arena, 2, 2);
    shape_stamp(shape, shape_from_text(&test_arena, "ab", INK_PLAIN), (struct point){0, 0});
    shape_stamp(shape, shape_from_text(&test_arena, "cd", INK_PLAIN), (struct point){0, 1});
    world_add(&world, (struct body){.kind = TARGET, .shape = shape, .position = vec_at(3, 2)});
    struct view view = view_of(&canvas);
    world_draw(&world, &view, KIND_BIT(TARGET));
    CHECK_TEXT(canvas_as_text(&canvas), "d  c\n\nb  a\n");
}

TEST(the_sides_can_join_while_the_top_and_bottom_stay_edges)
{
    struct scene *scene = scene_with(REACT_STOP, false, true);
    const struct body *ledge = add(scene, TARGET, "######", vec_at(76, 4), still);
    add(scene, TARGET, "######", vec_at(0, 10 + 22), still); /* a lap below the ball's row */
    struct body *ball = add(scene, MOVER, "o", vec_at(75, 10), (struct vec){FIXED(6), 0});
    world_step(&scene->world);
    CHECK_INT(scene->hits, 0);
    CHECK_INT(vec_cell(ball->position).x, 3);
    ball->velocity = (struct vec){0, -FIXED(30)};
    world_step(&scene->world);
    CHECK(scene->first.other == ledge && vec_cell(ball->position).y == 5);
    ball->velocity.y = FIXED(30);
    world_step(&scene->world);
    CHECK_INT(vec_cell(ball->position).y, 21);
    const struct vec offset = world_offset(&scene->world, ball->position, ledge->position);
    CHECK(offset.x == -FIXED(5) && offset.y == -FIXED(17));
}

static const char *shifted_picture(int rows)
{
    struct scene *scene = scene_with(REACT_STOP, false, true);
    struct effects *effects = ARENA_NEW(&test_arena, struct effects, 1);
    const struct sprite flash = {.frame_ticks = 1,
                                 .frame_count = 1,
                                 .frames = {shape_from_text(&test_arena, "#", INK_PLAIN)}};
    effects->particles.wrap.x = 78;
    add(scene, TARGET, "ab", vec_at(77, 0), still);
    particles_add(&effects->particles,
                  (struct particle){.position = vec_at(79, 0), .glyphs = "*", .life = 1});
    effects_blast(effects, (struct blast){.sprite = &flash, .center = vec_at(2, 0)});
    effects_caption(effects, (struct caption){.center = vec_at(3, 0), .life = 1}, "!");
    world_shift(&scene->world, rows);
    effects_shift(effects, rows);
    struct canvas canvas = canvas_new(&test_arena, 5, 3);
    struct view view = view_of(&canvas);
    world_draw(&scene->world, &view, KIND_BIT(TARGET));
    particles_draw(&effects->particles, &view);
    blasts_draw(effects, &view);
    captions_draw(effects, &view);
    return canvas_as_text(&canvas);
}

TEST(bodies_and_effects_shift_together)
{
    CHECK_TEXT(shifted_picture(0), "b*#!\n\n\n");
    CHECK_TEXT(shifted_picture(2), "\n\nb*#!\n");
}

TEST(the_broadphase_finds_every_box_that_overlaps)
{
    enum { BOXES = 150, WIDTH = 78, HEIGHT = 22 };
    struct rng rng = rng_seeded(4, RNG_RULES);
    struct broadphase grid;
    struct rect boxes[BOXES];
    broadphase_init(&grid, &test_arena, (struct point){WIDTH, HEIGHT}, BOXES);
    for (int i = 0; i < BOXES; i++) {
        boxes[i].x = rng_between(&rng, -10, WIDTH + 10);
        boxes[i].y = rng_between(&rng, -5, HEIGHT + 5);
        boxes[i].width = rng_between(&rng, 1, 12);
        boxes[i].height = rng_between(&rng, 1, 4);
        broadphase_mark(&grid, i, boxes[i]);
    }
    int near = 0;
    for (int i = 0; i < BOXES; i++)
        for (int j = 0; j < BOXES; j++) {
            const int across = wrap_int(boxes[j].x - boxes[i].x, WIDTH);
            const int down = wrap_int(boxes[j].y - boxes[i].y, HEIGHT);
            const bool overlap = (across < boxes[i].width || WIDTH - across < boxes[j].width) &&
                                 (down < boxes[i].height || HEIGHT - down < boxes[j].height);
            const bool found = broadphase_next(&grid, boxes[i], j, BOXES) == j;
            CHECK(found || !overlap);
            near += found;
        }
    CHECK_RANGE(near, BOXES, BOXES * BOXES / 10);
}
