#include "cli/output/secrets.h"

#include "base/base64.h"
#include "base/buffer.h"
#include "base/quote.h"
#include "base/utf8.h"
#include "kube/object_edit.h"
#include "kube/patch/apply.h"
#include "value/edit.h"
#include "value/json.h"

#include <ctype.h>

/* Values are indexed by this many first bytes. A shorter one may be part of any word. */
enum { START_BYTES = 4 };

static void add_secret(arena *mem, secret_list *secrets, str text)
{
    text = utf8_trim(text);
    if (text.len < START_BYTES) {
        if (text.len) {
            table_add_key(mem, &secrets->short_values, text);
        }
        return;
    }
    str start = str_slice(text, 0, START_BYTES);
    str_list *alike = table_get(&secrets->by_start, start);
    alike = alike ? alike : ARENA_NEW(mem, str_list);
    if (alike) {
        VECTOR_PUSH(mem, alike, text);
        table_put(mem, &secrets->by_start, start, alike);
    }
}

static void add_unquoted(arena *mem, secret_list *secrets, str plain, str quoted)
{
    if (quoted.len > plain.len + 2) {
        add_secret(mem, secrets, str_slice(quoted, 1, quoted.len - 1));
    }
}

static void add_forms(arena *mem, secret_list *secrets, str plain)
{
    buffer json = buffer_make(mem);
    json_marshal_string(&json, plain);
    add_secret(mem, secrets, plain);
    add_secret(mem, secrets, base64_encode(mem, plain));
    add_unquoted(mem, secrets, plain, buffer_str(&json));
    add_unquoted(mem, secrets, plain, str_quote(mem, plain));
    add_unquoted(mem, secrets, plain, json_text(mem, value_string(plain)));
}

static void add_values(arena *mem, secret_list *secrets, value secret)
{
    FOR_EACH_MEMBER (member, value_field(secret, "data")) {
        str plain;
        add_secret(mem, secrets, value_str(member->value));
        if (base64_decode(mem, value_str(member->value), &plain, NULL)) {
            add_forms(mem, secrets, plain);
        }
    }
    FOR_EACH_MEMBER (member, value_field(secret, "stringData")) {
        add_forms(mem, secrets, value_str(member->value));
    }
}

/* kubectl's annotation may hold values that the Secret no longer has. */
static void add_values_and_record(arena *mem, secret_list *secrets, value secret)
{
    add_values(mem, secrets, secret);
    str record = value_str(object_annotation(secret, LAST_APPLIED_ANNOTATION));
    if (record.len) {
        add_values(mem, secrets, json_parse(mem, record, &(admit_error){0}));
    }
}

secret_list secrets_of(arena *mem, const admission_request *request,
                       const admission_decision *decision)
{
    secret_list secrets = {.is_secret = kube_kind_is(request->kind, "", "Secret")};
    if (secrets.is_secret) {
        add_values_and_record(mem, &secrets, request->object);
        add_values_and_record(mem, &secrets, request->old_object);
        add_values(mem, &secrets, decision->object);
    }
    for (size_t i = 0; i < decision->secret_params.count; i++) {
        add_values_and_record(mem, &secrets, decision->secret_params.items[i]);
    }
    return secrets;
}

static bool is_word_edge(str text, size_t at)
{
    return !at || at == text.len || !isalnum((unsigned char)text.data[at - 1]) ||
           !isalnum((unsigned char)text.data[at]);
}

/* The length of the longest value that stands at `at`, or 0. */
static size_t secret_length(const secret_list *secrets, str text, size_t at)
{
    str rest = str_skip(text, at);
    str start = str_slice(rest, 0, MIN_OF(rest.len, START_BYTES));
    const str_list *alike = table_get(&secrets->by_start, start);
    size_t longest = 0;
    for (size_t i = 0; alike && i < alike->count; i++) {
        if (alike->items[i].len > longest && str_has_prefix(rest, alike->items[i])) {
            longest = alike->items[i].len;
        }
    }
    for (; !longest && start.len && is_word_edge(text, at); start.len--) {
        if (is_word_edge(text, at + start.len) && table_get(&secrets->short_values, start)) {
            longest = start.len;
        }
    }
    return longest;
}

static bool is_empty(const secret_list *secrets)
{
    return !secrets->by_start.count && !secrets->short_values.count;
}

str secrets_masked(arena *mem, const secret_list *secrets, str text)
{
    if (is_empty(secrets)) {
        return text;
    }
    buffer out = buffer_make(mem);
    for (size_t at = 0; at < text.len;) {
        size_t hidden = secret_length(secrets, text, at);
        buffer_add(&out, hidden ? STR(SECRET_MASK) : str_slice(text, at, at + 1));
        at += hidden ? hidden : 1;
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

admission_decision decision_masked(arena *mem, const admission_request *request,
                                   const admission_decision *decision)
{
    secret_list found = secrets_of(mem, request, decision);
    const secret_list *secrets = &found;
    if (is_empty(secrets)) {
        return *decision;
    }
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
    masked.secret_params = decision->secret_params;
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

str finding_masked(arena *mem, const secret_list *secrets, const admission_finding *finding)
{
    return finding->is_fixed ? finding->message : secrets_masked(mem, secrets, finding->message);
}

admission_decision decision_with_findings_masked(arena *mem, const admission_request *request,
                                                 const admission_decision *decision)
{
    admission_decision masked = *decision;
    if (!decision->findings.count && !decision->notes.count) {
        return masked;
    }
    secret_list secrets = secrets_of(mem, request, decision);
    if (is_empty(&secrets)) {
        return masked;
    }
    masked.notes = all_masked(mem, &secrets, &decision->notes);
    memset(&masked.findings, 0, sizeof masked.findings);
    for (size_t i = 0; i < decision->findings.count; i++) {
        admission_finding finding = decision->findings.items[i];
        finding.message = finding_masked(mem, &secrets, &finding);
        VECTOR_PUSH(mem, &masked.findings, finding);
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
    return object_with_annotation(mem, secret, LAST_APPLIED_ANNOTATION, value_absent());
}
