#include "input/reader.h"

#include "base/limits.h"
#include "input/split.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <unistd.h>

enum { FIRST_CAPACITY = 96 << 10 };

void reader_open(document_reader *reader, const str *paths, size_t count)
{
    *reader = (document_reader){.descriptor = -1};
    for (size_t i = 0; i < count; i++) {
        input_files_add(&reader->mem, &reader->files, paths[i]);
    }
}

void reader_open_text(document_reader *reader, str name, str text)
{
    *reader = (document_reader){.descriptor = -1, .name = name, .unread = text, .line = 1};
}

static void close_file(document_reader *reader)
{
    if (reader->descriptor >= 0) {
        close(reader->descriptor);
    }
    reader->descriptor = -1;
}

/* Moves what is unread to the front of a buffer with at least as much room again. */
static int make_room(document_reader *reader)
{
    size_t kept = reader->unread.len;
    if (kept > LIMIT_DOCUMENT_BYTES) {
        return EFBIG;
    }
    if (kept) {
        reader->unread.data = memmove(reader->bytes, reader->unread.data, kept);
    }
    size_t needed = MIN_OF(MAX_OF(2 * kept, FIRST_CAPACITY), LIMIT_DOCUMENT_BYTES + 1);
    if (needed > reader->capacity) {
        char *larger = realloc(reader->bytes, needed);
        if (!larger) {
            return ENOMEM;
        }
        reader->bytes = larger;
        reader->capacity = needed;
    }
    reader->unread.data = reader->bytes;
    return 0;
}

/* Fills the buffer to the brim, so that a long document is searched only a few times. These
 * functions return an errno, or 0. */
static int read_more(document_reader *reader)
{
    int error = make_room(reader);
    while (!error && reader->descriptor >= 0 && reader->unread.len < reader->capacity) {
        size_t filled = reader->unread.len;
        ssize_t count = read(reader->descriptor, reader->bytes + filled, reader->capacity - filled);
        if (count > 0) {
            reader->unread.len += (size_t)count;
        } else if (count == 0) {
            close_file(reader);
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    return error;
}

/* Windows PowerShell's > writes UTF-16. Such a file is read whole. */
static int convert_utf16(document_reader *reader)
{
    int error = 0;
    while (!error && reader->descriptor >= 0) {
        error = read_more(reader);
    }
    size_t unconverted = reader->unread.len;
    size_t capacity = unconverted / 2 * 3;
    char *converted = error ? NULL : malloc(capacity);
    if (!converted) {
        return error ? error : ENOMEM;
    }
    char *from = reader->bytes;
    char *to = converted;
    size_t room = capacity;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    error = iconv(converter, &from, &unconverted, &to, &room) == (size_t)-1 ? EILSEQ : 0;
    iconv_close(converter);
    free(reader->bytes);
    reader->bytes = converted;
    reader->capacity = capacity;
    reader->unread = (str){converted, capacity - room};
    return error;
}

static int open_file(document_reader *reader, const input_file *file)
{
    bool is_stdin = !strcmp(file->path, "-");
    reader->name = is_stdin ? STR("<stdin>") : str_from(file->path);
    reader->name = reader->name.len ? reader->name : STR("\"\"");
    reader->line = 1;
    reader->after_json = str_has_suffix(reader->name, STR(".jsonl"));
    if (file->error) {
        return file->error;
    }
    reader->descriptor = is_stdin ? dup(STDIN_FILENO) : open(file->path, O_RDONLY | O_CLOEXEC);
    int error = reader->descriptor < 0 ? errno : read_more(reader);
    bool is_utf16 = str_has_prefix(reader->unread, STR("\xFF\xFE")) ||
                    str_has_prefix(reader->unread, STR("\xFE\xFF"));
    return !error && is_utf16 ? convert_utf16(reader) : error;
}

static int find_document(document_reader *reader, document_span *span)
{
    int error = 0;
    while (!error) {
        *span = split_document(reader->unread, reader->after_json);
        if (span->end < reader->unread.len || reader->descriptor < 0) {
            break;
        }
        error = read_more(reader);
    }
    return error;
}

static void abandon_file(document_reader *reader, int error, document *doc)
{
    close_file(reader);
    reader->unread = STR("");
    doc->line = error == EFBIG ? reader->line : 0;
    doc->failure = error == EFBIG ? str_format(doc->mem, "a document is larger than %zu MiB",
                                               LIMIT_DOCUMENT_BYTES / MEBIBYTES(1))
                                  : str_format(doc->mem, "cannot read: %s", strerror(error));
}

static void take_document(document_reader *reader, const document_span *span, document *doc)
{
    doc->text = str_copy(doc->mem, str_slice(reader->unread, span->start, span->end));
    doc->line = reader->line + span->lines_before;
    doc->is_json = span->is_json;
    doc->helm_source = str_copy(doc->mem, span->helm_source);
    if (span->bad_separator) {
        doc->failure = STR("only a comment may follow the --- that separates documents");
    }
    reader->unread = str_skip(reader->unread, span->end);
    reader->line = doc->line + span->lines_within;
    reader->after_json = span->is_json;
}

document *reader_next(document_reader *reader, arena *mem)
{
    document_span span = {0};
    int error = find_document(reader, &span);
    while (!error && span.start == span.end) {
        reader->unread = STR("");
        if (reader->next_file == reader->files.count) {
            return NULL;
        }
        error = open_file(reader, &reader->files.items[reader->next_file++]);
        error = error ? error : find_document(reader, &span);
    }
    document *doc = ARENA_NEW(mem, document);
    if (!doc) {
        reader->mem.failed = true;
        return NULL;
    }
    doc->mem = mem;
    doc->file = str_copy(mem, reader->name);
    if (error) {
        abandon_file(reader, error, doc);
    } else {
        take_document(reader, &span, doc);
    }
    return doc;
}

static document *next_of_reader(void *reader, arena *mem)
{
    return reader_next(reader, mem);
}

document_source reader_source(document_reader *reader)
{
    return (document_source){next_of_reader, reader};
}

bool reader_close(document_reader *reader)
{
    bool complete = !arena_failed(&reader->mem);
    close_file(reader);
    free(reader->bytes);
    arena_free(&reader->mem);
    return complete;
}
