#include "server/rulebook.h"

#include <stdlib.h>

rulebook_shelf shelf_make(str own_namespace)
{
    return (rulebook_shelf){own_namespace, PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER,
                            NULL};
}

static void replace_newest(rulebook_shelf *shelf, const rulebook *book)
{
    pthread_mutex_lock(&shelf->lock);
    const rulebook *former = shelf->newest;
    shelf->newest = book;
    pthread_mutex_unlock(&shelf->lock);
    if (former) {
        rulebook_release(former);
    }
}

void shelf_clear(rulebook_shelf *shelf)
{
    replace_newest(shelf, NULL);
}

static const window_set *join_windows(arena *mem, const rulebook *book, str own_namespace)
{
    VECTOR(const change_window *) all = {0};
    size_t count = 0;
    const change_window *const *given = window_set_list(engine_windows(book->engine), &count);
    for (size_t i = 0; i < count; i++) {
        VECTOR_PUSH(mem, &all, given[i]);
    }
    for (size_t i = 0; i < book->watched.count; i++) {
        const watched_window *window = &book->watched.items[i];
        if (!value_is_set(state_get(engine_state(book->engine), state_type_of(&change_window_kind),
                                    STR(""), window->name))) {
            VECTOR_PUSH(mem, &all, window->compiled);
        }
    }
    return window_set_build(mem, all.items, all.count,
                            (window_set_options){.own_namespace = own_namespace});
}

static int compare_names(const void *a, const void *b)
{
    return str_compare(((const watched_window *)a)->name, ((const watched_window *)b)->name);
}

/* Makes an edition of its own from what `draft` borrows. */
static bool publish(rulebook_shelf *shelf, const rulebook *draft)
{
    shared_arena *owner = shared_new();
    rulebook *book = owner ? arena_copy(&owner->mem, draft, sizeof *draft) : NULL;
    if (book) {
        arena *mem = &owner->mem;
        book->owner = owner;
        book->watched = (watched_windows){0};
        shared_keep(mem, book->engine_owner);
        for (size_t i = 0; i < draft->watched.count; i++) {
            shared_keep(mem, draft->watched.items[i].owner);
            VECTOR_PUSH(mem, &book->watched, draft->watched.items[i]);
        }
        VECTOR_SORT(&book->watched, compare_names);
        book->windows = join_windows(mem, book, shelf->own_namespace);
    }
    if (!book || arena_failed(&owner->mem)) {
        shared_release(owner);
        return false;
    }
    replace_newest(shelf, book);
    return true;
}

bool shelf_set_engine(rulebook_shelf *shelf, const admission_engine *engine, shared_arena *owner)
{
    pthread_mutex_lock(&shelf->editing);
    rulebook draft = shelf->newest ? *shelf->newest : (rulebook){0};
    draft.engine = engine;
    draft.engine_owner = owner;
    bool published = publish(shelf, &draft);
    pthread_mutex_unlock(&shelf->editing);
    return published;
}

bool shelf_set_windows(rulebook_shelf *shelf, const watched_windows *windows)
{
    pthread_mutex_lock(&shelf->editing);
    rulebook draft = *shelf->newest;
    draft.watched = *windows;
    draft.windows_listed = true;
    bool published = publish(shelf, &draft);
    pthread_mutex_unlock(&shelf->editing);
    return published;
}

const rulebook *rulebook_acquire(rulebook_shelf *shelf)
{
    pthread_mutex_lock(&shelf->lock);
    const rulebook *book = shelf->newest;
    shared_hold(book->owner);
    pthread_mutex_unlock(&shelf->lock);
    return book;
}

void rulebook_release(const rulebook *book)
{
    shared_release(book->owner);
}

const watched_window *rulebook_find_watched(const rulebook *book, str name)
{
    return book->watched.count ? bsearch(&(watched_window){.name = name}, book->watched.items,
                                         book->watched.count, sizeof(watched_window), compare_names)
                               : NULL;
}
