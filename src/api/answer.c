#include "api/answer.h"

#include "admission/decision_json.h"
#include "base/limits.h"

#include <stdlib.h>

const char *admit_version(void)
{
    return ADMIT_VERSION;
}

bool release_from_minor(unsigned minor, kube_release *release)
{
    *release = minor ? minor : KUBE_NEWEST;
    return *release >= KUBE_OLDEST && *release <= KUBE_NEWEST;
}

admit_answer *admit_answer_new(void)
{
    admit_answer *answer = malloc(sizeof *answer);
    if (answer) {
        answer->mem = arena_make(LIMIT_REQUEST_MEMORY);
        answer_reset(answer);
    }
    return answer;
}

void admit_answer_free(admit_answer *answer)
{
    if (answer) {
        arena_free(&answer->mem);
        free(answer);
    }
}

void answer_reset(admit_answer *answer)
{
    arena_reset(&answer->mem);
    *answer = (admit_answer){.mem = answer->mem, .message = "", .json = ""};
}

bool answer_fail(admit_answer *answer, str message)
{
    const char *copy = str_to_c(&answer->mem, message);
    *answer =
        (admit_answer){.mem = answer->mem,
                       .json = "",
                       .cost = answer->cost,
                       .message = arena_failed(&answer->mem) ? arena_failure(&answer->mem) : copy};
    return false;
}

int admit_answer_code(const admit_answer *answer)
{
    return answer->decision.status.code;
}

const char *admit_answer_message(const admit_answer *answer)
{
    return answer->message;
}

const char *admit_answer_json(admit_answer *answer)
{
    if (!answer->json) {
        buffer out = buffer_make(&answer->mem);
        buffer_add_byte(&out, '{');
        decision_write_json(&out, &answer->mem, &answer->decision, answer->decision.object);
        buffer_add(&out, STR("}\0"));
        answer->json = arena_failed(&answer->mem) ? "" : out.data;
    }
    return answer->json;
}

uint64_t admit_answer_cost(const admit_answer *answer)
{
    return answer->cost;
}
