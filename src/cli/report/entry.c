/* The plain copy of an answer that outlives its request, for the formats that sum up. */
#include "cli/report/digest.h"

#include "cli/output/diff.h"

const char *mark_name(entry_mark mark)
{
    static const char *const names[MARK_COUNT] = {
        [MARK_DENIED] = "denied",  [MARK_WARNED] = "warned",   [MARK_AUDITED] = "audited",
        [MARK_LIFTED] = "allowed", [MARK_MUTATED] = "mutated", [MARK_FAILED] = "not checked",
    };
    return names[mark];
}

static void add_finding(arena *mem, report_entry *entry, entry_mark mark,
                        const admission_finding *finding)
{
    str field = str_contains(finding->message, finding->field) ? STR("") : finding->field;
    str policy = finding->policy.len || mark >= MARK_MUTATED ? finding->policy : STR("admission");
    VECTOR_PUSH(
        mem, &entry->findings,
        (entry_finding){mark, str_copy(mem, policy), str_copy(mem, finding->binding),
                        STR_CONCAT(mem, field, str_from(field.len ? ": " : ""), finding->message)});
}

static void add_findings(arena *mem, report_entry *entry, const judged_request *judged,
                         const secret_list *secrets)
{
    arena *scratch = judged->scratch;
    answer_change change = change_of(judged);
    if (judged->baseline && change == CHANGE_NONE) {
        return;
    }
    bool lifted = change == CHANGE_ALLOWED;
    finding_list findings = lifted ? findings_beyond(scratch, judged->baseline, judged->decision)
                                   : findings_beyond(scratch, judged->decision, judged->baseline);
    for (size_t i = 0; i < findings.count; i++) {
        admission_finding *finding = &findings.items[i];
        finding->message = finding_masked(scratch, secrets, finding);
        if (!lifted || finding->action == FINDING_DENY) {
            add_finding(mem, entry, lifted ? MARK_LIFTED : (entry_mark)finding->action, finding);
        }
    }
    if (judged->baseline && change == CHANGE_MUTATED) {
        buffer lines = buffer_make(scratch);
        diff_write(&lines, judged->baseline->object, judged->decision->object,
                   (diff_options){.secrets = secrets});
        add_finding(mem, entry, MARK_MUTATED, &(admission_finding){.message = buffer_str(&lines)});
    }
}

static void identify(arena *mem, report_entry *entry, const document *doc, uint32_t line,
                     const judged_request *judged)
{
    if (entry->findings.count) {
        buffer place = buffer_make(mem);
        buffer_add_place(&place, doc->file, line, 0);
        entry->place = buffer_str(&place);
    }
    if (!judged) {
        return;
    }
    entry->namespace_name = str_copy(mem, judged_namespace(judged));
    entry->user = str_copy(mem, judged->request->user.name);
    entry->time = judged->logged ? judged->logged->time : 0;
    if (entry->findings.count) {
        entry->title = str_copy(mem, judged_title(judged));
        entry->api_version = str_copy(mem, judged->request->resource->api_version);
        entry->kind = str_copy(mem, judged->request->resource->kind);
        entry->name = str_copy(mem, judged_name(judged));
    }
}

report_entry entry_of_answer(arena *mem, const judged_request *judged)
{
    const policy_uses *uses = &judged->decision->uses;
    secret_list secrets =
        secrets_of(judged->scratch, judged->request,
                   change_of(judged) == CHANGE_ALLOWED ? judged->baseline : judged->decision);
    report_entry entry = {.is_compared = judged->baseline,
                          .uses.items =
                              arena_copy(mem, uses->items, uses->count * sizeof *uses->items)};
    entry.uses.count = entry.uses.items ? uses->count : 0;
    add_findings(mem, &entry, judged, &secrets);
    identify(mem, &entry, judged->source->doc, judged->source->line, judged);
    return entry;
}

report_entry entry_of_failure(arena *mem, const document *doc, const judged_request *judged)
{
    report_entry entry = {0};
    add_finding(mem, &entry, MARK_FAILED, &(admission_finding){.message = doc->failure});
    identify(mem, &entry, doc, doc->line, judged);
    return entry;
}
