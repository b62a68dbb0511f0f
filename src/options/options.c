/* What each option is called and what it accepts. */
#include "option_table.h"

#include "core/text.h"
#include "net/lobby.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct option_spec common_options[FIRST_GAME_OPTION] = {
    [OPTION_SEED] = {"seed", "N", "play the same game every time", .is_setting = true},
    [OPTION_DEMO] = {"demo", NULL, "let the computer play", .is_setting = true},
    [OPTION_DURATION] = {"duration", "SECONDS", "leave after this long", .is_setting = true},
    [OPTION_DIFFICULTY] = {"difficulty", "LEVEL", "easy, normal or hard", .is_setting = true,
                           .trait = TRAIT_DIFFICULTY},
    [OPTION_SOUND] = {"sound", NULL, "ring the bell on hits and lost lives", .is_setting = true},
    [OPTION_NAME] = {"name", "NAME", "sign scores with this, not your login", .is_setting = true},
    [OPTION_ZOOM] = {"zoom", "auto|1..4", "draw the games no larger than this", .is_setting = true},
    [OPTION_GLYPHS] = {"glyphs", "ascii|blocks", "what large figures are drawn in",
                       .is_setting = true},
    [OPTION_LINK] = {"link", "auto|KBIT[,MS]", "the link, where it cannot be measured",
                     .is_setting = true},
    [OPTION_PLAYERS] = {"players", "1|2", "share the keyboard", .is_setting = true,
                        .trait = TRAIT_TWO_PLAYERS},
    [OPTION_LEVEL] = {"level", "N|FILE", .help = "start at a level, or play a file of levels"},
    [OPTION_DAILY] = {"daily", .help = "play today's game, the same for everyone"},
    [OPTION_HOST] = {"host", NULL, "play the computer until another login joins",
                     .trait = TRAIT_TWO_PLAYERS},
    [OPTION_JOIN] = {"join", "[LOGIN]", "play with a login that is hosting",
                     .trait = TRAIT_TWO_PLAYERS},
    [OPTION_WATCH] = {"watch", "[NAME]", .help = "watch a game that is open"},
    [OPTION_CHECK] = {"check", .help = "report on the FILEs of levels or sprites that follow"},
    [OPTION_SCORES] = {"scores", .help = "print the top tens"},
    [OPTION_SHARED_SCORES] = {"shared-scores", "FOLDER|none", "where all logins share a table",
                              .is_setting = true},
    [OPTION_HELP] = {"help", .help = "print this"},
    [OPTION_VERSION] = {"version", .help = "print the version"},
    [OPTION_KIOSK] = {"kiosk", .help = "run a public arcade, as sshd's ForceCommand"},
    [OPTION_WELCOME] = {"welcome", "TEXT", "greet visitors with this line", .is_setting = true},
    [OPTION_IDLE] = {"idle", "SECONDS", "close after this long without a key", .is_setting = true},
    [OPTION_VISITORS] = {"visitors", "N", "let in no more than this at once", .is_setting = true},
    [OPTION_REMOVE] = {"remove", "NAME", .help = "take a name's scores out of the tables"},
    [OPTION_BAR] = {"bar", "NAME", .help = "do that, and let nobody sign with it again"},
};

struct option_spec option_spec(int id)
{
    if (id < FIRST_GAME_OPTION)
        return common_options[id];
    id -= FIRST_GAME_OPTION;
    for (int i = 0; i < game_count; i++)
        for (int index = 0; index < GAME_OPTIONS_MAX && games[i]->options[index].name; index++) {
            const struct game_option *own = &games[i]->options[index];
            if (id-- == 0)
                return (struct option_spec){own->name, own->value, own->help, true,
                                            0,         games[i],   index};
        }
    return (struct option_spec){0};
}

/* The setters return NULL, or what they expected. */

static const char *set_switch(bool *on, const char *value)
{
    static const char *const answers[] = {"no", "yes", "off", "on", "false", "true", NULL};
    const int answer = value ? text_choice(value, answers) : 1;
    *on = answer % 2;
    return answer < 0 ? "yes or no" : NULL;
}

static const char *set_number(struct arena *arena, int *number, const char *value, int low,
                              int high)
{
    long long read;
    if (!text_to_number(value, low, high, &read))
        return arena_printf(arena, "a whole number from %d to %d", low, high);
    *number = (int)read;
    return NULL;
}

static const char *set_text(const char **text, const char *value)
{
    *text = value;
    return *value ? NULL : "something that is not empty";
}

static const char *set_seed(struct options *options, const char *value)
{
    long long seed = 0;
    options->seeded = text_to_number(value, 0, UINT32_MAX, &seed);
    options->seed = (uint32_t)seed;
    return options->seeded ? NULL : "a whole number from 0 to 4294967295";
}

static const char *set_duration(micros *duration, const char *value)
{
    char *end;
    const double seconds = strtod(value, &end);
    if (*end || !(seconds >= 0.001 && seconds <= 1e9))
        return "a number of seconds above 0";
    *duration = (micros)(seconds * 1e6);
    return NULL;
}

static const char *set_choice(struct arena *arena, int *choice, const char *value,
                              const char *const choices[])
{
    const int found = text_choice(value, choices);
    *choice = max_int(0, found);
    return found >= 0 ? NULL : words_listed(arena_alloc(arena, WORD_LIST_BYTES, 1), choices);
}

static const char *set_difficulty(struct arena *arena, struct options *options, const char *value)
{
    int choice;
    const char *expected = set_choice(arena, &choice, value, difficulty_names);
    options->difficulty = (enum difficulty)choice;
    return expected;
}

static const char *set_zoom(struct options *options, const char *value)
{
    char *end;
    const double zoom = strtod(value, &end);
    if (strcasecmp(value, "auto") == 0)
        options->zoom = FIXED(ZOOM_MAX);
    else if (!*end && zoom >= 1 && zoom <= ZOOM_MAX)
        options->zoom = (fixed)(zoom * FIXED_ONE);
    else
        return "auto, or a number from 1 to 4";
    return NULL;
}

static const char *set_glyphs(struct arena *arena, struct options *options, const char *value)
{
    int choice;
    const char *expected =
        set_choice(arena, &choice, value, (const char *const[]){"ascii", "blocks", NULL});
    options->glyphs = text_locale_is_utf8() ? (enum glyph_set)choice : GLYPHS_ASCII;
    return expected;
}

static const char *set_link(struct options *options, const char *value)
{
    enum { LEAST_KBIT = 9, MOST_KBIT = 1000000, MOST_MS = 5000 };
    char *end;
    const double kbit = strtod(value, &end);
    long long round_trip = 0;
    if (strcasecmp(value, "auto") == 0)
        options->link = (struct link_facts){0};
    else if (kbit >= LEAST_KBIT && kbit <= MOST_KBIT &&
             (!*end || (*end == ',' && text_to_number(end + 1, 0, MOST_MS, &round_trip))))
        options->link = (struct link_facts){.round_trip = MILLISECONDS(round_trip),
                                            .bytes_per_second = (int)(kbit * 1000 / 8)};
    else
        return "auto, or 9 to 1000000 kbit/s and perhaps a round trip in ms, as in 19.2,100";
    return NULL;
}

static const char *set_level(struct arena *arena, struct options *options, const char *value)
{
    const bool is_number = value[strspn(value, "+-0123456789")] == '\0';
    return is_number ? set_number(arena, &options->level, value, 1, LEVELS_MAX)
                     : set_text(&options->level_set, value);
}

/* Printable, but for its newlines. */
static const char *clean_lines(struct arena *arena, const char *text)
{
    char *clean = arena_alloc(arena, strlen(text) + 1, 1);
    for (char *out = clean; *text;) {
        const size_t length = strcspn(text, "\n");
        out += text_clean_into(out, text, length);
        text += length;
        if (*text)
            *out++ = *text++;
    }
    return clean;
}

static const char *set_game_option(struct arena *arena, const struct game_option *option,
                                   struct option_value *result, const char *value)
{
    bool on;
    const char *expected = NULL;
    switch (option->kind) {
    case OPTION_SWITCH:
        expected = set_switch(&on, value);
        result->number = on;
        break;
    case OPTION_NUMBER:
        return set_number(arena, &result->number, value, option->low, option->high);
    case OPTION_CHOICE:
        return set_choice(arena, &result->number, value, option->choices);
    case OPTION_TEXT:
        result->text = *value ? clean_lines(arena, value) : NULL;
        break;
    case OPTION_LEVEL_NAME:
        return set_text(&result->text, value);
    }
    return expected;
}

const char *option_set(struct arena *arena, struct options *options, int id, const char *value,
                       const char *origin)
{
    const struct option_spec spec = option_spec(id);
    if (spec.owner) {
        struct option_value *result = &options->game_options[game_index(spec.owner)][spec.index];
        result->origin = origin;
        return set_game_option(arena, &spec.owner->options[spec.index], result, value);
    }
    bool *const switches[FIRST_GAME_OPTION] = {
        [OPTION_DEMO] = &options->demo,     [OPTION_SOUND] = &options->sound,
        [OPTION_HOST] = &options->host,     [OPTION_CHECK] = &options->check,
        [OPTION_SCORES] = &options->scores, [OPTION_KIOSK] = &options->kiosk,
        [OPTION_HELP] = &options->help,     [OPTION_VERSION] = &options->version,
        [OPTION_DAILY] = &options->daily,
    };
    switch (id) {
    case OPTION_SEED:
        return set_seed(options, value);
    case OPTION_DURATION:
        return set_duration(&options->duration, value);
    case OPTION_IDLE:
        return set_duration(&options->idle, value);
    case OPTION_DIFFICULTY:
        return set_difficulty(arena, options, value);
    case OPTION_NAME:
        return set_text(&options->name, value);
    case OPTION_ZOOM:
        return set_zoom(options, value);
    case OPTION_GLYPHS:
        return set_glyphs(arena, options, value);
    case OPTION_LINK:
        return set_link(options, value);
    case OPTION_PLAYERS:
        return set_number(arena, &options->players, value, 1, PLAYERS_MAX);
    case OPTION_LEVEL:
        return set_level(arena, options, value);
    case OPTION_JOIN:
    case OPTION_WATCH:
        *(id == OPTION_JOIN ? &options->join : &options->watch) = true;
        return value ? set_text(&options->sought, value) : NULL;
    case OPTION_SHARED_SCORES:
        options->shared_scores = strcasecmp(value, "none") == 0 ? NULL : value;
        return *value == '/' || !options->shared_scores ? NULL
                                                        : "a path that starts with /, or none";
    case OPTION_WELCOME:
        options->welcome = *value ? text_clean(arena, value, strlen(value)) : NULL;
        return NULL;
    case OPTION_VISITORS:
        return set_number(arena, &options->visitors, value, 1, VISITORS_MAX);
    case OPTION_REMOVE:
        return set_text(&options->remove, value);
    case OPTION_BAR:
        return set_text(&options->bar, value);
    default:
        return set_switch(switches[id], value);
    }
}

struct options options_default(void)
{
    struct options options = {.difficulty = DIFFICULTY_NORMAL,
                              .players = 1,
                              .zoom = FIXED(ZOOM_MAX),
                              .shared_scores = "/var/games/tty-arcade",
                              .idle = SECONDS(600),
                              .visitors = 500,
                              .keymap = default_keymap};
    for (int i = 0; i < game_count; i++)
        game_usual_options(games[i], options.game_options[i]);
    return options;
}

bool options_take_input(const struct options *options)
{
    for (int i = 0; i < game_count; i++) {
        const int index = game_level_option(games[i]);
        const char *name = index < 0 ? NULL : options->game_options[i][index].text;
        if (name && strcmp(name, "-") == 0)
            return true;
    }
    return false;
}
