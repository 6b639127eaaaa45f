#include "value/index.h"

typedef struct value_index_slot {
    value key;
    uint64_t hash;
    size_t ordinal; /* the addition's number plus 1; 0 in an empty slot */
} value_index_slot;

static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 32)) * UINT64_C(0x9E3779B97F4A7C15);
    return bits ^ (bits >> 29);
}

static uint64_t hash_number(double number)
{
    uint64_t bits = 0;
    if (number != 0) {
        memcpy(&bits, &number, sizeof bits);
    }
    return mix(bits);
}

static uint64_t hash_of(value data)
{
    if (data.kind == VALUE_INT || data.kind == VALUE_BOOL) {
        return hash_number((double)data.as.integer);
    }
    if (data.kind == VALUE_DOUBLE) {
        return hash_number(data.as.real);
    }
    uint64_t hash = str_hash(value_str(data));
    FOR_EACH_ITEM (item, data) {
        hash = mix(hash + hash_of(*item));
    }
    FOR_EACH_MEMBER (member, data) {
        hash += mix(mix(hash_of(member->key)) + hash_of(member->value));
    }
    return hash;
}

value_index value_index_make(arena *mem, size_t capacity)
{
    size_t size = 2;
    while (size < capacity * 2) {
        size *= 2;
    }
    return (value_index){arena_alloc_zeroed(mem, size, sizeof(value_index_slot)), size - 1, 0};
}

/* The slot that holds `key`, or the empty one where it belongs. */
static value_index_slot *slot_for(const value_index *index, value key, uint64_t hash)
{
    for (size_t at = hash;; at++) {
        value_index_slot *slot = &index->slots[at & index->mask];
        if (!slot->ordinal || (slot->hash == hash && value_equal(slot->key, key))) {
            return slot;
        }
    }
}

size_t value_index_add(value_index *index, value key)
{
    index->count++;
    if (!index->slots) {
        return index->count - 1;
    }
    uint64_t hash = hash_of(key);
    value_index_slot *slot = slot_for(index, key, hash);
    if (!slot->ordinal) {
        *slot = (value_index_slot){key, hash, index->count};
    }
    return slot->ordinal - 1;
}

size_t value_index_find(const value_index *index, value key)
{
    size_t ordinal = index->slots ? slot_for(index, key, hash_of(key))->ordinal : 0;
    return ordinal ? ordinal - 1 : VALUE_NOT_INDEXED;
}
