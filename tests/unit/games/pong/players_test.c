/* How the modelled players fare, on a plain keyboard unless a test says otherwise. */
#include "court.h"

#include "players/pong.h"
#include "support/model.h"

enum { GAMES = 30, LONGEST_TICKS = 30 * 60 * TICKS_PER_SECOND };

struct results {
    int cleared, finished, rungs, ticks, points, score; /* each is a sum over the games */
    struct pong_notes balls;
};

static struct results play_games(struct outing outing)
{
    struct results results = {0};
    outing.game = game_named("pong");
    outing.most_ticks = LONGEST_TICKS;
    outing.watch = pong_watch;
    outing.notes = &results.balls;
    for (outing.setup.seed = 1; outing.setup.seed <= GAMES; outing.setup.seed++) {
        const struct report report = model_play(outing);
        results.cleared += report.cleared;
        results.finished += report.status.phase == PHASE_WON;
        results.rungs += report.status.level;
        results.ticks += report.ticks;
        results.points += report.losses;
        results.score += report.status.score;
    }
    return results;
}

static struct results play_as(enum rank rank, enum contest contest, enum difficulty difficulty)
{
    return play_games((struct outing){.setup = setup_for(1, contest, difficulty), .rank = rank});
}

TEST(the_beginner_clears_a_rung_the_regular_gets_halfway_and_the_expert_finishes)
{
    const struct results beginner = play_as(BEGINNER, CONTEST_LADDER, DIFFICULTY_NORMAL);
    const struct results regular = play_as(REGULAR, CONTEST_LADDER, DIFFICULTY_NORMAL);
    CHECK_RANGE(beginner.cleared, GAMES * 4 / 5, GAMES);
    CHECK_RANGE(beginner.rungs, GAMES * 3 / 2, GAMES * 5 / 2);
    CHECK_RANGE(regular.rungs, GAMES * 3, GAMES * 9 / 2);
    CHECK_RANGE(beginner.finished + regular.finished, 0, GAMES / 10);
    CHECK_RANGE(play_as(EXPERT, CONTEST_LADDER, DIFFICULTY_NORMAL).finished, GAMES * 4 / 5, GAMES);
}

TEST(each_rung_is_harder_than_the_last)
{
    int earlier_permille = 0;
    for (int rung = 1; rung <= 5; rung++) {
        struct outing outing = {
            .setup = start_ladder(rung).setup, .rank = REGULAR, .one_level = true};
        const struct pong_notes balls = play_games(outing).balls;
        const int permille = 1000 * balls.missed / (balls.missed + balls.returned);
        CHECK_RANGE(permille, earlier_permille + 1, earlier_permille + 80);
        earlier_permille = permille;
    }
}

TEST(a_point_takes_about_ten_seconds_and_both_contests_score_alike)
{
    const struct results match = play_as(REGULAR, CONTEST_MATCH, DIFFICULTY_NORMAL);
    const struct results ladder = play_as(REGULAR, CONTEST_LADDER, DIFFICULTY_NORMAL);
    CHECK_RANGE(match.ticks / match.points / TICKS_PER_SECOND, 8, 12);
    CHECK_RANGE(ladder.ticks / ladder.points / TICKS_PER_SECOND, 8, 12);
    CHECK_RANGE(100 * ladder.score / match.score, 70, 140);
}

TEST(a_harder_setting_takes_more_points_from_the_same_player)
{
    const int easy = play_as(REGULAR, CONTEST_MATCH, DIFFICULTY_EASY).balls.missed;
    const int hard = play_as(REGULAR, CONTEST_MATCH, DIFFICULTY_HARD).balls.missed;
    CHECK_RANGE(easy, 0, 2 * GAMES);
    CHECK_RANGE(hard, 8 * GAMES, 11 * GAMES);
}

TEST(the_expert_makes_par_about_twice_as_often_as_the_regular)
{
    int made[RANKS] = {0};
    for (enum rank rank = REGULAR; rank <= EXPERT; rank++)
        for (int i = 0; i < 5 * GAMES / 2; i++) {
            struct game_setup setup = start_ladder(1 + i % 5).setup;
            setup.seed = (uint32_t)i;
            const int par = setup.levels->levels[i % 5].par_seconds * TICKS_PER_SECOND;
            made[rank] +=
                model_play((struct outing){game_named("pong"), setup, rank, par, .one_level = true})
                    .cleared;
        }
    CHECK_RANGE(100 * made[REGULAR] / (5 * GAMES / 2), 15, 40);
    CHECK_RANGE(100 * made[EXPERT] / (5 * GAMES / 2), 51, 85);
}

TEST(three_rungs_under_any_twist_fill_three_minutes_and_rank_the_players)
{
    enum { DAYS = 8, DAILY_TICKS = 180 * TICKS_PER_SECOND };
    struct game_setup setup = start_ladder(1).setup;
    const struct level *all = setup.levels->levels;
    setup.levels = &(struct level_set){(struct level[]){all[0], all[2], all[3]}, .count = 3};
    for (setup.twist = 1; setup.twist <= TWISTS_MAX; setup.twist++) {
        int weaker_score = 0;
        for (enum rank rank = BEGINNER; rank < RANKS; rank++) {
            int score = 0;
            int ticks = 0;
            for (setup.seed = 1; setup.seed <= DAYS; setup.seed++) {
                const struct report report = model_play(
                    (struct outing){game_named("pong"), setup, rank, .most_ticks = DAILY_TICKS});
                score += report.status.score;
                ticks += report.ticks;
            }
            CHECK_RANGE(ticks / DAYS / TICKS_PER_SECOND, rank == REGULAR ? 130 : 90, 180);
            CHECK_RANGE(score, weaker_score * 11 / 10, SCORE_MAX);
            weaker_score = score;
        }
    }
}

TEST(the_autopilot_plays_either_seat_as_well_as_the_other)
{
    int left_points = 0;
    int points = 0;
    struct game_setup setup = setup_for(2, CONTEST_MATCH, DIFFICULTY_NORMAL);
    for (setup.seed = 1; setup.seed <= GAMES; setup.seed++) {
        struct sim sim = sim_start(game_named("pong"), setup);
        for (; sim.status.phase == PHASE_PLAYING; sim_pilot(&sim))
            points += (sim.status.events & EVENT_LOSS) != 0;
        left_points += state_of(&sim)->players[SIDE_LEFT].points;
    }
    CHECK_RANGE(100 * left_points / points, 44, 56);
}

static void note_left_win(const void *state, void *wins)
{
    const struct pong *pong = state;
    *(int *)wins += pong->stage == STAGE_OVER && latest_winner(pong) == SIDE_LEFT;
}

TEST(the_regular_beats_the_autopilot_in_the_other_seat_about_half_the_time)
{
    int wins = 0;
    struct game_setup setup = setup_for(2, CONTEST_MATCH, DIFFICULTY_NORMAL);
    for (setup.seed = 1; setup.seed <= 2 * GAMES; setup.seed++)
        model_play((struct outing){game_named("pong"), setup, REGULAR, LONGEST_TICKS,
                                   .watch = note_left_win, .notes = &wins});
    CHECK_RANGE(100 * wins / (2 * GAMES), 38, 62);
}
