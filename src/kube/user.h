/* Who makes a request, after authentication. */
#ifndef ADMIT_KUBE_USER_H
#define ADMIT_KUBE_USER_H

#include "value/value.h"

typedef struct kube_user {
    str name;
    str uid;
    value groups; /* a list of strings, or absent */
    value extra;  /* a map of lists of strings, or absent */
} kube_user;

#endif
