#include "storage/visitor.h"

#include "core/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

enum { BARRED = -1, HASH_COLLISIONS_MAX = 8 };

/* The first line such as "publickey ssh-ed25519 AAAA...", without its first word; or NULL. */
static const char *proved_key(struct arena *arena)
{
    static const char method[] = "publickey ";
    const char *path = getenv("SSH_USER_AUTH");
    struct source source;
    struct problem problem = {0};
    struct lines lines;
    if (!path || !file_read_at_once(arena, path, &source, &problem) ||
        !lines_open(&lines, &source, &problem))
        return NULL;
    while (lines_next(&lines)) {
        const char *line = text_clean(arena, lines.start, (size_t)(lines.end - lines.start));
        if (strncmp(line, method, strlen(method)) == 0)
            return line + strlen(method);
    }
    return NULL;
}

/* A key is longer than a value may be, so it is kept as a picture's row. */
static bool read_key(void *key, struct arena *arena, struct section body, struct problem *problem)
{
    (void)arena;
    const struct entry *entry = section_need(body, "key", problem);
    *(const char **)key = entry && entry->row_count ? entry->rows->text : "";
    return entry;
}

static bool read_name(void *name, struct arena *arena, struct section body, struct problem *problem)
{
    (void)arena;
    (void)problem;
    name_clean(name, section_text(body, "name", ""));
    return true;
}

static bool read_owner(void *owner, struct arena *arena, struct section body,
                       struct problem *problem)
{
    (void)arena;
    *(int64_t *)owner = BARRED;
    return section_id(body, "visitor", owner, problem);
}

/* The hash only finds the folder. What lets a visitor in is the whole key, which is kept there. */
static bool open_account(struct visitor *visitor, struct arena *arena, const char *key, int64_t id)
{
    struct store accounts = store_within(arena, visitor->kiosk, "visitors");
    struct store own = store_within(arena, &accounts, arena_printf(arena, "%016" PRIx64, id));
    struct writer body = {.arena = arena};
    writer_printf(&body, "key:\n|%s\n", key);
    if (store_count(&own) == 0 && store_count(&accounts) < ACCOUNTS_MAX)
        store_create(&own, "account", &body);
    const char *kept = "";
    if (store_read(&own, arena, "account", read_key, &kept) != STORED_GOOD ||
        strcmp(kept, key) != 0)
        return false;
    visitor->own = own;
    visitor->id = id;
    store_read(&own, arena, "name", read_name, visitor->name);
    visitor_check_name(visitor);
    return true;
}

void visitor_identify(struct visitor *visitor, struct arena *arena, struct store *kiosk)
{
    struct notices *unheeded = ARENA_NEW(arena, struct notices, 1);
    unheeded->arena = arena;
    *visitor = (struct visitor){.kiosk = kiosk, .id = store_new_id(kiosk)};
    visitor->own = (struct store){.notices = unheeded, .ids = {(uint64_t)visitor->id}, .lock = -1};
    const char *key = kiosk->folder ? proved_key(arena) : NULL;
    for (int64_t i = 1; key && i <= HASH_COLLISIONS_MAX; i++)
        if (open_account(visitor, arena, key, i << 32 | hash_text(0, key)))
            return;
}

/* Names that differ only in case are one. */
static const char *name_file(struct arena *arena, const char *name)
{
    char *file = arena_printf(arena, "%s", name + (*name == *GUEST_MARK));
    for (char *letter = file; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return file;
}

int64_t visitor_row_id(const struct visitor *visitor)
{
    if (visitor->own.folder || !*visitor->name)
        return visitor->id;
    struct arena arena = {0};
    const uint32_t hash = hash_text(0, name_file(&arena, visitor->name));
    arena_clear(&arena);
    return hash + 1LL;
}

static bool is_well_formed(const char *name)
{
    return *name && !name[strspn(name, NAME_CHARACTERS)] && strlen(name) <= NAME_COLUMNS;
}

/* A visitor's id, or BARRED, or 0 for nobody. Whoever claims a free name first has it. */
static int64_t owner_of(const struct visitor *visitor, const char *name, bool claiming)
{
    struct arena arena = {0};
    struct store names = store_within(&arena, visitor->kiosk, "names");
    const char *file = name_file(&arena, name);
    struct writer body = {.arena = &arena};
    writer_printf(&body, "visitor: %" PRId64 "\n", visitor->id);
    if (claiming && !store_has(&names, file))
        store_create(&names, file, &body);
    int64_t owner = 0;
    if (store_read(&names, &arena, file, read_owner, &owner) == STORED_OUT_OF_REACH)
        owner = BARRED;
    arena_clear(&arena);
    return owner;
}

void visitor_check_name(struct visitor *visitor)
{
    const bool is_guest = !visitor->own.folder;
    if (!is_well_formed(visitor->name + is_guest) ||
        owner_of(visitor, visitor->name, false) != (is_guest ? 0 : visitor->id))
        memset(visitor->name, 0, sizeof visitor->name);
}

const char *visitor_take_name(struct visitor *visitor, const char *name)
{
    const bool is_guest = !visitor->own.folder;
    char signature[NAME_COLUMNS + 1];
    snprintf(signature, sizeof signature, "%s%s", is_guest ? GUEST_MARK : "", name);
    if (!is_well_formed(name))
        return "Use only A to Z, digits, - and _.";
    if (owner_of(visitor, signature, !is_guest) != (is_guest ? 0 : visitor->id))
        return "That name is taken.";
    memcpy(visitor->name, signature, sizeof signature);
    visitor_log(visitor, "chose this name");
    if (is_guest)
        return NULL;
    struct arena arena = {0};
    struct writer body = {.arena = &arena};
    writer_printf(&body, "name: %s\n", name);
    store_write(&visitor->own, "name", &body);
    arena_clear(&arena);
    return NULL;
}

void visitor_log(const struct visitor *visitor, const char *deed)
{
    const char *connection = getenv("SSH_CONNECTION");
    const char *address = connection ? connection : "";
    char account[sizeof "account 0123456789abcdef"] = "no key";
    if (visitor->own.folder)
        snprintf(account, sizeof account, "account %016" PRIx64, visitor->id);
    openlog("tty-arcade", LOG_PID, LOG_USER);
    syslog(LOG_INFO, "%s (%s) from %.*s %s", *visitor->name ? visitor->name : "-", account,
           (int)strspn(address, "0123456789abcdefABCDEF.:"), address, deed);
    closelog();
}

bool name_bar(struct store *kiosk, const char *name)
{
    struct arena arena = {0};
    struct store names = store_within(&arena, kiosk, "names");
    struct writer body = {.arena = &arena};
    writer_printf(&body, "barred: yes\n");
    const char *file = name_file(&arena, name);
    const bool is_barred = !is_well_formed(file) || store_write(&names, file, &body);
    arena_clear(&arena);
    return is_barred;
}
