/* Results for CI systems: one neutral record, and the formats that check, lint and test write it
 * in. A record borrows its texts, which may hold anything; each format escapes them. */
#ifndef ADMIT_CLI_OUTPUT_RESULTS_H
#define ADMIT_CLI_OUTPUT_RESULTS_H

#include "base/buffer.h"

typedef enum remark_level { REMARK_NOTE, REMARK_WARNING, REMARK_ERROR } remark_level;

typedef struct result_remark {
    remark_level level;
    str rule;      /* a policy, a step of the chain or a piece of advice */
    str message;   /* may have several lines */
    uint32_t line; /* in the record's file; 0 for the record's own */
} result_remark;

/* One thing that was looked at: a request, a policy or a test case. An error fails it. */
typedef struct result_record {
    str file;
    uint32_t line; /* 0 for the whole file */
    str name;
    bool troubled; /* its error is that admit could not do its job */
    VECTOR(result_remark) remarks;
} result_record;

/* `mem` holds the one remark. */
result_record trouble_record(arena *mem, str file, uint32_t line, str cause);

typedef struct result_format {
    const char *name;
    const char *opening;
    const char *separator; /* between two records that were not written as nothing */
    const char *closing;
    void (*write)(buffer *out, const result_record *record);
} result_format;

/* NULL unless `name` is junit, sarif or github. */
const result_format *result_format_named(str name);

/* For the row of an -o option: text and json; or those two, then the three above. */
const char *plain_format_choice(size_t index);
const char *result_format_choice(size_t index);

/* Records on their way to standard output, from one thread. */
typedef struct result_stream {
    const result_format *format;
    bool wrote_any;
} result_stream;

result_stream result_stream_open(const result_format *format);
void result_stream_add(result_stream *stream, arena *scratch, const result_record *record);
void result_stream_close(const result_stream *stream);

#endif
