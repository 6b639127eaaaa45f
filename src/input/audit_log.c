#include "input/audit_log.h"

#include "base/limits.h"
#include "base/time_text.h"
#include "base/utf8.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <unistd.h>
#include <zlib.h>

enum { READ_BYTES = 128 << 10, WINDOW_BYTES = 16 << 20 };

typedef struct log_file {
    str name;
    gzFile stream; /* NULL once it has been read */
    char *bytes;
    size_t capacity;
    str unread; /* within `bytes` */
    uint32_t line;
    int64_t reached;     /* the latest time seen in it, in microseconds */
    const char *failure; /* still to be reported */
} log_file;

typedef struct log_line {
    TAILQ_ENTRY(log_line) link;
    const log_file *file;
    int64_t time;
    uint32_t number;
    size_t len;
    char text[];
} log_line;

struct audit_log {
    arena *mem;
    VECTOR(log_file) files;
    TAILQ_HEAD(line_queue, log_line) window; /* by time */
    size_t window_lines;
    size_t window_bytes;
};

static void close_file(log_file *file)
{
    if (file->stream) {
        gzclose(file->stream);
    }
    file->stream = NULL;
}

static void close_log(void *resource)
{
    audit_log *log = resource;
    for (size_t i = 0; i < log->files.count; i++) {
        close_file(&log->files.items[i]);
        free(log->files.items[i].bytes);
    }
    for (log_line *line = TAILQ_FIRST(&log->window), *next = NULL; line; line = next) {
        next = TAILQ_NEXT(line, link);
        free(line);
    }
}

static void add_file(audit_log *log, const char *path)
{
    bool is_stdin = !strcmp(path, "-");
    log_file file = {.name = is_stdin ? STR("<stdin>") : str_copy(log->mem, str_from(path)),
                     .stream = is_stdin ? gzdopen(dup(STDIN_FILENO), "r") : gzopen(path, "re")};
    file.failure = file.stream ? NULL : strerror(errno);
    size_t before = log->files.count;
    VECTOR_PUSH(log->mem, &log->files, file);
    if (log->files.count == before) {
        close_file(&file);
    }
}

static void add_path(audit_log *log, const char *path)
{
    struct dirent **entries = NULL;
    int count = strcmp(path, "-") != 0 ? scandir(path, &entries, NULL, alphasort) : -1;
    if (count < 0) {
        add_file(log, path);
    }
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.' && entries[i]->d_type != DT_DIR) {
            add_file(log,
                     str_to_c(log->mem, str_format(log->mem, "%s/%s", path, entries[i]->d_name)));
        }
        free(entries[i]);
    }
    free(entries);
}

audit_log *audit_log_open(arena *mem, const str_list *paths)
{
    audit_log *log = ARENA_NEW(mem, audit_log);
    if (!log) {
        return NULL;
    }
    log->mem = mem;
    TAILQ_INIT(&log->window);
    for (size_t i = 0; i < paths->count; i++) {
        add_path(log, str_to_c(mem, paths->items[i]));
    }
    return arena_on_release(mem, close_log, log) && !arena_failed(mem) ? log : NULL;
}

static void give_up(log_file *file, const char *cause)
{
    file->failure = cause;
    file->unread = STR("");
    close_file(file);
}

/* Reads at least as much again as is in hand, so that a long line is searched only a few times. */
static void read_more(log_file *file)
{
    size_t kept = file->unread.len;
    size_t wanted = MAX_OF(kept, READ_BYTES);
    if (kept > LIMIT_DOCUMENT_BYTES) {
        give_up(file, "a line is too long for an audit event");
        return;
    }
    if (kept) {
        memmove(file->bytes, file->unread.data, kept);
    }
    char *bytes = kept + wanted > file->capacity ? realloc(file->bytes, 2 * wanted) : file->bytes;
    if (!bytes) {
        give_up(file, strerror(ENOMEM));
        return;
    }
    file->bytes = bytes;
    file->capacity = MAX_OF(file->capacity, 2 * wanted);
    int count = gzread(file->stream, bytes + kept, (unsigned)wanted);
    file->unread = (str){bytes, kept + (size_t)MAX_OF(count, 0)};
    if (count > 0) {
        return;
    }
    int error = Z_OK;
    gzerror(file->stream, &error);
    if (error != Z_OK) {
        give_up(file, error == Z_ERRNO ? strerror(errno) : "the gzip data is damaged or cut short");
    }
    close_file(file);
}

/* Empty for a blank line, and at the end. */
static str take_line(log_file *file)
{
    while (file->stream && str_find_byte(file->unread, '\n') == STR_NOT_FOUND) {
        read_more(file);
    }
    str line;
    str_cut(file->unread, '\n', &line, &file->unread);
    if (!file->line++) {
        str_take_prefix(&line, STR("\xEF\xBB\xBF"));
    }
    return utf8_trim(line);
}

/* The server writes the time after the bodies, so it is sought from the end, without parsing. */
static int64_t received_time(str line, int64_t otherwise)
{
    const str key = STR("ReceivedTimestamp\"");
    size_t at = line.len;
    do {
        at = str_find_last_byte(str_slice(line, 0, at), key.data[0]);
    } while (at != STR_NOT_FOUND && !str_has_prefix(str_skip(line, at), key));
    str rest = at == STR_NOT_FOUND ? STR("") : str_skip(line, at + key.len);
    str text;
    instant moment;
    str_cut(rest, '"', &text, &rest);
    str_cut(rest, '"', &text, &rest);
    return rfc3339_parse(text, &moment) ? moment.seconds * 1000000 + moment.nanos / 1000
                                        : otherwise;
}

static void add_to_window(audit_log *log, log_file *file, str text)
{
    log_line *line = malloc(sizeof *line + text.len);
    if (!line) {
        give_up(file, strerror(ENOMEM));
        return;
    }
    *line = (log_line){.file = file,
                       .time = received_time(text, file->reached),
                       .number = file->line,
                       .len = text.len};
    memcpy(line->text, text.data, text.len);
    file->reached = MAX_OF(file->reached, line->time);
    log_line *earlier = TAILQ_LAST(&log->window, line_queue);
    while (earlier && earlier->time > line->time) {
        earlier = TAILQ_PREV(earlier, line_queue, link);
    }
    if (earlier) {
        TAILQ_INSERT_AFTER(&log->window, earlier, line, link);
    } else {
        TAILQ_INSERT_HEAD(&log->window, line, link);
    }
    log->window_lines++;
    log->window_bytes += text.len;
}

/* One with a failure to report, or else the one that is furthest behind. NULL if all are read. */
static log_file *next_file(const audit_log *log)
{
    log_file *behind = NULL;
    for (size_t i = 0; i < log->files.count; i++) {
        log_file *file = &log->files.items[i];
        if (file->failure) {
            return file;
        }
        if ((file->stream || file->unread.len) && (!behind || file->reached < behind->reached)) {
            behind = file;
        }
    }
    return behind;
}

/* A file that starts later holds a place with its first line. */
static bool window_is_full(const audit_log *log)
{
    return log->window_lines >= log->files.count &&
           (log->window_lines >= log->files.count + AUDIT_LOG_WINDOW ||
            log->window_bytes >= WINDOW_BYTES);
}

static document *next_line(void *context, arena *mem)
{
    audit_log *log = context;
    log_file *file = next_file(log);
    for (; file && !file->failure && !window_is_full(log); file = next_file(log)) {
        str text = take_line(file);
        if (text.len) {
            add_to_window(log, file, text);
        }
    }
    log_line *line = TAILQ_FIRST(&log->window);
    document doc = {.mem = mem, .is_json = true};
    if (file && file->failure) {
        doc.file = file->name;
        doc.failure = str_format(mem, "cannot read: %s", file->failure);
        file->failure = NULL;
    } else if (line) {
        TAILQ_REMOVE(&log->window, line, link);
        log->window_lines--;
        log->window_bytes -= line->len;
        doc.file = line->file->name;
        doc.line = line->number;
        doc.text = (str){line->text, line->len};
        arena_on_release(mem, free, line);
    } else {
        return NULL;
    }
    document *copy = arena_copy(mem, &doc, sizeof doc);
    log->mem->failed |= arena_failed(mem);
    return arena_failed(mem) ? NULL : copy;
}

document_source audit_log_source(audit_log *log)
{
    return (document_source){next_line, log};
}
