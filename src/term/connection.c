#include "connection.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

bool connection_read(const char *text, struct connection *connection)
{
    char far[64];
    char near[64];
    char far_port[6];
    char near_port[6];
    if (sscanf(text, "%63s %5s %63s %5s", far, far_port, near, near_port) != 4)
        return false;
    *connection = (struct connection){.family = strchr(far, ':') ? AF_INET6 : AF_INET,
                                      .near_port = htons((uint16_t)strtol(near_port, NULL, 10)),
                                      .far_port = htons((uint16_t)strtol(far_port, NULL, 10))};
    return inet_pton(connection->family, far, connection->far_address) == 1 &&
           inet_pton(connection->family, near, connection->near_address) == 1;
}

#ifdef __linux__

#include <linux/inet_diag.h>
#include <linux/rtnetlink.h>
#include <linux/sock_diag.h>
#include <linux/tcp.h>

static bool ask(int netlink, const struct connection *connection)
{
    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 body;
    } request = {{.nlmsg_len = sizeof request,
                  .nlmsg_type = SOCK_DIAG_BY_FAMILY,
                  .nlmsg_flags = NLM_F_REQUEST},
                 {.sdiag_family = (uint8_t)connection->family,
                  .sdiag_protocol = IPPROTO_TCP,
                  .idiag_ext = 1 << (INET_DIAG_INFO - 1),
                  .idiag_states = ~0U,
                  .id = {.idiag_sport = connection->near_port,
                         .idiag_dport = connection->far_port,
                         .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}}}};
    memcpy(request.body.id.idiag_src, connection->near_address, sizeof connection->near_address);
    memcpy(request.body.id.idiag_dst, connection->far_address, sizeof connection->far_address);
    return send(netlink, &request, sizeof request, 0) == sizeof request;
}

/* The kernel's struct tcp_info may be longer or shorter than ours. */
static bool find_info(const char *attributes, size_t size, struct tcp_info *info)
{
    struct rtattr attribute;
    for (size_t at = 0; at + sizeof attribute <= size; at += RTA_ALIGN(attribute.rta_len)) {
        memcpy(&attribute, attributes + at, sizeof attribute);
        if (attribute.rta_len < sizeof attribute || at + attribute.rta_len > size)
            break;
        if (attribute.rta_type == INET_DIAG_INFO) {
            memcpy(info, attributes + at + sizeof attribute,
                   (size_t)sooner(attribute.rta_len - (int)sizeof attribute, sizeof *info));
            return true;
        }
    }
    return false;
}

bool connection_sample(const struct connection *connection, struct socket_sample *sample)
{
    static int netlink = -1;
    if (netlink < 0)
        netlink = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_SOCK_DIAG);
    struct {
        struct nlmsghdr header;
        struct inet_diag_msg body;
        char attributes[2048];
    } reply;
    const ssize_t size =
        netlink >= 0 && ask(netlink, connection) ? recv(netlink, &reply, sizeof reply, 0) : -1;
    const ssize_t attributes_size = size - (ssize_t)(sizeof reply - sizeof reply.attributes);
    struct tcp_info info = {0};
    /* For a connection that has closed, the kernel answers with the socket that listens. */
    if (attributes_size < 0 || reply.header.nlmsg_type != SOCK_DIAG_BY_FAMILY ||
        reply.body.id.idiag_dport != connection->far_port ||
        !find_info(reply.attributes, (size_t)attributes_size, &info))
        return false;
    *sample = (struct socket_sample){(int64_t)info.tcpi_bytes_acked, reply.body.idiag_wqueue,
                                     info.tcpi_min_rtt};
    return true;
}

#else

bool connection_sample(const struct connection *connection, struct socket_sample *sample)
{
    (void)connection, (void)sample;
    return false;
}

#endif
