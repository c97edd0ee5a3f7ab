#include "base/ip.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { IP_BITS = 128, IPV4_BITS = 32 };

static Ip mapped(struct in_addr ipv4)
{
    Ip ip = {.s6_addr = {[10] = 0xff, [11] = 0xff}};
    memcpy(&ip.s6_addr[12], &ipv4, sizeof ipv4);
    return ip;
}

Ip ip_of_socket(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET6)
        return ((const struct sockaddr_in6 *)address)->sin6_addr;
    return mapped(((const struct sockaddr_in *)address)->sin_addr);
}

bool ip_parse(const char *text, Ip *ip)
{
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) != 1)
        return inet_pton(AF_INET6, text, ip) == 1;
    *ip = mapped(ipv4);
    return true;
}

void ip_format(Ip ip, char text[INET6_ADDRSTRLEN])
{
    if (IN6_IS_ADDR_V4MAPPED(&ip))
        inet_ntop(AF_INET, &ip.s6_addr[12], text, INET6_ADDRSTRLEN);
    else
        inet_ntop(AF_INET6, &ip, text, INET6_ADDRSTRLEN);
}

uint64_t ip_subscriber(Ip ip)
{
    uint64_t half = 0;
    memcpy(&half, &ip.s6_addr[IN6_IS_ADDR_V4MAPPED(&ip) ? 8 : 0], sizeof half);
    return half;
}

bool ip_range_parse(const char *text, IpRange *range)
{
    char address[INET6_ADDRSTRLEN];
    const char *slash = strchrnul(text, '/');
    int length = snprintf(address, sizeof address, "%.*s", (int)(slash - text), text);
    if (length >= (int)sizeof address || !ip_parse(address, &range->first))
        return false;
    range->bits = IP_BITS;
    if (!*slash)
        return true;

    char *end = NULL;
    long bits = strtol(slash + 1, &end, 10);
    int width = strchr(address, ':') ? IP_BITS : IPV4_BITS;
    if (!isdigit((unsigned char)slash[1]) || *end || bits > width)
        return false;
    range->bits -= width - (int)bits;
    return true;
}

bool ip_range_contains(IpRange range, Ip ip)
{
    int whole = range.bits / 8, rest = range.bits % 8;
    return memcmp(range.first.s6_addr, ip.s6_addr, (size_t)whole) == 0 &&
           (!rest || (range.first.s6_addr[whole] ^ ip.s6_addr[whole]) >> (8 - rest) == 0);
}
