#include "core/network/SecureChannel.hpp"

#include "core/base/Error.hpp"

#include <utility>

namespace arcade {
namespace {

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

constexpr std::size_t counterSize = sizeof(std::uint32_t);
constexpr std::size_t tagSize = crypto_aead_chacha20poly1305_ietf_ABYTES;
constexpr std::size_t greetingSize =
    crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES + crypto_kx_PUBLICKEYBYTES;

const unsigned char* getBytes(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* getWritableBytes(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

/// It starts with `counter`, little-endian.
Nonce makeNonce(std::uint32_t counter, Delivery delivery) {
    Nonce nonce{};
    for (std::size_t index = 0; index < counterSize; ++index) {
        nonce[index] = static_cast<unsigned char>(counter >> (8 * index));
    }
    nonce[counterSize] = std::to_underlying(delivery);
    return nonce;
}

} // namespace

SecureChannel::SecureChannel(const Secret& secret, NetworkRole role)
    : secret_(secret), role_(role) {
    crypto_kx_keypair(publicKey_.data(), privateKey_.data());
}

SecureChannel::Key SecureChannel::deriveGreetingKey(NetworkRole sender) const {
    const std::string_view label = sender == NetworkRole::Host ? "arcade host" : "arcade guest";
    Key key;
    crypto_generichash(key.data(), key.size(), getBytes(label), label.size(), secret_.data(),
                       secret_.size());
    return key;
}

std::string SecureChannel::makeGreeting() const {
    std::string greeting(greetingSize, '\0');
    unsigned char* nonce = getWritableBytes(greeting);
    randombytes_buf(nonce, crypto_secretbox_NONCEBYTES);
    crypto_secretbox_easy(nonce + crypto_secretbox_NONCEBYTES, publicKey_.data(), publicKey_.size(),
                          nonce, deriveGreetingKey(role_).data());
    return greeting;
}

bool SecureChannel::acceptGreeting(std::string_view bytes) {
    const bool isHost = role_ == NetworkRole::Host;
    const auto deriveKeys = isHost ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    Key peerKey;
    isEstablished_ =
        bytes.size() == greetingSize &&
        crypto_secretbox_open_easy(
            peerKey.data(), getBytes(bytes) + crypto_secretbox_NONCEBYTES,
            greetingSize - crypto_secretbox_NONCEBYTES, getBytes(bytes),
            deriveGreetingKey(isHost ? NetworkRole::Guest : NetworkRole::Host).data()) == 0 &&
        deriveKeys(receiveKey_.data(), sendKey_.data(), publicKey_.data(), privateKey_.data(),
                   peerKey.data()) == 0;
    sodium_memzero(privateKey_.data(), privateKey_.size());
    return isEstablished_;
}

std::string SecureChannel::seal(std::string_view message, Delivery delivery) {
    std::uint32_t& counter = sendCounters_[std::to_underlying(delivery)];
    checkLimit(counter, UINT32_MAX - 1, "messages");
    const Nonce nonce = makeNonce(counter++, delivery);
    // A reliable message's number is implied by its position.
    std::string sealed(nonce.begin(),
                       nonce.begin() + (delivery == Delivery::Reliable ? 0 : counterSize));
    const std::size_t offset = sealed.size();
    sealed.resize(offset + message.size() + tagSize);
    crypto_aead_chacha20poly1305_ietf_encrypt(getWritableBytes(sealed) + offset, nullptr,
                                              getBytes(message), message.size(), nullptr, 0,
                                              nullptr, nonce.data(), sendKey_.data());
    return sealed;
}

std::optional<std::string> SecureChannel::open(std::string_view bytes, Delivery delivery) {
    std::uint32_t& expectedCounter = receiveCounters_[std::to_underlying(delivery)];
    const std::size_t offset = delivery == Delivery::Reliable ? 0 : counterSize;
    if (bytes.size() < offset + tagSize) {
        return std::nullopt;
    }
    std::uint32_t counter = offset == 0 ? expectedCounter : 0;
    for (std::size_t index = 0; index < offset; ++index) {
        counter |= std::uint32_t{getBytes(bytes)[index]} << (8 * index);
    }
    bytes.remove_prefix(offset);
    std::string message(bytes.size() - tagSize, '\0');
    if (counter < expectedCounter ||
        crypto_aead_chacha20poly1305_ietf_decrypt(
            getWritableBytes(message), nullptr, nullptr, getBytes(bytes), bytes.size(), nullptr, 0,
            makeNonce(counter, delivery).data(), receiveKey_.data()) != 0) {
        return std::nullopt;
    }
    expectedCounter = counter + 1;
    return message;
}

} // namespace arcade
