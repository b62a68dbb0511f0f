/* What --help prints, and what a kiosk's visitor gets for "help". */
#include "option_table.h"

#include "storage/files.h"

#include <string.h>

static void print_games(void)
{
    for (int i = 0; i < game_count; i++)
        printf("  %-10s%s\n", games[i]->name, games[i]->blurb);
}

void options_print_help(void)
{
    enum { NAME_AND_VALUE_COLUMNS = 26 };
    puts("Usage: tty-arcade [GAME] [OPTION]...\nWith no GAME, opens the menu.\n\nGames:");
    print_games();
    puts("\nOptions:");
    struct option_spec spec;
    for (int id = 0; (spec = option_spec(id)).name; id++) {
        if (id == OPTION_KIOSK)
            puts("\nFor a kiosk:");
        if (spec.owner && spec.index == 0)
            printf("\nFor %s:\n", spec.owner->name);
        printf("  --%s %-*s%s\n", spec.name, NAME_AND_VALUE_COLUMNS - (int)strlen(spec.name),
               spec.value ? spec.value : "", spec.help);
    }
    puts("\nIn a game, ? shows the keys. The manual is tty-arcade(6).");
}

void options_print_visitors_help(const struct options *options)
{
    if (options->welcome)
        say(stdout, "%s", options->welcome);
    puts("Connect with no command for the menu, or with ssh -t and one of these:");
    print_games();
    puts("  daily     Today's game, the same for everyone\n"
         "  watch     Watch someone play; a name may follow\n"
         "These need no -t:\n"
         "  scores    The top tens\n"
         "  help      This\n"
         "Come with an SSH key, and your name, saved games and medals are kept.");
}
