/* The lines of Kubernetes audit logs, plain or gzipped, as one stream in the order in which their
 * requests were received. Files are merged, and a line may be up to AUDIT_LOG_WINDOW places late.
 * One thread at a time. */
#ifndef ADMIT_INPUT_AUDIT_LOG_H
#define ADMIT_INPUT_AUDIT_LOG_H

#include "input/document.h"

enum { AUDIT_LOG_WINDOW = 512 };

typedef struct audit_log audit_log;

/* A path is a file, a folder of files or "-". The result lasts until `mem` is given back, and so
 * do its documents' file names. NULL when memory has run out. */
audit_log *audit_log_open(arena *mem, const str_list *paths);

/* Each line is one JSON document. What cannot be read comes as a document with a `failure`. */
document_source audit_log_source(audit_log *log);

#endif
