/* -o policyreport: the Policy Working Group's PolicyReport for each namespace, and a
 * ClusterPolicyReport for the rest. A full report is written at once and another is begun. */
#include "cli/report/digest.h"
#include "value/edit.h"
#include "value/yaml.h"

/* Of a report's text, so that it can be stored: etcd takes 1.5 MiB. */
enum { MOST_RESULTS = 1000, MOST_MESSAGE_BYTES = 512 << 10 };

typedef enum result_kind { PASS, FAIL, WARN, ERROR, SKIP, RESULT_COUNT } result_kind;

static const char *const result_names[RESULT_COUNT] = {"pass", "fail", "warn", "error", "skip"};

static const result_kind mark_results[MARK_COUNT] = {
    [MARK_DENIED] = FAIL, [MARK_WARNED] = WARN,  [MARK_AUDITED] = WARN,
    [MARK_LIFTED] = PASS, [MARK_MUTATED] = WARN, [MARK_FAILED] = ERROR,
};

typedef struct open_report {
    arena mem; /* of `results` */
    list_builder results;
    size_t counts[RESULT_COUNT];
    size_t message_bytes;
    size_t written; /* earlier reports of the namespace */
} open_report;

static void free_report(void *report)
{
    arena_free(&((open_report *)report)->mem);
}

static value result_of(arena *mem, const report_entry *entry, const entry_finding *finding)
{
    value resource = VALUE_OBJECT(mem, {"apiVersion", value_string(entry->api_version)},
                                  {"kind", value_string(entry->kind)},
                                  {"namespace", value_string_or_absent(entry->namespace_name)},
                                  {"name", value_string_or_absent(entry->name)});
    value time = VALUE_OBJECT(mem, {"seconds", value_int(entry->time)}, {"nanos", value_int(0)});
    value properties = VALUE_OBJECT(mem, {"outcome", value_text(mark_name(finding->mark))},
                                    {"place", value_string(entry->place)},
                                    {"user", value_string_or_absent(entry->user)});
    return VALUE_OBJECT(
        mem, {"source", value_text("admit")},
        {"policy", value_string(finding->policy.len ? finding->policy : STR("admit"))},
        {"rule", value_string_or_absent(finding->binding)},
        {"result", value_text(result_names[mark_results[finding->mark]])},
        {"message", value_string(finding->message)},
        {"resources", entry->kind.len ? VALUE_ARRAY(mem, resource) : value_absent()},
        {"timestamp", entry->time ? time : value_absent()}, {"properties", properties});
}

static void write_report(report_digest *digest, digest_group *space, buffer *out)
{
    arena *mem = out->mem;
    open_report *report = space->own;
    map_builder summary = {0};
    for (size_t i = 0; i < RESULT_COUNT; i++) {
        map_add(mem, &summary, str_from(result_names[i]), value_int((int64_t)report->counts[i]));
    }
    str name = report->written ? str_format(mem, "admit-%zu", report->written + 1) : STR("admit");
    value metadata = VALUE_OBJECT(
        mem, {"name", value_string(name)}, {"namespace", value_string_or_absent(space->name)},
        {"labels", VALUE_OBJECT(mem, {"app.kubernetes.io/managed-by", value_text("admit")})});
    buffer_add(out, STR("---\n"));
    yaml_write(out, VALUE_OBJECT(mem, {"apiVersion", value_text("wgpolicyk8s.io/v1alpha2")},
                                 {"kind", value_text(space->name.len ? "PolicyReport"
                                                                     : "ClusterPolicyReport")},
                                 {"metadata", metadata}, {"summary", map_finish(&summary)},
                                 {"results", list_finish(&report->results)}));
    digest->mem.failed |= arena_failed(&report->mem);
    arena_free(&report->mem);
    *report = (open_report){.written = report->written + 1};
}

static size_t policies_passed(const report_entry *entry)
{
    size_t passed = 0;
    const str *last = NULL;
    for (size_t i = 0; i < entry->uses.count; i++) {
        const policy_use *use = &entry->uses.items[i];
        bool passes = use->applied && use->policy != last;
        last = use->applied ? use->policy : last;
        for (size_t j = 0; passes && j < entry->findings.count; j++) {
            passes = !str_equal(entry->findings.items[j].policy, *use->policy);
        }
        passed += passes;
    }
    return passed;
}

static void collect(report_digest *digest, const report_entry *entry, buffer *out)
{
    digest_group *space = digest_group_named(digest, BY_NAMESPACE, entry->namespace_name);
    if (space && !space->own && (space->own = ARENA_NEW(&digest->mem, open_report))) {
        arena_on_release(&digest->mem, free_report, space->own);
    }
    open_report *report = space ? space->own : NULL;
    for (size_t i = 0; report && i < entry->findings.count; i++) {
        const entry_finding *finding = &entry->findings.items[i];
        if (report->results.count == MOST_RESULTS || report->message_bytes > MOST_MESSAGE_BYTES) {
            write_report(digest, space, out);
        }
        list_add(&report->mem, &report->results,
                 value_copy(&report->mem, result_of(out->mem, entry, finding)));
        report->counts[mark_results[finding->mark]]++;
        report->message_bytes += finding->message.len;
    }
    if (report && !entry->is_compared) {
        report->counts[PASS] += policies_passed(entry);
    }
}

static void write_rest(const report_options *options, report_digest *digest, report_sink *sink)
{
    (void)options;
    const group_list *spaces = &digest->groups[BY_NAMESPACE];
    for (size_t i = 0; i < spaces->count; i++) {
        if (spaces->items[i]->own) {
            write_report(digest, spaces->items[i], &sink->out);
        }
    }
}

const report_format policy_report = {.name = "policyreport", .collect = collect, .end = write_rest};
