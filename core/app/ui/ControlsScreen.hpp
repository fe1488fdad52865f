#pragma once

#include "core/app/ui/Buttons.hpp"
#include "core/app/ui/Navigator.hpp"
#include "core/app/ui/PlayerProfile.hpp"
#include "core/app/ui/Screen.hpp"

namespace arcade {

/// Rebinds actions, for all games or for one. Every change is saved at once.
class ControlsScreen final : public Screen {
public:
    ControlsScreen(Navigator& navigator, PlayerProfile& profile, Path file, GameInfo game)
        : navigator_(navigator), profile_(profile), file_(std::move(file)), game_(std::move(game)) {
    }

    void draw(ICanvas& canvas) override;
    void handleEvent(const InputEvent& event) override;
    InputMode getInputMode() override;
    bool update() override;
    void registerPollSources(Poller& poller) const override;

private:
    struct Capture {
        std::string action;
        /// If false, the captured input replaces the bindings of the same device class.
        bool appends;
        TimePoint deadline;
    };

    [[nodiscard]] GameInfo getScopeInfo() const;
    [[nodiscard]] Keymap makeKeymap() const;
    [[nodiscard]] Rect getPanelArea() const;
    [[nodiscard]] int getVisibleRowCount() const { return getPanelArea().height - 6; }
    [[nodiscard]] std::vector<std::string> getTableKeys() const;
    [[nodiscard]] SettingsStore::Change
    makeBindingChange(const std::string& action, const std::vector<PhysicalInput>& inputs) const;
    std::vector<Button> makeButtons();
    void addToolbar(std::vector<Button>& buttons);
    void bindInput(const Capture& capture, PhysicalInput input);
    void applyPreset(std::string_view letters);

    Navigator& navigator_;
    PlayerProfile& profile_;
    Path file_;
    GameInfo game_;
    bool isPerGame_ = false;
    int selectedRow_ = 0, firstRow_ = 0, scrollMargin_ = 0;
    std::optional<Capture> capture_;
    Focus focus_;
};

} // namespace arcade
