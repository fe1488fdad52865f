arcade_module(games pacman
  Ghost.cpp Pacman.cpp PacmanRenderer.cpp PacmanModule.cpp Steering.cpp World.cpp)
