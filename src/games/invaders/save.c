/* A saved battle: the wave with what is left of it, the shields, every timer and all that flies.
 * Format 1 had only the wave, the shields, `cannon:` and `shots:`. With two players, the keys of
 * a cannon come twice. */
#include "battle.h"

#include "core/archive.h"

#include <limits.h>

enum { LONGEST_WAIT = 3600 * TICKS_PER_SECOND, MARGIN_COLUMNS = 16 };

#define WAIT(ticks) FIELD(ticks, 0, LONGEST_WAIT)
#define COUNT(number) FIELD(number, 0, COUNT_MAX)
#define POINTS(points) FIELD(points, 0, SCORE_MAX)
#define FLAG(flag) FIELD(flag, false, true)
#define CREDIT(credit) FIELD(credit, 0, TICKS_PER_SECOND - 1)

static void archive_cannon(struct archive *archive, struct battle *battle, int seat)
{
    struct cannon *cannon = &battle->cannons[seat];
    int column = fixed_floor(cannon->body->position.x);
    fixed fraction = cannon->body->position.x - FIXED(column);
    ARCHIVE(archive, "cannon", seat, FIELD(column, 0, CANNON_X_MAX));
    ARCHIVE(archive, "shots", seat, FIELD(cannon->shots, 0, 2 * SHOT_CYCLE - 1));
    ARCHIVE(archive, "footing", seat, FIELD(fraction, 0, FIXED_ONE - 1),
            FIELD(cannon->still_ticks, 0, CAMPING_TICKS), FLAG(cannon->body->tested));
    cannon->body->position.x = FIXED(column) + fraction;
    ARCHIVE(archive, "trigger", seat, FLAG(battle->fires_itself), WAIT(cannon->trigger_wait));
    ARCHIVE(archive, "weapon", seat, FIELD(cannon->weapon, 0, WEAPONS - 1),
            FIELD(cannon->weapon_wait, 0, WEAPON_TICKS), WAIT(cannon->reload_wait));
    ARCHIVE(archive, "chain", seat, COUNT(cannon->chain),
            FIELD(cannon->chain_wait, 0, CHAIN_TICKS));
    if (battle->players > 1)
        ARCHIVE(archive, "partner", seat, FIELD(cannon->respawn_wait, 0, WRECK_TICKS + GRACE_TICKS),
                POINTS(battle->in_wave.points[seat]), POINTS(battle->in_run.points[seat]));
}

static void archive_ship(struct archive *archive, struct ship *ship)
{
    struct point at = vec_cell(ship->body->position);
    ARCHIVE(archive, "ship", 0, FIELD(at.x, 0, FIELD_WIDTH), FIELD(at.y, RACK_ROW, GROUND_ROW),
            FIELD(ship->heading, -1, 1), FIELD(ship->turns, 0, TURNS_MAX), CREDIT(ship->credit),
            FIELD(ship->first_cores, 0, SHIP_COLUMNS * SHIP_ROWS));
    ship->body->position = vec_at(at.x, at.y);
}

static void archive_battle(struct archive *archive, struct battle *battle)
{
    struct statistics *wave = &battle->in_wave;
    struct statistics *run = &battle->in_run;
    for (int seat = 0; seat < battle->players; seat++)
        archive_cannon(archive, battle, seat);
    if (battle->players > 1)
        ARCHIVE(archive, "prey", 0, FIELD(battle->bombed_seat, 0, 1),
                FIELD(battle->dived_seat, 0, 1));
    archive_rng(archive, "random", &battle->rng);
    ARCHIVE(archive, "stage", 0, FIELD(battle->stage, 0, STAGE_CLEARED), WAIT(battle->stage_wait),
            WAIT(battle->hold_wait), FLAG(battle->landed));
    ARCHIVE(archive, "attack", 0, FIELD(battle->last_bomb, 0, BOMB_ZIGZAG), WAIT(battle->bomb_wait),
            WAIT(battle->saucer_wait), WAIT(battle->dive_wait), WAIT(battle->salvo_wait),
            FIELD(battle->beat, 0, BEAT_TICKS - 1));
    ARCHIVE(archive, "tally", 0, COUNT(wave->volleys), COUNT(wave->hits),
            COUNT(wave->longest_chain), FLAG(battle->lost_a_cannon));
    ARCHIVE(archive, "run", 0, COUNT(run->volleys), COUNT(run->hits), COUNT(run->longest_chain));
    for (int i = 0; i < battle->wave.group_count; i++)
        ARCHIVE(archive, "credit", i, CREDIT(battle->groups[i].credit));
    if (battle->ship.body)
        archive_ship(archive, &battle->ship);
}

/* They are kept in the world's order, which decides who hits first. */
static bool archive_flier(struct archive *archive, int index, struct body *body)
{
    return ARCHIVE(
        archive, "flying", index, FIELD(body->kind, SAUCER, KINDS - 1),
        FIELD(body->tag, 0, INT_MAX),
        FIELD(body->position.x, -FIXED(MARGIN_COLUMNS), FIXED(FIELD_WIDTH + MARGIN_COLUMNS)),
        FIELD(body->position.y, 0, FIXED(GROUND_ROW)),
        FIELD(body->velocity.x, -FIXED_ONE, FIXED_ONE),
        FIELD(body->velocity.y, -FIXED_ONE, FIXED_ONE), FLAG(body->tested));
}

static void write_group(const struct battle *battle, int index, struct writer *writer)
{
    const struct group *group = &battle->groups[index];
    struct formation survivors = battle->wave.groups[index];
    int stepped = 0;
    for (int i = group->first; i < group->end; i++) {
        const struct alien *alien = &battle->aliens[i];
        stepped += alien->body && i < group->next;
        survivors.kinds[alien->slot.y][alien->slot.x] =
            (uint8_t)(alien->body ? alien->kind : ALIEN_NONE);
    }
    invaders_formation_write(&survivors, writer);
    writer_printf(writer, "shift: %d %d\nstep: %d %d\nstepped: %d\nturns: %d\n", group->shift.x,
                  group->shift.y, group->step.x, group->step.y, stepped, group->turns);
}

void invaders_save(void *state, struct writer *writer)
{
    struct battle *battle = state;
    struct archive archive = {.writer = writer};
    invaders_wave_head_write(&battle->wave, writer);
    archive_battle(&archive, battle);
    struct body *body;
    for (int cursor = 0; (body = world_next(&battle->world, FLYING, &cursor));)
        archive_flier(&archive, 0, body);
    invaders_shields_write(battle, writer);
    if (battle->ship.body)
        invaders_ship_plan_write(&battle->wave.ship, writer);
    for (int i = 0; i < battle->wave.group_count; i++)
        write_group(battle, i, writer);
}

static bool read_fliers(struct archive *archive, struct battle *battle)
{
    struct section rest = archive->board;
    section_head(&rest, "flying");
    struct body saved = {0};
    struct section lines;
    for (int i = 0; section_next(&rest, "flying", &lines) && archive_flier(archive, i, &saved);
         i++) {
        struct body *body = invaders_launch(battle, (enum kind)saved.kind, saved.tag,
                                            saved.position, saved.velocity);
        if (!body)
            return problem_at(archive->problem, lines.entries->line, 1,
                              "this cannot fly, or is one too many of its kind");
        body->tested = saved.tested;
    }
    return !archive->failed;
}

static bool read_pair(struct section section, const char *key, int limit, struct point *pair,
                      struct problem *problem)
{
    const struct entry *entry = section_need(section, key, problem);
    int numbers[2];
    if (!entry || !entry_numbers(entry, -limit, limit, numbers, 2, problem))
        return false;
    *pair = (struct point){numbers[0], numbers[1]};
    return true;
}

static bool is_in_the_field(struct point place)
{
    return rect_within((struct rect){place.x, place.y, ALIEN_WIDTH, ALIEN_HEIGHT},
                       (struct rect){0, RACK_ROW, FIELD_WIDTH, GROUND_ROW - RACK_ROW});
}

/* Now, and after this lap's step for those who have yet to take it. */
static bool stays_in_the_field(const struct battle *battle, const struct group *group)
{
    for (int i = group->first; i < group->end; i++) {
        const struct point now = invaders_place_of(battle, &battle->aliens[i]);
        const struct point then = {now.x + group->step.x, now.y + group->step.y};
        if (!is_in_the_field(now) || (i >= group->next && !is_in_the_field(then)))
            return false;
    }
    return true;
}

static bool read_march(struct battle *battle, struct section section, struct group *group,
                       struct problem *problem)
{
    int stepped = 0;
    if (!read_pair(section, "shift", FIELD_WIDTH, &group->shift, problem) ||
        !read_pair(section, "step", 1, &group->step, problem) ||
        !section_number(section, "stepped", 0, group->alive, &stepped, problem) ||
        !section_number(section, "turns", 0, TURNS_MAX, &group->turns, problem))
        return false;
    group->next = group->first + stepped;
    return stays_in_the_field(battle, group) ||
           problem_at(problem, section.entries->line, 1, "this group is outside the field");
}

static bool read_rack(struct battle *battle, struct section groups, struct problem *problem)
{
    section_head(&groups, "group");
    struct group *group = battle->groups;
    for (struct section section; section_next(&groups, "group", &section); group++)
        if (!read_march(battle, section, group, problem))
            return false;
    invaders_place_aliens(battle);
    for (int i = 0; i < battle->alien_count; i++)
        battle->landed |= has_landed(battle->aliens[i].body);
    return true;
}

bool invaders_resume(struct battle *battle, const struct resume *resume, struct problem *problem)
{
    static const char *const keys[] = {WAVE_KEYS, "cannon*", "shots*",   "footing*", "trigger*",
                                       "weapon*", "chain*",  "partner*", "prey",     "random",
                                       "stage",   "attack",  "tally",    "run",      "credit*",
                                       "ship",    "flying*", "cover|",   NULL};
    static const char *const group_keys[] = {GROUP_KEYS, "shift", "step", "stepped", "turns", NULL};
    const struct section board = resume->board;
    struct archive archive = {.board = invaders_wave_head(board), .problem = problem};
    if (!invaders_wave_read(board, keys, group_keys, &battle->wave, problem) ||
        !(section_find(board, "mothership") || section_need(board, "group", problem)))
        return false;
    invaders_set_up_field(battle);
    invaders_enter(battle, STAGE_FIGHT, 0);
    archive_count(&archive, "cannon", battle->players);
    archive_battle(&archive, battle);
    if (!read_fliers(&archive, battle) || !invaders_shields_read(battle, archive.board, problem) ||
        !read_rack(battle, board, problem))
        return false;
    battle->score = resume->score;
    battle->lives = max_int(0, resume->lives);
    /* Format 1 has no stage to say that it was left while the last cannon blew up. */
    if (battle->lives == 0 && battle->stage != STAGE_WRECK)
        invaders_enter(battle, STAGE_WRECK, 1);
    const char *broken = invaders_broken_rule(battle);
    return !broken || problem_at(problem, board.entries->line, 1, "%s", broken);
}
