#include "cel/plan.h"

typedef struct cel_shared_part {
    cel_node *node;
    cel_evaluator *evaluate; /* the node's own */
    uint32_t local_count;    /* of the program that it was planned for */
    uint32_t memo;
} shared_part;

/* The node may be another program's, so it gets variables of its own. */
__attribute__((noinline)) static value work_out(const shared_part *part, cel_run *run)
{
    uint64_t cost_before = run->cost;
    value result = cel_with_locals(part->evaluate, part->node, part->local_count, run);
    if (run->memos && !cel_over_limit(run)) {
        run->memos[part->memo] = (cel_memo){result, run->cost - cost_before};
    }
    return result;
}

/* Near the limit it is worked out again, to stop at the very step where the server does. */
static value evaluate_shared(const cel_node *node, cel_run *run)
{
    if (LIKELY(run->memos)) {
        const cel_memo *memo = &run->memos[node->shared->memo];
        if (LIKELY(memo->result.kind != VALUE_ABSENT && run->cost + memo->cost < run->cost_limit)) {
            run->cost += memo->cost;
            return memo->result;
        }
    }
    return work_out(node->shared, run);
}

/* NULL if the expression is not one to share. */
static table *parts_for(const cel_planner *planner, const cel_expr *expr, bool bare)
{
    cel_sharing *sharing = planner->env->sharing;
    if (!sharing || planner->env->traced || !expr->shareable || !expr->count) {
        return NULL;
    }
    return &sharing->parts[bare && cel_is_path(expr)];
}

const cel_node *cel_find_shared(cel_planner *planner, const cel_expr *expr, bool bare)
{
    const table *parts = parts_for(planner, expr, bare);
    shared_part *part =
        parts ? table_get(parts, str_slice(planner->source, expr->start, expr->end)) : NULL;
    if (part && !part->node->shared && cel_constant_of(part->node).kind == VALUE_ABSENT) {
        part->memo = (uint32_t)planner->env->sharing->memo_count++;
        part->node->shared = part;
        part->node->evaluate = evaluate_shared;
    }
    return part ? part->node : NULL;
}

void cel_offer_shared(cel_planner *planner, const cel_expr *expr, bool bare, const cel_node *node)
{
    table *parts = cel_is_error(planner->error) ? NULL : parts_for(planner, expr, bare);
    shared_part *part = parts ? ARENA_ARRAY(planner->mem, shared_part, 1) : NULL;
    if (part) {
        *part = (shared_part){(cel_node *)node, node->evaluate, planner->local_count, 0};
        table_put(planner->mem, parts, str_slice(planner->source, expr->start, expr->end), part);
    }
}
