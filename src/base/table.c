#include "base/table.h"

static table_slot *slot_for(const table *entries, str key, uint64_t hash)
{
    for (size_t i = hash;; i++) {
        table_slot *slot = &entries->slots[i & (entries->capacity - 1)];
        if (!slot->item || (slot->hash == hash && str_equal(slot->key, key))) {
            return slot;
        }
    }
}

void *table_get(const table *entries, str key)
{
    return entries->count ? slot_for(entries, key, str_hash(key))->item : NULL;
}

static bool grow(arena *mem, table *entries)
{
    table larger = {.capacity = MAX_OF(entries->capacity * 2, 8), .count = entries->count};
    larger.slots = arena_alloc_zeroed(mem, larger.capacity, sizeof *larger.slots);
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < entries->capacity; i++) {
        const table_slot *slot = &entries->slots[i];
        if (slot->item) {
            *slot_for(&larger, slot->key, slot->hash) = *slot;
        }
    }
    *entries = larger;
    return true;
}

void table_put(arena *mem, table *entries, str key, void *item)
{
    if (entries->count * 2 >= entries->capacity && !grow(mem, entries)) {
        return;
    }
    uint64_t hash = str_hash(key);
    table_slot *slot = slot_for(entries, key, hash);
    entries->count += !slot->item;
    *slot = (table_slot){key, hash, item};
}

bool table_add_key(arena *mem, table *entries, str key)
{
    size_t before = entries->count;
    table_put(mem, entries, key, mem);
    return entries->count > before;
}

str_list str_list_distinct(arena *mem, const str_list *list)
{
    table seen = {0};
    str_list distinct = {0};
    for (size_t i = 0; i < list->count; i++) {
        if (table_add_key(mem, &seen, list->items[i])) {
            VECTOR_PUSH(mem, &distinct, list->items[i]);
        }
    }
    return distinct;
}
