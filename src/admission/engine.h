/* A cluster's admission: its state with the policies compiled. Load it on one thread; after that it
 * does not change, and any number of threads may ask it for decisions. */
#ifndef ADMIT_ADMISSION_ENGINE_H
#define ADMIT_ADMISSION_ENGINE_H

#include "admission/decision.h"
#include "admission/request.h"
#include "admission/webhook/transport.h"

typedef struct admission_engine admission_engine;

typedef struct engine_options {
    kube_release release;
    bool complete_state;
    bool traced;              /* each decision has a journal, at some cost in time */
    bool names_judges;        /* each decision lists its `judges` */
    str_list enabled_plugins; /* as the server's --enable-admission-plugins */
    str_list disabled_plugins;
    str own_namespace;                 /* where admit itself runs; ChangeWindows leave it alone */
    webhook_transport webhooks;        /* zeroed, they are named in notes and not called */
    bool policies_only;                /* no other step runs, unless in `enabled_plugins` */
    bool as_webhook;                   /* for engine_serve(): no plugins but the policies */
    const struct state_source *source; /* a cluster that has whatever is not added, or NULL */
} engine_options;

/* Where an object came from. */
typedef struct object_source {
    str file;
    uint32_t line;
    const void *document; /* the loader's own handle, for finding a field's line */
    bool is_live;         /* gives way to an object of the same name that was added earlier */
    bool is_linted; /* an object of the same name that is added later, and is not, gives way */
} object_source;

/* Something about one object of the state. */
typedef struct engine_problem {
    bool fatal; /* otherwise a remark, such as a policy that has no binding */
    object_source source;
    str subject; /* `ValidatingAdmissionPolicy "replicas"` */
    str field;   /* may be empty */
    str message; /* may run to several lines, for a caret under an expression */
} engine_problem;

typedef VECTOR(engine_problem) engine_problems;

/* NULL, with the cause in `err`, for a plugin that admit lacks or when memory has run out. */
admission_engine *engine_new(const engine_options *options, admit_error *err);

/* The engine's own memory. Read into it whatever is given to engine_add(). */
arena *engine_arena(admission_engine *engine);

/* Adds one object (not a List) to the state. Objects may come in any order. */
void engine_add(admission_engine *engine, value object, object_source source);

/* Decodes, validates and compiles what was added. False if any problem is fatal. */
bool engine_finish(admission_engine *engine);
const engine_problems *engine_list_problems(const admission_engine *engine);

const kube_state *engine_state(const admission_engine *engine);

const struct window_set *engine_windows(const admission_engine *engine);

/* True if a stored object of this kind can change the answer to a request for another. */
bool engine_reads(const admission_engine *engine, const kube_kind *kind);

/* True if that is only because some policy takes its parameters from this kind. */
bool engine_reads_as_parameter(const admission_engine *engine, const kube_kind *kind);

/* Runs the chain at time `now`, against `state`: the engine's own, or a batch's view of it. False,
 * with the cause in `err`, when admit cannot answer; `decision` is then not to be used. */
bool engine_decide(const admission_engine *engine, arena *mem, const kube_state *state,
                   const admission_request *request, int64_t now, admission_decision *decision,
                   admit_error *err);

/* Accepts NULL. */
void engine_free(admission_engine *engine);

#endif
