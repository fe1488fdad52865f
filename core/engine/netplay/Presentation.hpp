#pragma once

#include "core/engine/recording/RecordingEntry.hpp"
#include "core/model/DecodedFrame.hpp"

#include <string>
#include <variant>
#include <vector>

namespace arcade {

using SoundCue = std::variant<Tone, abi::SoundEvent>;

std::vector<SoundCue> listSoundCues(const DecodedFrame& frame);

/// What a peer should draw and play. For a player the frame may be a predicted one.
struct Presentation {
    RecordingHeader header;
    Tick tick = 0;
    /// Empty before the first frame.
    std::string packedFrame;
    DecodedFrame frame;
    /// The user of a match resets these two.
    bool hasChanged = false;
    std::vector<SoundCue> sounds;

    /// Throws an Error if `packed` is malformed.
    void setFrame(Tick frameTick, const std::string& packed);
};

/// Lets each sound play once: when it is first predicted, or else when it is confirmed. A sound
/// that a rollback moves to another tick is the same sound.
class SoundFilter {
public:
    /// `cues` are those of all unconfirmed frames, the last of which is `tick`.
    void addPredicted(const std::vector<SoundCue>& cues, Tick tick, std::vector<SoundCue>& output);
    void addConfirmed(const std::vector<SoundCue>& cues, Tick tick, std::vector<SoundCue>& output);

private:
    struct PlayedCue {
        SoundCue cue;
        Tick tick;
    };

    /// Removes an entry that equals `cue`. Returns false if there is none.
    static bool removeCue(std::vector<PlayedCue>& played, const SoundCue& cue);

    /// Those that have been played and not yet confirmed.
    std::vector<PlayedCue> played_;
};

} // namespace arcade
