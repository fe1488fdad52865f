#include "core/app/storage/Score.hpp"

#include "core/model/DecodedFrame.hpp"
#include "core/model/Scoring.hpp"

namespace arcade {

std::optional<Score> makeScore(const std::string& name, const RecordingHeader& header, Tick tick,
                               std::string_view frame, std::int64_t time) {
    ByteReader reader(frame);
    const auto status = reader.read<GameStatus>();
    const GameInfo& game = header.game;
    // Leaving a game before the first point is not a result.
    const bool isPassingThrough = status.score == 0 && status.over == 0 && header.fault.empty();
    if (tick == 0 || isPassingThrough || !hasScore(game, reader.read<abi::FrameHead>())) {
        return std::nullopt;
    }
    return Score{name,
                 header.getStorageId(),
                 game.title,
                 formatOptions(header.choices),
                 header.player,
                 status.score,
                 header.assisted,
                 game.ranking,
                 game.unit,
                 time,
                 header.sessionId.empty() ? name : header.sessionId};
}

} // namespace arcade
