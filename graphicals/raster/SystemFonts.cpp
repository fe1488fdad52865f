#include "graphicals/raster/SystemFonts.hpp"

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

// Fontconfig's library links FreeType's, so one handle finds the functions of both.
#define FONT_CALL(function) reinterpret_cast<decltype(&function)>(dlsym(library_.get(), #function))

namespace arcade {

class SystemFonts::Libraries {
public:
    Libraries() {
        if (library_ && FONT_CALL(FT_Init_FreeType)(&freeType_) == 0) {
            config_ = FONT_CALL(FcInitLoadConfigAndFonts)();
        }
        if (config_ != nullptr) {
            FcPattern* pattern =
                FONT_CALL(FcNameParse)(reinterpret_cast<const FcChar8*>("monospace:bold"));
            FONT_CALL(FcConfigSubstitute)(config_, pattern, FcMatchPattern);
            FONT_CALL(FcDefaultSubstitute)(pattern);
            FcResult result{};
            fonts_ = FONT_CALL(FcFontSort)(config_, pattern, FcTrue, nullptr, &result);
            FONT_CALL(FcPatternDestroy)(pattern);
        }
    }
    Libraries(const Libraries&) = delete;
    Libraries& operator=(const Libraries&) = delete;

    ~Libraries() {
        if (fonts_ != nullptr) {
            FONT_CALL(FcFontSetDestroy)(fonts_);
        }
        if (config_ != nullptr) {
            FONT_CALL(FcConfigDestroy)(config_);
        }
        if (freeType_ != nullptr) {
            FONT_CALL(FT_Done_FreeType)(freeType_);
        }
    }

    /// Renders `character` at `size` pixels, reduced to fit `maxWidth`. The result is valid until
    /// the next call, and null if no font has the character.
    FT_GlyphSlot renderGlyph(char32_t character, int size, int maxWidth) {
        for (int index = 0; fonts_ != nullptr && index < fonts_->nfont; ++index) {
            FcPattern* font = fonts_->fonts[index];
            if (hasGlyph(font, character) && selectFont(font) && loadGlyph(character, size)) {
                const auto width = static_cast<int>(face_->glyph->bitmap.width);
                if (width <= maxWidth || loadGlyph(character, size * maxWidth / width)) {
                    return face_->glyph;
                }
            }
        }
        return nullptr;
    }

private:
    bool hasGlyph(FcPattern* font, char32_t character) const {
        FcCharSet* characters = nullptr;
        return FONT_CALL(FcPatternGetCharSet)(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
               FONT_CALL(FcCharSetHasChar)(characters, character) != FcFalse;
    }

    bool selectFont(FcPattern* font) {
        if (std::exchange(selectedFont_, font) != font) {
            FONT_CALL(FT_Done_Face)(std::exchange(face_, nullptr));
            FcChar8* file = nullptr;
            int index = 0;
            FONT_CALL(FcPatternGetString)(font, FC_FILE, 0, &file);
            FONT_CALL(FcPatternGetInteger)(font, FC_INDEX, 0, &index);
            FONT_CALL(FT_New_Face)(freeType_, reinterpret_cast<const char*>(file), index, &face_);
        }
        return face_ != nullptr;
    }

    bool loadGlyph(char32_t character, int size) {
        constexpr int flags = FT_LOAD_RENDER | FT_LOAD_NO_BITMAP;
        return FONT_CALL(FT_Set_Pixel_Sizes)(face_, 0, std::max(size, 1)) == 0 &&
               FONT_CALL(FT_Load_Char)(face_, character, flags) == 0 &&
               face_->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_GRAY;
    }

    std::unique_ptr<void, int (*)(void*)> library_{
        dlopen("libfontconfig.so.1", RTLD_LAZY | RTLD_NODELETE), dlclose};
    FT_Library freeType_ = nullptr;
    FcConfig* config_ = nullptr;
    /// Sorted by match quality, best first.
    FcFontSet* fonts_ = nullptr;
    FcPattern* selectedFont_ = nullptr;
    FT_Face face_ = nullptr;
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

bool SystemFonts::paint(Bitmap& bitmap, std::uint32_t color, char32_t character) {
    if (!libraries_) {
        libraries_ = std::make_unique<Libraries>();
    }
    // This matches the baseline and cap height of the built-in font.
    const int baseline = bitmap.height * 4 / 5;
    const FT_GlyphSlotRec* glyph = libraries_->renderGlyph(character, baseline, bitmap.width);
    if (glyph == nullptr) {
        return false;
    }
    const auto width = static_cast<int>(glyph->bitmap.width);
    const auto height = static_cast<int>(glyph->bitmap.rows);
    const int left = (bitmap.width - width) / 2;
    const int top = std::max(std::min(baseline - glyph->bitmap_top, bitmap.height - height), 0);
    for (int y = 0; y < std::min(height, bitmap.height - top); ++y) {
        for (int x = std::max(-left, 0); x < std::min(width, bitmap.width - left); ++x) {
            bitmap.blendPixel(left + x, top + y, color,
                              glyph->bitmap.buffer[y * glyph->bitmap.pitch + x] / 255.0F);
        }
    }
    return true;
}

} // namespace arcade

#undef FONT_CALL
