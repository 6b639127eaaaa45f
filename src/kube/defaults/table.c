/* Each Go type's defaults: constants, and a function for those that depend on other fields. */
#include "kube/defaults/rules.h"
#include "kube/gen/types.h"
#include "kube/group.h"

/* clang-format off */
#define TEXT(name, literal) \
    {STR_INIT(name), {VALUE_STRING, 0, sizeof(literal) - 1, {.text = (literal)}}}
#define NUMBER(name, number) {STR_INIT(name), {VALUE_INT, 0, 0, {number}}}
#define FLAG(name, truth) {STR_INIT(name), {VALUE_BOOL, 0, 0, {truth}}}
#define EMPTY(name) {STR_INIT(name), {VALUE_MAP, 0, 0, {0}}}
#define SET(...) \
    .constants = (const constant_default[]){__VA_ARGS__}, \
    .count = COUNT_OF(((const constant_default[]){__VA_ARGS__}))

/* What several types share. */
#define TCP TEXT("protocol", "TCP")
#define FILE_MODE NUMBER("defaultMode", 0644)
#define CONTAINER TEXT("terminationMessagePath", "/dev/termination-log"), \
    TEXT("terminationMessagePolicy", "File")
#define RBD TEXT("pool", "rbd"), TEXT("user", "admin"), TEXT("keyring", "/etc/ceph/keyring")
#define SCALE_IO TEXT("storageMode", "ThinProvisioned"), TEXT("fsType", "xfs")
#define MATCHING TEXT("matchPolicy", "Equivalent"), EMPTY("namespaceSelector"), \
    EMPTY("objectSelector")
#define WEBHOOK MATCHING, TEXT("failurePolicy", "Fail"), NUMBER("timeoutSeconds", 10)

const type_defaults kube_defaults[GO_TYPE_COUNT] = {
    /* Pods */
    [GO_CORE_POD] = {.rule = default_pod},
    [GO_CORE_POD_TEMPLATE_SPEC] = {.rule = default_pod_template},
    [GO_CORE_POD_STATUS] = {.rule = default_pod_status},
    [GO_CORE_PERSISTENT_VOLUME_CLAIM_TEMPLATE] = {.rule = default_claim_template},
    [GO_CORE_POD_SPEC] = {
        SET(TEXT("dnsPolicy", "ClusterFirst"), TEXT("restartPolicy", "Always"),
            EMPTY("securityContext"), NUMBER("terminationGracePeriodSeconds", 30),
            TEXT("schedulerName", "default-scheduler")),
        default_pod_spec},
    [GO_CORE_CONTAINER] = {SET(CONTAINER), default_container},
    [GO_CORE_EPHEMERAL_CONTAINER] = {SET(CONTAINER), default_ephemeral_container},
    [GO_CORE_CONTAINER_PORT] = {SET(TCP)},
    [GO_CORE_PROBE] = {
        SET(NUMBER("timeoutSeconds", 1), NUMBER("periodSeconds", 10),
            NUMBER("successThreshold", 1), NUMBER("failureThreshold", 3))},
    [GO_CORE_HTTP_GET_ACTION] = {SET(TEXT("path", "/"), TEXT("scheme", "HTTP"))},
    [GO_CORE_GRPC_ACTION] = {SET(TEXT("service", ""))},
    [GO_CORE_OBJECT_FIELD_SELECTOR] = {SET(TEXT("apiVersion", "v1"))},
    [GO_CORE_FILE_KEY_SELECTOR] = {SET(FLAG("optional", false))},

    /* Volumes */
    [GO_CORE_VOLUME] = {.rule = default_volume},
    [GO_CORE_IMAGE_VOLUME_SOURCE] = {.rule = default_image_volume},
    [GO_CORE_SECRET_VOLUME_SOURCE] = {SET(FILE_MODE)},
    [GO_CORE_CONFIG_MAP_VOLUME_SOURCE] = {SET(FILE_MODE)},
    [GO_CORE_DOWNWARD_API_VOLUME_SOURCE] = {SET(FILE_MODE)},
    [GO_CORE_PROJECTED_VOLUME_SOURCE] = {SET(FILE_MODE)},
    [GO_CORE_SERVICE_ACCOUNT_TOKEN_PROJECTION] = {SET(NUMBER("expirationSeconds", 3600))},
    [GO_CORE_HOST_PATH_VOLUME_SOURCE] = {SET(TEXT("type", ""))},
    [GO_CORE_ISCSI_VOLUME_SOURCE] = {SET(TEXT("iscsiInterface", "default"))},
    [GO_CORE_ISCSI_PERSISTENT_VOLUME_SOURCE] = {SET(TEXT("iscsiInterface", "default"))},
    [GO_CORE_RBD_VOLUME_SOURCE] = {SET(RBD)},
    [GO_CORE_RBD_PERSISTENT_VOLUME_SOURCE] = {SET(RBD)},
    [GO_CORE_SCALE_IO_VOLUME_SOURCE] = {SET(SCALE_IO)},
    [GO_CORE_SCALE_IO_PERSISTENT_VOLUME_SOURCE] = {SET(SCALE_IO)},
    [GO_CORE_AZURE_DISK_VOLUME_SOURCE] = {
        SET(TEXT("cachingMode", "ReadWrite"), TEXT("kind", "Shared"), TEXT("fsType", "ext4"),
            FLAG("readOnly", false))},
    [GO_CORE_PERSISTENT_VOLUME] = {.rule = default_persistent_volume},
    [GO_CORE_PERSISTENT_VOLUME_STATUS] = {SET(TEXT("phase", "Pending"))},
    [GO_CORE_PERSISTENT_VOLUME_CLAIM_SPEC] = {SET(TEXT("volumeMode", "Filesystem"))},
    [GO_CORE_PERSISTENT_VOLUME_CLAIM_STATUS] = {SET(TEXT("phase", "Pending"))},
    [GO_STORAGE_STORAGE_CLASS] = {
        SET(TEXT("reclaimPolicy", "Delete"), TEXT("volumeBindingMode", "Immediate"))},
    [GO_STORAGE_CSI_DRIVER_SPEC] = {
        SET(FLAG("attachRequired", true), FLAG("podInfoOnMount", false),
            FLAG("storageCapacity", false), TEXT("fsGroupPolicy", "ReadWriteOnceWithFSType"),
            FLAG("requiresRepublish", false), FLAG("seLinuxMount", false)),
        default_csi_driver},

    /* Workloads */
    [GO_APPS_DEPLOYMENT_SPEC] = {
        SET(NUMBER("replicas", 1), NUMBER("revisionHistoryLimit", 10),
            NUMBER("progressDeadlineSeconds", 600))},
    [GO_APPS_DEPLOYMENT_STRATEGY] = {
        SET(TEXT("type", "RollingUpdate")), default_deployment_strategy},
    [GO_APPS_REPLICA_SET_SPEC] = {SET(NUMBER("replicas", 1))},
    [GO_APPS_DAEMON_SET] = {.rule = default_daemon_set},
    [GO_APPS_DAEMON_SET_SPEC] = {SET(NUMBER("revisionHistoryLimit", 10))},
    [GO_APPS_DAEMON_SET_UPDATE_STRATEGY] = {
        SET(TEXT("type", "RollingUpdate")), default_daemon_set_strategy},
    [GO_APPS_STATEFUL_SET_SPEC] = {
        SET(TEXT("podManagementPolicy", "OrderedReady"), NUMBER("replicas", 1),
            NUMBER("revisionHistoryLimit", 10), EMPTY("persistentVolumeClaimRetentionPolicy")),
        default_stateful_set_spec},
    [GO_APPS_STATEFUL_SET_UPDATE_STRATEGY] = {.rule = default_stateful_set_strategy},
    [GO_APPS_STATEFUL_SET_PERSISTENT_VOLUME_CLAIM_RETENTION_POLICY] = {
        SET(TEXT("whenDeleted", "Retain"), TEXT("whenScaled", "Retain"))},
    [GO_CORE_REPLICATION_CONTROLLER] = {.rule = default_replication_controller},
    [GO_CORE_REPLICATION_CONTROLLER_SPEC] = {SET(NUMBER("replicas", 1))},
    [GO_BATCH_JOB] = {.rule = default_job},
    [GO_BATCH_POD_FAILURE_POLICY_ON_POD_CONDITIONS_PATTERN] = {.rule = default_failure_pattern},
    [GO_BATCH_CRON_JOB_SPEC] = {
        SET(TEXT("concurrencyPolicy", "Allow"), FLAG("suspend", false),
            NUMBER("successfulJobsHistoryLimit", 3), NUMBER("failedJobsHistoryLimit", 1))},
    [GO_AUTOSCALING_HORIZONTAL_POD_AUTOSCALER] = {.rule = default_autoscaler},
    [GO_AUTOSCALING_HORIZONTAL_POD_AUTOSCALER_SPEC] = {SET(NUMBER("minReplicas", 1))},
    [GO_AUTOSCALING_HORIZONTAL_POD_AUTOSCALER_BEHAVIOR] = {.rule = default_autoscaler_behavior},

    /* Networking */
    [GO_CORE_SERVICE] = {.rule = default_service},
    [GO_CORE_SERVICE_SPEC] = {SET(TEXT("sessionAffinity", "None"), TEXT("type", "ClusterIP"))},
    [GO_CORE_SERVICE_PORT] = {SET(TCP), default_service_port},
    [GO_CORE_ENDPOINT_PORT] = {SET(TCP)},
    [GO_DISCOVERY_ENDPOINT_PORT] = {SET(TCP, TEXT("name", ""))},
    [GO_NETWORKING_NETWORK_POLICY_SPEC] = {.rule = default_network_policy},
    [GO_NETWORKING_NETWORK_POLICY_PORT] = {SET(TCP)},
    [GO_NETWORKING_INGRESS_CLASS_PARAMETERS_REFERENCE] = {SET(TEXT("scope", "Cluster"))},

    /* Configuration and the cluster */
    [GO_CORE_SECRET] = {SET(TEXT("type", "Opaque")), default_secret},
    [GO_CORE_NAMESPACE] = {.rule = default_namespace},
    [GO_CORE_NAMESPACE_STATUS] = {SET(TEXT("phase", "Active"))},
    [GO_CORE_NODE_SPEC] = {.rule = default_node_spec},
    [GO_CORE_NODE_STATUS] = {.rule = default_node_status},
    [GO_CORE_LIMIT_RANGE_ITEM] = {.rule = default_limit_range_item},
    [GO_SCHEDULING_PRIORITY_CLASS] = {SET(TEXT("preemptionPolicy", "PreemptLowerPriority"))},
    [GO_RBAC_ROLE_REF] = {SET(TEXT("apiGroup", RBAC_GROUP))},
    [GO_RBAC_SUBJECT] = {.rule = default_subject},
    [GO_AUTHENTICATION_TOKEN_REQUEST_SPEC] = {SET(NUMBER("expirationSeconds", 3600))},
    [GO_CERTIFICATES_POD_CERTIFICATE_REQUEST_SPEC] = {SET(NUMBER("maxExpirationSeconds", 86400))},
    [GO_FLOWCONTROL_FLOW_SCHEMA_SPEC] = {SET(NUMBER("matchingPrecedence", 1000))},
    [GO_FLOWCONTROL_EXEMPT_PRIORITY_LEVEL_CONFIGURATION] = {
        SET(NUMBER("nominalConcurrencyShares", 0), NUMBER("lendablePercent", 0))},
    [GO_FLOWCONTROL_LIMITED_PRIORITY_LEVEL_CONFIGURATION] = {
        SET(NUMBER("nominalConcurrencyShares", 30), NUMBER("lendablePercent", 0))},
    [GO_FLOWCONTROL_QUEUING_CONFIGURATION] = {
        SET(NUMBER("handSize", 8), NUMBER("queues", 64), NUMBER("queueLengthLimit", 50))},
    [GO_RESOURCE_DEVICE_REQUEST] = {.rule = default_device_request},
    [GO_RESOURCE_EXACT_DEVICE_REQUEST] = {.rule = default_device_count},
    [GO_RESOURCE_DEVICE_SUB_REQUEST] = {.rule = default_device_count},
    [GO_RESOURCE_DEVICE_TOLERATION] = {SET(TEXT("operator", "Equal"))},

    /* Extending the server */
    [GO_ADMISSIONREGISTRATION_VALIDATING_WEBHOOK] = {SET(WEBHOOK)},
    [GO_ADMISSIONREGISTRATION_MUTATING_WEBHOOK] = {
        SET(WEBHOOK, TEXT("reinvocationPolicy", "Never"))},
    [GO_ADMISSIONREGISTRATION_SERVICE_REFERENCE] = {SET(NUMBER("port", 443))},
    [GO_ADMISSIONREGISTRATION_RULE_WITH_OPERATIONS] = {SET(TEXT("scope", "*"))},
    [GO_ADMISSIONREGISTRATION_NAMED_RULE_WITH_OPERATIONS] = {SET(TEXT("scope", "*"))},
    [GO_ADMISSIONREGISTRATION_MATCH_RESOURCES] = {SET(MATCHING)},
    [GO_ADMISSIONREGISTRATION_VALIDATING_ADMISSION_POLICY_SPEC] = {
        SET(TEXT("failurePolicy", "Fail"))},
    [GO_ADMISSIONREGISTRATION_MUTATING_ADMISSION_POLICY_SPEC] = {
        SET(TEXT("failurePolicy", "Fail"))},
    [GO_ADMISSIONREGISTRATION_VALIDATING_ADMISSION_POLICY_BINDING] = {.rule = default_binding},
    [GO_ADMISSIONREGISTRATION_MUTATING_ADMISSION_POLICY_BINDING] = {.rule = default_binding},
    [GO_APIEXTENSIONS_CUSTOM_RESOURCE_DEFINITION] = {.rule = default_crd},
    [GO_APIEXTENSIONS_CUSTOM_RESOURCE_DEFINITION_SPEC] = {.rule = default_crd_spec},
    [GO_APIEXTENSIONS_JSON_SCHEMA_PROPS] = {.rule = default_json_schema},
    [GO_APIEXTENSIONS_SERVICE_REFERENCE] = {SET(NUMBER("port", 443))},
    [GO_APIREGISTRATION_SERVICE_REFERENCE] = {SET(NUMBER("port", 443))},
};
/* clang-format on */
