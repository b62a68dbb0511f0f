/* The picture, at every size. */
#include "field.h"

#include "games/invaders/paint.h"

#include <string.h>

static struct view blank_view(const struct sim *sim, int rows, enum glyph_set glyphs)
{
    struct view view =
        view_fit((struct point){FIELD_WIDTH, FIELD_HEIGHT}, (struct point){400, rows},
                 FIXED(ZOOM_MAX), sim->game->tiling(sim->state));
    view.canvas = canvas_new(&test_arena, view.size.x, view.size.y);
    view.glyphs = glyphs;
    return view;
}

static bool is_drawn(const struct view *view, int x, int y)
{
    const struct cell *cell = canvas_at(&view->canvas, x, y);
    return cell->glyph != ' ' || cell->ink & INK_FILL;
}

/* Holds all that is on the canvas against one body's mask, both ways, to within a cell. */
static void check_fit(const struct view *view, const struct body *body)
{
    const struct rect box = body_box(body);
    const struct rect around = rect_overlap(
        view_box(view, (struct rect){box.x - 4, box.y - 4, box.width + 8, box.height + 8}),
        (struct rect){0, 0, view->size.x, view->size.y});
    bool seen[FIELD_HEIGHT + 2][FIELD_WIDTH + 2] = {0};
    for (int y = around.y; y < around.y + around.height; y++)
        for (int x = around.x; x < around.x + around.width; x++) {
            if (!is_drawn(view, x, y))
                continue;
            const struct point at = view_field_cell(view, (struct point){x, y});
            bool is_near = false;
            for (int i = 0; i < 9; i++) {
                is_near |= shape_matter(body->shape, at.x - box.x + i % 3 - 1,
                                        at.y - box.y + i / 3 - 1) != MATTER_NONE;
                seen[at.y + i / 3][at.x + i % 3] = true;
            }
            CHECK_THAT(is_near, "kind %d, tag %d is drawn off its mask in %d rows:\n%s", body->kind,
                       body->tag, view->size.y, canvas_as_text(&view->canvas));
        }
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            CHECK_THAT(shape_matter(body->shape, x, y) != MATTER_SOLID ||
                           seen[box.y + y + 1][box.x + x + 1],
                       "kind %d, tag %d is hit where it is not drawn in %d rows:\n%s", body->kind,
                       body->tag, view->size.y, canvas_as_text(&view->canvas));
}

static void check_at_every_size(const struct sim *sim, const struct body *body)
{
    const struct battle *battle = battle_of(sim);
    for (int rows = FIELD_HEIGHT; rows <= ZOOM_MAX * FIELD_HEIGHT; rows += rows < 48 ? 1 : 4) {
        struct view view = blank_view(sim, rows, rows % 3 ? GLYPHS_ASCII : GLYPHS_BLOCKS);
        if (body->kind == ALIEN)
            invaders_draw_rack(battle, &view);
        else if (body->kind == SHIP || body->kind == SHIELDS)
            invaders_draw_crumbling(battle, body, body->shape->height, &view);
        else if (body->kind == CANNON)
            invaders_draw_cannons(battle, &view);
        else
            invaders_draw_bodies(battle, &view, KIND_BIT(body->kind));
        check_fit(&view, body);
    }
}

TEST(invaders_of_every_kind_and_line_are_drawn_within_a_cell_of_their_masks)
{
    for (int i = 0; i < PICTURE_LINES; i++) {
        const char *wave = arena_printf(&test_arena, QUIET "group:\n%.*s|   %c\n", 2 * i,
                                        "|\n|\n|\n|\n|\n", "DAS321"[i]);
        const struct sim sim = begin(wave, 1 + i);
        check_at_every_size(&sim, battle_of(&sim)->aliens[0].body);
    }
}

TEST(invaders_fliers_shields_and_ships_are_drawn_within_a_cell_of_their_masks)
{
    static const int fliers[][3] = {{SAUCER, 0, SAUCER_ROW}, {BOMB, BOMB_AIMED, 7},
                                    {BOMB, BOMB_SHELL, 8},   {DIVER, ALIEN_MITE, 9},
                                    {SHOT, WEAPON_PLAIN, 5}, {DROP, WEAPON_RAPID, 6}};
    struct sim sim = begin(NULL, 12);
    for (int i = 0; i < COUNT_OF(fliers); i++) {
        const enum kind kind = (enum kind)fliers[i][0];
        const fixed fall = kind == SAUCER ? 0 : kind == SHOT ? -SHOT_SPEED : PER_SECOND(8);
        struct body *body = invaders_launch(battle_of(&sim), kind, fliers[i][1],
                                            vec_at(20 + i, fliers[i][2]), (struct vec){1, fall});
        check_at_every_size(&sim, body);
        body_remove(body);
    }
    while (sim.ticks < 600)
        sim_pilot(&sim);
    check_at_every_size(&sim, first_of(&sim, CANNON));
    check_at_every_size(&sim, first_of(&sim, SHIP));
    check_at_every_size(&sim, first_of(&sim, SHIELDS));
}

/* The field's rows in 80x24, 120x30, 160x48, 200x50 and 238x63. */
static const int usual_rows[] = {22, 27, 44, 47, 60};

TEST(invaders_in_a_rack_look_alike_and_stand_evenly_apart)
{
    const struct sim sim =
        begin(QUIET "group:\n|2 2 2 2 2\n|2 2 2 2 2\n|2 2 2 2 2\n|2 2 2 2 2\n|2 2 2 2 2\n", 1);
    for (int i = 0; i < COUNT_OF(usual_rows); i++) {
        struct view view = blank_view(&sim, usual_rows[i], GLYPHS_ASCII);
        invaders_draw_rack(battle_of(&sim), &view);
        const struct point pitch = {fixed_round(view.zoom.x * 2 * COLUMN_PITCH),
                                    (int[]){2, 3, 4, 4, 5}[i]};
        int top = 0;
        while (!strcspn(canvas_as_text(&view.canvas) + top, "\n"))
            top++;
        for (int y = 0; y < 5 * pitch.y; y++)
            for (int x = 0; x < 5 * pitch.x; x++) {
                CHECK_INT(canvas_at(&view.canvas, x, top + y)->glyph,
                          canvas_at(&view.canvas, x % pitch.x, top + y % pitch.y)->glyph);
                /* At zoom 1 there is no row to spare, so the second is only legs. */
                if (y % pitch.y == pitch.y - 1)
                    CHECK(i ? !is_drawn(&view, x, top + y)
                            : !(canvas_at(&view.canvas, x, top + y)->ink & INK_FILL));
            }
    }
}

TEST(invaders_sprites_that_the_user_replaced_show_at_every_size)
{
    static const char *const names[] = {"alien-10",   "alien-20", "alien-30", "cannon", "shot",
                                        "bomb-aimed", "shield",   "rubble",   "burst",  "backdrop"};
    const struct game *game = game_named("invaders");
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
        const struct source source =
            source_of(arena_printf(&test_arena, "sprite: invaders-%s\nframe:\n|%s\n", names[i],
                                   strcmp(names[i], "shield") ? "$" : "$$$$$$$$\n|$$$$$$$$"));
        CHECK(sheet_replace(&test_arena, &sheet, &source, &(struct problem){0}));
        struct game_setup setup = sim_setup(game, 1);
        setup.sprites = &sheet;
        struct sim sim = sim_start(game, setup);
        for (int x = 12; x < 70; x += 2)
            invaders_shields_erode(battle_of(&sim), (struct point){x, SHIELD_ROW + 1});
        sim_tick(&sim, fire);
        drop_bomb_at(&sim, BOMB_AIMED, 5, 13);
        invaders_show_burst(battle_of(&sim), 0, battle_of(&sim)->aliens[5].body, 10);
        for (int size = 0; size < COUNT_OF(usual_rows); size++) {
            const struct view view = sim_zoomed(&sim, 400, usual_rows[size]);
            CHECK_THAT(canvas_find(&view.canvas, "$").x >= 0, "%s does not show in %d rows",
                       names[i], usual_rows[size]);
        }
    }
}

TEST(invaders_show_nothing_of_a_loss_before_its_tick)
{
    struct sim sim = begin(QUIET SLOW_ROW, 1);
    drop_bomb_at(&sim, BOMB_AIMED, own_column(&sim), 17);
    for (; !(sim.status.events & EVENT_LOSS); sim_tick(&sim, idle)) {
        CHECK_HAS(sim_picture(&sim), "[###]");
        CHECK(sim.status.lives == 3 && !battle_of(&sim)->effects.blast_count);
    }
    CHECK_LACKS(sim_picture(&sim), "[###]");
    CHECK(sim.status.lives == 2 && battle_of(&sim)->effects.shake_ticks);
}

/* In how many ticks the rack is seen to move, while it takes four laps. */
static int moves_seen_at(int detail)
{
    struct sim sim = begin(QUIET "group:\n|1 2 3 1 2\n", 1);
    sim.canvas.detail = detail;
    int moves = 0;
    for (const char *before = sim_picture(&sim); sim.ticks < 20;) {
        sim_tick(&sim, idle);
        const char *after = sim_picture(&sim);
        moves += strcmp(before, after) != 0;
        before = after;
    }
    return moves;
}

TEST(invaders_on_a_slow_link_show_every_other_step)
{
    CHECK_INT(moves_seen_at(DETAIL_FULL), 20);
    CHECK_INT(moves_seen_at(2), 10);
}

TEST(invaders_own_drawings_do_not_hide_a_users_silhouette)
{
    const struct game *game = game_named("invaders");
    struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    const struct source source =
        source_of("sprite: invaders-cannon\nframe:\n|$\nsilhouette:\n|#\n");
    CHECK(sheet_replace(&test_arena, &sheet, &source, &(struct problem){0}));
    struct game_setup setup = sim_setup(game, 1);
    setup.sprites = &sheet;
    struct sim sim = sim_start(game, setup);
    const struct view view = sim_zoomed(&sim, 400, 48);
    CHECK(canvas_find(&view.canvas, "88888888").x >= 0);
}
