#include "core/runner/ProcessSnapshotStore.hpp"

#include "core/runner/Heap.hpp"
#include "core/runner/ProcessSnapshot.hpp"

#include <sys/single_threaded.h>
#include <sys/syscall.h>

#include <ctime>
#include <map>

namespace arcade {
namespace {

/// Records the real duration of its lifetime. The C library's clocks are the game's.
class ScopedTimer {
public:
    explicit ScopedTimer(std::atomic<std::uint64_t>& result) : result_(result) {}
    ScopedTimer(const ScopedTimer&) = delete;
    ScopedTimer& operator=(const ScopedTimer&) = delete;
    ~ScopedTimer() { result_ = readNanoseconds() - start_; }

private:
    static std::uint64_t readNanoseconds() {
        timespec now{};
        syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &now);
        return static_cast<std::uint64_t>(now.tv_sec * 1'000'000'000 + now.tv_nsec);
    }

    std::atomic<std::uint64_t>& result_;
    std::uint64_t start_ = readNanoseconds();
};

/// This object and all that it allocates are in `heap_`, which a restore leaves alone.
class ProcessSnapshotStore final : public SnapshotStore {
public:
    ProcessSnapshotStore(Heap& heap, RunnerSharedState& sharedState,
                         std::initializer_list<const void*> excluded)
        : heap_(heap), sharedState_(sharedState) {
        map_.exclude(&heap);
        for (const void* address : excluded) {
            map_.exclude(address);
        }
    }

    SnapshotResult save(SnapshotId id) override {
        const ScopedTimer timer(sharedState_.snapshotNanoseconds);
        SnapshotStatus status = SnapshotStatus::Unsupported;
        try {
            const HeapScope scope(heap_);
            if (__libc_single_threaded != 0) {
                status = addSnapshot(id);
            }
        } catch (const std::bad_alloc&) {
            status = SnapshotStatus::OutOfMemory;
        } catch (const Error& error) {
            if (error.code == ErrorCode::LimitExceeded) {
                status = SnapshotStatus::OutOfMemory;
                releaseBaseImage();
            }
        }
        return {status, static_cast<std::uint32_t>(heap_.getUsedSize())};
    }

    bool restore(SnapshotId id) override {
        const ScopedTimer timer(sharedState_.snapshotNanoseconds);
        const auto found = snapshots_.find(id);
        if (found == snapshots_.end() || __libc_single_threaded == 0) {
            return false;
        }
        try {
            const HeapScope scope(heap_);
            found->second->restore(map_, baseImage_);
        } catch (const std::exception&) {
            return false;
        }
        latest_ = found->second;
        return true;
    }

    void erase(SnapshotId id) override { snapshots_.erase(id); }

private:
    SnapshotStatus addSnapshot(SnapshotId id) {
        // Kept free, so that a restore can parse the layout.
        constexpr std::size_t reservedSize = mebibyte;
        // Only the first snapshot, since the copy would interrupt play.
        if (!std::exchange(hasSaved_, true) && isStateLarge()) {
            baseImage_.capture(map_);
        }
        auto snapshot = std::make_shared<const ProcessSnapshot>(map_, latest_.get());
        // A changed page of the base image exists twice.
        const std::size_t duplicatedSize = baseImage_.isInUse() ? snapshot->getStateSize() : 0;
        if (heap_.getUsedSize() + duplicatedSize + reservedSize > maxSnapshotMemory) {
            return SnapshotStatus::OutOfMemory;
        }
        snapshots_[id] = snapshot;
        latest_ = std::move(snapshot);
        return SnapshotStatus::Saved;
    }

    bool isStateLarge() {
        std::size_t size = 0;
        for (const MemoryRegion& region : *map_.getLayout()) {
            size += region.isAnonymous() ? region.getSize() : 0;
        }
        return size > 4 * mebibyte;
    }

    /// The game has changed so much of the base image that keeping it would double its memory.
    void releaseBaseImage() {
        if (baseImage_.isInUse()) {
            snapshots_.clear();
            latest_.reset();
            const HeapScope scope(heap_);
            baseImage_.release(map_);
        }
    }

    Heap& heap_;
    RunnerSharedState& sharedState_;
    MemoryMap map_;
    BaseImage baseImage_;
    std::map<SnapshotId, std::shared_ptr<const ProcessSnapshot>> snapshots_;
    /// The last one saved or restored, which has the most in common with the next.
    std::shared_ptr<const ProcessSnapshot> latest_;
    bool hasSaved_ = false;
};

} // namespace

SnapshotStore* createProcessSnapshotStore(RunnerSharedState& sharedState,
                                          std::initializer_list<const void*> excluded) {
    Heap* heap = Heap::createBounded(maxSnapshotMemory);
    if (heap == nullptr) {
        return nullptr;
    }
    const HeapScope scope(*heap);
    return new ProcessSnapshotStore(*heap, sharedState, excluded);
}

} // namespace arcade
