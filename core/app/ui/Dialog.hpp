#pragma once

#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"

#include <optional>

namespace arcade {

/// A box with some text and a list of choices.
struct Dialog {
    struct Paragraph {
        std::string text;
        Color color = Color::White;
    };
    struct Choice {
        std::string label;
        std::function<void()> press;
        /// The name of the shortcut key.
        std::string hint;
    };

    std::string title;
    Color color = Color::Cyan;
    std::vector<Paragraph> paragraphs;
    std::vector<Choice> choices;
    int width = 32;
    int buttonWidth = 28;
    /// If set, the dialog is at the bottom of this area, whose width it must have.
    std::optional<Rect> dock;

    /// Without a dock, both functions centre the dialog in an area of `size` characters.
    [[nodiscard]] std::vector<Button> makeButtons(Point size) const;
    void draw(ICanvas& canvas, Point size, const Focus& focus) const;

private:
    [[nodiscard]] std::vector<Paragraph> layOutLines(Point size) const;
    [[nodiscard]] Rect computeArea(Point size) const;
};

/// A screen that shows one dialog, and closes before it runs the selected choice's callback.
class DialogScreen final : public Screen {
public:
    DialogScreen(Navigator& navigator, PlayerProfile& profile, Dialog dialog);

    void draw(ICanvas& canvas) override { dialog_.draw(canvas, canvas.size(), focus_); }
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override { return profile_.getMenuInputMode(); }

private:
    Navigator& navigator_;
    PlayerProfile& profile_;
    Dialog dialog_;
    Focus focus_;
};

/// Returns a dialog with one paragraph for each of `texts`, and a Back button.
Dialog makeMessageDialog(const std::string& title, const std::vector<std::string>& texts);

} // namespace arcade
