/* Which cluster to talk to, and as whom. Results are in the caller's arena. */
#ifndef ADMIT_NET_KUBECONFIG_H
#define ADMIT_NET_KUBECONFIG_H

#include "net/http.h"
#include "value/value.h"

typedef struct api_config {
    str server;       /* a URL with no slash at its end */
    http_route route; /* without the client's certificate, which is a credential */
    value cluster;    /* kubeconfig's entries, with their paths resolved */
    value user;
} api_config;

/* As api_open() describes. */
bool api_config_load(arena *mem, str kubeconfig, str context, api_config *config, admit_error *err);

/* A Pod's view: the address in its environment, and its service account's files in `folder`. */
bool api_config_in_pod(arena *mem, str folder, api_config *config, admit_error *err);

/* The bytes that an entry gives in Base64 as `name`-data, or in the file at `name`. */
bool config_read_pem(arena *mem, value entry, const char *name, str *pem, admit_error *err);

#endif
