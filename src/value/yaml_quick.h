/* A quick reader for the YAML that most manifests are written in: printable ASCII, with block lists
 * and maps, | blocks, and scalars and brackets that fit on a line. It is several times faster than
 * libyaml, which would otherwise take longer than the whole admission chain. */
#ifndef ADMIT_VALUE_YAML_QUICK_H
#define ADMIT_VALUE_YAML_QUICK_H

#include "value/value.h"

/* What libyaml would make of `text`, or absent if it holds anything else, valid or not. */
value yaml_parse_quickly(arena *mem, str text);

#endif
