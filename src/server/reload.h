/* Reads a server's policies and certificate, and reads them again when their files change. Files
 * that cannot be used change nothing. One thread at a time. */
#ifndef ADMIT_SERVER_RELOAD_H
#define ADMIT_SERVER_RELOAD_H

#include "server/server.h"

/* How often to call server_reload(). */
enum { RELOAD_POLL_MS = 250 };

/* The first reading. Errors and remarks are added to `report`. */
bool server_load(webhook_server *server, buffer *report);

/* Reads what has changed and has stayed so since the call before; or, when `forced`, everything. */
void server_reload(webhook_server *server, bool forced);

#endif
