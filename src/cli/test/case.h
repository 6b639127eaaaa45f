/* One case of a test, and the request that it describes. */
#ifndef ADMIT_CLI_TEST_CASE_H
#define ADMIT_CLI_TEST_CASE_H

#include "admission/request.h"
#include "base/table.h"
#include "input/document.h"

/* A document that has passed test_format_check(). What it reads lives in the document's arena. */
typedef struct test_document {
    input_object source;
    table files_read; /* a path as written, to its input_objects */
} test_document;

/* A path in a test, as the program must open it. */
str test_path(arena *mem, const test_document *test, str written);

typedef struct test_case {
    test_document *test;
    size_t index;
    value data;
} test_case;

/* The case's own value of a key, or else the default. */
value case_setting(const test_case *subject, const char *key);

uint32_t case_line(arena *mem, const test_case *subject, const char *field);

typedef struct case_request {
    admission_request request;
    kube_state state; /* with what the case is given */
    int64_t now;
} case_request;

/* `made` comes with the test's state and clock, and is completed in `mem`. False, with the cause
 * and its line in `err`, if the case describes no request. */
bool case_make_request(arena *mem, const test_case *subject, case_request *made, admit_error *err);

/* Where the fields of the request's object were written: in the patch, if there is one. */
input_object case_source(arena *mem, const test_case *subject);

#endif
