#include "net/kubeconfig.h"

#include "base/base64.h"
#include "base/file.h"
#include "base/utf8.h"
#include "value/edit.h"
#include "value/rewrite.h"
#include "value/yaml.h"

#include <stdlib.h>
#include <unistd.h>

static str environment(const char *name)
{
    const char *text = getenv(name);
    return str_from(text ? text : "");
}

static value resolve_path(arena *mem, value path, const void *folder)
{
    str text = value_str(path);
    bool relative = text.len && text.data[0] != '/';
    return relative ? value_string(STR_CONCAT(mem, *(const str *)folder, text)) : path;
}

/* A bare name is looked up in $PATH. */
static value resolve_command(arena *mem, value command, const void *folder)
{
    bool is_path = str_contains(value_str(command), STR("/"));
    return is_path ? resolve_path(mem, command, folder) : command;
}

static bool read_config(arena *mem, str path, list_builder *files, admit_error *err)
{
    str text;
    if (!file_read(mem, path, &text, err)) {
        return false;
    }
    admit_error cause = {0};
    value file = yaml_parse(mem, text, &cause);
    if (file.kind != VALUE_MAP && file.kind != VALUE_NULL) {
        /* The parser's own message might quote a credential. */
        return error_set(err, "%.*s:%u: not a valid kubeconfig", STR_ARG(path),
                         MAX_OF(cause.line, 1));
    }
    size_t slash = str_find_last_byte(path, '/');
    str folder = str_slice(path, 0, slash == STR_NOT_FOUND ? 0 : slash + 1);
    file = value_rewrite(mem, file,
                         "clusters|users.*.cluster|user."
                         "certificate-authority|client-certificate|client-key|tokenFile",
                         resolve_path, &folder);
    list_add(mem, files,
             value_rewrite(mem, file, "users.*.user.exec.command", resolve_command, &folder));
    return true;
}

/* The first file that has the name wins. `sort` is "cluster", "context" or "user". */
static bool find_entry(arena *mem, value files, const char *sort, str name, value *entry,
                       admit_error *err)
{
    str section = str_format(mem, "%ss", sort);
    FOR_EACH_ITEM (file, files) {
        FOR_EACH_ITEM (named, value_get(*file, section)) {
            if (str_equal(value_field_str(*named, "name"), name)) {
                *entry = value_field(*named, sort);
                return true;
            }
        }
    }
    return error_set(err, "the kubeconfig has no %s \"%.*s\"", sort, STR_ARG(name));
}

bool config_read_pem(arena *mem, value entry, const char *name, str *pem, admit_error *err)
{
    str data = value_str(value_get(entry, str_format(mem, "%s-data", name)));
    str path = value_field_str(entry, name);
    if (data.len) {
        return base64_decode(mem, data, pem, NULL) ||
               error_set(err, "the kubeconfig's %s-data is not Base64", name);
    }
    return !path.len || file_read(mem, path, pem, err);
}

static bool read_cluster(arena *mem, api_config *config, admit_error *err)
{
    str server = value_field_str(config->cluster, "server");
    while (str_has_suffix(server, STR("/"))) {
        server.len--;
    }
    if (!server.len) {
        return error_set(err, "the kubeconfig's cluster has no server");
    }
    config->server =
        str_contains(server, STR("://")) ? server : STR_CONCAT(mem, STR("https://"), server);
    config->route = (http_route){
        .insecure = value_is_true(value_field(config->cluster, "insecure-skip-tls-verify")),
        .server_name = value_field_str(config->cluster, "tls-server-name"),
        .proxy = value_field_str(config->cluster, "proxy-url")};
    if (!config_read_pem(mem, config->cluster, "certificate-authority", &config->route.ca_bundle,
                         err)) {
        return false;
    }
    return !config->route.insecure || !config->route.ca_bundle.len ||
           error_set(err, "the kubeconfig's cluster has both a certificate authority and "
                          "insecure-skip-tls-verify");
}

static bool choose_context(arena *mem, value files, str name, api_config *config, admit_error *err)
{
    FOR_EACH_ITEM (file, files) {
        name = name.len ? name : value_field_str(*file, "current-context");
    }
    if (!name.len) {
        return error_set(err, "the kubeconfig has no current context; name one with --context");
    }
    value context = value_absent();
    if (!find_entry(mem, files, "context", name, &context, err)) {
        return false;
    }
    str user = value_field_str(context, "user");
    *config = (api_config){0};
    return find_entry(mem, files, "cluster", value_field_str(context, "cluster"), &config->cluster,
                      err) &&
           (!user.len || find_entry(mem, files, "user", user, &config->user, err)) &&
           read_cluster(mem, config, err);
}

bool api_config_in_pod(arena *mem, str folder, api_config *config, admit_error *err)
{
    str host = environment("KUBERNETES_SERVICE_HOST");
    str port = environment("KUBERNETES_SERVICE_PORT");
    if (!host.len || !port.len) {
        return error_set(err, "no cluster is configured; use --kubeconfig or $KUBECONFIG");
    }
    if (str_contains(host, STR(":"))) {
        host = STR_CONCAT(mem, STR("["), host, STR("]"));
    }
    *config = (api_config){
        .cluster = VALUE_OBJECT(
            mem, {"server", value_string(STR_CONCAT(mem, host, STR(":"), port))},
            {"certificate-authority", value_string(STR_CONCAT(mem, folder, STR("/ca.crt")))}),
        .user =
            VALUE_OBJECT(mem, {"tokenFile", value_string(STR_CONCAT(mem, folder, STR("/token")))})};
    return read_cluster(mem, config, err);
}

bool api_config_load(arena *mem, str kubeconfig, str context, api_config *config, admit_error *err)
{
    list_builder files = {0};
    if (kubeconfig.len) {
        return read_config(mem, kubeconfig, &files, err) &&
               choose_context(mem, list_finish(&files), context, config, err);
    }
    str listed = environment("KUBECONFIG");
    str rest = listed.len ? listed : STR_CONCAT(mem, environment("HOME"), STR("/.kube/config"));
    while (rest.len) {
        str path;
        str_cut(rest, ':', &path, &rest);
        if (!access(str_to_c(mem, path), F_OK) && !read_config(mem, path, &files, err)) {
            return false;
        }
    }
    if (files.count) {
        return choose_context(mem, list_finish(&files), context, config, err);
    }
    if (listed.len || context.len) {
        return error_set(err, listed.len ? "no file in $KUBECONFIG exists"
                                         : "a context is named, but there is no kubeconfig");
    }
    return api_config_in_pod(mem, STR("/var/run/secrets/kubernetes.io/serviceaccount"), config,
                             err);
}
