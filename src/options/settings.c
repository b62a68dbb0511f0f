/* Options from the settings file. */
#include "option_table.h"

#include "storage/files.h"

bool options_apply_settings(struct arena *arena, const struct source *source,
                            struct options *options, struct problem *problem)
{
    const char *keys[ACTION_NONE + OPTIONS_MAX + 1] = {ACTION_NAMES};
    for (int id = 0, count = ACTION_NONE; option_spec(id).name; id++)
        if (option_spec(id).is_setting)
            keys[count++] = option_spec(id).name;
    struct section settings;
    if (!document_read(arena, source, &settings, problem) ||
        !section_allow(settings, keys, problem))
        return false;
    for (int id = 0; option_spec(id).name; id++) {
        const struct entry *entry = section_find(settings, option_spec(id).name);
        if (!entry || !option_spec(id).is_setting) /* "help" is also a key to bind */
            continue;
        const char *origin = arena_printf(arena, "%s:%d:%d: '%s:'", source->name, entry->line,
                                          entry->column, entry->key);
        const char *expected = option_set(arena, options, id, entry->value, origin);
        if (expected)
            return problem_at(problem, entry->line, entry->column,
                              "'%s:' cannot be '%.40s'; expected %s", entry->key, entry->value,
                              expected);
    }
    return keymap_read(&options->keymap, settings, problem);
}

static const char *read_file(struct arena *arena, const char *folder, struct options *options)
{
    const char *path = folder ? arena_printf(arena, "%s/config", folder) : NULL;
    struct source source;
    struct problem problem = {0};
    if (!path || file_is_missing(path) ||
        (file_read(arena, path, &source, &problem) &&
         options_apply_settings(arena, &source, options, &problem)))
        return NULL;
    return problem_text(arena, path, &problem);
}

const char *options_read_settings(struct arena *arena, struct options *options)
{
    const struct listing system = system_folders(arena, FOLDER_CONFIG);
    const char *mistake = NULL;
    for (int i = system.count - 1; i >= 0 && !mistake; i--)
        mistake = read_file(arena, arena_printf(arena, "%s/tty-arcade", system.paths[i]), options);
    return mistake ? mistake : read_file(arena, user_folder(arena, FOLDER_CONFIG), options);
}
