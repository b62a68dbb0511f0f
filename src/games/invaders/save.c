/* A saved game is a wave, less the insects that have fallen, after a few fields of its own. It
 * does not depend on the level file, and whatever was in the air is gone. */
#include "garden.h"

enum { RESUME_CALM_TICKS = 150, SINK_TICKS_MAX = 2 * SINK_SECONDS_MAX * TICKS_PER_SECOND };

static bool is_standing(const struct garden *garden, int x, int y)
{
    return shape_matter(garden->cover, x, y) == MATTER_SOLID;
}

static void write_cover(const struct garden *garden, struct writer *writer)
{
    writer_printf(writer, "cover:\n");
    for (int y = 0; y < COVER_HEIGHT; y++) {
        int length = FIELD_WIDTH;
        while (length > 0 && !is_standing(garden, length - 1, y))
            length--;
        writer_add(writer, "|", 1);
        for (int x = 0; x < length; x++)
            writer_add(writer, is_standing(garden, x, y) ? "#" : " ", 1);
        writer_add(writer, "\n", 1);
    }
}

void invaders_save(const void *state, struct writer *writer)
{
    const struct garden *garden = state;
    const struct swarm *swarm = &garden->swarm;
    writer_printf(writer, "lantern: %d\nstreak: %d\nflare-ticks: %d\ndepth: %d\nsink-ticks: %d\n",
                  fixed_floor(garden->lantern->position.x), garden->streak, garden->flare_wait,
                  swarm->depth, swarm->sink_wait);
    write_cover(garden, writer);

    struct wave left = garden->wave;
    for (int i = 0; i < left.flock_count; i++)
        left.flocks[i] = swarm->flocks[i].plan;
    for (const struct insect *one = swarm->insects; one < swarm->insects + swarm->count; one++)
        left.slots[one->line][one->column].letter =
            (char)(one->body ? SPECIES_LETTERS[one->species] : 0);
    invaders_wave_write(&left, writer);
}

static bool read_cover(struct garden *garden, struct section head, struct problem *problem)
{
    const struct entry *picture = section_need(head, "cover", problem);
    if (!picture || !entry_picture_uses(picture, "#", problem) ||
        !entry_picture_fits(picture, FIELD_WIDTH, COVER_HEIGHT, problem))
        return false;
    for (int y = 0; y < COVER_HEIGHT; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (entry_glyph(picture, x, y) == ' ')
                invaders_trample(garden, (struct rect){x, COVER_ROW + y, 1, 1});
    return true;
}

/* The most that a wave can have sunk without landing. */
static int greatest_depth(const struct wave *wave)
{
    int lowest = 0;
    for (int line = 0; line < WAVE_LINES; line++)
        for (int column = 0; column < WAVE_COLUMNS; column++)
            if (wave->slots[line][column].letter)
                lowest = line;
    return GROUND_ROW - 1 - SWARM_ROW - (lowest + 1) * INSECT_HEIGHT;
}

bool invaders_resume(struct garden *garden, const struct resume *resume, struct problem *problem)
{
    struct section flocks = resume->board;
    const struct section head = section_head(&flocks, "flock");
    int depth = 0;
    int x = 0;
    if (!invaders_wave_read(resume->board, &garden->wave, problem) ||
        !section_number(head, "depth", 0, greatest_depth(&garden->wave), &depth, problem) ||
        !section_number(head, "lantern", 0, LANTERN_X_MAX, &x, problem))
        return false;
    invaders_lay_out(garden, depth);
    garden->lantern->position = vec_at(x, LANTERN_ROW);
    garden->score = resume->score;
    garden->lives = max_int(0, resume->lives);
    if (garden->lives)
        invaders_enter(garden, STAGE_CALM, RESUME_CALM_TICKS);
    else
        invaders_enter(garden, STAGE_SNUFFED, SNUFF_TICKS);
    return section_number(head, "streak", 0, STREAK_MAX, &garden->streak, problem) &&
           section_number(head, "flare-ticks", 0, FLARE_TICKS, &garden->flare_wait, problem) &&
           section_number(head, "sink-ticks", 0, SINK_TICKS_MAX, &garden->swarm.sink_wait,
                          problem) &&
           read_cover(garden, head, problem);
}
