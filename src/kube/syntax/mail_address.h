/* E-mail addresses (RFC 5322), as Go's net/mail accepts them. */
#ifndef ADMIT_KUBE_SYNTAX_MAIL_ADDRESS_H
#define ADMIT_KUBE_SYNTAX_MAIL_ADDRESS_H

#include "base/str.h"

/* a@example.com, or the same in angle brackets after a name, or a group of one such address. */
bool mail_address_is_valid(str text);

#endif
