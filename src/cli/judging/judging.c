#include "cli/judging/judging.h"

#include "admission/batch.h"
#include "admission/expand.h"
#include "input/reader.h"

/* With a baseline, each document goes through two batches. */
enum { OWN, BASELINE, MOST_SIDES };

typedef struct judging {
    const judging_options *options;
    size_t sides;
    const admission_engine *engines[MOST_SIDES];
    admission_batch *batches[MOST_SIDES];
} judging;

typedef struct judged_document {
    input_objects objects;
    batch_item *items; /* `sides` for each object */
} judged_document;

static void report_items(const judging *run, report_part *part, judged_request judged,
                         const batch_item *items);

static void judge_child(const judging *run, size_t side, arena *mem, batch_item *child)
{
    admit_error err;
    if (!engine_decide(run->engines[side], mem, &child->state, &child->request, run->options->now,
                       &child->decision, &err)) {
        child->failure = str_to_c(mem, str_from(err.message));
    }
}

static void judge_children(const judging *run, report_part *part, const judged_request *parent,
                           const batch_item *items)
{
    arena *mem = parent->scratch;
    str unread = {0};
    request_list children[MOST_SIDES] = {0};
    for (size_t side = 0; side < run->sides && items[side].decision.allowed; side++) {
        kube_state watched = state_watched(&items[side].state, &unread);
        children[side] = expand_workload(mem, &watched, &items[side].request,
                                         items[side].decision.object, run->options->now);
    }
    if (unread.len) {
        part_add_unjudged(part, parent, unread, false);
        return;
    }
    for (size_t i = 0; i < children[OWN].count; i++) {
        batch_item child[MOST_SIDES] = {0};
        for (size_t side = 0; side < run->sides; side++) {
            child[side].request = children[i < children[side].count ? side : OWN].items[i];
            child[side].state = items[side].state;
            judge_child(run, side, mem, &child[side]);
        }
        report_items(run, part,
                     (judged_request){.scratch = mem, .source = parent->source, .parent = parent},
                     child);
    }
}

static void report_items(const judging *run, report_part *part, judged_request judged,
                         const batch_item *items)
{
    judged.request = &items[OWN].request;
    for (size_t side = 0; side < run->sides; side++) {
        if (items[side].failure) {
            part_add_unjudged(part, &judged, str_from(items[side].failure), false);
            return;
        }
    }
    judged.decision = &items[OWN].decision;
    judged.baseline = run->sides > BASELINE ? &items[BASELINE].decision : NULL;
    part_add_answer(part, &judged);
    if (run->options->expand) {
        judge_children(run, part, &judged, items);
    }
}

static void parse_document(void *context, report_part *part)
{
    const judging *run = context;
    judged_document parsed = {.objects = document_objects(part->doc)};
    parsed.items = ARENA_ARRAY(part->mem, batch_item, parsed.objects.count * run->sides);
    part->data = arena_copy(part->mem, &parsed, sizeof parsed);
}

static void enter_document(void *context, report_part *part)
{
    const judging *run = context;
    const judged_document *parsed = part->data;
    for (size_t i = 0; i < parsed->objects.count; i++) {
        for (size_t side = 0; side < run->sides; side++) {
            batch_enter(run->batches[side], part->mem, parsed->objects.items[i].data,
                        &parsed->items[i * run->sides + side]);
        }
    }
}

static void judge_document(void *context, report_part *part, arena *scratch)
{
    const judging *run = context;
    const judged_document *parsed = part->data;
    for (size_t i = 0; i < parsed->objects.count; i++) {
        batch_item *items = &parsed->items[i * run->sides];
        for (size_t side = 0; side < run->sides; side++) {
            batch_judge(run->batches[side], scratch, &items[side]);
        }
        report_items(run, part,
                     (judged_request){.scratch = scratch, .source = &parsed->objects.items[i]},
                     items);
        arena_reset(scratch);
    }
}

static bool policies_match_pods(arena *mem, const kube_state *state, str kind)
{
    state_type type = {STR(ADMISSION_GROUP), kind};
    FOR_EACH_ITEM (policy, state_list(mem, state, type, STR(""))) {
        FOR_EACH_ITEM (rule, value_at(*policy, "spec.matchConstraints.resourceRules")) {
            value resources = value_field(*rule, "resources");
            if (value_list_has(resources, STR("pods")) ||
                value_list_has(resources, STR("pods/*"))) {
                return true;
            }
        }
    }
    return false;
}

static bool misses_pods(void *context, arena *scratch)
{
    const judging *run = context;
    const kube_state *state = engine_state(run->engines[OWN]);
    return !run->options->expand &&
           (policies_match_pods(scratch, state, STR("ValidatingAdmissionPolicy")) ||
            policies_match_pods(scratch, state, STR("MutatingAdmissionPolicy")));
}

exit_status judge_documents(const admission_engine *engine, document_source source,
                            const judging_options *options)
{
    static const run_stages stages = {parse_document, enter_document, judge_document,
                                      .misses_pods = misses_pods};
    judging run = {options, options->baseline ? MOST_SIDES : 1,
                   .engines = {engine, options->baseline}};
    bool ready = true;
    for (size_t side = 0; side < run.sides; side++) {
        run.batches[side] = batch_new(run.engines[side], &options->manifests, options->now);
        ready = ready && (run.batches[side] || console_error("out of memory"));
    }
    exit_status status = ready ? report_run(source, &options->run, &stages, &run) : EXIT_TROUBLE;
    batch_free(run.batches[OWN]);
    batch_free(run.batches[BASELINE]);
    return status;
}

exit_status judge_paths(const admission_engine *engine, const str_list *paths,
                        const judging_options *options)
{
    document_reader reader;
    reader_open(&reader, paths->items, paths->count);
    exit_status status = judge_documents(engine, reader_source(&reader), options);
    return reader_close(&reader) || console_error("out of memory") ? status : EXIT_TROUBLE;
}
