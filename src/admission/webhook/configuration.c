/* Validates and compiles webhook configurations. */
#include "admission/webhook/webhook.h"

#include "base/base64.h"

#include "kube/object.h"
#include "kube/syntax/names.h"
#include "kube/validation/webhook_client.h"

enum { LONGEST_TIMEOUT = 30 };

static const char *const harmless_effects[] = {"None", "NoneOnDryRun", NULL};
static const char *const all_effects[] = {"None", "NoneOnDryRun", "Some", "Unknown", NULL};

bool kind_is_webhook_configuration(const kube_kind *kind, policy_phase *phase)
{
    return kind_has_phase(kind, STR("WebhookConfiguration"), phase);
}

static webhook_address compile_address(field_errors *errors, const field_path *parent, value source)
{

    value client = value_field(source, "clientConfig");
    value service = value_field(client, "service");
    webhook_address address = {.url = value_field_str(client, "url"),
                               .service_namespace = value_field_str(service, "namespace"),
                               .service_name = value_field_str(service, "name"),
                               .service_port = value_integer(value_field(service, "port")),
                               .service_path = value_field_str(service, "path"),
                               .timeout_seconds =
                                   value_integer(value_field(source, "timeoutSeconds"))};
    base64_decode(errors->mem, value_field_str(client, "caBundle"), &address.ca_bundle, NULL);
    validate_webhook_client(errors, PATH_FIELD(parent, "clientConfig"), client);
    if (address.timeout_seconds < 1 || address.timeout_seconds > LONGEST_TIMEOUT) {
        field_invalid(errors, PATH_FIELD(parent, "timeoutSeconds"),
                      value_int(address.timeout_seconds),
                      "the timeout value must be between 1 and 30 seconds");
    }
    return address;
}

static str first_known_version(value source)
{
    FOR_EACH_ITEM (version, value_field(source, "admissionReviewVersions")) {
        if (STR_IS_ANY(value_str(*version), "v1", "v1beta1")) {
            return value_str(*version);
        }
    }
    return STR("");
}

static bool has_side_effects(value source)
{
    return !str_in(value_field_str(source, "sideEffects"), harmless_effects);
}

/* Rules that came with v1, and that an update need not meet if the stored object does not. */
typedef struct waivers {
    bool side_effects;
    bool unknown_versions;
    bool repeated_names;
} waivers;

static waivers waivers_of(arena *mem, value old_object)
{
    waivers waived = {0};
    table names = {0};
    FOR_EACH_ITEM (source, value_field(old_object, "webhooks")) {
        waived.side_effects |= has_side_effects(*source);
        waived.unknown_versions |= !first_known_version(*source).len;
        waived.repeated_names |= !table_add_key(mem, &names, value_field_str(*source, "name"));
    }
    return waived;
}

static void check_versions(field_errors *errors, const field_path *path, value source,
                           waivers waived)
{
    value versions = value_field(source, "admissionReviewVersions");
    table seen = {0};
    for (size_t i = 0; i < value_count(versions); i++) {
        name_check(errors, PATH_INDEX(path, i), NAME_DNS_1035_LABEL,
                   value_str(value_item(versions, i)));
        field_check_unique(errors, PATH_INDEX(path, i), value_item(versions, i), &seen);
    }
    if (!value_count(versions)) {
        field_required(errors, path, "must specify one of v1, v1beta1");
    } else if (!first_known_version(source).len && !waived.unknown_versions) {
        field_invalid(errors, path, versions, "must include at least one of v1, v1beta1");
    }
}

static webhook compile_webhook(expression_scope *scope, const field_path *path, value source,
                               waivers waived)
{
    field_errors *errors = scope->errors;
    value failure_policy = value_field(source, "failurePolicy");
    value reinvocation = value_field(source, "reinvocationPolicy");
    name_check_fully_qualified(errors, PATH_FIELD(path, "name"), value_field_str(source, "name"));
    match_resources_validate(errors, path, source);
    field_check_choice(errors, PATH_FIELD(path, "failurePolicy"), failure_policy, failure_policies);
    field_check_choice(errors, PATH_FIELD(path, "reinvocationPolicy"), reinvocation,
                       reinvocation_policies);
    field_require_choice(errors, PATH_FIELD(path, "sideEffects"),
                         value_field(source, "sideEffects"),
                         waived.side_effects ? all_effects : harmless_effects);
    check_versions(errors, PATH_FIELD(path, "admissionReviewVersions"), source, waived);
    webhook hook = {.name = value_field_str(source, "name"),
                    .match = match_compile(errors->mem, source, "rules"),
                    .review_version = first_known_version(source),
                    .fails_closed = !value_is_text(failure_policy, "Ignore"),
                    .has_side_effects = has_side_effects(source),
                    .reinvokes = value_is_text(reinvocation, "IfNeeded")};
    hook.address = compile_address(errors, path, source);
    hook.conditions = conditions_compile(scope, path, source);
    return hook;
}

void webhooks_compile(expression_libraries *libraries, value object, value old_object,
                      field_errors *errors, webhook_list *hooks)
{
    expression_scope scope = {.errors = errors, .libraries = libraries, .stored = old_object};
    waivers waived = waivers_of(errors->mem, old_object);
    value sources = value_field(object, "webhooks");
    table names = {0};
    for (size_t i = 0; i < value_count(sources); i++) {
        const field_path *path = PATH_INDEX(PATH_FIELD(NULL, "webhooks"), i);
        webhook hook = compile_webhook(&scope, path, value_item(sources, i), waived);
        hook.configuration = object_name(object);
        hook.place = i;
        VECTOR_PUSH(errors->mem, hooks, hook);
        if (hook.name.len && !waived.repeated_names) {
            field_check_unique(errors, PATH_FIELD(path, "name"), value_string(hook.name), &names);
        }
    }
}

static int compare_webhooks(const void *a, const void *b)
{
    const webhook *left = a;
    const webhook *right = b;
    int order = str_compare(left->configuration, right->configuration);
    return order ? order : (left->place > right->place) - (left->place < right->place);
}

void webhooks_sort(webhook_list *hooks)
{
    VECTOR_SORT(hooks, compare_webhooks);
}
