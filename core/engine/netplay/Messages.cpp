#include "core/engine/netplay/Messages.hpp"

#include <limits>
#include <utility>

namespace arcade::net {
namespace {

template <class Value> void writeValue(std::string& out, const Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
        writeVarint(out, static_cast<std::uint64_t>(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
        writeString(out, value);
    } else if constexpr (requires { value.size(); }) {
        writeVarint(out, value.size());
        for (const auto& element : value) {
            writeValue(out, element);
        }
    } else if constexpr (!std::is_empty_v<Value>) {
        std::apply([&](const auto&... fields) { (writeValue(out, fields), ...); },
                   value.getFields());
    }
}

template <class Value> void readValue(ByteReader& reader, Value& value) {
    if constexpr (std::is_same_v<Value, SlotState>) {
        value = reader.readBounded(SlotState::Left);
    } else if constexpr (std::is_same_v<Value, TimedInput::Kind>) {
        value = reader.readBounded(TimedInput::Kind::Pause);
    } else if constexpr (std::is_integral_v<Value>) {
        value = reader.readBounded(std::numeric_limits<Value>::max());
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = reader.readString();
    } else if constexpr (requires { value.size(); }) {
        for (std::size_t count = reader.readBounded(maxListSize); count > 0; --count) {
            readValue(reader, value.emplace_back());
        }
    } else if constexpr (!std::is_empty_v<Value>) {
        std::apply([&](auto&... fields) { (readValue(reader, fields), ...); }, value.getFields());
    }
}

template <std::size_t... Indices>
Message makeEmptyMessage(std::size_t index, std::index_sequence<Indices...> /*all*/) {
    Message message;
    ((index == Indices ? void(message.emplace<Indices>()) : void()), ...);
    return message;
}

} // namespace

std::string encodeMessage(const Message& message) {
    std::string out;
    writeVarint(out, message.index());
    std::visit([&](const auto& body) { writeValue(out, body); }, message);
    return out;
}

Expected<Message> decodeMessage(std::string_view bytes) {
    return catchError([&] {
        constexpr std::size_t typeCount = std::variant_size_v<Message>;
        ByteReader reader(bytes);
        Message message = makeEmptyMessage(reader.readBounded(typeCount - 1),
                                           std::make_index_sequence<typeCount>());
        // Bytes after the last field are left for later versions.
        std::visit([&](auto& body) { readValue(reader, body); }, message);
        return message;
    });
}

} // namespace arcade::net
