#include "cli/cluster.h"

#include "admission/window/window.h"
#include "cli/console.h"
#include "value/edit.h"

const cli_option_group connection_options = {"The cluster",
                                             (const cli_option[]){CONNECTION_OPTIONS, {0}}};

static void close_client(void *client)
{
    api_close(client);
}

api_client *open_cluster(const cli_call *call)
{
    admit_error err = {.message = "out of memory"};
    api_client *client =
        api_open(option_text(call, "kubeconfig"), option_text(call, "context"), &err);
    if (!client || !arena_on_release(call->mem, close_client, client)) {
        console_error("%s", err.message);
        return NULL;
    }
    return client;
}

static bool adopt_release(api_client *client, arena *mem, kube_release *release, admit_error *err)
{
    if (!api_server_release(client, mem, release, err)) {
        return false;
    }
    if (*release > KUBE_NEWEST) {
        console_error("the cluster runs 1.%u; judging as 1.%d, the newest that admit knows",
                      *release, KUBE_NEWEST);
        *release = KUBE_NEWEST;
    }
    return *release >= KUBE_OLDEST ||
           error_set(err, "the cluster runs 1.%u; admit knows 1.%d to 1.%d", *release, KUBE_OLDEST,
                     KUBE_NEWEST);
}

live_cluster *open_live_cluster(const cli_call *call, kube_release *release)
{
    api_client *client = open_cluster(call);
    if (!client) {
        return NULL;
    }
    admit_error err;
    live_cluster *cluster = NULL;
    if (option_text(call, "kube-version").len || adopt_release(client, call->mem, release, &err)) {
        cluster = live_open(call->mem, client, *release, &err);
    }
    if (!cluster) {
        console_error("%s", err.message);
    }
    return cluster;
}

value read_cluster(const live_cluster *cluster, state_query query, bool *complete)
{
    const state_source *source = live_source(cluster);
    str failure = {0};
    value found = source->read(source->context, &query, &failure);
    if (failure.len) {
        *complete = console_error("%.*s", STR_ARG(failure));
    }
    return found;
}

value read_deciding_objects(arena *mem, const live_cluster *cluster, bool policies_only,
                            bool *complete)
{
    enum { POLICY_TYPES = 4 };
    const str group = STR(ADMISSION_GROUP);
    const state_type types[] = {
        {group, STR("MutatingAdmissionPolicy")},
        {group, STR("MutatingAdmissionPolicyBinding")},
        {group, STR("ValidatingAdmissionPolicy")},
        {group, STR("ValidatingAdmissionPolicyBinding")},
        {group, STR("MutatingWebhookConfiguration")},
        {group, STR("ValidatingWebhookConfiguration")},
        state_type_of(&change_window_kind),
    };
    list_builder objects = {0};
    for (size_t i = 0; i < (policies_only ? POLICY_TYPES : COUNT_OF(types)); i++) {
        FOR_EACH_ITEM (object, read_cluster(cluster, (state_query){.type = types[i]}, complete)) {
            list_add(mem, &objects, *object);
        }
    }
    return list_finish(&objects);
}
