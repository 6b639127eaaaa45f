#include "cel/library.h"

#include "base/table.h"
#include "cel/builtins.h"

struct cel_functions {
    table by_name;
    table types;
    const cel_function *operators[CEL_OP_COUNT];
    unsigned macros;
    unsigned release;
};

static bool is_in_release(unsigned since, unsigned until, unsigned release)
{
    return since <= release && (!until || release <= until);
}

static cel_function *function_named(arena *mem, cel_functions *functions, str name)
{
    cel_function *function = table_get(&functions->by_name, name);
    if (!function) {
        function = ARENA_NEW(mem, cel_function);
        if (function) {
            function->name = name;
            table_put(mem, &functions->by_name, name, function);
        }
    }
    return function;
}

static void add_library(arena *mem, cel_functions *functions, const cel_library *library,
                        unsigned release)
{
    cel_function *function = NULL;
    for (size_t i = 0; i < library->count; i++) {
        const cel_overload *overload = &library->overloads[i];
        if (!is_in_release(overload->since, overload->until, release)) {
            continue;
        }
        if (!function || function->name.data != overload->name) {
            function = function_named(mem, functions, str_from(overload->name));
        }
        if (function) {
            VECTOR_PUSH(mem, &function->overloads, overload);
        }
    }
    for (const cel_type *const *type = library->types; type && *type; type++) {
        table_put(mem, &functions->types, (*type)->name, (void *)*type);
    }
    functions->macros |= library->macros;
}

const cel_functions *cel_functions_index(arena *mem, const cel_library *const *libraries,
                                         size_t count, unsigned release)
{
    cel_functions *functions = ARENA_NEW(mem, cel_functions);
    if (!functions) {
        return NULL;
    }
    functions->release = release;
    add_library(mem, functions, &cel_builtins, release);
    for (size_t i = 0; i < count; i++) {
        if (is_in_release(libraries[i]->since, libraries[i]->until, release)) {
            add_library(mem, functions, libraries[i], release);
        }
    }
    for (size_t op = CEL_OP_NONE + 1; op < CEL_OP_COUNT; op++) {
        functions->operators[op] = cel_find_function(functions, cel_operator_names[op]);
    }
    return arena_failed(mem) ? NULL : functions;
}

const cel_function *cel_find_function(const cel_functions *functions, str name)
{
    return table_get(&functions->by_name, name);
}

const cel_type *cel_find_type(const cel_functions *functions, str name)
{
    return table_get(&functions->types, name);
}

const cel_function *cel_operator_function(const cel_functions *functions, cel_operator op)
{
    return functions->operators[op];
}

unsigned cel_enabled_macros(const cel_functions *functions)
{
    return functions->macros;
}

unsigned cel_functions_release(const cel_functions *functions)
{
    return functions->release;
}

value cel_no_overload_for(arena *mem, str name, const value *args, size_t count)
{
    buffer call = buffer_make(mem);
    buffer_add(&call, name);
    buffer_add_byte(&call, '(');
    for (size_t i = 0; i < count; i++) {
        buffer_add_c(&call, i ? ", " : "");
        buffer_add(&call, cel_type_of(args[i])->name);
    }
    buffer_add_byte(&call, ')');
    return cel_error_about(CEL_NO_SUCH_OVERLOAD, buffer_str(&call));
}
