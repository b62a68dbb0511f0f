/* The top ten, as a climb passes them. A watcher has none, so no rule may depend on them. */
#include "climb.h"

#include "core/text.h"

#include <stdio.h>

enum { NAME_COLUMNS = 16 };

void jump_pass_rivals(struct climb *climb, int score_before)
{
    for (int i = 0; i < climb->rival_count; i++)
        if (score_before <= climb->rivals[i].score && climb->rivals[i].score < climb->score) {
            jump_show_passing(climb, &climb->rivals[i]);
            return;
        }
}

/* Names the next line up, which is the reason to try again. */
void jump_word_outcome(struct climb *climb)
{
    for (int i = climb->rival_count - 1; i >= 0; i--) {
        const struct rival *rival = &climb->rivals[i];
        if (rival->score <= climb->score)
            continue;
        const char *name = rival != jump_own_best(climb) ? rival->name : "your best";
        snprintf(climb->outcome, sizeof climb->outcome, "%d short of %.*s",
                 rival->score - climb->score, text_fit(name, NAME_COLUMNS), name);
        return;
    }
    const int rows_to_go =
        row_of_score(climb, climb->score) - jump_storey_at(climb, climb->floor_row).next_floor_row;
    snprintf(climb->outcome, sizeof climb->outcome, "%d short of zone %d",
             clamp_int(rows_to_go, 1, ZONE_ROWS_MAX) * POINTS_PER_ROW, climb->level + 1);
}

const struct rival *jump_own_best(const struct climb *climb)
{
    for (int i = 0; i < climb->rival_count; i++)
        if (climb->rivals[i].is_player)
            return &climb->rivals[i];
    return NULL;
}
