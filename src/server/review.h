/* From the body of a POST to /validate or /mutate to its answer. */
#ifndef ADMIT_SERVER_REVIEW_H
#define ADMIT_SERVER_REVIEW_H

#include "server/server.h"

/* As an https_handler: on a loop, it gives up on what is costly or needs the cluster. */
https_reply review_answer(webhook_server *server, arena *mem, const https_request *sent,
                          bool mutating);

#endif
