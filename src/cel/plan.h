/* The planner turns a checked tree into nodes that evaluate themselves. Each plan_*.c file holds
 * one family of nodes, with the code that makes them.
 *
 * A node adds its own cost to the run. Small costs are not compared with the limit at once: loops,
 * calls and the end of the program do that, and cel_charge() works out where the server would have
 * stopped. */
#ifndef ADMIT_CEL_PLAN_H
#define ADMIT_CEL_PLAN_H

#include "cel/program.h"

typedef struct cel_node cel_node;
typedef value cel_evaluator(const cel_node *node, cel_run *run);

/* The first member of every kind of node. */
struct cel_node {
    cel_evaluator *evaluate;
    const struct cel_shared_part *shared; /* NULL unless it stands in several places */
};

struct cel_program {
    const cel_node *root;
    const cel_type *type;
    uint32_t local_count;
    uint32_t depth;
};

/* What the server charges for making one. */
enum { CEL_LIST_COST = 10, CEL_MAP_COST = 30, CEL_OBJECT_COST = 40 };

static inline value cel_evaluate(const cel_node *node, cel_run *run)
{
    return node->evaluate(node, run);
}

static inline bool cel_over_limit(const cel_run *run)
{
    return UNLIKELY(run->cost > run->cost_limit);
}

/* The error for an operand that should have been a bool. */
static inline value cel_not_a_bool(value operand)
{
    return cel_is_error(operand) ? operand : cel_no_overload();
}

value cel_rewrap_slowly(arena *mem, value optional);

/* When an optional is a name's value or a conditional's result, the server turns what it holds into
 * a Go value and back. Not everything survives that. */
static inline value cel_rewrap(cel_run *run, value v)
{
    return UNLIKELY(v.kind == VALUE_OPTIONAL) ? cel_rewrap_slowly(run->mem, v) : v;
}

/* What Go says when bytes are a map's key. */
static inline value cel_unhashable(void)
{
    return cel_error(STR("internal error: runtime error: hash of unhashable type types.Bytes"));
}

/* The error of a run that has passed its limit. */
value cel_cancelled(void);

void cel_charge_past_limit(cel_run *run, uint64_t cost);

/* Adds a cost that the server adds in one step. */
static inline void cel_charge(cel_run *run, uint64_t cost)
{
    if (UNLIKELY(run->cost + cost > run->cost_limit)) {
        cel_charge_past_limit(run, cost);
    } else {
        run->cost += cost;
    }
}

/* Evaluates `node` with room for `count` variables of macros. */
static inline value cel_with_locals(cel_evaluator *evaluate, const cel_node *node, size_t count,
                                    cel_run *run)
{
    value few[16];
    value *outer = run->locals;
    run->locals = LIKELY(count <= COUNT_OF(few)) ? few : ARENA_ARRAY(run->mem, value, count);
    value result = run->locals ? evaluate(node, run) : cel_out_of_memory();
    run->locals = outer;
    return result;
}

/* cel_eval(), leaving the cost of definitions to add up. */
value cel_run_program(const cel_program *program, cel_run *run);

typedef struct cel_planner {
    arena *mem; /* the program's */
    const cel_env *env;
    str source;
    uint32_t local_count;
    const cel_node **lazy_locals; /* by number; NULL for one that a loop sets */
    value error;                  /* the first; absent while all is well */
} cel_planner;

/* Releases that changed a cost. */
enum { CEL_RELEASE_WITH_LAZY_BINDING = 32, CEL_RELEASE_WITH_FLAT_EQUALITY_COST = 32 };

static inline unsigned cel_planned_release(const cel_planner *planner)
{
    return cel_functions_release(planner->env->functions);
}

/* A node is never NULL: after a failure, a stand-in takes its place. */
const cel_node *cel_plan(cel_planner *planner, const cel_expr *expr);

/* For a conditional's branch or an index, where a path does not pay for its first name. */
const cel_node *cel_plan_bare(cel_planner *planner, const cel_expr *expr);

/* Copies a node into the program. */
const cel_node *cel_keep_node(cel_planner *planner, const void *node, size_t size);
#define CEL_KEEP(planner, ...) cel_keep_node(planner, &(__VA_ARGS__), sizeof(__VA_ARGS__))

const cel_node *cel_plan_failure(cel_planner *planner, value error);
const cel_node *cel_plan_constant(cel_planner *planner, value constant);

/* Runs a node whose operands are all constant, and gives a constant. An error fails the plan. */
const cel_node *cel_fold(cel_planner *planner, const cel_node *node);

/* Absent unless the node is a constant. */
value cel_constant_of(const cel_node *node);

/* The node made earlier for the same source, or NULL; and keeping one for later. */
const cel_node *cel_find_shared(cel_planner *planner, const cel_expr *expr, bool bare);
void cel_offer_shared(cel_planner *planner, const cel_expr *expr, bool bare, const cel_node *node);

/* A path is a name, selection, presence test or index. */
bool cel_is_path(const cel_expr *expr);
const cel_node *cel_plan_path(cel_planner *planner, const cel_expr *expr, bool bare);

/* A call without an overload that can be called. */
const cel_node *cel_plan_operator(cel_planner *planner, const cel_expr *call);
const cel_node *cel_plan_call(cel_planner *planner, const cel_expr *call);
const cel_node *cel_plan_literal(cel_planner *planner, const cel_expr *expr);
const cel_node *cel_plan_loop(cel_planner *planner, const cel_expr *loop);

#endif
