/* Takes source through the parser, the checker and the planner. */
#include "cel/program.h"

#include "base/limits.h"
#include "cel/checker.h"
#include "cel/parser.h"
#include "cel/plan.h"

/* Copies what may be in the scratch arena; types without parameters never are. */
static const cel_type *keep_type(arena *mem, const cel_type *type)
{
    if (!type || !type->params[0]) {
        return type;
    }
    cel_type copy = *type;
    copy.params[0] = keep_type(mem, type->params[0]);
    copy.params[1] = keep_type(mem, type->params[1]);
    const cel_type *kept = arena_copy(mem, &copy, sizeof copy);
    return kept ? kept : &cel_error_type;
}

static void plan(cel_compilation *out, arena *scratch, const cel_env *env, str source,
                 uint32_t local_count)
{
    arena *mem = out->issues.mem;
    cel_planner planner = {
        .mem = mem,
        .env = env,
        .source = source,
        .local_count = local_count,
        .lazy_locals = arena_alloc_zeroed(scratch, local_count + 1, sizeof *planner.lazy_locals),
    };
    if (!planner.lazy_locals) {
        return;
    }
    cel_program program = {cel_plan(&planner, out->tree), out->type, local_count, out->tree->depth};
    if (cel_is_error(planner.error)) {
        out->error = cel_error_text(mem, planner.error);
        return;
    }
    out->program = arena_copy(mem, &program, sizeof program);
    out->stage = CEL_STAGE_DONE;
}

/* The tree is made in `scratch`, which may be `mem`. */
static cel_compilation compile(arena *mem, arena *scratch, const cel_env *env, str source,
                               bool planned)
{
    cel_compilation out = {.stage = CEL_STAGE_PARSE, .issues.mem = mem};
    cel_expr *tree = cel_parse(scratch, source, cel_enabled_macros(env->functions), &out.issues);
    if (tree) {
        out.stage = CEL_STAGE_CHECK;
        out.tree = tree;
        cel_tree_facts facts = cel_check_tree(scratch, env, tree, &out.issues);
        if (!out.issues.total && !arena_failed(scratch)) {
            out.stage = planned ? CEL_STAGE_PLAN : CEL_STAGE_DONE;
            out.type = keep_type(mem, tree->type);
            out.slots_used = facts.slots_used;
        }
        if (out.stage == CEL_STAGE_PLAN) {
            plan(&out, scratch, env, source, facts.local_count);
        }
    }
    if (arena_failed(mem) || arena_failed(scratch)) {
        return (cel_compilation){.error = STR("ran out of memory"), .issues.mem = mem};
    }
    if (out.issues.total) {
        out.error = cel_issues_text(&out.issues, source);
    }
    return out;
}

cel_compilation cel_compile(arena *mem, const cel_env *env, str source)
{
    if (env->traced) {
        return compile(mem, mem, env, str_copy(mem, source), true);
    }
    arena scratch = arena_make(LIMIT_REQUEST_MEMORY);
    cel_compilation out = compile(mem, &scratch, env, source, true);
    out.tree = NULL;
    arena_free(&scratch);
    return out;
}

cel_compilation cel_check(arena *mem, const cel_env *env, str source)
{
    return compile(mem, mem, env, str_copy(mem, source), false);
}
