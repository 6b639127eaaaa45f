/* List, map and object literals. A list or map of constants is a constant. */
#include "cel/map_maker.h"
#include "cel/plan.h"
#include "cel/protobuf.h"

typedef struct element {
    const cel_node *node;
    bool optional;
} element;

typedef struct literal_node {
    cel_node base;
    const cel_type *type;       /* of an object */
    const cel_message *message; /* or of a protobuf message */
    size_t count;
    element elements[];
} literal_node;

/* Absent for `?x` when x holds nothing. `key` is absent in a list. */
static value evaluate_element(const element *part, cel_run *run, value key)
{
    value item = cel_evaluate(part->node, run);
    if (!part->optional || cel_is_error(item)) {
        return item;
    }
    if (item.kind == VALUE_OPTIONAL) {
        return cel_held(item);
    }
    str place = key.kind == VALUE_ABSENT
                    ? STR("list element")
                    : STR_CONCAT(run->mem, STR("entry '"), cel_value_text(run->mem, key), STR("'"));
    return cel_error(STR_CONCAT(run->mem, STR("cannot initialize optional "), place,
                                STR(" from non-optional value "), cel_value_text(run->mem, item)));
}

static value make_list(const literal_node *literal, cel_run *run)
{
    value *items = ARENA_ARRAY(run->mem, value, literal->count);
    if (!items) {
        return cel_out_of_memory();
    }
    size_t count = 0;
    for (size_t i = 0; i < literal->count; i++) {
        items[count] = evaluate_element(&literal->elements[i], run, value_absent());
        if (cel_is_error(items[count])) {
            return items[count];
        }
        count += items[count].kind != VALUE_ABSENT;
    }
    return value_list(items, count);
}

static value make_map(const literal_node *literal, cel_run *run)
{
    cel_map_maker map = {.mem = run->mem};
    for (size_t i = 0; i < literal->count; i += 2) {
        value key = cel_evaluate(literal->elements[i].node, run);
        value item =
            cel_is_error(key) ? key : evaluate_element(&literal->elements[i + 1], run, key);
        if (cel_is_error(item) || key.kind == VALUE_BYTES) {
            return cel_is_error(item) ? item : cel_unhashable();
        }
        cel_map_put(&map, key, item);
    }
    return cel_map_finish(&map);
}

static value evaluate_list(const cel_node *node, cel_run *run)
{
    value list = make_list((const literal_node *)node, run);
    cel_charge(run, CEL_LIST_COST);
    return list;
}

static value evaluate_map(const cel_node *node, cel_run *run)
{
    value map = make_map((const literal_node *)node, run);
    cel_charge(run, CEL_MAP_COST);
    return map;
}

static value evaluate_object(const cel_node *node, cel_run *run)
{
    const literal_node *literal = (const literal_node *)node;
    value fields = make_map(literal, run);
    cel_charge(run, CEL_OBJECT_COST);
    if (cel_is_error(fields)) {
        return fields;
    }
    return literal->message ? cel_message_value(run->mem, literal->message, fields)
                            : cel_typed_object(run->mem, literal->type, fields);
}

const cel_node *cel_plan_literal(cel_planner *planner, const cel_expr *expr)
{
    literal_node *literal =
        arena_alloc(planner->mem, sizeof *literal + expr->count * sizeof(element));
    if (!literal) {
        return cel_plan_failure(planner, cel_out_of_memory());
    }
    *literal = (literal_node){.count = expr->count};
    bool constant = true;
    for (size_t i = 0; i < expr->count; i++) {
        literal->elements[i] = (element){cel_plan(planner, expr->args[i]), expr->args[i]->optional};
        constant = constant && cel_constant_of(literal->elements[i].node).kind != VALUE_ABSENT;
    }
    if (expr->kind == CEL_EXPR_OBJECT) {
        literal->base.evaluate = evaluate_object;
        literal->type = expr->type;
        literal->message = cel_find_message(expr->name);
        return &literal->base;
    }
    literal->base.evaluate = expr->kind == CEL_EXPR_LIST ? evaluate_list : evaluate_map;
    return constant ? cel_fold(planner, &literal->base) : &literal->base;
}
