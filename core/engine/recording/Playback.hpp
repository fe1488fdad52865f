#pragma once

#include "core/engine/recording/Recording.hpp"

namespace arcade {

/// Random access to a recording's frames, fastest in ascending order. It reads only flushed data,
/// and is invalidated by Recording::truncate().
class Playback {
public:
    explicit Playback(const Recording& recording) : recording_(recording) {}

    /// Returns the validated packed frame at `tick`. Throws an Error that names the file.
    const std::string& getFrame(Tick tick);

private:
    void readUpTo(Tick tick);

    const Recording& recording_;
    std::optional<EntryReader> reader_;
    Tick tick_ = 0;
    bool hasKey_ = false;
    std::string frame_;
};

} // namespace arcade
