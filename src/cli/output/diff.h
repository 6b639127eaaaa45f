/* What admission changed in an object, field by field:
 *     - spec.replicas: 9
 *     + spec.replicas: 5 */
#ifndef ADMIT_CLI_OUTPUT_DIFF_H
#define ADMIT_CLI_OUTPUT_DIFF_H

#include "base/buffer.h"
#include "cli/output/secrets.h"

typedef struct diff_options {
    bool colour;
    const secret_list *secrets;
} diff_options;

/* Adds indented lines, or nothing if there is no change. What the server sets whatever admission
 * does (uid, creationTimestamp, generation, status) is left out. A Secret's values are masked. */
void diff_write(buffer *out, value before, value after, diff_options options);

/* True if diff_write() would add something. */
bool objects_differ(arena *mem, value before, value after);

#endif
