/* Pong as the front end sees it. */
#include "pong.h"

enum { OPTION_CONTEST };

static const char *const contest_names[] = {"ladder", "match", NULL};

static void seat_players(struct pong *pong, const struct game_setup *setup)
{
    static const char *const usual_names[] = {"Left", "Right"};
    static const ink colors[] = {INK_CYAN, INK_RED};
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const char *name = setup->names[side] ? setup->names[side] : usual_names[side];
        pong->players[side] = (struct player){.name = pong->against_computer ? "You" : name,
                                              .color = colors[side],
                                              .tactics = pong_stand_in(setup->players)};
    }
}

static void *start(struct arena *arena, const struct game_setup *setup, struct problem *problem)
{
    struct pong *pong = ARENA_NEW(arena, struct pong, 1);
    const bool alone = setup->players == 1;
    /* Two logins may each have chosen other options, and must still play the same game. */
    *pong = (struct pong){.paddle_art = sheet_find(setup->sprites, "pong-paddle"),
                          .ball_art = sheet_find(setup->sprites, "pong-ball"),
                          .net_art = sheet_find(setup->sprites, "pong-net"),
                          .hoop_art = sheet_find(setup->sprites, "pong-hoop"),
                          .against_computer = alone,
                          .difficulty = alone ? setup->difficulty : DIFFICULTY_NORMAL,
                          .contest = alone ? (enum contest)setup->options[OPTION_CONTEST].number
                                           : CONTEST_MATCH,
                          .twist = (enum pong_twist)setup->twist,
                          .ladder = setup->levels,
                          .rung = setup->level,
                          .lives = LADDER_LIVES,
                          .rng = rng_seeded(setup->seed, RNG_RULES),
                          .pilot_rng = rng_seeded(setup->seed, RNG_PILOT)};
    effects_init(&pong->effects, setup->seed);
    seat_players(pong, setup);
    pong_set_up_court(pong, arena);
    if (setup->resume)
        return pong_resume(pong, setup->resume, problem) ? pong : NULL;
    pong_begin_match(pong);
    return pong;
}

static struct game_status status(const void *state)
{
    const struct pong *pong = state;
    const bool on_ladder = pong->contest == CONTEST_LADDER;
    struct game_status status = {.score = pong->score,
                                 .lives = on_ladder ? pong->lives : -1,
                                 .level = on_ladder ? pong->rung : 0,
                                 .events = pong->events,
                                 .statistics = {{"longest rally", pong->longest_rally, ""},
                                                {"points in a row", pong->longest_streak, ""}}};
    if (pong->stage == STAGE_OVER) {
        status.phase = is_computer(pong, latest_winner(pong)) ? PHASE_LOST : PHASE_WON;
        status.outcome = pong->outcome;
    }
    return status;
}

const struct game pong_game = {
    .name = "pong",
    .title = "Pong",
    .blurb = "Climb a ladder of five rivals, or play a friend",
    .help = "Get the ball past the other paddle. Each return is faster.\n"
            "The middle of a paddle returns it flat, and the ends steeply.\n"
            "Swing as you hit, and spin bends the ball back the other way.\n"
            "On the ladder, each rival has a style and a weakness, and a\n"
            "lost match costs a life. A plain match goes to 11.\n"
            "Returns, spin, points and wide wins all add to your score.",
    .level_name = "rung",
    .piece_name = "point",
    .flawless = "no point lost",
    .color = INK_CYAN,
    .traits = TRAIT_DIFFICULTY | TRAIT_TWO_PLAYERS,
    .frame_ticks = 2,
    .zoomed_frame_ticks = 1,
    .kick_ticks = 3,
    .controls = {{BUTTONS_Y, "move"}},
    .pointer_meaning = "move",
    .seat_names = {"left", "right"},
    .options = {[OPTION_CONTEST] = {.name = "contest",
                                    .value = "KIND",
                                    .help = "ladder, or match for one match to 11",
                                    .kind = OPTION_CHOICE,
                                    .usual = CONTEST_LADDER,
                                    .choices = contest_names,
                                    .card_players = 1}},
    .twists = {{"Heavy ball", "The ball falls, and the floor is a trampoline"},
               {"No walls", "Out by the top is in by the bottom"},
               {"Hoop", "A ball through the hoop is a smash, and scores"}},
    .read_levels = pong_read_ladder,
    .start = start,
    .tick = pong_tick,
    .draw = pong_draw,
    .draw_thumbnail = pong_draw_thumbnail,
    .status = status,
    .autopilot = pong_autopilot,
    .save = pong_save,
    .broken_rule = pong_broken_rule,
};
