/* Replays each suite under tests/cases: model-written requests, with a real server's answers. */
#include "admission/load.h"
#include "base/integer.h"
#include "support/cluster.h"
#include "support/starvation.h"
#include "support/test.h"
#include "value/edit.h"
#include "value/json.h"

#include <glob.h>
#include <stdio.h>

/* The server makes these up anew for each request. */
static bool is_allocated(value parent, str key)
{
    return (str_is(key, "name") && value_has(parent, "generateName")) ||
           STR_IS_ANY(key, "uid", "creationTimestamp", "resourceVersion", "managedFields",
                      "lastTransitionTime", "lastPhaseTransitionTime", "lastProbeTime", "clusterIP",
                      "clusterIPs", "nodePort", "healthCheckNodePort");
}

static size_t generated_length(str text, size_t at)
{
    enum { UID_LENGTH = 36, SUFFIX_LENGTH = 5 };
    str rest = str_skip(text, at);
    if (rest.len >= SUFFIX_LENGTH &&
        str_has_suffix(str_slice(text, 0, at), STR("kube-api-access-"))) {
        return SUFFIX_LENGTH;
    }
    for (size_t i = 0; i < UID_LENGTH; i++) {
        bool dash = i == 8 || i == 13 || i == 18 || i == 23;
        if (i >= rest.len || (dash ? rest.data[i] != '-' : ascii_digit_value(rest.data[i]) > 15)) {
            return 0;
        }
    }
    return UID_LENGTH;
}

static value steady(arena *mem, value v)
{
    list_builder items = {0};
    map_builder members = {0};
    buffer text = buffer_make(mem);
    switch (v.kind) {
    case VALUE_LIST:
        FOR_EACH_ITEM (item, v) {
            list_add(mem, &items, steady(mem, *item));
        }
        return list_finish(&items);
    case VALUE_MAP:
        FOR_EACH_MEMBER (member, v) {
            if (!is_allocated(v, value_str(member->key))) {
                map_add(mem, &members, value_str(member->key), steady(mem, member->value));
            }
        }
        return map_finish(&members);
    case VALUE_STRING:
        for (size_t at = 0; at < v.len;) {
            size_t generated = generated_length(value_str(v), at);
            buffer_add(&text, generated ? STR("*") : str_slice(value_str(v), at, at + 1));
            at += MAX_OF(generated, 1);
        }
        return value_string(buffer_str(&text));
    default:
        return v;
    }
}

/* The server also warns of much that is no part of admission. */
static value admission_warnings(arena *mem, value warnings)
{
    str_list kept = {0};
    FOR_EACH_ITEM (warning, warnings) {
        if (str_has_prefix(value_str(*warning),
                           STR("Validation failed for ValidatingAdmissionPolicy")) ||
            str_has_prefix(value_str(*warning), STR("would violate PodSecurity"))) {
            VECTOR_PUSH(mem, &kept, value_str(*warning));
        }
    }
    str_list_sort(&kept);
    return value_string_list(mem, kept.items, kept.count);
}

/* A decision in the form of a recording. */
static value as_recorded(arena *mem, const admission_decision *decision)
{
    const admission_status *status = &decision->status;
    str_list fields = {0};
    for (size_t i = 0; i < status->causes.count; i++) {
        VECTOR_PUSH(mem, &fields, status->causes.items[i].field);
    }
    str_list_sort_unique(&fields);
    map_builder annotations = {0};
    for (size_t i = 0; i < decision->audit_annotations.count; i++) {
        map_add(mem, &annotations, decision->audit_annotations.items[i].key,
                value_string(decision->audit_annotations.items[i].value));
    }
    value refusal =
        VALUE_OBJECT(mem, {"code", value_int(status->code)},
                     {"reason", status->reason.len ? value_string(status->reason) : value_null()},
                     {"message", value_string(status->message)});
    return VALUE_OBJECT(
        mem, {"status", decision->allowed ? value_absent() : refusal},
        {"fields", value_string_list(mem, fields.items, fields.count)},
        {"warnings", value_string_list(mem, decision->warnings.items, decision->warnings.count)},
        {"auditAnnotations", map_finish(&annotations)}, {"object", decision->object});
}

/* The parts of `answer` that must agree, given where the recorded request ended. */
static value comparable(arena *mem, value expected, value answer)
{
    str stage = value_field_str(expected, "stage");
    value code = value_at(answer, "status.code");
    if (STR_IS_ANY(stage, "decode", "validation")) {
        return VALUE_ARRAY(
            mem, code, str_is(stage, "decode") ? value_absent() : value_field(answer, "fields"));
    }
    value warnings = admission_warnings(mem, value_field(answer, "warnings"));
    if (value_has(expected, "unstableText")) {
        return VALUE_ARRAY(mem, code, value_int(warnings.len));
    }
    return steady(
        mem, VALUE_OBJECT(mem, {"status", value_field(answer, "status")}, {"warnings", warnings},
                          {"auditAnnotations", value_field(answer, "auditAnnotations")},
                          {"object", value_has(expected, "object") ? value_field(answer, "object")
                                                                   : value_absent()}));
}

static bool agrees(const admission_engine *engine, arena *mem, value recorded)
{
    admission_request request;
    admission_decision decision;
    admit_error err;
    const kube_state *state = engine_state(engine);
    if (!request_from_review(mem, state, value_field(recorded, "review"), &request, &err) ||
        !engine_decide(engine, mem, state, &request, TEST_NOW, &decision, &err)) {
        print_error("%.*s: %s\n", STR_ARG(value_field_str(recorded, "name")), err.message);
        return false;
    }
    value expected = value_field(recorded, "expect");
    buffer wanted = buffer_make(mem);
    buffer got = buffer_make(mem);
    json_marshal(&wanted, comparable(mem, expected, expected));
    json_marshal(&got, comparable(mem, expected, as_recorded(mem, &decision)));
    bool same = str_equal(buffer_str(&wanted), buffer_str(&got));
    if (!same) {
        fprintf(stderr, "%.*s:\n  want %.*s\n  got  %.*s\n",
                STR_ARG(value_field_str(recorded, "name")), STR_ARG(buffer_str(&wanted)),
                STR_ARG(buffer_str(&got)));
    }
    return same;
}

/* Running out of memory may take the answer away, but must not change the verdict. */
static void try_with_little_memory(const admission_engine *engine, value recorded, uint64_t *seed)
{
    enum { TRIES = 20, USUAL_BYTES = 1 << 16 };
    const kube_state *state = engine_state(engine);
    for (int i = 0; i < TRIES; i++) {
        arena mem = arena_make(0);
        starve(&mem, test_random(seed, USUAL_BYTES >> test_random(seed, 6)));
        admission_request request;
        admission_decision decision;
        admit_error err;
        if (request_from_review(&mem, state, value_field(recorded, "review"), &request, &err) &&
            engine_decide(engine, &mem, state, &request, TEST_NOW, &decision, &err)) {
            assert_int_equal(decision.allowed,
                             value_is_text(value_at(recorded, "expect.stage"), "allowed"));
        }
        arena_free(&mem);
    }
}

static admission_engine *engine_for(str folder, value header)
{
    arena *mem = test_arena();
    str minor = str_slice(value_field_str(header, "server"), 2, 4);
    uint64_t release = 0;
    assert_true(uint_parse(minor, 10, &release));
    admit_error err;
    admission_engine *engine = engine_new(
        &(engine_options){.release = (kube_release)release, .complete_state = true}, &err);
    assert_non_null(engine);
    buffer report = buffer_make(mem);
    str path = STR_CONCAT(mem, folder, STR("/cluster.yaml"));
    /* An empty state is no fault here. */
    load_into_engine(engine, &(str_list){&path, 1, 1}, &report);
    FOR_EACH_ITEM (object, value_field(header, "implied")) {
        engine_add(engine, *object, (object_source){.file = STR("implied")});
    }
    if (!engine_finish(engine)) {
        describe_problems(engine, &report);
        fail_msg("%.*s", STR_ARG(buffer_str(&report)));
    }
    return engine;
}

static size_t replay(str path)
{
    arena *mem = test_arena();
    buffer report = buffer_make(mem);
    input_objects lines = {0};
    assert_int_equal(load_objects(mem, &(str_list){&path, 1, 1}, &lines, &report), LOAD_COMPLETE);
    assert_true(lines.count > 1);
    admission_engine *engine =
        engine_for(str_slice(path, 0, str_find_last_byte(path, '/')), lines.items[0].data);
    size_t differences = 0;
    arena scratch = arena_make(0);
    for (size_t i = 1; i < lines.count; i++) {
        differences += !agrees(engine, &scratch, lines.items[i].data);
        arena_reset(&scratch);
        try_with_little_memory(engine, lines.items[i].data, &(uint64_t){i});
    }
    print_message("%.*s: %zu of %zu differ\n", STR_ARG(path), differences, lines.count - 1);
    arena_free(&scratch);
    engine_free(engine);
    return differences;
}

TEST(every_recorded_answer_is_given)
{
    glob_t recordings;
    assert_int_equal(glob(ADMIT_SOURCE_DIR "/tests/cases/*/recorded.jsonl", 0, NULL, &recordings),
                     0);
    size_t differences = 0;
    for (size_t i = 0; i < recordings.gl_pathc; i++) {
        differences += replay(str_copy(test_arena(), str_from(recordings.gl_pathv[i])));
    }
    globfree(&recordings);
    assert_int_equal(differences, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_recorded_answer_is_given)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
