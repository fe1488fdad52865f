#pragma once

#include "core/app/storage/ScoreStore.hpp"
#include "core/app/ui/Buttons.hpp"

namespace arcade {

/// Lists one game's top unassisted scores, then its top assisted scores. Selecting a score plays
/// its recording.
class ScorePanel {
public:
    ScorePanel() = default;
    ScorePanel(ScoreStore& scores, const std::string& game, const std::string& options);

    void addButtons(std::vector<Button>& buttons, Rect panel, int group,
                    const std::function<void(const Score&)>& onSelect) const;
    /// Draws everything except the buttons.
    void draw(ICanvas& canvas, Rect panel) const;
    /// The recording of the first score listed, or empty.
    [[nodiscard]] Path getBestRecording() const;

private:
    /// The row of the heading above the assisted scores.
    [[nodiscard]] int getAssistedHeadingRow() const {
        return unassistedScores_.empty() ? 0 : static_cast<int>(unassistedScores_.size()) + 1;
    }

    std::vector<Score> unassistedScores_, assistedScores_;
    bool isLoaded_ = false;
};

} // namespace arcade
