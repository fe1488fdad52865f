#include "graphicals/ncurses/InputParser.hpp"
#include "EventFormat.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <string>
#include <string_view>

namespace arcade::terminal {
namespace {

const std::string kittyOn = "\033[?31u";

std::string feedBytes(InputParser& parser, std::string_view bytes) {
    std::string words;
    for (const char byte : bytes) {
        appendEvents(words, parser.feed(byte));
    }
    return words;
}

/// The events of `bytes` followed by a long silence.
std::string parseBytes(std::string_view bytes) {
    InputParser parser;
    std::string words = feedBytes(parser, bytes);
    appendEvents(words, parser.expire());
    return words;
}

TEST(InputParser, CharactersAreATapAndText) {
    EXPECT_EQ(parseBytes("aW é"), "a text:a Shift+w text:W #32 text:#32 #233 text:#233");
    EXPECT_EQ(parseBytes("Ц"), "Shift+#1094 text:#1062");
    EXPECT_EQ(parseBytes("\033x"), "Alt+x");
}

TEST(InputParser, ControlBytesAreKeys) {
    EXPECT_EQ(parseBytes("\r\t\177\b"), "Enter Tab Backspace Backspace");
    EXPECT_EQ(parseBytes("\003\021\032\n"), "Ctrl+c Ctrl+q Ctrl+z Ctrl+j");
}

TEST(InputParser, DecodesTheKeysOfCommonTerminals) {
    EXPECT_EQ(parseBytes("\033[A\033OB\033[1;5C\033[H\033OF\033[Z\033OM"),
              "Up Down Ctrl+Right Home End Shift+Tab Enter");
    EXPECT_EQ(parseBytes("\033OP\033[1;2S\033[15~\033[17~\033[21~\033[23~\033[24~\033[27;5;106~"),
              "F1 Shift+F4 F5 F6 F10 F11 F12 Ctrl+j");
    EXPECT_EQ(parseBytes("\033[1~\033[4~\033[5~\033[3~"), "Home End PageUp Delete") << "tmux";
    EXPECT_EQ(parseBytes("\033[7~\033[11~\033[a\033Od\033[3$\033[6^"),
              "Home F1 Shift+Up Ctrl+Left Shift+Delete Ctrl+PageDown")
        << "rxvt";
    EXPECT_EQ(parseBytes("\033[[A\033[[E\033[P"), "F1 F5 Pause") << "Linux";
}

TEST(InputParser, EscapeWaitsOnlyBrieflyForASequence) {
    InputParser parser;
    EXPECT_EQ(parser.getTimeoutMs(), -1);
    EXPECT_EQ(feedBytes(parser, "\033"), "");
    EXPECT_LT(parser.getTimeoutMs(), 50);
    EXPECT_EQ(feedBytes(parser, "[1"), "");
    EXPECT_GE(parser.getTimeoutMs(), 50);
    EXPECT_EQ(parseBytes("\033"), "Escape");
    EXPECT_EQ(parseBytes("\033\033\033[A"), "Escape Escape Up");
}

TEST(InputParser, KittyReportsPressesRepeatsAndReleases) {
    EXPECT_EQ(parseBytes("\033[D" + kittyOn + "\033[D\033[1;1:2D\033[1;1:3D"),
              "Left press:Left repeat:Left release:Left");
    EXPECT_EQ(parseBytes(kittyOn + "\033[57441;2u\033[119:87;2;87u\033[119;1:3u"),
              "symbol:W press:Shift+w text:W release:w");
    EXPECT_EQ(parseBytes(kittyOn + "\033[99;133u\033[27u\033[57414u\033[57362u\033[P\033[13~"),
              "press:Ctrl+c press:Escape press:Enter press:Pause press:F1 press:F3");
}

TEST(InputParser, KittyReportsNonLatinKeysByUsLabelAndSymbol) {
    EXPECT_EQ(parseBytes(kittyOn + "\033[122::119;;122u"), "press:z text:z");
    EXPECT_EQ(parseBytes(kittyOn + "\033[1094::119;;1094u\033[1094::119;1:3u"),
              "symbol:#1094 press:w text:#1094 release:w");
    EXPECT_EQ(parseBytes(kittyOn + "\033[1094:1062:119;2u"),
              "symbol:#1062 press:Shift+w text:#1062");
}

TEST(InputParser, ReportsTheMouseAndLostFocus) {
    EXPECT_EQ(parseBytes("\033[<35;300;2M\033[<2;1;1M\033[<18;1;1m\033[<64;1;1M\033[<65;1;1M"),
              "move@299,1 down2@0,0 up2@0,0 wheel+ wheel-");
    EXPECT_EQ(parseBytes("\033[M\"qr\033[M#qr"), "down2@80,81 up2@80,81");
    EXPECT_EQ(parseBytes("\033[I\033[O"), "blur");
}

TEST(InputParser, ResponsesAndMalformedInputAreNeverKeys) {
    for (const char* bytes :
         {"\033[12;40R", "\033[?62;4c", "\033[>0;276;0c", "\033[4;1$y", "\033[?2026;2$y",
          "\033[99~", "\033]11;rgb:00/00/00\a", "\033]52;c;cXVpdA==\033\\",
          "\033P>|XTerm(379)\033\\", "\033_Gi=1;OK\033\\", "\033[1;2;3;4;5;6A", "\033[15", "\033O",
          "\xc3", "\xed\xa0\x80"}) {
        EXPECT_EQ(parseBytes(bytes), "") << testing::PrintToString(bytes);
    }
    EXPECT_EQ(parseBytes("\033[15\033[A\xc3q"), "Up q text:q");
}

TEST(InputParser, APasteIsTextAlone) {
    EXPECT_EQ(parseBytes("\033[200~q\r\003\033[Ap\033[201~\r"), "text:q text:p Enter");
}

TEST(InputParser, AnyCompleteReplyLeavesTheKeysAroundItAlone) {
    EXPECT_TRUE(rc::check([] {
        const auto from = [](char first, char last) {
            return *rc::gen::container<std::string>(rc::gen::inRange(first, last));
        };
        const std::string replies = "\033[>" + from(' ', '@') + *rc::gen::inRange('@', '~') +
                                    "\033]" + from(' ', '~') + "\033\\";
        RC_ASSERT(parseBytes("\033[A" + replies + "\033[B") == "Up Down");
    }));
}

TEST(InputParser, RecoversFromAnyBytesAfterATimeout) {
    EXPECT_TRUE(rc::check([] {
        const auto byte = rc::gen::oneOf(rc::gen::arbitrary<char>(),
                                         rc::gen::elementOf(std::string("\033\033[[]OM;:<20~")));
        InputParser parser;
        feedBytes(parser, *rc::gen::container<std::string>(byte));
        parser.expire();
        RC_ASSERT(parser.getTimeoutMs() == -1);
        RC_ASSERT(feedBytes(parser, "\021") == "Ctrl+q");
    }));
}

} // namespace
} // namespace arcade::terminal
