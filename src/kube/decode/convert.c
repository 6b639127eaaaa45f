#include "kube/decode/convert.h"

#include "kube/decode/autoscaler.h"
#include "kube/decode/decode.h"
#include "value/edit.h"

/* An Event's fields in the core group, and in events.k8s.io. */
static const char *const event_fields[][2] = {
    {"involvedObject", "regarding"},
    {"message", "note"},
    {"source", "deprecatedSource"},
    {"firstTimestamp", "deprecatedFirstTimestamp"},
    {"lastTimestamp", "deprecatedLastTimestamp"},
    {"count", "deprecatedCount"},
    {"reportingComponent", "reportingController"},
};

size_t kube_equivalent_kinds(kube_release release, const kube_kind *kind,
                             const kube_kind *equivalents[KUBE_MOST_EQUIVALENTS])
{
    if (!kube_kind_is_builtin(kind) || !kind->resource.len) {
        return 0;
    }
    size_t count = 0;
    size_t found = 0;
    const kube_kind *versions = kube_builtin_versions(kind->kind, &count);
    for (const kube_kind *other = versions; other < versions + count; other++) {
        if (other != kind && str_equal(other->resource, kind->resource) && !other->off_by_default &&
            kube_kind_exists(other, release) && found < KUBE_MOST_EQUIVALENTS) {
            equivalents[found++] = other;
        }
    }
    return found;
}

static value rename_event_fields(arena *mem, value event, bool to_core)
{
    for (size_t i = 0; i < COUNT_OF(event_fields); i++) {
        const char *old_name = event_fields[i][to_core];
        event = value_with_field(mem, value_without(mem, event, old_name),
                                 event_fields[i][!to_core], value_field(event, old_name));
    }
    return event;
}

value kube_convert(arena *mem, kube_release release, const kube_kind *from, const kube_kind *to,
                   value object)
{
    if (from == to || object.kind != VALUE_MAP) {
        return object;
    }
    if (str_is(to->kind, "HorizontalPodAutoscaler")) {
        return str_is(to->version, "v1") ? autoscaler_to_v1(mem, release, object)
                                         : autoscaler_to_v2(mem, release, object);
    }
    if (str_is(to->kind, "Event")) {
        object = rename_event_fields(mem, object, !to->group.len);
    }
    /* Elsewhere the fields are the same. Where some have moved, strict decoding finds that out. */
    field_errors errors = {.mem = mem};
    value converted = kube_decode(release, to, object, DECODE_STRICT, &errors);
    return errors.count ? value_absent() : converted;
}
