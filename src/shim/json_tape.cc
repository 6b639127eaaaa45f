#include "shim/json_tape.h"

#include <algorithm>
#include <pthread.h>
#include <simdjson.h>

namespace
{
constexpr size_t kept_capacity = size_t{1} << 20;
constexpr uint64_t payload_mask = (uint64_t{1} << 56) - 1;

/* Setting up a parser costs more than a parse, so each thread keeps one. A key frees it, because
 * glibc aborts if it has no memory to register a thread_local's destructor. */
thread_local simdjson::dom::parser *kept_parser;

void free_parser(void *parser)
{
    delete static_cast<simdjson::dom::parser *>(parser);
    kept_parser = nullptr;
}

/* The program loads simdjson at the first call, which may throw; the parser's own calls must not.
 */
bool library_is_loaded()
{
    try {
        simdjson::get_active_implementation();
        return true;
    } catch (const std::exception &) {
        return false;
    }
}

simdjson::dom::parser *thread_parser()
{
    static pthread_key_t key;
    static const bool has_key = pthread_key_create(&key, free_parser) == 0;
    if (!kept_parser && has_key && library_is_loaded()) {
        kept_parser = new (std::nothrow) simdjson::dom::parser;
        if (pthread_setspecific(key, kept_parser) != 0) {
            free_parser(kept_parser);
        }
    }
    return kept_parser;
}
} // namespace

bool json_tape_parse(const char *text, size_t len, size_t max_depth, json_tape *tape)
{
    if (!thread_parser()) {
        return false;
    }
    simdjson::dom::parser &parser = *kept_parser;
    /* simdjson counts the document itself as a level. */
    if (parser.max_depth() != max_depth + 1 && parser.allocate(len, max_depth + 1)) {
        return false;
    }
    if (parser.parse(text, len).error()) {
        return false;
    }
    /* On the tape a string takes at most three bytes more than in the text. */
    const size_t word_count = parser.doc.tape[0] & payload_mask;
    tape->words = parser.doc.tape.get() + 1;
    tape->strings = reinterpret_cast<const char *>(parser.doc.string_buf.get());
    tape->strings_size = std::min(len + 3 * word_count, 5 * len / 3 + simdjson::SIMDJSON_PADDING);
    return true;
}

void json_tape_release(void)
{
    if (kept_parser && kept_parser->capacity() > kept_capacity) {
        *kept_parser = simdjson::dom::parser();
    }
}
