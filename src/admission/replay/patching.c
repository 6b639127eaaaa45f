/* A list is a JSON Patch. A map is tried in each way that it could have been meant, and if they
 * differ, the response decides. */
#include "admission/replay/patching.h"

#include "admission/object.h"
#include "kube/object.h"
#include "kube/patch/apply.h"
#include "kube/patch/merge.h"
#include "kube/patch/ownership.h"
#include "value/edit.h"
#include "value/patch.h"

bool event_applies(const audit_event *event)
{
    str manager = event_parameter(event, "fieldManager");
    return event->verb == VERB_PATCH && manager.len && value_has(event->sent, "apiVersion") &&
           value_has(event->sent, "kind") &&
           !STR_IS_ANY(manager, "kubectl-patch", "kubectl-client-side-apply");
}

static patched_object applied(arena *mem, kube_release release, const audit_event *event,
                              value stored)
{
    bool knows_owners = value_is_set(object_metadata(stored, "managedFields"));
    if (!knows_owners && value_is_set(event->returned)) {
        return (patched_object){.object = event->returned};
    }
    value both = merge_server_side(mem, release, event->kind, stored, event->sent);
    value kept = without_abandoned_fields(
        mem, both, event->sent, event_parameter(event, "fieldManager"), event->subresource);
    return (patched_object){
        kept, knows_owners || event->kind != event->resource
                  ? NULL
                  : "the log has no managedFields, so this apply is taken to remove no field"};
}

static size_t distance(arena *mem, kube_release release, const audit_event *event, value object)
{
    object =
        object_decode(release, event->kind, object, DECODE_LENIENT, &(field_errors){.mem = mem});
    return value_count(json_patch_diff(mem, object, event->returned));
}

/* The other reading of a patch that has directives would hold them as fields. */
static bool has_directives(value patch)
{
    FOR_EACH_MEMBER (member, patch) {
        if (str_has_prefix(value_str(member->key), STR("$")) || has_directives(member->value)) {
            return true;
        }
    }
    FOR_EACH_ITEM (item, patch) {
        if (has_directives(*item)) {
            return true;
        }
    }
    return false;
}

static patched_object merged(arena *mem, kube_release release, const audit_event *event,
                             value stored)
{
    patched_object plain = {.object = merge_patch_apply(mem, stored, event->sent)};
    if (!kube_kind_is_builtin(event->kind)) {
        return plain;
    }
    patched_object strategic = {
        .object = strategic_patch_apply(mem, release, event->kind, stored, event->sent)};
    if (has_directives(event->sent) || value_equal(plain.object, strategic.object)) {
        return strategic;
    }
    if (!value_is_set(event->returned)) {
        strategic.note = "the log does not say which type of patch this was: it is taken as a "
                         "strategic merge, not as a JSON merge, which replaces lists";
        return strategic;
    }
    return distance(mem, release, event, plain.object) <
                   distance(mem, release, event, strategic.object)
               ? plain
               : strategic;
}

patched_object event_patched(arena *mem, kube_release release, const audit_event *event,
                             value stored)
{
    patched_object result = {0};
    if (event->sent.kind == VALUE_LIST) {
        patch_result outcome = json_patch_apply(mem, stored, event->sent);
        result.object = outcome.outcome == PATCH_APPLIED ? outcome.document : value_absent();
    } else if (event->sent.kind == VALUE_MAP) {
        result = (event_applies(event) ? applied : merged)(mem, release, event, stored);
    }
    bool is_strict = str_is(event_parameter(event, "fieldValidation"), "Strict");
    if (value_is_set(result.object) && !is_strict) {
        field_errors errors = {.mem = mem};
        value known = object_decode(release, event->kind, result.object, DECODE_LENIENT, &errors);
        result.object = errors.count ? result.object : known;
    }
    return result;
}
