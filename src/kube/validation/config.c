/* ConfigMaps and Secrets. No error here shows a value. */
#include "base/base64.h"
#include "kube/validation/common.h"
#include "kube/validation/kinds.h"
#include "value/json.h"

enum { DATA_MOST_BYTES = 1024 * 1024 };

static void check_key(const site *entry)
{
    check_name(HOLDING(entry, value_string(site_name(entry))), NAME_CONFIG_KEY);
}

/* The size of a map's values, which are in padded Base64. */
static size_t decoded_size(value data)
{
    size_t bytes = 0;
    FOR_EACH_MEMBER (entry, data) {
        str text = value_str(entry->value);
        bytes +=
            text.len / 4 * 3 - str_has_suffix(text, STR("=")) - str_has_suffix(text, STR("=="));
    }
    return bytes;
}

static void check_not_frozen(const site *at)
{
    if (value_is_true(value_field(at->job->old_object, "immutable")) && site_changed(at)) {
        report_forbidden(at, "", "field is immutable when `immutable` is set");
    }
}

static void check_config_data(const site *at)
{
    value binary = site_get(at, "binaryData");
    size_t bytes = decoded_size(binary);
    FOR_EACH_SITE (entry, FIELD(at, "data")) {
        bytes += value_str(entry->value).len;
        if (value_get(binary, site_name(entry)).kind != VALUE_ABSENT) {
            report_invalid(HOLDING(entry, value_string(site_name(entry))), "",
                           "duplicate of key present in binaryData");
        }
    }
    if (bytes > DATA_MOST_BYTES) {
        field_too_long(at->job->errors, NAMELESS_PATH, DATA_MOST_BYTES);
    }
}

const rule config_map_rules[] = {
    EACH("data", CALL(check_key)),
    EACH("binaryData", CALL(check_key)),
    WHOLE(CALL(check_config_data)),
    ALWAYS("immutable", CALL(check_not_frozen)),
    ALWAYS("data", CALL(check_not_frozen)),
    ALWAYS("binaryData", CALL(check_not_frozen)),
    END_RULES,
};

static bool require_key(const site *data, const char *key)
{
    bool present = site_get(data, key).kind != VALUE_ABSENT;
    if (!present) {
        report_required(KEY(data, str_from(key)), "", "");
    }
    return present;
}

static void require_json_object(const site *data, const char *key)
{
    str text = STR("");
    admit_error err;
    if (!require_key(data, key)) {
        return;
    }
    base64_decode(site_arena(data), site_str(data, key), &text, NULL);
    value parsed = json_parse(site_arena(data), text, &err);
    if (parsed.kind != VALUE_MAP && parsed.kind != VALUE_NULL) {
        report_invalid(HOLDING(KEY(data, str_from(key)), value_absent()), "",
                       "must be a JSON object");
    }
}

static void require_text(const site *at)
{
    if (!value_str(at->value).len) {
        report_required(at, "", "");
    }
}

static void check_secret_data(const site *data)
{
    str type = site_str(data->parent, "type");
    if (decoded_size(data->value) > DATA_MOST_BYTES) {
        field_too_long(data->job->errors, site_path(data), DATA_MOST_BYTES);
    }
    if (!str_take_prefix(&type, STR("kubernetes.io/"))) {
        return;
    }
    if (str_is(type, "service-account-token")) {
        require_text(ANNOTATION(data->parent, "kubernetes.io/service-account.name"));
    } else if (str_is(type, "dockercfg")) {
        require_json_object(data, ".dockercfg");
    } else if (str_is(type, "dockerconfigjson")) {
        require_json_object(data, ".dockerconfigjson");
    } else if (str_is(type, "ssh-auth")) {
        require_text(KEY(data, STR("ssh-privatekey")));
    } else if (str_is(type, "tls")) {
        require_key(data, "tls.crt");
        require_key(data, "tls.key");
    } else if (str_is(type, "basic-auth") && site_get(data, "username").kind == VALUE_ABSENT &&
               !require_key(data, "password")) {
        require_key(data, "username");
    }
}

const rule secret_rules[] = {
    EACH("data", CALL(check_key)),
    ALWAYS("data", CALL(check_secret_data)),
    ALWAYS("type", IMMUTABLE),
    ALWAYS("immutable", CALL(check_not_frozen)),
    ALWAYS("data", CALL(check_not_frozen)),
    END_RULES,
};
