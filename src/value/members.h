/* The members of maps, for readers and writers of text. Keys are strings. */
#ifndef ADMIT_VALUE_MEMBERS_H
#define ADMIT_VALUE_MEMBERS_H

#include "value/edit.h"

/* A map over `members`, which it rearranges. Of members with the same key, the last value wins. */
value value_map_last_wins(arena *mem, value_member *members, size_t count);

/* A reader keeps the elements of all its unfinished lists and maps on one stack. These take off
 * those from `first` on, as a list of their values or as a map in which the last of a key wins. */
value stack_pop_list(arena *mem, map_builder *stack, size_t first);
value stack_pop_map(arena *mem, map_builder *stack, size_t first);

/* The same map with its members in the order of their keys. */
value value_map_sorted(arena *mem, value map);

#endif
