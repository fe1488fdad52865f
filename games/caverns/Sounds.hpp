#pragma once

namespace caverns::sounds {

/// Indices of `sources`.
enum Index {
    TitleMusic,
    UpperMusic,
    LowerMusic,
    Blast,
    Dig,
    Gem,
    Item,
    Door,
    Exit,
    Thud,
    Fuse,
    Fanfare
};

inline constexpr const char* sources[] = {"assets/title.ogg",
                                          "assets/upper.mml",
                                          "assets/lower.mml",
                                          "assets/blast.wav",
                                          "t240 @2 v5 o3 g32",
                                          "t240 @4 v12 o6 e32 b16",
                                          "t240 @1 v14 o5 l32 d f# a > d8",
                                          "t240 @3 o3 l16 c g > c",
                                          "t200 o5 l16 d a > d < a > d f#4",
                                          "t240 @2 v12 o1 c8",
                                          "t120 @2 v5 o7 [c16]12",
                                          "t180 o5 l8 d f a > d4 c d2; @1 v14 o3 l4 d f a8 > d2"};

} // namespace caverns::sounds
