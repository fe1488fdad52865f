#include "core/base/Error.hpp"
#include "core/decoder/Decoders.hpp"
#include "core/decoder/Protocol.hpp"

#include <arcade/abi/Media.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numbers>
#include <optional>
#include <string>
#include <utility>

namespace arcade {
namespace {

constexpr std::uint32_t noteSampleRate = 24000;
constexpr int maxNoteVoices = 8;
constexpr double maxNoteSeconds = 600;

enum class Waveform { Square, Triangle, Noise, Sawtooth, Sine };

struct Note {
    /// In seconds.
    double start, duration;
    double hertz, gain;
    Waveform waveform;
};

class NoteParser {
public:
    explicit NoteParser(std::string_view text) : text_(text) {
        // A byte order mark.
        offset_ = text.starts_with("\xef\xbb\xbf") ? 3 : 0;
        while (offset_ < text_.size()) {
            commandOffset_ = offset_;
            parseCommand(
                static_cast<char>(std::tolower(static_cast<unsigned char>(text_[offset_++]))));
        }
        if (!repeats_.empty()) {
            commandOffset_ = repeats_.back().bodyOffset - 1;
            throwSyntaxError("[ has no ]");
        }
        if (duration_ == 0) {
            throwError("there are no notes");
        }
    }

    [[nodiscard]] const std::vector<Note>& getNotes() const { return notes_; }
    [[nodiscard]] double getDuration() const { return duration_; }

private:
    struct Voice {
        double time = 0;
        int octave = 4, length = 4, volume = 10;
        Waveform waveform = Waveform::Square;
    };
    struct Repeat {
        std::size_t bodyOffset;
        int passCount = 0;
    };

    [[noreturn]] void throwSyntaxError(std::string_view cause) const {
        const std::string_view before = text_.substr(0, commandOffset_);
        throwError("line {}, column {}: {}", 1 + std::ranges::count(before, '\n'),
                   commandOffset_ - (before.rfind('\n') + 1) + 1, cause);
    }

    bool consume(char character) {
        const bool matches = offset_ < text_.size() && text_[offset_] == character;
        offset_ += matches ? 1 : 0;
        return matches;
    }

    int parseNumber(std::string_view name, int min, int max, std::optional<int> value = {}) {
        for (int number = 0;
             offset_ < text_.size() && text_[offset_] >= '0' && text_[offset_] <= '9';
             value = number) {
            number = std::min(10 * number + text_[offset_++] - '0', max + 1);
        }
        if (!value || *value < min || *value > max) {
            throwSyntaxError(fmt::format("the {} must be from {} to {}", name, min, max));
        }
        return *value;
    }

    /// Consumes a length and its dots, advances the voice, and returns the seconds.
    double parseDuration() {
        double part = 240.0 / tempo_ / parseNumber("length", 1, 64, voice_.length), seconds = part;
        while (consume('.')) {
            seconds += part /= 2;
        }
        voice_.time += seconds;
        duration_ = std::max(duration_, voice_.time);
        if (duration_ > maxNoteSeconds) {
            throwSyntaxError("the notes are past the limit of 10 minutes");
        }
        return seconds;
    }

    void parseNote(char letter) {
        constexpr int semitonesAboveA[] = {0, 2, -9, -7, -5, -4, -2};
        const int accidental = consume('#') || consume('+') ? 1 : consume('-') ? -1 : 0;
        const int semitones = semitonesAboveA[letter - 'a'] + accidental + 12 * (voice_.octave - 4);
        const double start = voice_.time;
        double duration = parseDuration();
        while (consume('^')) {
            duration += parseDuration();
        }
        notes_.push_back({start, duration, 440 * std::exp2(semitones / 12.0), voice_.volume / 45.0,
                          voice_.waveform});
    }

    void endRepeat() {
        if (repeats_.empty()) {
            throwSyntaxError("] has no [");
        }
        if (++repeats_.back().passCount < parseNumber("repeat count", 1, 99, 2)) {
            expandedSize_ += offset_ - repeats_.back().bodyOffset;
            offset_ = repeats_.back().bodyOffset;
        } else {
            repeats_.pop_back();
        }
        if (expandedSize_ > mebibyte) {
            throwSyntaxError("the repeats expand past the limit of 1 MiB");
        }
    }

    void parseCommand(char command) {
        switch (command) {
        case 'r': parseDuration(); break;
        case 't': tempo_ = parseNumber("tempo", 20, 600); break;
        case 'o': voice_.octave = parseNumber("octave", 0, 8); break;
        case '>': voice_.octave = std::min(voice_.octave + 1, 8); break;
        case '<': voice_.octave = std::max(voice_.octave - 1, 0); break;
        case 'l': voice_.length = parseNumber("length", 1, 64); break;
        case 'v': voice_.volume = parseNumber("volume", 0, 15); break;
        case '@': voice_.waveform = static_cast<Waveform>(parseNumber("waveform", 0, 4)); break;
        case '[': repeats_.push_back({offset_}); break;
        case ']': endRepeat(); break;
        case ';':
            voice_ = {};
            hasEndedVoice_ = true;
            break;
        default:
            if (command >= 'a' && command <= 'g') {
                voiceCount_ += std::exchange(hasEndedVoice_, false) ? 1 : 0;
                if (voiceCount_ > maxNoteVoices) {
                    throwSyntaxError("there are more than 8 voices");
                }
                parseNote(command);
            } else if (!std::string_view(" \t\r\n|").contains(command)) {
                throwSyntaxError(fmt::format("{:?} is not a note or a command", command));
            }
        }
    }

    std::string_view text_;
    std::size_t offset_ = 0, commandOffset_ = 0, expandedSize_ = 0;
    int tempo_ = 120, voiceCount_ = 0;
    bool hasEndedVoice_ = true;
    Voice voice_;
    std::vector<Repeat> repeats_;
    std::vector<Note> notes_;
    double duration_ = 0;
};

/// From -1 to 1, after `cycles` periods.
double computeLevel(Waveform waveform, double cycles) {
    const double phase = cycles - std::floor(cycles);
    switch (waveform) {
    case Waveform::Square: return phase < 0.5 ? 0.6 : -0.6;
    case Waveform::Triangle: return 4 * std::abs(phase - 0.5) - 1;
    case Waveform::Sawtooth: return 1.4 * phase - 0.7;
    case Waveform::Sine: return std::sin(2 * std::numbers::pi * phase);
    case Waveform::Noise: break;
    }
    auto bits = static_cast<std::uint32_t>(8 * cycles) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca6bU;
    return (bits >> 16) / 32768.0 - 1;
}

void mixNote(std::vector<std::int16_t>& samples, const Note& note) {
    constexpr double attackSeconds = 0.003, releaseSeconds = 0.015;
    const auto first = static_cast<std::size_t>(note.start * noteSampleRate);
    const auto count = static_cast<std::size_t>(note.duration * noteSampleRate);
    // Noise dies away like a drum, and the other waveforms settle at half of their level.
    const double sustain = note.waveform == Waveform::Noise ? 0 : 0.5;
    const double decayRate = note.waveform == Waveform::Noise ? 4 / note.duration : 6;
    const double decayFactor = std::exp(-decayRate / noteSampleRate);
    double decay = 1 - sustain;
    for (std::size_t index = 0; index < count && first + index < samples.size(); ++index) {
        const double time = 1.0 * index / noteSampleRate;
        const double envelope =
            std::min({1.0, time / attackSeconds, (note.duration - time) / releaseSeconds}) *
            (sustain + (decay *= decayFactor));
        const double level = computeLevel(note.waveform, time * note.hertz) * note.gain * envelope;
        std::int16_t& sample = samples[first + index];
        sample = static_cast<std::int16_t>(std::clamp(sample + 32767 * level, -32767.0, 32767.0));
    }
}

} // namespace

RawSound synthesizeNotes(std::string_view notes, std::size_t maxSampleCount, SoundPart part) {
    if (notes.size() > abi::maxNoteBytes) {
        throwError("the notes are past the limit of {} bytes", abi::maxNoteBytes);
    }
    const NoteParser parser(notes);
    RawSound sound{static_cast<std::uint32_t>(std::lround(parser.getDuration() * noteSampleRate)),
                   noteSampleRate};
    if (sound.sampleCount > maxSampleCount) {
        throwError("the sounds are past the limit of {} samples in total", maxDecodedSamples);
    }
    if (part == SoundPart::Samples) {
        sound.samples.resize(sound.sampleCount);
        for (const Note& note : parser.getNotes()) {
            mixNote(sound.samples, note);
        }
    }
    return sound;
}

} // namespace arcade
