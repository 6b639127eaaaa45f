/* URLs, read as Go's net/url reads them. The parts borrow from the text and from the arena. */
#ifndef ADMIT_BASE_URL_H
#define ADMIT_BASE_URL_H

#include "base/buffer.h"

typedef struct url {
    str scheme; /* in lower case */
    str opaque; /* what follows the scheme when no slash does */
    str user;   /* name and password, as written */
    str host;   /* unescaped, with any port */
    str path;   /* unescaped */
    str raw_path;
    str query;    /* as written, without the ? */
    str fragment; /* unescaped */
    str raw_fragment;
    bool has_authority; /* written with // */
    bool has_user;
    bool has_query;
} url;

/* Go's url.Parse, and ParseRequestURI, which wants an absolute URL or path and knows no fragment.
 * On failure Go's message is put in `problem`. */
bool url_parse(arena *mem, str text, url *parsed, str *problem);
bool url_parse_request(arena *mem, str text, url *parsed, str *problem);

/* The host without port or brackets, and the port's digits. */
str url_hostname(const url *address);
str url_port(const url *address);

str url_escaped_path(arena *mem, const url *address);
str url_text(arena *mem, const url *address);

/* Takes the next well-formed pair from the front of `query`, unescaped. False at the end. */
bool url_query_next(arena *mem, str *query, str *key, str *item);

/* Adds `text` so that it stays one query key or value, or one segment of a path. */
void buffer_add_url_escaped(buffer *out, str text);

#endif
