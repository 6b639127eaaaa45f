/* Turns calls that are macros into presence tests and loops. */
#include "cel/parser.h"

typedef struct macro {
    str name;
    cel_loop_kind loop;
    uint8_t variables;
    bool may_filter;
    uint8_t needs;      /* a CEL_MACROS_ flag */
    const char *misuse; /* what to say of a variable that is not a name */
} macro;

static const char simple_name[] = "argument must be a simple name";
static const char identifier[] = "argument is not an identifier";

static const macro macro_table[] = {
    {STR_INIT("all"), CEL_LOOP_ALL, 1, false, 0, simple_name},
    {STR_INIT("exists"), CEL_LOOP_EXISTS, 1, false, 0, simple_name},
    {STR_INIT("exists_one"), CEL_LOOP_EXISTS_ONE, 1, false, 0, simple_name},
    {STR_INIT("filter"), CEL_LOOP_FILTER, 1, false, 0, identifier},
    {STR_INIT("map"), CEL_LOOP_MAP, 1, true, 0, identifier},
    {STR_INIT("optMap"), CEL_LOOP_OPTIONAL_MAP, 1, false, 0,
     "optMap() variable name must be a simple identifier"},
    {STR_INIT("optFlatMap"), CEL_LOOP_OPTIONAL_FLAT_MAP, 1, false, 0,
     "optFlatMap() variable name must be a simple identifier"},
    {STR_INIT("sortBy"), CEL_LOOP_MAP, 1, false, CEL_MACROS_SORT_BY, identifier},
    {STR_INIT("all"), CEL_LOOP_ALL, 2, false, CEL_MACROS_TWO_VARIABLES, simple_name},
    {STR_INIT("exists"), CEL_LOOP_EXISTS, 2, false, CEL_MACROS_TWO_VARIABLES, simple_name},
    {STR_INIT("existsOne"), CEL_LOOP_EXISTS_ONE, 2, false, CEL_MACROS_TWO_VARIABLES, simple_name},
    {STR_INIT("exists_one"), CEL_LOOP_EXISTS_ONE, 2, false, CEL_MACROS_TWO_VARIABLES, simple_name},
    {STR_INIT("transformList"), CEL_LOOP_MAP, 2, true, CEL_MACROS_TWO_VARIABLES, simple_name},
    {STR_INIT("transformMap"), CEL_LOOP_TRANSFORM_MAP, 2, true, CEL_MACROS_TWO_VARIABLES,
     simple_name},
    {STR_INIT("transformMapEntry"), CEL_LOOP_TRANSFORM_ENTRIES, 2, true, CEL_MACROS_TWO_VARIABLES,
     simple_name},
};

static const macro *find_macro(const cel_expr *call, unsigned enabled)
{
    for (const macro *row = macro_table; row < macro_table + COUNT_OF(macro_table); row++) {
        size_t least = (size_t)row->variables + 2;
        if (call->count >= least && call->count <= least + row->may_filter &&
            !(row->needs & ~enabled) && str_equal(call->name, row->name)) {
            return row;
        }
    }
    return NULL;
}

static bool expand_has(cel_expr *call, cel_issues *issues)
{
    const cel_expr *select = call->args[0];
    if (select->kind != CEL_EXPR_SELECT && select->kind != CEL_EXPR_HAS) {
        cel_report(issues, select->at, "invalid argument to has() macro");
        return false;
    }
    call->kind = CEL_EXPR_HAS;
    call->name = select->name;
    call->args[0] = select->args[0];
    return true;
}

static bool take_variables(cel_expr *call, const macro *row, cel_issues *issues)
{
    bool accumulates = row->loop < CEL_LOOP_OPTIONAL_MAP;
    for (size_t i = 0; i < row->variables; i++) {
        const cel_expr *variable = call->args[1 + i];
        if (variable->kind != CEL_EXPR_NAME) {
            cel_report(issues, variable->at, "%s", row->misuse);
            return false;
        }
        if (i && str_equal(variable->name, call->variables[0])) {
            cel_report(issues, variable->at, "duplicate variable name: %.*s",
                       STR_ARG(variable->name));
            return false;
        }
        if (accumulates && str_is(variable->name, "__result__")) {
            cel_report(issues, variable->at, "iteration variable overwrites accumulator variable");
            return false;
        }
        call->variables[i] = variable->name;
    }
    return true;
}

/* `list.sortBy(x, key)` has been read as a map(). This binds the list to a name, and gives that and
 * the mapped keys to the function that sorts. */
static bool expand_sort_by(arena *mem, cel_expr *loop, cel_issues *issues)
{
    cel_expr *list = loop->args[CEL_LOOP_RANGE];
    if (list->kind == CEL_EXPR_LITERAL || list->kind == CEL_EXPR_MAP ||
        list->kind == CEL_EXPR_OBJECT) {
        cel_report(issues, list->at,
                   "sortBy can only be applied to a list, identifier, "
                   "comprehension, call or select expression");
        return false;
    }
    struct expansion {
        cel_expr input, range, keys, sort;
        cel_expr *sort_args[2], *bind_args[2];
    } *made = ARENA_NEW(mem, struct expansion);
    if (!made) {
        return false;
    }
    cel_expr blank = {.start = loop->start, .end = loop->end, .at = loop->at, .depth = loop->depth};
    made->input = blank;
    made->input.kind = CEL_EXPR_NAME;
    made->input.name = STR("@__sortBy_input__");
    made->range = made->input;

    made->keys = *loop;
    made->keys.args[CEL_LOOP_RANGE] = &made->range;

    made->sort = blank;
    made->sort.kind = CEL_EXPR_CALL;
    made->sort.name = STR("@sortByAssociatedKeys");
    made->sort.member = true;
    made->sort.count = 2;
    made->sort.args = made->sort_args;
    made->sort_args[0] = &made->input;
    made->sort_args[1] = &made->keys;

    loop->loop = CEL_LOOP_BIND;
    loop->variables[0] = made->input.name;
    loop->args = made->bind_args;
    loop->args[CEL_LOOP_RANGE] = list;
    loop->args[CEL_LOOP_BODY] = &made->sort;
    return true;
}

bool cel_expand_macro(arena *mem, cel_expr *call, unsigned macros, cel_issues *issues)
{
    if (!call->member) {
        return call->count != 1 || !str_is(call->name, "has") || expand_has(call, issues);
    }
    const macro *row = find_macro(call, macros);
    if (!row) {
        return true;
    }
    if (!take_variables(call, row, issues)) {
        return false;
    }
    cel_expr *condition = call->args[1 + row->variables];
    call->kind = CEL_EXPR_LOOP;
    call->loop = row->loop;
    call->args[CEL_LOOP_BODY] = call->args[call->count - 1];
    call->args[CEL_LOOP_CONDITION] = condition;
    call->count -= row->variables;
    return row->needs != CEL_MACROS_SORT_BY || expand_sort_by(mem, call, issues);
}
