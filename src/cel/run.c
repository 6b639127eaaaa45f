/* Runs programs within their cost limit. */
#include "cel/plan.h"

/* Far past any limit, and far from overflowing. */
#define STOPPED (UINT64_C(1) << 62)

value cel_cancelled(void)
{
    return cel_error(STR("operation cancelled: actual cost limit exceeded"));
}

/* The server stops at the first step past the limit, and charges for no more. A limit that was
 * passed without this function was passed by a step of 1. */
void cel_charge_past_limit(cel_run *run, uint64_t cost)
{
    if (run->cost < STOPPED) {
        run->cost_when_stopped = cel_over_limit(run) ? run->cost_limit + 1 : run->cost + cost;
        run->cost = STOPPED;
    }
}

value cel_run_program(const cel_program *program, cel_run *run)
{
    run->cost = 0;
    value result =
        cel_with_locals(program->root->evaluate, program->root, program->local_count, run);
    if (cel_over_limit(run)) {
        cel_charge_past_limit(run, 0);
        run->cost = run->cost_when_stopped;
        return cel_cancelled();
    }
    return UNLIKELY(arena_failed(run->mem)) ? cel_out_of_memory() : result;
}

value cel_eval(const cel_program *program, cel_run *run)
{
    run->definitions_cost = 0;
    return cel_run_program(program, run);
}
