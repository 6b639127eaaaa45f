/* Calls admission webhooks over HTTPS, as the API server would. */
#ifndef ADMIT_NET_WEBHOOK_CALLER_H
#define ADMIT_NET_WEBHOOK_CALLER_H

#include "admission/webhook/transport.h"
#include "base/error.h"

/* Makes a transport that lasts as long as `mem`. Each of `service_routes`, which are borrowed, says
 * where a Service is to be reached: NAMESPACE/NAME=https://HOST:PORT. A Service without one is
 * never dialled. False, with the cause in `err`, for a malformed route or if there is no HTTP
 * library. */
bool webhook_caller_new(arena *mem, const str_list *service_routes, webhook_transport *transport,
                        admit_error *err);

#endif
