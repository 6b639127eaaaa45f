/* A cron expression, a duration or a time. What is read must agree with what is written. */
#include "fuzz/fuzz.h"

#include "base/time_text.h"
#include "kube/syntax/cron.h"

void fuzz_one(arena *mem, str input)
{
    const int64_t now = 1893456001;
    admit_error err;
    cron_fields cron;
    if (cron_parse(input, &cron, &err)) {
        int64_t next = cron_next(&cron, now);
        REQUIRE(mem, next == INT64_MAX || (next >= now && cron_next(&cron, next) == next));
    }
    cron_check_standard(mem, input, &err);

    int64_t nanos = 0;
    int64_t again = 0;
    if (duration_parse(input, &nanos)) {
        REQUIRE(mem, duration_parse(duration_text(mem, nanos), &again) && again == nanos);
    } else {
        duration_parse_error(mem, input);
    }
    instant moment;
    if (rfc3339_parse(input, &moment)) {
        buffer text = buffer_make(mem);
        buffer_add_rfc3339(&text, moment);
        instant read_back;
        REQUIRE(mem, !rfc3339_parse(buffer_str(&text), &read_back) ||
                         read_back.seconds == moment.seconds);
    }
}
