/* References to container images. */
#ifndef ADMIT_KUBE_SYNTAX_IMAGE_H
#define ADMIT_KUBE_SYNTAX_IMAGE_H

#include "base/str.h"

/* True for a well-formed reference with the tag `latest`, or with neither a tag nor a digest. */
bool image_is_latest(str reference);

#endif
