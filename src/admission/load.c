#include "admission/load.h"

#include "admission/object.h"
#include "base/printable.h"
#include "input/reader.h"

/* Reads all of `reader`, which stands for `path`, and closes it. */
static load_outcome load_all(arena *mem, document_reader *reader, str path, input_objects *objects,
                             buffer *report)
{
    size_t count_before = objects->count;
    bool readable = true;
    for (document *doc = reader_next(reader, mem); doc; doc = reader_next(reader, mem)) {
        input_objects found = document_objects(doc);
        for (size_t i = 0; i < found.count; i++) {
            VECTOR_PUSH(mem, objects, found.items[i]);
        }
        if (doc->failure.len) {
            buffer_add_failure(report, doc);
            readable = false;
        }
    }
    bool complete = reader_close(reader) && !arena_failed(mem);
    if (!complete || (readable && objects->count == count_before)) {
        str cause = complete ? STR("holds no objects") : STR("not enough memory to read it");
        buffer_add_failure(report, &(document){.file = path, .failure = cause});
        return complete ? LOAD_SOME_EMPTY : LOAD_FAILED;
    }
    return readable ? LOAD_COMPLETE : LOAD_FAILED;
}

load_outcome load_objects(arena *mem, const str_list *paths, input_objects *objects, buffer *report)
{
    load_outcome worst = LOAD_COMPLETE;
    for (size_t i = 0; i < paths->count; i++) {
        document_reader reader;
        reader_open(&reader, &paths->items[i], 1);
        load_outcome outcome = load_all(mem, &reader, paths->items[i], objects, report);
        worst = MAX_OF(worst, outcome);
    }
    return worst == LOAD_SOME_EMPTY && !objects->count ? LOAD_FAILED : worst;
}

static void add_objects(admission_engine *engine, input_objects objects, bool linted)
{
    for (size_t i = 0; i < objects.count; i++) {
        const input_object *object = &objects.items[i];
        engine_add(engine, object->data,
                   (object_source){object->doc->file, object->line, .document = object,
                                   .is_linted = linted});
    }
}

static load_outcome add_paths(admission_engine *engine, const str_list *paths, bool linted,
                              buffer *report)
{
    input_objects objects = {0};
    load_outcome outcome = load_objects(engine_arena(engine), paths, &objects, report);
    add_objects(engine, objects, linted);
    return outcome;
}

load_outcome load_text_into_engine(admission_engine *engine, str name, str text, buffer *report)
{
    input_objects objects = {0};
    document_reader reader;
    reader_open_text(&reader, name, text);
    load_outcome outcome = load_all(engine_arena(engine), &reader, name, &objects, report);
    add_objects(engine, objects, false);
    return outcome;
}

load_outcome load_into_engine(admission_engine *engine, const str_list *paths, buffer *report)
{
    return add_paths(engine, paths, false, report);
}

load_outcome load_for_linting(admission_engine *engine, const str_list *paths, buffer *report)
{
    return add_paths(engine, paths, true, report);
}

/* Returns why the object cannot be stored, or nothing. */
static str add_stored(arena *mem, const kube_state *cluster, kube_store *store, value manifest,
                      str default_namespace)
{
    admit_error err;
    if (!manifest_check_head(manifest, &err)) {
        return str_copy(mem, str_from(err.message));
    }
    const kube_kind *kind = kind_of_manifest(mem, cluster, manifest);
    field_errors errors = {.mem = mem};
    if (kind) {
        value object =
            object_as_stored(mem, cluster->release, kind, manifest, default_namespace, &errors);
        store_add_object(store, kind, object, 0);
        store_note_manifest(store, kind, object, manifest);
    }
    return errors.count ? kube_decode_message(kind, &errors) : STR("");
}

const kube_state *load_stored_objects(arena *mem, const kube_state *cluster, const str_list *paths,
                                      str default_namespace, buffer *report)
{
    input_objects objects = {0};
    kube_state stored = {.release = cluster->release, .loaded = store_new(mem, false)};
    if (!stored.loaded || load_objects(mem, paths, &objects, report) != LOAD_COMPLETE) {
        return NULL;
    }
    bool decoded = true;
    for (size_t i = 0; i < objects.count; i++) {
        document place = *objects.items[i].doc;
        place.line = objects.items[i].line;
        place.failure = add_stored(mem, cluster, stored.loaded, objects.items[i].data,
                                   default_namespace.len ? default_namespace : STR("default"));
        if (place.failure.len) {
            buffer_add_failure(report, &place);
            decoded = false;
        }
    }
    store_seal(stored.loaded);
    return decoded ? arena_copy(mem, &stored, sizeof stored) : NULL;
}

/* The line of the problem's field, or else of its object. */
static uint32_t problem_line(const engine_problem *problem)
{
    const input_object *object = problem->source.document;
    return object ? object_field_line(object, problem->field) : problem->source.line;
}

static void add_label(buffer *report, str label)
{
    if (label.len) {
        buffer_add_printable(report, label);
        buffer_add(report, STR(": "));
    }
}

void describe_problem(const engine_problem *problem, buffer *report)
{
    buffer_add_place(report, problem->source.file.len ? problem->source.file : STR("admit"),
                     problem_line(problem), 0);
    buffer_add(report, problem->fatal ? STR(": error: ") : STR(": warning: "));
    add_label(report, problem->subject);
    add_label(report, problem->field);
    buffer_add_printable_lines(report, problem->message, 2);
    buffer_add_byte(report, '\n');
}

void describe_problems(const admission_engine *engine, buffer *report)
{
    const engine_problems *problems = engine_list_problems(engine);
    for (size_t i = 0; i < problems->count; i++) {
        describe_problem(&problems->items[i], report);
    }
}
