#include "core/engine/netplay/Presentation.hpp"

#include <algorithm>

namespace arcade {
namespace {

std::string encodeCue(const SoundCue& cue) {
    std::string bytes;
    std::visit([&](const auto& value) { writeBytes(bytes, &value); }, cue);
    return bytes;
}

} // namespace

std::vector<SoundCue> listSoundCues(const DecodedFrame& frame) {
    std::vector<SoundCue> cues(std::from_range, frame.tones);
    cues.append_range(frame.scene.getSoundEvents());
    return cues;
}

void Presentation::setFrame(Tick frameTick, const std::string& packed) {
    if (packed != packedFrame) {
        frame.unpack(packed, header.game);
        packedFrame = packed;
        hasChanged = true;
    }
    tick = frameTick;
}

bool SoundFilter::removeCue(std::vector<PlayedCue>& played, const SoundCue& cue) {
    const auto found = std::ranges::find(
        played, encodeCue(cue), [](const PlayedCue& entry) { return encodeCue(entry.cue); });
    return found != played.end() && (played.erase(found), true);
}

void SoundFilter::addPredicted(const std::vector<SoundCue>& cues, Tick tick,
                               std::vector<SoundCue>& output) {
    std::vector<PlayedCue> unmatched = played_;
    for (const SoundCue& cue : cues) {
        if (!removeCue(unmatched, cue)) {
            played_.push_back({cue, tick});
            output.push_back(cue);
        }
    }
}

void SoundFilter::addConfirmed(const std::vector<SoundCue>& cues, Tick tick,
                               std::vector<SoundCue>& output) {
    for (const SoundCue& cue : cues) {
        if (!removeCue(played_, cue)) {
            output.push_back(cue);
        }
    }
    // A sound that has not been confirmed by now was mispredicted, and must not hide a later one.
    constexpr Tick maxShift = 20;
    std::erase_if(played_, [&](const PlayedCue& entry) { return entry.tick + maxShift < tick; });
}

} // namespace arcade
