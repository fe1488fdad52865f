#pragma once

#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"

namespace arcade {

/// Edits a name, by typing or from a grid of letters for pads and mice.
class NameScreen final : public Screen {
public:
    /// `onAccept` runs after the screen has closed, with a sanitized name that is not empty.
    NameScreen(Navigator& navigator, PlayerProfile& profile, std::string title,
               const std::string& name, TextCallback onAccept);

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override { return {profile_.getMenuKeymap(), true, Typing::On}; }

private:
    std::vector<Button> makeButtons();
    void typeCharacter(char32_t character);
    void acceptName();

    Navigator& navigator_;
    PlayerProfile& profile_;
    std::string title_;
    TextCallback onAccept_;
    std::u32string name_;
    /// True while the initial name is selected, so that the first character replaces it.
    bool isNameSelected_ = true;
    Focus focus_;
};

} // namespace arcade
