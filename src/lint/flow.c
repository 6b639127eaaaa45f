#include "lint/flow.h"

#include "cel/definitions.h"

/* Following variables from each use can take exponential time, so the work is rationed. */
enum { MOST_STEPS = 200000, MOST_DEPTH = 400 };

typedef struct local {
    const struct local *outer;
    str name;
    origin from;
} local;

/* A path known to be there. That says nothing of its parents: has(a.b.c) fails without b. */
typedef struct guard {
    const struct guard *next;
    const input_path *path;
    bool demanded;
} guard;

typedef struct tracer {
    arena *mem;
    const admission_policy *policy;
    input_path inputs[INPUT_COUNT];
    policy_flow flow;
    size_t steps;
} tracer;

/* Where the walk is. A copy is changed for what lies deeper. */
typedef struct place {
    tracer *run;
    const expression *root;
    const expression *within;
    size_t variable_count; /* those that it can name */
    const local *locals;
    const guard *guards;
    uint32_t depth;
    bool silent;           /* only the origin is wanted */
    expression_cost *bill; /* NULL inside a variable, which is charged apart */
    double *most_runs;
    double runs;
} place;

static origin walk(place at, const cel_expr *expr);

static void note_use(place at, use_kind kind, origin from, const cel_expr *node, value literal)
{
    for (size_t i = 0; !at.silent && !from.collected && i < from.count; i++) {
        input_path *path = from.paths[i];
        input_use use = {kind,
                         path,
                         from.optional,
                         .may_be_null = !from.optional && from.count == 1,
                         .literal = literal,
                         .root = at.root,
                         .within = at.within,
                         .node = node};
        for (const guard *known = at.guards; known; known = known->next, at.run->steps++) {
            use.guarded |= known->path == path;
            use.demanded |= known->demanded && known->path == path;
            use.may_be_null &= known->path->input != path->input || known->path->depth > 1;
        }
        path->value_used |= kind != USE_TEST;
        VECTOR_PUSH(at.run->mem, &at.run->flow.uses, use);
    }
}

static origin origin_of(place at, const cel_expr *expr)
{
    at.silent = true;
    at.bill = NULL;
    return walk(at, expr);
}

static str literal_text(const cel_expr *expr)
{
    return expr->kind == CEL_EXPR_LITERAL ? value_str(expr->constant) : STR("");
}

/* If `expr` is variables.NAME, moves `at` into that variable and returns its body. */
static const cel_expr *enter_variable(place *at, const cel_expr *expr)
{
    if (expr->kind != CEL_EXPR_SELECT || expr->args[0]->referent != CEL_REFERS_TO_DEFINITIONS) {
        return NULL;
    }
    const variable_list *variables = &at->run->policy->variables;
    size_t index =
        cel_find_definition(variables->definitions.items, at->variable_count, expr->name);
    if (index == at->variable_count) {
        return NULL;
    }
    at->within = &variables->bodies.items[index];
    at->variable_count = index;
    at->locals = NULL;
    at->bill = NULL;
    return at->within->tree;
}

static bool may_go_on(place *at)
{
    return ++at->run->steps < MOST_STEPS && ++at->depth < MOST_DEPTH;
}

static const guard *guard_all(place at, origin from, bool demanded)
{
    for (size_t i = 0; i < from.count; i++) {
        const guard *added =
            arena_copy(at.run->mem, &(guard){at.guards, from.paths[i], demanded}, sizeof *added);
        at.guards = added ? added : at.guards;
    }
    return at.guards;
}

static bool is_request_field(origin from, const char *name)
{
    return from.count && from.paths[0]->input == INPUT_REQUEST && from.paths[0]->depth == 1 &&
           str_is(from.paths[0]->name, name);
}

static origin item_of(place at, const cel_expr *loop, origin range)
{
    origin item =
        loop->loop < CEL_LOOP_OPTIONAL_MAP ? origin_step(at.run->mem, range, STR("")) : range;
    item.optional = range.filtered;
    item.literal_size = 0;
    return item;
}

/* The locals inside a loop, which are kept in `room`. Of two variables, the item is the second. */
static const local *locals_inside(place at, const cel_expr *loop, origin item, local room[2])
{
    bool paired = loop->variables[1].len;
    room[0] = (local){.outer = at.locals, .name = loop->variables[0]};
    room[1] = (local){.outer = &room[0], .name = loop->variables[1]};
    room[paired].from = item;
    return &room[paired];
}

/* `'key' in map`, or the `k == 'key'` of map.exists(k, ...). */
static const guard *assume_key(place at, const cel_expr *test)
{
    bool is_in = test->op == CEL_OP_IN;
    str key = is_in || test->op == CEL_OP_EQUAL ? literal_text(test->args[!is_in]) : STR("");
    origin map = key.len ? origin_of(at, test->args[is_in]) : (origin){0};
    if (!is_in && map.count) {
        input_path *item = map.paths[0];
        map = (origin){{item->parent}, .count = !item->name.len};
    }
    return guard_all(at, origin_step(at.run->mem, map, key), false);
}

/* A test of an optional, or of an input against null, or of the operation, in either sense. */
static const guard *assume_compared(place at, const cel_expr *operand)
{
    origin from = origin_of(at, operand);
    if (is_request_field(from, "operation")) {
        input_path *inputs = at.run->inputs;
        from = (origin){{&inputs[INPUT_OBJECT], &inputs[INPUT_OLD_OBJECT]}, .count = 2};
    }
    bool tests = from.optional || (from.count && !from.paths[0]->parent);
    return tests ? guard_all(at, from, false) : at.guards;
}

/* The guards of `at`, and what may be taken to be there when `expr` is `truth`. When in doubt it
 * takes more, so that advice stays quiet. */
static const guard *assume(place at, const cel_expr *expr, bool truth, bool demanded)
{
    if (!expr || !may_go_on(&at)) {
        return at.guards;
    }
    const cel_expr *body = enter_variable(&at, expr);
    if (body || expr->op == CEL_OP_NOT) {
        return assume(at, body ? body : expr->args[0], body ? truth : !truth, demanded);
    }
    if (expr->kind == CEL_EXPR_HAS) {
        origin field = origin_step(at.run->mem, origin_of(at, expr->args[0]), expr->name);
        return truth ? guard_all(at, field, demanded) : at.guards;
    }
    if (expr->kind == CEL_EXPR_SELECT && !origin_of(at, expr).optional) {
        return assume_compared(at, expr);
    }
    local bound[2];
    if (expr->kind == CEL_EXPR_LOOP) {
        at.guards = assume(at, expr->args[CEL_LOOP_RANGE], true, false);
        at.locals = locals_inside(at, expr, item_of(at, expr, origin_of(at, expr->args[0])), bound);
        return assume(at, expr->args[CEL_LOOP_BODY], truth, false);
    }
    at.guards = truth ? assume_key(at, expr) : at.guards;
    bool logical = expr->op == CEL_OP_AND || expr->op == CEL_OP_OR;
    at.guards = logical ? at.guards : assume_compared(at, expr);
    for (size_t i = 0; i < expr->count; i++) {
        at.guards =
            assume(at, expr->args[i], truth || !logical, demanded && expr->op == CEL_OP_AND);
    }
    return at.guards;
}

static origin walk_name(place at, const cel_expr *expr)
{
    if (expr->referent == CEL_REFERS_TO_SLOT) {
        origin input = {{&at.run->inputs[expr->index]}, .count = 1};
        note_use(at, USE_MENTION, input, expr, value_absent());
        return input;
    }
    const local *known = at.locals;
    while (known && !str_equal(known->name, expr->name)) {
        known = known->outer;
    }
    return known ? known->from : (origin){0};
}

static origin walk_selection(place at, const cel_expr *expr, str name, bool optional)
{
    origin from = walk(at, expr->args[0]);
    from.optional |= optional;
    origin to = origin_step(at.run->mem, from, name);
    if (name.len) {
        note_use(at, expr->kind == CEL_EXPR_HAS ? USE_TEST : USE_READ, to, expr, value_absent());
    }
    return expr->kind == CEL_EXPR_HAS ? (origin){0} : to;
}

/* Each operand of && and || hides the errors of the others, in whichever order they stand. */
static origin walk_logic(place at, const cel_expr *expr)
{
    bool is_and = expr->op == CEL_OP_AND;
    at.guards = at.silent ? at.guards : assume(at, expr, is_and, is_and);
    for (size_t i = 0; !at.silent && i < expr->count; i++) {
        walk(at, expr->args[i]);
    }
    return (origin){0};
}

static origin walk_branch(place at, const cel_expr *condition, bool truth, const cel_expr *branch)
{
    at.guards = at.silent ? at.guards : assume(at, condition, truth, false);
    return walk(at, branch);
}

static void note_size_cap(place at, const cel_expr *measure, value limit)
{
    if (measure->kind == CEL_EXPR_CALL && str_is(measure->name, "size") && !at.silent) {
        origin list = origin_of(at, measure->args[0]);
        for (size_t i = 0; value_integer(limit) > 1 && i < list.count; i++) {
            list.paths[i]->size_cap = MAX_OF(list.paths[i]->size_cap, value_integer(limit));
        }
    }
}

static void walk_comparison(place at, const cel_expr *expr)
{
    for (size_t side = 0; side < 2; side++) {
        const cel_expr *other = expr->args[!side];
        value literal = other->kind == CEL_EXPR_LITERAL ? other->constant : value_absent();
        origin from = walk(at, expr->args[side]);
        if (expr->op >= CEL_OP_LESS) {
            note_use(at, USE_ORDER, from, expr, literal);
            note_size_cap(at, expr->args[side], literal);
        } else if (expr->op == CEL_OP_EQUAL && value_is_set(literal)) {
            note_use(at, USE_EQUAL, from, expr, literal);
        }
    }
}

static origin walk_function(place at, const cel_expr *expr)
{
    origin from = {0};
    for (size_t i = 0; i < expr->count; i++) {
        from = origin_union(at.run->mem, from, walk(at, expr->args[i]));
    }
    if (STR_IS_ANY(expr->name, "int", "double")) {
        note_use(at, USE_NUMBER, from, expr, value_absent());
    }
    bool passes_on =
        expr->op == CEL_OP_ADD || STR_IS_ANY(expr->name, "dyn", "or", "orValue", "value");
    return passes_on ? from : (origin){0};
}

static origin walk_call(place at, const cel_expr *expr)
{
    switch (expr->op) {
    case CEL_OP_AND:
    case CEL_OP_OR:
        return walk_logic(at, expr);
    case CEL_OP_CONDITIONAL: {
        walk(at, expr->args[0]);
        origin chosen = walk_branch(at, expr->args[0], true, expr->args[1]);
        return origin_union(at.run->mem, chosen,
                            walk_branch(at, expr->args[0], false, expr->args[2]));
    }
    case CEL_OP_INDEX:
    case CEL_OP_OPTIONAL_INDEX:
    case CEL_OP_OPTIONAL_SELECT:
        walk(at, expr->args[1]);
        return walk_selection(at, expr, literal_text(expr->args[1]), expr->op != CEL_OP_INDEX);
    default:
        if (expr->op >= CEL_OP_EQUAL && expr->op <= CEL_OP_GREATER_EQUAL) {
            walk_comparison(at, expr);
            return (origin){0};
        }
        return walk_function(at, expr);
    }
}

/* A list inside the items of an outer loop shares its entries out among them, so adds no runs
 * unless it is being looped over already. */
static double entries_of(place at, const input_path *item)
{
    const input_path *list = item->parent;
    if (!list || item->input > INPUT_OLD_OBJECT) {
        return SMALL_LIST;
    }
    bool shared_out = false;
    bool repeated = false;
    for (const local *outer = at.locals; outer; outer = outer->outer) {
        for (size_t i = 0; i < outer->from.count; i++) {
            repeated |= outer->from.paths[i] == item;
            shared_out |= input_path_within(list, outer->from.paths[i]);
        }
    }
    if (shared_out && !repeated) {
        return 1;
    }
    return list->size_cap ? (double)list->size_cap : LARGE_LIST;
}

static origin walk_loop(place at, const cel_expr *expr)
{
    origin range = walk(at, expr->args[CEL_LOOP_RANGE]);
    note_use(at, USE_LOOP, range, expr, value_absent());
    bool iterates = expr->loop < CEL_LOOP_OPTIONAL_MAP;
    origin item = item_of(at, expr, range);
    double entries = item.count ? 1 : range.literal_size ? range.literal_size : SMALL_LIST;
    for (size_t i = 0; i < item.count; i++) {
        double of_path = entries_of(at, item.paths[i]);
        entries = MAX_OF(entries, of_path);
    }
    at.runs *= iterates ? entries : 1;
    local bound[2];
    at.locals = locals_inside(at, expr, item, bound);
    const cel_expr *filter =
        expr->count > CEL_LOOP_CONDITION ? expr->args[CEL_LOOP_CONDITION] : NULL;
    walk(at, filter);
    origin result = walk_branch(at, filter, true, expr->args[CEL_LOOP_BODY]);
    if (expr->loop == CEL_LOOP_FILTER) {
        range.filtered = true;
        return range;
    }
    result.collected = expr->loop == CEL_LOOP_MAP;
    return result.collected && !filter ? result : (origin){0};
}

static void charge(place at, const cel_expr *expr)
{
    enum { LOOP_OVERHEAD = 3 };
    if (at.bill && expr->kind != CEL_EXPR_LITERAL) {
        bool is_free = expr->op >= CEL_OP_CONDITIONAL && expr->op <= CEL_OP_AND;
        at.bill->cost += is_free ? 0 : at.runs;
        if (at.runs > *at.most_runs) {
            at.bill->cost += at.runs * LOOP_OVERHEAD;
            *at.most_runs = at.runs;
            at.bill->dearest = expr;
        }
    }
}

static origin walk(place at, const cel_expr *expr)
{
    if (!expr || !may_go_on(&at)) {
        return (origin){0};
    }
    charge(at, expr);
    const cel_expr *body = enter_variable(&at, expr);
    if (body) {
        return walk(at, body);
    }
    switch (expr->kind) {
    case CEL_EXPR_NAME:
        return walk_name(at, expr);
    case CEL_EXPR_SELECT:
    case CEL_EXPR_HAS:
        return walk_selection(at, expr, expr->name, false);
    case CEL_EXPR_CALL:
        return walk_call(at, expr);
    case CEL_EXPR_LOOP:
        return walk_loop(at, expr);
    default:
        for (size_t i = 0; i < expr->count; i++) {
            walk(at, expr->args[i]);
        }
        return (origin){.literal_size = expr->count};
    }
}

static void trace(place at, const expression *expr)
{
    expression_cost bill = {.of = expr};
    double most_runs = 1;
    at.root = at.within = expr;
    at.bill = &bill;
    at.most_runs = &most_runs;
    walk(at, expr->tree);
    VECTOR_PUSH(at.run->mem, &at.run->flow.costs, bill);
}

policy_flow flow_trace(arena *mem, const admission_policy *policy)
{
    tracer *run = ARENA_NEW(mem, tracer);
    if (!run) {
        return (policy_flow){0};
    }
    *run = (tracer){.mem = mem, .policy = policy};
    cel_variable declared[INPUT_COUNT];
    inputs_declare(declared, true, true);
    for (input_slot slot = 0; slot < INPUT_COUNT; slot++) {
        run->inputs[slot] = (input_path){.input = slot, .name = declared[slot].name};
    }
    /* A false condition hides the errors of the others, and nothing runs after it. */
    place at = {.run = run, .runs = 1};
    for (size_t i = 0; i < policy->conditions.count; i++) {
        at.guards = assume(at, policy->conditions.items[i].test.tree, true, false);
    }
    for (size_t i = 0; i < policy->conditions.count; i++) {
        trace(at, &policy->conditions.items[i].test);
    }
    at.variable_count = policy->variables.bodies.count;
    /* What fails because an earlier validation is false would have been refused anyway. */
    for (size_t i = 0; i < policy->validations.count; i++) {
        trace(at, &policy->validations.items[i].test);
        trace(at, &policy->validations.items[i].message_expression);
        at.guards = assume(at, policy->validations.items[i].test.tree, true, false);
    }
    for (size_t i = 0; i < policy->annotations.count; i++) {
        trace(at, &policy->annotations.items[i].text);
    }
    for (size_t i = 0; i < policy->mutations.count; i++) {
        trace(at, &policy->mutations.items[i]);
    }
    /* The variables' uses were noted under the guards of their callers; only the cost is new. */
    size_t use_count = run->steps < MOST_STEPS ? run->flow.uses.count : 0;
    for (at.variable_count = 0; at.variable_count < policy->variables.bodies.count;
         at.variable_count++) {
        trace(at, &policy->variables.bodies.items[at.variable_count]);
    }
    run->flow.uses.count = use_count;
    return run->flow;
}
