#include "core/engine/media/DecodeJob.hpp"

#include "core/base/Text.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/os/Files.hpp"
#include "core/os/Poller.hpp"

#include <arcade/abi/Media.hpp>

#include <algorithm>
#include <chrono>
#include <utility>

namespace arcade {
namespace {

/// Whether the decoder may send `header` for an item of `kind`.
bool isValidResult(DecodeKind kind, const DecodeResultHeader& header) {
    const std::uint64_t first = header.dimensions[0], second = header.dimensions[1];
    if (kind == DecodeKind::Image) {
        return first <= abi::maxImageSide && second > 0 && second <= abi::maxImageSide &&
               header.payloadSize == 4 * first * second;
    }
    return first <= maxDecodedSamples && second > 0 && second <= maxSampleRate &&
           header.payloadSize == (kind >= DecodeKind::SoundHeader ? 0 : 2 * first);
}

} // namespace

DecodeJob::DecodeJob(std::vector<DecodeItem> items)
    : items_(std::move(items)), response_(createMemfd("arcade-decoded")) {
    const Fd request = createMemfd("arcade-encoded");
    for (DecodeItem& item : items_) {
        std::string prefix;
        writeVarint(prefix, std::to_underlying(item.kind));
        writeVarint(prefix, item.bytes.size());
        writeAll(request.get(), prefix, item.name);
        writeAll(request.get(), std::exchange(item.bytes, {}), item.name);
    }
    process_.emplace(
        Subprocess::Command{.program = findRunnerExecutable().replace_filename("arcade-decoder"),
                            .descriptors = {request.get(), response_.get()},
                            .environment = std::vector<std::string>{}});
}

std::vector<DecodeResult> DecodeJob::waitForResults() {
    const auto deadline = Clock::now() + std::chrono::seconds(decoderTimeoutSeconds);
    // The output closes when the process exits.
    for (Poller poller; process_->getOutputDescriptor() >= 0 && Clock::now() < deadline;) {
        poller.addReadable(process_->getOutputDescriptor());
        poller.addDeadline(deadline);
        poller.wait();
        std::string discarded;
        process_->readOutput(discarded);
    }
    process_->kill();
    std::vector<DecodeResult> results;
    for (const DecodeItem& item : items_) {
        withErrorContext(item.name, [&] { results.push_back(readResult(item.kind)); });
    }
    return results;
}

DecodeResult DecodeJob::readResult(DecodeKind kind) {
    const auto readExactly = [&](std::size_t size) {
        std::string bytes = readAt(response_, responseOffset_, size);
        if (bytes.size() != size) {
            throwError("the decoder crashed, or passed its limit of {} s", decoderTimeoutSeconds);
        }
        responseOffset_ += size;
        return bytes;
    };
    const auto header =
        ByteReader(readExactly(sizeof(DecodeResultHeader))).read<DecodeResultHeader>();
    if (header.dimensions[0] == 0) {
        throwError("{}", sanitizeText(readExactly(std::min(header.payloadSize, 1000U))));
    }
    if (!isValidResult(kind, header)) {
        throwError("the decoder's response is malformed");
    }
    const std::string payload = readExactly(header.payloadSize);
    DecodeResult result{{header.dimensions[0], header.dimensions[1]}};
    const auto copyPayload = [&](auto& values) {
        values.resize(payload.size() / sizeof values[0]);
        ByteReader(payload).readInto(values.data(), values.size());
    };
    kind == DecodeKind::Image ? copyPayload(result.pixels) : copyPayload(result.samples);
    return result;
}

} // namespace arcade
