/* What games/game.c does for every game. */
#include "support/check.h"
#include "support/files.h"

#include "games/game.h"

TEST(a_score_stops_at_its_limit)
{
    int score = SCORE_MAX - 15;
    score_add(&score, 10);
    CHECK_INT(score, SCORE_MAX - 5);
    score_add(&score, 10);
    CHECK_INT(score, SCORE_MAX);
}

static bool count_entries(struct arena *arena, struct section section, struct level *level,
                          struct problem *problem)
{
    (void)arena, (void)problem;
    level->pieces = section.count;
    return true;
}

TEST(each_level_has_its_own_title_and_author)
{
    const struct source source = source_of("hole: One\nauthor: A\npar: 3\nhole: Two\n");
    struct level_set set = {0};
    CHECK(level_set_read(&test_arena, &source, "hole", count_entries, &set, &(struct problem){0}));
    CHECK_INT(set.count, 2);
    CHECK_TEXT(set.levels[0].author, "A");
    CHECK_INT(set.levels[0].pieces, 3);
    CHECK_TEXT(set.levels[1].title, "Two");
    CHECK_TEXT(set.levels[1].author, "");
}

TEST(a_set_is_refused_at_the_level_that_is_one_too_many)
{
    struct writer text = {.arena = &test_arena};
    for (int i = 0; i <= LEVELS_MAX; i++)
        writer_printf(&text, "hole: %d\n", i);
    const struct source source = writer_source(&text, "holes");
    struct level_set set = {0};
    struct problem problem = {0};
    CHECK(!level_set_read(&test_arena, &source, "hole", count_entries, &set, &problem));
    CHECK_INT(problem.line, LEVELS_MAX + 1);
    CHECK_HAS(problem.message, "split the file");
}
