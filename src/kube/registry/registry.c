#include "base/table.h"
#include "base/time_text.h"
#include "kube/decode/autoscaler.h"
#include "kube/decode/decode.h"
#include "kube/features.h"
#include "kube/gen/types.h"
#include "kube/registry/strategy.h"
#include "kube/schema.h"
#include "kube/service.h"
#include "kube/validation/site.h"
#include "value/json.h"
#include "value/members.h"
#include "value/rewrite.h"

/* An odd number that spreads bits well: Knuth's multiplier for 64 bits. */
#define MIXER UINT64_C(6364136223846793005)

enum { UID_LENGTH = 36 };

enum {
    NOT_STORED = 1 << 0,        /* answered without being kept, so the registry does nothing */
    STARTS_GENERATION = 1 << 1, /* at 1, on creation */
    COUNTS_CHANGES = 1 << 2, /* the generation goes up when more than metadata and status change */
    COUNTS_LABELS = 1 << 3,  /* and when the labels do */
    COUNTS_ANNOTATIONS = 1 << 4,
    CREATED_WITH_STATUS = 1 << 5,   /* the given one, unless the rule replaces it */
    STATUS_KEEPS_LABELS = 1 << 6,   /* a request to /status cannot change them */
    STATUS_KEEPS_METADATA = 1 << 7, /* nor annotations, finalizers and owners */
    RULE_FOR_STATUS = 1 << 8,       /* the rule applies to /status too */
    GENERATION = STARTS_GENERATION | COUNTS_CHANGES,
};

typedef struct strategy {
    uint16_t go_type;
    uint16_t traits;
    kind_rule *rule; /* may be NULL */
} strategy;

/* Any other kind has only its status, where that is a subresource, set apart. */
static const strategy strategies[] = {
    {GO_CORE_POD, GENERATION | CREATED_WITH_STATUS, prepare_pod},
    {GO_APPS_DEPLOYMENT, GENERATION | COUNTS_ANNOTATIONS | STATUS_KEEPS_LABELS, NULL},
    {GO_CORE_SERVICE, 0, prepare_service},
    {GO_APPS_DAEMON_SET, GENERATION | RULE_FOR_STATUS, prepare_daemon_set},
    {GO_APPS_REPLICA_SET, GENERATION, NULL},
    {GO_APPS_STATEFUL_SET, GENERATION, NULL},
    {GO_BATCH_JOB, GENERATION, prepare_job},
    {GO_BATCH_CRON_JOB, GENERATION, NULL},
    {GO_CORE_POD_TEMPLATE, GENERATION, NULL},
    {GO_CORE_REPLICATION_CONTROLLER, GENERATION, NULL},
    {GO_CORE_NAMESPACE, 0, prepare_namespace},
    {GO_CORE_LIMIT_RANGE, 0, prepare_limit_range},
    {GO_CORE_NODE, CREATED_WITH_STATUS, NULL},
    {GO_CORE_PERSISTENT_VOLUME, RULE_FOR_STATUS, prepare_volume},
    {GO_CORE_PERSISTENT_VOLUME_CLAIM, 0, prepare_claim},
    {GO_CORE_SERVICE_ACCOUNT, 0, prepare_service_account},
    {GO_DISCOVERY_ENDPOINT_SLICE, GENERATION | COUNTS_LABELS, NULL},
    {GO_NETWORKING_INGRESS, GENERATION, NULL},
    {GO_NETWORKING_INGRESS_CLASS, GENERATION, NULL},
    {GO_NETWORKING_NETWORK_POLICY, GENERATION, NULL},
    {GO_NETWORKING_SERVICE_CIDR, STATUS_KEEPS_METADATA, NULL},
    {GO_POLICY_POD_DISRUPTION_BUDGET, GENERATION, NULL},
    {GO_SCHEDULING_PRIORITY_CLASS, STARTS_GENERATION, NULL},
    {GO_STORAGE_CSI_DRIVER, COUNTS_CHANGES, NULL},
    {GO_STORAGE_VOLUME_ATTACHMENT, STATUS_KEEPS_METADATA, NULL},
    {GO_CERTIFICATES_CERTIFICATE_SIGNING_REQUEST, 0, prepare_signing_request},
    {GO_CERTIFICATES_POD_CERTIFICATE_REQUEST, STATUS_KEEPS_METADATA, NULL},
    {GO_FLOWCONTROL_FLOW_SCHEMA, GENERATION | STATUS_KEEPS_METADATA, NULL},
    {GO_FLOWCONTROL_PRIORITY_LEVEL_CONFIGURATION, GENERATION | STATUS_KEEPS_METADATA, NULL},
    {GO_RESOURCE_DEVICE_CLASS, GENERATION, NULL},
    {GO_RESOURCE_DEVICE_TAINT_RULE, GENERATION | STATUS_KEEPS_METADATA, prepare_device_taints},
    {GO_RESOURCE_RESOURCE_CLAIM, STATUS_KEEPS_METADATA, NULL},
    {GO_RESOURCE_RESOURCE_SLICE, GENERATION, prepare_device_taints},
    {GO_ADMISSIONREGISTRATION_MUTATING_ADMISSION_POLICY, GENERATION, NULL},
    {GO_ADMISSIONREGISTRATION_MUTATING_ADMISSION_POLICY_BINDING, GENERATION, NULL},
    {GO_ADMISSIONREGISTRATION_MUTATING_WEBHOOK_CONFIGURATION, GENERATION, NULL},
    {GO_ADMISSIONREGISTRATION_VALIDATING_ADMISSION_POLICY, GENERATION | STATUS_KEEPS_METADATA,
     NULL},
    {GO_ADMISSIONREGISTRATION_VALIDATING_ADMISSION_POLICY_BINDING, GENERATION, NULL},
    {GO_ADMISSIONREGISTRATION_VALIDATING_WEBHOOK_CONFIGURATION, GENERATION, NULL},
    {GO_APIEXTENSIONS_CUSTOM_RESOURCE_DEFINITION, GENERATION, prepare_crd},
    {GO_APIREGISTRATION_API_SERVICE, STATUS_KEEPS_METADATA, prepare_api_service},
    {GO_APISERVERINTERNAL_STORAGE_VERSION, STATUS_KEEPS_METADATA, NULL},
    {GO_STORAGEMIGRATION_STORAGE_VERSION_MIGRATION, STATUS_KEEPS_METADATA, NULL},
    {GO_CORE_BINDING, NOT_STORED, NULL},
    {GO_POLICY_EVICTION, NOT_STORED, NULL},
    {GO_AUTHENTICATION_TOKEN_REQUEST, NOT_STORED, NULL},
    {GO_AUTHENTICATION_TOKEN_REVIEW, NOT_STORED, NULL},
    {GO_AUTHENTICATION_SELF_SUBJECT_REVIEW, NOT_STORED, NULL},
    {GO_AUTHORIZATION_SUBJECT_ACCESS_REVIEW, NOT_STORED, NULL},
    {GO_AUTHORIZATION_LOCAL_SUBJECT_ACCESS_REVIEW, NOT_STORED, NULL},
    {GO_AUTHORIZATION_SELF_SUBJECT_ACCESS_REVIEW, NOT_STORED, NULL},
    {GO_AUTHORIZATION_SELF_SUBJECT_RULES_REVIEW, NOT_STORED, NULL},
};

static strategy strategy_for(const registry_write *write)
{
    if (!kube_kind_is_builtin(write->kind)) {
        return (strategy){.traits = GENERATION};
    }
    uint16_t go_type = write->kind->schema->go_type;
    if (go_type == GO_CORE_POD && write->release < SINCE_POD_GENERATION) {
        return (strategy){go_type, CREATED_WITH_STATUS, prepare_pod};
    }
    for (size_t i = 0; i < COUNT_OF(strategies); i++) {
        if (strategies[i].go_type == go_type) {
            return strategies[i];
        }
    }
    return (strategy){.go_type = go_type};
}

/* An owner that is listed twice, alike in every field, counts once. */
static value with_distinct_owners(arena *mem, value metadata)
{
    value owners = value_field(metadata, "ownerReferences");
    if (value_count(owners) < 2) {
        return metadata;
    }
    table seen = {0};
    list_builder distinct = {0};
    FOR_EACH_ITEM (owner, owners) {
        if (table_add_key(mem, &seen, json_text(mem, value_map_sorted(mem, *owner)))) {
            list_add(mem, &distinct, *owner);
        }
    }
    return value_with_field(mem, metadata, "ownerReferences", list_finish(&distinct));
}

static value with_metadata(arena *mem, value object, value metadata)
{
    return value_is_same(metadata, value_field(object, "metadata"))
               ? object
               : value_with_field(mem, object, "metadata", metadata);
}

static value with_namespace(arena *mem, const registry_write *write, value metadata)
{
    if (!write->kind->namespaced || !write->namespace_name.len) {
        return value_without(mem, metadata, "namespace");
    }
    return value_has(metadata, "namespace")
               ? metadata
               : value_with_field(mem, metadata, "namespace", value_string(write->namespace_name));
}

static value without_system_fields(arena *mem, const registry_write *write, value metadata)
{
    if (value_has(metadata, "creationTimestamp")) {
        bool shows_null = write->release < SINCE_NO_NULL_TIMESTAMP && !write->kind->custom;
        metadata = value_with_field(mem, metadata, "creationTimestamp",
                                    shows_null ? value_null() : value_absent());
    }
    metadata = value_without(mem, value_without(mem, metadata, "uid"), "selfLink");
    metadata = value_without(mem, metadata, "deletionTimestamp");
    return value_without(mem, metadata, "deletionGracePeriodSeconds");
}

value registry_receive(arena *mem, const registry_write *write, value object)
{
    value metadata = value_field(object, "metadata");
    if (!value_is_set(metadata)) {
        return object;
    }
    metadata = with_distinct_owners(mem, with_namespace(mem, write, metadata));
    if (write_is_create(write) && !write->subresource.len) {
        metadata = without_system_fields(mem, write, metadata);
    }
    return with_metadata(mem, object, metadata);
}

/* Shaped as a random UUID. */
static value make_uid(arena *mem, const registry_write *write, str name)
{
    char *text = arena_copy(mem, "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx", UID_LENGTH);
    if (!text) {
        return value_absent();
    }
    uint64_t bits = (uint64_t)write->now;
    const str parts[] = {write->kind->kind, write->namespace_name, name};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        bits = bits * MIXER + str_hash(parts[i]);
    }
    for (size_t i = 0; i < UID_LENGTH; i++) {
        if (text[i] == 'x') {
            bits = bits * MIXER + 1;
            text[i] = "0123456789abcdef"[bits >> 60];
        }
    }
    return value_string((str){text, UID_LENGTH});
}

static value created_metadata(arena *mem, const registry_write *write, strategy how, value metadata)
{
    metadata = value_with_field(mem, metadata, "uid",
                                make_uid(mem, write, value_field_str(metadata, "name")));
    metadata = value_with_field(mem, metadata, "creationTimestamp",
                                value_string(rfc3339_text(mem, write->now)));
    return how.traits & STARTS_GENERATION
               ? value_with_field(mem, metadata, "generation", value_int(1))
               : metadata;
}

static value updated_metadata(arena *mem, const registry_write *write, value metadata)
{
    static const struct {
        const char *name;
        bool may_be_given;
    } inherited[] = {{"uid", true},
                     {"resourceVersion", true},
                     {"creationTimestamp", false},
                     {"deletionTimestamp", false},
                     {"deletionGracePeriodSeconds", true}};
    value old = value_field(write->old_object, "metadata");
    for (size_t i = 0; i < COUNT_OF(inherited); i++) {
        const char *name = inherited[i].name;
        if (value_has(old, name) && !(inherited[i].may_be_given && value_has(metadata, name))) {
            metadata = value_with_field(mem, metadata, name, value_field(old, name));
        }
    }
    return value_with_field(mem, metadata, "generation", value_field(old, "generation"));
}

value keep_old_metadata(arena *mem, const registry_write *write, value object)
{
    object = keep_old(mem, write, object, "metadata.labels");
    object = keep_old(mem, write, object, "metadata.annotations");
    object = keep_old(mem, write, object, "metadata.finalizers");
    return keep_old(mem, write, object, "metadata.ownerReferences");
}

static value empty_status(arena *mem, const registry_write *write)
{
    const kube_field *status =
        schema_find_field(write->kind->schema, write->release, STR("status"));
    if (!status || write->kind->custom) {
        return value_absent();
    }
    return kube_decode_part(write->release, schema_field_schema(status), value_null(),
                            DECODE_LENIENT, &(field_errors){.mem = mem});
}

/* A request to the resource itself cannot set a status that has a subresource of its own. */
static value without_own_status(arena *mem, const registry_write *write, strategy how, value object)
{
    if (!(write->kind->subresources & SUBRESOURCE_STATUS) ||
        (how.go_type == GO_NETWORKING_SERVICE_CIDR &&
         write->release < SINCE_SERVICE_CIDR_STATUS_RESET)) {
        return object;
    }
    if (!write_is_create(write)) {
        return keep_old(mem, write, object, "status");
    }
    return how.traits & CREATED_WITH_STATUS
               ? object
               : value_with_field(mem, object, "status", empty_status(mem, write));
}

static value prepare_subresource(arena *mem, const registry_write *write, strategy how,
                                 value object)
{
    if (how.go_type == GO_CORE_POD) {
        return prepare_pod_subresource(mem, write, object);
    }
    if (how.go_type == GO_AUTOSCALING_SCALE) {
        return value_with_field(mem, write->old_object, "spec", value_field(object, "spec"));
    }
    if (str_is(write->subresource, "finalize")) {
        return keep_old(mem, write, object, "status");
    }
    if (!kube_kind_is_builtin(write->kind)) {
        return value_with_field(mem, write->old_object, "status", value_field(object, "status"));
    }
    object = keep_old(mem, write, object, "spec");
    if (how.traits & STATUS_KEEPS_LABELS) {
        object = keep_old(mem, write, object, "metadata.labels");
    }
    if (how.go_type == GO_CERTIFICATES_CERTIFICATE_SIGNING_REQUEST) {
        return prepare_signing_status(mem, write, object);
    }
    if (how.traits & RULE_FOR_STATUS) {
        return how.rule(mem, write, object);
    }
    return how.traits & STATUS_KEEPS_METADATA ? keep_old_metadata(mem, write, object) : object;
}

static bool starts_new_generation(arena *mem, const registry_write *write, strategy how,
                                  value object)
{
    value old = write->old_object;
    if (!(how.traits & COUNTS_CHANGES) || str_is(write->subresource, "status")) {
        return false;
    }
    if ((how.traits & COUNTS_LABELS && !value_equal(object_labels(object), object_labels(old))) ||
        (how.traits & COUNTS_ANNOTATIONS && !value_equal(object_metadata(object, "annotations"),
                                                         object_metadata(old, "annotations")))) {
        return true;
    }
    object = value_without(mem, object, "metadata");
    old = value_without(mem, old, "metadata");
    return !(kube_kind_is_builtin(write->kind) ? same_meaning(object, old)
                                               : value_equal(object, old));
}

/* v1's annotations hold parts of the spec and the status, so the work is done in v2. */
static value prepare_autoscaler_v1(arena *mem, const registry_write *write, value object)
{
    registry_write v2 = *write;
    v2.kind = kube_builtin_kind(write->release, STR("autoscaling/v2"), write->kind->kind);
    if (!write_is_create(write)) {
        v2.old_object = autoscaler_to_v2(mem, write->release, write->old_object);
    }
    value prepared = registry_prepare(mem, &v2, autoscaler_to_v2(mem, write->release, object));
    return autoscaler_to_v1(mem, write->release, prepared);
}

static bool is_autoscaler_v1(const kube_kind *kind)
{
    return str_is(kind->kind, "HorizontalPodAutoscaler") &&
           str_is(kind->api_version, "autoscaling/v1");
}

value registry_prepare(arena *mem, const registry_write *write, value object)
{
    strategy how = strategy_for(write);
    bool creates = write_is_create(write);
    if (how.traits & NOT_STORED || (creates && write->subresource.len)) {
        return object;
    }
    if (is_autoscaler_v1(write->kind)) {
        return prepare_autoscaler_v1(mem, write, object);
    }
    value metadata = with_namespace(mem, write, value_field(object, "metadata"));
    metadata = with_distinct_owners(mem, metadata);
    object = with_metadata(mem, object,
                           creates ? created_metadata(mem, write, how, metadata)
                                   : updated_metadata(mem, write, metadata));
    if (write->subresource.len) {
        object = drop_gated_fields(mem, write, prepare_subresource(mem, write, how, object));
    } else {
        object = drop_gated_fields(mem, write, without_own_status(mem, write, how, object));
        object = how.rule ? how.rule(mem, write, object) : object;
    }
    if (!creates && starts_new_generation(mem, write, how, object)) {
        uint64_t generation = (uint64_t)value_integer(object_metadata(object, "generation"));
        object =
            value_with_at(mem, object, "metadata.generation", value_int((int64_t)(generation + 1)));
    }
    return object;
}

value registry_finish(arena *mem, const registry_write *write, value object)
{
    if (!kube_kind_is_builtin(write->kind) || strategy_for(write).traits & NOT_STORED) {
        return object;
    }
    field_errors none = {.mem = mem};
    if (is_autoscaler_v1(write->kind)) {
        const kube_kind *v2 =
            kube_builtin_kind(write->release, STR("autoscaling/v2"), write->kind->kind);
        object = autoscaler_to_v2(mem, write->release, object);
        return autoscaler_to_v1(mem, write->release,
                                kube_decode(write->release, v2, object, DECODE_STORED, &none));
    }
    object = kube_decode(write->release, write->kind, object, DECODE_STORED, &none);
    if (kube_kind_is(write->kind, "", "Service") &&
        service_type_is(value_field(object, "spec"), "ExternalName")) {
        return value_with_at(mem, object, "spec.internalTrafficPolicy", value_absent());
    }
    return object;
}
