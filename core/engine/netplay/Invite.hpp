#pragma once

#include "core/engine/netplay/Network.hpp"
#include "core/os/Files.hpp"

// An invite is `arcade://ADDRESS:PORT/SECRET`, with the secret in hexadecimal.
namespace arcade {

/// Throws an Error, which never contains the secret.
Endpoint parseInvite(std::string_view text);
std::string formatInvite(const Endpoint& endpoint);

struct ListenOptions {
    static constexpr std::uint16_t defaultPort = 27360;

    std::string address = "0.0.0.0";
    /// By default `defaultPort`, or a free one if that is in use. 0 is any free one.
    std::optional<std::uint16_t> port;
    /// Where to write the invite, or empty.
    Path inviteFile;
};

struct Listener {
    std::unique_ptr<Network> network;
    std::string invite;
};

/// Listens, with a new secret. Throws an Error.
Listener startListening(const ListenOptions& options);

} // namespace arcade
