/* The agenda for a terminal. The timeline is laid out by the zone's clock, so that days line up. */
#include "admission/window/summary.h"
#include "cli/console.h"
#include "cli/windows/agenda.h"

#include <time.h>

enum { MOST_CELLS = 62, WIDEST_NAME = 30, MOST_LISTED = 10, LONGEST_DATE = 64 };

#define WEEK_SECONDS (7 * DAY_SECONDS)
#define FIRST_MONDAY (4 * DAY_SECONDS)

typedef struct timeline_scale {
    int64_t cell;          /* seconds */
    int64_t tick;          /* between labels; a multiple of `cell` */
    const char *rulers[2]; /* strftime formats */
} timeline_scale;

static const timeline_scale scales[] = {
    {5 * MINUTE_SECONDS, HOUR_SECONDS, {"%a %-d", "%H:%M"}},
    {30 * MINUTE_SECONDS, 3 * HOUR_SECONDS, {"%a %-d", "%H:%M"}},
    {HOUR_SECONDS, 6 * HOUR_SECONDS, {"%a %-d", "%H:%M"}},
    {3 * HOUR_SECONDS, DAY_SECONDS, {"%b", "%a %-d"}},
    {6 * HOUR_SECONDS, DAY_SECONDS, {"%a", "%-d"}},
    {12 * HOUR_SECONDS, WEEK_SECONDS, {"%Y", "%a %-d %b"}},
    {DAY_SECONDS, WEEK_SECONDS, {"%Y", "%-d %b"}},
    {WEEK_SECONDS, WEEK_SECONDS, {"%Y", "%b"}},
};

typedef struct timeline {
    buffer *out;
    const window_agenda *agenda;
    bool colour;
    timeline_scale scale;
    time_span clock; /* the period */
    int64_t origin;  /* where the first cell starts */
    size_t cells;
    size_t margin;
} timeline;

/* A window and its run of the agenda's openings. */
typedef struct timeline_row {
    const change_window *window;
    size_t first;
    size_t end;
} timeline_row;

static int64_t clock_at(const window_agenda *agenda, int64_t at)
{
    return at + time_zone_offset(agenda->zone, at);
}

static str clock_text(arena *mem, const char *format, int64_t clock)
{
    struct tm parts;
    char text[LONGEST_DATE];
    time_t seconds = clock;
    return str_copy(mem,
                    (str){text, strftime(text, sizeof text, format, gmtime_r(&seconds, &parts))});
}

static str time_text(const timeline *line, int64_t at)
{
    if (at == TIME_LONG_AGO || at == TIME_FAR_OFF) {
        return at == TIME_LONG_AGO ? STR("long before") : STR("long after");
    }
    return clock_text(line->out->mem, at % MINUTE_SECONDS ? "%a %F %T" : "%a %F %R",
                      clock_at(line->agenda, at));
}

/* Takes the finest scale that fits; past the table's end, cells keep doubling. */
static void choose_scale(timeline *line)
{
    for (size_t i = 0; !i || line->cells > MOST_CELLS; i++) {
        int64_t doubled = 2 * line->scale.cell;
        line->scale =
            i < COUNT_OF(scales) ? scales[i] : (timeline_scale){doubled, doubled, {"%Y", "%b"}};
        int64_t cell = line->scale.cell;
        line->origin = floor_divide(line->clock.start - FIRST_MONDAY, cell) * cell + FIRST_MONDAY;
        line->cells = (size_t)((line->clock.end - line->origin + cell - 1) / cell);
    }
}

/* A label stands at each tick where it changes, if there is room. */
static void add_ruler(const timeline *line, const char *format)
{
    buffer ruler = buffer_make(line->out->mem);
    str last = {0};
    for (size_t i = 0; i < line->cells; i++) {
        int64_t clock = line->origin + (int64_t)i * line->scale.cell;
        str label = clock_text(ruler.mem, format, MAX_OF(clock, line->clock.start));
        if ((clock - FIRST_MONDAY) % line->scale.tick || str_equal(label, last)) {
            continue;
        }
        if (ruler.len < line->margin + i) {
            buffer_add_repeated(&ruler, ' ', line->margin + i - ruler.len);
            buffer_add(&ruler, label);
        }
        last = label;
    }
    buffer_add_styled(line->out, line->colour, STYLE_FAINT, buffer_str(&ruler));
    buffer_add_byte(line->out, '\n');
}

static bool denies(const change_window *window, entry_moment when)
{
    for (size_t i = 0; i < window->entries.count; i++) {
        if (window->entries.items[i].action == FINDING_DENY &&
            window->entries.items[i].when == when) {
            return true;
        }
    }
    return false;
}

typedef enum cell_mark { MARK_DENIES, MARK_DENIES_PARTLY, MARK_OPEN, MARK_CLOSED } cell_mark;

static const struct {
    const char *glyph;
    text_style style;
    const char *meaning;
} marks[] = {
    [MARK_DENIES] = {"█", STYLE_RED, "denies"},
    [MARK_DENIES_PARTLY] = {"▒", STYLE_RED, "denies part of the time"},
    [MARK_OPEN] = {"─", STYLE_GREEN, "open"},
    [MARK_CLOSED] = {"·", STYLE_FAINT, "closed"},
};

static void add_mark(const timeline *line, cell_mark mark)
{
    buffer_add_styled(line->out, line->colour, marks[mark].style, str_from(marks[mark].glyph));
}

/* Moves `row->first` past the openings that end before the cell. */
static cell_mark mark_cell(const timeline *line, timeline_row *row, time_span cell)
{
    const window_agenda *agenda = line->agenda;
    bool ever_open = false;
    bool ever_closed = true;
    for (; row->first < row->end; row->first++) {
        time_span span = agenda->openings.items[row->first].span;
        int64_t start = clock_at(agenda, MAX_OF(span.start, agenda->period.start));
        int64_t end = clock_at(agenda, MIN_OF(span.end, agenda->period.end));
        if (end > cell.start) {
            ever_open = start < cell.end;
            ever_closed = start > cell.start || end < cell.end;
            break;
        }
    }
    bool when_open = denies(row->window, WHEN_ACTIVE);
    bool when_closed = denies(row->window, WHEN_INACTIVE);
    if ((ever_open && when_open) || (ever_closed && when_closed)) {
        bool relents = (ever_open && !when_open) || (ever_closed && !when_closed);
        return relents ? MARK_DENIES_PARTLY : MARK_DENIES;
    }
    return ever_open ? MARK_OPEN : MARK_CLOSED;
}

static void add_bar(const timeline *line, timeline_row row)
{
    str name = row.window->name;
    bool fits = name.len < line->margin;
    buffer_add_styled(line->out, line->colour, STYLE_BOLD, name);
    buffer_add_c(line->out, fits ? "" : "\n");
    buffer_add_repeated(line->out, ' ', line->margin - (fits ? name.len : 0));
    for (size_t i = 0; i < line->cells; i++) {
        int64_t start = line->origin + (int64_t)i * line->scale.cell;
        time_span cell = {MAX_OF(start, line->clock.start),
                          MIN_OF(start + line->scale.cell, line->clock.end)};
        add_mark(line, mark_cell(line, &row, cell));
    }
    buffer_add_byte(line->out, '\n');
}

static void add_legend(const timeline *line)
{
    buffer_add_byte(line->out, '\n');
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        add_mark(line, (cell_mark)i);
        buffer_add_format(line->out, " %s   ", marks[i].meaning);
    }
    int64_t cell = line->scale.cell;
    int64_t unit = cell % HOUR_SECONDS  ? MINUTE_SECONDS
                   : cell % DAY_SECONDS ? HOUR_SECONDS
                                        : DAY_SECONDS;
    buffer_add_c(line->out, "one cell: ");
    buffer_add_int(line->out, cell / unit);
    buffer_add_c(line->out, unit == MINUTE_SECONDS ? "m\n" : unit == HOUR_SECONDS ? "h\n" : "d\n");
}

static void add_detail(const timeline *line, text_style style, str text)
{
    buffer_add_c(line->out, "  ");
    buffer_add_styled(line->out, line->colour, style, text);
    buffer_add_byte(line->out, '\n');
}

static void add_details(const timeline *line, timeline_row row)
{
    arena *mem = line->out->mem;
    buffer_add_byte(line->out, '\n');
    buffer_add_styled(line->out, line->colour, STYLE_BOLD, row.window->name);
    buffer_add_byte(line->out, '\n');
    str_list sentences = summarise_window(mem, row.window);
    for (size_t i = 0; i < sentences.count; i++) {
        add_detail(line, STYLE_NONE, sentences.items[i]);
    }
    size_t count = row.end - row.first;
    for (size_t i = 0; i < MIN_OF(count, MOST_LISTED); i++) {
        time_span span = line->agenda->openings.items[row.first + i].span;
        add_detail(line, STYLE_CYAN,
                   STR_CONCAT(mem, STR("open "), time_text(line, span.start), STR(" to "),
                              time_text(line, span.end)));
    }
    if (count > MOST_LISTED) {
        add_detail(line, STYLE_FAINT,
                   str_format(mem, "and %zu more, which -o json lists", count - MOST_LISTED));
    } else if (!count) {
        int64_t end = line->agenda->period.end;
        int64_t next = schedules_find(&row.window->times->schedules, end, end, end).start;
        add_detail(line, STYLE_FAINT,
                   next == TIME_FAR_OFF
                       ? STR("never opens")
                       : STR_CONCAT(mem, STR("closed until "), time_text(line, next)));
    }
}

static void add_rows(const timeline *line, void (*add)(const timeline *line, timeline_row row))
{
    const window_agenda *agenda = line->agenda;
    timeline_row row = {0};
    for (size_t i = 0; i < agenda->window_count; i++) {
        row = (timeline_row){agenda->windows[i], row.end, row.end};
        while (row.end < agenda->openings.count && agenda->openings.items[row.end].window == i) {
            row.end++;
        }
        add(line, row);
    }
}

void agenda_write_text(buffer *out, const window_agenda *agenda, bool colour)
{
    time_span clock = {clock_at(agenda, agenda->period.start),
                       clock_at(agenda, agenda->period.end)};
    /* The clock may go back during a short period. */
    clock.end = MAX_OF(clock.end, clock.start + 1);
    timeline line = {out, agenda, colour, .clock = clock};
    for (size_t i = 0; i < agenda->window_count; i++) {
        line.margin = MAX_OF(line.margin, MIN_OF(agenda->windows[i]->name.len, WIDEST_NAME) + 2);
    }
    choose_scale(&line);
    buffer_add(out, STR_CONCAT(out->mem, time_text(&line, agenda->period.start), STR(" to "),
                               time_text(&line, agenda->period.end), STR(", "), agenda->zone_name,
                               STR("\n\n")));
    add_ruler(&line, line.scale.rulers[0]);
    add_ruler(&line, line.scale.rulers[1]);
    add_rows(&line, add_bar);
    add_legend(&line);
    add_rows(&line, add_details);
}
