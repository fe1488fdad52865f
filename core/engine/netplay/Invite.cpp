#include "core/engine/netplay/Invite.hpp"

#include "core/base/Text.hpp"

#include <arpa/inet.h>
#include <fmt/ranges.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/random.h>
#include <sys/stat.h>

#include <charconv>

namespace arcade {
namespace {

template <class Number> bool parseNumber(std::string_view text, Number& number, int base) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base);
    return error == std::errc{} && end == text.end();
}

/// The address of the first interface that another machine could reach.
std::string findLocalAddress() {
    std::string address = "127.0.0.1";
    ifaddrs* interfaces = nullptr;
    getifaddrs(&interfaces);
    for (const ifaddrs* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            char text[INET_ADDRSTRLEN];
            address = inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(entry->ifa_addr)->sin_addr,
                                text, sizeof text);
            break;
        }
    }
    freeifaddrs(interfaces);
    return address;
}

void writePrivateFile(const Path& path, std::string_view bytes) {
    // replaceFile() keeps the mode of an existing file.
    if (std::error_code ignored; is_regular_file(path, ignored)) {
        chmod(path.c_str(), S_IRUSR | S_IWUSR);
    }
    const mode_t mask = umask(S_IRWXG | S_IRWXO);
    const Expected<void> result = catchError([&] { replaceFile(path, bytes); });
    umask(mask);
    if (!result) {
        throw Error(result.error());
    }
}

} // namespace

Endpoint parseInvite(std::string_view text) {
    const std::vector<std::string> parts = splitText(toLowerCase(sanitizeText(text)), ":/");
    Endpoint endpoint;
    if (parts.size() != 4 || parts[0] != "arcade") {
        throwError("the invite is not of the form arcade://ADDRESS:PORT/SECRET");
    }
    endpoint.address = parts[1];
    if (!parseNumber(parts[2], endpoint.port, 10) || endpoint.port == 0) {
        throwError("the invite's port is not a number from 1 to 65535");
    }
    bool isValid = parts[3].size() == 2 * endpoint.secret.size();
    for (std::size_t index = 0; isValid && index < endpoint.secret.size(); ++index) {
        isValid = parseNumber(parts[3].substr(2 * index, 2), endpoint.secret[index], 16);
    }
    if (!isValid) {
        throwError("the invite's secret is not {} hexadecimal digits", 2 * endpoint.secret.size());
    }
    return endpoint;
}

std::string formatInvite(const Endpoint& endpoint) {
    return fmt::format("arcade://{}:{}/{:02x}", endpoint.address, endpoint.port,
                       fmt::join(endpoint.secret, ""));
}

Listener startListening(const ListenOptions& options) {
    Endpoint endpoint{options.address, options.port.value_or(ListenOptions::defaultPort)};
    checkSyscall(getrandom(endpoint.secret.data(), endpoint.secret.size(), 0), "getrandom");
    Listener listener;
    try {
        listener.network = openNetwork(endpoint, NetworkRole::Host);
    } catch (const Error& error) {
        if (options.port || error.values.actual != EADDRINUSE) {
            throw;
        }
        endpoint.port = 0;
        listener.network = openNetwork(endpoint, NetworkRole::Host);
    }
    endpoint.port = listener.network->getPort();
    if (endpoint.address == ListenOptions().address) {
        endpoint.address = findLocalAddress();
    }
    listener.invite = formatInvite(endpoint);
    if (!options.inviteFile.empty()) {
        writePrivateFile(options.inviteFile, listener.invite + "\n");
    }
    return listener;
}

} // namespace arcade
