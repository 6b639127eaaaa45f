/* Turns the objects that an engine was given into its state, policies and windows. */
#include "admission/engine_parts.h"

#include "admission/object.h"
#include "base/quote.h"
#include "base/shortage.h"
#include "base/suggestion.h"
#include "base/utf8.h"
#include "kube/crd.h"
#include "kube/object.h"
#include "kube/state/rbac.h"
#include "kube/validation/validate.h"
#include "value/json.h"

typedef struct loading {
    admission_engine *engine;
    arena *mem;
    expression_libraries libraries;
    table stored; /* each object's identity, to its added_object */
    VECTOR(const change_window *) windows;
    bool failed;
} loading;

static void report(loading *load, const added_object *added, bool fatal, str field, str message)
{
    str subject = STR_CONCAT(load->mem, value_field_str(added->data, "kind"), STR(" "),
                             str_quote(load->mem, object_name(added->data)));
    VECTOR_PUSH(load->mem, &load->engine->problems,
                (engine_problem){fatal, added->source, utf8_trim(subject), field, message});
    load->failed |= fatal;
}

/* Outside a policy, an unknown field may come from a newer cluster, so is only remarked on. */
static bool report_fields(loading *load, const added_object *added, const field_errors *errors,
                          bool tolerant)
{
    bool usable = true;
    for (size_t i = 0; i < errors->count; i++) {
        field_error error = errors->items[i];
        bool fatal = !tolerant || error.fault != FIELD_FORBIDDEN;
        buffer text = buffer_make(load->mem);
        if (tolerant || str_has_prefix(error.detail, STR("compilation failed"))) {
            buffer_add(&text, error.detail);
        } else {
            field_error_describe(&text, &error);
        }
        report(load, added, fatal, error.field, buffer_str(&text));
        usable &= !fatal;
    }
    return usable;
}

bool object_decides_requests(value object)
{
    str kind = value_field_str(object, "kind");
    str api_version = value_field_str(object, "apiVersion");
    bool is_misspelt_window = str_equal(api_version, change_window_kind.api_version) &&
                              str_edit_distance(kind, change_window_kind.kind) <= 2;
    return str_has_prefix(api_version, STR("admissionregistration.")) ||
           str_is(kind, "ChangeWindow") || is_misspelt_window ||
           str_has_suffix(kind, STR("ingAdmissionPolicy")) ||
           str_has_suffix(kind, STR("ingAdmissionPolicyBinding"));
}

/* NULL, after a report, for an object that the cluster could not be holding. */
static const kube_kind *resolve_kind(loading *load, const added_object *added)
{
    const kube_state *state = &load->engine->state;
    str api_version = value_field_str(added->data, "apiVersion");
    str name = value_field_str(added->data, "kind");
    const kube_kind *kind = state_kind(state, api_version, name);
    if (kind) {
        return kind;
    }
    str reason = kube_missing_kind_reason(load->mem, state->release, api_version, name);
    bool decides = object_decides_requests(added->data);
    if (reason.len || decides) {
        report(load, added, decides, STR("apiVersion"),
               reason.len
                   ? reason
                   : STR_CONCAT(load->mem, STR("unknown in "), str_quote(load->mem, api_version)));
        return NULL;
    }
    const kube_crd *crd = state_crd(state, split_api_version(api_version).group, name);
    bool namespaced = crd ? crd->namespaced : object_namespace(added->data).len;
    kind = unknown_kind(load->mem, api_version, name, namespaced);
    if (kind && !crd) {
        store_add_kind(state->loaded, kind);
    }
    return kind;
}

/* False if the object must be left out because it came before. */
static bool check_repeat(loading *load, added_object *added, const kube_kind *kind, value object)
{
    str key = object_identity(load->mem, state_type_of(kind), object_namespace(object),
                              object_name(object));
    const added_object *earlier = table_get(&load->stored, key);
    if (earlier && (added->source.is_live || earlier->source.is_linted > added->source.is_linted)) {
        return false;
    }
    table_put(load->mem, &load->stored, key, added);
    bool decides = object_decides_requests(object);
    if (earlier && (decides || !value_equal(earlier->data, added->data))) {
        report(load, added, decides, STR(""),
               str_format(load->mem, "%s the one at %.*s:%u",
                          decides ? "has the same name as" : "replaces",
                          STR_ARG(earlier->source.file), earlier->source.line));
    }
    return !earlier || !decides;
}

static void note_managed_fields(loading *load, const added_object *added, value spec)
{
    static const char *const signs[] = {"managedFields",     "metadata.all(", "metadata.exists",
                                        "metadata.filter(",  "metadata.map(", "metadata.size(",
                                        "metadata.transform"};
    str text = json_text(load->mem, spec);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        load->engine->sees_managed_fields |= str_contains(text, str_from(signs[i]));
    }
    if (str_contains(text, STR("fieldsV1"))) {
        report(load, added, false, STR(""),
               STR("reads fieldsV1, which admit does not work out for a request's own entry in "
                   "managedFields"));
    }
}

static void compile(loading *load, added_object *added, value object, field_errors *errors)
{
    const kube_kind *kind = added->kind;
    bool is_stored = value_is_set(object_metadata(added->data, "uid"));
    admission_engine *engine = load->engine;
    kube_release release = engine->state.release;
    policy_phase phase;
    validate_object(errors, release, kind, STR(""), object, value_null());
    if (kind_is_policy(kind, &phase)) {
        /* One that a cluster holds already may use all of its release's libraries. */
        admission_policy *policy = policy_compile(&load->libraries, phase, object,
                                                  is_stored ? object : value_null(), errors);
        added->policy = policy;
        if (policy) {
            VECTOR_PUSH(load->mem, &engine->policies[phase].policies, policy);
        }
    } else if (kind_is_binding(kind, &phase)) {
        const policy_binding *binding = binding_compile(release, phase, object, errors);
        added->binding = binding;
        if (binding) {
            VECTOR_PUSH(load->mem, &engine->policies[phase].bindings, binding);
        }
    } else if (kind_is_webhook_configuration(kind, &phase)) {
        webhooks_compile(&load->libraries, object, is_stored ? object : value_null(), errors,
                         &added->webhooks);
        for (size_t i = 0; i < added->webhooks.count; i++) {
            VECTOR_PUSH(load->mem, &engine->webhooks[phase], added->webhooks.items[i]);
        }
    } else if (kind == &change_window_kind) {
        const change_window *window = window_compile(release, object, errors);
        if (window) {
            VECTOR_PUSH(load->mem, &load->windows, window);
        }
    }
}

static void load_object(loading *load, added_object *added)
{
    kube_state *state = &load->engine->state;
    admit_error err;
    if (!manifest_check_head(added->data, &err)) {
        VECTOR_PUSH(load->mem, &load->engine->problems,
                    (engine_problem){true, added->source,
                                     .message = str_copy(load->mem, str_from(err.message))});
        load->failed = true;
        return;
    }
    const kube_kind *kind = resolve_kind(load, added);
    added->kind = kind;
    if (!kind) {
        return;
    }
    bool decides = object_decides_requests(added->data);
    if (!object_name(added->data).len && !decides) {
        report(load, added, false, STR(""), STR("has no metadata.name, and is left out"));
        return;
    }
    field_errors errors = {.mem = load->mem};
    value object =
        object_as_stored(load->mem, state->release, kind, added->data, STR("default"), &errors);
    if (!report_fields(load, added, &errors, !decides) ||
        !check_repeat(load, added, kind, object)) {
        return;
    }
    object_store(load->mem, state->loaded, state->release, kind, object, 0);
    store_note_manifest(state->loaded, kind, object, added->data);
    if (decides) {
        errors = (field_errors){.mem = load->mem};
        compile(load, added, object, &errors);
        report_fields(load, added, &errors, false);
        note_managed_fields(load, added, value_field(object, "spec"));
    }
}

static void remark(loading *load, policy_phase phase, str ending, str name, str message)
{
    str kind = STR_CONCAT(load->mem, phase == PHASE_MUTATING ? STR("Mutating") : STR("Validating"),
                          ending);
    state_type type = {STR(ADMISSION_GROUP), kind};
    const added_object *added =
        table_get(&load->stored, object_identity(load->mem, type, STR(""), name));
    if (added && !added->source.is_live) {
        report(load, added, false, STR(""), message);
    }
}

/* If a source cannot give all of it, each request that asks finds that out for itself. */
static void index_rbac(admission_engine *engine)
{
    str unread = {0};
    kube_state watched = state_watched(&engine->state, &unread);
    const rbac *rules = rbac_load(&engine->mem, &watched);
    engine->state.rbac = unread.len ? NULL : rules;
}

static void seal_policies(loading *load, policy_phase phase)
{
    admission_engine *engine = load->engine;
    policy_set *set = &engine->policies[phase];
    policy_set_seal(load->mem, set);
    for (size_t i = 0; i < set->policies.count; i++) {
        const admission_policy *policy = set->policies.items[i];
        if (!policy->bindings.count) {
            remark(load, phase, STR("AdmissionPolicy"), policy->name,
                   STR("has no binding, so it judges nothing"));
        }
        if (policy->param_kind.len) {
            table_add_key(load->mem, &engine->kinds_read, policy->param_kind);
        }
        if (policy->inputs_used & (1U << INPUT_AUTHORIZER | 1U << INPUT_REQUEST_AUTHORIZER) &&
            !engine->state.rbac) {
            index_rbac(engine);
        }
    }
    for (size_t i = 0; i < set->bindings.count; i++) {
        const policy_binding *binding = set->bindings.items[i];
        if (!table_get(&set->by_name, binding->policy_name)) {
            remark(load, phase, STR("AdmissionPolicyBinding"), binding->name,
                   STR_CONCAT(load->mem, STR("names the policy "),
                              str_quote(load->mem, binding->policy_name),
                              STR(", which is not in the state")));
        }
    }
}

bool engine_finish(admission_engine *engine)
{
    unsigned shortages = shortage_count();
    loading load = {.engine = engine,
                    .mem = &engine->mem,
                    .libraries = {.mem = &engine->mem,
                                  .release = engine->state.release,
                                  .traced = engine->options.traced,
                                  .sharing = engine->options.traced ? NULL : &engine->sharing}};
    engine->sharing.slots = 1U << INPUT_OBJECT | 1U << INPUT_OLD_OBJECT;
    store_add_kind(engine->state.loaded, &change_window_kind);
    /* Definitions go first, so that their resources may stand anywhere. */
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < engine->added.count; i++) {
            added_object *added = &engine->added.items[i];
            value kind = value_field(added->data, "kind");
            if (value_is_text(kind, "CustomResourceDefinition") == (round == 0)) {
                added->first_problem = engine->problems.count;
                load_object(&load, added);
                added->problem_count = engine->problems.count - added->first_problem;
            }
        }
    }
    store_seal(engine->state.loaded);
    for (policy_phase phase = 0; phase < PHASE_COUNT && !load.failed; phase++) {
        seal_policies(&load, phase);
        webhooks_sort(&engine->webhooks[phase]);
    }
    engine->windows =
        window_set_build(load.mem, load.windows.items, load.windows.count,
                         (window_set_options){.own_namespace = engine->options.own_namespace,
                                              .forecast = !engine->options.own_namespace.len});
    if (arena_failed(load.mem) || shortage_count() != shortages) {
        engine->out_of_memory = (engine_problem){.fatal = true, .message = STR("out of memory")};
        engine->problems = (engine_problems){&engine->out_of_memory, 1, 1};
        return false;
    }
    return !load.failed;
}
