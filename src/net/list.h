/* Reads a collection page by page, so that memory holds one page however large it is. */
#ifndef ADMIT_NET_LIST_H
#define ADMIT_NET_LIST_H

#include "net/api.h"

/* Set `client` and `request` (a target, and any selector, timeout or cancel flag); the rest starts
 * zeroed. One thread at a time. */
typedef struct api_pager {
    api_client *client;
    api_request request;
    arena *mem;       /* for the members below, which outlive a page */
    api_caller *call; /* if set, in place of `client` */
    void *context;

    str token;
    str resource_version; /* of the first page */
    bool started;
    int code;    /* of the call that failed */
    str failure; /* empty unless the list is incomplete */
} api_pager;

/* Reads the next page into `mem`: a list of objects, each with its apiVersion and kind. Absent at
 * the end, and on failure. If the list's snapshot expires on the way, the rest comes from a newer
 * one. */
value api_next_page(api_pager *pager, arena *mem);

#endif
