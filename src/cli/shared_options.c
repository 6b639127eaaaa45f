#include "cli/shared_options.h"

#include "admission/load.h"
#include "base/integer.h"
#include "base/time_text.h"
#include "cli/cluster.h"
#include "cli/console.h"
#include "net/webhook_caller.h"
#include "value/edit.h"

#include <time.h>

enum { MOST_JOBS = 1024 };

const cli_option_group state_options = {
    "The cluster",
    (const cli_option[]){
        {.name = "policy",
         .letter = 'p',
         .operand = "PATH",
         .help = "What the cluster holds: policies, bindings, parameters, ChangeWindows, "
                 "Namespaces, CRDs, RBAC and anything else. Repeatable."},
        {.name = "live",
         .help = "Read the state from the cluster too, with read access alone. Objects in -p "
                 "replace those of the same name. Implies --complete-state."},
        CONNECTION_OPTIONS,
        {.name = "complete-state",
         .help = "What is not in -p does not exist. Without this, a missing Namespace, "
                 "ServiceAccount, PriorityClass or RuntimeClass is assumed to exist."},
        {.name = "enable-admission-plugins",
         .operand = "LIST",
         .help = "Built-in plugins to run beside the default ones, separated by commas."},
        {.name = "disable-admission-plugins",
         .operand = "LIST",
         .help = "Built-in plugins not to run, separated by commas."},
        {0},
    },
};

const cli_option_group webhook_options = {
    "The cluster",
    (const cli_option[]){
        {.name = "call-webhooks",
         .help = "Call the webhooks that the state configures, always as a dry run. Without this, "
                 "they are only named."},
        {.name = "webhook-service",
         .operand = "NS/NAME=URL",
         .help = "Where to reach a webhook's Service, such as a port-forward. Repeatable."},
        {0},
    },
};

const cli_option_group release_options = {
    "The cluster",
    (const cli_option[]){
        {.name = "kube-version",
         .operand = "X.Y",
         .help =
             "The Kubernetes release to behave as. Default: the cluster's if it is read, else the "
             "newest that admit knows."},
        {0},
    },
};

const cli_option_group clock_options = {
    "The cluster",
    (const cli_option[]){
        {.name = "at", .operand = "TIME", .help = "The clock, in RFC 3339. Default: now."},
        {0},
    },
};

static const char *operation_choice(size_t index)
{
    return index <= OPERATION_CONNECT ? operation_name((admission_operation)index) : NULL;
}

const cli_option_group request_options = {
    "How manifests are sent",
    (const cli_option[]){
        {.name = "namespace",
         .letter = 'n',
         .operand = "NAME",
         .help = "The namespace of manifests that name none. Default: default."},
        {.name = "as", .operand = "USER", .help = "Who sends them. Default: admit."},
        {.name = "as-group", .operand = "GROUP", .help = "A group of that user. Repeatable."},
        {.name = "as-uid", .operand = "UID", .help = "That user's UID."},
        {.name = "operation",
         .operand = "OP",
         .choice = operation_choice,
         .help = "Default: UPDATE if the object is stored already, else CREATE."},
        {.name = "old",
         .operand = "PATH",
         .help = "Stored objects, which manifests of the same name update. Repeatable."},
        {0},
    },
};

const cli_option_group expand_options = {
    "How manifests are sent",
    (const cli_option[]){
        {.name = "expand",
         .help = "Also judge the ReplicaSets, Jobs and Pods that each workload would create, as "
                 "its controller's account."},
        {0},
    },
};

const cli_option_group jobs_options = {
    "Output",
    (const cli_option[]){
        {.name = "jobs",
         .letter = 'j',
         .operand = "N",
         .help = "Threads. The output is the same for any N. Default: the usable cores."},
        {0},
    },
};

/* Takes what `kubectl version` prints, too: v1.34.3-eks-1. */
bool release_parse(str given, kube_release *release)
{
    str text = given;
    str minor_text;
    str patch;
    uint64_t minor = KUBE_NEWEST;
    str_take_prefix(&text, STR("v"));
    bool valid = str_take_prefix(&text, STR("1."));
    str_cut(text, '.', &minor_text, &patch);
    valid =
        valid && uint_parse(minor_text, 10, &minor) && minor >= KUBE_OLDEST && minor <= KUBE_NEWEST;
    *release = (kube_release)minor;
    return valid || !given.len;
}

bool read_release(const cli_call *call, kube_release *release)
{
    str given = option_text(call, "kube-version");
    return release_parse(given, release) ||
           usage_error(call, "--kube-version must be from 1.%d to 1.%d, not \"%.*s\"", KUBE_OLDEST,
                       KUBE_NEWEST, STR_ARG(given));
}

bool read_time(const cli_call *call, const char *name, int64_t *seconds)
{
    str text = option_text(call, name);
    instant moment = {.seconds = time(NULL)};
    if (text.len && !rfc3339_parse(text, &moment)) {
        return usage_error(
            call, "--%s must be an RFC 3339 time such as 2030-01-02T15:04:05Z, not \"%.*s\"", name,
            STR_ARG(text));
    }
    *seconds = moment.seconds;
    return true;
}

bool read_jobs(const cli_call *call, size_t *jobs)
{
    str text = option_text(call, "jobs");
    uint64_t count = 0;
    if (text.len && (!uint_parse(text, 10, &count) || count < 1 || count > MOST_JOBS)) {
        return usage_error(call, "--jobs must be from 1 to %d, not \"%.*s\"", MOST_JOBS,
                           STR_ARG(text));
    }
    *jobs = count;
    return true;
}

static void add_live_objects(admission_engine *engine, value objects)
{
    FOR_EACH_ITEM (object, objects) {
        engine_add(engine, *object, (object_source){STR("cluster"), .is_live = true});
    }
}

static bool finish_from_paths(const cli_call *call, admission_engine *engine, value live_objects,
                              bool *troubled)
{
    str_list paths = option_texts(call, "policy");
    if (str_list_has(&paths, STR("-")) && str_list_has(&call->operands, STR("-"))) {
        return usage_error(call, "standard input can be read only once");
    }
    buffer report = buffer_make(call->mem);
    bool linting = call->command == &lint_command;
    *troubled |= linting && load_for_linting(engine, &call->operands, &report) != LOAD_COMPLETE;
    load_outcome outcome = load_into_engine(engine, &paths, &report);
    add_live_objects(engine, live_objects);
    bool loaded = outcome != LOAD_FAILED && (engine_finish(engine) || linting);
    *troubled |= outcome != LOAD_COMPLETE;
    if (!linting) {
        describe_problems(engine, &report);
    }
    console_write(stderr, &report);
    return loaded;
}

/* `cluster` is NULL to stay offline. */
static admission_engine *load(const cli_call *call, engine_options options,
                              const live_cluster **cluster, bool *troubled)
{
    options.complete_state = cluster || option_is_on(call, "complete-state");
    options.enabled_plugins = option_comma_list(call, "enable-admission-plugins");
    options.disabled_plugins = option_comma_list(call, "disable-admission-plugins");
    if (!read_release(call, &options.release)) {
        return NULL;
    }
    value live_objects = value_absent();
    bool all_read = true;
    if (cluster) {
        *cluster = open_live_cluster(call, &options.release);
        if (!*cluster) {
            return NULL;
        }
        options.source = live_source(*cluster);
        live_objects = read_deciding_objects(call->mem, *cluster, options.policies_only, &all_read);
    } else if (option_text(call, "kubeconfig").len || option_text(call, "context").len) {
        usage_error(call, "--kubeconfig and --context need --live");
        return NULL;
    }
    *troubled = !all_read;
    admit_error err;
    str_list routes = option_texts(call, "webhook-service");
    bool connected = !option_is_on(call, "call-webhooks") ||
                     webhook_caller_new(call->mem, &routes, &options.webhooks, &err);
    admission_engine *engine = connected ? engine_new(&options, &err) : NULL;
    if (!engine) {
        console_error("%s", err.message);
    } else if (!finish_from_paths(call, engine, live_objects, troubled)) {
        engine_free(engine);
        return NULL;
    }
    return engine;
}

static admission_engine *load_as_asked(const cli_call *call, bool traced, bool *troubled)
{
    const live_cluster *cluster = NULL;
    return load(call, (engine_options){.traced = traced},
                option_is_on(call, "live") ? &cluster : NULL, troubled);
}

admission_engine *load_engine(const cli_call *call, bool *troubled)
{
    return load_as_asked(call, false, troubled);
}

admission_engine *load_traced_engine(const cli_call *call, bool *troubled)
{
    return load_as_asked(call, true, troubled);
}

admission_engine *load_scanning_engine(const cli_call *call, bool *troubled)
{
    const live_cluster *cluster = NULL;
    return load(call, (engine_options){.policies_only = true}, &cluster, troubled);
}

bool read_manifest_options(const cli_call *call, const admission_engine *engine,
                           manifest_options *options)
{
    str_list groups = option_texts(call, "as-group");
    str_list old_paths = option_texts(call, "old");
    *options = (manifest_options){
        .namespace_name = option_text(call, "namespace"),
        .user = {.name = option_text(call, "as"),
                 .uid = option_text(call, "as-uid"),
                 .groups = value_string_list(call->mem, groups.items, groups.count)},
        .operation_given = option_text(call, "operation").len > 0,
        .operation = (admission_operation)option_choice(call, "operation"),
    };
    if (!old_paths.count) {
        return true;
    }
    buffer report = buffer_make(call->mem);
    options->old_objects = load_stored_objects(call->mem, engine_state(engine), &old_paths,
                                               options->namespace_name, &report);
    console_write(stderr, &report);
    return options->old_objects;
}
