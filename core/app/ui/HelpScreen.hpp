#pragma once

#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"

#include <string>
#include <vector>

namespace arcade {

/// Shows a game's help text and its effective bindings.
class HelpScreen final : public Screen {
public:
    HelpScreen(Navigator& navigator, PlayerProfile& profile, Path file, GameInfo game,
               int playerCount);

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override { return profile_.getMenuInputMode(); }

private:
    /// Either text, or a binding of the game and one of the host.
    struct Row {
        std::string text;
        Color color = Color::White;
        Hint hints[2];
    };

    [[nodiscard]] std::vector<Row> makeRows() const;

    Navigator& navigator_;
    PlayerProfile& profile_;
    Path file_;
    GameInfo game_;
    int playerCount_;
    int firstRow_ = 0;
};

} // namespace arcade
