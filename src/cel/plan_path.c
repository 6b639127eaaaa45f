/* Paths: `a.b[c].?d` and `has(a.b)`. A whole path is one node.
 *
 * The path costs 1, and each step 1 more. From the first optional step on, only steps that find
 * something are charged. A presence test, a bare path and one that starts from a conditional do not
 * pay the path's own 1. */
#include "cel/definitions.h"
#include "cel/plan.h"

typedef struct step {
    value key;
    const cel_node *computed; /* gives the key, unless that is constant */
    bool key_is_data;         /* the computed key is read straight from a variable */
} step;

typedef struct path_node {
    cel_node base;
    uint32_t count;
    uint32_t field_count;    /* how many of the first steps have constant string keys */
    uint32_t first_optional; /* `count` if no step is optional */
    uint32_t index;          /* of the slot, local or definition that it starts from */
    uint8_t own_cost;
    bool presence;
    bool optional_presence; /* false for a bare has(), which passes an optional on as it is */
    union {
        const cel_node *operand; /* what it starts from otherwise */
        const str *slot_name;
    };
    step steps[];
} path_node;

ALWAYS_INLINE const value *find_field(const value *map, const value *name)
{
    if (UNLIKELY(map->len > VALUE_SMALL_MAP)) {
        return cel_map_find(*map, *name);
    }
    const value_member *member = map->as.members;
    for (uint32_t left = map->len; left; left--, member++) {
        if (member->key.len == name->len && member->key.kind == VALUE_STRING &&
            bytes_equal(member->key.as.text, name->as.text, name->len)) {
            return &member->value;
        }
    }
    return NULL;
}

static bool is_valid_key(value key)
{
    return key.kind == VALUE_STRING || key.kind == VALUE_INT || key.kind == VALUE_UINT ||
           key.kind == VALUE_BOOL || key.kind == VALUE_DOUBLE;
}

static value invalid_key(arena *mem, value key, bool is_data)
{
    const char *type = cel_go_type_name(key);
    if (is_data && key.kind <= VALUE_MAP) {
        type = key.kind == VALUE_NULL   ? "<nil>"
               : key.kind == VALUE_LIST ? "[]interface {}"
                                        : "map[string]interface {}";
    }
    return cel_errorf(mem, "invalid qualifier type: %s", type);
}

static value missing(arena *mem, value container, value key)
{
    str text = key.kind == VALUE_STRING ? value_str(key) : cel_value_text(mem, key);
    if (container.kind == VALUE_LIST) {
        return cel_error(STR_CONCAT(mem, STR("index out of bounds: "), text));
    }
    return cel_error_about(CEL_NO_SUCH_KEY, text);
}

/* The result of one step: `found`, or an `error`, or neither when nothing is there. */
typedef struct lookup {
    const value *found;
    value error;
} lookup;

static lookup find_item(arena *mem, value list, value key)
{
    if (key.kind == VALUE_STRING || key.kind == VALUE_BOOL) {
        return (lookup){.error = cel_errorf(mem, "unsupported index type '%.*s' in list",
                                            STR_ARG(cel_type_of(key)->name))};
    }
    int64_t index = key.as.integer;
    bool whole = key.kind == VALUE_INT || index >= 0;
    if (key.kind == VALUE_DOUBLE) {
        index = key.as.real > -0x1p63 && key.as.real < 0x1p63 ? (int64_t)key.as.real : 0;
        whole = (double)index == key.as.real;
    }
    if (!whole) {
        str text = cel_value_text(mem, key);
        return (lookup){.error =
                            cel_errorf(mem, "unsupported index value %.*s in list", STR_ARG(text))};
    }
    return (lookup){.found = index >= 0 && index < list.len ? &list.as.items[index] : NULL};
}

static lookup find_definition(cel_run *run, value key)
{
    if (key.kind != VALUE_STRING) {
        return (lookup){.error = cel_no_overload()};
    }
    size_t index = cel_find_definition(run->definitions, run->definition_count, value_str(key));
    if (index == run->definition_count || cel_over_limit(run)) {
        return (lookup){0};
    }
    const value *found = cel_definition_value(run, index);
    return cel_is_error(*found) ? (lookup){.error = *found} : (lookup){.found = found};
}

static lookup look_up(cel_run *run, const step *next, value container, value key)
{
    if (!is_valid_key(key)) {
        return (lookup){.error = cel_is_error(key) ? key
                                                   : invalid_key(run->mem, key, next->key_is_data)};
    }
    if (container.kind == VALUE_MAP) {
        return (lookup){.found = cel_map_find(container, key)};
    }
    if (container.kind == VALUE_LIST) {
        return find_item(run->mem, container, key);
    }
    return cel_type_of(container) == &cel_definitions_type ? find_definition(run, key)
                                                           : (lookup){0};
}

ALWAYS_INLINE value reached(const path_node *path, const value *found, bool optional)
{
    if (UNLIKELY(cel_is_error(*found))) {
        return *found; /* a custom resource's field that does not fit its schema */
    }
    if (optional ? path->optional_presence : path->presence) {
        return value_bool(true);
    }
    return optional ? cel_optional_at(found) : *found;
}

static value absent_option(const path_node *path)
{
    return path->optional_presence ? value_bool(false) : cel_none();
}

/* Step number `at` found nothing in `container`. */
ALWAYS_INLINE value not_found(const path_node *path, cel_run *run, size_t at, bool optional,
                              value container, value key)
{
    if (optional) {
        return absent_option(path);
    }
    run->cost++;
    return path->presence && at + 1 == path->count ? value_bool(false)
                                                   : missing(run->mem, container, key);
}

/* Takes any steps, from number `at` on. Those before `first_optional` must find something. */
static value follow_slowly(const path_node *path, cel_run *run, const value *current, size_t at,
                           size_t first_optional)
{
    for (; at < path->count; at++) {
        const step *next = &path->steps[at];
        bool optional = at >= first_optional;
        value key = next->computed ? cel_evaluate(next->computed, run) : next->key;
        lookup outcome = look_up(run, next, *current, key);
        if (cel_is_error(outcome.error)) {
            run->cost += !optional;
            return outcome.error;
        }
        if (!outcome.found) {
            return not_found(path, run, at, optional, *current, key);
        }
        run->cost++;
        current = outcome.found;
    }
    return reached(path, current, first_optional < path->count);
}

/* An optional at the start makes every step optional. One met on the way is not looked into. */
static value follow_from_any(const path_node *path, cel_run *run, const value *start, bool unwraps)
{
    if (cel_is_error(*start)) {
        return *start;
    }
    if (start->kind != VALUE_OPTIONAL || !unwraps) {
        return follow_slowly(path, run, start, 0, path->first_optional);
    }
    return start->as.items ? follow_slowly(path, run, start->as.items, 0, 0) : absent_option(path);
}

/* The quick way, through fields of maps. */
ALWAYS_INLINE value follow(const path_node *path, cel_run *run, const value *current, bool unwraps)
{
    size_t at = 0;
    for (; at < path->field_count && LIKELY(current->kind == VALUE_MAP); at++) {
        const value *found = find_field(current, &path->steps[at].key);
        if (!found) {
            run->cost += at + path->own_cost;
            return not_found(path, run, at, at >= path->first_optional, *current,
                             path->steps[at].key);
        }
        current = found;
    }
    run->cost += at + path->own_cost;
    if (LIKELY(at == path->count)) {
        return reached(path, current, path->first_optional < at);
    }
    return at ? follow_slowly(path, run, current, at, path->first_optional)
              : follow_from_any(path, run, current, unwraps);
}

value cel_rewrap_slowly(arena *mem, value optional)
{
    value held = cel_held(optional);
    if (held.kind < VALUE_TYPE) {
        return optional;
    }
    while (held.kind == VALUE_OPTIONAL) {
        held = held.as.items ? *held.as.items : value_null();
    }
    if (held.kind == VALUE_TYPE) {
        held = value_string(((const cel_type *)held.as.pointer)->name);
    } else if (held.kind == VALUE_OPAQUE && cel_type_of(held)->native_text) {
        held = cel_error(STR_CONCAT(mem, STR("unsupported conversion to ref.Val: "),
                                    cel_type_of(held)->native_text(mem, held)));
    }
    return cel_some(mem, held);
}

static value evaluate_local(const cel_node *node, cel_run *run)
{
    const path_node *path = (const path_node *)node;
    run->cost += path->own_cost;
    return cel_rewrap(run, run->locals[path->index]);
}

static value evaluate_from_local(const cel_node *node, cel_run *run)
{
    const path_node *path = (const path_node *)node;
    return follow(path, run, &run->locals[path->index], true);
}

static value evaluate_from_slot(const cel_node *node, cel_run *run)
{
    const path_node *path = (const path_node *)node;
    value *slot = &run->slots[path->index];
    if (UNLIKELY(slot->kind == VALUE_ABSENT)) {
        *slot = run->resolve ? run->resolve(run, path->index) : *slot;
        if (slot->kind == VALUE_ABSENT) {
            run->cost += path->own_cost;
            return cel_error_about(CEL_NO_SUCH_ATTRIBUTE, *path->slot_name);
        }
    }
    return follow(path, run, slot, true);
}

static value evaluate_from_definition(const cel_node *node, cel_run *run)
{
    const path_node *path = (const path_node *)node;
    if (cel_over_limit(run)) {
        return cel_cancelled();
    }
    run->cost++;
    return follow(path, run, cel_definition_value(run, path->index), false);
}

static value evaluate_from_operand(const cel_node *node, cel_run *run)
{
    const path_node *path = (const path_node *)node;
    value start = cel_rewrap(run, cel_evaluate(path->operand, run));
    return follow(path, run, &start, true);
}

/* The server takes back the 1 of a presence test, which a conditional never paid. */
static value evaluate_with_refund(const cel_node *node, cel_run *run)
{
    value result = evaluate_from_operand(node, run);
    run->cost -= !cel_over_limit(run);
    return result;
}

static bool is_step(const cel_expr *expr)
{
    return expr->kind == CEL_EXPR_SELECT || expr->kind == CEL_EXPR_HAS || expr->op >= CEL_OP_INDEX;
}

bool cel_is_path(const cel_expr *expr)
{
    return is_step(expr) ||
           (expr->kind == CEL_EXPR_NAME && expr->referent != CEL_REFERS_TO_CONSTANT);
}

static bool is_definition(const cel_expr *expr)
{
    return expr->kind == CEL_EXPR_SELECT && expr->args[0]->referent == CEL_REFERS_TO_DEFINITIONS;
}

/* Where a path starts, and how many steps it takes from there. */
static const cel_expr *find_start(const cel_expr *expr, uint32_t *count)
{
    for (*count = 0; is_step(expr) && !is_definition(expr); ++*count) {
        if (*count && expr->kind == CEL_EXPR_HAS) {
            break;
        }
        expr = expr->args[0];
    }
    return expr;
}

static void plan_start(cel_planner *planner, path_node *path, const cel_expr *start)
{
    const cel_env *env = planner->env;
    cel_referent referent = start->kind == CEL_EXPR_NAME ? start->referent : CEL_REFERS_TO_NOTHING;
    path->index = start->index;
    path->base.evaluate = evaluate_from_operand;
    if (is_definition(start)) {
        path->base.evaluate = evaluate_from_definition;
        path->index =
            (uint32_t)cel_find_definition(env->definitions, env->definition_count, start->name);
    } else if (referent == CEL_REFERS_TO_SLOT) {
        path->base.evaluate = evaluate_from_slot;
        path->slot_name = arena_copy(planner->mem, &env->variables[start->index].name, sizeof(str));
    } else if (referent == CEL_REFERS_TO_DEFINITIONS) {
        path->operand = cel_plan_constant(planner, cel_definitions_value());
    } else if (referent != CEL_REFERS_TO_LOCAL) {
        path->operand = cel_plan(planner, start);
    } else if (start->type->kind == CEL_TYPE) {
        cel_plan_failure(planner, cel_errorf(planner->mem, "reference to undefined type: %.*s",
                                             STR_ARG(start->name)));
    } else if (planner->lazy_locals[start->index]) {
        path->operand = planner->lazy_locals[start->index];
    } else {
        path->base.evaluate = path->count ? evaluate_from_local : evaluate_local;
    }
}

static step plan_step(cel_planner *planner, const cel_expr *expr)
{
    if (expr->kind != CEL_EXPR_CALL) {
        return (step){.key = value_string(str_copy(planner->mem, expr->name))};
    }
    const cel_node *node = cel_plan_bare(planner, expr->args[1]);
    value key = cel_constant_of(node);
    if (key.kind == VALUE_ABSENT) {
        uint32_t count = 0;
        return (step){.computed = node,
                      .key_is_data =
                          find_start(expr->args[1], &count)->referent == CEL_REFERS_TO_SLOT};
    }
    if (!is_valid_key(key)) {
        cel_plan_failure(planner, invalid_key(planner->mem, key, false));
    }
    return (step){.key = key};
}

/* Plans the first `count` steps, of which `expr` is the last. */
static void plan_steps(cel_planner *planner, path_node *path, const cel_expr *expr, uint32_t count)
{
    if (!count) {
        return;
    }
    uint32_t at = count - 1;
    plan_steps(planner, path, expr->args[0], at);
    path->steps[at] = plan_step(planner, expr);
    if (path->field_count == at && path->steps[at].key.kind == VALUE_STRING) {
        path->field_count++;
    }
    if (expr->op > CEL_OP_INDEX) {
        path->first_optional = MIN_OF(path->first_optional, at);
    }
}

const cel_node *cel_plan_path(cel_planner *planner, const cel_expr *expr, bool bare)
{
    uint32_t count = 0;
    const cel_expr *start = find_start(expr, &count);
    path_node *path = arena_alloc(planner->mem, sizeof *path + count * sizeof(step));
    if (!path) {
        return cel_plan_failure(planner, cel_out_of_memory());
    }
    bool presence = expr->kind == CEL_EXPR_HAS;
    bool conditional = start->op == CEL_OP_CONDITIONAL || cel_is_optional_map(start);
    *path = (path_node){.count = count,
                        .first_optional = count,
                        .presence = presence,
                        .optional_presence = presence && !bare,
                        .own_cost = !bare && !presence && !conditional};
    plan_start(planner, path, start);
    plan_steps(planner, path, expr, count);
    if (presence && conditional && !bare) {
        path->base.evaluate = evaluate_with_refund;
    }
    return &path->base;
}
