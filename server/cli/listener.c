#include "cli/listener.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "base/log.h"

static in_port_t port_of(Endpoint endpoint)
{
    return endpoint.any.sa_family == AF_INET6 ? endpoint.ipv6.sin6_port : endpoint.ipv4.sin_port;
}

static void write_url(char url[URL_SIZE], const struct sockaddr *address, in_port_t port)
{
    char host[INET6_ADDRSTRLEN];
    uv_ip_name(address, host, sizeof host);
    bool bracketed = address->sa_family == AF_INET6;
    snprintf(url, URL_SIZE, "http://%s%s%s:%d", bracketed ? "[" : "", host, bracketed ? "]" : "",
             ntohs(port));
}

/* A link-local address needs its interface's name, which no browser takes in a URL. */
static bool is_for_friends(const uv_interface_address_t *interface)
{
    const struct sockaddr_in6 *address = &interface->address.address6;
    return !interface->is_internal &&
           !(address->sin6_family == AF_INET6 && IN6_IS_ADDR_LINKLOCAL(&address->sin6_addr));
}

static void find_lan_urls(Listener *listener, sa_family_t family, in_port_t port)
{
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    for (int i = 0; i < count && listener->lan_url_count < LAN_URLS_MAX; i++) {
        const struct sockaddr *address = (const struct sockaddr *)&interfaces[i].address;
        if (address->sa_family == family && is_for_friends(&interfaces[i]))
            write_url(listener->lan_urls[listener->lan_url_count++], address, port);
    }
    uv_free_interface_addresses(interfaces, count);
}

static void find_urls(Listener *listener, Endpoint bound)
{
    in_port_t port = port_of(bound);
    listener->on_every_interface = bound.any.sa_family == AF_INET6
                                       ? IN6_IS_ADDR_UNSPECIFIED(&bound.ipv6.sin6_addr)
                                       : bound.ipv4.sin_addr.s_addr == htonl(INADDR_ANY);
    if (listener->on_every_interface) {
        find_lan_urls(listener, AF_INET, port);
        if (bound.any.sa_family == AF_INET6)
            find_lan_urls(listener, AF_INET6, port);
        uv_ip4_addr("127.0.0.1", 0, &bound.ipv4);
    }
    write_url(listener->url, &bound.any, port);
}

bool listener_open(Listener *listener, Endpoint endpoint, const char *setting)
{
    const int yes = 1, no = 0;
    int fd = socket(endpoint.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    /* A restart need not wait for old connections to fade, and [::] takes IPv4 too. */
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (endpoint.any.sa_family == AF_INET6)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);

    *listener = (Listener){.fd = fd};
    socklen_t size = sizeof endpoint;
    if (fd >= 0 && bind(fd, &endpoint.any, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, &endpoint.any, &size) == 0) {
        find_urls(listener, endpoint);
        return true;
    }
    const char *cause = strerror(errno);
    write_url(listener->url, &endpoint.any, port_of(endpoint));
    log_error("cannot listen at %s: %s; choose another address with --%s", listener->url, cause,
              setting);
    if (fd >= 0)
        close(fd);
    return false;
}

void listener_announce(const Listener *listener, const char *public_url)
{
    printf("Tilehold is running at %s\n", listener->url);
    if (public_url) {
        printf("Players can join only at %s\n", public_url);
    } else if (listener->on_every_interface) {
        for (size_t i = 0; i < listener->lan_url_count; i++)
            printf("Friends on your network can join at %s\n", listener->lan_urls[i]);
        if (!listener->lan_url_count)
            puts("This machine has no network address for friends to join at");
    }
}
