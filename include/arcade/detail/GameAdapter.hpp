#pragma once

#include <arcade/Board.hpp>
#include <arcade/Game.hpp>
#include <arcade/abi/About.hpp>
#include <arcade/abi/Diagnostics.hpp>
#include <arcade/abi/Frame.hpp>
#include <arcade/abi/Input.hpp>
#include <arcade/abi/Media.hpp>
#include <arcade/abi/Save.hpp>
#include <arcade/abi/Session.hpp>
#include <arcade/abi/Tiles.hpp>
#include <arcade/detail/FallbackScheduler.hpp>
#include <arcade/detail/GridConversion.hpp>
#include <arcade/detail/SceneBuffer.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {

/// Adapts a Game subclass to IGameModule, and provides its extension tables. ARCADE_GAME and Tester
/// instantiate it. It contains the game rather than deriving from it, so that it cannot override a
/// helper of the game's that is called reset() or update().
template <class GameClass> class GameAdapter final : public IGameModule {
public:
    /// `className`, without its namespaces, is the default title. The seed comes from the clock
    /// unless the host calls AboutTable::setUp.
    explicit GameAdapter(std::string_view className = "Game")
        : className_(className.substr(className.rfind(':') + 1)) {
        asGame().setup_.seed =
            static_cast<std::uint64_t>(detail::FallbackScheduler::getMonotonicNanoseconds());
    }

    GameClass& getGame() { return static_cast<GameClass&>(asGame()); }
    const GameClass& getGame() const { return static_cast<const GameClass&>(asGame()); }

    /// The result of GameClass::describe(), which is called once.
    static const About& getAbout() {
        static const About about = [] {
            About result;
            GameClass::describe(result);
            return result;
        }();
        return about;
    }

    /// Implements abi::Query: returns the table called `name`, in static storage, or null.
    static const void* queryExtension(std::string_view name) {
        const About& about = getAbout();
        static const abi::AboutTable aboutTable{about.id,
                                                about.title,
                                                about.help,
                                                about.options.data(),
                                                getCount(about.options),
                                                static_cast<std::uint32_t>(about.players),
                                                about.ranking,
                                                about.unit,
                                                about.handlesRestart ? 1U : 0U,
                                                &applySetup};
        static const abi::InputTable inputTable{about.actions.data(), about.repeats.data(),
                                                getCount(about.actions), getCount(about.repeats),
                                                &runTick};
        static const abi::ControlsTable controlsTable{about.controls.data(),
                                                      getCount(about.controls)};
        static const abi::FrameTable frameTable{&drawFrame};
        static const abi::TilesTable tilesTable{about.tiles.data(), getCount(about.tiles)};
        static const abi::SaveTable saveTable{&loadSave, &getCurrentSave};
        static const abi::SessionTable sessionTable{about.allowsRewind ? 1U : 0U};
        static const abi::DiagnosticsTable diagnosticsTable{[] { return detail::maxToneCount; }};
        static const abi::MediaTable mediaTable{getSheets().data(), about.sounds.data(),
                                                getCount(about.sheets), getCount(about.sounds),
                                                &getScene};
        return findTable(name, aboutTable, inputTable, frameTable, tilesTable, saveTable,
                         sessionTable, diagnosticsTable, mediaTable, controlsTable);
    }

    void init() override {
        asGame().rng_ = Random(asGame().setup_.seed);
        asGame().players_ = static_cast<std::uint8_t>(getAbout().players);
        asGame().start();
    }

    /// Starts a new session with a new seed. The options and the save are preserved.
    void reset() override {
        abi::Setup setup = asGame().setup_;
        setup.seed = asGame().rng_.next();
        std::string saveData = std::move(asGame().saved_);
        game_ = GameClass();
        asGame().setup_ = setup;
        asGame().saved_ = std::move(saveData);
        init();
    }

    void processEvent(GameEvent event) override {
        if (event >= GameEvent::UP && event <= GameEvent::ACTION) {
            scheduler_.press(static_cast<Action>(static_cast<int>(event) - 1));
        } else if (event == GameEvent::PAUSE) {
            asGame().paused_ = !asGame().paused_;
        } else if (event == GameEvent::RESTART && getAbout().handlesRestart &&
                   !asGame().isGameOver()) {
            scheduler_.press(Action::Retry);
        } else if (event == GameEvent::RESTART) {
            reset();
        }
    }

    /// Called only by a host that does not use InputTable::tick.
    void update() override {
        scheduler_.runDueTicks([this](const abi::InputState& input) { runTick(this, &input); });
    }

    bool isGameOver() const override { return asGame().isGameOver(); }
    int getScore() const override { return asGame().getScore(); }
    bool isPaused() const override { return asGame().isPaused(); }
    std::string getName() const override {
        const char* title = getAbout().title;
        return title != nullptr && *title != '\0' ? title : className_;
    }
    std::vector<std::vector<Cell>> getGrid() const override {
        const Board board = drawToBoard();
        if (scene_.toGrid == nullptr) {
            return detail::toGrid(board, getAbout().tiles);
        }
        return scene_.toGrid(
            {scene_.getFrame({}), getSheets().data(), nullptr, getCount(getSheets())});
    }
    std::vector<GameEntity> getEntities() const override {
        return detail::toEntities(drawToBoard());
    }

private:
    /// Links the game to this adapter on each access, since both can be copied, moved or
    /// reassigned.
    const Game& asGame() const {
        const Game& game = game_;
        game.adapter_ = const_cast<GameAdapter*>(this);
        return game;
    }
    Game& asGame() { return const_cast<Game&>(std::as_const(*this).asGame()); }

    /// The game in `instance`, which must be a GameAdapter of this type.
    static Game& toGame(IGameModule* instance) {
        return static_cast<GameAdapter*>(instance)->asGame();
    }
    static const Game& toGame(const IGameModule* instance) {
        return static_cast<const GameAdapter*>(instance)->asGame();
    }

    template <class Item> static std::uint32_t getCount(const std::vector<Item>& items) {
        return static_cast<std::uint32_t>(items.size());
    }

    static const std::vector<abi::SheetInfo>& getSheets() {
        static const std::vector<abi::SheetInfo> sheets = [] {
            std::vector<abi::SheetInfo> result(getAbout().sheets.size());
            for (std::size_t index = 0; index < result.size(); ++index) {
                result[index] = getAbout().sheets[index].getInfo();
            }
            return result;
        }();
        return sheets;
    }

    template <class... Tables>
    static const void* findTable(std::string_view name, const Tables&... tables) {
        const void* found = nullptr;
        ((found = name == Tables::name ? &tables : found), ...);
        return found;
    }

    static void applySetup(IGameModule* instance, const abi::Setup* setup) {
        toGame(instance).setup_ = *setup;
    }

    static void runTick(IGameModule* instance, const abi::InputState* state) {
        Game& game = toGame(instance);
        const Input input(*state);
        game.toneCount_ = 0;
        game.audioControl_.beginTick(!game.paused_ && !game.isGameOver());
        if (input.pressed(Action::Retry) && !getAbout().handlesRestart) {
            instance->reset();
        } else if (!game.paused_ && !game.isGameOver()) {
            game.tick(input);
            ++game.ticks_;
        }
    }

    static void drawFrame(const IGameModule* instance, abi::FrameData* data) {
        const Game& game = toGame(instance);
        detail::SceneBuffer& scene = static_cast<const GameAdapter*>(instance)->scene_;
        scene.clear();
        Frame frame(*data, scene);
        game.draw(frame);
        data->head.players = game.players_;
        data->head.outcome = game.outcome_;
        detail::copyText(data->head.message, game.message_);
        data->head.toneCount = game.toneCount_ < abi::maxTones ? game.toneCount_ : abi::maxTones;
        for (std::uint32_t index = 0; index < data->head.toneCount; ++index) {
            data->tones[index] = game.tones_[index];
        }
    }

    static void getScene(const IGameModule* instance, abi::SceneFrame* scene) {
        const auto& adapter = *static_cast<const GameAdapter*>(instance);
        *scene = adapter.scene_.getFrame(adapter.asGame().audioControl_.getState());
    }

    static void loadSave(IGameModule* instance, const char* bytes, std::uint32_t size) {
        toGame(instance).saved_.assign(bytes, size);
    }

    static const char* getCurrentSave(const IGameModule* instance, std::uint32_t* size) {
        const std::string& bytes = toGame(instance).saved_;
        *size = static_cast<std::uint32_t>(bytes.size());
        return bytes.data();
    }

    Board drawToBoard() const {
        scratchFrame_.resize(1);
        scratchFrame_[0].head = {};
        drawFrame(this, scratchFrame_.data());
        return detail::toBoard(scratchFrame_[0]);
    }

    GameClass game_{};
    std::string className_;
    detail::FallbackScheduler scheduler_;
    /// Allocated by the first getGrid() or getEntities(), because a FrameData is 600 KiB.
    mutable std::vector<abi::FrameData> scratchFrame_;
    mutable detail::SceneBuffer scene_;
};

} // namespace arcade
