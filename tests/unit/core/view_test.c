/* The zoom, and figures drawn by coverage. */
#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include "core/rotate.h"
#include "core/world.h"

#include <wchar.h>

static const struct point field = {FIELD_WIDTH, FIELD_HEIGHT};

static struct view view_in(int columns, int rows, struct tiling tiling)
{
    struct view view = view_fit(field, (struct point){columns, rows}, FIXED(ZOOM_MAX), tiling);
    view.canvas = canvas_new(&test_arena, min_int(columns, view.size.x), view.size.y);
    return view;
}

TEST(the_field_grows_in_proportion_to_fill_its_room)
{
    static const int cases[][4] = {{79, 22, 80, 22},
                                   {120, 27, 98, 27},
                                   {160, 45, 160, 44},
                                   {200, 47, 171, 47},
                                   {1000, 500, 320, 88}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct view view = view_in(cases[i][0], cases[i][1], (struct tiling){0});
        CHECK_INT(view.size.x, cases[i][2]);
        CHECK_INT(view.size.y, cases[i][3]);
    }
}

static void check_tiles(int columns, int rows, struct tiling tiling)
{
    const struct view view =
        view_fit(field, (struct point){columns, rows}, FIXED(ZOOM_MAX), tiling);
    CHECK(view.size.x <= columns && view.size.y <= rows);
    const struct rect first = view_box(&view, (struct rect){0, tiling.top, tiling.width, 1});
    for (int y = 0; y < tiling.rows; y++)
        for (int x = 0; x < FIELD_WIDTH / tiling.width; x++) {
            const struct rect tile =
                view_box(&view, (struct rect){x * tiling.width, tiling.top + y, tiling.width, 1});
            CHECK(tile.width == first.width && tile.height == first.height);
            CHECK(tile.x == x * first.width && tile.y == first.y + y * first.height);
        }
    const struct rect whole = view_box(&view, (struct rect){0, 0, FIELD_WIDTH, FIELD_HEIGHT});
    CHECK(whole.y == 0 && whole.width == view.size.x && whole.height == view.size.y);
    for (int i = 0; i < FIELD_WIDTH; i++) {
        const struct rect cell = view_box(&view, (struct rect){i, i % FIELD_HEIGHT, 1, 1});
        const struct point back =
            view_field_cell(&view, (struct point){cell.x, cell.y + cell.height - 1});
        CHECK(cell.width > 0 && cell.height > 0 && back.x == i && back.y == i % FIELD_HEIGHT);
    }
}

TEST(tiles_are_equal_and_seamless_and_the_mouse_maps_back_in_any_room)
{
    struct rng rng = rng_seeded(1, RNG_PILOT);
    for (int i = 0; i < 2000; i++) {
        struct tiling tiling = {.width = rng_between(&rng, 2, 10)};
        tiling.top = rng_between(&rng, 0, 4);
        tiling.rows = rng_between(&rng, 1, 14);
        const int columns = rng_between(&rng, FIELD_WIDTH, 340);
        check_tiles(columns, rng_between(&rng, FIELD_HEIGHT, 95), tiling);
    }
}

TEST(in_79_columns_the_last_of_the_field_is_still_seen)
{
    struct view view = view_in(79, 22, (struct tiling){0});
    view_put(&view, vec_at(79, 0), 'o', INK_PLAIN);
    view_shape(&view, shape_from_text(&test_arena, "O", INK_PLAIN), vec_at(79, 1), INK_PLAIN);
    CHECK_INT(canvas_find(&view.canvas, "o").x, 78);
    CHECK_INT(canvas_find(&view.canvas, "O").x, 78);
}

static const char *wedge_at(int zoom, angle turn, enum glyph_set glyphs, const char *silhouette)
{
    struct sprite_sheet sheet = {0};
    const struct source source =
        source_of(arena_printf(&test_arena, "sprite: wedge\nframe:\n|=>\n%s", silhouette));
    CHECK(sheet_add(&test_arena, &sheet, &source, &(struct problem){0}));
    struct view view = view_fit((struct point){2, 1}, (struct point){2 * zoom, zoom}, FIXED(zoom),
                                (struct tiling){0});
    view.canvas = canvas_new(&test_arena, view.size.x, view.size.y);
    view.glyphs = glyphs;
    view_figure(&view, (struct figure){.sprite = sheet.sprites, .turn = turn},
                (struct vec){FIXED_ONE, FIXED_ONE / 2});
    return canvas_as_text(&view.canvas);
}

TEST(a_figure_is_its_frame_when_small_and_its_silhouette_when_large)
{
    static const char wedge[] = "silhouette:\n|###.....\n|#######.\n|#######.\n|###.....\n";
    CHECK_TEXT(wedge_at(1, 0, GLYPHS_ASCII, wedge), "=>\n");
    CHECK_TEXT(wedge_at(2, 0, GLYPHS_ASCII, wedge), "8b_,\n8P\"`\n");
    CHECK_TEXT(wedge_at(2, DEGREES(180), GLYPHS_ASCII, wedge), "._d8\n'\"Y8\n");
    CHECK_TEXT(wedge_at(2, 0, GLYPHS_BLOCKS, wedge), "█▙▄▖\n█▛▀▘\n");
    CHECK_TEXT(wedge_at(2, 0, GLYPHS_ASCII, ""), "==>>\n==>>\n");
}

static bool is_near_solid(const struct shape *mask, struct point at)
{
    for (int i = 0; i < 9; i++)
        if (shape_matter(mask, at.x + i % 3 - 1, at.y + i / 3 - 1) != MATTER_NONE)
            return true;
    return false;
}

/* Quarter 0 is the top left. A glyph that is no block is taken to fill its cell. */
static bool has_ink(struct cell cell, int quarter)
{
    static const wchar_t blocks[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const wchar_t *block = wcschr(blocks, (wchar_t)cell.glyph);
    return !block || cell.ink & (INK_FILL | INK_SOLID) || (block - blocks) >> quarter & 1;
}

/* Draws a body near the top left, and holds the picture and the mask against each other. */
static void check_fit(struct view *view, struct body body)
{
    static struct world world;
    if (!world.bodies)
        world_init(&world, &test_arena, (struct world_rules){.capacity = 1});
    world_clear(&world);
    const struct rect box = body_box(world_add(&world, body));
    canvas_clear(&view->canvas);
    world_draw(&world, view, ~0U);
    bool seen[FIELD_HEIGHT + 2][FIELD_WIDTH + 2] = {0};
    for (int y = 0; y < 2 * view->canvas.height; y++)
        for (int x = 0; x < 2 * view->canvas.width; x++) {
            const struct cell *cell = canvas_at(&view->canvas, x / 2, y / 2);
            if ((cell->glyph == ' ' && !cell->ink) || !has_ink(*cell, x % 2 + y % 2 * 2))
                continue;
            const struct point at = {FIXED(2 * x + 1) / (4 * view->zoom.x),
                                     FIXED(2 * y + 1) / (4 * view->zoom.y)};
            CHECK_THAT(is_near_solid(body.shape, (struct point){at.x - box.x, at.y - box.y}),
                       "%s, frame %d, turn %d, is drawn off its mask:\n%s", body.sprite->name,
                       body.frame, body.turn, canvas_as_text(&view->canvas));
            for (int i = 0; i < 9; i++)
                seen[at.y + i / 3][at.x + i % 3] = true;
        }
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            CHECK_THAT(shape_matter(body.shape, x, y) != MATTER_SOLID ||
                           seen[box.y + y + 1][box.x + x + 1],
                       "%s, frame %d, turn %d, is hit where it is not drawn:\n%s",
                       body.sprite->name, body.frame, body.turn, canvas_as_text(&view->canvas));
}

static void check_sprite(struct view *view, const struct sprite *sprite)
{
    enum { HEADINGS = 16 };
    const bool is_turned = sprite->turns && sprite->frame_count == 1;
    for (int i = 0;
         i < (is_turned ? HEADINGS : max_int(sprite->frame_count, sprite->silhouette_count)); i++) {
        const angle turn =
            sprite->turns ? i * ANGLE_TURN / (is_turned ? HEADINGS : sprite->frame_count) : 0;
        struct body body = {.sprite = sprite,
                            .frame = i,
                            .turn = turn,
                            .shape = is_turned ? shape_turned(&test_arena, sprite->frames[0], turn)
                                               : sprite_frame(sprite, i)};
        /* The mask keeps to whole cells, so the two are furthest apart at a cell's corners. */
        for (int corner = 0; corner < 4; corner++) {
            body.position = (struct vec){FIXED(2) + corner % 2 * (FIXED_ONE - 1),
                                         FIXED(2) + corner / 2 * (FIXED_ONE - 1)};
            check_fit(view, body);
        }
    }
}

TEST(every_figure_is_drawn_within_a_cell_of_its_mask_at_every_zoom_and_angle)
{
    const struct sprite_sheet sheet = builtin_sprites(&test_arena, NULL);
    int checked = 0;
    for (int rows = FIELD_HEIGHT; rows <= ZOOM_MAX * FIELD_HEIGHT; rows += rows < 50 ? 1 : 2) {
        struct view view = view_in(1000, rows, (struct tiling){0});
        view.glyphs = GLYPHS_BLOCKS;
        for (const struct sprite *sprite = sheet.sprites; sprite < sheet.sprites + sheet.count;
             sprite++)
            if (sprite_is_solid(sprite) && sprite->width < FIELD_WIDTH - 2 &&
                sprite->height < FIELD_HEIGHT - 2) {
                check_sprite(&view, sprite);
                checked++;
            }
    }
    CHECK(checked > 0);
}
