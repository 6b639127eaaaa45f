/* One built-in resource in its several versions. */
#ifndef ADMIT_KUBE_DECODE_CONVERT_H
#define ADMIT_KUBE_DECODE_CONVERT_H

#include "kube/kind.h"
#include "value/value.h"

enum { KUBE_MOST_EQUIVALENTS = 8 };

/* Lists the other versions in which a default server serves the resource of `kind`, in the order in
 * which it tries them against a rule, and returns their number. */
size_t kube_equivalent_kinds(kube_release release, const kube_kind *kind,
                             const kube_kind *equivalents[KUBE_MOST_EQUIVALENTS]);

/* A decoded object of kind `from`, as the equivalent kind `to`; the result lives in `mem`. Anything
 * but a map is returned as it is. Absent when admit does not model the conversion. */
value kube_convert(arena *mem, kube_release release, const kube_kind *from, const kube_kind *to,
                   value object);

#endif
