/* What several screens say: the keys in force, medals, and rows of scores. */
#include "context.h"

#include "core/text.h"

#include <string.h>
#include <wchar.h>

const char *first_key(const struct context *context, enum action action)
{
    return keymap_first(context->scratch, &context->options->keymap, action);
}

const char *control_keys(const struct context *context, const struct control *control, int player)
{
    struct writer keys = {.arena = context->scratch};
    for (int action = ACTION_LEFT; action <= ACTION_FIRE; action++)
        if (control->buttons & 1U << action)
            writer_printf(&keys, "%s" KEY("%s"), keys.size ? "/" : "",
                          first_key(context, player == WHOLE_KEYBOARD
                                                 ? (enum action)action
                                                 : action_of_player(player, action)));
    return control->buttons & BUTTON_NEXT ? KEY("Tab") : keys.text;
}

const char *controls_line(const struct context *context, const struct game *game, int player)
{
    struct writer line = {.arena = context->scratch};
    for (int i = 0; i < CONTROLS_MAX && game->controls[i].meaning; i++)
        writer_printf(&line, "%s%s %s", i ? "   " : "",
                      control_keys(context, &game->controls[i], player), game->controls[i].meaning);
    return line.text;
}

void add_shared_controls(struct panel *panel, const struct context *context,
                         const struct game *game)
{
    for (int seat = 0; seat < PLAYERS_MAX; seat++)
        panel_add(panel, INK_PLAIN, "%s player:  %s", game->seat_names[seat],
                  controls_line(context, game, seat));
}

bool type_into(char line[NAME_BYTES], struct key key)
{
    char longer[NAME_BYTES];
    if (key.code == KEYCODE_BACKSPACE && *line) {
        line[text_fit(line, text_width(line) - 1)] = '\0';
        return true;
    }
    const int size = snprintf(longer, sizeof longer, "%s%lc", line, (wint_t)key.text);
    if (!key.text || size <= 0 || size >= NAME_BYTES || text_width(longer) > NAME_COLUMNS ||
        longer[0] == ' ')
        return false;
    memcpy(line, longer, sizeof longer);
    return true;
}

const char *clock_text(struct arena *arena, int seconds)
{
    return arena_printf(arena, "%d:%02d", seconds / 60, seconds % 60);
}

ink medal_ink(int medal)
{
    static const ink inks[MEDALS] = {INK_GREEN, INK_CYAN, INK_YELLOW};
    return inks[medal] | INK_BOLD;
}

void draw_medals(struct canvas *canvas, int y, const struct game *game, unsigned medals)
{
    const char *const names[MEDALS] = {"cleared", game->flawless, "under par"};
    int width = 0;
    for (int medal = 0; medal < MEDALS; medal++)
        width += text_width(names[medal]) + (int)strlen(" *  ");
    for (int medal = 0, x = (canvas->width - width) / 2; medal < MEDALS; medal++) {
        const bool won = medals >> medal & 1;
        x = canvas_printf(canvas, x, y, won ? medal_ink(medal) : INK_GREY, " %c %s ",
                          won ? '*' : 'o', names[medal]);
    }
}

const char *daily_report(const struct context *context, int day)
{
    const struct daily daily = daily_of(day);
    const struct achievement played = progress_find(context->progress, daily_key(day));
    const int count = daily_levels(context->scratch, &daily).count;
    char *bar = arena_printf(context->scratch, "%*s", count, "");
    for (int i = 0; i < count; i++)
        bar[i] = i < played.levels_cleared ? '#' : '-';
    return arena_printf(context->scratch, "tty-arcade %s %s: %d [%s] streak %d", daily.date,
                        played.title, played.score, bar, progress_streak(context->progress, day));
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
