// SHA-256 (FIPS 180-4). Debian has no Nettle for WebAssembly, and a page that is served over plain
// HTTP has no Web Crypto.

#include "core/base/Bytes.hpp"
#include "core/base/Hash.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>

namespace arcade {
namespace {

using HashState = std::array<std::uint32_t, 8>;

/// The first 32 bits of the fractional part of `root` of each of the first `Count` primes.
template <std::size_t Count>
std::array<std::uint32_t, Count> makeConstants(double (*root)(double)) {
    std::array<std::uint32_t, Count> constants{};
    for (std::size_t number = 2, index = 0; index < Count; ++number) {
        std::size_t divisor = 2;
        while (number % divisor != 0) {
            ++divisor;
        }
        if (divisor == number) {
            constants[index++] = static_cast<std::uint64_t>(std::ldexp(root(number), 32));
        }
    }
    return constants;
}

void compressBlock(HashState& state, ByteReader& reader) {
    using std::rotr;
    static const auto roundConstants = makeConstants<64>([](double x) { return std::cbrt(x); });
    std::array<std::uint32_t, 64> schedule{};
    HashState working = state;
    for (std::size_t round = 0; round < schedule.size(); ++round) {
        if (round < 16) {
            schedule[round] = std::byteswap(reader.read<std::uint32_t>());
        } else {
            const std::uint32_t x = schedule[round - 15], y = schedule[round - 2];
            schedule[round] = schedule[round - 16] + (rotr(x, 7) ^ rotr(x, 18) ^ x >> 3) +
                              schedule[round - 7] + (rotr(y, 17) ^ rotr(y, 19) ^ y >> 10);
        }
        const auto [a, b, c, d, e, f, g, h] = working;
        const std::uint32_t t1 = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) +
                                 ((e & f) ^ (~e & g)) + roundConstants[round] + schedule[round];
        const std::uint32_t t2 =
            (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        working = {t1 + t2, a, b, c, d + t1, e, f, g};
    }
    std::ranges::transform(state, working, state.begin(), std::plus());
}

} // namespace

std::string computeSha256(std::string_view bytes) {
    std::string message = std::string(bytes) + '\x80';
    message.append((120 - message.size() % 64) % 64, '\0');
    const std::uint64_t bitCount = std::byteswap(std::uint64_t{bytes.size()} * 8);
    writeBytes(message, &bitCount);

    HashState state = makeConstants<8>([](double x) { return std::sqrt(x); });
    for (ByteReader reader(message); !reader.empty();) {
        compressBlock(state, reader);
    }
    std::string text;
    for (const std::uint32_t word : state) {
        text += fmt::format("{:08x}", word);
    }
    return text;
}

} // namespace arcade
