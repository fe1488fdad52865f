arcade_module(games centipede
  Centipede.cpp CentipedeRenderer.cpp CentipedeModule.cpp Enemies.cpp Swarm.cpp)
