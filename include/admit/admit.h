/* libadmit: the Kubernetes API server's admission decisions, and its CEL, without a cluster.
 *
 * Ownership: each _new or _compile result is the caller's, to be given to its _free, which accepts
 * NULL. Arguments are copied where they are kept. Returned strings are UTF-8, never NULL, and
 * belong to the handle: they last until it is next changed or freed.
 *
 * Threads: any number may share a finished cluster or an expression. Each needs its own answer. */
#ifndef ADMIT_ADMIT_H
#define ADMIT_ADMIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Such as "0.1.0". */
const char *admit_version(void);

/* What a cluster holds: policies, bindings, parameters, ChangeWindows, Namespaces, CRDs. */
typedef struct admit_cluster admit_cluster;

enum {
    ADMIT_COMPLETE_STATE = 1, /* what was not added does not exist */
};

/* `minor` is the release to behave as: 34 for Kubernetes 1.34, or 0 for the newest. NULL for one
 * that admit does not know, or when memory has run out. */
admit_cluster *admit_cluster_new(unsigned minor, unsigned flags);

/* Add YAML or JSON documents: from a file or folder, or from memory under a name for messages. */
void admit_cluster_add_path(admit_cluster *cluster, const char *path);
void admit_cluster_add_text(admit_cluster *cluster, const char *name, const char *text,
                            size_t length);

/* Validates and compiles what was added. After false, the cluster decides nothing. */
bool admit_cluster_finish(admit_cluster *cluster);

/* After finishing: errors and warnings, as lines that start with file:line. */
const char *admit_cluster_report(const admit_cluster *cluster);

void admit_cluster_free(admit_cluster *cluster);

/* The outcome of one call, and its working memory. Reuse one for speed. NULL when memory has run
 * out. */
typedef struct admit_answer admit_answer;
admit_answer *admit_answer_new(void);
void admit_answer_free(admit_answer *answer);

typedef enum admit_verdict {
    ADMIT_NO_VERDICT, /* admit could not judge the request; the message says why */
    ADMIT_DENIED,
    ADMIT_ALLOWED,
} admit_verdict;

/* Judges one AdmissionReview, or one manifest as kubectl would apply it, in JSON or YAML. `now` is
 * the clock, in seconds since 1970. Calls are independent of each other, and contact no webhook. */
admit_verdict admit_decide(const admit_cluster *cluster, const char *text, size_t length,
                           int64_t now, admit_answer *answer);

/* The server's HTTP status for a denial; otherwise 0. */
int admit_answer_code(const admit_answer *answer);

/* The server's message for a denial, or why a call failed; otherwise "". */
const char *admit_answer_message(const admit_answer *answer);

/* After a verdict: all of it, with warnings, audit annotations, findings and the admitted object,
 * as the members of `admit check -o json --show-objects`. After an evaluation: the value. Otherwise
 * it is empty. */
const char *admit_answer_json(admit_answer *answer);

/* After an evaluation: its cost, as the server counts it. */
uint64_t admit_answer_cost(const admit_answer *answer);

/* A CEL expression with Kubernetes' libraries. */
typedef struct admit_expression admit_expression;

/* `variables` names up to 64 dynamically typed variables. NULL on failure, with the message in
 * `answer`. */
admit_expression *admit_expression_compile(unsigned minor, const char *source,
                                           const char *const *variables, size_t variable_count,
                                           admit_answer *answer);

/* `values` has a JSON text for each variable. The cost limit is the server's, 1,000,000. False on
 * failure, with the message in `answer`. In the result, what JSON lacks is written as a string. */
bool admit_evaluate(const admit_expression *compiled, const char *const *values,
                    admit_answer *answer);

void admit_expression_free(admit_expression *compiled);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
