// arcade-decoder: enters a sandbox, then decodes the images and sounds of one request.

#include "core/base/Bytes.hpp"
#include "core/base/Error.hpp"
#include "core/decoder/Decoders.hpp"
#include "core/decoder/Protocol.hpp"
#include "core/os/Files.hpp"

#include <fcntl.h>
#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <exception>
#include <memory>

namespace arcade {
namespace {

/// The decoder can then only compute, allocate, and write to the descriptors that it has.
void enterDecoderSandbox() {
    const auto setLimit = [](auto resource, rlim_t max) {
        // This fails only if the limit is already lower.
        const rlimit limit{max, max};
        setrlimit(resource, &limit);
    };
    setLimit(RLIMIT_CORE, 0);
    setLimit(RLIMIT_CPU, decoderTimeoutSeconds);
    setLimit(RLIMIT_FSIZE, 4 * maxDecodedPixels + 2 * maxDecodedSamples + mebibyte);
#ifndef __SANITIZE_ADDRESS__
    setLimit(RLIMIT_AS, 512 * mebibyte);
#endif
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ERRNO(EPERM)),
                                                        seccomp_release);
    for (const char* name : {"write", "brk", "mmap", "munmap", "mremap", "futex", "exit_group"}) {
        seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name), 0);
    }
#ifdef __SANITIZE_ADDRESS__
    // The sanitizer calls these whenever an exception is thrown.
    for (const char* name : {"sigaltstack", "madvise", "mprotect"}) {
        seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name), 0);
    }
#endif
    if (seccomp_load(filter.get()) != 0) {
        throwError("this system has no seccomp to confine the decoder");
    }
}

template <class Item>
void writeResult(std::uint32_t first, std::uint32_t second, std::span<const Item> payload) {
    const DecodeResultHeader header{{first, second},
                                    static_cast<std::uint32_t>(payload.size_bytes())};
    writeAll(decoderResponseDescriptor, {reinterpret_cast<const char*>(&header), sizeof header},
             "the response");
    writeAll(decoderResponseDescriptor,
             {reinterpret_cast<const char*>(payload.data()), payload.size_bytes()}, "the response");
}

void decodeItems(ByteReader request) {
    std::size_t pixelBudget = maxDecodedPixels, sampleBudget = maxDecodedSamples;
    while (!request.empty()) {
        const DecodeKind kind = request.readBounded(DecodeKind::NotesHeader);
        const std::string_view bytes = request.readString();
        if (kind == DecodeKind::Image) {
            const RawImage image = decodePng(bytes, pixelBudget);
            pixelBudget -= image.pixels.size();
            writeResult<std::uint32_t>(image.width, image.height, image.pixels);
            continue;
        }
        const bool isNotes = kind == DecodeKind::Notes || kind == DecodeKind::NotesHeader;
        const RawSound sound = (isNotes ? synthesizeNotes : decodeSound)(
            bytes, sampleBudget,
            kind >= DecodeKind::SoundHeader ? SoundPart::HeaderOnly : SoundPart::Samples);
        sampleBudget -= sound.sampleCount;
        writeResult<std::int16_t>(sound.sampleCount, sound.sampleRate, sound.samples);
    }
}

} // namespace
} // namespace arcade

int main() try {
    using namespace arcade;
    if (fcntl(decoderResponseDescriptor, F_GETFD) < 0) {
        std::fputs("arcade-decoder: only arcade starts this program\n", stderr);
        return 84;
    }
    try {
        const std::string request = [file = Fd(decoderRequestDescriptor)] {
            return readAt(file, 0, getFileSize(file));
        }();
        enterDecoderSandbox();
        decodeItems(ByteReader(request));
    } catch (const std::exception& error) {
        writeResult<char>(0, 0, std::string_view(error.what()));
    }
    _exit(0);
} catch (...) {
    _exit(1);
}
