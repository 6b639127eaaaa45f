/* IP addresses and CIDR ranges, read and written as Go does. */
#ifndef ADMIT_BASE_IP_H
#define ADMIT_BASE_IP_H

#include "base/str.h"

typedef struct ip_address {
    uint8_t bytes[16]; /* an IPv4 address uses the first four; the rest are zero */
    uint8_t bits;      /* 32 or 128 */
    str zone;          /* what follows %, borrowed */
} ip_address;

typedef struct ip_prefix {
    ip_address address; /* as written: bits past `length` may be set */
    unsigned length;
} ip_prefix;

/* Go's netip.ParseAddr and ParsePrefix. On failure Go's message is put in `problem`; `mem` and
 * `problem` may both be NULL. */
bool ip_parse(arena *mem, str text, ip_address *address, str *problem);
bool ip_prefix_parse(arena *mem, str text, ip_prefix *prefix, str *problem);

/* Kubernetes' older form (ParseIPSloppy, ParseCIDRSloppy): leading zeros are allowed and zones are
 * not. IPv4-mapped addresses stay as they are: see ip_unmapped(). */
bool ip_parse_lenient(str text, ip_address *address);
bool ip_prefix_parse_lenient(str text, ip_prefix *prefix);

str ip_text(arena *mem, ip_address address);
str ip_prefix_text(arena *mem, ip_prefix prefix);

/* ::ffff:1.2.3.4, and the IPv4 address that it stands for. Any other address is returned as is. */
bool ip_is_mapped(ip_address address);
ip_address ip_unmapped(ip_address address);

bool ip_equal(ip_address a, ip_address b);
bool ip_is_unspecified(ip_address address);
bool ip_is_loopback(ip_address address);
bool ip_is_link_local_unicast(ip_address address);
bool ip_is_link_local_multicast(ip_address address);
bool ip_is_global_unicast(ip_address address);

/* With the bits past its length cleared. */
ip_prefix ip_prefix_masked(ip_prefix prefix);

/* False when the families differ. */
bool ip_prefix_contains(ip_prefix prefix, ip_address address);

#endif
