/* Volume sources, in Pods and in PersistentVolumes. */
#include "kube/object.h"
#include "kube/validation/pod.h"

#define FILE_MODE BETWEEN(0, 0777)
#define NEEDS_NAME FIELDS(REQUIRED("name"))
#define NEEDS_FULL_NAME FIELDS(REQUIRED("name"), REQUIRED("namespace"))
#define SECRET_REFERENCE FIELDS(REQUIRED("name", SUBDOMAIN), REQUIRED("namespace", DNS_LABEL))

static void check_host_path_type(const site *at)
{
    if (site_str(at->parent, "path").len) {
        CHECK_ONE_OF(at, "", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File",
                     "FileOrCreate", "Socket");
    }
}

static const rule host_path_rules[] = {
    REQUIRED("path", CALL(check_no_backsteps)),
    IF_SET("type", CALL(check_host_path_type)),
    END_RULES,
};

static const rule gce_disk_rules[] = {REQUIRED("pdName"), IF_SET("partition", BETWEEN(1, 255)),
                                      END_RULES};
static const rule aws_disk_rules[] = {REQUIRED("volumeID"), IF_SET("partition", BETWEEN(1, 255)),
                                      END_RULES};
static const rule rbd_rules[] = {REQUIRED("monitors"), REQUIRED("image"), END_RULES};
static const rule scale_io_rules[] = {REQUIRED("gateway"), REQUIRED("system"),
                                      REQUIRED("volumeName"), END_RULES};

static const rule glusterfs_rules[] = {
    REQUIRED("endpoints"),
    REQUIRED("path"),
    IF_SET("endpointsNamespace", DNS_LABEL),
    END_RULES,
};

static const rule azure_file_rules[] = {
    REQUIRED("secretName"),
    REQUIRED("shareName"),
    WITH("secretNamespace", REQUIRED("secretNamespace")),
    END_RULES,
};

static const rule storage_os_rules[] = {
    REQUIRED("volumeName", DNS_LABEL),
    IF_SET("volumeNamespace", DNS_LABEL),
    END_RULES,
};

static void check_absolute_path(const site *at)
{
    if (!str_has_prefix(value_str(at->value), STR("/"))) {
        report_invalid(at, "", "must be an absolute path");
    }
}

static const rule nfs_rules[] = {REQUIRED("server"), REQUIRED("path", CALL(check_absolute_path)),
                                 END_RULES};

/* Steps over a shape, in which 9 is a digit, A a letter or digit, and ? anything. */
static bool take_shape(str *text, const char *shape)
{
    for (; *shape; shape++, *text = str_skip(*text, 1)) {
        char c = (char)(text->len ? text->data[0] : '\0');
        if (!c || !(*shape == '9'   ? ascii_is_digit(c)
                    : *shape == 'A' ? ascii_is_alphanumeric(c)
                                    : *shape == '?' || *shape == c)) {
            return false;
        }
    }
    return true;
}

static bool is_iscsi_name(str name)
{
#define SIXTEEN "AAAAAAAAAAAAAAAA"
    if (!str_has_prefix(name, STR("iqn"))) {
        bool is_eui = str_has_prefix(name, STR("eui"));
        return take_shape(&name, is_eui ? "eui?" SIXTEEN : "naa?" SIXTEEN SIXTEEN) && !name.len;
    }
    str domain;
    str target;
    bool valid = take_shape(&name, "iqn.9999-99.") && str_cut(name, ':', &domain, &target) &&
                 domain.len && target.len;
    for (size_t i = 0; valid && i < name.len; i++) {
        char c = name.data[i];
        valid = i < domain.len ? ascii_is_alphanumeric(c) || c == '-' || c == '.'
                               : !c || !strchr(",;*&$| \t\n\f\r", c);
    }
    return valid;
}

static void check_iscsi_name(const site *at)
{
    if (!is_iscsi_name(value_str(at->value))) {
        report_invalid(at, "", "must be valid format starting with iqn, eui, or naa");
    }
}

static const rule iscsi_rules[] = {
    REQUIRED("targetPortal"),
    REQUIRED("iqn", CALL(check_iscsi_name)),
    IF_SET("lun", BETWEEN(0, 255)),
    WITH("chapAuthDiscovery", REQUIRED("secretRef")),
    WITH("chapAuthSession", REQUIRED("secretRef")),
    IF_SET("initiatorName", CALL(check_iscsi_name), SHOWN_AS("initiatorname")),
    END_RULES,
};

static void check_portal_length(value iscsi, str volume_name, const site *blamed)
{
    if (value_has(iscsi, "initiatorName") &&
        volume_name.len + 1 + value_field_str(iscsi, "targetPortal").len > 64) {
        report_invalid(blamed, "",
                       "Total length of <volume name>:<iscsi.targetPortal> must be under "
                       "64 characters if iscsi.initiatorName is specified.");
    }
}

static void check_persistent_portal(const site *at)
{
    check_portal_length(at->value, object_name(at->job->object), FIELD(at, "targetportal"));
}

static const rule fibre_channel_rules[] = {
    WITHOUT("wwids", REQUIRED("targetWWNs", BECAUSE("must specify either targetWWNs or wwids"))),
    WITH("wwids", IF_SET("targetWWNs", INVALID("can not be specified together with wwids"))),
    WITH("targetWWNs", REQUIRED("lun", BETWEEN(0, 255))),
    END_RULES,
};

static void check_flocker(const site *at)
{
    if (site_has(at, "datasetName") == site_has(at, "datasetUUID")) {
        report_invalid(at, "", "exactly one of datasetName and datasetUUID is required");
    }
    if (str_contains(site_str(at, "datasetName"), STR("/"))) {
        report_invalid(at, "datasetName", "must not contain '/'");
    }
}

static bool is_host_and_port(str text)
{
    size_t colon = str_find_last_byte(text, ':');
    if (colon == STR_NOT_FOUND) {
        return false;
    }
    str host = str_slice(text, 0, colon);
    bool bracketed = str_has_prefix(host, STR("[")) && str_has_suffix(host, STR("]"));
    return bracketed || (!str_contains(host, STR(":")) && !str_contains(text, STR("[")) &&
                         !str_contains(text, STR("]")));
}

static void check_quobyte_registry(const site *at)
{
    if (site_str(at->parent, "tenant").len > 64) {
        report_required(at->parent, "tenant", "must be a UUID of at most 64 characters");
        return;
    }
    str rest = value_str(at->value);
    for (bool more = true; more;) {
        str pair;
        more = str_cut(rest, ',', &pair, &rest);
        if (!is_host_and_port(pair)) {
            report_invalid(at, "",
                           "must be a host:port pair or multiple pairs separated by commas");
            return;
        }
    }
}

static const rule quobyte_rules[] = {
    REQUIRED("registry", CALL(check_quobyte_registry)),
    REQUIRED("volume"),
    END_RULES,
};

static void check_flex_option(const site *entry)
{
    str domain;
    str name;
    str_cut(site_name(entry), '/', &domain, &name);
    domain = STR_CONCAT(site_arena(entry), STR("."), str_to_lower(site_arena(entry), domain));
    if (str_has_suffix(domain, STR(".kubernetes.io")) || str_has_suffix(domain, STR(".k8s.io"))) {
        report_invalid(HOLDING(entry, value_string(site_name(entry))), "",
                       "kubernetes.io and k8s.io namespaces are reserved");
    }
}

static const rule flex_rules[] = {REQUIRED("driver"), EACH("options", CALL(check_flex_option)),
                                  END_RULES};

static void check_azure_disk_uri(const site *at)
{
    const char *start = site_is(at->parent, "kind", "Managed") ? "/subscriptions/" : "https://";
    if (!str_has_prefix(value_str(at->value), str_from(start))) {
        report_invalid(at, "", "must start with %s for this kind of disk", start);
    }
}

static const rule azure_disk_rules[] = {
    REQUIRED("diskName"),
    REQUIRED("diskURI", CALL(check_azure_disk_uri)),
    IF_SET("cachingMode", ONE_OF("None", "ReadOnly", "ReadWrite")),
    IF_SET("kind", ONE_OF("Dedicated", "Managed", "Shared")),
    END_RULES,
};

static void check_driver_name(const site *at)
{
    if (at->value.len > 63) {
        field_too_long(at->job->errors, site_path(at), 63);
    }
    check_name(HOLDING(at, value_string(str_to_lower(site_arena(at), value_str(at->value)))),
               NAME_DNS_SUBDOMAIN);
}

static const rule persistent_csi_rules[] = {
    REQUIRED("driver", CALL(check_driver_name)),
    REQUIRED("volumeHandle"),
    IF_SET("controllerPublishSecretRef", SECRET_REFERENCE),
    IF_SET("controllerExpandSecretRef", SECRET_REFERENCE),
    IF_SET("nodePublishSecretRef", SECRET_REFERENCE),
    IF_SET("nodeExpandSecretRef", SECRET_REFERENCE),
    END_RULES,
};

static void check_inline_secret_name(const site *at)
{
    check_name(HOLDING(FIELD(at->parent->parent, "name"), at->value), NAME_DNS_SUBDOMAIN);
}

static const rule inline_csi_rules[] = {
    REQUIRED("driver", CALL(check_driver_name)),
    IF_SET("nodePublishSecretRef", FIELDS(REQUIRED("name", CALL(check_inline_secret_name)))),
    END_RULES,
};

static const rule key_files_rules[] = {
    IF_SET("defaultMode", FILE_MODE),
    EACH("items", FIELDS(REQUIRED("key"), REQUIRED("path", CALL(check_unreserved_path)),
                         IF_SET("mode", FILE_MODE))),
    END_RULES,
};

static const rule named_files_rules[] = {REQUIRED("name"), WHOLE(AS(key_files_rules)), END_RULES};

/* The server's paths leave out items[N]. */
static void check_downward_files(const site *at)
{
    FOR_EACH_ITEM (file, at->value) {
        check_downward_file(HOLDING(at->parent, *file));
    }
}

static const rule downward_rules[] = {
    IF_SET("defaultMode", FILE_MODE),
    IF_SET("items", CALL(check_downward_files)),
    END_RULES,
};

static void check_token_projection(const site *at)
{
    static const rule path_rules[] = {REQUIRED("path", CALL(check_unreserved_path)), END_RULES};
    const pod_scope *pod = at->job->pod;
    const site *projected = at->parent->parent->parent;
    int64_t seconds = site_int(at, "expirationSeconds");
    if (seconds < 600 || seconds > INT64_C(1) << 32) {
        report_invalid(at, "expirationSeconds", "must be between 10 minutes and 2^32 seconds");
    }
    if (!site_unchanged(at)) {
        apply_rules(HOLDING(projected, at->value), path_rules);
    }
    if (pod->is_pod && !value_has(pod->spec, "serviceAccountName")) {
        report_forbidden(at, "", "must not be specified when serviceAccountName is not set");
    }
}

static const rule projection_rules[] = {
    IF_SET("secret", AS(named_files_rules)),
    IF_SET("configMap", AS(named_files_rules)),
    IF_SET("downwardAPI", AS(downward_rules)),
    IF_SET("serviceAccountToken", CALL(check_token_projection)),
    END_RULES,
};

static void check_projections(const site *at)
{
    table paths = {0};
    FOR_EACH_SITE (source, at) {
        apply_rules(source, projection_rules);
        if (value_count(source->value) > 1) {
            report_forbidden(source, "", "may not specify more than 1 volume type per source");
        }
        FOR_EACH_MEMBER (member, source->value) {
            FOR_EACH_ITEM (file, value_field(member->value, "items")) {
                value path = value_field(*file, "path");
                if (value_str(path).len &&
                    !table_add_key(site_arena(at), &paths, value_str(path))) {
                    report_invalid(HOLDING(at->parent, path), "", "conflicting duplicate paths");
                }
            }
        }
    }
}

static void check_claim_template_metadata(const site *at)
{
    check_labels(FIELD(at, "labels"));
    check_annotations(FIELD(at, "annotations"));
    FOR_EACH_MEMBER (member, at->value) {
        str name = value_str(member->key);
        if (value_is_set(member->value) && !STR_IS_ANY(name, "labels", "annotations")) {
            report_forbidden(at, str_is(name, "uid") ? "uID" : str_to_c(site_arena(at), name),
                             "cannot be set");
        }
    }
}

static void check_generated_claim_name(const site *at)
{
    str pod_name = at->job->pod->name;
    str volume_name = site_str(at->parent, "name");
    if (pod_name.len && volume_name.len) {
        str claim_name = STR_CONCAT(site_arena(at), pod_name, STR("-"), volume_name);
        check_name(HOLDING(FIELD(at->parent, "name"), value_string(claim_name)),
                   NAME_DNS_SUBDOMAIN);
    }
}

static const rule ephemeral_rules[] = {
    REQUIRED("volumeClaimTemplate", FIELDS(IF_SET("metadata", CALL(check_claim_template_metadata)),
                                           ALWAYS("spec", AS(claim_spec_rules)))),
    WHOLE(CALL(check_generated_claim_name)),
    END_RULES,
};

static void check_image_reference(const site *at)
{
    if (at->job->pod->is_pod && !value_is_set(at->value)) {
        report_required(at, "", "");
    }
}

/* Both tables are in the server's order, which decides the source that is one too many. */
static const rule pod_sources[] = {
    IF_SET("emptyDir", FIELDS(IF_SET("sizeLimit", CALL(check_quantity_not_negative)))),
    IF_SET("hostPath", AS(host_path_rules)),
    IF_SET("gitRepo",
           FIELDS(REQUIRED("repository"), IF_SET("directory", CALL(check_descending_path)))),
    IF_SET("gcePersistentDisk", AS(gce_disk_rules), SHOWN_AS("persistentDisk")),
    IF_SET("awsElasticBlockStore", AS(aws_disk_rules)),
    IF_SET("secret", FIELDS(REQUIRED("secretName"), WHOLE(AS(key_files_rules)))),
    IF_SET("nfs", AS(nfs_rules)),
    IF_SET("iscsi", AS(iscsi_rules)),
    IF_SET("glusterfs", AS(glusterfs_rules)),
    IF_SET("flocker", CALL(check_flocker)),
    IF_SET("persistentVolumeClaim", FIELDS(REQUIRED("claimName"))),
    IF_SET("rbd", AS(rbd_rules)),
    IF_SET("cinder", FIELDS(REQUIRED("volumeID"), IF_SET("secretRef", NEEDS_NAME))),
    IF_SET("cephfs", FIELDS(REQUIRED("monitors")), SURPLUS_AS("cephFS")),
    IF_SET("quobyte", AS(quobyte_rules)),
    IF_SET("downwardAPI", AS(downward_rules), SURPLUS_AS("downwarAPI")),
    IF_SET("fc", AS(fibre_channel_rules)),
    IF_SET("flexVolume", AS(flex_rules)),
    IF_SET("configMap", AS(named_files_rules)),
    IF_SET("azureFile", AS(azure_file_rules)),
    IF_SET("vsphereVolume", FIELDS(REQUIRED("volumePath"))),
    IF_SET("photonPersistentDisk", FIELDS(REQUIRED("pdID"))),
    IF_SET("portworxVolume", FIELDS(REQUIRED("volumeID"))),
    IF_SET("azureDisk", AS(azure_disk_rules)),
    IF_SET("storageos", FIELDS(WHOLE(AS(storage_os_rules)), IF_SET("secretRef", NEEDS_NAME))),
    IF_SET("projected",
           FIELDS(IF_SET("defaultMode", FILE_MODE), IF_SET("sources", CALL(check_projections)))),
    IF_SET("scaleIO", AS(scale_io_rules)),
    IF_SET("csi", AS(inline_csi_rules)),
    IF_SET("ephemeral", AS(ephemeral_rules)),
    IF_SET("image", FIELDS(ALWAYS("reference", CALL(check_image_reference)),
                           REQUIRED("pullPolicy", PULL_POLICY))),
    END_RULES,
};

static void check_has_affinity(const site *local)
{
    if (!site_has(local->parent, "nodeAffinity")) {
        report_required(local->parent, "nodeAffinity", "Local volume requires node affinity");
    }
}

const rule persistent_source_rules[] = {
    IF_SET("hostPath", AS(host_path_rules)),
    IF_SET("gcePersistentDisk", AS(gce_disk_rules), SHOWN_AS("persistentDisk")),
    IF_SET("awsElasticBlockStore", AS(aws_disk_rules)),
    IF_SET("glusterfs", AS(glusterfs_rules)),
    IF_SET("flocker", CALL(check_flocker)),
    IF_SET("nfs", AS(nfs_rules)),
    IF_SET("rbd", AS(rbd_rules)),
    IF_SET("quobyte", AS(quobyte_rules)),
    IF_SET("cephfs", FIELDS(REQUIRED("monitors")), SURPLUS_AS("cephFS")),
    IF_SET("iscsi", FIELDS(WHOLE(AS(iscsi_rules)), WHOLE(CALL(check_persistent_portal)),
                           IF_SET("secretRef", NEEDS_NAME))),
    IF_SET("cinder", FIELDS(REQUIRED("volumeID"), IF_SET("secretRef", NEEDS_FULL_NAME))),
    IF_SET("fc", AS(fibre_channel_rules)),
    IF_SET("flexVolume", AS(flex_rules), NEVER_SURPLUS),
    IF_SET("azureFile", AS(azure_file_rules)),
    IF_SET("vsphereVolume", FIELDS(REQUIRED("volumePath"))),
    IF_SET("photonPersistentDisk", FIELDS(REQUIRED("pdID"))),
    IF_SET("portworxVolume", FIELDS(REQUIRED("volumeID"))),
    IF_SET("azureDisk", AS(azure_disk_rules)),
    IF_SET("scaleIO", AS(scale_io_rules)),
    IF_SET("local",
           FIELDS(REQUIRED("path", CALL(check_no_backsteps)), WHOLE(CALL(check_has_affinity)))),
    IF_SET("storageos", FIELDS(WHOLE(AS(storage_os_rules)), IF_SET("secretRef", NEEDS_FULL_NAME))),
    IF_SET("csi", AS(persistent_csi_rules)),
    END_RULES,
};

static void check_not_generated_claim(const site *volume)
{
    const pod_scope *pod = volume->job->pod;
    str claim = value_field_str(site_get(volume, "persistentVolumeClaim"), "claimName");
    if (pod->name.len && str_take_prefix(&claim, pod->name) && str_take_prefix(&claim, STR("-"))) {
        const value *owner = table_get(&pod->volumes, claim);
        if (owner && value_has(*owner, "ephemeral")) {
            report_invalid(volume, "persistentVolumeClaim.claimName",
                           "must not reference a PVC that gets created for an ephemeral volume");
        }
    }
}

/* A volume with an error does not exist for the containers that mount it. */
void check_volumes(const site *at)
{
    static const rule volume_rules[] = {
        WHOLE(UNION(pod_sources, "volume type")),
        REQUIRED("name", DNS_LABEL),
        END_RULES,
    };
    table *valid = &at->job->pod->volumes;
    FOR_EACH_SITE (volume, at) {
        size_t errors_before = at->job->errors->count;
        str name = site_str(volume, "name");
        apply_rules(volume, volume_rules);
        check_portal_length(site_get(volume, "iscsi"), name, FIELD(volume, "name"));
        if (table_get(valid, name)) {
            report_duplicate(volume, "name");
        } else if (at->job->errors->count == errors_before) {
            table_put(site_arena(at), valid, name, (void *)&at->value.as.items[site_index(volume)]);
        }
    }
    FOR_EACH_SITE (volume, at) {
        check_not_generated_claim(volume);
    }
}
