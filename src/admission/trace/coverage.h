/* Which parts of policies some decisions have exercised. It borrows from the engines that it
 * watches. A policy that several of them read from the same file counts once. Use it on one thread
 * at a time. */
#ifndef ADMIT_ADMISSION_TRACE_COVERAGE_H
#define ADMIT_ADMISSION_TRACE_COVERAGE_H

#include "admission/engine.h"

typedef enum coverage_sort {
    COVERAGE_POLICY, /* or ChangeWindow; it is true when it matches */
    COVERAGE_RULE,   /* a validation, or a ChangeWindow's entry, which is true when it applies */
    COVERAGE_BRANCH, /* a match condition, or what &&, ||, ?: or a macro tests */
    COVERAGE_SORTS,
} coverage_sort;

typedef struct coverage_point {
    coverage_sort sort;
    str file;
    uint32_t line;
    size_t number; /* its place within the policy */
    str policy;
    str text;       /* the source, or an entry's name; empty for a policy */
    bool wanted[2]; /* to be seen false, and to be seen true */
    uint64_t seen[2];
} coverage_point;

/* Start one as `coverage seen = {.mem = mem}`. */
typedef struct coverage {
    arena *mem;
    VECTOR(coverage_point *) points;
    table by_place;
    table by_identity;
} coverage;

/* Adds the points of an engine that was loaded from files, is traced and names its judges. */
void coverage_watch(coverage *seen, const admission_engine *engine);

void coverage_record(coverage *seen, arena *scratch, const admission_engine *engine,
                     const admission_decision *decision);

#endif
