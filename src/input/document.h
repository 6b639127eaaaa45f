/* One YAML or JSON document, the objects in it, and where their fields were written. All of it
 * lives in the document's arena, so it belongs to one thread at a time. */
#ifndef ADMIT_INPUT_DOCUMENT_H
#define ADMIT_INPUT_DOCUMENT_H

#include "base/buffer.h"
#include "value/value.h"

typedef struct document {
    arena *mem;
    str file;
    uint32_t line;   /* of the first line of `text`, or of the failure; 0 for the whole file */
    uint32_t column; /* of the failure, or 0 */
    str failure;     /* why it cannot be read; empty if it can */
    str text;
    bool is_json;
    str helm_source;               /* the template that Helm made it from, or empty */
    const struct outline *outline; /* made when a field's line is first asked for */
} document;

/* Gives documents one by one, each in `mem` and not yet parsed; then NULL. */
typedef struct document_source {
    document *(*next)(void *context, arena *mem);
    void *context;
} document_source;

/* A map at the top of a document, or an item of a List. */
typedef struct input_object {
    value data;
    document *doc;
    uint32_t line;
    str path; /* within the document: empty, or ".items[3]" */
} input_object;

typedef VECTOR(input_object) input_objects;

/* What `admit test` runs. Every other command passes over it. */
#define TEST_API_GROUP "admit"
#define TEST_API_VERSION TEST_API_GROUP "/v1"
#define TEST_KIND "Test"
bool document_is_test(value data);

/* What the document holds, as it stands. Absent if it has, or now gets, a `failure`. */
value document_parse(document *doc);

/* The objects that kubectl would find: none in an empty document or a test, and a List's items one
 * by one. None if the document has, or now gets, a `failure`. */
input_objects document_objects(document *doc);

/* The line of a field such as spec.containers[0].image or metadata.labels[app]; if it was not
 * written, the line of the nearest thing around it that was. */
uint32_t object_field_line(const input_object *object, str field);

/* "app.yaml:12:3", without any part that is 0. Safe for a terminal. */
void buffer_add_place(buffer *out, str file, uint32_t line, uint32_t column);

/* The line "app.yaml:12:3: error: CAUSE". Safe for a terminal. */
void buffer_add_failure(buffer *out, const document *doc);

#endif
