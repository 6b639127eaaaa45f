/* Changes the data of a YAML document by changing as little of its text as it can, so that comments
 * and layout stay. */
#ifndef ADMIT_INPUT_YAML_EDIT_H
#define ADMIT_INPUT_YAML_EDIT_H

#include "value/value.h"

/* `text` holds the map `before`. Gives a text, in `mem`, that holds the map `after`. False if that
 * would take a change to something that an alias shares. */
bool yaml_edit(arena *mem, str text, value before, value after, str *edited);

#endif
