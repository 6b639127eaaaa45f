/* `admit windows`: when are the ChangeWindows open? */
#include "cli/cluster.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "cli/windows/action_plan.h"
#include "cli/windows/agenda.h"
#include "value/json.h"

#include <time.h>

enum { DEFAULT_DAYS = 14, MOST_YEARS = 100, MOST_OPENINGS = 1000000 };
enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_ICS };

static const char *format_choice(size_t index)
{
    static const char *const names[] = {"text", "json", "ics"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

/* A time, or a date for its first moment in the zone. */
static bool read_bound(const cli_call *call, const char *name, time_zone zone, int64_t *seconds)
{
    instant midnight;
    if (!rfc3339_parse(STR_CONCAT(call->mem, option_text(call, name), STR("T00:00:00Z")),
                       &midnight)) {
        return read_time(call, name, seconds);
    }
    int64_t roughly = midnight.seconds - time_zone_offset(zone, midnight.seconds);
    *seconds = midnight.seconds - time_zone_offset(zone, roughly);
    return true;
}

static bool read_period(const cli_call *call, window_agenda *agenda)
{
    str zone = option_text(call, "time-zone");
    agenda->zone_name = zone.len ? zone : STR("UTC");
    if (!time_zone_find(zone.data, zone.len, &agenda->zone)) {
        return usage_error(call,
                           "--time-zone must be an IANA name such as Europe/Berlin, not \"%.*s\"",
                           STR_ARG(zone));
    }
    time_span *period = &agenda->period;
    if (!read_bound(call, "from", agenda->zone, &period->start) ||
        !read_bound(call, "to", agenda->zone, &period->end)) {
        return false;
    }
    if (!option_text(call, "to").len) {
        period->end = period->start + DEFAULT_DAYS * DAY_SECONDS;
    }
    int64_t length = period->end - period->start;
    return (length > 0 && length <= DAY_SECONDS * 366 * MOST_YEARS) ||
           usage_error(call, "--to must be after --from, by at most %d years", MOST_YEARS);
}

static bool list_openings(arena *mem, window_agenda *agenda)
{
    time_span period = agenda->period;
    for (size_t i = 0; i < agenda->window_count; i++) {
        for (time_span span = {.end = period.start}; span.end < period.end;) {
            span = schedules_find(&agenda->windows[i]->times->schedules, span.end,
                                  period.start - WINDOW_SIGHT, period.end + WINDOW_SIGHT);
            if (span.start < period.end) {
                VECTOR_PUSH(mem, &agenda->openings, (window_opening){i, span});
            }
            if (agenda->openings.count > MOST_OPENINGS) {
                return console_error("the windows open more than %d times; choose a shorter period",
                                     MOST_OPENINGS);
            }
        }
    }
    return true;
}

static int compare_starts(const void *left, const void *right)
{
    const window_opening *a = left;
    const window_opening *b = right;
    if (a->span.start != b->span.start) {
        return a->span.start < b->span.start ? -1 : 1;
    }
    return (a->window > b->window) - (a->window < b->window);
}

static void add_json_time(buffer *out, const char *before, int64_t at)
{
    buffer_add_c(out, before);
    if (at == TIME_LONG_AGO || at == TIME_FAR_OFF) {
        buffer_add_c(out, "null");
        return;
    }
    buffer_add_byte(out, '"');
    buffer_add_rfc3339(out, (instant){.seconds = at});
    buffer_add_byte(out, '"');
}

static void write_json(buffer *out, window_agenda *agenda)
{
    VECTOR_SORT(&agenda->openings, compare_starts);
    for (size_t i = 0; i < agenda->openings.count; i++) {
        const window_opening *opening = &agenda->openings.items[i];
        buffer_add_c(out, "{\"name\":");
        json_write_string(out, agenda->windows[opening->window]->name);
        add_json_time(out, ",\"start\":", opening->span.start);
        add_json_time(out, ",\"end\":", opening->span.end);
        buffer_add_c(out, "}\n");
    }
}

static bool print_agenda(const cli_call *call, window_agenda *agenda)
{
    if (!agenda->window_count) {
        console_error("the state holds no ChangeWindow");
    }
    if (!list_openings(call->mem, agenda)) {
        return false;
    }
    buffer out = buffer_make(call->mem);
    size_t format = option_choice(call, "output");
    if (format == FORMAT_JSON) {
        write_json(&out, agenda);
    } else if (format == FORMAT_ICS) {
        agenda_write_ics(&out, agenda, time(NULL));
    } else if (agenda->window_count) {
        agenda_write_text(&out, agenda, console_takes_colour(stdout));
    }
    return arena_failed(call->mem) ? console_error("out of memory") : console_write(stdout, &out);
}

static exit_status run_windows(const cli_call *call)
{
    window_agenda agenda = {0};
    if (!option_text(call, "policy").len && !option_is_on(call, "live")) {
        usage_error(call, "give the ChangeWindows with -p or --live");
        return EXIT_TROUBLE;
    }
    bool plan = option_is_on(call, "plan");
    size_t format = option_choice(call, "output");
    if (plan && format == FORMAT_ICS) {
        usage_error(call, "--plan prints text or json");
        return EXIT_TROUBLE;
    }
    bool troubled = false;
    admission_engine *engine = read_period(call, &agenda) ? load_engine(call, &troubled) : NULL;
    if (!engine) {
        return EXIT_TROUBLE;
    }
    agenda.windows = window_set_list(engine_windows(engine), &agenda.window_count);
    exit_status status = EXIT_PASSED;
    if (plan) {
        status = print_action_plan(call, engine, agenda.period, format == FORMAT_JSON);
    } else {
        troubled |= !print_agenda(call, &agenda);
    }
    engine_free(engine);
    return troubled ? EXIT_TROUBLE : status;
}

static const cli_option_group source_options = {
    "The cluster",
    (const cli_option[]){
        {.name = "policy", .letter = 'p', .operand = "PATH", .help = "ChangeWindows. Repeatable."},
        {.name = "live", .help = "Read the cluster's ChangeWindows too."},
        CONNECTION_OPTIONS,
        {0},
    },
};

static const cli_option_group period_options = {
    "Output",
    (const cli_option[]){
        {.name = "from",
         .operand = "TIME",
         .help = "The period's start: a date, or a time in RFC 3339. Default: now."},
        {.name = "to",
         .operand = "TIME",
         .help = "Its end, which is left out. Default: 14 days on."},
        {.name = "time-zone",
         .letter = 'z',
         .operand = "ZONE",
         .help = "The IANA zone of the timeline, and of dates given here. Default: UTC."},
        {.name = "output",
         .letter = 'o',
         .operand = "FORMAT",
         .choice = format_choice,
         .help = "Default: text."},
        {0},
    },
};

static const cli_option_group plan_options = {
    "Actions",
    (const cli_option[]){
        {.name = "plan",
         .help = "Show what the actions would write in each one's first window, to the objects in "
                 "-p or the cluster. Nothing is written."},
        {.name = "namespace",
         .letter = 'n',
         .operand = "OWN",
         .help = "Where admit itself runs. Actions never touch it."},
        {0},
    },
};

static const cli_example examples[] = {
    {"See the next two weeks on your own clock", "windows -p windows/ -z America/New_York"},
    {"Export a year for the team's calendar",
     "windows --live --from 2030-01-01 --to 2031-01-01 -o ics > freezes.ics"},
    {"See what a new window would do to a cluster", "windows --plan --live -p after-hours.yaml"},
    {0},
};

const cli_command windows_command = {
    .name = "windows",
    .summary = "List change windows over a period",
    .description = "Draws a timeline of the ChangeWindows, and says what each one blocks and when "
                   "it is open. Occurrences that overlap or touch are shown as one.\n\n"
                   "To ask about one change at one time, use check --at.",
    .examples = examples,
    .groups = (const cli_option_group *const[]){&source_options, &release_options, &period_options,
                                                &plan_options, NULL},
    .run = run_windows,
};
