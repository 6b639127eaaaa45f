#include "admission/chain/reinvocation.h"

void reinvocation_begin(const admission_pass *pass, reinvocation_record *record, value object)
{
    if (pass->reinvoked && !value_equal(record->last_output, object)) {
        reinvocation_note_change(pass, record);
    }
}

void reinvocation_end(reinvocation_record *record, value object)
{
    record->last_output = object;
}

bool reinvocation_allows(const admission_pass *pass, const reinvocation_record *record, str key)
{
    return !pass->reinvoked || table_get(&record->due, key);
}

void reinvocation_note_change(const admission_pass *pass, reinvocation_record *record)
{
    for (size_t i = 0; i < record->waiting.count; i++) {
        table_add_key(pass->mem, &record->due, record->waiting.items[i]);
    }
    record->waiting.count = 0;
    pass->memo->reinvocation_asked = true;
}

void reinvocation_wait(const admission_pass *pass, reinvocation_record *record, str key)
{
    VECTOR_PUSH(pass->mem, &record->waiting, key);
}
