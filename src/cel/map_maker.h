/* Builds a map from keys that may repeat. Zeroed apart from `mem`, it is empty. */
#ifndef ADMIT_CEL_MAP_MAKER_H
#define ADMIT_CEL_MAP_MAKER_H

#include "value/edit.h"
#include "value/index.h"

typedef struct cel_map_maker {
    arena *mem;
    map_builder members;
    value_index index; /* of the keys, once there are many */
    size_t index_room;
} cel_map_maker;

/* Sets a key, or with an absent `item` takes it out. True if the key is new. */
bool cel_map_put(cel_map_maker *maker, value key, value item);

value cel_map_finish(cel_map_maker *maker);

#endif
