/* A kiosk's visitors: their folders, and the names that they sign with.
 *
 * A visitor's account is the SSH key that they have proved. Its folder is a store like a login's,
 * under the kiosk's own. One with no key is a guest, and has neither a folder nor a name to keep.
 */
#ifndef STORAGE_VISITOR_H
#define STORAGE_VISITOR_H

#include "storage/scores.h"

enum { ACCOUNTS_MAX = 10000, VISITOR_SAVES_MAX = 60 };

#define GUEST_MARK "~" /* begins a guest's name, and no other */

struct visitor {
    struct store *kiosk;
    struct store own; /* has no folder for a guest */
    int64_t id;
    char name[NAME_BYTES]; /* empty until they have chosen one */
};

/* Finds the key in the file that sshd names in $SSH_USER_AUTH. */
void visitor_identify(struct visitor *visitor, struct arena *arena, struct store *kiosk);

/* Returns NULL, or why the name cannot be had. */
const char *visitor_take_name(struct visitor *visitor, const char *name);

/* The id of their row in a table. A guest's goes by the name, as the next visit has another id. */
int64_t visitor_row_id(const struct visitor *visitor);

/* Forgets the name if it has been barred since it was taken. */
void visitor_check_name(struct visitor *visitor);

/* Tells syslog, by their name and address. */
void visitor_log(const struct visitor *visitor, const char *deed);

/* Takes the name from whoever has it, for good. Returns whether that could be written. */
bool name_bar(struct store *kiosk, const char *name);

#endif
