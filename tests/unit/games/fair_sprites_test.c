/* A user's sprites that count as hitting like ours are ranked, and are used in the daily game. */
#include "support/check.h"
#include "support/files.h"
#include "support/sim.h"

#include <string.h>

/* The same masks, with each frame given twice over. */
static void write_doubled(const struct sprite *sprite, struct writer *file)
{
    writer_printf(file, "sprite: %s\n", sprite->name);
    for (int frame = 0; frame < 2 * sprite->frame_count; frame++) {
        writer_printf(file, "frame:");
        for (int y = 0; y < sprite->height; y++) {
            writer_printf(file, "\n|");
            for (int x = 0; x < sprite->width; x++)
                writer_printf(file, shape_matter(sprite_frame(sprite, frame), x, y) == MATTER_SOLID
                                        ? "#"
                                        : " ");
        }
        writer_printf(file, "\n");
    }
}

static const char *played_with(const struct game *game, const struct sprite_sheet *sheet)
{
    struct game_setup setup = sim_setup(game, 1);
    setup.sprites = sheet;
    struct sim sim = sim_start(game, setup);
    while (sim.ticks < 30 * TICKS_PER_SECOND && sim.status.phase == PHASE_PLAYING)
        sim_pilot(&sim);
    return sim.status.phase == PHASE_PLAYING ? sim_saved_text(&sim) : "";
}

TEST(sprites_that_count_as_fair_leave_the_dogfight_as_it_is)
{
    const struct game *game = game_named("dogfight");
    const struct sprite_sheet ours = builtin_sprites(&test_arena, game);
    const char *usual = played_with(game, &ours);
    for (int i = 0; i < ours.count; i++) {
        const struct sprite *sprite = &ours.sprites[i];
        if (strncmp(sprite->name, game->name, strlen(game->name)) != 0 ||
            !sprite_is_solid(sprite) || 2 * sprite->frame_count > SPRITE_MAX_FRAMES)
            continue;
        struct writer file = {.arena = &test_arena};
        write_doubled(sprite, &file);
        const struct source source = source_of(file.text);
        struct sprite_sheet sheet = builtin_sprites(&test_arena, game);
        CHECK(sheet_replace(&test_arena, &sheet, &source, &(struct problem){0}));
        CHECK_THAT(sheet.sprites[i].hits_differently ||
                       strcmp(played_with(game, &sheet), usual) == 0,
                   "%s changes the game", sprite->name);
    }
}
