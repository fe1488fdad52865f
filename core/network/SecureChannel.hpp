#pragma once

#include "core/engine/netplay/Network.hpp"

#include <sodium.h>

namespace arcade {

/// The encryption of one connection. Each side sends a new X25519 public key in a greeting that is
/// sealed with the invite's secret, and crypto_kx derives a key for each direction. A recorded
/// connection therefore cannot be replayed, nor read later by someone who learns the secret.
class SecureChannel {
public:
    /// The bytes that seal() adds, at most.
    static constexpr std::size_t overhead = 4 + crypto_aead_chacha20poly1305_ietf_ABYTES;

    SecureChannel(const Secret& secret, NetworkRole role);

    [[nodiscard]] std::string makeGreeting() const;
    /// Returns false unless the other role made `bytes` with the same secret.
    bool acceptGreeting(std::string_view bytes);
    [[nodiscard]] bool isEstablished() const { return isEstablished_; }

    std::string seal(std::string_view message, Delivery delivery);
    /// Nullopt if `bytes` are forged, replayed or out of order.
    std::optional<std::string> open(std::string_view bytes, Delivery delivery);

private:
    using Key = std::array<unsigned char, crypto_kx_SESSIONKEYBYTES>;

    [[nodiscard]] Key deriveGreetingKey(NetworkRole sender) const;

    Secret secret_;
    NetworkRole role_;
    Key publicKey_{}, privateKey_{}, sendKey_{}, receiveKey_{};
    bool isEstablished_ = false;
    /// The next message's number, by Delivery.
    std::array<std::uint32_t, 2> sendCounters_{}, receiveCounters_{};
};

} // namespace arcade
