#include "graphicals/raster/CodePointInfo.hpp"

#include <utf8proc.h>

#include <string_view>

namespace arcade {

CodePointInfo getCodePointInfo(char32_t code) {
    const auto codePoint = static_cast<utf8proc_int32_t>(code);
    return {code, utf8proc_charwidth(codePoint),
            code > ' ' && utf8proc_category(codePoint) != UTF8PROC_CATEGORY_CF};
}

CodePointInfo consumeCodePoint(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                         static_cast<utf8proc_ssize_t>(text.size()), &code);
    text.remove_prefix(length > 0 ? length : 1);
    return getCodePointInfo(length > 0 ? static_cast<char32_t>(code) : U'\ufffd');
}

} // namespace arcade
