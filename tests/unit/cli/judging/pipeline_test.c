#include "cli/judging/pipeline.h"

#include "input/reader.h"
#include "support/test.h"

#include <sched.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

enum { DOCUMENTS = 3000 };

/* The stages run on other threads, where cmocka cannot fail a test, so they only count. */
typedef struct progress {
    int64_t entered;
    int64_t finished;
    int64_t stop_after;
    size_t entered_out_of_order;
    size_t finished_out_of_order;
} progress;

static int64_t number_of(const pipeline_job *job)
{
    return value_integer(*(const value *)job->data);
}

static void parse(void *context, pipeline_job *job)
{
    (void)context;
    value number = document_parse(job->doc);
    job->data = arena_copy(&job->mem, &number, sizeof number);
}

static void enter(void *context, pipeline_job *job)
{
    progress *seen = context;
    seen->entered_out_of_order += number_of(job) != seen->entered++;
}

static void work(void *context, pipeline_job *job, arena *scratch)
{
    (void)context;
    (void)scratch;
    if (number_of(job) % 97 == 0) {
        sched_yield(); /* so that later jobs overtake this one */
    }
}

static bool finish(void *context, pipeline_job *job)
{
    progress *seen = context;
    seen->finished_out_of_order += number_of(job) != seen->finished++;
    return seen->finished != seen->stop_after;
}

static bool run_numbers(size_t threads, progress *seen)
{
    int file = memfd_create("numbers", 0);
    for (int i = 0; i < DOCUMENTS; i++) {
        dprintf(file, "---\n%d\n", i);
    }
    str path = str_format(test_arena(), "/proc/self/fd/%d", file);
    document_reader reader;
    reader_open(&reader, &path, 1);
    bool complete = pipeline_run(reader_source(&reader), threads,
                                 &(pipeline_stages){parse, enter, work, finish}, seen);
    assert_true(reader_close(&reader));
    close(file);
    assert_int_equal(seen->entered_out_of_order + seen->finished_out_of_order, 0);
    assert_int_equal(seen->entered, seen->finished);
    return complete;
}

TEST(keeps_order_on_any_number_of_threads)
{
    for (size_t threads = 0; threads <= 5; threads++) {
        progress seen = {0};
        assert_true(run_numbers(threads, &seen));
        assert_int_equal(seen.finished, DOCUMENTS);
    }
}

TEST(stops_reading_but_finishes_what_it_began)
{
    progress seen = {.stop_after = 100};
    assert_false(run_numbers(4, &seen));
    assert_in_range(seen.finished, 100, DOCUMENTS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_order_on_any_number_of_threads),
        cmocka_unit_test(stops_reading_but_finishes_what_it_began),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
