arcade_module(games bombers Arena.cpp Bombers.cpp BombersModule.cpp BombersRenderer.cpp Opponent.cpp
              Round.cpp)
