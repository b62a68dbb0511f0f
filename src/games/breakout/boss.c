/* A boss flies along the top of the court, takes many hits, and spits fire at the paddle. */
#include "show.h"

enum {
    HIT_POINTS = 100,
    GUARD_TICKS = TICKS_PER_SECOND / 3,
    HITS_PER_CAPSULE = 4,
    FIREBALL_SPEED = PER_SECOND(8),
};

struct vec breakout_boss_position(const struct breakout *game)
{
    const struct vec home =
        vec_at(breakout_boss_home(&game->plan->boss, game->world.rules.bounds).x, 0);
    return (struct vec){home.x + game->boss.patrol.offset, home.y};
}

void breakout_boss_add(struct breakout *game)
{
    const struct boss_plan *plan = &game->plan->boss;
    struct boss *boss = &game->boss;
    boss->guard_ticks = 0;
    boss->fire_ticks = plan->fire_seconds * TICKS_PER_SECOND;
    boss->body = NULL;
    if (boss->hits_left > 0)
        boss->body =
            world_add(&game->world, (struct body){.kind = KIND_BOSS,
                                                  .shape = sprite_frame(&plan->sprite, 0),
                                                  .position = breakout_boss_position(game)});
}

bool breakout_boss_is_enraged(const struct breakout *game)
{
    return 2 * game->boss.hits_left <= game->plan->boss.hits;
}

/* Its fire goes out with it, and its wall comes down. */
static void fall(struct breakout *game)
{
    const struct rect box = body_box(game->boss.body);
    struct body *body;
    for (int i = 0;
         (body = world_next(&game->world, KIND_BIT(KIND_BOSS) | KIND_BIT(KIND_FIREBALL), &i));)
        body_remove(body);
    game->boss.body = NULL;
    breakout_show_downfall(game, box);
    breakout_demolish(game, rect_middle(box));
}

void breakout_boss_strike(struct breakout *game, struct point cell, int ball)
{
    struct boss *boss = &game->boss;
    const struct vec at = vec_at(cell.x, cell.y);
    if (boss->guard_ticks > 0)
        return;
    boss->guard_ticks = GUARD_TICKS;
    game->events |= EVENT_HIT;
    breakout_drain(game);
    breakout_show_sparks(game, at, INK_RED | INK_BOLD);
    breakout_show_blast(game, (struct rect){cell.x, cell.y, 1, 1}, INK_PLAIN);
    effects_points(&game->effects, at, breakout_credit(game, ball, HIT_POINTS),
                   INK_YELLOW | INK_BOLD);
    if (--boss->hits_left == 0)
        fall(game);
    else if (boss->hits_left % HITS_PER_CAPSULE == 0)
        breakout_capsule_drop(game, CAPSULE_ANY, (struct rect){cell.x, cell.y, 1, 1});
}

/* The fireball falls on where the paddle is now. */
static void spit(struct breakout *game)
{
    const struct rect box = body_box(game->boss.body);
    const struct rect court = game->world.rules.bounds;
    const int width = game->kit.fireball->width;
    const struct point from = {
        clamp_int(rect_middle(box).x - width / 2, court.x, court.x + court.width - width),
        box.y + box.height - 1};
    const int across = breakout_paddle_middle(game) - width / 2 - from.x;
    if (world_count(&game->world, KIND_BIT(KIND_FIREBALL)) < FIREBALLS_MAX)
        breakout_add_mover(
            game, (struct body){.kind = KIND_FIREBALL,
                                .position = vec_at(from.x, from.y),
                                .velocity = {FIREBALL_SPEED * across / (PADDLE_ROW - from.y),
                                             FIREBALL_SPEED}});
}

void breakout_boss_tick(struct breakout *game)
{
    struct boss *boss = &game->boss;
    const int period = game->plan->boss.fire_seconds * TICKS_PER_SECOND;
    count_down(&boss->guard_ticks);
    if (!boss->body || period == 0 || count_down(&boss->fire_ticks))
        return;
    spit(game);
    boss->fire_ticks = breakout_boss_is_enraged(game) ? period * 2 / 3 : period;
}

/* Fire burns the paddle narrow for a while. */
enum reaction breakout_fireball_hit(struct breakout *game, const struct hit *hit)
{
    body_remove(hit->body);
    if (!hit->other)
        return REACT_STOP;
    game->events |= EVENT_HIT;
    breakout_start_timer(game, POWER_NARROW);
    breakout_show_splash(game, body_center(hit->body));
    breakout_announce(game, "scorched!");
    return REACT_PASS;
}
