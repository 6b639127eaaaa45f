/* What 1,000 ChangeWindows of 16 schedules each add to a request. Fails if that is 5 µs or more for
 * a request that none targets, or if a later request expands a schedule again. */
#include "admission/engine.h"
#include "admission/window/model.h"
#include "base/limits.h"
#include "value/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WINDOWS = 1000, ROUNDS = 30, REQUESTS_A_ROUND = 1000, GOAL_MICROSECONDS = 5 };

#define NOW INT64_C(1893758400) /* 2030-01-04T12:00:00Z */

typedef struct scenario {
    const char *title;
    const char *kind;
    const char *tenant; /* the namespace */
    const char *app;    /* a label */
    bool targeted;
} scenario;

static const scenario scenarios[] = {
    {"another kind", "ServiceAccount", "tenant-0", "app-0", false},
    {"another namespace", "ConfigMap", "elsewhere", "app-0", false},
    {"other labels", "ConfigMap", "tenant-0", "other", false},
    {"denied by one window", "ConfigMap", "tenant-0", "app-0", true},
};

static void require(bool condition, const char *failure)
{
    if (!condition) {
        (void)fprintf(stderr, "%s\n", failure);
        exit(1);
    }
}

static value parse(arena *mem, str text)
{
    admit_error err = {0};
    value parsed = json_parse(mem, text, &err);
    require(value_is_set(parsed), err.message);
    return parsed;
}

/* Every window has an every-minute cron, and a pattern of its own that no index by kind can hold.
 */
static value make_window(arena *mem, int number)
{
    static const char *const zones[] = {"UTC", "Europe/Berlin", "America/New_York",
                                        "Australia/Lord_Howe"};
    buffer schedules = buffer_make(mem);
    buffer_add_c(&schedules, "{\"name\":\"always\",\"cron\":\"* * * * *\",\"duration\":\"1m\"}");
    for (int i = 1; i < MAX_SCHEDULES; i++) {
        buffer_add_format(&schedules,
                          ",{\"name\":\"s%d\",\"cron\":\"*/%d %d * * *\",\"duration\":\"%dm\","
                          "\"timeZone\":\"%s\"}",
                          i, i, (number + i) % 24, i, zones[i % COUNT_OF(zones)]);
    }
    return parse(
        mem, str_format(
                 mem,
                 "{\"apiVersion\":\"addons.projectcapsule.dev/v1alpha1\",\"kind\":\"ChangeWindow\","
                 "\"metadata\":{\"name\":\"window-%d\"},\"spec\":{\"schedules\":[%.*s],"
                 "\"namespaceSelectors\":[{\"matchLabels\":{\"kubernetes.io/"
                 "metadata.name\":\"tenant-%d\"}}],"
                 "\"targets\":[{\"name\":\"a\",\"kind\":\"ConfigMap\","
                 "\"selector\":{\"matchLabels\":{\"app\":\"app-%d\"}}},"
                 "{\"name\":\"b\",\"apiVersion\":\"*.team%d.example.com\",\"kind\":\"*\","
                 "\"selector\":{\"matchLabels\":{\"app\":\"app-%d\"}}}],"
                 "\"admission\":[{\"name\":\"frozen\",\"targets\":[\"a\",\"b\"],\"operations\":["
                 "\"CREATE\"],"
                 "\"message\":\"{{ .target.metadata.name }} is frozen\"}]}}",
                 number, STR_ARG(buffer_str(&schedules)), number, number, number, number));
}

static admission_engine *make_engine(int windows)
{
    admit_error err = {0};
    admission_engine *engine = engine_new(&(engine_options){.release = KUBE_NEWEST}, &err);
    require(engine, err.message);
    for (int i = 0; i < windows; i++) {
        engine_add(engine, make_window(engine_arena(engine), i), (object_source){0});
    }
    require(engine_finish(engine), "the windows are invalid");
    return engine;
}

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* The mean time of `count` requests, a second apart from `first` on. */
static double time_requests(const admission_engine *engine, const scenario *test, bool denied,
                            int64_t first, int count)
{
    arena mem = arena_make(MEBIBYTES(64));
    admit_error err = {0};
    admission_request request;
    const kube_state *state = engine_state(engine);
    value manifest = parse(
        &mem, str_format(&mem,
                         "{\"apiVersion\":\"v1\",\"kind\":\"%s\",\"metadata\":{\"name\":\"web\","
                         "\"namespace\":\"%s\",\"labels\":{\"app\":\"%s\"}}}",
                         test->kind, test->tenant, test->app));
    require(request_from_manifest(&mem, state, &(manifest_options){0}, manifest, &request, &err),
            err.message);
    arena scratch = arena_make(MEBIBYTES(64));
    double start = microseconds();
    for (int i = 0; i < count; i++) {
        admission_decision decision;
        require(engine_decide(engine, &scratch, state, &request, first + i, &decision, &err),
                err.message);
        require(decision.allowed != denied, "a request got the wrong answer");
        arena_reset(&scratch);
    }
    double mean = (microseconds() - start) / count;
    arena_free(&scratch);
    arena_free(&mem);
    return mean;
}

static size_t count_expansions(const admission_engine *engine)
{
    size_t count = 0;
    size_t total = 0;
    const change_window *const *windows = window_set_list(engine_windows(engine), &count);
    for (size_t i = 0; i < count; i++) {
        total += windows[i]->times->present.expansions + windows[i]->times->future.expansions;
    }
    return total;
}

static bool run_scenario(const admission_engine *bare, const admission_engine *full,
                         const scenario *test)
{
    size_t before = count_expansions(full);
    double first = time_requests(full, test, test->targeted, NOW, 1);
    size_t after_first = count_expansions(full);
    double without = first;
    double with = first;
    for (int64_t round = 0; round < ROUNDS; round++) {
        int64_t at = NOW + round * REQUESTS_A_ROUND;
        double bare_time = time_requests(bare, test, false, at, REQUESTS_A_ROUND);
        double full_time = time_requests(full, test, test->targeted, at, REQUESTS_A_ROUND);
        without = MIN_OF(without, bare_time);
        with = MIN_OF(with, full_time);
    }
    size_t later = count_expansions(full) - after_first;
    printf("| %s | %.1f | %.1f | %.0f | %zu | %zu |\n", test->title, without, with, first,
           after_first - before, later);
    return !later && (test->targeted || with - without < GOAL_MICROSECONDS);
}

int main(void)
{
    admission_engine *bare = make_engine(0);
    admission_engine *full = make_engine(WINDOWS);
    puts("| Request | µs without windows | µs with them | µs the first time | Schedules expanded "
         "then | And later |\n| --- | ---: | ---: | ---: | ---: | ---: |");
    bool met = true;
    for (size_t i = 0; i < COUNT_OF(scenarios); i++) {
        met &= run_scenario(bare, full, &scenarios[i]);
    }
    engine_free(full);
    engine_free(bare);
    require(met, "the goal was missed");
    return 0;
}
