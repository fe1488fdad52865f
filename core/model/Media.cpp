#include "core/model/Media.hpp"

#include "core/base/Bytes.hpp"
#include "core/base/Text.hpp"
#include "core/model/GameInfo.hpp"

#include <arcade/Frame.hpp>

#include <cstring>
#include <span>

namespace arcade {
namespace {

constexpr std::size_t maxAssetPathBytes = 1024;

/// A longer `text` keeps one more byte than `limit`, so that the host can refuse it.
void writeBoundedText(std::string& out, const char* text, std::size_t limit) {
    writeString(out, text == nullptr ? "" : std::string_view(text, strnlen(text, limit + 1)));
}

abi::FrameGlyph readFrameGlyph(ByteReader& reader) {
    abi::FrameGlyph glyph{reader.readBounded<std::uint16_t>(UINT16_MAX)};
    glyph.frameCount = reader.readBounded<std::uint16_t>(UINT16_MAX);
    const std::uint64_t ascii = reader.readVarint();
    glyph.ascii = ascii >= ' ' && ascii <= '~' ? static_cast<char>(ascii) : '?';
    std::u32string characters;
    for (int columns = 0; const char32_t character : decodeUtf8(reader.readString().substr(0, 8))) {
        columns += isDrawable(character) ? getTextWidth(character) : 0;
        if (isDrawable(character) && columns <= 2) {
            characters += character;
        }
    }
    detail::copyText(glyph.glyph, encodeUtf8(characters));
    glyph.color = reader.readBounded(Color::Shade);
    glyph.background = reader.readBounded(Color::Shade);
    return glyph;
}

std::int32_t readSheetLength(ByteReader& reader, std::string_view name, std::int32_t min) {
    const auto length = static_cast<std::int32_t>(reader.readVarint());
    if (length < min || length > abi::maxImageSide) {
        throwError("its {} is {}, and must be from {} to {}", name, length, min, abi::maxImageSide);
    }
    return length;
}

} // namespace

std::string encodeMediaInfo(const abi::MediaTable& table) {
    std::string out;
    if (table.sheetCount == 0 && table.soundCount == 0) {
        return out;
    }
    writeVarint(out, checkLimit(table.sheetCount, abi::maxSheets, "sheets"));
    for (const abi::SheetInfo& sheet : std::span(table.sheets, table.sheetCount)) {
        writeBoundedText(out, sheet.path, maxAssetPathBytes);
        for (const std::int32_t length :
             {sheet.frameWidth, sheet.frameHeight, sheet.margin, sheet.spacing}) {
            writeVarint(out, static_cast<std::uint32_t>(length));
        }
        writeVarint(out, checkLimit(sheet.glyphCount, abi::maxSheetGlyphs, "glyphs in a sheet"));
        for (const abi::FrameGlyph& glyph : std::span(sheet.glyphs, sheet.glyphCount)) {
            writeVarint(out, glyph.firstFrame);
            writeVarint(out, glyph.frameCount);
            writeVarint(out, static_cast<unsigned char>(glyph.ascii));
            writeBoundedText(out, glyph.glyph, sizeof glyph.glyph - 1);
            writeVarint(out, static_cast<std::uint8_t>(glyph.color));
            writeVarint(out, static_cast<std::uint8_t>(glyph.background));
        }
    }
    writeVarint(out, checkLimit(table.soundCount, abi::maxSounds, "sounds"));
    for (const char* sound : std::span(table.sounds, table.soundCount)) {
        writeBoundedText(out, sound, abi::maxNoteBytes);
    }
    return out;
}

MediaInfo::MediaInfo(std::string_view encoded) : encoded_(encoded) {
    ByteReader reader(encoded);
    const std::uint32_t sheetCount = reader.readBounded(abi::maxSheets);
    paths_.resize(sheetCount);
    glyphs_.resize(sheetCount);
    for (std::uint32_t index = 0; index < sheetCount; ++index) {
        paths_[index] = sanitizeText(reader.readString().substr(0, maxAssetPathBytes));
        withErrorContext(fmt::format("About::sheets[{}] ({})", index, paths_[index]), [&] {
            abi::SheetInfo sheet{paths_[index].c_str(), readSheetLength(reader, "frame width", 1),
                                 readSheetLength(reader, "frame height", 1),
                                 readSheetLength(reader, "margin", 0),
                                 readSheetLength(reader, "spacing", 0)};
            sheet.glyphCount = reader.readBounded(abi::maxSheetGlyphs);
            while (glyphs_[index].size() < sheet.glyphCount) {
                glyphs_[index].push_back(readFrameGlyph(reader));
            }
            sheet.glyphs = glyphs_[index].data();
            sheets_.push_back(sheet);
        });
    }
    sounds_.resize(reader.readBounded(abi::maxSounds));
    for (std::string& sound : sounds_) {
        sound = reader.readString();
    }
}

} // namespace arcade
