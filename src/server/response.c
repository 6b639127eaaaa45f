#include "server/response.h"

#include "base/base64.h"
#include "value/edit.h"
#include "value/json.h"

#include <inttypes.h>

/* The API server puts the webhook's name and a slash before the key, and drops the annotation
 * unless the key is then a name of at most 63 bytes. No policy's name has an underscore. */
static str annotation_key(arena *mem, str key)
{
    enum { LONGEST_KEY = 63, HASH_DIGITS = 8 };
    buffer made = buffer_make(mem);
    for (size_t i = 0; i < key.len; i++) {
        buffer_add_byte(&made, (char)(key.data[i] == '/' ? '_' : key.data[i]));
    }
    if (made.len > LONGEST_KEY) {
        made.len = LONGEST_KEY - HASH_DIGITS - 1;
        buffer_add_format(&made, "_%0*" PRIx32, HASH_DIGITS, (uint32_t)str_hash(key));
    }
    return buffer_str(&made);
}

static value annotations_of(arena *mem, const admission_decision *decision)
{
    map_builder annotations = {0};
    for (size_t i = 0; i < decision->audit_annotations.count; i++) {
        admission_annotation each = decision->audit_annotations.items[i];
        map_add(mem, &annotations, annotation_key(mem, each.key), value_string(each.value));
    }
    return annotations.count ? map_finish(&annotations) : value_absent();
}

/* The causes are all in the message: given as details, kubectl would show them without it. */
static value status_of(arena *mem, const admission_status *status)
{
    return VALUE_OBJECT(mem, {"status", value_text("Failure")}, {"code", value_int(status->code)},
                        {"reason", value_string(status->reason)},
                        {"message", value_string(status->message)});
}

str response_text(arena *mem, str uid, const admission_decision *decision, value patch)
{
    const str_list *warnings = &decision->warnings;
    bool patched = value_count(patch);
    value response = VALUE_OBJECT(
        mem, {"uid", value_string(uid)}, {"allowed", value_bool(decision->allowed)},
        {"status", decision->allowed ? value_absent() : status_of(mem, &decision->status)},
        {"patchType", patched ? value_text("JSONPatch") : value_absent()},
        {"patch",
         patched ? value_string(base64_encode(mem, json_text(mem, patch))) : value_absent()},
        {"warnings", warnings->count ? value_string_list(mem, warnings->items, warnings->count)
                                     : value_absent()},
        {"auditAnnotations", annotations_of(mem, decision)});
    buffer text = buffer_make(mem);
    buffer_add(&text, STR("{\"apiVersion\":\"admission.k8s.io/v1\",\"kind\":\"AdmissionReview\","
                          "\"response\":"));
    json_write(&text, response);
    buffer_add(&text, STR("}\n"));
    return buffer_str(&text);
}
