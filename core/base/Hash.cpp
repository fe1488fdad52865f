#include "core/base/Hash.hpp"

#include <nettle/base16.h>
#include <nettle/sha2.h>

#include <cstdint>

namespace arcade {

std::string computeSha256(std::string_view bytes) {
    sha256_ctx context{};
    std::uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_init(&context);
    sha256_update(&context, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    sha256_digest(&context, sizeof digest, digest);
    std::string text(2 * sizeof digest, '\0');
    base16_encode_update(text.data(), sizeof digest, digest);
    return text;
}

} // namespace arcade
