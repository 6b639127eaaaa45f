#include "admission/trace/blame.h"

#include "base/integer.h"
#include "cel/ast.h"

enum { MOST_PARTS = 16, MOST_OPERANDS = 8 };

/* One evaluation of one part. A macro's body is among its children once for each item. */
typedef struct moment {
    trace_point point;
    struct moment *children;
    size_t count;
} moment;

/* The macros that are under way around a part, innermost first. */
typedef struct loop_frame {
    const struct loop_frame *outer;
    const cel_expr *loop;
    value key; /* the index, or a map's key */
    value item;
    bool over_map;
    str field; /* of `item` */
} loop_frame;

typedef struct blaming {
    arena *mem;
    value object;
    const variable_list *variables;
    moment *variable_moments; /* one for each; `point.expr` is NULL for one that did not run */
    blame_list parts;
} blaming;

typedef struct place {
    const expression *within;
    const loop_frame *loops;
} place;

static bool is_below(const cel_expr *part, const cel_expr *whole)
{
    for (size_t i = 0; i < whole->count; i++) {
        const cel_expr *child = whole->args[i];
        if (child == part ||
            (child->start <= part->start && part->end <= child->end && is_below(part, child))) {
            return true;
        }
    }
    return false;
}

/* Nests the trace. A variable runs in the middle of whatever first needs it, and is set aside. */
static moment nest(blaming *job, const journal_entry *ran)
{
    VECTOR(moment) open = {0};
    for (size_t i = 0; i < ran->trace.count; i++) {
        moment next = {.point = ran->trace.items[i]};
        while (next.count < open.count &&
               is_below(open.items[open.count - next.count - 1].point.expr, next.point.expr)) {
            next.count++;
        }
        open.count -= next.count;
        next.children =
            next.count ? arena_copy(job->mem, open.items + open.count, next.count * sizeof next)
                       : NULL;
        next.count = next.children ? next.count : 0;
        size_t variable = 0;
        while (variable < job->variables->bodies.count &&
               job->variables->bodies.items[variable].tree != next.point.expr) {
            variable++;
        }
        if (variable < job->variables->bodies.count) {
            job->variable_moments[variable] = next;
        } else {
            VECTOR_PUSH(job->mem, &open, next);
        }
    }
    bool complete = open.count && open.items[open.count - 1].point.expr == ran->expr->tree;
    return complete ? open.items[open.count - 1]
                    : (moment){{ran->expr->tree, ran->result}, NULL, 0};
}

static bool find_in(arena *mem, value tree, value wanted, str *field)
{
    if (tree.kind == wanted.kind && tree.len == wanted.len &&
        tree.as.pointer == wanted.as.pointer) {
        *field = STR("");
        return true;
    }
    for (size_t i = 0; i < value_count(tree); i++) {
        bool in_list = tree.kind == VALUE_LIST;
        if (find_in(mem, in_list ? tree.as.items[i] : tree.as.members[i].value, wanted, field)) {
            *field = in_list
                         ? STR_CONCAT(mem, STR("["), int_text(mem, (int64_t)i), STR("]"), *field)
                         : STR_CONCAT(mem, STR("."), value_str(tree.as.members[i].key), *field);
            return true;
        }
    }
    return false;
}

/* Values are shared, never copied, so one with contents is found in the object by its address,
 * whatever variables and macros it came through. Paths here start with a dot. */
static str field_holding(const blaming *job, value v)
{
    str field = {0};
    return v.len && find_in(job->mem, job->object, v, &field) ? field : (str){0};
}

static bool names_a_variable(const blaming *job, const cel_expr *expr, size_t *index)
{
    if (expr->kind != CEL_EXPR_SELECT || expr->args[0]->referent != CEL_REFERS_TO_DEFINITIONS) {
        return false;
    }
    for (*index = job->variables->definitions.count; (*index)--;) {
        if (str_equal(job->variables->definitions.items[*index].name, expr->name)) {
            return job->variable_moments[*index].point.expr;
        }
    }
    return false;
}

/* A chain of selections from a name: `c.?securityContext.privileged`, `object.data['a']`. */
static bool is_path(const cel_expr *expr)
{
    bool indexes = expr->op == CEL_OP_INDEX || expr->op == CEL_OP_OPTIONAL_INDEX;
    if (expr->kind == CEL_EXPR_SELECT || expr->kind == CEL_EXPR_HAS ||
        expr->op == CEL_OP_OPTIONAL_SELECT || indexes) {
        return is_path(expr->args[0]);
    }
    return expr->kind == CEL_EXPR_NAME && expr->referent != CEL_REFERS_TO_CONSTANT;
}

/* Where in the object a path leads; `data` is NULL if it leads elsewhere. */
static str field_of_path(const blaming *job, const loop_frame *loops, const cel_expr *expr)
{
    size_t index;
    if (names_a_variable(job, expr, &index)) {
        const trace_point *variable = &job->variable_moments[index].point;
        return is_path(variable->expr) ? field_of_path(job, NULL, variable->expr)
                                       : field_holding(job, variable->result);
    }
    if (expr->kind == CEL_EXPR_NAME) {
        for (; loops && expr->referent == CEL_REFERS_TO_LOCAL; loops = loops->outer) {
            if (str_equal(expr->name, loops->loop->variables[0]) ||
                str_equal(expr->name, loops->loop->variables[1])) {
                return loops->field;
            }
        }
        return expr->referent == CEL_REFERS_TO_SLOT && expr->index == INPUT_OBJECT ? STR("")
                                                                                   : (str){0};
    }
    str parent = field_of_path(job, loops, expr->args[0]);
    if (!parent.data || expr->kind != CEL_EXPR_CALL) {
        return parent.data ? STR_CONCAT(job->mem, parent, STR("."), expr->name) : parent;
    }
    value key = expr->args[1]->kind == CEL_EXPR_LITERAL ? expr->args[1]->constant : value_absent();
    if (expr->op == CEL_OP_OPTIONAL_SELECT) {
        return STR_CONCAT(job->mem, parent, STR("."), value_str(key));
    }
    str subscript = key.kind == VALUE_INT ? int_text(job->mem, key.as.integer) : value_str(key);
    return subscript.len ? STR_CONCAT(job->mem, parent, STR("["), subscript, STR("]")) : parent;
}

static str source_of(place at, const cel_expr *expr)
{
    return str_slice(at.within->source, expr->start, expr->end);
}

static void add_operand(const blaming *job, blamed_part *part, blame_operand operand)
{
    for (size_t i = 0; i < part->operands.count; i++) {
        if (str_equal(part->operands.items[i].text, operand.text)) {
            return;
        }
    }
    str_take_prefix(&operand.field, STR("."));
    if (part->operands.count < MOST_OPERANDS) {
        VECTOR_PUSH(job->mem, &part->operands, operand);
    }
}

static void add_elements(const blaming *job, blamed_part *part, const loop_frame *loops)
{
    if (loops) {
        add_elements(job, part, loops->outer);
        const str *names = loops->loop->variables;
        value seen = loops->over_map && !names[1].len ? loops->key : loops->item;
        add_operand(job, part,
                    (blame_operand){names[1].len ? names[1] : names[0], seen, loops->field,
                                    OPERAND_ELEMENT});
    }
}

static void add_operands(const blaming *job, blamed_part *part, place at, const moment *now)
{
    const cel_expr *expr = now->point.expr;
    value seen = now->point.result;
    const cel_expr *path =
        str_is(expr->name, "orValue") && expr->kind == CEL_EXPR_CALL ? expr->args[0] : expr;
    if (is_path(path)) {
        operand_role role =
            expr->kind == CEL_EXPR_HAS && value_is_true(seen) ? OPERAND_PRESENT : OPERAND_READ;
        seen = seen.kind == VALUE_OPTIONAL ? cel_held(seen) : seen;
        seen = expr->kind == CEL_EXPR_HAS || cel_is_error(seen) ? value_absent() : seen;
        str text = source_of(at, expr);
        if (expr->kind == CEL_EXPR_HAS) {
            text = STR_CONCAT(job->mem, source_of(at, expr->args[0]), STR("."), expr->name);
        }
        add_operand(job, part,
                    (blame_operand){text, seen, field_of_path(job, at.loops, path), role});
        return;
    }
    /* A macro's body has no single value. */
    size_t count = expr->kind == CEL_EXPR_LOOP ? MIN_OF(now->count, 1) : now->count;
    for (size_t i = 0; i < count; i++) {
        if (expr->kind != CEL_EXPR_LOOP ||
            now->children[i].point.expr == expr->args[CEL_LOOP_RANGE]) {
            add_operands(job, part, at, &now->children[i]);
        }
    }
}

static void blame_here(blaming *job, place at, const moment *now)
{
    blamed_part part = {.within = at.within, .expr = now->point.expr, .result = now->point.result};
    add_elements(job, &part, at.loops);
    add_operands(job, &part, at, now);
    VECTOR_PUSH(job->mem, &job->parts, part);
}

static void blame(blaming *job, place at, const moment *now);

/* A constant list leaves no trace, but its items can be read off the tree. */
static value constant_item(const cel_expr *range, size_t index)
{
    const cel_expr *item =
        range->kind == CEL_EXPR_LIST && index < range->count ? range->args[index] : NULL;
    return item && item->kind == CEL_EXPR_LITERAL ? item->constant : value_absent();
}

static void blame_iteration(blaming *job, place at, const moment *loop, size_t child)
{
    const cel_expr *macro = loop->point.expr;
    const cel_expr *range = macro->args[CEL_LOOP_RANGE];
    const cel_expr *first_each_time = macro->args[macro->count - 1];
    size_t rounds = 0;
    for (size_t i = 0; i <= child; i++) {
        rounds += loop->children[i].point.expr == first_each_time;
    }
    size_t index = rounds ? rounds - 1 : 0;
    value items =
        loop->children[0].point.expr == range ? loop->children[0].point.result : value_absent();
    loop_frame frame = {at.loops,
                        macro,
                        value_int((int64_t)index),
                        value_item(items, index),
                        items.kind == VALUE_MAP,
                        {0}};
    if (frame.over_map && index < items.len) {
        frame.key = items.as.members[index].key;
        frame.item = items.as.members[index].value;
    } else if (items.kind == VALUE_ABSENT) {
        frame.item = constant_item(range, index);
    }
    str around = field_holding(job, items);
    str subscript = frame.over_map ? value_str(frame.key) : int_text(job->mem, (int64_t)index);
    frame.field = around.data ? STR_CONCAT(job->mem, around, STR("["), subscript, STR("]"))
                              : field_holding(job, frame.item);
    blame(job, (place){at.within, &frame}, &loop->children[child]);
}

/* Whether a child's result is, on its own, a reason for its parent's. */
static bool is_cause(const moment *parent, size_t child)
{
    const cel_expr *expr = parent->point.expr;
    value result = parent->point.result;
    const trace_point *part = &parent->children[child].point;
    if (cel_is_error(result)) {
        return cel_is_error(part->result);
    }
    if (expr->op == CEL_OP_NOT || expr->op == CEL_OP_CONDITIONAL) {
        return child + 1 == parent->count && part->result.kind == VALUE_BOOL;
    }
    bool by_items =
        expr->kind == CEL_EXPR_LOOP && part->expr == expr->args[CEL_LOOP_BODY] &&
        (expr->loop == CEL_LOOP_ALL || (expr->loop == CEL_LOOP_EXISTS && value_is_true(result)));
    return (expr->op == CEL_OP_AND || expr->op == CEL_OP_OR || by_items) &&
           value_equal(part->result, result);
}

static void blame(blaming *job, place at, const moment *now)
{
    const cel_expr *expr = now->point.expr;
    size_t before = job->parts.count;
    bool failed = cel_is_error(now->point.result);
    const cel_expr *root = expr;
    size_t variable;
    while (failed && is_path(root) && root->count && !names_a_variable(job, root, &variable)) {
        root = root->args[0];
    }
    if (names_a_variable(job, root, &variable) &&
        (!failed || cel_is_error(job->variable_moments[variable].point.result))) {
        blame(job, (place){&job->variables->bodies.items[variable], NULL},
              &job->variable_moments[variable]);
        return;
    }
    for (size_t i = 0; i < now->count && job->parts.count < MOST_PARTS; i++) {
        if (!is_cause(now, i) || (failed && job->parts.count > before)) {
            continue;
        }
        if (expr->kind == CEL_EXPR_LOOP &&
            now->children[i].point.expr != expr->args[CEL_LOOP_RANGE]) {
            blame_iteration(job, at, now, i);
        } else {
            blame(job, at, &now->children[i]);
        }
    }
    if (job->parts.count == before && before < MOST_PARTS) {
        blame_here(job, at, now);
    }
}

/* In `!has(a.b) || a.b == 1`, that the field is there adds nothing to the other part. */
static blame_list without_guards(arena *mem, blame_list parts)
{
    blame_list kept = {0};
    for (size_t i = 0; i < parts.count; i++) {
        const blamed_part *part = &parts.items[i];
        bool guards =
            part->expr->kind == CEL_EXPR_HAS && value_is_true(part->result) && i + 1 < parts.count;
        if (!guards && kept.count < MOST_PARTS / 2) {
            VECTOR_PUSH(mem, &kept, *part);
        }
    }
    return kept;
}

blame_list blame_expression(arena *mem, const journal_entry *ran, const journal_entry *invoked)
{
    const variable_list *variables = &invoked->policy->variables;
    blaming job = {.mem = mem,
                   .object = ran->before,
                   .variables = variables,
                   .variable_moments =
                       arena_alloc_zeroed(mem, variables->bodies.count, sizeof(moment))};
    /* A variable runs only once, perhaps for an earlier expression. */
    moment whole = {0};
    for (const journal_entry *entry = invoked; job.variable_moments && entry <= ran; entry++) {
        whole = entry->event == EVENT_EXPRESSION ? nest(&job, entry) : whole;
    }
    if (whole.point.expr) {
        blame(&job, (place){ran->expr, NULL}, &whole);
    }
    return without_guards(mem, job.parts);
}
