/* Functions, as constant tables that both the checker and the evaluator read. */
#ifndef ADMIT_CEL_LIBRARY_H
#define ADMIT_CEL_LIBRARY_H

#include "cel/issues.h"
#include "cel/run.h"

enum { CEL_MAX_PARAMS = 4 };

/* Like the server, this charges for calls that fail: arguments and result may be of any kind,
 * errors included. Arguments past the last are absent. */
typedef uint64_t cel_cost_function(const value *args, value result);

typedef struct cel_overload {
    const char *name;                       /* may have a namespace: "sets.contains" */
    const cel_type *params[CEL_MAX_PARAMS]; /* a member call's target comes first */
    const cel_type *result;

    /* No argument is an error, and those past the last are absent. Unless `unguarded`, each has the
     * type of its parameter; but as in the server, only the first element of a list or map has been
     * looked at. */
    value (*call)(cel_run *run, const value *args);

    /* `cost` applies when the checker chose this overload alone, and `dynamic_cost` when it left
     * the choice to run time. NULL is a cost of 1. */
    cel_cost_function *cost;
    cel_cost_function *dynamic_cost;

    /* Works ahead on constant arguments; the others are absent in `constants`. What it stores in
     * `prepared` reaches `call` as run->prepared. An error fails the planning; anything else is
     * ignored. Of several possible overloads, the first one's hook is used. */
    value (*prepare)(arena *mem, const value *constants, const void **prepared);

    /* Looks at a call's literals, once the whole expression has passed the type check. Of several
     * possible overloads, the first one's hook is used. */
    void (*validate)(const cel_expr *call, cel_issues *issues);

    uint8_t since; /* the first and last minor release that have it; 0 for no bound */
    uint8_t until;
    bool member;
    bool unguarded;      /* `call` looks at the kinds of its arguments itself */
    bool variadic;       /* skips the arguments after an error, as all do that take three */
    bool folds;          /* a conversion: done when planning, for free, if given a constant */
    bool mixed_literals; /* list and map literals within the call may mix types */
} cel_overload;

static inline size_t cel_param_count(const cel_overload *overload)
{
    size_t count = 0;
    while (count < CEL_MAX_PARAMS && overload->params[count]) {
        count++;
    }
    return count;
}

/* Macros that not every release has. */
enum {
    CEL_MACROS_TWO_VARIABLES = 1,
    CEL_MACROS_SORT_BY = 2, /* calls the member function "@sortByAssociatedKeys" */
};

typedef struct cel_library {
    const cel_overload *overloads;
    size_t count;
    const cel_type *const *types; /* those that an expression may name; ends with NULL */
    unsigned macros;
    uint8_t since;
    uint8_t until;
} cel_library;

/* All the overloads of one name, in the order of their libraries. */
typedef struct cel_function {
    str name;
    VECTOR(const cel_overload *) overloads;
} cel_function;

/* The functions of a release, by name. It never changes, so threads may share it. */
typedef struct cel_functions cel_functions;

/* Indexes `libraries`, after the built-in ones: the operators, size(), type(), dyn(), or() and
 * orValue(). Takes some microseconds. NULL when memory has run out. */
const cel_functions *cel_functions_index(arena *mem, const cel_library *const *libraries,
                                         size_t count, unsigned release);

/* These give NULL for an unknown name. */
const cel_function *cel_find_function(const cel_functions *functions, str name);
const cel_type *cel_find_type(const cel_functions *functions, str name);

const cel_function *cel_operator_function(const cel_functions *functions, cel_operator op);
unsigned cel_enabled_macros(const cel_functions *functions);
unsigned cel_functions_release(const cel_functions *functions);

/* The error "no such overload: name(int, string)". */
value cel_no_overload_for(arena *mem, str name, const value *args, size_t count);

#endif
