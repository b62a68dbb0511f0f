/* Points, matches and the ladder:
 *
 *     MEET -> SERVE <-> RALLY -> CHEER -> OVER, or on the ladder MEET again */
#include "pong.h"

#include <stdio.h>

enum {
    MEET_TICKS = 4 * TICKS_PER_SECOND,
    DEFEAT_TICKS = 80, /* nobody wants to watch the computer's cheer for long */
    SCORE_POINT = 100,
    SCORE_MATCH_MARGIN = 200, /* for each point that a match is won by */
    SCORE_RUNG_MARGIN = 100,  /* less, so that a ladder is worth about as much as a match */
    SCORE_LIFE = 100,
};

static void begin_stage(struct pong *pong, enum stage stage)
{
    pong->stage = stage;
    pong->stage_ticks = 0;
}

void pong_begin_match(struct pong *pong)
{
    const bool on_ladder = pong->contest == CONTEST_LADDER;
    struct player *right = &pong->players[SIDE_RIGHT];
    pong->opponent = on_ladder ? pong->ladder->levels[pong->rung - 1].data : &pong_computer;
    if (pong->against_computer) {
        right->name = pong->opponent->name;
        right->color = pong->opponent->color;
        right->tactics = pong->opponent->tactics;
    }
    pong->players[SIDE_LEFT].points = right->points = 0;
    pong->rally = 0;
    const bool right_first = !pong->against_computer && rng_percent(&pong->rng, 50);
    pong->receiver = right_first ? SIDE_RIGHT : SIDE_LEFT;
    pong_stop_ball(pong);
    begin_stage(pong, on_ladder ? STAGE_MEET : STAGE_SERVE);
}

static bool is_decided(const struct pong *pong)
{
    return pong->players[latest_winner(pong)].points == pong->opponent->points;
}

static bool has_topped_ladder(const struct pong *pong)
{
    return pong->contest == CONTEST_LADDER && pong->rung == pong->ladder->count &&
           latest_winner(pong) == SIDE_LEFT;
}

void pong_next_point(struct pong *pong)
{
    pong_stop_ball(pong);
    begin_stage(pong, is_decided(pong) ? STAGE_CHEER : STAGE_SERVE);
}

static int at_difficulty(const struct pong *pong, int worth)
{
    return worth * (1 + (int)pong->difficulty);
}

void pong_award(struct pong *pong, enum side side, int worth)
{
    if (!pong->against_computer || side != SIDE_LEFT)
        return;
    score_add(&pong->score, at_difficulty(pong, worth));
    pong_show_points(pong, at_difficulty(pong, worth));
}

struct tally pong_tally(const struct pong *pong)
{
    static const ink stripes[] = {INK_YELLOW, INK_YELLOW, INK_GREEN, INK_CYAN, INK_CYAN};
    const int margin = pong->players[SIDE_LEFT].points - pong->players[SIDE_RIGHT].points;
    const int each = pong->contest == CONTEST_LADDER ? SCORE_RUNG_MARGIN : SCORE_MATCH_MARGIN;
    const bool topped = has_topped_ladder(pong);
    return (struct tally){
        topped ? "CHAMP!" : "YOU WIN",
        stripes,
        {{"Winning margin", at_difficulty(pong, margin * each)},
         {topped ? "Lives left" : NULL, at_difficulty(pong, pong->lives * SCORE_LIFE)}}};
}

static void count_point(struct pong *pong, enum side side)
{
    struct player *winner = &pong->players[side];
    winner->points++;
    winner->streak = min_int(winner->streak + 1, STREAK_MAX);
    pong->players[side_facing(side)].streak = 0;
    if (is_computer(pong, side))
        pong->events |= EVENT_SETBACK;
    else
        pong->longest_streak = max_int(pong->longest_streak, winner->streak);
}

static void miss(struct pong *pong, enum side side)
{
    pong->events |= EVENT_LOSS;
    pong->receiver = side;
    count_point(pong, latest_winner(pong));
    pong_award(pong, latest_winner(pong), SCORE_POINT);
    pong_show_miss(pong, side);
    pong_next_point(pong);
    if (!is_decided(pong) || !pong->against_computer)
        return;
    if (side == SIDE_RIGHT) {
        const struct tally tally = pong_tally(pong);
        score_add(&pong->score, tally_total(&tally));
    } else if (pong->contest == CONTEST_LADDER) {
        pong->lives--;
    }
}

static void end_game(struct pong *pong)
{
    const struct player *winner = &pong->players[latest_winner(pong)];
    const bool is_you = pong->against_computer && latest_winner(pong) == SIDE_LEFT;
    snprintf(pong->outcome, sizeof pong->outcome, "%s %s %d-%d", winner->name,
             is_you ? "win" : "wins", winner->points, pong->players[pong->receiver].points);
    begin_stage(pong, STAGE_OVER);
}

static void end_match(struct pong *pong)
{
    if (pong->contest == CONTEST_MATCH || pong->lives == 0 || has_topped_ladder(pong)) {
        end_game(pong);
        return;
    }
    pong->is_rematch = latest_winner(pong) == SIDE_RIGHT;
    pong->rung += !pong->is_rematch;
    pong_begin_match(pong);
}

static void run_stage(struct pong *pong, struct input input)
{
    /* The first tick carries the press that started the game. */
    const bool hurried =
        pong->against_computer && input.pressed & BUTTON_FIRE && pong->stage_ticks > 1;
    switch (pong->stage) {
    case STAGE_MEET:
        if (pong->stage_ticks >= MEET_TICKS || hurried)
            begin_stage(pong, STAGE_SERVE);
        break;
    case STAGE_SERVE:
        if (pong->stage_ticks >= SERVE_TICKS) {
            pong_serve(pong);
            begin_stage(pong, STAGE_RALLY);
        }
        break;
    case STAGE_RALLY:
        for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
            if (pong_ball_is_past(pong, side))
                miss(pong, side);
        break;
    case STAGE_CHEER:
        if (pong->stage_ticks >=
                (is_computer(pong, latest_winner(pong)) ? DEFEAT_TICKS : CHEER_TICKS) ||
            hurried)
            end_match(pong);
        break;
    case STAGE_OVER:
        break;
    }
}

void pong_tick(void *state, const struct input inputs[PLAYERS_MAX])
{
    struct pong *pong = state;
    pong->events = 0;
    if (pong->stage == STAGE_OVER)
        return;
    pong->stage_ticks += pong->stage_ticks < STAGE_TICKS_MAX;
    pong_move(pong, inputs);
    pong_tick_effects(pong);
    run_stage(pong, inputs[SIDE_LEFT]);
    pong_pilot_think(pong, SIDE_LEFT);
    pong_pilot_think(pong, SIDE_RIGHT);
}

const char *pong_broken_rule(const void *state)
{
    const struct pong *pong = state;
    const bool has_lost = is_decided(pong) && latest_winner(pong) == SIDE_RIGHT;
    if (pong->players[pong->receiver].points >= pong->opponent->points)
        return "the receiver missed last, so cannot have won";
    if (is_decided(pong) != (pong->stage >= STAGE_CHEER))
        return "a match must end at its winning point";
    if (pong->contest == CONTEST_LADDER && !pong->against_computer)
        return "two players have no ladder";
    if (pong->contest == CONTEST_LADDER && pong->lives < (has_lost ? 0 : 1))
        return "the ladder cannot go on without a life";
    if (pong->contest == CONTEST_MATCH && pong->stage == STAGE_MEET)
        return "a plain match has no rival to meet";
    return pong_broken_rally_rule(pong);
}
