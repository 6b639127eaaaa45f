/* matches(), find() and findAll(). */
#include "shim/regex.h"

#include "cellib/libraries.h"
#include "value/edit.h"

#include <pthread.h>
#include <stdatomic.h>

enum { CACHE_SLOTS = 128, CACHE_PROBES = 4, LONGEST_CACHED_PATTERN = 1024 };

typedef struct cached_pattern {
    str source;
    const regex *compiled;
} cached_pattern;

/* The patterns that one call has been given, typically by parameters. A filled slot never changes,
 * so readers need no lock; a pattern that finds no slot is compiled for each use. */
typedef struct pattern_cache {
    _Atomic(const cached_pattern *) slots[CACHE_SLOTS];
    pthread_mutex_t lock;
    arena mem;
} pattern_cache;

/* One of the two is set. */
typedef struct call_site {
    const regex *constant;
    pattern_cache *cache;
} call_site;

static void free_cache(void *resource)
{
    pattern_cache *cache = resource;
    pthread_mutex_destroy(&cache->lock);
    arena_free(&cache->mem);
}

static value prepare(arena *mem, const value *constants, const void **prepared)
{
    call_site *site = ARENA_NEW(mem, call_site);
    if (!site) {
        return cel_out_of_memory();
    }
    *prepared = site;
    if (constants[1].kind == VALUE_STRING) {
        str problem;
        site->constant = regex_compile(mem, value_str(constants[1]), &problem);
        return site->constant ? value_null() : cel_error(problem);
    }
    site->cache = ARENA_NEW(mem, pattern_cache);
    bool ready = site->cache && !pthread_mutex_init(&site->cache->lock, NULL) &&
                 arena_on_release(mem, free_cache, site->cache);
    return ready ? value_null() : cel_out_of_memory();
}

/* Fills an empty slot, unless another thread has or the pattern is bad. */
static void fill_slot(pattern_cache *cache, size_t slot, str source)
{
    pthread_mutex_lock(&cache->lock);
    if (!cache->slots[slot]) {
        arena_mark mark = arena_position(&cache->mem);
        str problem;
        cached_pattern entry = {str_copy(&cache->mem, source),
                                regex_compile(&cache->mem, source, &problem)};
        if (entry.compiled && !arena_failed(&cache->mem)) {
            cache->slots[slot] = arena_copy(&cache->mem, &entry, sizeof entry);
        } else {
            arena_rewind(&cache->mem, mark);
        }
    }
    pthread_mutex_unlock(&cache->lock);
}

static const regex *cached(pattern_cache *cache, str source)
{
    uint64_t hash = str_hash(source);
    for (size_t probe = 0; probe < CACHE_PROBES; probe++) {
        size_t slot = (hash + probe) % CACHE_SLOTS;
        if (!cache->slots[slot]) {
            fill_slot(cache, slot, source);
        }
        const cached_pattern *entry = cache->slots[slot];
        if (!entry || str_equal(entry->source, source)) {
            return entry ? entry->compiled : NULL;
        }
    }
    return NULL;
}

typedef value pattern_use(arena *mem, const regex *pattern, const value *args);

static bool is_constant(const cel_run *run)
{
    return run->prepared && ((const call_site *)run->prepared)->constant;
}

static value with_pattern(cel_run *run, const value *args, pattern_use *use, str error_prefix)
{
    const call_site *site = run->prepared;
    str source = value_str(args[1]);
    const regex *pattern = site ? site->constant : NULL;
    if (site && !pattern && source.len <= LONGEST_CACHED_PATTERN) {
        pattern = cached(site->cache, source);
    }
    if (pattern) {
        return use(run->mem, pattern, args);
    }
    arena scratch = arena_make(0);
    str problem;
    pattern = regex_compile(&scratch, source, &problem);
    value result = pattern ? use(run->mem, pattern, args)
                           : cel_error(STR_CONCAT(run->mem, error_prefix, problem));
    arena_free(&scratch);
    return result;
}

static value test(UNUSED arena *mem, const regex *pattern, const value *args)
{
    return value_bool(regex_matches(pattern, value_str(args[0])));
}

static value first_match(arena *mem, const regex *pattern, const value *args)
{
    str_list found = regex_find_all(mem, pattern, value_str(args[0]), 1);
    return value_string(found.count ? found.items[0] : STR(""));
}

static value all_matches(arena *mem, const regex *pattern, const value *args)
{
    size_t limit = args[2].kind == VALUE_INT ? (size_t)args[2].as.integer : SIZE_MAX;
    str_list found = regex_find_all(mem, pattern, value_str(args[0]), limit);
    return value_string_list(mem, found.items, found.count);
}

/* The server words a wrong type differently for constant patterns, hence the unguarded rows. */
static value matches(cel_run *run, const value *args)
{
    if (args[0].kind == VALUE_STRING && args[1].kind == VALUE_STRING) {
        return with_pattern(run, args, test, STR(""));
    }
    bool has_methods =
        args->kind == VALUE_STRING || args->kind == VALUE_DURATION || args->kind == VALUE_TIMESTAMP;
    return is_constant(run) || has_methods ? cel_no_overload()
                                           : cel_error_about(CEL_NO_SUCH_OVERLOAD, STR("matches"));
}

static value search(cel_run *run, const value *args, str name, pattern_use *use)
{
    bool limited = args[2].kind != VALUE_ABSENT;
    if (args[0].kind == VALUE_STRING && args[1].kind == VALUE_STRING &&
        (!limited || args[2].kind == VALUE_INT)) {
        return with_pattern(run, args, use, STR("Illegal regex: "));
    }
    return is_constant(run) ? cel_no_overload()
                            : cel_no_overload_for(run->mem, name, args, 2 + (size_t)limited);
}

static value find(cel_run *run, const value *args)
{
    return search(run, args, STR("find"), first_match);
}

static value find_all(cel_run *run, const value *args)
{
    return search(run, args, STR("findAll"), all_matches);
}

static uint64_t cost_of_search(const value *args, UNUSED value result)
{
    return cost_of_match(cel_size(args[0]), cel_size(args[1]));
}

/* The server looks at the first argument in the parentheses, even where that is the text. */
static void validate_pattern(const cel_expr *call, cel_issues *issues)
{
    const cel_expr *argument = call->args[call->member];
    arena scratch = arena_make(0);
    str problem;
    if (argument->kind == CEL_EXPR_LITERAL &&
        !regex_compile(&scratch, value_str(argument->constant), &problem)) {
        cel_report(issues, argument->at, "invalid matches argument");
    }
    arena_free(&scratch);
}

#define WITH_PATTERN .prepare = prepare, .unguarded = true

static const cel_overload overloads[] = {
    {FUNCTION("matches", matches, &cel_bool, &cel_string, &cel_string), WITH_PATTERN,
     .validate = validate_pattern},
    {METHOD("matches", matches, &cel_bool, &cel_string, &cel_string), WITH_PATTERN,
     .validate = validate_pattern, .cost = cost_of_search},
    {METHOD("find", find, &cel_string, &cel_string, &cel_string), WITH_PATTERN,
     COST_BY_NAME(cost_of_search)},
    {METHOD("findAll", find_all, STRING_LIST, &cel_string, &cel_string), WITH_PATTERN,
     COST_BY_NAME(cost_of_search)},
    {METHOD("findAll", find_all, STRING_LIST, &cel_string, &cel_string, &cel_int), WITH_PATTERN,
     COST_BY_NAME(cost_of_search)},
};

const cel_library cellib_regex = {OVERLOADS(overloads)};
