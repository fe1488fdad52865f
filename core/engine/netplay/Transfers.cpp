#include "core/engine/netplay/Transfers.hpp"

#include "core/engine/modules/Package.hpp"
#include "core/os/Paths.hpp"

#include <map>

namespace arcade {

bool FileUpload::sendChunks(PeerLink& link, const Network& network) {
    constexpr std::size_t chunkSize = mebibyte / 32;
    for (; offset_ < bytes_->size() && network.getPendingSize(link.getPeer()) < maxPendingSize;
         offset_ += chunkSize) {
        link.send(net::FileChunk{bytes_->size(), bytes_->substr(offset_, chunkSize)});
    }
    return offset_ >= bytes_->size();
}

std::optional<std::string> FileDownload::addChunk(const net::FileChunk& chunk) {
    checkLimit(chunk.fileSize, Package::maxBytes, "bytes");
    checkLimit(bytes_.size() + chunk.bytes.size(), chunk.fileSize, "bytes");
    bytes_ += chunk.bytes;
    if (bytes_.size() == chunk.fileSize) {
        return std::exchange(bytes_, {});
    }
    progress_ = static_cast<double>(bytes_.size()) / static_cast<double>(chunk.fileSize);
    return std::nullopt;
}

std::string describeGame(const ModuleFile& game, const std::string& title) {
    Manifest manifest = game.getInfo().manifest.value_or(Manifest{});
    manifest.title = manifest.title.empty() ? title : manifest.title;
    return fmt::format("{} (build {})", describeRelease(manifest), game.getHash().substr(0, 8));
}

std::string readPackage(const ModuleFile& game, const GameInfo& info) {
    if (isPackagePath(game.getPath())) {
        return readFile(game.getPath(), Package::maxBytes);
    }
    Manifest manifest = game.getInfo().manifest.value_or(Manifest{});
    manifest.id = info.id;
    manifest.title = info.title;
    const Fd manifestFile = createMemfd("manifest");
    writeAll(manifestFile.get(), formatManifest(manifest), Manifest::fileName);

    const Path directory = game.getAssetDirectory();
    std::map<std::string, Path> files{
        {Manifest::fileName, manifestFile.getProcPath()},
        {directory.filename().native() + ".so", game.getContent().getProcPath()}};
    // Links are left out, since they could lead to files that the game itself cannot read.
    std::error_code error;
    std::uint64_t totalSize = 0;
    for (std::filesystem::recursive_directory_iterator entry(directory, error);
         !error && entry != std::default_sentinel && !is_symlink(directory, error);
         entry.increment(error)) {
        if (is_regular_file(entry->symlink_status(error))) {
            files[entry->path().lexically_relative(directory.parent_path())] = entry->path();
            checkLimit(files.size(), Package::maxEntryCount, "files");
            checkUnpackedSize(totalSize += entry->file_size(error));
        }
    }
    const Path output = getCacheDirectory() / fmt::format("upload-{}.arcade", getpid());
    createDirectories(output.parent_path());
    writeZipFile(output, files);
    const Fd file = openFile(output, O_RDONLY);
    unlink(output.c_str());
    return readAt(file, 0, getFileSize(file));
}

GameFile openReceivedPackage(std::string_view bytes, const net::GameOffer& offer) {
    const Path path =
        getCacheDirectory() / "downloads" /
        (makeFileName(offer.name + "-" + offer.hash.substr(0, 8)) + Package::extension);
    replaceFile(path, bytes);
    GameFile game = openGameFile(path);
    if (game->getHash() != offer.hash) {
        throwError("{}: it is not the game that the host offered", path.native());
    }
    return game;
}

std::string encodeSpectatorFile(RecordingHeader header, std::string_view frame) {
    header.save.clear();
    Recording recording(ChunkFile(createMemfd("spectator"), "the match"), std::move(header));
    recording.addFrame(0, frame);
    recording.flush();
    return readAt(recording.getFile().getDescriptor(), 0, recording.getFile().size());
}

RecordingHeader decodeSpectatorFile(std::string_view bytes) {
    constexpr const char* name = "the host's description of its game";
    Fd file = createMemfd("spectator");
    writeAll(file.get(), bytes, name);
    return Recording(ChunkFile(std::move(file), name)).getHeader();
}

} // namespace arcade
