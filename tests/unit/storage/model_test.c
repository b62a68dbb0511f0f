/* Three processes share one home, and do things in a seeded random order, with kills and failing
 * writes among them. No score is lost, none appears twice, and no finished game returns. */
#include "support/check.h"
#include "support/files.h"

#include "games/table.h"
#include "storage/keeper.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PROCESSES = 3, STEPS = 60, SEEDS = 120 };

/* A game whose score is its board, and rises by what the test says. */
static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    (void)problem;
    int *score = ARENA_NEW(arena, int, 1);
    *score = setup->resume ? setup->resume->score : 0;
    return score;
}

static void tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    *(int *)state += inputs[0].pointer_x;
}

static struct game_status status(const void *state)
{
    return (struct game_status){.score = *(const int *)state};
}

static void save(void *state, struct writer *writer)
{
    (void)state, (void)writer;
}

static const struct game counter = {
    .name = "counter", .start = start, .tick = tick, .status = status, .save = save};

enum doing { AWAY, OFFERED, PLAYING, PAUSED };

struct process {
    enum doing doing;
    struct notices notices;
    struct store store;
    struct player_facts player;
    struct keeper keeper;
    struct match match;
};

/* What is known of a game that has been started. */
struct known {
    int64_t id;
    int safe_score; /* the highest that has been on disk */
    bool finished;
};

static struct {
    struct arena arena;
    struct rng rng;
    struct process processes[PROCESSES];
    struct known games[STEPS];
    int game_count;
    bool disk_is_full;
} world;

static struct known *known_game(int64_t id)
{
    for (int i = 0; i < world.game_count; i++)
        if (world.games[i].id == id)
            return &world.games[i];
    world.games[world.game_count] = (struct known){.id = id};
    return &world.games[world.game_count++];
}

static void open_process(struct process *process)
{
    static const struct level_set one_level = {.count = 1};
    struct arena *arena = &world.arena;
    *process = (struct process){
        .doing = OFFERED, .notices.arena = arena, .match.arena = arena_child(arena)};
    store_init(&process->store, arena, &process->notices, rng_next(&world.rng));
    process->keeper =
        (struct keeper){.store = &process->store,
                        .player = &process->player,
                        .arena = arena_child(arena),
                        .policy = {.saved = true, .has_table = true, .ranked = true},
                        .slot = save_slot(arena, &process->store, &counter, NULL, 1),
                        .fresh = {.game = &counter, .setup = {.players = 1, .levels = &one_level}}};
    keeper_offer(&process->keeper, &process->match);
}

static void act_on_offer(struct process *process)
{
    struct keeper *keeper = &process->keeper;
    if (process->match.spec.setup.resume && rng_percent(&world.rng, 25))
        keeper_decline(keeper, &process->match);
    else if (keeper_start(keeper, &process->match))
        process->doing = PLAYING;
    if (process->doing == PLAYING)
        CHECK_THAT(!known_game(keeper->game.score.id)->finished, "a finished game is continued");
}

/* A game that ends with all well is owed its last score, unless it is being played on elsewhere. */
static void end(struct process *process, bool finishing)
{
    struct keeper *keeper = &process->keeper;
    const bool is_ours = save_standing(&keeper->slot, &keeper->game, false) != SAVE_OVERTAKEN;
    struct known *game = known_game(keeper->game.score.id);
    if (finishing)
        keeper_finish(keeper, &process->match);
    keeper_leave(keeper, &process->match);
    game->finished |= finishing && is_ours;
    if (is_ours && !world.disk_is_full)
        game->safe_score = max_int(game->safe_score, process->match.timeline.status.score);
    process->doing = AWAY;
}

static void act_in_play(struct process *process)
{
    const int choice = rng_between(&world.rng, 0, 9);
    if (process->doing == PLAYING)
        match_settle(&process->match,
                     &(struct record){process->match.timeline.tick,
                                      {{.pointer_x = (int8_t)rng_between(&world.rng, 1, 99)}}});
    if (choice == 0) {
        process->doing = AWAY; /* killed */
    } else if (choice <= 3) {
        end(process, choice == 1 && process->doing == PLAYING);
    } else if (process->doing == PAUSED) {
        process->doing = keeper_may_go_on(&process->keeper) ? PLAYING : AWAY;
    } else {
        keeper_save(&process->keeper, &process->match);
        process->doing = choice <= 6 ? PAUSED : PLAYING;
    }
}

static void check_disk(struct store *store)
{
    const struct score_table table = scores_load(store, counter.name);
    const struct save_slot slot = save_slot(&world.arena, store, &counter, NULL, 1);
    struct save_header saved = {0};
    if (save_peek(&slot, &saved)) {
        CHECK_THAT(!known_game(saved.score.id)->finished, "a finished game is saved");
        known_game(saved.score.id)->safe_score =
            max_int(known_game(saved.score.id)->safe_score, saved.score.points);
    }
    for (int i = 0; i < table.count; i++)
        CHECK_THAT(scores_place(&table, table.scores[i].id) == i + 1, "a game is ranked twice");
    for (const struct known *game = world.games; game < world.games + world.game_count; game++) {
        const int place = scores_place(&table, game->id);
        const int kept = max_int(game->id == saved.score.id ? saved.score.points : 0,
                                 table.scores[place ? place - 1 : SCORES_KEPT - 1].points);
        CHECK_THAT(kept >= game->safe_score, "a score of %d is lost", game->safe_score);
    }
}

/* A full disk fails every write. A folder in the draft's place fails only the table's. */
static void set_faults(bool disk_is_full, bool table_is_stuck)
{
    const char *obstacle = arena_printf(&world.arena, "%s/tty-arcade/counter.scores.draft-%ld",
                                        getenv("XDG_STATE_HOME"), (long)getpid());
    world.disk_is_full = disk_is_full;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){disk_is_full ? 0 : RLIM_INFINITY, RLIM_INFINITY});
    if (table_is_stuck)
        mkdir(obstacle, S_IRWXU);
    else
        rmdir(obstacle);
}

static void run_world(uint32_t seed)
{
    arena_clear(&world.arena);
    world.rng = rng_seeded(seed, RNG_PILOT);
    world.game_count = 0;
    setenv("XDG_STATE_HOME", home_path(arena_printf(&world.arena, "%u", seed)), 1);
    struct notices notices = {.arena = &world.arena};
    struct store onlooker;
    store_init(&onlooker, &world.arena, &notices, 0);
    for (int i = 0; i < PROCESSES; i++)
        world.processes[i].doing = AWAY;
    for (int step = 0; step < STEPS; step++) {
        struct process *process = &world.processes[rng_between(&world.rng, 0, PROCESSES - 1)];
        const int fault = rng_between(&world.rng, 0, 7);
        set_faults(fault == 0, fault == 1);
        process->player.present = rng_percent(&world.rng, 50);
        if (process->doing == AWAY)
            open_process(process);
        else if (process->doing == OFFERED)
            act_on_offer(process);
        else
            act_in_play(process);
        set_faults(false, false);
        check_disk(&onlooker);
    }
}

TEST(no_order_of_events_loses_a_score_ranks_one_twice_or_brings_a_game_back)
{
    signal(SIGXFSZ, SIG_IGN);
    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        run_world(seed);
}
