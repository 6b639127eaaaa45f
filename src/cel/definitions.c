#include "cel/definitions.h"

#include "cel/plan.h"

/* Levels of expression in all the definitions that are waiting for each other: bounds the stack. */
enum { MAX_DEPTH = 2000 };

const cel_type cel_definitions_type = {.kind = CEL_OBJECT,
                                       .name = STR_INIT("kubernetes.variables")};

value cel_definitions_value(void)
{
    static const cel_type *const object = &cel_definitions_type;
    return cel_opaque(&object);
}

size_t cel_find_definition(const cel_definition *definitions, size_t count, str name)
{
    for (size_t i = count; i > 0; i--) {
        if (str_equal(definitions[i - 1].name, name)) {
            return i - 1;
        }
    }
    return count;
}

/* The server keeps only primitives, lists and maps. */
static const cel_type *simplify(arena *mem, const cel_type *type)
{
    if (type->kind == CEL_LIST) {
        return cel_list_of(mem, simplify(mem, type->params[0]));
    }
    if (type->kind == CEL_MAP) {
        return cel_map_of(mem, simplify(mem, type->params[0]), simplify(mem, type->params[1]));
    }
    return type->kind < CEL_LIST && !type->nullable ? type : &cel_dyn;
}

const cel_type *cel_definition_type(arena *mem, const cel_env *env, str name)
{
    size_t index = cel_find_definition(env->definitions, env->definition_count, name);
    if (index == env->definition_count) {
        return NULL;
    }
    const cel_program *program = env->definitions[index].program;
    return program ? simplify(mem, program->type) : &cel_dyn;
}

static value failure(arena *mem, const cel_definition *definition, str stage, str cause)
{
    return cel_error(STR_CONCAT(mem, STR("composited variable \""), definition->name,
                                STR("\" fails to "), stage, STR(": "), cause));
}

static value run_apart(cel_run *run, const cel_program *program)
{
    uint64_t outer_cost = run->cost;
    if (run->depth + program->depth >= MAX_DEPTH) {
        arena_abandon(run->mem, "variables depend on each other too deeply");
        return cel_out_of_memory();
    }
    run->depth += program->depth + 1;
    value result = cel_run_program(program, run);
    run->depth -= program->depth + 1;
    run->definitions_cost += run->cost;
    run->cost = outer_cost;
    return result;
}

void cel_compute_definition(cel_run *run, size_t index)
{
    const cel_definition *definition = &run->definitions[index];
    value *stored = &run->definition_values[index];
    size_t last = cel_find_definition(run->definitions, run->definition_count, definition->name);
    if (last != index) {
        /* A reader that was compiled before a name was used again still gets its last value. */
        *stored = *cel_definition_value(run, last);
        return;
    }
    if (!definition->program) {
        *stored = failure(run->mem, definition, STR("compile"), definition->error);
        return;
    }
    *stored = cel_error(STR("a variable depends on itself"));
    value result = run_apart(run, definition->program);
    *stored = cel_is_error(result)
                  ? failure(run->mem, definition, STR("evaluate"), cel_error_text(run->mem, result))
                  : result;
}

value cel_all_definition_values(cel_run *run)
{
    for (size_t i = 0; i < run->definition_count; i++) {
        if (cel_is_error(*cel_definition_value(run, i))) {
            return run->definition_values[i];
        }
    }
    size_t bytes = run->definition_count * sizeof(value);
    const value *copy = arena_copy(run->mem, run->definition_values, bytes);
    return value_list(copy, copy ? run->definition_count : 0);
}
