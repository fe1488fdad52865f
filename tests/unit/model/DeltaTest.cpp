#include "core/model/Delta.hpp"
#include "core/base/Bytes.hpp"
#include "core/model/DecodedFrame.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace arcade {
namespace {

TEST(Delta, RoundTripsAnySequenceOfFrames) {
    EXPECT_TRUE(rc::check([] {
        // Few distinct values, so that frames have runs of bytes in common.
        const auto frames = rc::gen::container<std::vector<std::string>>(
            5, rc::gen::container<std::string>(
                   rc::gen::weightedElement<char>({{20, '\0'}, {1, 'a'}, {1, '\xff'}})));
        std::string previous, decoded;
        for (const std::string& frame : *frames) {
            std::string delta;
            encodeDelta(delta, previous, frame);
            applyDelta(decoded, delta);
            RC_ASSERT(previous == frame);
            RC_ASSERT(decoded == frame);
        }
    }));
}

TEST(Delta, IsASizeThenGapsAndDifferences) {
    std::string previous(100, 'a'), frame = previous, delta;
    encodeDelta(delta, previous, frame);
    EXPECT_EQ(delta, "");
    frame[40] = 'c';
    frame[90] = 'b';
    encodeDelta(delta, previous, frame);
    EXPECT_EQ(delta, (std::string{100, 40, 1, 2, 49, 1, 1}));
}

TEST(Delta, IsRejectedIfOutOfBoundsOrTruncated) {
    std::string oversized;
    writeVarint(oversized, maxFrameBytes + 1);
    for (const std::string& delta :
         {oversized, std::string{4, 5}, std::string{4, 3, 2, 1, 1}, std::string{4, 0, 3, 1}}) {
        std::string frame;
        EXPECT_THROW(applyDelta(frame, delta), Error);
    }
}

} // namespace
} // namespace arcade
