#include "server/window_feed.h"

#include "kube/object.h"
#include "server/log.h"
#include "value/edit.h"

static bool is_same_generation(value a, value b)
{
    return value_is_set(object_metadata(a, "generation")) &&
           value_equal(object_metadata(a, "generation"), object_metadata(b, "generation")) &&
           value_equal(object_metadata(a, "uid"), object_metadata(b, "uid"));
}

static void compile(watched_window *window, kube_release release)
{
    field_errors errors = {.mem = &window->owner->mem};
    window->compilation = window->owner;
    window->compiled = window_compile(release, window->object, &errors);
    if (errors.count) {
        window->problem = field_errors_text(&errors);
        LOG(ERROR, "ChangeWindow is invalid, and refuses whatever it might cover",
            {"name", window->name}, {"field", errors.items[0].field});
    } else {
        LOG(INFO, "ChangeWindow compiled", {"name", window->name});
    }
}

static void add_to_draft(window_feed *feed, const rulebook *book, value object)
{
    shared_arena *owner = shared_new();
    if (!owner) {
        feed->mem.failed = true;
        return;
    }
    const watched_window *former = rulebook_find_watched(book, object_name(object));
    bool compiled = former && is_same_generation(former->object, object);
    watched_window window = compiled ? *former : (watched_window){0};
    window.owner = owner;
    window.object = value_copy(
        &owner->mem, value_with_at(&feed->mem, object, "metadata.managedFields", value_absent()));
    window.name = object_name(window.object);
    if (compiled) {
        shared_keep(&owner->mem, window.compilation);
    } else {
        compile(&window, engine_state(book->engine)->release);
    }
    feed->mem.failed |= arena_failed(&owner->mem);
    shared_keep(&feed->mem, owner);
    shared_release(owner);
    VECTOR_PUSH(&feed->mem, &feed->draft, window);
}

static void draft_all_but(window_feed *feed, const rulebook *book, str name)
{
    for (size_t i = 0; i < book->watched.count; i++) {
        if (!str_equal(book->watched.items[i].name, name)) {
            VECTOR_PUSH(&feed->mem, &feed->draft, book->watched.items[i]);
        }
    }
}

static bool publish_draft(window_feed *feed)
{
    if (arena_failed(&feed->mem) || !shelf_set_windows(feed->shelf, &feed->draft)) {
        return false;
    }
    int64_t invalid = 0;
    for (size_t i = 0; i < feed->draft.count; i++) {
        invalid += feed->draft.items[i].problem.len > 0;
    }
    feed->metrics->series[METRIC_INVALID_WINDOWS] = invalid;
    feed->metrics->series[METRIC_VALID_WINDOWS] = (int64_t)feed->draft.count - invalid;
    return true;
}

bool window_feed_apply(window_feed *feed, const watch_event *event)
{
    const rulebook *book = rulebook_acquire(feed->shelf);
    bool put = event->type == WATCH_PUT;
    bool single_change = !feed->listing && (put || event->type == WATCH_DELETED);
    if (put) {
        add_to_draft(feed, book, event->object);
    }
    if (single_change) {
        draft_all_but(feed, book, object_name(event->object));
    }
    bool kept = !(single_change || event->type == WATCH_LIST_ENDED) || publish_draft(feed);
    if (!(feed->listing && put)) {
        window_feed_clear(feed);
        feed->listing = event->type == WATCH_LIST_STARTED;
    }
    rulebook_release(book);
    return kept;
}

void window_feed_clear(window_feed *feed)
{
    arena_free(&feed->mem);
    feed->draft = (watched_windows){0};
}
