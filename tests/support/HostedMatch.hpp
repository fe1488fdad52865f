#pragma once

#include "TempHome.hpp"

#include <stdexcept>

namespace arcade::rig {

/// `arcade host` on a free loopback port.
inline Command makeHostCommand(const TempHome& home, Arguments arguments) {
    arguments.insert(arguments.begin(),
                     {"host", "--listen", "127.0.0.1", "--port", "0", "--invite-file", "invite"});
    return home.arcade(std::move(arguments));
}

/// The invite of a host from makeHostCommand(). Throws if none appears.
inline std::string waitForInvite(const TempHome& home) {
    if (!waitForCondition([&] { return !home.read("invite").empty(); })) {
        throw std::runtime_error("the host wrote no invite");
    }
    const std::string text = home.read("invite");
    return text.substr(0, text.find('\n'));
}

} // namespace arcade::rig
