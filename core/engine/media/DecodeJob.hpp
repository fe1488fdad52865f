#pragma once

#include "core/decoder/Protocol.hpp"
#include "core/os/Fd.hpp"
#include "core/os/Subprocess.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

struct DecodeItem {
    DecodeKind kind;
    /// For errors.
    std::string name;
    std::string_view bytes;
};

/// An image has `pixels` and a sound has `samples`, as many as `dimensions` implies.
struct DecodeResult {
    std::uint32_t dimensions[2];
    std::vector<std::uint32_t> pixels;
    std::vector<std::int16_t> samples;
};

/// Decodes images and sounds in a sandboxed arcade-decoder process.
class DecodeJob {
public:
    /// Starts the process. The bytes of `items` are copied.
    explicit DecodeJob(std::vector<DecodeItem> items);

    /// Never blocks.
    [[nodiscard]] bool isFinished() { return process_->pollStatus().has_value(); }
    /// Returns a result for each item, or throws an Error that names the first that failed.
    std::vector<DecodeResult> waitForResults();

private:
    DecodeResult readResult(DecodeKind kind);

    std::vector<DecodeItem> items_;
    Fd response_;
    std::size_t responseOffset_ = 0;
    std::optional<Subprocess> process_;
};

} // namespace arcade
