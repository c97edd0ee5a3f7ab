/* ip.h: internet addresses of either version, and ranges of them. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>
#include <stdint.h>

/* IPv4 is held as ::ffff:a.b.c.d. */
typedef struct in6_addr Ip;

typedef struct {
    Ip first;
    int bits;
} IpRange;

Ip ip_of_socket(const struct sockaddr *address);
bool ip_parse(const char *text, Ip *ip);
/* In its one usual form, which for IPv4 is dotted. */
void ip_format(Ip ip, char text[INET6_ADDRSTRLEN]);
/* What limits are counted against: an IPv4 address, or the /64 that one IPv6 subscriber gets. */
uint64_t ip_subscriber(Ip ip);

/* An address, or ADDRESS/BITS. */
bool ip_range_parse(const char *text, IpRange *range);
bool ip_range_contains(IpRange range, Ip ip);
