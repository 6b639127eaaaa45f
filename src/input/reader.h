/* A stream of documents from files, folders and standard input. It holds one file open, and little
 * more than one document in memory. One thread at a time. */
#ifndef ADMIT_INPUT_READER_H
#define ADMIT_INPUT_READER_H

#include "input/document.h"
#include "input/files.h"

/* Start one with reader_open(); the fields are its own. */
typedef struct document_reader {
    arena mem;
    input_files files;
    size_t next_file;
    str name;
    int descriptor; /* -1 when the file has been read to its end */
    char *bytes;
    size_t capacity;
    str unread; /* within `bytes` */
    uint32_t line;
    bool after_json;
} document_reader;

void reader_open(document_reader *reader, const str *paths, size_t count);

/* The same over text in memory, which is borrowed until the reader is closed. */
void reader_open_text(document_reader *reader, str name, str text);

/* The next document, in `mem` and not yet parsed; NULL at the end. What cannot be read comes as a
 * document with a `failure`, and the stream goes on after it. */
document *reader_next(document_reader *reader, arena *mem);

document_source reader_source(document_reader *reader);

/* False if the reader itself ran out of memory, so that documents may have been missed. */
bool reader_close(document_reader *reader);

#endif
