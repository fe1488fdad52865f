#pragma once

#include "graphicals/raster/Bitmap.hpp"

#include <cstdint>
#include <string>
#include <string_view>

// The escape sequences of the kitty graphics protocol.
namespace arcade::terminal::kitty {

/// Asks whether a one-pixel image would load. The terminal stores nothing.
inline constexpr std::string_view graphicsQuery = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
/// The content of the APC string that accepts graphicsQuery.
inline constexpr std::string_view graphicsResponse = "Gi=31;OK";
/// Ends a partly written command and synchronized update. kitty logs an error if there is none.
inline constexpr std::string_view abortSequence = "\033\\\033[?2026l";
inline constexpr std::string_view deleteVisibleImages = "\033_Ga=d,d=A\033\\";

/// Appends a command with the comma-separated `keys`, and the base64 `payload` if there is one.
void appendCommand(std::string& output, std::string_view keys, std::string_view payload = {});
/// Appends the commands that store `bitmap` in the terminal as image `imageId`.
void appendImage(std::string& output, std::uint32_t imageId, const Bitmap& bitmap);
/// Makes the terminal show `output` at once, if it is long enough to arrive in several reads.
std::string synchronizeOutput(std::string output);

} // namespace arcade::terminal::kitty
