#pragma once

#include <string_view>

namespace arcade {

/// The only argument of the process that checkDevice() starts.
inline constexpr std::string_view deviceCheckFlag = "--device-trial";

/// Descriptors 3 to 6 are the module, the report, and the slave and master of a pseudoterminal.
/// Each diagnostic is written twice: with an empty message when its check starts, then complete.
[[noreturn]] void runDeviceCheckWorker();

} // namespace arcade
