#include "server/reload.h"

#include "admission/load.h"
#include "input/files.h"
#include "server/log.h"

#include <sys/stat.h>

/* Links are followed, so swapping one, as the kubelet does for a volume, is a change too. */
static void add_fingerprint(buffer *out, const char *path)
{
    struct stat file = {0};
    if (path && !stat(path, &file)) {
        int64_t facts[] = {(int64_t)file.st_ino, file.st_size,        file.st_mtim.tv_sec,
                           file.st_mtim.tv_nsec, file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
        buffer_add(out, (str){(const char *)facts, sizeof facts});
    }
    buffer_add_c(out, path ? path : "");
}

static uint64_t fingerprint_policies(const server_options *options, arena *mem)
{
    input_files files = {0};
    for (size_t i = 0; i < options->policy_paths.count; i++) {
        input_files_add(mem, &files, options->policy_paths.items[i]);
    }
    buffer facts = buffer_make(mem);
    for (size_t i = 0; i < files.count; i++) {
        add_fingerprint(&facts, files.items[i].path);
    }
    return str_hash(buffer_str(&facts));
}

static uint64_t fingerprint_certificate(const server_options *options, arena *mem)
{
    buffer facts = buffer_make(mem);
    add_fingerprint(&facts, options->tls.certificate);
    add_fingerprint(&facts, options->tls.key);
    add_fingerprint(&facts, options->tls.client_ca);
    return str_hash(buffer_str(&facts));
}

/* A reading that met a change may have seen half of it, so is thrown away. */
typedef enum reading { READING_USED, READING_FAILED, READING_OVERTAKEN } reading;

static void free_engine(void *engine)
{
    engine_free(engine);
}

static reading read_policies(webhook_server *server, bool is_first, buffer *report)
{
    const server_options *options = &server->options;
    admit_error err = {.message = "out of memory"};
    shared_arena *owner = shared_new();
    admission_engine *engine = owner ? engine_new(&options->engine, &err) : NULL;
    if (!engine || !arena_on_release(&owner->mem, free_engine, engine)) {
        buffer_add_format(report, "admit: %s\n", err.message);
        shared_release(owner);
        return READING_FAILED;
    }
    bool usable = load_into_engine(engine, &options->policy_paths, report) == LOAD_COMPLETE &&
                  engine_finish(engine);
    describe_problems(engine, report);
    bool overtaken =
        !is_first && fingerprint_policies(options, report->mem) != server->policy_files.tried;
    bool used = usable && !overtaken && shelf_set_engine(&server->shelf, engine, owner);
    shared_release(owner);
    return used ? READING_USED : overtaken ? READING_OVERTAKEN : READING_FAILED;
}

/* OpenSSL refuses a certificate and a key that come from either side of a change. */
static reading read_certificate(webhook_server *server, bool is_first, buffer *report)
{
    (void)is_first;
    admit_error err;
    int64_t expiry = 0;
    if (!tls_server_load(server->tls, &server->options.tls, &expiry, &err)) {
        buffer_add_format(report, "%s\n", err.message);
        return READING_FAILED;
    }
    server->metrics.series[METRIC_CERTIFICATE_EXPIRY] = expiry;
    return READING_USED;
}

typedef struct source {
    const char *name;
    uint64_t (*fingerprint)(const server_options *options, arena *mem);
    reading (*read)(webhook_server *server, bool is_first, buffer *report);
    metric successes;
    metric failures;
    metric stale;
} source;

static const source policies = {"policy",
                                fingerprint_policies,
                                read_policies,
                                METRIC_POLICY_RELOADS,
                                METRIC_POLICY_RELOAD_FAILURES,
                                METRIC_POLICY_STALE};
static const source certificate = {"certificate",
                                   fingerprint_certificate,
                                   read_certificate,
                                   METRIC_CERTIFICATE_RELOADS,
                                   METRIC_CERTIFICATE_RELOAD_FAILURES,
                                   METRIC_CERTIFICATE_STALE};

bool server_load(webhook_server *server, buffer *report)
{
    server->policy_files.tried = fingerprint_policies(&server->options, report->mem);
    server->tls_files.tried = fingerprint_certificate(&server->options, report->mem);
    return read_policies(server, true, report) == READING_USED &&
           read_certificate(server, true, report) == READING_USED;
}

static void reload(webhook_server *server, const source *from, watched_files *files, bool forced)
{
    arena mem = arena_make(0);
    buffer report = buffer_make(&mem);
    uint64_t fingerprint = from->fingerprint(&server->options, &mem);
    bool due = forced || (fingerprint != files->tried && fingerprint == files->seen);
    files->seen = fingerprint;
    files->tried = due ? fingerprint : files->tried;
    reading outcome = due ? from->read(server, false, &report) : READING_OVERTAKEN;
    if (outcome == READING_USED) {
        LOG(INFO, "reloaded", {"source", str_from(from->name)}, {"remarks", buffer_str(&report)});
    } else if (outcome == READING_FAILED) {
        LOG(ERROR, "reload failed; the last good files stay in force",
            {"source", str_from(from->name)}, {"cause", buffer_str(&report)});
    }
    if (outcome != READING_OVERTAKEN) {
        server->metrics.series[from->stale] = outcome == READING_FAILED;
        server->metrics.series[outcome == READING_USED ? from->successes : from->failures]++;
    }
    arena_free(&mem);
}

void server_reload(webhook_server *server, bool forced)
{
    reload(server, &policies, &server->policy_files, forced);
    reload(server, &certificate, &server->tls_files, forced);
}
