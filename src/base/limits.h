/* admit's own limits on input. Limits that are part of the API server's behaviour (cost budgets,
 * name lengths) stand beside the rule that they belong to. docs/limits.md lists these for users. */
#ifndef ADMIT_BASE_LIMITS_H
#define ADMIT_BASE_LIMITS_H

#include <stddef.h>

#define MEBIBYTES(count) ((size_t)(count) << 20)

/* One document. The server takes 3 MiB an object, but a List of a whole cluster is one document. */
#define LIMIT_DOCUMENT_BYTES MEBIBYTES(256)

/* What is read from one document, and what is printed about it. */
#define LIMIT_DOCUMENT_MEMORY MEBIBYTES(2048)

/* Lists and maps inside each other. The deepest CRDs in use nest about 40 levels. */
#define LIMIT_NESTING_DEPTH 500

/* What YAML aliases may add to one document, counted as if each were written out. */
#define LIMIT_ALIAS_VALUES 1000000
#define LIMIT_ALIAS_BYTES MEBIBYTES(64)

/* A value that CEL builds, when it is compared, printed or put into an object. A part that it holds
 * several times counts each time. */
#define LIMIT_CEL_VALUE_DEPTH 1000
#define LIMIT_CEL_VALUE_BYTES MEBIBYTES(256)

/* Working memory for one request. CEL's cost does not bound memory, so this does. */
#define LIMIT_REQUEST_MEMORY MEBIBYTES(512)

#endif
