/* The game as it stands, in mid-rally too. */
#include "pong.h"

#include "core/archive.h"

static const char *const side_names[] = {"left", "right", NULL};

static void archive_points(struct archive *archive, struct pong *pong)
{
    const int most = pong->opponent->points;
    ARCHIVE(archive, "points", 0, FIELD(pong->players[SIDE_LEFT].points, 0, most),
            FIELD(pong->players[SIDE_RIGHT].points, 0, most));
    ARCHIVE(archive, "longest-rally", 0, FIELD(pong->longest_rally, 0, RALLY_MAX));
    ARCHIVE(archive, "streaks", 0, FIELD(pong->players[SIDE_LEFT].streak, 0, STREAK_MAX),
            FIELD(pong->players[SIDE_RIGHT].streak, 0, STREAK_MAX),
            FIELD(pong->longest_streak, 0, STREAK_MAX));
}

/* Only a ladder has this line. */
static bool archive_ladder(struct archive *archive, struct pong *pong)
{
    return ARCHIVE(archive, "ladder-rematch", 0, FIELD(pong->is_rematch, false, true));
}

/* A save of format 1 has none of this, and goes on from a serve. */
static void archive_rally(struct archive *archive, struct pong *pong)
{
    const fixed height = FIXED(FIELD_HEIGHT);
    struct body *ball = pong->ball;
    ARCHIVE(archive, "stage", 0, FIELD(pong->stage, STAGE_MEET, STAGE_CHEER),
            FIELD(pong->stage_ticks, 0, STAGE_TICKS_MAX), FIELD(pong->rally, 0, RALLY_MAX));
    ARCHIVE(archive, "ball", 0, FIELD(ball->position.x, 0, FIXED(FIELD_WIDTH)),
            FIELD(ball->position.y, 0, height),
            FIELD(ball->velocity.x, -FASTEST_BALL, FASTEST_BALL),
            FIELD(ball->velocity.y, -FASTEST_BALL, FASTEST_BALL), FIELD(pong->spin, -1, 1));
    for (int side = 0; side < PLAYERS_MAX; side++) {
        struct player *player = &pong->players[side];
        struct pilot *pilot = &player->pilot;
        ARCHIVE(archive, "paddle", side, FIELD(player->paddle->position.y, 0, height),
                FIELD(player->swing, -SWING_TICKS, SWING_TICKS));
        ARCHIVE(archive, "pilot", side, FIELD(pilot->target, 0, height),
                FIELD(pilot->reacts_in, -1, TICKS_PER_SECOND),
                FIELD(pilot->misjudgement, -height, height), FIELD(pilot->bank, -1, 1),
                FIELD(pilot->swing, -1, 1));
    }
    archive_rng(archive, "random", &pong->rng);
    archive_rng(archive, "pilot-random", &pong->pilot_rng);
}

void pong_save(void *state, struct writer *writer)
{
    struct pong *pong = state;
    struct archive archive = {.writer = writer};
    if (pong->contest == CONTEST_LADDER)
        archive_ladder(&archive, pong);
    archive_points(&archive, pong);
    writer_printf(writer, "receiver: %s\n", side_names[pong->receiver]);
    archive_rally(&archive, pong);
}

bool pong_resume(struct pong *pong, const struct resume *saved, struct problem *problem)
{
    static const char *const keys[] = {"ladder-rematch", "points", "longest-rally", "streaks",
                                       "receiver",       "stage",  "ball",          "paddle*",
                                       "pilot*",         "random", "pilot-random",  NULL};
    struct archive archive = {.board = saved->board, .problem = problem};
    int receiver = SIDE_LEFT;
    if (!section_need(saved->board, "points", problem) ||
        !section_allow(saved->board, keys, problem) ||
        !section_choice(saved->board, "receiver", side_names, &receiver, problem))
        return false;
    pong->contest = archive_ladder(&archive, pong) ? CONTEST_LADDER : CONTEST_MATCH;
    pong_begin_match(pong);
    pong->score = saved->score;
    pong->lives = saved->lives;
    pong->receiver = (enum side)receiver;
    archive_points(&archive, pong);
    pong_next_point(pong);
    archive_rally(&archive, pong);
    if (archive.failed)
        return false;
    const char *broken = pong_broken_rule(pong);
    return !broken || problem_at(problem, saved->board.entries->line, 1, "%s", broken);
}
