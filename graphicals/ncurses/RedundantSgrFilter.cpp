#include "graphicals/ncurses/RedundantSgrFilter.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace arcade::terminal {

std::string RedundantSgrFilter::filterOutput(std::string_view bytes) {
    std::string output;
    while (!bytes.empty()) {
        const std::size_t length =
            bytes.starts_with("\033[")
                ? std::min(bytes.find_first_not_of("0123456789:;", 2), bytes.size() - 1) + 1
                : std::min(bytes.find('\033', 1), bytes.size());
        if (const std::string_view sequence = bytes.substr(0, length); isNeeded(sequence)) {
            output += sequence;
        }
        bytes.remove_prefix(length);
    }
    return output;
}

bool RedundantSgrFilter::isNeeded(std::string_view sequence) {
    const bool isSgr = sequence.starts_with("\033[") && sequence.ends_with('m');
    if (isSgr && sequence.starts_with("\033[38")) {
        return std::exchange(foregroundSgr_, sequence) != sequence;
    }
    if (isSgr && sequence.starts_with("\033[48")) {
        return std::exchange(backgroundSgr_, sequence) != sequence;
    }
    const bool resets = isSgr || sequence == "\033(B";
    return !resets || (foregroundSgr_.empty() && backgroundSgr_.empty());
}

} // namespace arcade::terminal
