/* Options from the settings file. */
#include "option_table.h"

#include "storage/files.h"

bool options_apply_settings(struct arena *arena, const struct source *source,
                            struct options *options, struct problem *problem)
{
    const char *keys[SETTING_COUNT + ACTION_NONE + 1] = {[SETTING_COUNT] = ACTION_NAMES};
    for (int id = 0; id < SETTING_COUNT; id++)
        keys[id] = option_specs[id].name;
    struct section settings;
    if (!document_read(arena, source, &settings, problem) ||
        !section_allow(settings, keys, problem))
        return false;
    for (int id = 0; id < SETTING_COUNT; id++) {
        const struct entry *entry = section_find(settings, option_specs[id].name);
        const char *expected =
            entry ? option_set(arena, options, (enum option_id)id, entry->value) : NULL;
        if (expected)
            return problem_at(problem, entry->line, entry->column,
                              "'%s:' cannot be '%.40s'; expected %s", entry->key, entry->value,
                              expected);
    }
    const struct entry *scene = section_find(settings, "scene");
    if (scene)
        options->scene_setting =
            arena_printf(arena, "%s:%d:%d: 'scene:'", source->name, scene->line, scene->column);
    return keymap_read(&options->keymap, settings, problem);
}

const char *options_read_settings(struct arena *arena, struct options *options)
{
    const char *folder = user_folder(arena, FOLDER_CONFIG);
    const char *path = folder ? arena_printf(arena, "%s/config", folder) : NULL;
    struct source source;
    struct problem problem;
    if (!path || file_is_missing(path) ||
        (file_read(arena, path, &source, &problem) &&
         options_apply_settings(arena, &source, options, &problem)))
        return NULL;
    return problem_text(arena, path, &problem);
}
