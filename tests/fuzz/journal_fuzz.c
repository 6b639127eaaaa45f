/* The text of a journal. One that opens must open again once it has been stored. */
#include "fuzz/fuzz.h"

#include "base/base64.h"
#include "controller/journal.h"
#include "value/edit.h"

void fuzz_one(arena *mem, str input)
{
    value data = VALUE_OBJECT(mem, {"journal.json", value_string(base64_encode(mem, input))});
    value secret = value_with_at(mem, VALUE_OBJECT(mem, {"data", data}), "metadata.name",
                                 value_text("journal.night"));
    action_journal read = journal_from_secret(mem, secret);
    if (!read.unreadable.len) {
        action_journal again = journal_from_secret(mem, journal_to_secret(mem, &read));
        REQUIRE(mem, !again.unreadable.len && again.entries.count == read.entries.count);
    }
}
