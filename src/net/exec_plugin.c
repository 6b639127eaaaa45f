#include "net/exec_plugin.h"

#include "base/base64.h"
#include "base/clock.h"
#include "base/limits.h"
#include "value/edit.h"
#include "value/json.h"
#include "value/yaml.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAX_OUTPUT MEBIBYTES(1)

typedef VECTOR(char *) word_list;

static void add_word(arena *mem, word_list *words, str word)
{
    VECTOR_PUSH(mem, words, (char *)str_to_c(mem, word));
}

static value cluster_info(arena *mem, const api_config *config)
{
    value settings = value_absent();
    FOR_EACH_ITEM (extension, value_field(config->cluster, "extensions")) {
        if (value_is_text(value_field(*extension, "name"), "client.authentication.k8s.io/exec")) {
            settings = value_field(*extension, "extension");
        }
    }
    str roots = base64_encode(mem, config->route.ca_bundle);
    return VALUE_OBJECT(
        mem, {"server", value_string(config->server)},
        {"tls-server-name", value_string_or_absent(config->route.server_name)},
        {"insecure-skip-tls-verify", value_field(config->cluster, "insecure-skip-tls-verify")},
        {"certificate-authority-data", value_string_or_absent(roots)},
        {"proxy-url", value_string_or_absent(config->route.proxy)}, {"config", settings});
}

static word_list plugin_environment(arena *mem, const api_config *config, bool interactive)
{
    value exec = value_field(config->user, "exec");
    bool wants_cluster = value_is_true(value_field(exec, "provideClusterInfo"));
    value spec =
        VALUE_OBJECT(mem, {"interactive", value_bool(interactive)},
                     {"cluster", wants_cluster ? cluster_info(mem, config) : value_absent()});
    value info = VALUE_OBJECT(mem, {"apiVersion", value_field(exec, "apiVersion")},
                              {"kind", value_text("ExecCredential")}, {"spec", spec});

    value added = VALUE_OBJECT(mem, {"KUBERNETES_EXEC_INFO", value_string(json_text(mem, info))});
    FOR_EACH_ITEM (variable, value_field(exec, "env")) {
        added = value_with(mem, added, value_field_str(*variable, "name"),
                           value_string(value_field_str(*variable, "value")));
    }
    word_list variables = {0};
    for (char **inherited = environ; *inherited; inherited++) {
        if (!value_is_set(value_get(added, (str){*inherited, strcspn(*inherited, "=")}))) {
            VECTOR_PUSH(mem, &variables, *inherited);
        }
    }
    FOR_EACH_MEMBER (variable, added) {
        add_word(mem, &variables,
                 STR_CONCAT(mem, value_str(variable->key), STR("="), value_str(variable->value)));
    }
    VECTOR_PUSH(mem, &variables, NULL);
    return variables;
}

/* Returns an errno, or 0. */
static int start_plugin(arena *mem, const api_config *config, int output, pid_t *child)
{
    value exec = value_field(config->user, "exec");
    bool interactive =
        isatty(STDIN_FILENO) && !value_is_text(value_field(exec, "interactiveMode"), "Never");
    word_list arguments = {0};
    add_word(mem, &arguments, value_field_str(exec, "command"));
    FOR_EACH_ITEM (argument, value_field(exec, "args")) {
        add_word(mem, &arguments, value_str(*argument));
    }
    VECTOR_PUSH(mem, &arguments, NULL);
    word_list variables = plugin_environment(mem, config, interactive);
    if (arena_failed(mem)) {
        return ENOMEM;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (!interactive) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    int cause =
        posix_spawnp(child, arguments.items[0], &actions, NULL, arguments.items, variables.items);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

/* False if the end was not reached. */
static bool read_output(int input, const atomic_bool *cancel, buffer *output)
{
    while (!is_cancelled(cancel) && output->len < MAX_OUTPUT && buffer_reserve(output, BUFSIZ)) {
        if (poll(&(struct pollfd){.fd = input, .events = POLLIN}, 1, CANCEL_POLL_MS) > 0) {
            ssize_t count = read(input, output->data + output->len, BUFSIZ);
            if (count <= 0) {
                return count == 0;
            }
            output->len += (size_t)count;
        }
    }
    return false;
}

/* Returns what went wrong, or nothing. */
static str run_plugin(arena *mem, const api_config *config, const atomic_bool *cancel,
                      buffer *output)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC)) {
        return str_format(mem, "cannot be run: %s", strerror(errno));
    }
    pid_t child = 0;
    int cause = start_plugin(mem, config, ends[1], &child);
    close(ends[1]);
    bool complete = !cause && read_output(ends[0], cancel, output);
    close(ends[0]);
    if (cause) {
        str hint = value_str(value_at(config->user, "exec.installHint"));
        return str_format(mem, "cannot be run: %s%s%.*s", strerror(cause), hint.len ? ". " : "",
                          STR_ARG(hint));
    }
    if (!complete) {
        kill(child, SIGKILL);
    }
    int status = -1;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    return complete && status == 0 ? STR("") : STR("failed");
}

value exec_plugin_run(arena *mem, const api_config *config, const atomic_bool *cancel,
                      admit_error *err)
{
    buffer output = buffer_make(mem);
    str problem = run_plugin(mem, config, cancel, &output);
    if (!problem.len) {
        admit_error unshown; /* it might quote the credential */
        value status = value_field(yaml_parse(mem, buffer_str(&output), &unshown), "status");
        if (value_has(status, "token") || value_has(status, "clientKeyData")) {
            return status;
        }
        problem = STR("printed no ExecCredential with a token or a key");
    }
    str command = value_str(value_at(config->user, "exec.command"));
    error_set(err, "the credential plugin \"%.*s\" %.*s", STR_ARG(command), STR_ARG(problem));
    return value_absent();
}
