/* The server's side of TLS, on sockets that do not block. OpenSSL is loaded when a server is made:
 * linking it would add half as much again to the start of every other command. */
#ifndef ADMIT_SERVER_TLS_H
#define ADMIT_SERVER_TLS_H

#include "base/error.h"
#include "base/str.h"

typedef struct tls_server tls_server; /* threads may share it */

/* Paths of PEM files. */
typedef struct tls_files {
    const char *certificate;
    const char *key;
    const char *client_ca; /* NULL if clients are not asked for certificates */
} tls_files;

/* NULL, with the cause in `err`, if OpenSSL cannot be loaded. */
tls_server *tls_server_new(admit_error *err);

/* Sessions that start afterwards use these files; after a failure, the former ones. `expiry` gets
 * the end of the certificate's validity, in seconds since the epoch. */
bool tls_server_load(tls_server *server, const tls_files *files, int64_t *expiry, admit_error *err);

/* No session may be left. Accepts NULL. */
void tls_server_free(tls_server *server);

/* For one thread at a time. */
typedef struct tls_session {
    const struct openssl *api;
    struct ssl_st *ssl;
} tls_session;

/* The handshake is part of the first read. The socket stays the caller's. */
bool tls_session_start(tls_server *server, int socket, tls_session *session);

typedef enum tls_outcome {
    TLS_DONE,
    TLS_WANTS_READ, /* call again with the same arguments once the socket is ready for that */
    TLS_WANTS_WRITE,
    TLS_CLOSED, /* by the client */
    TLS_FAILED,
} tls_outcome;

tls_outcome tls_read(const tls_session *session, char *bytes, size_t room, size_t *count);
tls_outcome tls_write(const tls_session *session, str bytes);

/* True if bytes have left the socket but have not been read yet. */
bool tls_has_pending(const tls_session *session);

/* True if the client has shown a certificate from the client CA. */
bool tls_client_is_known(const tls_session *session);

/* Tells the client that nothing more will be written. */
void tls_say_goodbye(const tls_session *session);

/* Accepts a zeroed session. */
void tls_session_end(const tls_session *session);

#endif
