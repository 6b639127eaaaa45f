#include "cli/secrets.h"

#include "base/base64.h"
#include "base/buffer.h"
#include "base/utf8.h"
#include "kube/apply.h"
#include "kube/object.h"
#include "value/edit.h"

/* Values are indexed by this many first bytes; shorter ones are not looked for. */
enum { SHORTEST_SECRET = 4 };

static void add_secret(arena *mem, secret_list *secrets, str text)
{
    text = utf8_trim(text);
    if (text.len < SHORTEST_SECRET) {
        return;
    }
    str start = str_slice(text, 0, SHORTEST_SECRET);
    str_list *alike = table_get(&secrets->by_start, start);
    alike = alike ? alike : ARENA_NEW(mem, str_list);
    if (alike) {
        VECTOR_PUSH(mem, alike, text);
        table_put(mem, &secrets->by_start, start, alike);
    }
}

static void add_values(arena *mem, secret_list *secrets, value secret)
{
    FOR_EACH_MEMBER (member, value_field(secret, "data")) {
        str plain;
        add_secret(mem, secrets, value_str(member->value));
        if (base64_decode(mem, value_str(member->value), &plain, NULL)) {
            add_secret(mem, secrets, plain);
        }
    }
    FOR_EACH_MEMBER (member, value_field(secret, "stringData")) {
        add_secret(mem, secrets, value_str(member->value));
        add_secret(mem, secrets, base64_encode(mem, value_str(member->value)));
    }
}

secret_list secrets_of(arena *mem, const admission_request *request)
{
    secret_list secrets = {.is_secret = kube_kind_is(request->kind, "", "Secret")};
    if (secrets.is_secret) {
        add_values(mem, &secrets, request->object);
        add_values(mem, &secrets, request->old_object);
    }
    return secrets;
}

/* The length of the longest value that `text` starts with, or 0. */
static size_t secret_length(const secret_list *secrets, str text)
{
    const str_list *alike =
        table_get(&secrets->by_start, str_slice(text, 0, MIN_OF(text.len, SHORTEST_SECRET)));
    size_t longest = 0;
    for (size_t i = 0; alike && i < alike->count; i++) {
        if (alike->items[i].len > longest && str_has_prefix(text, alike->items[i])) {
            longest = alike->items[i].len;
        }
    }
    return longest;
}

str secrets_masked(arena *mem, const secret_list *secrets, str text)
{
    if (!secrets->by_start.count) {
        return text;
    }
    buffer out = buffer_make(mem);
    while (text.len) {
        size_t hidden = secret_length(secrets, text);
        buffer_add(&out, hidden ? STR(SECRET_MASK) : str_slice(text, 0, 1));
        text = str_skip(text, hidden ? hidden : 1);
    }
    return buffer_str(&out);
}

static str_list all_masked(arena *mem, const secret_list *secrets, const str_list *texts)
{
    str_list masked = {0};
    for (size_t i = 0; i < texts->count; i++) {
        VECTOR_PUSH(mem, &masked, secrets_masked(mem, secrets, texts->items[i]));
    }
    return masked;
}

admission_decision decision_masked(arena *mem, const secret_list *secrets,
                                   const admission_decision *decision)
{
    admission_decision masked = {
        .allowed = decision->allowed,
        .status = decision->status,
        .warnings = all_masked(mem, secrets, &decision->warnings),
        .notes = all_masked(mem, secrets, &decision->notes),
        .policies_applied = decision->policies_applied,
        .decoded = decision->decoded,
        .object = decision->object,
        .journal = decision->journal,
    };
    masked.status.message = secrets_masked(mem, secrets, decision->status.message);
    for (size_t i = 0; i < decision->findings.count; i++) {
        admission_finding finding = decision->findings.items[i];
        finding.message = secrets_masked(mem, secrets, finding.message);
        VECTOR_PUSH(mem, &masked.findings, finding);
    }
    for (size_t i = 0; i < decision->audit_annotations.count; i++) {
        admission_annotation annotation = decision->audit_annotations.items[i];
        annotation.value = secrets_masked(mem, secrets, annotation.value);
        VECTOR_PUSH(mem, &masked.audit_annotations, annotation);
    }
    return masked;
}

value secret_without_values(arena *mem, value secret)
{
    map_builder masked = {0};
    FOR_EACH_MEMBER (member, value_field(secret, "data")) {
        map_add(mem, &masked, value_str(member->key), value_text(SECRET_MASK));
    }
    secret =
        value_with_field(mem, secret, "data", masked.count ? map_finish(&masked) : value_absent());
    value annotations =
        value_without(mem, object_metadata(secret, "annotations"), LAST_APPLIED_ANNOTATION);
    return value_with_at(mem, secret, "metadata.annotations",
                         value_count(annotations) ? annotations : value_absent());
}
