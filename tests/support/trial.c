#include "support/trial.h"

#include "support/check.h"
#include "support/files.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct game_setup trial_setup(const struct game *game, uint32_t seed)
{
    static struct sprite_sheet sprites;
    static struct level_set *levels;
    static const struct game *levels_game;
    if (!sprites.count)
        sprites = builtin_sprites(&test_arena);
    if (levels_game != game) {
        levels_game = game;
        levels = ARENA_NEW(&test_arena, struct level_set, 1);
        *levels = builtin_levels(&test_arena, game);
    }
    return (struct game_setup){.seed = seed,
                               .difficulty = DIFFICULTY_NORMAL,
                               .players = 1,
                               .sprites = &sprites,
                               .levels = levels,
                               .level = 1,
                               .weather = {.density = 100},
                               .surroundings = {80, 24, 0}};
}

const struct level_set *trial_levels(const struct game *game, const char *text)
{
    struct level_set *set = ARENA_NEW(&test_arena, struct level_set, 1);
    const struct source source = source_of(text);
    struct problem problem;
    CHECK_THAT(game->read_levels(&test_arena, &source, set, &problem), "%d:%d: %s", problem.line,
               problem.column, problem.message);
    return set;
}

const char *trial_level_problem(const struct game *game, const char *text)
{
    struct level_set set = {0};
    const struct source source = source_of(text);
    struct problem problem;
    if (game->read_levels(&test_arena, &source, &set, &problem))
        return "";
    return arena_printf(&test_arena, "%d:%d: %s", problem.line, problem.column, problem.message);
}

static void look(struct trial *trial)
{
    const char *broken = trial->game->broken_rule(trial->state);
    CHECK_THAT(!broken, "%s, seed %u, tick %d: %s\n%s", trial->game->name, trial->setup.seed,
               trial->ticks, broken, trial_picture(trial));
    trial->status = trial->game->status(trial->state);
}

struct trial trial_start(const struct game *game, struct game_setup setup)
{
    const bool fills = game->traits & TRAIT_SCREENSAVER;
    struct problem problem;
    struct trial trial = {.game = game,
                          .setup = setup,
                          .state = game->start(&test_arena, &setup, &problem),
                          .canvas = canvas_new(&test_arena,
                                               fills ? setup.surroundings.width : FIELD_WIDTH,
                                               fills ? setup.surroundings.height : FIELD_HEIGHT)};
    CHECK_THAT(trial.state, "%s: line %d: %s", game->name, problem.line, problem.message);
    look(&trial);
    return trial;
}

void trial_tick_all(struct trial *trial, const struct input inputs[PLAYERS_MAX])
{
    trial->game->tick(trial->state, inputs);
    trial->ticks++;
    look(trial);
}

void trial_tick(struct trial *trial, struct input input)
{
    trial_tick_all(trial, (struct input[PLAYERS_MAX]){input});
}

void trial_pilot(struct trial *trial)
{
    struct input inputs[PLAYERS_MAX] = {0};
    for (int player = 0; player < trial->setup.players; player++)
        inputs[player] = trial->game->autopilot(trial->state, player);
    trial_tick_all(trial, inputs);
}

struct trial trial_resume(const struct trial *trial)
{
    struct writer writer = {.arena = &test_arena};
    trial->game->save(trial->state, &writer);
    const struct source source = writer_source(&writer, "save");
    struct resume *resume = ARENA_NEW(&test_arena, struct resume, 1);
    *resume = (struct resume){.score = trial->status.score, .lives = trial->status.lives};
    struct problem problem;
    CHECK_THAT(document_read(&test_arena, &source, &resume->board, &problem), "%s in:\n%s",
               problem.message, source.bytes);
    struct game_setup setup = trial->setup;
    setup.level = max_int(1, trial->status.level);
    setup.resume = resume;
    return trial_start(trial->game, setup);
}

const char *trial_picture(struct trial *trial)
{
    canvas_clear(&trial->canvas);
    trial->game->draw(trial->state, &trial->canvas);
    return canvas_as_text(&trial->canvas);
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
