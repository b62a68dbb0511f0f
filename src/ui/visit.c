#include "visit.h"

static const char *begin_at_kiosk(struct visit *visit, struct arena *arena, struct context *context)
{
    struct store sockets = store_within(arena, &visit->store, "here");
    store_prepare(&sockets);
    if (!lobby_of_kiosk(&visit->lobby, arena, sockets.folder, context->options->visitors)) {
        visitor_log(&visit->visitor, "was turned away, as the arcade is full");
        return "The arcade is full just now. Please try again in a few minutes.";
    }
    visitor_identify(&visit->visitor, arena, &visit->store);
    visitor_log(&visit->visitor, "arrived");
    visit->common = (struct common_tables){.visitor = &visit->visitor};
    visit->lobby.self.id = visit->visitor.id;
    lobby_set_name(&visit->lobby, visit->visitor.name);
    name_clean(visit->player.name, visit->visitor.name);
    context->store = &visit->visitor.own;
    return NULL;
}

const char *visit_begin(struct visit *visit, struct arena *arena, struct context *context,
                        uint64_t entropy)
{
    const struct options *options = context->options;
    visit->notices.arena = arena;
    visit->began_at = context->moment.now;
    visit->player.calendar = context->moment.calendar;
    store_init(&visit->store, arena, &visit->notices, entropy);
    context->notices = &visit->notices;
    context->store = &visit->store;
    context->common = &visit->common;
    context->progress = &visit->progress;
    context->player = &visit->player;
    context->lobby = &visit->lobby;
    const char *why_not = NULL;
    if (options->kiosk) {
        why_not = begin_at_kiosk(visit, arena, context);
    } else {
        lobby_of_logins(&visit->lobby);
        name_clean(visit->player.name, options->name ? options->name : visit->lobby.self.name);
        visit->common = common_tables_in(options->shared_scores);
    }
    visit->progress = (struct progress){.store = context->store, .arena = arena};
    return why_not;
}

void visit_end(struct visit *visit, const struct context *context)
{
    progress_save(&visit->progress);
    if (!visit->common.visitor)
        return;
    lobby_leave_kiosk(&visit->lobby);
    const micros stay = context->moment.now - visit->began_at;
    visitor_log(&visit->visitor,
                arena_printf(context->scratch, "left after %d s", (int)(stay / SECONDS(1))));
}
