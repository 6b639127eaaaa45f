#include "admission/custom/estimate.h"

#include "cellib/schema_types.h"

#include <math.h>

#define UNBOUNDED UINT64_MAX

enum { LIST_COST = 10, MAP_COST = 30, OBJECT_COST = 40 };

/* What is known of an expression. */
typedef struct estimate {
    uint64_t cost;
    uint64_t size;
    bool has_path;               /* it is a chain of names and indexes */
    const custom_schema *schema; /* where that leads, or NULL */
    bool has_entries;            /* it is a list or map that was built from known parts */
    uint64_t key_size;
    uint64_t entry_size;
} estimate;

typedef struct local {
    const struct local *outer;
    str name;
    estimate known;
} local;

typedef struct estimator {
    arena *mem;
    const custom_schema *self;
    bool is_root;
    const local *locals;
} estimator;

static const custom_schema any_text = {.type = VALUE_STRING};
static const custom_schema resource_metadata = {.type = VALUE_MAP};
static const custom_schema map_key = {.type = VALUE_BOOL}; /* the server takes keys to be empty */

static estimate of_type(const cel_type *type, uint64_t cost)
{
    while (type->kind == CEL_OPTIONAL) {
        type = type->params[0];
    }
    bool scalar = (type->kind >= CEL_BOOL && type->kind <= CEL_DOUBLE) ||
                  type->kind == CEL_DURATION || type->kind == CEL_TIMESTAMP;
    return (estimate){.cost = cost, .size = scalar ? 1 : UNBOUNDED};
}

/* One step from `from`. The server skips a path's first name, whatever it is, so a step from an
 * expression that is no path arrives at `self`. */
static estimate step_to(const estimator *scope, estimate from, const custom_schema *next,
                        estimate otherwise)
{
    otherwise.has_path = true;
    otherwise.schema = from.has_path ? next : scope->self;
    otherwise.size = otherwise.schema ? schema_largest_size(otherwise.schema) : otherwise.size;
    return otherwise;
}

static const custom_schema *element_of(const custom_schema *schema)
{
    return !schema ? NULL : schema->items ? schema->items : schema->additional;
}

static const custom_schema *field_of(const estimator *scope, const custom_schema *schema, str name)
{
    if (!schema || cel_is_reserved_word(name)) {
        return NULL;
    }
    bool is_resource =
        custom_has(schema, CUSTOM_EMBEDDED) || (scope->is_root && schema == scope->self);
    if (is_resource && STR_IS_ANY(name, "apiVersion", "kind", "metadata") &&
        !custom_declares_resource_fields(schema)) {
        return str_is(name, "metadata") ? &resource_metadata : &any_text;
    }
    return schema == &resource_metadata
               ? &any_text
               : table_get(&schema->by_name, cel_unescape_field(scope->mem, name));
}

static uint64_t scaled(uint64_t size, double factor)
{
    double product = ceil((double)size * factor);
    return product >= 0x1p64 ? UNBOUNDED : (uint64_t)product;
}

static uint64_t traversal(uint64_t size)
{
    return scaled(size, 0.1);
}

/* A call, with the target of a member call as the first argument. */
typedef struct call {
    const estimator *scope;
    const cel_expr *expr;
    estimate args[3]; /* the first ones: && and || may have any number */
} call;

static uint64_t literal_or(const call *site, size_t index, uint64_t otherwise)
{
    const cel_expr *arg = index < site->expr->count ? site->expr->args[index] : NULL;
    bool known = arg && arg->kind == CEL_EXPR_LITERAL && arg->constant.kind == VALUE_INT;
    return known ? (uint64_t)MAX_OF(arg->constant.as.integer, 0) : otherwise;
}

static bool is_text(const cel_type *type)
{
    return type->kind == CEL_STRING || type->kind == CEL_BYTES;
}

static bool may_be_text(const call *site)
{
    const cel_type *left = site->expr->args[0]->type;
    const cel_type *right = site->expr->args[1]->type;
    return (is_text(left) || left->kind == CEL_DYN) && (is_text(right) || right->kind == CEL_DYN);
}

/* NULL unless the argument is a list. */
static const cel_type *item_type(const call *site, size_t index)
{
    const cel_type *type = site->expr->args[index]->type;
    return type->kind == CEL_LIST ? type->params[0] : NULL;
}

static uint64_t item_size(const call *site)
{
    const custom_schema *items = element_of(site->args[0].schema);
    return items ? schema_largest_size(items) : UNBOUNDED;
}

static uint64_t replaced_size(const call *site)
{
    uint64_t size = site->args[0].size;
    uint64_t sought = site->expr->args[1]->kind == CEL_EXPR_LITERAL ? site->args[1].size : 0;
    uint64_t replacement = site->args[2].size;
    if (!sought) {
        return cost_sum(cost_product(cost_sum(size, 1), replacement), size);
    }
    return replacement <= sought ? size
                                 : cost_product(size / sought + (size % sought != 0), replacement);
}

static estimate sized(uint64_t cost, uint64_t size)
{
    return (estimate){.cost = cost, .size = size};
}

static estimate new_list(uint64_t size, double factor)
{
    return sized(cost_sum(scaled(size, factor), 1 + LIST_COST), size);
}

static estimate estimate_text_function(const call *site, estimate plain)
{
    str name = site->expr->name;
    uint64_t first = site->args[0].size;
    uint64_t second = site->args[1].size;
    uint64_t search = cost_product(traversal(cost_sum(first, 1)), scaled(second, 0.25));
    bool member = site->expr->member;
    if (STR_IS_ANY(name, "lowerAscii", "upperAscii", "substring", "trim", "url")) {
        return sized(traversal(first), first);
    }
    if (STR_IS_ANY(name, "find", "findAll")) {
        return sized(search, first);
    }
    if (str_is(name, "replace")) {
        return sized(scaled(first, 0.2), replaced_size(site));
    }
    if (str_is(name, "split")) {
        return sized(scaled(first, 0.2), literal_or(site, 2, first));
    }
    if (str_is(name, "strings.quote")) {
        return sized(traversal(first), cost_sum(cost_product(first, 2), 2));
    }
    if (STR_IS_ANY(name, "bytes", "string") && is_text(site->expr->args[0]->type) &&
        site->expr->args[0]->type->kind != site->expr->type->kind) {
        return sized(traversal(first), cost_product(first, str_is(name, "bytes") ? 4 : 1));
    }
    uint64_t address =
        site->expr->count == 2 && is_text(site->expr->args[1]->type) ? traversal(second) : 0;
    const struct {
        bool applies;
        uint64_t cost;
    } costs[] = {
        {STR_IS_ANY(name, "startsWith", "endsWith"), traversal(second)},
        {str_is(name, "contains"), cost_product(traversal(first), traversal(second))},
        {str_is(name, "matches") && member, search},
        {str_is(name, "format") || (str_is(name, "ip") && !member), traversal(first)},
        {STR_IS_ANY(name, "cidr", "isIP", "isCIDR", "quantity", "isQuantity", "semver", "isSemver"),
         traversal(first)},
        {str_is(name, "ip.isCanonical"), scaled(first, 0.2)},
        {str_is(name, "containsIP"), cost_sum(4, address)},
        {str_is(name, "containsCIDR"), cost_sum(7, address)},
        {str_is(name, "validate"), scaled(traversal(second), 32)},
    };
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        plain.cost = costs[i].applies ? costs[i].cost : plain.cost;
    }
    return plain;
}

static estimate estimate_function(const call *site, estimate plain)
{
    str name = site->expr->name;
    uint64_t size = site->args[0].size;
    const cel_type *item = site->expr->count ? item_type(site, 0) : NULL;
    if (STR_IS_ANY(name, "isSorted", "sum", "max", "min", "indexOf", "lastIndexOf")) {
        uint64_t each = item && is_text(item) ? cost_sum(1, traversal(item_size(site))) : 1;
        return sized(item ? cost_product(size, each) : traversal(size), plain.size);
    }
    if (str_is(name, "join")) {
        uint64_t length = cost_sum(item ? cost_product(size, item_size(site)) : 0,
                                   cost_product(site->args[1].size, size ? size - 1 : 0));
        return sized(traversal(length), length);
    }
    if (str_has_prefix(name, STR("sets."))) {
        uint64_t pairs = cost_product(size, site->args[1].size);
        return sized(cost_sum(scaled(pairs, str_is(name, "sets.equivalent") ? 2 : 1), 1), 1);
    }
    if (STR_IS_ANY(name, "distinct", "sort", "@sortByAssociatedKeys")) {
        size_t keys = site->expr->count - 1;
        bool by_text =
            !str_is(name, "distinct") && item_type(site, keys) && is_text(item_type(site, keys));
        return new_list(cost_product(site->args[keys].size, site->args[keys].size),
                        by_text ? 2.1 : 2);
    }
    if (str_is(name, "slice")) {
        return new_list(literal_or(site, 2, size) - literal_or(site, 1, 0), 1);
    }
    if (str_is(name, "lists.range")) {
        return new_list(literal_or(site, 0, UNBOUNDED), 1);
    }
    if (str_is(name, "flatten") || (str_is(name, "reverse") && item)) {
        return new_list(size, (double)literal_or(site, 1, site->expr->count > 1 ? UNBOUNDED : 1));
    }
    if (str_is(name, "dyn")) {
        estimate same = site->args[0];
        same.cost = 1;
        same.has_path = false;
        same.schema = NULL;
        return same;
    }
    return estimate_text_function(site, plain);
}

static estimate combined(estimate a, estimate b, uint64_t cost, uint64_t size)
{
    return (estimate){.cost = cost,
                      .size = size,
                      .has_entries = a.has_entries && b.has_entries,
                      .key_size = MAX_OF(a.key_size, b.key_size),
                      .entry_size = MAX_OF(a.entry_size, b.entry_size)};
}

/* The call's own cost, without that of its arguments. */
static estimate estimate_operator(const call *site)
{
    const cel_expr *expr = site->expr;
    estimate left = site->args[0];
    estimate right = site->args[1];
    estimate plain = of_type(expr->type, 1);
    uint64_t comparison = traversal(MIN_OF(left.size, right.size));
    uint64_t joined = cost_sum(left.size, right.size);
    switch (expr->op) {
    case CEL_OP_NONE:
        return estimate_function(site, plain);
    case CEL_OP_AND:
    case CEL_OP_OR:
        return sized(0, 1);
    case CEL_OP_CONDITIONAL:
        return combined(right, site->args[2], 0, MAX_OF(right.size, site->args[2].size));
    case CEL_OP_EQUAL:
    case CEL_OP_NOT_EQUAL: {
        str type = expr->args[0]->type->name;
        bool simple = str_has_prefix(type, STR("kubernetes.")) || str_has_prefix(type, STR("net."));
        return sized(simple && expr->op == CEL_OP_EQUAL ? 1 : comparison, 1);
    }
    case CEL_OP_LESS:
    case CEL_OP_LESS_EQUAL:
    case CEL_OP_GREATER:
    case CEL_OP_GREATER_EQUAL:
        return sized(may_be_text(site) ? MAX_OF(comparison, expr->ambiguous) : 1, 1);
    case CEL_OP_IN:
        return sized(expr->args[1]->type->kind == CEL_MAP ? 1 : right.size, 1);
    case CEL_OP_ADD:
        if (may_be_text(site)) {
            return sized(traversal(joined), joined);
        }
        return expr->type->kind == CEL_LIST ? combined(left, right, 1, joined) : plain;
    case CEL_OP_INDEX:
        if (expr->args[0]->type->kind != CEL_OPTIONAL) {
            plain = step_to(site->scope, left, element_of(left.schema), plain);
            plain.size = left.has_entries ? left.entry_size : plain.size;
        }
        return plain;
    default:
        return plain;
    }
}

static estimate estimate_expr(const estimator *scope, const cel_expr *expr);

static estimate estimate_call(const estimator *scope, const cel_expr *expr)
{
    call site = {.scope = scope, .expr = expr};
    uint64_t arguments = 0;
    for (size_t i = 0; i < expr->count; i++) {
        estimate argument = estimate_expr(scope, expr->args[i]);
        arguments = cost_sum(arguments, argument.cost);
        if (i < COUNT_OF(site.args)) {
            site.args[i] = argument;
        }
    }
    if (expr->op == CEL_OP_CONDITIONAL) {
        arguments = cost_sum(site.args[0].cost, MAX_OF(site.args[1].cost, site.args[2].cost));
    }
    estimate result = estimate_operator(&site);
    result.cost = cost_sum(result.cost, arguments);
    return result;
}

static estimate estimate_literal(const estimator *scope, const cel_expr *expr)
{
    bool is_list = expr->kind == CEL_EXPR_LIST;
    estimate result = {
        .cost = is_list                      ? LIST_COST
                : expr->kind == CEL_EXPR_MAP ? MAP_COST
                                             : OBJECT_COST,
        .size = is_list ? expr->count : expr->count / 2,
        .has_entries = true,
        .key_size = is_list,
    };
    for (size_t i = 0; i < expr->count; i++) {
        estimate part = estimate_expr(scope, expr->args[i]);
        uint64_t *largest = is_list || i % 2 ? &result.entry_size : &result.key_size;
        *largest = MAX_OF(*largest, part.size);
        result.cost = cost_sum(result.cost, part.cost);
    }
    return result;
}

/* A macro's variable: an item, a map's value, or with `is_key` an index or a key. */
static estimate loop_variable(const estimator *scope, const cel_type *type, estimate range,
                              bool is_key)
{
    bool is_list = type->kind == CEL_LIST;
    const cel_type *own = is_key && is_list ? &cel_int : type->params[!is_key && !is_list];
    estimate variable = of_type(own ? own : &cel_dyn, 0);
    if (range.has_entries && variable.size == UNBOUNDED) {
        variable.size = is_key ? range.key_size : range.entry_size;
    }
    const custom_schema *keys = range.schema && range.schema->additional ? &map_key : NULL;
    return step_to(scope, range, is_key ? keys : element_of(range.schema), variable);
}

static estimate estimate_loop(const estimator *scope, const cel_expr *expr)
{
    /* What the server's expansion of each macro adds: once, and for each element. */
    static const uint64_t overheads[][2] = {
        [CEL_LOOP_ALL] = {1, 3},
        [CEL_LOOP_EXISTS] = {1, 4},
        [CEL_LOOP_EXISTS_ONE] = {2, 2},
        [CEL_LOOP_FILTER] = {LIST_COST + 1, LIST_COST + 3},
        [CEL_LOOP_MAP] = {LIST_COST + 1, LIST_COST + 2},
        [CEL_LOOP_TRANSFORM_MAP] = {MAP_COST + 1, 3},
        [CEL_LOOP_TRANSFORM_ENTRIES] = {MAP_COST + 1, 2},
    };
    const cel_type *type = expr->args[CEL_LOOP_RANGE]->type;
    estimate range = estimate_expr(scope, expr->args[CEL_LOOP_RANGE]);
    bool paired = expr->variables[1].len;
    local first = {scope->locals, expr->variables[0],
                   expr->loop == CEL_LOOP_BIND
                       ? range
                       : loop_variable(scope, type, range, paired || type->kind != CEL_LIST)};
    local second = {&first, expr->variables[1], loop_variable(scope, type, range, false)};
    estimator inner = {scope->mem, scope->self, scope->is_root, &second};
    estimate body = estimate_expr(&inner, expr->args[CEL_LOOP_BODY]);
    if (expr->loop == CEL_LOOP_BIND) {
        return combined(body, body, cost_sum(cost_sum(range.cost, LIST_COST), body.cost),
                        body.size);
    }
    uint64_t each = cost_sum(body.cost, overheads[expr->loop][1]);
    if (expr->count > CEL_LOOP_CONDITION) {
        each = cost_sum(each, estimate_expr(&inner, expr->args[CEL_LOOP_CONDITION]).cost);
    }
    return (estimate){
        .cost = cost_sum(cost_sum(range.cost, overheads[expr->loop][0]),
                         cost_product(range.size, each)),
        .size = expr->loop >= CEL_LOOP_FILTER ? range.size : 1,
        .has_entries = expr->loop == CEL_LOOP_FILTER || expr->loop == CEL_LOOP_MAP,
        .key_size = 1,
        .entry_size = expr->loop == CEL_LOOP_FILTER ? first.known.size : body.size,
    };
}

static estimate estimate_name(const estimator *scope, const cel_expr *expr)
{
    for (const local *variable = scope->locals; variable; variable = variable->outer) {
        if (str_equal(variable->name, expr->name)) {
            estimate known = variable->known;
            known.cost = 1;
            return known;
        }
    }
    return step_to(scope, (estimate){0}, NULL, of_type(expr->type, 1));
}

static estimate estimate_expr(const estimator *scope, const cel_expr *expr)
{
    switch (expr->kind) {
    case CEL_EXPR_LITERAL:
        return sized(0, cel_size(expr->constant));
    case CEL_EXPR_NAME:
        return estimate_name(scope, expr);
    case CEL_EXPR_HAS:
        return sized(estimate_expr(scope, expr->args[0]).cost, 1);
    case CEL_EXPR_SELECT: {
        estimate operand = estimate_expr(scope, expr->args[0]);
        cel_type_kind kind = expr->args[0]->type->kind;
        uint64_t cost = cost_sum(operand.cost, kind == CEL_MAP || kind == CEL_OBJECT);
        return step_to(scope, operand, field_of(scope, operand.schema, expr->name),
                       of_type(expr->type, cost));
    }
    case CEL_EXPR_CALL:
        return estimate_call(scope, expr);
    case CEL_EXPR_LOOP:
        return estimate_loop(scope, expr);
    default:
        return estimate_literal(scope, expr);
    }
}

uint64_t estimate_cost(arena *mem, const cel_expr *tree, const custom_schema *self, bool is_root)
{
    return estimate_expr(&(estimator){.mem = mem, .self = self, .is_root = is_root}, tree).cost;
}
