// Decodes a peer's message, and gives any inputs in it to a match.

#include "core/engine/netplay/MatchInputs.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace arcade;
    const Expected<net::Message> message =
        net::decodeMessage({reinterpret_cast<const char*>(data), size});
    if (!message) {
        return 0;
    }
    const std::string encoded = net::encodeMessage(*message);
    if (net::encodeMessage(net::decodeMessage(encoded).value()) != encoded) {
        std::abort();
    }
    if (const auto* inputs = std::get_if<net::Inputs>(&*message)) {
        MatchInputs match(2);
        for (const net::InputRange& range : inputs->ranges) {
            std::ignore = catchError([&] { match.addRange(range); });
        }
        MatchInputs copy(2);
        copy.addRange(match.makeRange(1, 0));
        if (copy.getFrontier(1) > match.getFrontier(1)) {
            std::abort();
        }
    }
    return 0;
}
