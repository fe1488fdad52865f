// The same game as a libretro core. It repaints only the cells that change, and submits no
// frame when none has. RATE is its moves a second.

#include "Flip.hpp"

#include <libretro.h>

#include <algorithm>
#include <cstdint>

namespace {

constexpr int cellSize = 16, pixelWidth = flip::width * cellSize,
              pixelHeight = flip::height * cellSize;

retro_environment_t environmentCallback;
retro_video_refresh_t videoCallback;
retro_input_poll_t pollInput;
retro_input_state_t readInput;

std::uint32_t pixels[pixelHeight][pixelWidth];
flip::Board board;
long frames = 0;
bool wasHeld = false;

bool repaint() {
    constexpr std::uint32_t colors[] = {0, 0xf5463d, 0x2fbf71, 0xffd93b};
    bool changed = false;
    for (int y = 0; y < pixelHeight; y += cellSize) {
        for (int x = 0; x < pixelWidth; x += cellSize) {
            const std::uint32_t color =
                colors[static_cast<int>(board.getColor(x / cellSize, y / cellSize))];
            for (int row = y + cellSize - 1; pixels[y][x] != color; --row) {
                std::fill_n(&pixels[row][x], cellSize, color);
                changed = true;
            }
        }
    }
    return changed;
}

} // namespace

void retro_run() {
    pollInput();
    const bool held = readInput(0, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_UP) != 0;
    board = {++frames * RATE / 60, board.flipped != (held && !wasHeld)};
    wasHeld = held;
    videoCallback(repaint() ? pixels : nullptr, pixelWidth, pixelHeight, sizeof pixels[0]);
}

void retro_set_environment(retro_environment_t callback) {
    environmentCallback = callback;
    bool needsNoFile = true;
    environmentCallback(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &needsNoFile);
}

bool retro_load_game(const retro_game_info* /*game*/) {
    retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    return environmentCallback(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format);
}

void retro_get_system_info(retro_system_info* info) {
    *info = {"Flip", "1", "", false, false};
}
void retro_get_system_av_info(retro_system_av_info* info) {
    *info = {{pixelWidth, pixelHeight, pixelWidth, pixelHeight, 0}, {60, 48000}};
}
void retro_set_video_refresh(retro_video_refresh_t callback) {
    videoCallback = callback;
}
void retro_set_input_poll(retro_input_poll_t callback) {
    pollInput = callback;
}
void retro_set_input_state(retro_input_state_t callback) {
    readInput = callback;
}
unsigned retro_api_version() {
    return RETRO_API_VERSION;
}

// A core must have all of these too.
// clang-format off
void retro_init() {}
void retro_deinit() {}
void retro_reset() {}
void retro_unload_game() {}
void retro_cheat_reset() {}
void retro_cheat_set(unsigned, bool, const char*) {}
void retro_set_audio_sample(retro_audio_sample_t) {}
void retro_set_audio_sample_batch(retro_audio_sample_batch_t) {}
void retro_set_controller_port_device(unsigned, unsigned) {}
bool retro_load_game_special(unsigned, const retro_game_info*, size_t) { return false; }
unsigned retro_get_region() { return RETRO_REGION_NTSC; }
size_t retro_serialize_size() { return 0; }
bool retro_serialize(void*, size_t) { return false; }
bool retro_unserialize(const void*, size_t) { return false; }
void* retro_get_memory_data(unsigned) { return nullptr; }
size_t retro_get_memory_size(unsigned) { return 0; }
// clang-format on
