#pragma once

#include "core/base/Error.hpp"

#include <unistd.h>

#include <optional>
#include <string>
#include <string_view>

namespace arcade {

/// Reads lines from a blocking descriptor, in bounded memory.
class LineReader {
public:
    LineReader(int descriptor, std::size_t maxLength)
        : descriptor_(descriptor), maxLength_(maxLength) {}

    /// The next line without its end, valid until the next call. One that is longer than
    /// `maxLength` is cut to a byte more than that. Empty at the end of the input.
    std::optional<std::string_view> readLine() {
        line_.clear();
        while (true) {
            const std::string_view part = unread_.substr(0, unread_.find('\n'));
            line_ += part.substr(0, maxLength_ + 1 - line_.size());
            if (part.size() < unread_.size()) {
                unread_.remove_prefix(part.size() + 1);
                return line_;
            }
            const ssize_t size = checkSyscall(
                TEMP_FAILURE_RETRY(read(descriptor_, block_, sizeof block_)), "cannot read");
            unread_ = {block_, static_cast<std::size_t>(size)};
            if (size == 0) {
                return line_.empty() ? std::nullopt : std::optional<std::string_view>(line_);
            }
        }
    }

private:
    int descriptor_;
    std::size_t maxLength_;
    char block_[16384] = {};
    std::string_view unread_;
    std::string line_;
};

} // namespace arcade
