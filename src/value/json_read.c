/* JSON text to values, by way of simdjson's tape. */
#include "value/json.h"

#include "base/limits.h"
#include "shim/json_tape.h"
#include "value/json_repair.h"
#include "value/members.h"

typedef struct tape_reader {
    arena *mem;
    const uint64_t *root;
    const char *strings;
} tape_reader;

enum { TYPE_SHIFT = 56, COUNT_SHIFT = 32, COUNT_SATURATED = 0xFFFFFF };

static char word_type(uint64_t word)
{
    return (char)(word >> TYPE_SHIFT);
}

static value read_string(const tape_reader *reader, uint64_t word)
{
    const char *start = reader->strings + (word << 8 >> 8);
    uint32_t len = 0;
    memcpy(&len, start, sizeof len);
    return value_string((str){start + sizeof len, len});
}

/* The word after the container that `opener` starts. The tape counts from the word before root. */
static const uint64_t *container_end(const tape_reader *reader, const uint64_t *opener)
{
    return reader->root - 1 + (uint32_t)*opener;
}

/* The number of elements; or, when there are too many for the tape to say, a bound on it. */
static size_t container_room(const tape_reader *reader, const uint64_t *opener)
{
    size_t count = (*opener >> COUNT_SHIFT) & COUNT_SATURATED;
    return count < COUNT_SATURATED ? count : (size_t)(container_end(reader, opener) - opener);
}

static const uint64_t *read_other(const tape_reader *reader, const uint64_t *word, value *out);

/* Each reader returns the word after its value. Most values are strings, so they cost no call. */
static inline const uint64_t *read_value(const tape_reader *reader, const uint64_t *word,
                                         value *out)
{
    if (word_type(*word) != '"') {
        return read_other(reader, word, out);
    }
    *out = read_string(reader, *word);
    return word + 1;
}

static const uint64_t *read_list(const tape_reader *reader, const uint64_t *opener, value *out)
{
    const uint64_t *closer = container_end(reader, opener) - 1;
    value *items = ARENA_ARRAY(reader->mem, value, container_room(reader, opener));
    size_t count = 0;
    for (const uint64_t *word = opener + 1; items && word < closer; count++) {
        word = read_value(reader, word, &items[count]);
    }
    *out = value_list(items, count);
    return closer + 1;
}

static const uint64_t *read_map(const tape_reader *reader, const uint64_t *opener, value *out)
{
    const uint64_t *closer = container_end(reader, opener) - 1;
    value_member *members = ARENA_ARRAY(reader->mem, value_member, container_room(reader, opener));
    size_t count = 0;
    for (const uint64_t *word = opener + 1; members && word < closer; count++) {
        members[count].key = read_string(reader, *word);
        word = read_value(reader, word + 1, &members[count].value);
    }
    *out = value_map_last_wins(reader->mem, members, count);
    return closer + 1;
}

static const uint64_t *read_other(const tape_reader *reader, const uint64_t *word, value *out)
{
    switch (word_type(*word)) {
    case '{':
        return read_map(reader, word, out);
    case '[':
        return read_list(reader, word, out);
    case 'l':
        *out = value_int((int64_t)word[1]);
        return word + 2;
    case 'u': /* too large for an int64 */
        *out = value_double((double)word[1]);
        return word + 2;
    case 'd':
        *out = (value){.kind = VALUE_DOUBLE, .as.natural = word[1]};
        return word + 2;
    case 'n':
        *out = value_null();
        return word + 1;
    default:
        *out = value_bool(word_type(*word) == 't');
        return word + 1;
    }
}

static value parse_strict(arena *mem, str text)
{
    value root = value_absent();
    json_tape tape;
    if (text.len && json_tape_parse(text.data, text.len, LIMIT_NESTING_DEPTH, &tape)) {
        tape_reader reader = {mem, tape.words, arena_copy(mem, tape.strings, tape.strings_size)};
        if (reader.strings) {
            read_value(&reader, tape.words, &root);
        }
    }
    json_tape_release();
    return root;
}

value json_parse(arena *mem, str text, admit_error *err)
{
    value root = parse_strict(mem, text);
    if (root.kind == VALUE_ABSENT) {
        buffer repaired = buffer_make(mem);
        if (!json_repair(&repaired, text, err)) {
            return root;
        }
        root = parse_strict(mem, buffer_str(&repaired));
    }
    if (root.kind == VALUE_ABSENT || arena_failed(mem)) {
        error_set(err, "not enough memory to read the document");
        return value_absent();
    }
    return root;
}
