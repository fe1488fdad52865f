#pragma once

#include "core/model/GameInfo.hpp"
#include "core/model/TimedInput.hpp"
#include "core/os/Files.hpp"
#include "core/os/Poller.hpp"

#include <memory>
#include <string>

namespace arcade {

/// A session that plays by itself. No function blocks on a game, and each may throw an Error.
class Demo {
public:
    virtual ~Demo() = default;

    /// `tick` must not decrease. The request is dropped if an earlier one is still in progress.
    virtual void requestFrame(Tick tick) = 0;
    /// Returns the latest packed frame, which is empty until the first has arrived.
    virtual const std::string& pollFrame() = 0;
    virtual void registerPollSources(Poller& /*poller*/) const {}
    /// Valid once a frame has arrived.
    [[nodiscard]] virtual const GameInfo& getInfo() const = 0;
    [[nodiscard]] virtual bool hasEnded() const = 0;
};

/// Opens `recording`, or if that is empty or unreadable, the script for `options` in the `.demo`
/// file beside `game`. Returns null if there is neither. Throws an Error if `game` is unreadable.
std::unique_ptr<Demo> openDemo(const Path& game, const OptionValues& options,
                               const Path& recording);

} // namespace arcade
