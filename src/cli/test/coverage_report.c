#include "cli/test/coverage_report.h"

#include "base/printable.h"
#include "base/utf8.h"
#include "input/document.h"

#include <inttypes.h>

enum { LONGEST_SOURCE = 80 };

typedef struct tally {
    size_t covered;
    size_t wanted;
} tally;

static void tally_outcomes(tally *total, const coverage_point *point)
{
    for (size_t way = 0; way < 2; way++) {
        total->wanted += point->wanted[way];
        total->covered += point->wanted[way] && point->seen[way];
    }
}

double coverage_percent(const coverage *seen)
{
    tally total = {0};
    for (size_t i = 0; i < seen->points.count; i++) {
        tally_outcomes(&total, seen->points.items[i]);
    }
    size_t tenths = total.covered * 1000 / MAX_OF(total.wanted, 1);
    return (double)tenths / 10;
}

static str on_one_line(arena *mem, str text)
{
    str_list lines = {0};
    for (str line; text.len;) {
        str_cut(text, '\n', &line, &text);
        VECTOR_PUSH(mem, &lines, utf8_trim(line));
    }
    text = str_join(mem, lines.items, lines.count, STR(" "));
    return text.len > LONGEST_SOURCE
               ? STR_CONCAT(mem, utf8_truncate(text, LONGEST_SOURCE), STR("..."))
               : text;
}

str coverage_gap(arena *mem, const coverage_point *point)
{
    bool lacks_false = point->wanted[false] && !point->seen[false];
    bool lacks_true = point->wanted[true] && !point->seen[true];
    if (!lacks_false && !lacks_true) {
        return STR("");
    }
    if (point->sort == COVERAGE_POLICY) {
        return STR("never matched");
    }
    str gap = !lacks_true   ? STR("never false: ")
              : lacks_false ? STR("never true or false: ")
                            : STR("never true: ");
    return STR_CONCAT(mem, gap, on_one_line(mem, point->text));
}

static int compare_points(const void *a, const void *b)
{
    const coverage_point *left = *(coverage_point *const *)a;
    const coverage_point *right = *(coverage_point *const *)b;
    int order = str_compare(left->file, right->file);
    order = order ? order : (left->line > right->line) - (left->line < right->line);
    return order ? order : (left->number > right->number) - (left->number < right->number);
}

void coverage_sort_points(coverage *seen)
{
    VECTOR_SORT(&seen->points, compare_points);
}

void coverage_write_text(buffer *out, const coverage *seen)
{
    tally totals[COVERAGE_SORTS] = {0};
    for (size_t i = 0; i < seen->points.count; i++) {
        const coverage_point *point = seen->points.items[i];
        str gap = coverage_gap(out->mem, point);
        tally_outcomes(&totals[point->sort], point);
        if (gap.len) {
            buffer_add_place(out, point->file, point->line, 0);
            buffer_add_printable(out,
                                 STR_CONCAT(out->mem, STR(": "), point->policy, STR(": "), gap));
            buffer_add_byte(out, '\n');
        }
    }
    static const char *const names[COVERAGE_SORTS] = {"policies", "validations", "branches"};
    buffer_add_format(out, "Coverage %g%%", coverage_percent(seen));
    for (size_t sort = 0; sort < COVERAGE_SORTS; sort++) {
        buffer_add_format(out, "%s %s %zu/%zu", sort ? "," : ":", names[sort], totals[sort].covered,
                          totals[sort].wanted);
    }
    buffer_add_byte(out, '\n');
}

static uint64_t runs_of(const coverage_point *point)
{
    return point->seen[false] + point->seen[true];
}

/* A policy is a function to lcov. */
static void add_functions(buffer *out, coverage_point *const *points, size_t count)
{
    tally total = {0};
    for (size_t i = 0; i < count; i++) {
        const coverage_point *point = points[i];
        if (point->sort == COVERAGE_POLICY) {
            buffer_add_format(out, "FN:%u,%.*s\nFNDA:%" PRIu64 ",%.*s\n", point->line,
                              STR_ARG(point->policy), runs_of(point), STR_ARG(point->policy));
            tally_outcomes(&total, point);
        }
    }
    buffer_add_format(out, "FNF:%zu\nFNH:%zu\n", total.wanted, total.covered);
}

static void add_branches(buffer *out, coverage_point *const *points, size_t count)
{
    tally total = {0};
    for (size_t i = 0; i < count; i++) {
        const coverage_point *point = points[i];
        if (point->sort == COVERAGE_POLICY) {
            continue;
        }
        tally_outcomes(&total, point);
        for (int way = 1; way >= 0; way--) {
            if (point->wanted[way]) {
                buffer_add_format(out, "BRDA:%u,%zu,%d,", point->line, i, !way);
                buffer_add_format(out, runs_of(point) ? "%" PRIu64 "\n" : "-\n", point->seen[way]);
            }
        }
    }
    buffer_add_format(out, "BRF:%zu\nBRH:%zu\n", total.wanted, total.covered);
}

static void add_lines(buffer *out, coverage_point *const *points, size_t count)
{
    tally total = {0};
    uint64_t runs = 0;
    for (size_t i = 0; i < count; i++) {
        runs = MAX_OF(runs, runs_of(points[i]));
        if (i + 1 == count || points[i + 1]->line != points[i]->line) {
            buffer_add_format(out, "DA:%u,%" PRIu64 "\n", points[i]->line, runs);
            total.wanted++;
            total.covered += runs > 0;
            runs = 0;
        }
    }
    buffer_add_format(out, "LF:%zu\nLH:%zu\n", total.wanted, total.covered);
}

void coverage_write_lcov(buffer *out, const coverage *seen)
{
    for (size_t first = 0, count = 0; first < seen->points.count; first += count) {
        coverage_point *const *points = seen->points.items + first;
        count = 1;
        while (first + count < seen->points.count &&
               str_equal(points[count]->file, points[0]->file)) {
            count++;
        }
        buffer_add_c(out, "TN:\nSF:");
        buffer_add_printable(out, points[0]->file);
        buffer_add_byte(out, '\n');
        add_functions(out, points, count);
        add_branches(out, points, count);
        add_lines(out, points, count);
        buffer_add_c(out, "end_of_record\n");
    }
}
