#include "admission/decision.h"

#include "base/table.h"
#include "base/utf8.h"

enum { WARNINGS_TOTAL_CHARACTERS = 4096, WARNING_CUT_CHARACTERS = 256 };

const char *finding_action_name(finding_action action)
{
    static const char *const names[] = {
        [FINDING_DENY] = "Deny", [FINDING_WARN] = "Warn", [FINDING_AUDIT] = "Audit"};
    return names[action];
}

static bool fits_a_header(str text)
{
    for (size_t at = 0; at < text.len;) {
        if (utf8_is_control(utf8_next(text, &at))) {
            return false;
        }
    }
    return text.len && utf8_is_valid(text);
}

/* Which warning first takes the total past its limit; the count, if none does. */
static size_t first_overflow(const str_list *warnings)
{
    size_t total = 0;
    size_t index = 0;
    for (; index < warnings->count; index++) {
        total += fits_a_header(warnings->items[index]) ? utf8_count(warnings->items[index]) : 0;
        if (total > WARNINGS_TOTAL_CHARACTERS) {
            break;
        }
    }
    return index;
}

void decision_limit_warnings(arena *mem, admission_decision *decision)
{
    str_list distinct = str_list_distinct(mem, &decision->warnings);
    size_t overflow = first_overflow(&distinct);
    size_t total = 0;
    decision->warnings.count = 0;
    for (size_t i = 0; i < distinct.count && (i <= overflow || total < WARNINGS_TOTAL_CHARACTERS);
         i++) {
        str text = distinct.items[i];
        text.len = overflow < distinct.count ? utf8_offset(text, WARNING_CUT_CHARACTERS) : text.len;
        if (fits_a_header(text)) {
            total += utf8_count(text);
            VECTOR_PUSH(mem, &decision->warnings, text);
        }
    }
}
