/* Flying in formation. A flock's steps are shared among its insects, so a flutter runs through it
 * from side to side, few cells change in any frame, and it quickens as it thins. */
#include "garden.h"

#include <string.h>

enum {
    TOP_SPEED = 7,       /* columns a second: the last insect can still be hit with tapped keys */
    SINK_LINE_TICKS = 6, /* from one line's sinking to the next's */
};

/* Turns an insect's index into its turn in the lap, and back. The leading edge goes first, so that
 * no insect steps up against its neighbour. */
static int in_lap_order(const struct flock *flock, int index)
{
    return flock->step > 0 ? flock->first + flock->end - 1 - index : index;
}

static bool has_stepped(const struct swarm *swarm, const struct insect *insect)
{
    const struct flock *flock = &swarm->flocks[insect->flock];
    return in_lap_order(flock, (int)(insect - swarm->insects)) < flock->next;
}

struct point invaders_home(const struct swarm *swarm, const struct insect *insect)
{
    const struct flock *flock = &swarm->flocks[insect->flock];
    return (struct point){insect->column * COLUMN_PITCH + flock->plan.shift +
                              (has_stepped(swarm, insect) ? flock->step : 0),
                          SWARM_ROW + insect->line * INSECT_HEIGHT + swarm->depth +
                              (insect->line >= swarm->sunk_from)};
}

static const struct shape *wings_of(const struct garden *garden, const struct insect *insect)
{
    const struct flock *flock = &garden->swarm.flocks[insect->flock];
    return sprite_frame(garden->art.insects[insect->species],
                        flock->laps + has_stepped(&garden->swarm, insect) + insect->line);
}

void invaders_settle(struct garden *garden, struct insect *insect)
{
    const struct point home = invaders_home(&garden->swarm, insect);
    insect->flight = FLIGHT_IN_PLACE;
    insect->body->position = vec_at(home.x, home.y);
    insect->body->velocity = (struct vec){0};
    insect->body->shape = wings_of(garden, insect);
}

static void enlist(struct garden *garden, int column, int line)
{
    struct swarm *swarm = &garden->swarm;
    const struct slot slot = garden->wave.slots[line][column];
    struct insect *insect = &swarm->insects[swarm->count];
    *insect = (struct insect){
        .body = world_add(
            &garden->world,
            (struct body){.kind = INSECT, .meets = KIND_BIT(LANTERN), .tag = swarm->count}),
        .species = (enum species)strcspn(SPECIES_LETTERS, (char[]){slot.letter, '\0'}),
        .flock = slot.flock,
        .column = column,
        .line = line};
    invaders_settle(garden, insect);
    swarm->alive = ++swarm->count;
}

static int sink_ticks(const struct garden *garden)
{
    /* Heat counts for half here: the time to clear a wave is bounded by the lantern's reload. */
    return garden->wave.sink * TICKS_PER_SECOND * 200 / (100 + garden->heat);
}

void invaders_swarm_muster(struct garden *garden, int depth)
{
    const struct wave *wave = &garden->wave;
    struct swarm *swarm = &garden->swarm;
    *swarm =
        (struct swarm){.depth = depth, .sunk_from = WAVE_LINES, .sink_wait = sink_ticks(garden)};
    for (int i = 0; i < wave->flock_count; i++) {
        struct flock *flock = &swarm->flocks[i];
        *flock =
            (struct flock){.plan = wave->flocks[i], .first = swarm->count, .next = swarm->count};
        for (int column = 0; column < WAVE_COLUMNS; column++)
            for (int line = 0; line < WAVE_LINES; line++)
                if (wave->slots[line][column].letter && wave->slots[line][column].flock == i)
                    enlist(garden, column, line);
        flock->end = swarm->count;
        flock->alive = flock->end - flock->first;
    }
}

/* Sweeps an insect to where its home now is. It may meet a spark or the lantern on the way. */
static void follow(struct garden *garden, struct insect *insect)
{
    struct body *body = insect->body;
    const struct point home = invaders_home(&garden->swarm, insect);
    if (insect->flight == FLIGHT_IN_PLACE) {
        body->shape = wings_of(garden, insect);
        world_push(&garden->world, body, vec_sub(vec_at(home.x, home.y), body->position));
        invaders_trample(garden, body_box(body));
    }
    if (insect->body && home.y + INSECT_HEIGHT >= GROUND_ROW && !garden->landed) {
        garden->landed = true;
        invaders_lose_lantern(garden);
    }
}

static bool has_room(const struct swarm *swarm, const struct flock *flock)
{
    for (int i = flock->first; i < flock->end; i++)
        if (swarm->insects[i].body &&
            !lane_holds(&flock->plan,
                        invaders_home(swarm, &swarm->insects[i]).x + flock->plan.heading))
            return false;
    return true;
}

static void begin_lap(const struct swarm *swarm, struct flock *flock)
{
    if (!has_room(swarm, flock))
        flock->plan.heading = -flock->plan.heading;
    flock->step = has_room(swarm, flock) ? flock->plan.heading : 0;
}

/* The flock must have a living insect. */
static void step_next_insect(struct garden *garden, struct flock *flock)
{
    struct insect *insect;
    do {
        if (flock->next == flock->end) {
            flock->plan.shift += flock->step;
            flock->next = flock->first;
            flock->laps++;
        }
        if (flock->next == flock->first)
            begin_lap(&garden->swarm, flock);
        insect = &garden->swarm.insects[in_lap_order(flock, flock->next++)];
    } while (!insect->body);
    follow(garden, insect);
}

int invaders_pace(const struct garden *garden, const struct flock *flock)
{
    return min_int(max_int(1, flock->plan.pace * garden->heat / 100), flock->alive * TOP_SPEED);
}

static void sink_next_line(struct garden *garden)
{
    struct swarm *swarm = &garden->swarm;
    swarm->sunk_from--;
    swarm->sink_wait = SINK_LINE_TICKS;
    for (int i = 0; i < swarm->count; i++)
        if (swarm->insects[i].body && swarm->insects[i].line == swarm->sunk_from)
            follow(garden, &swarm->insects[i]);
    if (swarm->sunk_from == 0 && !garden->landed) {
        swarm->depth++;
        swarm->sunk_from = WAVE_LINES;
        swarm->sink_wait = max_int(1, sink_ticks(garden) - (WAVE_LINES - 1) * SINK_LINE_TICKS);
    }
}

void invaders_swarm_tick(struct garden *garden)
{
    struct swarm *swarm = &garden->swarm;
    for (struct flock *flock = swarm->flocks; flock < swarm->flocks + garden->wave.flock_count;
         flock++)
        for (flock->credit += invaders_pace(garden, flock);
             flock->credit >= TICKS_PER_SECOND && flock->alive; flock->credit -= TICKS_PER_SECOND)
            step_next_insect(garden, flock);
    if (swarm->alive && has_elapsed(&swarm->sink_wait))
        sink_next_line(garden);
}
