#include "cellib/environment.h"

#include "cellib/libraries.h"

enum { FIRST_RELEASE_WITH_STRICT_COST = 32 };

/* `introduced` counts against the previous release for a new expression. A row's own `since` does
 * not: it marks what came with a newer cel-go or a feature gate. The order is the server's, and
 * decides between overloads of one name. */
static const struct {
    const cel_library *library;
    kube_release introduced;
    unsigned needs;
} catalogue[] = {
    {&cellib_conversions, 0, 0},
    {&cellib_time, 0, 0},
    {&cellib_regex, 0, 0},
    {&cellib_url, 0, 0},
    {&cellib_lists, 0, 0},
    {&cellib_authorizer, 0, 0},
    {&cellib_optionals, 0, 0},
    {&cellib_quantity, 0, 0},
    {&cellib_strings, 0, 0},
    {&cellib_string_format, 0, 0},
    {&cellib_sets, 0, 0},
    {&cellib_json_patch, 0, CELLIB_MUTATION},
    {&cellib_network, 30, 0},
    {&cellib_named_formats, 31, 0},
    {&(const cel_library){.macros = CEL_MACROS_TWO_VARIABLES}, 32, 0},
    {&cellib_semver, 33, 0},
    {&cellib_list_extensions, 34, 0},
    {&cellib_includes, 37, 0},
};

/* Kubernetes prices its functions by name, so its prices are the ones with a dynamic cost. */
static const cel_library *without_kubernetes_costs(arena *mem, const cel_library *library)
{
    if (!library->count) {
        return library;
    }
    cel_library *copy = arena_copy(mem, library, sizeof *library);
    cel_overload *rows = arena_copy(mem, library->overloads, library->count * sizeof *rows);
    if (!copy || !rows) {
        return library;
    }
    for (size_t i = 0; i < library->count; i++) {
        if (rows[i].dynamic_cost) {
            rows[i].cost = rows[i].dynamic_cost = NULL;
        }
    }
    copy->overloads = rows;
    return copy;
}

const cel_functions *cellib_functions(arena *mem, kube_release release, unsigned flags)
{
    kube_release newest = flags & CELLIB_NEW ? release - 1 : release;
    bool strict = release >= FIRST_RELEASE_WITH_STRICT_COST || flags & CELLIB_SCHEMA_RULE;
    const cel_library *chosen[COUNT_OF(catalogue)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(catalogue); i++) {
        const cel_library *library = catalogue[i].library;
        if (catalogue[i].introduced <= newest && !(catalogue[i].needs & ~flags)) {
            chosen[count++] = strict ? library : without_kubernetes_costs(mem, library);
        }
    }
    return cel_functions_index(mem, chosen, count, release);
}
