#pragma once

#include "core/os/Poller.hpp"

#include <arcade/device/IDisplay.hpp>

// The host's signal handling. Its state is process-wide.
namespace arcade::signals {

/// Call before opening any display, whose library would otherwise install its handlers.
void install();
void registerPollSources(Poller& poller);

/// Returns true if `signal` has arrived since the last call for it.
bool consumeSignal(int signal);

/// Sets the display whose rescue() is called on a fatal signal or exit(). May be null.
void setCrashCleanupDisplay(IDisplay* display);

/// Stops this process, or with `wholeProcessGroup` its group as Ctrl+Z would, until it is
/// continued.
void suspend(bool wholeProcessGroup);

} // namespace arcade::signals
