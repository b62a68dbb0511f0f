/* What several screens say: the keys in force, and rows of scores. */
#include "context.h"

#include "core/text.h"

const char *first_key(const struct context *context, enum action action)
{
    return keymap_first(context->scratch, &context->options->keymap, action);
}

const char *control_keys(const struct context *context, const struct control *control)
{
    struct writer keys = {.arena = context->scratch};
    for (int action = ACTION_LEFT; action <= ACTION_FIRE; action++)
        if (control->buttons & 1U << action)
            writer_printf(&keys, "%s" KEY("%s"), keys.size ? "/" : "",
                          first_key(context, (enum action)action));
    return control->buttons & BUTTON_NEXT ? KEY("Tab") : keys.text;
}

const char *controls_line(const struct context *context, const struct game *game)
{
    struct writer line = {.arena = context->scratch};
    for (int i = 0; i < CONTROLS_MAX && game->controls[i].meaning; i++)
        writer_printf(&line, "%s%s %s", i ? "   " : "", control_keys(context, &game->controls[i]),
                      game->controls[i].meaning);
    return line.text;
}

void add_scores(struct panel *panel, const struct score_table *table, int first, int count,
                int place)
{
    for (int i = first; i < min_int(first + count, table->count); i++) {
        const bool own = i + 1 == place;
        const char *line = score_line(panel->arena, table, i);
        panel_add(panel, own ? INK_YELLOW | INK_BOLD : INK_PLAIN, "%c %s%*s %c", own ? '>' : ' ',
                  line, SCORE_LINE_COLUMNS - text_width(line), "", own ? '<' : ' ');
    }
}
