#include "kube/validation/webhook_client.h"

#include "base/url.h"
#include "kube/syntax/names.h"

#define URL_FORM "; desired format: https://host[/path]"

static void check_url(field_errors *errors, const field_path *path, value given)
{
    url parsed;
    str problem;
    if (!url_parse(errors->mem, value_str(given), &parsed, &problem)) {
        field_required(errors, path, "url must be a valid URL" URL_FORM);
        return;
    }
    const struct {
        bool broken;
        const char *detail;
    } rules[] = {
        {!str_is(parsed.scheme, "https"), "'https' is the only allowed URL scheme" URL_FORM},
        {!parsed.host.len, "host must be specified" URL_FORM},
        {parsed.has_user, "user information is not permitted in the URL"},
        {parsed.fragment.len, "fragments are not permitted in the URL"},
        {parsed.query.len, "query parameters are not permitted in the URL"},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].broken) {
            field_invalid(errors, path, value_absent(), "%s", rules[i].detail);
        }
    }
}

static void check_service_path(field_errors *errors, const field_path *path, str text)
{
    if (!text.len || str_is(text, "/")) {
        return;
    }
    if (text.data[0] != '/') {
        field_invalid(errors, path, value_string(text), "must start with a '/'");
    }
    str rest = str_skip(text, 1);
    rest.len -= str_has_suffix(rest, STR("/"));
    str segment;
    for (bool more = true; more;) {
        more = str_cut(rest, '/', &segment, &rest);
        if (!name_is_valid(NAME_DNS_SUBDOMAIN, segment)) {
            field_invalid(errors, path, value_string(text),
                          "each segment must be a lowercase RFC 1123 subdomain");
            return;
        }
    }
}

static void check_service(field_errors *errors, const field_path *path, value service)
{
    static const char needs_both[] = "a service needs a name and a namespace";
    /* The server has these two the wrong way round. */
    if (!value_field_str(service, "namespace").len) {
        field_required(errors, PATH_FIELD(path, "name"), needs_both);
    }
    if (!value_field_str(service, "name").len) {
        field_required(errors, PATH_FIELD(path, "namespace"), needs_both);
    }
    value port = value_field(service, "port");
    if (value_integer(port) < 1 || value_integer(port) > UINT16_MAX) {
        field_invalid(errors, PATH_FIELD(path, "port"), port,
                      "port is not valid: must be between 1 and 65535, inclusive");
    }
    check_service_path(errors, PATH_FIELD(path, "path"), value_field_str(service, "path"));
}

void validate_webhook_client(field_errors *errors, const field_path *path, value client)
{
    if (value_has(client, "url") == value_has(client, "service")) {
        field_required(errors, path, "exactly one of url or service is required");
    } else if (value_has(client, "service")) {
        check_service(errors, PATH_FIELD(path, "service"), value_field(client, "service"));
    } else {
        check_url(errors, PATH_FIELD(path, "url"), value_field(client, "url"));
    }
}
