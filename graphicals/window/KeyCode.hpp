#pragma once

namespace arcade {

/// Returns the DeviceEvent code of a key. `usLabel` is the label of the same physical key on a US
/// keyboard, or 0. It replaces a non-Latin `label`, so that the default bindings work on any
/// layout.
constexpr char32_t getKeyCode(char32_t label, char32_t usLabel) {
    constexpr char32_t firstNonLatin = 0x370, firstPunctuation = 0x2000, lastSymbol = 0x2bff;
    const bool isNonLatin =
        label >= firstNonLatin && (label < firstPunctuation || label > lastSymbol);
    return isNonLatin && usLabel != 0 ? usLabel : label;
}

} // namespace arcade
