#pragma once

#include <string>
#include <string_view>

// The delta encoding of packed frames, used by the runner protocol, recordings and rewind.
// docs/recordings.md has the format.
namespace arcade {

/// Appends the delta from `previous` to `frame` to `out`, then sets `previous` to `frame`. Appends
/// nothing if they are equal.
void encodeDelta(std::string& out, std::string& previous, std::string_view frame);

/// `delta` is untrusted. Throws an Error if it is malformed or would grow `frame` past
/// maxFrameBytes.
void applyDelta(std::string& frame, std::string_view delta);

} // namespace arcade
