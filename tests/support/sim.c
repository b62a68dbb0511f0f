#include "support/sim.h"

#include "support/check.h"
#include "support/files.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct game_setup sim_setup(const struct game *game, uint32_t seed)
{
    static struct sprite_sheet sprites;
    static struct level_set *levels;
    static const struct game *levels_game;
    if (!sprites.count)
        sprites = builtin_sprites(&test_arena, NULL);
    if (levels_game != game) {
        levels_game = game;
        levels = ARENA_NEW(&test_arena, struct level_set, 1);
        *levels = builtin_levels(&test_arena, game);
    }
    struct game_setup setup = {.seed = seed,
                               .difficulty = DIFFICULTY_NORMAL,
                               .players = 1,
                               .sprites = &sprites,
                               .levels = levels,
                               .level = 1,
                               .surroundings = {.width = 80, .height = 24}};
    game_usual_options(game, setup.options);
    return setup;
}

const struct level_set *sim_levels(const struct game *game, const char *text)
{
    struct level_set *set = ARENA_NEW(&test_arena, struct level_set, 1);
    const struct source source = source_of(text);
    struct problem problem = {0};
    CHECK_THAT(game->read_levels(&test_arena, &source, set, &problem), "%d:%d: %s", problem.line,
               problem.column, problem.message);
    return set;
}

const char *sim_level_problem(const struct game *game, const char *text)
{
    struct level_set set = {0};
    const struct source source = source_of(text);
    struct problem problem = {0};
    if (game->read_levels(&test_arena, &source, &set, &problem))
        return "";
    return arena_printf(&test_arena, "%d:%d: %s", problem.line, problem.column, problem.message);
}

static void look(struct sim *sim)
{
    const char *broken = sim->game->broken_rule(sim->state);
    CHECK_THAT(!broken, "%s, seed %u, tick %d: %s\n%s", sim->game->name, sim->setup.seed,
               sim->ticks, broken, sim_picture(sim));
    sim->status = sim->game->status(sim->state);
}

const char *sim_level_findings(const struct game *game, const char *text)
{
    struct findings findings = {.arena = &test_arena};
    const struct source source = source_of(text);
    game->read_levels(&test_arena, &source, &(struct level_set){0},
                      &(struct problem){.findings = &findings});
    struct writer lines = {.arena = &test_arena};
    for (const struct finding *at = findings.items; at < findings.items + findings.count; at++)
        writer_printf(&lines, "%d:%d: %s%s\n", at->line, at->column,
                      at->is_warning ? "warning: " : "", at->message);
    return writer_source(&lines, "").bytes;
}

struct sim sim_start(const struct game *game, struct game_setup setup)
{
    const bool fills = game->traits & TRAIT_SCREENSAVER;
    struct problem problem = {0};
    struct sim sim = {.game = game,
                      .setup = setup,
                      .state = game->start(&test_arena, &setup, &problem),
                      .canvas =
                          canvas_new(&test_arena, fills ? setup.surroundings.width : FIELD_WIDTH,
                                     fills ? setup.surroundings.height : FIELD_HEIGHT)};
    CHECK_THAT(sim.state, "%s: line %d: %s", game->name, problem.line, problem.message);
    look(&sim);
    return sim;
}

void sim_tick_all(struct sim *sim, const struct input inputs[PLAYERS_MAX])
{
    sim->game->tick(sim->state, inputs);
    sim->ticks++;
    look(sim);
}

void sim_tick(struct sim *sim, struct input input)
{
    sim_tick_all(sim, (struct input[PLAYERS_MAX]){input});
}

void sim_pilot(struct sim *sim)
{
    struct input inputs[PLAYERS_MAX] = {0};
    for (int player = 0; player < sim->setup.players; player++)
        inputs[player] = sim->game->autopilot(sim->state, player);
    sim_tick_all(sim, inputs);
}

struct sim sim_resume(const struct sim *sim)
{
    struct writer writer = {.arena = &test_arena};
    sim->game->save(sim->state, &writer);
    const struct source source = writer_source(&writer, "save");
    struct resume *resume = ARENA_NEW(&test_arena, struct resume, 1);
    *resume = (struct resume){.score = sim->status.score, .lives = sim->status.lives};
    struct problem problem = {0};
    CHECK_THAT(document_read(&test_arena, &source, &resume->board, &problem), "%s in:\n%s",
               problem.message, source.bytes);
    struct game_setup setup = sim->setup;
    setup.level = max_int(1, sim->status.level);
    setup.resume = resume;
    return sim_start(sim->game, setup);
}

const char *sim_picture(struct sim *sim)
{
    sim_draw(sim, &sim->canvas);
    return canvas_as_text(&sim->canvas);
}

void sim_draw(const struct sim *sim, struct canvas *canvas)
{
    struct view view = view_of(canvas);
    canvas_clear(canvas);
    sim->game->draw(sim->state, &view);
}

struct view sim_zoomed(const struct sim *sim, int columns, int rows)
{
    struct view view = view_fit(
        (struct point){FIELD_WIDTH, FIELD_HEIGHT}, (struct point){columns, rows}, FIXED(ZOOM_MAX),
        sim->game->tiling ? sim->game->tiling(sim->state) : (struct tiling){0});
    view.canvas = canvas_new(&test_arena, min_int(columns, view.size.x), view.size.y);
    sim->game->draw(sim->state, &view);
    return view;
}

const char *sim_saved_text(const struct sim *sim)
{
    struct writer writer = {.arena = &test_arena};
    sim->game->save(sim->state, &writer);
    return writer_source(&writer, "").bytes;
}

void sim_check_resuming(struct sim *sim, int ticks, struct rng *rng)
{
    struct sim resumed = sim_resume(sim);
    struct input slip = {0};
    const bool slips = rng_percent(rng, 25);
    for (; ticks > 0 && sim->status.phase == PHASE_PLAYING; ticks--) {
        input_wander(&slip, rng);
        const struct input input = slips ? slip : sim->game->autopilot(sim->state, 0);
        sim_tick(sim, input);
        sim_tick(&resumed, input);
    }
    CHECK_INT(resumed.status.phase, sim->status.phase);
    if (sim->status.phase == PHASE_PLAYING)
        CHECK_TEXT(sim_saved_text(&resumed), sim_saved_text(sim));
    CHECK_INT(resumed.status.score, sim->status.score);
    CHECK_INT(resumed.status.lives, sim->status.lives);
    CHECK_INT(resumed.status.level, sim->status.level);
}

static void add_character(struct writer *text, uint32_t character)
{
    char bytes[MB_LEN_MAX];
    if (character > GLYPH_RIGHT_HALF)
        writer_add(text, bytes, (size_t)wctomb(bytes, (wchar_t)character));
}

const char *canvas_as_text(const struct canvas *canvas)
{
    struct writer text = {.arena = &test_arena};
    for (int y = 0; y < canvas->height; y++) {
        int width = canvas->width;
        while (width > 0 && canvas_at(canvas, width - 1, y)->glyph == ' ')
            width--;
        for (int x = 0; x < width; x++) {
            add_character(&text, canvas_at(canvas, x, y)->glyph);
            add_character(&text, canvas_at(canvas, x, y)->accent);
        }
        writer_add(&text, "\n", 1);
    }
    return writer_source(&text, "").bytes;
}

struct point canvas_find(const struct canvas *canvas, const char *text)
{
    const int length = (int)strlen(text);
    for (int y = canvas->height - 1; y >= 0; y--)
        for (int x = 0; x + length <= canvas->width; x++) {
            int same = 0;
            while (same < length && canvas_at(canvas, x + same, y)->glyph == (uint8_t)text[same])
                same++;
            if (same == length)
                return (struct point){x, y};
        }
    return (struct point){-1, -1};
}

void input_wander(struct input *input, struct rng *rng)
{
    input->pressed = 0;
    if (!rng_percent(rng, 8))
        return;
    input->x = (int8_t)rng_between(rng, -PUSH_FULL, PUSH_FULL);
    input->y = (int8_t)rng_between(rng, -PUSH_FULL, PUSH_FULL);
    input->pressed = (uint8_t)rng_between(rng, 0, 2 * BUTTON_NEXT - 1);
    input->firing = rng_percent(rng, 50);
    input->pointing = rng_percent(rng, 15);
    input->pointer_x = (int8_t)rng_between(rng, 0, FIELD_WIDTH - 1);
    input->pointer_y = (int8_t)rng_between(rng, 0, FIELD_HEIGHT - 1);
}
