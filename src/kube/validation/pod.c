/* A Pod, or a template for one, as a whole. */
#include "kube/validation/pod.h"

#include "base/integer.h"
#include "value/json.h"

static void check_search_domain(const site *at)
{
    bool relaxed = site_since(at, RELEASE_RELAXED_DNS_SEARCHES) || site_unchanged(at);
    str domain = value_str(at->value);
    if (!relaxed || !str_is(domain, ".")) {
        domain.len -= str_has_suffix(domain, STR("."));
        check_name(HOLDING(at, value_string(domain)),
                   relaxed ? NAME_DNS_SUBDOMAIN_UNDERSCORE : NAME_DNS_SUBDOMAIN);
    }
}

static void check_search_length(const site *at)
{
    size_t length = 0;
    FOR_EACH_ITEM (domain, at->value) {
        length += value_str(*domain).len + 1;
    }
    if (length > 2048 + 1) {
        report_invalid(at, "", "must not have more than 2048 characters (including spaces)");
    }
}

static void check_dns_option(const site *at)
{
    if (!site_has(at, "name")) {
        report_required(at, "", "must have a name");
    }
}

static const rule dns_rules[] = {
    IF_SET("nameservers", SIZE_UP_TO(3)),
    EACH("nameservers", CALL(check_ip)),
    IF_SET("searches", SIZE_UP_TO(32)),
    IF_SET("searches", CALL(check_search_length)),
    EACH("searches", CALL(check_search_domain)),
    EACH("options", CALL(check_dns_option)),
    END_RULES,
};

#define WITHOUT_DNS BECAUSE("when `dnsPolicy` is None")

static const rule hostname_override_rules[] = {
    IF_SET("hostnameOverride", SUBDOMAIN),
    IF_SET("hostnameOverride", SIZE_UP_TO(64)),
    WITH("setHostnameAsFQDN", IF_SET("hostnameOverride", FORBIDDEN("not with setHostnameAsFQDN"))),
    WITH("hostNetwork", IF_SET("hostnameOverride", FORBIDDEN("not with hostNetwork"))),
    END_RULES,
};

static void check_claim_source(const site *at)
{
    static const rule source_rules[] = {
        IF_SET("resourceClaimName", SUBDOMAIN),
        IF_SET("resourceClaimTemplateName", SUBDOMAIN),
        END_RULES,
    };
    apply_rules(at, source_rules);
    if (site_has(at, "resourceClaimName") == site_has(at, "resourceClaimTemplateName")) {
        report_invalid(
            at, "",
            "must specify exactly one of: `resourceClaimName`, `resourceClaimTemplateName`");
    }
}

static void check_claims(const site *at)
{
    static const rule claim_rules[] = {
        REQUIRED("name", DNS_LABEL),
        WHOLE(CALL(check_claim_source)),
        END_RULES,
    };
    const pod_scope *pod = at->job->pod;
    if (pod->is_pod && value_has(pod->annotations, MIRROR_ANNOTATION)) {
        field_forbidden(at->job->errors, NAMELESS_PATH,
                        "static pods do not support resource claims");
        return;
    }
    FOR_EACH_SITE (claim, at) {
        apply_rules(claim, claim_rules);
    }
}

static void check_os(const site *at)
{
    if (!site_str(at, "name").len) {
        report_required(at, "name", "");
    } else {
        CHECK_ONE_OF(HOLDING(at, site_get(at, "name")), "linux", "windows");
    }
}

static const rule spec_rules[] = {
    IF_SET("volumes", CALL(check_volumes)),
    IF_SET("resourceClaims", CALL(check_claims)),
    IF_SET("resourceClaims", UNIQUE("name")),
    WHOLE(AS(container_lists_rules)),
    IF_SET("resources", CALL(check_pod_resources)),
    IF_SET("overhead", CALL(check_overhead)),
    REQUIRED("restartPolicy", ONE_OF("Always", "OnFailure", "Never")),
    REQUIRED("dnsPolicy", ONE_OF("ClusterFirst", "ClusterFirstWithHostNet", "Default", "None")),
    WHEN("dnsPolicy", "None",
         REQUIRED("dnsConfig", WITHOUT_DNS,
                  FIELDS(REQUIRED("nameservers", WITHOUT_DNS),
                         WITH("nameservers", WHOLE(AS(dns_rules)))))),
    WITH("dnsConfig", UNLESS("dnsPolicy", "None", IF_SET("dnsConfig", AS(dns_rules)))),
    WHOLE(AS(pod_security_rules)),
    WHOLE(AS(scheduling_rules)),
    EACH("readinessGates", FIELDS(ALWAYS("conditionType", QUALIFIED))),
    EACH("hostAliases", FIELDS(ALWAYS("ip", CALL(check_ip)), EACH("hostnames", SUBDOMAIN))),
    IF_SET("serviceAccountName", SUBDOMAIN),
    IF_SET("runtimeClassName", SUBDOMAIN),
    IF_SET("activeDeadlineSeconds", BETWEEN(1, INT32_MAX)),
    IF_SET("hostname", DNS_LABEL),
    IF_SET("subdomain", DNS_LABEL),
    WITH("hostnameOverride", WHOLE(AS(hostname_override_rules))),
    IF_SET("os", CALL(check_os)),
    END_RULES,
};

static void check_spec(const site *owner, bool is_pod)
{
    const site *spec = FIELD(owner, "spec");
    value metadata = site_get(owner, "metadata");
    pod_scope pod = {
        .spec = spec->value,
        .annotations = value_field(metadata, "annotations"),
        .name = is_pod ? value_field_str(metadata, "name") : STR(""),
        .is_pod = is_pod,
        .os = value_field_str(site_get(spec, "os"), "name"),
        .claims = index_by(site_arena(owner), site_get(spec, "resourceClaims"), "name"),
    };
    owner->job->pod = &pod;
    apply_rules(spec, spec_rules);
    owner->job->pod = NULL;
}

static void check_deletion_cost(const site *at)
{
    str text = value_str(at->value);
    int64_t cost = 0;
    if (value_is_set(at->value) && !site_unchanged(at) &&
        (!int_parse(text, 10, &cost) || cost != (int32_t)cost || text.data[0] == '+' ||
         (text.data[0] == '0' && text.len > 1))) {
        report_invalid(at, "", "must be a 32bit integer");
    }
}

static void check_tolerations_annotation(const site *at)
{
    if (!value_str(at->value).len) {
        return;
    }
    admit_error err;
    value tolerations = json_parse(site_arena(at), value_str(at->value), &err);
    if (tolerations.kind != VALUE_LIST && tolerations.kind != VALUE_NULL) {
        report_invalid(HOLDING(at->parent, value_string(site_name(at))), "",
                       "must be a JSON list of tolerations");
        return;
    }
    FOR_EACH_SITE (toleration, HOLDING(at, tolerations)) {
        apply_rules(toleration, toleration_rules);
    }
}

static void check_special_annotations(const site *annotations, value spec)
{
    if (!value_count(annotations->value)) {
        return;
    }
    const site *mirror = KEY(annotations, STR(MIRROR_ANNOTATION));
    if (value_is_set(mirror->value) && !value_has(spec, "nodeName")) {
        report_invalid(mirror, "", "must set spec.nodeName if mirror pod annotation is set");
    }
    check_tolerations_annotation(FIELD(annotations, "scheduler.alpha.kubernetes.io/tolerations"));
    check_deletion_cost(KEY(annotations, STR("controller.kubernetes.io/pod-deletion-cost")));
    check_security_annotations(annotations, spec);
}

void check_pod_annotations(const site *owner)
{
    check_special_annotations(FIELD(FIELD(owner, "metadata"), "annotations"),
                              site_get(owner, "spec"));
}

void check_pod(const site *at)
{
    check_pod_annotations(at);
    check_spec(at, true);
}

/* The server's paths leave out `metadata`. */
void check_template_metadata(const site *at)
{
    const site *metadata = HOLDING(at, site_get(at, "metadata"));
    const site *annotations = FIELD(metadata, "annotations");
    check_labels(FIELD(metadata, "labels"));
    check_annotations(annotations);
    check_special_annotations(annotations, site_get(at, "spec"));
}

void check_pod_template(const site *at)
{
    check_template_metadata(at);
    check_spec(at, false);
    if (value_has(site_get(at, "spec"), "ephemeralContainers")) {
        report_forbidden(at, "spec.ephemeralContainers",
                         "ephemeral containers not allowed in pod template");
    }
}
