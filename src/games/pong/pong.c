/* Pong as the front end sees it: starting, saving and resuming. */
#include "pong.h"

static const char *const side_names[] = {"left", "right", NULL};

/* A rally that was cut short is played again from its serve. */
static void save(void *state, struct writer *writer)
{
    const struct pong *pong = state;
    writer_printf(writer, "points: %d %d\nreceiver: %s\nlongest-rally: %d\n",
                  pong->players[SIDE_LEFT].points, pong->players[SIDE_RIGHT].points,
                  side_names[pong->receiver], pong->longest_rally);
}

static bool resume(struct pong *pong, const struct resume *saved, struct problem *problem)
{
    static const char *const keys[] = {"points", "receiver", "longest-rally", NULL};
    const struct section board = saved->board;
    const struct entry *entry = section_need(board, "points", problem);
    int points[PLAYERS_MAX];
    int receiver = SIDE_LEFT;
    if (!entry || !section_allow(board, keys, problem) ||
        !entry_numbers(entry, 0, WINNING_POINTS, points, PLAYERS_MAX, problem) ||
        !section_choice(board, "receiver", side_names, &receiver, problem) ||
        !section_number(board, "longest-rally", 0, RALLY_MAX, &pong->longest_rally, problem))
        return false;
    if (points[receiver] == WINNING_POINTS)
        return problem_at(problem, entry->line, entry->column,
                          "the receiver missed last, so cannot have %d points", WINNING_POINTS);
    pong->players[SIDE_LEFT].points = points[SIDE_LEFT];
    pong->players[SIDE_RIGHT].points = points[SIDE_RIGHT];
    pong->receiver = (enum side)receiver;
    pong->score = saved->score;
    return true;
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct pong *pong = ARENA_NEW(arena, struct pong, 1);
    pong->paddle_art = sheet_find(setup->sprites, "pong-paddle");
    pong->ball_art = sheet_find(setup->sprites, "pong-ball");
    pong->net_art = sheet_find(setup->sprites, "pong-net");
    pong->against_computer = setup->players < PLAYERS_MAX;
    pong->names[SIDE_LEFT] = setup->names[SIDE_LEFT] ? setup->names[SIDE_LEFT] : "Left";
    pong->names[SIDE_RIGHT] = setup->names[SIDE_RIGHT] ? setup->names[SIDE_RIGHT] : "Right";
    /* Two logins may each have chosen a difficulty, and must still play the same game. */
    pong->difficulty = pong->against_computer ? setup->difficulty : DIFFICULTY_NORMAL;
    pong->rng = rng_seeded(setup->seed, RNG_RULES);
    pong->pilot_rng = rng_seeded(setup->seed, RNG_PILOT);
    effects_init(&pong->effects, setup->seed);
    const bool right_first = !pong->against_computer && rng_percent(&pong->rng, 50);
    pong->receiver = right_first ? SIDE_RIGHT : SIDE_LEFT;
    if (setup->resume && !resume(pong, setup->resume, problem))
        return NULL;
    pong_set_up_court(pong, arena);
    pong_pilots_start(pong);
    pong_next_point(pong);
    return pong;
}

static struct game_status status(const void *state)
{
    const struct pong *pong = state;
    struct game_status status = {.score = pong->score, .lives = -1, .events = pong->events};
    if (pong->stage == STAGE_OVER) {
        const bool lost = pong->against_computer && pong->receiver == SIDE_LEFT;
        status.phase = lost ? PHASE_LOST : PHASE_WON;
        status.outcome = pong->outcome;
    }
    return status;
}

const struct game pong_game = {
    .name = "pong",
    .title = "Pong",
    .blurb = "First to 11, against the computer or a friend",
    .help = "Get the ball past the other paddle. The first to 11 wins.\n"
            "The middle of a paddle returns it flat, and the ends steeply.\n"
            "It speeds up after 4 returns, and again after 12.\n"
            "Against the computer, which misjudges steep, fast balls most,\n"
            "returns, points and a wide win all add to your score,\n"
            "doubled on normal and tripled on hard.",
    .color = INK_CYAN,
    .traits = TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS,
    .frame_ticks = 2,
    .kick_ticks = 3,
    .controls = {{BUTTONS_Y, "move"}},
    .pointer_meaning = "move",
    .seat_names = {"left", "right"},
    .start = start,
    .tick = pong_tick,
    .draw = pong_draw,
    .status = status,
    .autopilot = pong_autopilot,
    .save = save,
    .broken_rule = pong_broken_rule,
};
