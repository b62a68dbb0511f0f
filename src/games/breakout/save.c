/* A saved game is what is left of the wall, the paddle's tilt and the powers in force. It goes on
 * from a serve. */
#include "breakout.h"

void breakout_save(void *state, struct writer *writer)
{
    const struct breakout *game = state;
    writer_printf(writer, "tilt: %d\n", game->paddle.tilt);
    for (int power = 0; power < TIMED_POWERS; power++)
        if (game->power_ticks[power] > 0)
            writer_printf(writer, "%s-ticks: %d\n", breakout_powers[power].name,
                          game->power_ticks[power]);
    breakout_write_wall(&game->wall, writer);
}

bool breakout_resume(struct breakout *game, struct arena *arena, const struct resume *saved,
                     struct problem *problem)
{
    const char *keys[TIMED_POWERS + 8] = {[TIMED_POWERS] = "tilt", WALL_KEYS, NULL};
    for (int power = 0; power < TIMED_POWERS; power++) {
        keys[power] = arena_printf(arena, "%s-ticks", breakout_powers[power].name);
        if (!section_number(saved->board, keys[power], 0, breakout_powers[power].ticks,
                            &game->power_ticks[power], problem))
            return false;
    }
    struct wall wall;
    if (!section_allow(saved->board, keys, problem) ||
        !section_number(saved->board, "tilt", -TILT_MAX, TILT_MAX, &game->paddle.tilt, problem) ||
        !breakout_read_wall(arena, saved->board, &wall, problem))
        return false;
    game->score = saved->score;
    game->lives = max_int(0, saved->lives);
    game->ignore_fire = true;
    breakout_begin_level(game, game->level, &wall);
    return true;
}
