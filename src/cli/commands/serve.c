/* `admit serve`: be an admission webhook. */
#include "base/clock.h"
#include "base/cores.h"
#include "base/time_text.h"
#include "cli/cluster.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "server/log.h"
#include "server/reload.h"
#include "value/json.h"

#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>

static const char *path_option(const cli_call *call, const char *name)
{
    str path = option_text(call, name);
    return path.len ? str_to_c(call->mem, path) : NULL;
}

static bool read_drain_delay(const cli_call *call, int64_t *delay_ms)
{
    str text = option_text(call, "drain-delay");
    int64_t nanos = 0;
    if (text.len && (!duration_parse(text, &nanos) || nanos < 0)) {
        return usage_error(call, "--drain-delay must be a duration such as 5s, not \"%.*s\"",
                           STR_ARG(text));
    }
    *delay_ms = nanos / 1000000;
    return true;
}

static bool read_server_options(const cli_call *call, server_options *options)
{
    bool live = option_is_on(call, "live");
    *options = (server_options){
        .address = option_text(call, "listen"),
        .limits = server_default_limits,
        .tls = {path_option(call, "tls-cert"), path_option(call, "tls-key"),
                path_option(call, "client-ca")},
        .policy_paths = option_texts(call, "policy"),
        .engine = {.as_webhook = true,
                   .complete_state = live || option_is_on(call, "complete-state"),
                   .own_namespace = option_text(call, "namespace")},
    };
    if (!options->address.len || !options->tls.certificate || !options->tls.key) {
        return usage_error(call, "--listen, --tls-cert and --tls-key are required");
    }
    if (!read_release(call, &options->engine.release) || !read_jobs(call, &options->loops)) {
        return false;
    }
    options->loops = options->loops ? options->loops : usable_cores();
    options->cluster = live ? open_cluster(call) : NULL;
    return !live || options->cluster;
}

static void prepare_process(arena *mem)
{
    /* The JSON reader sets itself up on its first use, which no request should be. */
    json_parse(mem, STR("{}"), &(admit_error){0});
    /* Left to itself, malloc raises this threshold, and then keeps what large requests took. */
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    struct rlimit files;
    if (!getrlimit(RLIMIT_NOFILE, &files)) {
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    }
}

static void log_remarks(str report)
{
    for (str line; str_cut(report, '\n', &line, &report);) {
        LOG(WARNING, "remark on -p", {"remark", line});
    }
}

/* A second signal cuts the delay short. */
static void run_until_signalled(webhook_server *server, const sigset_t *signals, int64_t delay_ms)
{
    for (int64_t end = INT64_MAX; monotonic_ms() < end;) {
        int signal = sigtimedwait(signals, NULL, &(struct timespec){0, RELOAD_POLL_MS * 1000000L});
        if (signal == SIGTERM || signal == SIGINT) {
            LOG(INFO, "draining", {"signal", str_from(strsignal(signal))});
            server_drain(server);
            end = end == INT64_MAX ? monotonic_ms() + delay_ms : 0;
        } else {
            server_reload(server, signal == SIGHUP);
        }
    }
}

static exit_status run_serve(const cli_call *call)
{
    server_options options;
    int64_t delay_ms = 0;
    if (!read_drain_delay(call, &delay_ms) || !read_server_options(call, &options)) {
        return EXIT_TROUBLE;
    }
    prepare_process(call->mem);
    /* Blocked before any thread starts, so that they come to this one alone. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);

    buffer report = buffer_make(call->mem);
    webhook_server *server = server_start(&options, &report);
    if (!server) {
        console_write(stderr, &report);
        return EXIT_TROUBLE;
    }
    log_remarks(buffer_str(&report));
    if (!options.policy_paths.count && !options.cluster) {
        LOG(WARNING, "nothing is enforced", {"hint", STR("give -p or --live")});
    }
    run_until_signalled(server, &signals, delay_ms);
    server_stop(server);
    return EXIT_PASSED;
}

static const cli_option_group listening_options = {
    "Listening",
    (const cli_option[]){
        {.name = "listen",
         .operand = "HOST:PORT",
         .help = "Where to serve HTTPS. Without a host, on every address."},
        {.name = "tls-cert", .operand = "FILE", .help = "The certificate and its chain, in PEM."},
        {.name = "tls-key", .operand = "FILE", .help = "Its private key, in PEM."},
        {.name = "client-ca",
         .operand = "FILE",
         .help = "Take reviews only from clients with a certificate from this authority."},
        {.name = "drain-delay",
         .operand = "TIME",
         .help = "How long to go on answering after SIGTERM, such as 5s. Default: 0."},
        {.name = "jobs",
         .letter = 'j',
         .operand = "N",
         .help = "Event loops. Default: the usable cores."},
        {0},
    },
};

static const cli_option_group enforcing_options = {
    "The cluster",
    (const cli_option[]){
        {.name = "policy",
         .letter = 'p',
         .operand = "PATH",
         .help =
             "Policies, bindings and ChangeWindows to enforce, with the parameters, Namespaces, "
             "CRDs and RBAC that they need. Repeatable."},
        {.name = "live",
         .help = "Enforce the cluster's ChangeWindows too, and read Namespaces from it."},
        CONNECTION_OPTIONS,
        {.name = "namespace",
         .letter = 'n',
         .operand = "OWN",
         .help = "Where admit itself runs. ChangeWindows never touch it."},
        {.name = "complete-state",
         .help = "Without --live: refuse a request whose Namespace is needed and is not in -p, "
                 "rather than assume that it has no labels."},
        {.name = "kube-version",
         .operand = "X.Y",
         .help = "The release whose CEL libraries and schemas to use. Default: the newest."},
        {0},
    },
};

static const cli_example examples[] = {
    {"Enforce a cluster's ChangeWindows, from a Pod in it",
     "serve --listen :8443 --tls-cert tls.crt --tls-key tls.key --live -n admit"},
    {"Enforce a folder of policies",
     "serve --listen 127.0.0.1:8443 --tls-cert tls.crt --tls-key tls.key -p policies/"},
    {0},
};

const cli_command serve_command = {
    .name = "serve",
    .summary = "Be an admission webhook",
    .description =
        "Answers AdmissionReviews at POST /validate and /mutate, and serves GET /healthz, /readyz "
        "and /metrics. It enforces what is in -p and, with --live, the cluster's ChangeWindows. "
        "The cluster's own policies and built-in plugins are the API server's to run.\n\n"
        "The files of -p and the certificate are read again when they change, or on SIGHUP. "
        "SIGTERM ends it once the requests that have begun are answered.",
    .examples = examples,
    .groups = (const cli_option_group *const[]){&listening_options, &enforcing_options, NULL},
    .run = run_serve,
};
