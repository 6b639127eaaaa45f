/* A Kubernetes release, by its minor number: 34 is 1.34. */
#ifndef ADMIT_KUBE_RELEASE_H
#define ADMIT_KUBE_RELEASE_H

typedef unsigned kube_release;

enum { KUBE_OLDEST = 30, KUBE_NEWEST = 37 };

#endif
